"""Finds the fighters that odds are asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.play import access, characters, referee
from bot.play.context import Caller, Context
from bot.storage import characters as stored
from bot.storage.records import Bout, Kind
from rules import names, odds
from rules.errors import Refusal
from rules.match import enter
from rules.odds import Odds
from rules.registry import SYSTEMS, stock_fighter, usual_mode
from rules.sheet import Sheet


@dataclass(frozen=True)
class Question:
    mode: str
    names: tuple[str, str]
    # Large sheets take a while, so this is left to be run away from the database and event loop.
    solve: Callable[[], Odds]
    # The round that a live match is in.
    from_round: int | None = None


def ask(ctx: Context, caller: Caller, first: str | None, second: str | None) -> Question:
    """With no names, this channel's match. With one, the active character against that one."""
    if first is None and second is None:
        return _live(ctx, caller)
    one, other = (
        characters.find(ctx, caller).sheet if name is None else _sheet(ctx, caller, name)
        for name in (first, second)
    )
    if one.system != other.system:
        raise Refusal(
            "wrong-system", name=other.name, system=other.system, mode=usual_mode(one.system)
        )
    house = ctx.arena(caller.guild_id).house
    solve = partial(odds.win_chances, one.system, one.stats, other.stats, house)
    labels = names.numbered([one.name, other.name])
    return Question(usual_mode(one.system), (labels[0], labels[1]), solve)


def on_card(bout: Bout) -> Callable[[], Odds] | None:
    """None unless the card is for one against one, with both chosen."""
    if bout.kind == Kind.LOBBY or any(seat.stats is None for seat in bout.seats):
        return None
    first, second = (enter(bout.mode, bout.rules, referee.entrant(seat)) for seat in bout.seats)
    return partial(odds.before_initiative, bout.mode, bout.rules, first, second)


def _live(ctx: Context, caller: Caller) -> Question:
    try:
        bout = access.live(ctx, caller, access.HERE)
    except Refusal:
        raise Refusal("odds-of-whom") from None
    if len(bout.match.standing) != 2:
        raise Refusal("odds-need-two")
    first, second = (bout.names[seat] for seat in bout.match.standing)
    return Question(
        bout.mode, (first, second), partial(odds.from_here, bout.match), bout.match.round
    )


def _sheet(ctx: Context, caller: Caller, name: str) -> Sheet:
    """The caller's own character, anyone else's in the server, or a stock fighter."""
    if own := names.find(name, characters.roster(ctx, caller), lambda each: each.name):
        return own.sheet
    others = stored.named(ctx.conn, caller.guild_id, name)
    if len({(each.system, *each.stats.items()) for each in others}) > 1:
        raise Refusal("odds-ambiguous", typed=name)
    if sheet := others[0].sheet if others else stock_fighter(name):
        return sheet
    raise Refusal("odds-unknown", typed=name)


def everyone(ctx: Context, caller: Caller) -> list[str]:
    own = [each.name for each in characters.roster(ctx, caller)]
    stock = [sheet.name for system in SYSTEMS.values() for sheet in system.stock]
    return own + stock + stored.names(ctx.conn, caller.guild_id)
