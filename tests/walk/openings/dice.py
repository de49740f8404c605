"""Openings that lead to a post with dice."""

from bot.ui.prose.post_views import RollControls


async def post_with_dice(visit):
    await visit.command("carol", "/sheet create story", name="Wren")
    await visit.command("carol", "/say", post="She leaps the gap. [[1d20+3]]")
    await visit.press("dave", RollControls.SHOW_FACES)


OPENINGS = (post_with_dice,)
