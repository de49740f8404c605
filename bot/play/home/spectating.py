"""Lists the open challenges that a member can take, and the live matches that they can watch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.model.activity import Destination
from bot.model.match_view import MatchView
from bot.play.context import Caller, Context
from bot.play.home.places import MemberView
from bot.storage.fights import matches, public_matches

PAGE = 5


@dataclass(frozen=True)
class MatchLists:
    """One page of both lists. It holds nothing from a place that the member cannot see."""

    challenges: Sequence[MatchView]
    live: Sequence[MatchView]
    page: int
    more: bool


def lists(ctx: Context, caller: Caller, view: MemberView, page: int) -> MatchLists:
    def visible(places: Mapping[int, Destination]) -> list[int]:
        return [match_id for match_id, place in places.items() if view.sees(place)]

    challenges = visible(public_matches.open_challenges(ctx.conn, caller.guild_id))
    live = visible(public_matches.live(ctx.conn, caller.guild_id))
    last = max(len(challenges) - 1, len(live) - 1, 0) // PAGE
    page = min(max(page, 0), last)
    return MatchLists(_load(ctx, challenges, page), _load(ctx, live, page), page, page < last)


def _load(ctx: Context, match_ids: Sequence[int], page: int) -> list[MatchView]:
    found = (matches.get(ctx.conn, each) for each in match_ids[page * PAGE : (page + 1) * PAGE])
    return [MatchView.of(each) for each in found if each]
