"""Autocomplete for rulings."""

from contextlib import suppress

from discord.app_commands import Namespace

from bot.cogs import inputs
from bot.cogs.suggest import among
from bot.model.matches import ALONE, TEAMS, StoredMatch
from bot.play.arena import cases, effects, oversight, reinforcements, rulings, sides
from bot.play.arena.cases import RulingTarget
from bot.play.challenges import switches
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.scenes import finding, party
from bot.text.arena.sides import label
from bot.text.language import _
from bot.text.systems import wording_of
from bot.ui.fights import board
from rules.errors import Refusal
from rules.registry import all_stock


@among
def live_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return _matches(oversight.running(ctx, who))


@among
def fighter(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    return [seat.name for seat in cases.to_rule_on(ctx, who, _match_id(options)).cast]


@among
def newcomer(ctx: Context, who: Caller, options: object) -> list[str]:
    names = [each.name for each in roster.listed(ctx, who)] + [each.name for each in all_stock()]
    with suppress(Refusal):
        names += party.called(finding.live(ctx, who))
    return names


@among
def outcome(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    cast = [
        seat
        for stored_match in cases.candidates(ctx, who, _match_id(options))
        for seat in stored_match.cast
    ]
    winners = [(_("{name} wins", name=seat.name), seat.name) for seat in cast]
    return [*winners, (_("Draw"), "draw"), (_("Void"), "void")]


@among
def effect(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    stored_match, seats = _fighters(ctx, who, options)
    known = (name for seat in seats for name in effects.on(stored_match, seat))
    return [(wording_of(stored_match.mode).choice(name), name) for name in known]


@among
def switch(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    stored_match, seats = _fighters(ctx, who, options)
    return [
        each.name for seat in seats for each in switches.of(stored_match, stored_match.seats[seat])
    ]


@among
def destination(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    live = (each for each in oversight.running(ctx, who) if not each.regulated)
    return _matches([*oversight.open_lobbies(ctx, who), *live])


@among
def side(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    stored_match = reinforcements.destination(ctx, who, _match_id(options))
    return [
        (label(stored_match, each), _typed(stored_match, each))
        for each in sides.open_to(stored_match)
    ]


def _matches(stored_matches: list[StoredMatch]) -> list[tuple[str, str]]:
    return [(f"{each.id}: {board.matchup(each.cast)}", str(each.id)) for each in stored_matches]


def _typed(stored_match: StoredMatch, side: int) -> str:
    if side == ALONE:
        return sides.ALONE_WORD
    return str(side + 1) if side < TEAMS else label(stored_match, side)


def _fighters(ctx: Context, who: Caller, options: Namespace) -> tuple[StoredMatch, list[int]]:
    """The one that the command names so far, or else all of them."""
    if not options.fighter:
        stored_match = cases.to_rule_on(ctx, who, _match_id(options))
        return stored_match, stored_match.match.standing
    stored_match, seat = rulings.ruled_fighter(
        ctx, who, RulingTarget(_match_id(options)), options.fighter
    )
    return stored_match, [seat]


def _match_id(options: Namespace) -> int | None:
    return inputs.match_number(options.match)
