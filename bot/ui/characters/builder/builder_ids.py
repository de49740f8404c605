"""The ids of the sheet builder's controls."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _draft(draft_id: int, /) -> None: ...
def _revised(draft_id: int, revision: int, /) -> None: ...
def _page(draft_id: int, revision: int, page: str = "", number: int = 0, /) -> None: ...
def _step(draft_id: int, revision: int, change: str, key: str = "", place: int = 0, /) -> None: ...


class BuilderControls:
    # As a button, this lists the sheets that can be built. As a menu, it opens a character's.
    CHOOSE = Control("build-choose", _plain)
    PAGE = Control("build-page", _page)
    STEP = Control("build-step", _step)
    SAVE = Control("build-save", _revised)
    DISCARD = Control("build-discard", _revised)
    NAME = Control("build-name", _draft)
