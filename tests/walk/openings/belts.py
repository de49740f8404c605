"""An opening that leads a belt from its making, through a title match, to its deletion."""

from bot.ui.arena.belt_ids import BeltIds
from bot.ui.challenges.stakes import StakeIds
from bot.ui.control_ids import Controls
from bot.ui.home.home_ids import HomeControls, HomePage


async def _arena(visit, who, *path):
    await visit.command(who, "/start")
    await visit.tap(who, HomeControls.PAGE.id(HomePage.ARENA))
    for act in path:
        await visit.press(who, act)


async def title_match(visit):
    visit.here = visit.server.new_place(thread=False)
    for who, name in (("alice", "Kai"), ("bob", "Mira"), ("admin", "Oru")):
        await visit.command(who, "/sheet create tgt", name=name, speed=2)
    await _arena(visit, "admin", BeltIds.HONOURS, BeltIds.LIST, BeltIds.ASK_SAVE)
    await visit.press("admin", BeltIds.SAVE, name="Iron Belt", days="30")
    await visit.press("admin", BeltIds.ROLE, chosen=[visit.server.roles[1]])
    await _arena(visit, "alice", BeltIds.LIST, BeltIds.OPEN, BeltIds.CHALLENGE)
    await visit.press("bob", Controls.ACCEPT)
    await visit.command("bob", "/duel yield")
    await visit.command("alice", "/duel challenge", opponent=visit.server.members["bob"])
    await visit.press("bob", StakeIds.ASK_STAKE)
    await visit.press("bob", StakeIds.STAKE)
    await _arena(visit, "admin", BeltIds.LIST, BeltIds.OPEN, BeltIds.PAGE, BeltIds.ASK_VACATE)
    await visit.press("admin", BeltIds.VACATE, reason="Absent")
    await visit.press("admin", BeltIds.ASK_DELETE)
    await visit.press("admin", BeltIds.DELETE)


OPENINGS = (title_match,)
