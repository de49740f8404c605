"""Short scripts that set a table, for states that chance alone would take too long to reach.

The walk tries them again later, when the server may refuse any line of them, so none is checked.
"""

from bot.ui.control_ids import Controls
from tests.support.world import DAY
from tests.walk.openings import (
    applications,
    belts,
    bestiary,
    builder,
    campaign_sheets,
    campaigns,
    casting,
    dice,
    disputes,
    groups,
    habits,
    hidden_foes,
    home,
    items,
    library,
    recaps,
    rivals,
    screen,
    setup_panel,
)
from tests.walk.values import ROSTER

_HEALER = "Magia Branca, Cura Mágica, Arena, Ataque Especial"


async def _gladiators(visit):
    await visit.command("alice", "/sheet create tgt", name="Kai", speed=2, weapon=1, armor=1)
    await visit.command("bob", "/sheet create tgt", name="Mira", strength=2, weapon=1, armor=1)


async def _defenders(visit):
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(
            who, "/sheet create 3dt", name=name, skill=3, constitution=4, traits=_HEALER
        )


async def _challenge(visit, **terms):
    await visit.command("alice", "/duel challenge", opponent=visit.server.members["bob"], **terms)


async def desk(visit):
    await visit.command("bob", "/sheet bring")
    await visit.press("bob", Controls.BRING_FROM)
    await _gladiators(visit)
    await _defenders(visit)
    await visit.command("alice", "/sheet import", file=ROSTER)
    await visit.press("alice", Controls.SAVE_IMPORT)
    await visit.command("alice", "/sheet list")
    await visit.command("alice", "/sheet edit")
    await visit.command("alice", "/sheet delete", character="Kai", system="tgt")
    await visit.command("bob", "/sheet delete", character="Mira")
    await visit.command("bob", "/sheet import", file=ROSTER)
    await visit.command("carol", "/sheet import", text="Zoë: Strength 2, Armor 1")
    await visit.command("dave", "/sheet import")
    await visit.command("alice", "/privacy export")


async def first_steps(visit):
    await visit.command("carol", "/sheet create story", name="Wren", tag="w:text")
    await visit.press("carol", Controls.WRITE_AS)
    await visit.command("carol", "/sheet create 3dt", name="Wren", skill=3, constitution=3)
    await visit.press("carol", Controls.PRACTICE)


async def challenge(visit):
    await _gladiators(visit)
    await _challenge(visit)


async def duel(visit):
    await _gladiators(visit)
    await _challenge(visit, deadline="1d")
    await visit.press("bob", Controls.ACCEPT)
    for who in ("alice", "bob"):
        await visit.command(who, "/attack")
    await visit.command("alice", "/duel log")
    await visit.wait(DAY + 60)


async def overdue(visit):
    await duel(visit)
    # The reminder is deleted once it is answered, so only a failed deletion leaves it to go stale.
    visit.world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    for who in ("alice", "bob"):
        await visit.press(who, Controls.CLAIM)


async def vote(visit):
    await _gladiators(visit)
    await _challenge(visit)
    await visit.press("bob", Controls.ACCEPT)
    for answer in (Controls.REFUSE, Controls.AGREE):
        for who in ("alice", "bob"):
            await visit.command(who, "/attack")
        await visit.command("alice", "/duel draw")
        await visit.press("bob", answer)


async def dodge(visit):
    await visit.command("alice", "/sheet create 3dt", name="Kai", skill=4, constitution=3)
    await visit.command("bob", "/sheet create 3dt", name="Mira", strength=1, constitution=3)
    await _challenge(visit)
    await visit.press("bob", Controls.ACCEPT)
    await visit.command("alice", "/duel pass")
    await visit.command("bob", "/attack")


async def written_duel(visit):
    await _gladiators(visit)
    first, second = visit.server.people[:2]
    await visit.command("admin", "/mod host", first=first, second=second, min_words=3, thread=False)
    for who in ("alice", "bob"):
        await visit.press(who, Controls.ACCEPT)
    for who in ("alice", "bob"):
        await visit.command(who, "/say", post="They circle each other.")


async def lobby(visit):
    await _defenders(visit)
    await visit.command("dave", "/duel open", mode="3dt", teams=True)
    for who in ("alice", "bob"):
        await visit.press(who, Controls.JOIN)
    await visit.press("dave", Controls.STORY)


async def brawl(visit):
    await _defenders(visit)
    await visit.command("dave", "/duel open", mode="3dt")
    for who in ("alice", "bob"):
        await visit.press(who, Controls.JOIN)
    await visit.command("dave", "/mod npc", character="Goblin: F1 H0 R3 A0 PdF0", auto=False)
    for who in ("alice", "bob"):
        await visit.press(who, Controls.ACCEPT)
    await visit.press("dave", Controls.START)
    for fighter in ("Kai", "Mira", "Goblin"):
        await visit.command("dave", "/mod effect", fighter=fighter, name="Blessed")
    await visit.command("dave", "/mod panel")
    await visit.press("dave", Controls.MASTER)
    await visit.press("dave", Controls.ASK_POOL)
    await visit.press("dave", Controls.SAVE_POOL, value="1")


async def _party(visit):
    await _defenders(visit)
    await visit.command("dave", "/scene open", title="The Crypt", order="pass", thread=False)
    for who in ("alice", "bob"):
        await visit.command(who, "/scene join")


async def story(visit):
    await _party(visit)
    await visit.command("alice", "/say", post="She lights a torch.")
    for post in [each for each in visit.public(visit.here) if each.author_name][-1:]:
        for menu in ("Edit post", "Delete post"):
            await visit.menu("alice", menu, visit.here, post)
    await visit.command("dave", "/scene check", characteristic="skill")
    await visit.command("alice", "/scene log")


async def lost_channel(visit):
    before, visit.here = visit.here, visit.server.new_place(thread=False)
    await _party(visit)
    for who in ("alice", "bob"):
        await visit.command(who, "/say", post="The roof gives way.")
    await visit.delete_channel(visit.here)
    visit.here = before or visit.server.new_place(thread=False)
    for who in ("alice", "admin"):
        await visit.command(who, "/scene log")
    await visit.press("admin", Controls.ASK_ERASE_STORY)


async def adventure(visit):
    await _party(visit)
    await visit.command("dave", "/scene set", character="Kai", hp=3)
    await visit.command("dave", "/scene xp", amount=2)
    for who in ("alice", "dave", "admin"):
        await visit.command(who, "/scene status")
    await visit.press("admin", Controls.REVIEW_XP)
    await visit.press("admin", Controls.GRANT_XP)


async def ambush(visit):
    await _party(visit)
    await visit.command("dave", "/scene fight")
    await visit.press("bob", Controls.LEAVE)


async def arena(visit):
    await _gladiators(visit)
    await visit.command("carol", "/duel practice", visit.server.new_place(thread=False))
    await visit.command("dave", "/duel practice", visit.server.new_place(thread=True))
    visit.here = visit.server.new_place(thread=False)
    for winner in ("Kai", "Mira"):
        await _challenge(visit)
        await visit.press("bob", Controls.ACCEPT)
        await visit.command("admin", "/mod end", outcome=winner)
    await visit.command("admin", "/mod end", outcome="draw")
    await visit.command("admin", "/arena setup", approval=True)
    for command in ("/ladder", "/mod matches", "/mod audit", "/mod approve", "/arena rules"):
        await visit.command("admin", command)


async def two_threads(visit):
    await _gladiators(visit)
    parent = visit.server.new_place(thread=False)
    for _ in range(2):
        visit.here = parent
        await _challenge(visit, thread=True)
        await visit.press("bob", Controls.ACCEPT)
    for command in ("/mod skip", "/mod extend", "/mod pause"):
        await visit.command("admin", command, parent)


async def sign_up(visit):
    await _gladiators(visit)
    visit.here = visit.server.new_place(thread=False)
    await visit.command("admin", "/tournament create", name="The Cup")
    for who in ("alice", "bob"):
        await visit.command(who, "/tournament join")


async def tournament(visit):
    await sign_up(visit)
    await visit.command("carol", "/tournament join", standard_dice=True)
    await visit.command("admin", "/tournament start")
    await visit.command("admin", "/tournament cancel")


OPENINGS = (
    challenge,
    duel,
    overdue,
    vote,
    dodge,
    written_duel,
    lobby,
    brawl,
    story,
    lost_channel,
    adventure,
    ambush,
    arena,
    two_threads,
    sign_up,
    tournament,
    desk,
    first_steps,
    *home.OPENINGS,
    *builder.OPENINGS,
    *setup_panel.OPENINGS,
    *habits.OPENINGS,
    *groups.OPENINGS,
    *dice.OPENINGS,
    *disputes.OPENINGS,
    *bestiary.OPENINGS,
    *campaigns.OPENINGS,
    *casting.OPENINGS,
    *recaps.OPENINGS,
    *screen.OPENINGS,
    *campaign_sheets.OPENINGS,
    *hidden_foes.OPENINGS,
    *items.OPENINGS,
    *applications.OPENINGS,
    *library.OPENINGS,
    *rivals.OPENINGS,
    *belts.OPENINGS,
)
