"""Openings that lead into spells between fights, and the screen's conditions and rests."""

from bot.ui.campaigns.party_conditions import ConditionIds
from bot.ui.control_ids import Controls
from bot.ui.scenes.casting import CastingIds

_MAGE = "Arcano, Luz, Sono, Surdez, Cura Mágica"


async def _chapter(visit):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/campaign open", name="The Marsh")
    await visit.command("dave", "/scene open", title="The Hut", campaign="The Marsh", thread=False)
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(who, "/sheet create 3dt", name=name, constitution=4, traits=_MAGE)
        await visit.command(who, "/scene join", character=name)


async def spells(visit):
    await _chapter(visit)
    await visit.command("alice", "/use", ability="Luz")
    await visit.command("bob", "/scene status")
    for _ in range(2):
        await visit.press("bob", CastingIds.CAST)
    await visit.press("bob", Controls.SAVE_SCENE_HEAL)


async def conditions(visit):
    await _chapter(visit)
    await visit.command("dave", "/scene set", character="Kai", condition="Poisoned")
    await visit.command("dave", "/campaign show")
    await visit.press("dave", ConditionIds.SHOW)
    await visit.press("dave", ConditionIds.SET)
    await visit.press("dave", ConditionIds.SAVE, hp="5", mp="5", give="Wanted")
    await visit.press("dave", ConditionIds.LIFT)
    await visit.press("dave", ConditionIds.REST)


async def two_chapters(visit):
    await _chapter(visit)
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/scene open", title="The Ford", campaign="The Marsh", thread=False)
    await visit.command("dave", "/campaign show")
    for _ in range(2):
        await visit.press("dave", ConditionIds.SHOW)


OPENINGS = (spells, conditions, two_chapters)
