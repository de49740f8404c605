"""The id of the button that asks for a rematch."""

from bot.ui.control_ids import Control


def _match(match_id: int, /) -> None: ...


class RematchIds:
    ASK = Control("rematch", _match)
