"""Openings that lead into the sheet builder."""

from bot.ui.characters.builder.builder_ids import BuilderControls
from bot.ui.control_ids import Controls


async def new_sheet(visit):
    await visit.command("carol", "/sheet build")
    await visit.press("carol", Controls.BUILD)
    await visit.press("carol", BuilderControls.SAVE)
    await visit.press("carol", BuilderControls.NAME)


async def advanced_sheet(visit):
    await visit.command("dave", "/sheet create 3dt", name="Tor", skill=2, traits="Aliado")
    await visit.command("dave", "/sheet build", character="Tor")
    for control in (BuilderControls.STEP, BuilderControls.PAGE):
        await visit.press("dave", control)
    await visit.command("dave", "/sheet build", character="Tor")
    for control in (BuilderControls.DISCARD, BuilderControls.CHOOSE):
        await visit.press("dave", control)


OPENINGS = (new_sheet, advanced_sheet)
