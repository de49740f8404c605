"""The ids of the controls for belts and honours."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _page(page: int, /) -> None: ...
def _belt(belt_id: int, /) -> None: ...
def _line(belt_id: int, page: int, /) -> None: ...
def _held(belt_id: int, holder_id: int, /) -> None: ...


class BeltIds:
    LIST = Control("belts", _plain)
    OPEN = Control("belt-open", _plain)
    PAGE = Control("belt-page", _line)
    CHALLENGE = Control("belt-challenge", _belt)
    ASK_SAVE = Control("belt-ask-save", _belt)
    SAVE = Control("belt-save", _belt)
    ROLE = Control("belt-role", _belt)
    ASK_VACATE = Control("belt-ask-vacate", _held)
    VACATE = Control("belt-vacate", _held)
    ASK_DELETE = Control("belt-ask-delete", _belt)
    DELETE = Control("belt-delete", _belt)
    HONOURS = Control("honours", _page)
