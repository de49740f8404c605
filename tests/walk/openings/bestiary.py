"""Openings that lead into a campaign's bestiary, and into the rulings on its fights."""

from bot.ui.arena.gm_panel_ids import RulingControls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.control_ids import Controls

_MONSTERS = "\n".join(f"Goblin {number}: F1 H0 R3 A0 PdF0" for number in range(1, 28))


async def _section(visit, *path):
    await visit.command("dave", "/campaign show")
    for act in path:
        await visit.press("dave", act)


async def _stocked(visit, name):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/scene open", title="The Crypt", thread=False, deadline="1d")
    await visit.command("dave", "/campaign open", name=name)
    for who, hero in (("alice", "Oru"), ("bob", "Ilse")):
        await visit.command(who, "/sheet create 3dt", name=hero, skill=3, constitution=4)
        await visit.command(who, "/scene join", character=hero)
    await _section(visit, BestiaryIds.PAGE, BestiaryIds.ASK_IMPORT)
    await visit.press("dave", BestiaryIds.IMPORT, text=_MONSTERS)
    await _section(visit, BestiaryIds.PAGE, BestiaryIds.GROUPS, BestiaryIds.ASK_GROUP)
    await visit.press("dave", BestiaryIds.SAVE_GROUP, members="2 × Goblin 1")


async def bestiary(visit):
    await _stocked(visit, "Road of beasts")
    await visit.press("dave", BestiaryIds.CHOOSE_GROUP)
    await _section(visit, BestiaryIds.PAGE, BestiaryIds.DOWNLOAD, BestiaryIds.ASK_SEARCH)
    await visit.press("dave", BestiaryIds.SEARCH, search="Goblin")
    await visit.press("dave", BestiaryIds.ASK_NEW)
    await visit.press("dave", BestiaryIds.NEW, name="Old Bento")
    await visit.press("dave", BestiaryIds.ASK_SPEAK)
    await visit.press("dave", BestiaryIds.SPEAK, post="Two coins to cross.")
    await visit.press("dave", BestiaryIds.ASK_EDIT)
    await visit.press("dave", BestiaryIds.EDIT, name="Bento")
    for answer in (BestiaryIds.SHOW, BestiaryIds.DELETE):
        await visit.press("dave", BestiaryIds.ASK_DELETE)
        await visit.press("dave", answer)
    await _section(visit, BestiaryIds.PAGE, BestiaryIds.OPEN, BestiaryIds.ASK_SEND)
    await visit.press("dave", BestiaryIds.SEND_COPIES, copies="1")


async def encounter(visit):
    await _stocked(visit, "Road of blades")
    await _section(visit, BestiaryIds.FOES, BestiaryIds.SEND_GROUP, BestiaryIds.CHAPTER_FOES)
    await visit.press("dave", BestiaryIds.SEND_MONSTER)
    await visit.command("dave", "/mod npc", character="Troll: F1 H0 R4 A0 PdF0")
    await visit.press("dave", Controls.START)
    await _section(visit, BestiaryIds.FIGHT, BestiaryIds.ASK_KEEP, BestiaryIds.KEEP)
    await _section(visit, BestiaryIds.FIGHT, Controls.MASTER, RulingControls.WHOLE_MATCH)
    await visit.press("dave", RulingControls.ASK_EXTEND)
    await visit.press("dave", RulingControls.RULE_EXTEND, by="1h")
    for act in (RulingControls.ASK_ACT, RulingControls.RULE_ACT, RulingControls.RULE_AUTOPILOT):
        await visit.press("dave", act)
    await visit.press("dave", RulingControls.ASK_UNDO)
    await visit.press("dave", RulingControls.RULE_UNDO_SEVERAL, count="1")
    await visit.press("dave", RulingControls.ASK_END)
    await visit.press("dave", RulingControls.RULE_END, outcome=["draw"])
    await _section(visit, BestiaryIds.FIGHT, BestiaryIds.FIGHTS, BestiaryIds.RUN)


async def split_foes(visit):
    await _stocked(visit, "Road of forks")
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/scene open", title="The Tower", campaign="Road of forks")
    await _section(visit, BestiaryIds.FOES, BestiaryIds.ASK_CHAPTER, BestiaryIds.CHAPTER)


OPENINGS = (bestiary, encounter, split_foes)
