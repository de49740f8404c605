"""Lists the open challenges that a member can take, and the live matches that they can watch."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.match_view import MatchView
from bot.model.visible_places import VisiblePlaces
from bot.play.context import Context
from bot.storage.fights import matches, public_matches

PAGE = 5


@dataclass(frozen=True)
class MatchLists:
    """One page of both lists. It holds nothing from a place that the member cannot see."""

    challenges: Sequence[MatchView]
    live: Sequence[MatchView]
    page: int
    more: bool


def lists(ctx: Context, places: VisiblePlaces, page: int) -> MatchLists:
    challenges = public_matches.open_challenges(ctx.conn, places)
    live = public_matches.live(ctx.conn, places)
    last = max(len(challenges) - 1, len(live) - 1, 0) // PAGE
    page = min(max(page, 0), last)
    return MatchLists(_load(ctx, challenges, page), _load(ctx, live, page), page, page < last)


def _load(ctx: Context, match_ids: Sequence[int], page: int) -> list[MatchView]:
    found = (matches.get(ctx.conn, each) for each in match_ids[page * PAGE : (page + 1) * PAGE])
    return [MatchView.of(each) for each in found if each]
