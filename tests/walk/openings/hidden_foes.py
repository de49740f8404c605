"""Openings that lead to a fight with hidden foes, and to their reveal."""

from bot.ui.control_ids import Controls
from bot.ui.fights.foe_ids import FoeIds


async def hidden_foes(visit):
    await visit.command("alice", "/sheet create 3dt", name="Kai", strength=1, constitution=4)
    await visit.command("dave", "/campaign open", name="Masks")
    await visit.command("dave", "/scene open", title="The Ball", campaign="Masks", thread=False)
    await visit.command("alice", "/scene join", character="Kai")
    await visit.command("dave", "/scene fight", mode="3dt")
    await visit.command("dave", "/mod npc", character="Oni: F1 H9 R3 A0 PdF0", copies=3, auto=False)
    await visit.press("dave", Controls.START)
    await visit.press("dave", FoeIds.MOVES)
    await visit.command("dave", "/campaign show")
    await visit.press("dave", FoeIds.SECTION)
    await visit.press("dave", FoeIds.SWITCH)
    await visit.press("dave", FoeIds.SHOW)
    await visit.command("admin", "/mod npc", character="Imp: F1 H0 R1 A0 PdF0", auto=False)
    await visit.command("dave", "/mod panel")
    await visit.press("dave", FoeIds.TAKE)


OPENINGS = (hidden_foes,)
