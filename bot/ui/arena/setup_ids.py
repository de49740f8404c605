"""The ids of the set-up panel's controls."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _page(page: int, /) -> None: ...
def _setting(page: int, setting: str, clear: bool = False, /) -> None: ...


class SetupControls:
    SETUP_PAGE = Control("setup-page", _page)
    SETUP_CHANGE = Control("setup-change", _setting)
    HOUSE_RULES = Control("house-rules", _plain)
