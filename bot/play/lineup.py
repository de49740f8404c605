"""Changing a fighter or their gear before the match begins."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.play import characters
from bot.play.casting import Casting
from bot.play.challenges import invited
from bot.play.context import Caller, Context
from bot.storage import matches
from bot.storage.records import Bout, Character, Detail, Kind, Seat
from rules.errors import Refusal
from rules.registry import MODES, system_of
from rules.sheet import Stats
from rules.statline import read_stats


@dataclass(frozen=True)
class Options:
    bout: Bout
    seat: Seat
    characters: list[Character]


def options(ctx: Context, caller: Caller, match_id: int) -> Options:
    bout, seat = invited(ctx, caller, match_id)
    return Options(bout, seat, Casting.of(ctx, caller, bout).suitable())


def pick(ctx: Context, caller: Caller, match_id: int, name: str, accepting: bool) -> Seat:
    with _changing(ctx, caller, match_id) as (bout, seat):
        seat.ready |= accepting
        Casting.of(ctx, caller, bout).named(seat, name)
    return seat


def create_and_pick(
    ctx: Context, caller: Caller, match_id: int, name: str, numbers: str, accepting: bool
) -> Seat:
    with _changing(ctx, caller, match_id) as (bout, seat):
        seat.ready |= accepting
        system = system_of(bout.mode)
        made = characters.create(ctx, caller, system.key, name, read_stats(system, numbers))
        Casting.of(ctx, caller, bout).cast(seat, made.character)
    return seat


def equip(ctx: Context, caller: Caller, match_id: int, gear: Stats) -> Seat:
    with _changing(ctx, caller, match_id) as (bout, seat):
        check_equippable(bout, seat)
        stats = {**(seat.stats or {}), **gear}
        system_of(bout.mode).check_sheet(stats, bout.rules)
        seat.stats = stats
    return seat


def check_equippable(bout: Bout, seat: Seat) -> None:
    if not has_gear(bout.mode):
        raise Refusal("no-gear", mode=bout.mode)
    if seat.stats is None:
        raise Refusal("choose-fighter-first")


def has_gear(mode: str) -> bool:
    return MODES[mode].uses_sheets and bool(system_of(mode).gear)


@contextmanager
def _changing(ctx: Context, caller: Caller, match_id: int) -> Iterator[tuple[Bout, Seat]]:
    """A change takes back the other side's consent, and asks them for it again."""
    bout, seat = invited(ctx, caller, match_id)
    before = (seat.name, seat.stats, seat.character_id)
    yield bout, seat
    if (seat.name, seat.stats, seat.character_id) == before:
        raise Refusal("no-change")
    asked = [other for other in bout.seats if other.ready and other is not seat]
    if bout.kind == Kind.LOBBY:
        asked = []  # there the host consents for all, by pressing Start
    else:
        bout.revision += 1
    for other in asked:
        other.ready = False
    matches.save(ctx.conn, bout)
    matches.save_seats(ctx.conn, bout)
    ctx.owe(bout, "card", Detail(seats=tuple(other.number for other in asked)))
