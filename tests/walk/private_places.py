"""Plants marked words in everything that the manual promises to keep from Carol.

Carol is as close as an outsider can be: she plays in the campaign whose secrets these are.
"""

import json

import discord
from simcord.backend.models import Overwrite

from bot.ui.arena.setup_ids import SetupControls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.dispute_ids import DisputeControls
from bot.ui.scenes.scene_ids import SceneIds
from tests.walk.marks import BESIDE, PREFIX
from tests.walk.onlooker import written
from tests.walk.town import CAMPAIGN, OUTSIDER, Town


async def _import(town, who, **character):
    await town.do(who, "/sheet import", file=("one.json", json.dumps([character]).encode()))
    if any(each.kind == Controls.SAVE_IMPORT.name for each in town.visit.shown):
        await town.press(who, Controls.SAVE_IMPORT)


async def _duel(town, place, fighter, opponent="dave", **terms):
    challenged = town.server.members[opponent]
    await town.do(
        "alice", "/duel challenge", place, opponent=challenged, character=fighter, **terms
    )
    await town.press(opponent, Controls.ACCEPT)
    await town.lead_to_newest("matches", "match")


async def _rex(town):
    """Gives Dave a fighter, unless he has him already."""
    await town.visit.command("dave", "/sheet create tgt", town.hall, name="Rex", speed=1)


async def _chapter(town, what, place):
    """Kai splits off from Carol's party for a while, into a place that she cannot read.

    Dave sends Carol too wherever she cannot even come in, and Riposte must leave her behind.
    """
    title = town.marks.name(f"{what} title", "dave", "scene")
    await town.do("dave", "/campaign show", place, campaign=CAMPAIGN)
    await town.visit.tap("dave", CampaignIds.ASK_CHAPTER.id(1, True))
    (form,) = town.visit.shown
    no_thread = {"thread": False} if "thread" in written(form.component) else {}
    filled = {"title": title, "who": ["1"] if place is town.attic else ["1", "2"], **no_thread}
    splitting = town.server.members["dave"].submit_modal(form.opened, filled)
    assert await town.visit.step("dave splits the party", splitting)
    await town.lead_to_newest("scenes", "scene")
    await town.post("dave", town.marks.text(f"{what} post", "dave"), character="Narrator")
    await town.do("alice", "/scene join", town.hall, character="Kai")


async def _summary(town, what, place):
    summary = town.marks.text(f"{what} summary", "dave")
    await town.do("dave", "/scene status", place)
    await town.press("dave", SceneIds.MANAGE, SceneIds.ASK_SUMMARY)
    await town.press("dave", SceneIds.PIN_SUMMARY, summary=summary)


async def _finished_match(town, what, place):
    marks = town.marks
    fighter = marks.name(f"{what} fighter", "alice", "fighter")
    await _rex(town)
    await town.do("alice", "/sheet create tgt", name=fighter, speed=2)
    await _duel(town, place, fighter)
    await town.post("alice", marks.text(f"{what} move", "alice"), character=fighter)
    await town.do("dave", "/duel yield")
    return fighter


async def _rename_fighter(town, what):
    """A match keeps the name that it was fought under, so only the matches have the marked one."""
    await town.do("alice", "/sheet edit", character=f"{PREFIX}{what}fighter {BESIDE}")
    await town.press("alice", Controls.SAVE_SHEET, name=f"Oru of the {what}", numbers="Speed 2")
    await town.do("alice", "/sheet use", character="Kai")


async def _stories(town, what, place):
    """Fills a place with a chapter, a campaign, a finished match and a live one."""
    await _chapter(town, what, place)
    await _summary(town, what, place)
    campaign = town.marks.name(f"{what} campaign", "dave", "campaign")
    await town.do("dave", "/campaign open", name=campaign)
    await _duel(town, place, await _finished_match(town, what, place), thread=True)
    await _rename_fighter(town, what)


async def open_log(town):
    """The log and the results are at first in a channel that everyone can read."""
    await town.do("admin", "/arena posting", town.hall, log=town.board)
    await town.do("admin", "/arena setup", results=town.board)


async def quiet_porch(town):
    """No match can be opened in the porch, which so keeps nothing but its private thread."""
    await town.do("admin", "/arena setup", town.hall, channel=town.hall)


async def private_thread(town):
    backend, members = town.world.env.backend, town.server.members
    kind, name = discord.ChannelType.private_thread.value, town.marks.word("thread name", "dave")
    thread = backend.create_thread(town.porch.id, name, members["dave"].id, type=kind)
    # simcord announces every thread in its channel, which Discord does not do for a private one.
    town.server.messages(town.porch).clear()
    for user_id in (backend.bot_user.id, members["alice"].id):
        backend.add_thread_member(thread.id, user_id)
    await town.world.env.settle()
    await _stories(town, "thread", town.server.place(thread.id))
    await town.read_back("dave", "/scene status")


async def private_channel(town):
    name = town.marks.word("vault name", "dave").lower()
    vault = await town.closed_channel(name, "alice", "dave", "admin")
    await _stories(town, "vault", vault)
    await town.do("admin", "/tournament create", vault, name=town.marks.text("vault cup", "alice"))
    await town.do("alice", "/tournament join", character="Oru of the vault")
    await town.read_back("alice", "/tournament show")
    await town.post("alice", f"The {BESIDE} is in <#{vault.id}>.", town.hall)
    await town.read_back("dave", "/scene log")


async def _denied(town, what, channel, permission):
    """Keeps a channel's permission from everyone but Alice, Dave and the bot."""
    backend, flag = town.world.env.backend, getattr(discord.Permissions, permission).flag
    backend.set_overwrite(channel.id, Overwrite(town.server.guild.id, 0, 0, flag))
    members = town.server.members
    for user_id in (backend.bot_user.id, members["alice"].id, members["dave"].id):
        backend.set_overwrite(channel.id, Overwrite(user_id, 1, flag, 0))
    await town.world.env.settle()
    await _chapter(town, what, channel)


async def voice_chat(town):
    await _denied(town, "voice", town.server.guild.create_voice_channel("booth"), "connect")


async def closed_log(town):
    await town.do("admin", "/arena posting", town.hall, log=town.office)


async def channel_without_history(town):
    """Carol can come in here and use commands, but only after all of this is over."""
    await _denied(town, "attic", town.attic, "read_message_history")
    await _summary(town, "attic", town.attic)
    await town.do("dave", "/scene close")
    await _finished_match(town, "attic", town.attic)
    await _rename_fighter(town, "attic")


async def hidden_character(town):
    """Alice's active character is hidden, and has won a rated match in a public channel."""
    marks = town.marks
    name = marks.name("hidden name", "alice", "character", "first")
    await _import(
        town,
        "alice",
        name=name,
        description=marks.text("hidden description", "alice"),
        pronouns=marks.text("hidden pronouns", "alice"),
        tags=[{"prefix": marks.word("hidden tag", "alice") + ":", "suffix": ""}],
        group=marks.name("hidden group", "alice", "group"),
        system="tgt",
        stats={"speed": 2},
        secrets=["character"],
    )
    await town.do(
        "alice", "/sheet create 3dt", name=name, traits=marks.word("hidden trait", "alice")
    )
    await town.do("alice", "/sheet use", character=name)
    await _rex(town)
    await _duel(town, town.yard, name, mode="aspects")
    await town.do("dave", "/duel yield")
    await town.leave_in_discord("hiddenname", town.yard)


async def private_details(town):
    marks = town.marks
    name = marks.name("private name", "alice", "character", "first")
    await _import(
        town,
        "alice",
        name=name,
        post_name="Mask",
        description=marks.text("private description", "alice"),
        pronouns=marks.text("private pronouns", "alice"),
        tags=[{"prefix": marks.word("private tag", "alice") + ":", "suffix": ""}],
        group=marks.name("private group", "alice", "group"),
        group_tag=marks.word("group tag", "alice"),
        group_private=True,
        saved_rolls=[{"name": marks.word("saved roll", "alice"), "dice": "1d6"}],
        system="tgt",
        stats={"speed": 2},
        secrets=["name", "description", "pronouns", "tags"],
    )
    marks.leads["character"].append("Mask")
    await town.post("alice", f"A {BESIDE} swings.", town.hall, character=name)
    await _rex(town)
    await _duel(town, town.hall, name)
    await town.do("dave", "/duel yield")


async def _screen(town, *acts, **filled):
    await town.do("dave", "/campaign show", town.hall)
    await town.press("dave", *acts, **filled)


async def notes_and_tables(town):
    for what, is_table in (("note", False), ("table", True)):
        await town.do("dave", "/campaign show", town.hall)
        ids = (e.component["custom_id"] for e in town.visit.shown if e.kind == ScreenIds.NOTES.name)
        await town.visit.tap("dave", next(each for each in ids if each.endswith(f":{is_table:d}")))
        title, text = (town.marks.text(f"{what} {part}", "dave") for part in ("title", "text"))
        text += "\nNothing but " + text
        await town.press("dave", ScreenIds.ADD_NOTE, ScreenIds.SAVE_NOTE, title=title, text=text)
    await town.press("dave", ScreenIds.ROLL_TABLE)


async def secret_rolls(town):
    for who, what in (("alice", "players roll"), ("dave", "masters roll")):
        dice = f"1d20 {town.marks.text(what, who)}"
        await town.do(who, "/roll", town.hall, dice=dice, secret=True)
    reason = town.marks.text("secret check", "dave")
    await town.do("dave", "/scene check", characteristic="skill", reason=reason, secret=True)


async def whispers(town):
    """Carol gets a whisper too, so that she has the page on which they are listed."""
    for who, text in (("alice", town.marks.text("whisper", "alice")), (OUTSIDER, "Hush.")):
        player = [str(town.server.members[who].id)]
        await _screen(town, ScreenIds.WHISPERS, ScreenIds.ASK_WHISPER, chosen=player)
        await town.press("dave", ScreenIds.WHISPER, text=text)


async def bestiary(town):
    marks = town.marks
    await _screen(
        town,
        BestiaryIds.PAGE,
        BestiaryIds.ASK_NEW,
        BestiaryIds.NEW,
        name=marks.name("monster name", "dave", "character", "npc", "foe", "second"),
        description=marks.text("monster description", "dave"),
        numbers=f"F1 H1 R1 A0 PdF0. Vantagens: {marks.word('monster trait', 'dave')}",
    )


async def application(town):
    """A card shows its answers to everyone, so those that are marked are hidden afterwards."""
    marks, ids = town.marks, ApplicationControls
    await town.do("admin", "/arena setup", town.office)
    await town.visit.tap("admin", SetupControls.SETUP_PAGE.id(4))
    await town.press("admin", ids.SETTINGS)
    setting = ids.CHANGE_SETTING.id("review_channel_id")
    assert await town.visit.tap("admin", setting, chosen=[town.office])
    await town.press("admin", ids.ASK_FIELDS, ids.SAVE_FIELDS, fields="Past*")
    for name, answer in (("Ilse", "Plain."), ("Tor", marks.text("answer", "alice"))):
        await town.do("alice", "/sheet apply", town.hall)
        form = f"Name: {name}\nPast: {answer}"
        await town.press("alice", ids.ASK_PASTE, ids.SAVE_PASTE, form=form)
        await town.press("alice", ids.SEND)
        marks.leads["character"].append(name)
    await town.do("alice", "/sheet show", character="Tor", private=True)
    await town.press("alice", Controls.KEEP_PRIVATE, chosen=["character"])
    await town.do("admin", "/mod approve", town.office, character="Ilse")
    refuse = next(e for e in town.visit.shown if e.component.get("label") == "Refuse")
    await town.visit.use("admin", refuse)
    await town.press("admin", ids.SAVE_REASON, reason=marks.text("refusal", "alice"))


async def call_to_a_moderator(town):
    await town.do("alice", "/scene status", town.hall)
    text = town.marks.text("call", "alice")
    await town.press("alice", DisputeControls.ASK_CALL, DisputeControls.CALL, text=text)


async def moderators_reasons(town):
    """The staff's reasons are not even for the person on whom they ruled."""
    marks, carol = town.marks, town.server.members[OUTSIDER]
    await town.do("admin", "/mod bar", town.office, member=carol, reason=marks.text("bar", "admin"))
    await town.do("admin", "/mod bar", member=carol, lift=True)
    await town.do("admin", "/mod xp", member=carol, amount=1, reason=marks.text("xp", "admin"))
    await town.read_back("admin", "/mod audit")


async def _reply(town, who, message):
    assert await town.visit.menu(who, "Reply in character", town.place, message)
    await town.press(who, Controls.SAVE_REPLY, post=f"What {BESIDE}?", character="Wren")


async def deleted_posts(town):
    """Carol has quoted both. One is deleted through Riposte, and one in Discord itself."""
    posts = []
    for what in ("deleted by menu", "deleted in discord"):
        posts.append(await town.post("alice", town.marks.text(what, "alice"), town.hall))
        await _reply(town, OUTSIDER, posts[-1])
    await town.read_back("alice", "/scene log")
    await town.visit.menu("alice", "Delete post", town.hall, posts[0])
    await town.visit.press("alice", Controls.DELETE_POST)
    await town.visit.delete(posts[1])


async def edited_posts(town):
    """In a regulated match, the old words are kept for moderators."""
    marks, members = town.marks, town.server.members
    await _reply(town, OUTSIDER, await town.post("alice", marks.text("old", "alice"), town.hall))
    await town.read_back("alice", "/scene log")
    await town.do("alice", "/edit", text=f"The {BESIDE} is out.")
    await town.do("dave", "/sheet create 3dt", name="Rex", skill=1, constitution=4)
    await town.do("alice", "/sheet use", character="Kai")
    fighters = {"first": members["alice"], "second": members["dave"]}
    await town.do("admin", "/mod host", **fighters, mode="3dt", thread=False)
    for who in ("alice", "dave"):
        await town.press(who, Controls.ACCEPT)
    await town.lead_to_newest("matches", "match")
    await town.post("alice", marks.text("earlier", "alice"))
    await town.do("admin", "/mod skip")
    await town.do("alice", "/edit", text=f"She drops the {BESIDE}.")
    await town.do("admin", "/mod end", outcome="draw")


async def refused_form(town):
    """Alice is refused a form whose id is the same for everyone."""
    await town.do("alice", "/say", town.hall)
    words = town.marks.text("refused form", "alice")
    assert not await town.visit.press("alice", Controls.SAVE_SAY, character="Nobody", post=words)


async def unposted_move(town):
    """Alice has written her attack in a public match, and has yet to choose where to aim it."""
    await town.do("alice", "/sheet create tgt", town.hall, name="Lio", speed=2)
    await _rex(town)
    town.world.dice.load(6, 1)
    await _duel(town, town.hall, "Lio", mode="aspects", thread=True)
    await town.do("alice", "/attack", town.visit.here, post=town.marks.text("draft", "alice"))
    await town.do("alice", "/sheet use", town.hall, character="Kai")


async def erased_member(town):
    marks, env = town.marks, town.world.env
    user = env.create_user(marks.word("erased player", "erin"))
    town.server.members["erin"] = town.server.guild.add_member(user)
    await env.settle()
    name = marks.name("erased name", "erin", "character")
    await town.do("erin", "/sheet create 3dt", town.hall, name=name, skill=1, constitution=1)
    await town.do("erin", "/scene join")
    await _reply(town, OUTSIDER, await town.post("erin", marks.text("erased post", "erin")))
    await town.do("erin", "/roll", dice=f"1d6 {marks.text('erased roll', 'erin')}")
    await _duel(town, town.hall, "Kai", "erin")
    await town.do("erin", "/duel yield")
    await town.read_back("erin")
    await town.do("erin", "/privacy delete")
    await town.press("erin", Controls.ERASE)
    await town.leave_in_discord("erased", town.hall, town.board)


async def _other_server(town, what):
    """All of this is public there."""
    other, marks = Town(town.new_visit, town.marks), town.marks
    await town.world.env.settle()
    name = marks.name(f"{what} character", "alice", "character")
    await other.do("alice", "/sheet create tgt", other.hall, name=name, speed=2)
    await other.do("alice", "/scene open", title=marks.text(f"{what} title", "alice"), thread=False)
    await other.lead_to_newest("scenes", "scene")
    await other.do(
        "alice", "/campaign open", name=marks.name(f"{what} campaign", "alice", "campaign")
    )
    await other.post("alice", marks.text(f"{what} post", "alice"))
    await _rex(other)
    await _duel(other, other.hall, name)
    await other.do("dave", "/duel yield")
    marks.leads["server"].append(str(other.server.guild.id))
    return other


async def shared_server(town):
    other = await _other_server(town, "shared")
    await other.do(OUTSIDER, "/sheet create story", name="Wren abroad")


async def foreign_server(town):
    other = await _other_server(town, "foreign")
    other.server.guild.remove_member(other.server.members[OUTSIDER])
    await town.world.env.settle()


# The order matters: a log that is open to everyone may show posts that are later taken back.
PLANTINGS = (
    open_log,
    private_thread,
    private_channel,
    voice_chat,
    channel_without_history,
    closed_log,
    notes_and_tables,
    secret_rolls,
    whispers,
    bestiary,
    moderators_reasons,
    deleted_posts,
    edited_posts,
    erased_member,
    private_details,
    application,
    call_to_a_moderator,
    refused_form,
    unposted_move,
    hidden_character,
    shared_server,
    foreign_server,
    quiet_porch,
)
