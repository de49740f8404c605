"""Openings that lead into the set-up panel."""

from bot.ui.arena.setup_ids import SetupControls
from bot.ui.control_ids import Controls


async def setup_panel(visit):
    await visit.command("admin", "/arena rules")
    await visit.press("admin", Controls.SETUP)
    await visit.press("admin", SetupControls.SETUP_CHANGE)
    # The last of a page's buttons leads to the summary, which offers the house rules.
    await visit.press("admin", SetupControls.SETUP_PAGE)
    await visit.press("admin", SetupControls.HOUSE_RULES)
    await visit.command("admin", "/arena setup")


OPENINGS = (setup_panel,)
