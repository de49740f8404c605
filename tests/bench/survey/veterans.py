"""Openings in which people use what has been there for years, where the walk's make new things."""

from bot.ui.arena.belt_ids import BeltIds
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.control_ids import Controls
from bot.ui.home.home_ids import HomeControls, HomePage
from tests.bench.survey.history import CAMPAIGN, arena_page
from tests.walk.server import Server


async def _take_up(visit, title):
    for who in ("alice", "bob"):
        await visit.command(who, "/sheet use", character=f"{title} {who}")


async def _chapter(visit):
    await _take_up(visit, "Sir")
    await visit.command("dave", "/scene open", title="The Pass", campaign=CAMPAIGN, thread=False)
    await visit.command("alice", "/say", post="Fog rises.")


async def _duel(visit):
    await _take_up(visit, "Old")
    await visit.command("alice", "/duel challenge", opponent=visit.server.members["bob"])
    await visit.press("bob", Controls.ACCEPT)


async def old_rivals(visit):
    await _duel(visit)
    for command in ("/attack", "/duel pass", "/duel status", "/duel mine", "/duel undo"):
        for who in ("alice", "bob"):
            await visit.command(who, command)
    await visit.command("bob", "/duel yield")
    for command in ("/stats", "/sheet show", "/sheet list", "/ladder", "/duel log", "/odds"):
        await visit.command("alice", command)
    await visit.command("alice", "/stats", versus=visit.server.members["bob"])
    await visit.command("admin", "/mod xp", member=visit.server.members["alice"], amount=1)
    await visit.command("admin", "/arena rewards", level=2, title="the Bold")
    await visit.command("admin", "/arena season")


async def old_belt(visit):
    await _take_up(visit, "Old")
    for who in ("alice", "bob"):
        await arena_page(visit, who, BeltIds.HONOURS, BeltIds.LIST, BeltIds.OPEN, BeltIds.PAGE)
        await visit.press(who, BeltIds.CHALLENGE)
    for who in ("alice", "bob"):
        await visit.press(who, Controls.ACCEPT)
    await visit.command("bob", "/duel yield")


async def old_homes(visit):
    await _chapter(visit)
    for who in ("alice", "admin"):
        for page in HomePage:
            await visit.command(who, "/start")
            await visit.tap(who, HomeControls.PAGE.id(page))
    await visit.command("alice", "/edit", text="Fog falls.")
    for options in ({}, {"search": "fog"}, {"search": "w19999"}, {"character": "Sir alice"}):
        await visit.command("alice", "/library", **options)
    await visit.command("alice", "/sheet find", search="wren 12")


async def old_campaign(visit):
    await _chapter(visit)
    await visit.command("dave", "/campaign give", who="Sir alice", item="Rope")
    await visit.command("dave", "/scene xp", amount=1)
    await visit.command("dave", "/scene rest", kind="short")
    for command in ("/scene status", "/scene recap", "/scene log", "/campaign show"):
        await visit.command("alice", command)
    for path in (
        [CampaignIds.CHAPTERS],
        [CampaignIds.MANAGE],
        [ItemIds.OVERVIEW, ItemIds.HISTORY, ItemIds.UNDO],
        [ItemIds.OVERVIEW, ItemIds.KINDS, ItemIds.CHOOSE_KIND],
        [ScreenIds.ROLLS],
        [ScreenIds.WHISPERS],
        [ScreenIds.BOOK],
    ):
        await visit.command("dave", "/campaign show", campaign=CAMPAIGN)
        for act in path:
            await visit.press("dave", act)
    await visit.command("dave", "/scene fight")
    await visit.command("dave", "/mod npc", character="Goblin: F1 H0 R3 A0 PdF0", auto=False)
    await visit.press("dave", Controls.START)
    await visit.command("dave", "/mod end", outcome="Sir alice")
    await visit.command("dave", "/scene close")


async def rulings(visit):
    """Chance seldom finds the options that these commands accept."""
    await _duel(visit)
    for who in ("alice", "bob"):
        await visit.command(who, "/duel gear", weapon=0)
    await visit.command("admin", "/mod gear", fighter="Old alice", item="weapon", action="take")
    await visit.command("admin", "/mod hp", fighter="Old alice", value=7)
    for command in ("/mod pause", "/mod resume", "/mod act"):
        await visit.command("admin", command)
    await visit.command("admin", "/mod end", outcome="draw")
    await visit.command("alice", "/sheet create 3dt", name="Kai", skill=4, traits="Arena (caves)")
    await visit.command("bob", "/sheet create 3dt", name="Mira", strength=1, constitution=3)
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(who, "/sheet use", character=name)
    await visit.command("alice", "/duel challenge", opponent=visit.server.members["bob"])
    await visit.press("bob", Controls.ACCEPT)
    await visit.command("admin", "/mod switch", fighter="Kai", trait="Arena")
    await visit.command("admin", "/mod pm", fighter="Mira", value=3)
    await visit.command("alice", "/duel stance", dodge="ask")
    await visit.command("alice", "/duel pass")
    await visit.command("bob", "/attack")
    await visit.command("alice", "/defend", how="dodge")


async def story_traits(visit):
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(who, "/sheet create 3dt", name=name, traits="Arena (caves)")
        await visit.command(who, "/sheet use", character=name)
    first, second = (visit.server.members[who] for who in ("alice", "bob"))
    await visit.command("admin", "/mod host", first=first, second=second, thread=False)
    for act in (Controls.STORY, Controls.STORY_OF, Controls.SWITCH):
        await visit.press("admin", act)


async def own_message(visit):
    await _duel(visit)
    for who in ("alice", "bob"):
        await visit.say(who, visit.here, "I lunge.")
        await visit.menu(who, "Use as my move", visit.here, visit.public(visit.here)[-1])


async def healer(visit):
    await visit.command("dave", "/scene open", title="The Hut", thread=False)
    spells = "Magia Branca, Cura Mágica"
    await visit.command("bob", "/sheet create 3dt", name="Mira", constitution=2, traits=spells)
    await visit.command("bob", "/scene join", character="Mira")
    await visit.command("dave", "/scene set", character="Mira", hp=1)
    await visit.command("bob", "/scene status")
    await visit.press("bob", Controls.SCENE_HEAL)


async def erased_story(visit):
    general, visit.here = visit.here, visit.server.new_place(thread=False)
    await visit.command("dave", "/scene open", title="The Lost Mine", thread=False)
    await visit.command("dave", "/say", post="The roof gives way.")
    await visit.delete_channel(visit.here)
    visit.here = general
    await visit.command("admin", "/scene log", scene="The Lost Mine")
    for act in (Controls.ASK_ERASE_STORY, Controls.ERASE_STORY):
        await visit.press("admin", act)


async def cup_by_hand(visit):
    general, members = visit.here, visit.server.members
    await visit.command("admin", "/tournament create", name="The Cup", pace="manual")
    for who in ("alice", "bob", "carol", "dave"):
        await visit.command("admin", "/tournament add", member=members[who])
    await visit.command("admin", "/tournament remove", member=members["dave"])
    await visit.command("admin", "/tournament start")
    ((match_id,),) = await visit.world.sql("SELECT max(id) FROM matches")
    winner = (await visit.world.stored(match_id)).seats[0].name
    await visit.command("admin", "/mod end", match=str(match_id), outcome=winner)
    await visit.command("admin", "/tournament next", general)


async def from_another_server(visit):
    await visit.world.do(visit.world.bob, "sheet create tgt", name="Pilgrim")
    third = Server(visit.world)
    await visit.world.env.settle()
    general = third.guild.channels["general"]
    await third.members["bob"].slash(general, "sheet create tgt", name="Nomad")
    await visit.command("bob", "/sheet bring")
    for act in (Controls.BRING_FROM, Controls.BRING):
        await visit.press("bob", act)


async def _suggest_all(visit, who):
    for command, options in visit.tally.commands.items():
        for option in (each for each in options if each.autocomplete):
            typed = "w" if who == "admin" else ""
            asker = "admin" if command.startswith(("/mod", "/arena", "/tournament")) else who
            await visit.suggestions(asker, command, visit.here, option.display_name, typed, {})


async def suggestions_in_a_chapter(visit):
    await _chapter(visit)
    await _suggest_all(visit, "dave")


async def suggestions_in_a_duel(visit):
    await _duel(visit)
    for who in ("alice", "admin"):
        await _suggest_all(visit, who)


OPENINGS = (
    old_rivals,
    old_belt,
    old_homes,
    old_campaign,
    rulings,
    story_traits,
    own_message,
    healer,
    erased_story,
    cup_by_hand,
    from_another_server,
    suggestions_in_a_chapter,
    suggestions_in_a_duel,
)
