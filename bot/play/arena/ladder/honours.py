"""Reads the winners of a server's cups and seasons."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.belts import Cup, SeasonWin
from bot.play.context import Caller, Context
from bot.storage.arena import honours

_CUPS, _SEASONS = 10, 5


@dataclass(frozen=True)
class HonoursPage:
    # These come from every channel, so they have to be narrowed before they are shown.
    cups: Sequence[Cup]
    seasons: Sequence[SeasonWin]
    page: int
    more: bool


def of_server(ctx: Context, caller: Caller, page: int) -> HonoursPage:
    cups = honours.cups(ctx.conn, caller.guild_id, page * _CUPS, _CUPS + 1)
    last = ctx.arena(caller.guild_id).season - 1 - page * _SEASONS
    seasons = honours.season_wins(ctx.conn, caller.guild_id, last - _SEASONS + 1, last)
    return HonoursPage(cups[:_CUPS], seasons, page, len(cups) > _CUPS or last > _SEASONS)
