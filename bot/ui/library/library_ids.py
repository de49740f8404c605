"""The ids of the library's controls."""

from bot.model.library import Shelf
from bot.ui.control_ids import Control


def _plain() -> None: ...
def _page(
    shelf: Shelf = Shelf.ALL, page: int = 0, search: str = "", character: str = "", /
) -> None: ...
def _search(search: str, character: str, /) -> None: ...
def _asked(shelf: Shelf, search: str, character: str, /) -> None: ...
def _shelf(shelf: Shelf, /) -> None: ...


class LibraryControls:
    PAGE = Control("library", _page)
    SHELF = Control("shelf", _search)
    ASK = Control("library-ask", _asked)
    SEARCH = Control("library-search", _shelf)
    # A value in this menu is a `StoryKind` and an id.
    READ = Control("get-story", _plain)
