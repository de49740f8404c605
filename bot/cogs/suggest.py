"""Autocomplete. People can still submit anything, so nothing here is a check."""

from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any, Protocol, cast

import discord
from discord.app_commands import Choice, Namespace

from bot.cogs import inputs
from bot.cogs.base import caller
from bot.play import access, characters, transcripts
from bot.play.arena import authority, oversight
from bot.play.context import Caller, Context
from bot.play.engine import Engine
from bot.storage.records import Bout, Seat
from bot.text.language import N_, _
from bot.text.markup import clip
from bot.text.systems import choice_name, system_name
from bot.ui import board
from bot.ui.message import CHOICES, LABEL
from rules.errors import Refusal
from rules.names import fold
from rules.registry import STOCK, SYSTEMS, system_of

Suggester = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]
# Each gives values, or (label, value) pairs.
Source = Callable[[Context, Caller, Namespace], Iterable[str | tuple[str, str]]]


class _HasEngine(Protocol):
    engine: Engine


def among(source: Source) -> Suggester:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        engine = cast(_HasEngine, interaction.client).engine
        try:
            found = await engine.ask(source, caller(interaction), interaction.namespace)
        except Refusal:
            return []
        pairs = dict.fromkeys((each, each) if isinstance(each, str) else each for each in found)
        key = fold(typed)
        fitting = [pair for pair in pairs if key in fold(pair[0])]
        fitting.sort(key=lambda pair: not fold(pair[0]).startswith(key))
        return [Choice(name=clip(label, LABEL), value=value) for label, value in fitting[:CHOICES]]

    return suggest


def stock(system: str | None = None) -> Suggester:
    sheets = SYSTEMS[system].stock if system else STOCK
    labelled = [(f"{each.name} ({system_name(each.system)})", each.name) for each in sheets]
    return among(lambda ctx, who, options: labelled)


def examples(*values: str) -> Suggester:
    return among(lambda ctx, who, options: [_(value) for value in values])


deadline = examples("10m", "1h", "12h", "24h", "48h", N_("3 days"), N_("1 week"), N_("none"))


def attack_option(option: str) -> Suggester:
    def source(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
        bout, seat = access.fighter(ctx, who, access.HERE)
        foe = bout.match.foes_of(seat.number)[0]
        values = system_of(bout.mode).attack_menu(bout.match, seat.number, foe).get(option, ())
        return [(choice_name(value), value) for value in values]

    return among(source)


@among
def character(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    """The caller's, or those of the `member` that the command names."""
    member = options.member
    return [each.name for each in characters.roster(ctx, who, member.id if member else None)]


@among
def character_or_stock(ctx: Context, who: Caller, options: object) -> list[str]:
    return [each.name for each in characters.roster(ctx, who)] + [each.name for each in STOCK]


@among
def foe(ctx: Context, who: Caller, options: object) -> list[str]:
    bout, seat = access.fighter(ctx, who, access.HERE)
    return [bout.names[each] for each in bout.match.foes_of(seat.number)]


@among
def own_fighter(ctx: Context, who: Caller, options: object) -> list[str]:
    return [seat.name for seat in access.live(ctx, who, access.HERE).seats_of(who.user_id)]


@among
def speaker(ctx: Context, who: Caller, options: object) -> list[str]:
    fighters: list[str] = []
    with suppress(Refusal):
        fighters = [s.name for s in access.live(ctx, who, access.HERE).seats_of(who.user_id)]
    return fighters + [each.name for each in characters.roster(ctx, who)]


@among
def past_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return [_match(*each) for each in transcripts.recent(ctx, who)]


@among
def rulable_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return _matches(oversight.rulable(ctx, who))


@among
def lobby(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return _matches(oversight.open_lobbies(ctx, who))


@among
def ruled_fighter(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    return _ruled(ctx, who, options).names


@among
def ruled_aim(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    return [(choice_name(part.name), part.name) for part in _ruled(ctx, who, options).rules.body]


@among
def outcome(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    winners = [(_("{name} wins", name=name), name) for name in _ruled(ctx, who, options).names]
    return [*winners, (_("Draw"), "draw"), (_("Void"), "void")]


def _ruled(ctx: Context, who: Caller, options: Namespace) -> Bout:
    return authority.to_rule_on(ctx, who, inputs.match_number(options.match))


def _matches(bouts: Iterable[Bout]) -> list[tuple[str, str]]:
    return [_match(bout.id, bout.seats) for bout in bouts]


def _match(match_id: int, seats: list[Seat]) -> tuple[str, str]:
    return f"{match_id}: {board.matchup(seats)}", str(match_id)
