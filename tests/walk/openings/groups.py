"""Openings that lead into groups and saved rolls."""

from bot.ui.characters.character_ids import CharacterControls
from bot.ui.control_ids import Controls


async def groups(visit):
    for name in ("Kai", "Mira", "Oak"):
        await visit.command("alice", "/sheet create story", name=name)
        await visit.press("alice", Controls.EDIT_DETAILS)
        await visit.press("alice", Controls.SAVE_DETAILS, group="Crew", colour="#aa3355")
    await visit.press("alice", CharacterControls.EDIT_GROUP)
    await visit.press("alice", CharacterControls.SAVE_GROUP, name="Crew", tag="| C")
    await visit.command("alice", "/sheet list", group="Crew")
    await visit.press("alice", CharacterControls.GROUP_PAGE)


async def saved_rolls(visit):
    await visit.command("alice", "/sheet create story", name="Kai")
    await visit.command("alice", "/roll", dice="1d20+5", save="Sword")
    await visit.command("alice", "/sheet show", private=True)
    await visit.press("alice", CharacterControls.SAVED_ROLLS)
    await visit.press("alice", CharacterControls.REMOVE_ROLLS)


OPENINGS = (groups, saved_rolls)
