"""The control that starts a practice match, which any panel may offer."""

from bot.ui.control_ids import Control


def _practice(character_id: int = 0, system: str = "", /) -> None: ...


class PracticeControls:
    # An id of 0 means the active character, and no system means that of their first sheet.
    START = Control("practice", _practice)
