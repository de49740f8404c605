"""The Library page."""

from bot.ui.controls import Item


def other_pages() -> list[Item]:
    """Returns the buttons that lead from the library to other features. There is room for two."""
    return []
