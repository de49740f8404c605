"""The controls that make a character for writing, and lead to their first post."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _one(character_id: int, /) -> None: ...


class StoryControls:
    OPEN = Control("new-character", _plain)
    SAVE = Control("save-character", _plain)
    WRITE = Control("write-as", _one)
