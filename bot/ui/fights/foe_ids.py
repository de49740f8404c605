"""The ids of the controls that play, show and reveal hidden foes."""

from bot.ui.control_ids import Control


def _match(match_id: int = 0, /) -> None: ...
def _fight(match_id: int, /) -> None: ...
def _decision(match_id: int, decision: int, /) -> None: ...
def _up_to(match_id: int, last_seat: int | None = None, /) -> None: ...
def _page(campaign_id: int, page: int = 0, /) -> None: ...
def _switch(campaign_id: int, on: bool, /) -> None: ...


class FoeIds:
    MOVES = Control("foe-moves", _decision)
    # As a menu, this takes the match from the option that was chosen.
    SHOW = Control("foes", _match)
    # As a button, this reveals every foe up to a seat. As a menu, it reveals the one chosen.
    REVEAL = Control("reveal", _up_to)
    TAKE = Control("take-foes", _fight)
    SECTION = Control("hidden-foes", _page)
    SWITCH = Control("hide-foes", _switch)
