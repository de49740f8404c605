"""A moderator's or game master's say in a match. Each is announced, and kept with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.model.matches import Bout, Seat, Status
from bot.model.posts import PromptAgain
from bot.play import access, authority, turn_clock
from bot.play.arena import cases, precedence
from bot.play.arena.audit_log import note
from bot.play.arena.cases import Case
from bot.play.challenges import switches
from bot.play.context import Caller, Context
from bot.play.durations import LONGEST_TURN, MINUTE, read_duration
from bot.play.fights import automatic, history, referee
from bot.play.prose import writing
from bot.storage import matches
from rules import autopilot, log, names
from rules.actions import (
    Choices,
    Defend,
    End,
    Pause,
    SetCondition,
    SetGear,
    SetHp,
    SetPool,
    Skip,
    Switch,
    Undo,
)
from rules.errors import Refusal
from rules.names import fold

WIN, DRAW, VOID = "win", "draw", "void"
MOST_UNDONE = 100
_WORDS = {"draw": DRAW, "empate": DRAW, "void": VOID, "anular": VOID, "anulada": VOID}

# A fighter by name, as it was typed, or by seat, as a control has it.
Who = str | int


@dataclass(frozen=True)
class Verdict:
    what: str
    # A seat of the side that wins.
    winner: int | None = None


def pause(ctx: Context, caller: Caller, case: Case, on: bool) -> Bout:
    bout = cases.to_rule_on(ctx, caller, case.match_id)
    return rule(ctx, caller, case, bout, "pause" if on else "resume", Pause(on))


def extend(ctx: Context, caller: Caller, case: Case, typed: str) -> Bout:
    bout = cases.to_rule_on(ctx, caller, case.match_id)
    _awaited(bout)
    seconds = read_duration(typed)
    if not MINUTE <= seconds <= LONGEST_TURN:
        raise Refusal("extension-range", typed=typed)
    if bout.due_at is None:
        raise Refusal("no-deadline")
    bout.clock.extended |= caller.user_id != bout.game_master
    turn_clock.extend(ctx, bout, timedelta(seconds=seconds))
    matches.save(ctx.conn, bout)
    ruling = note(ctx, caller, "extend", case.reason, match_id=bout.id, amount=seconds)
    ctx.owe(bout, PromptAgain(bout.step, ruling_id=ruling.id))
    return bout


def undo(ctx: Context, caller: Caller, case: Case, count: int) -> Bout:
    bout = cases.to_rule_on(ctx, caller, case.match_id, finished_too=True)
    moves = history.undoable(ctx, bout, count if 1 <= count <= MOST_UNDONE else MOST_UNDONE + 1)
    if len(moves) > MOST_UNDONE:
        raise Refusal("undo-at-once", limit=MOST_UNDONE)
    if count != len(moves):
        raise Refusal("undo-range", limit=len(moves))
    number, _earliest = moves[-1]
    return rule(ctx, caller, case, bout, "undo", Undo(number), amount=count)


def skip(ctx: Context, caller: Caller, case: Case) -> Bout:
    bout = cases.to_rule_on(ctx, caller, case.match_id)
    seat = _awaited(bout).number
    return rule(ctx, caller, case, bout, "skip", Skip(seat), seat)


def act(
    ctx: Context, caller: Caller, case: Case, choices: Choices, target: str | None, how: str | None
) -> Bout:
    """Makes an absent player's move. Whatever is left out is the autopilot's choice."""
    bout = cases.to_rule_on(ctx, caller, case.match_id)
    seat = _awaited(bout).number
    action: log.Entry
    if how:
        action = Defend(seat, how)
    elif choices or target:
        aimed_at = access.foe_named(bout, seat, target)
        choices = {**writing.prose_aim(ctx, bout), **access.understood(ctx, bout, choices)}
        action = autopilot.plan_attack(bout.match, seat, aimed_at, choices)
    else:
        action = automatic.stand_in(ctx, bout)
    return rule(ctx, caller, case, bout, "act", action, seat)


def set_hp(ctx: Context, caller: Caller, case: Case, fighter: Who, hp: int) -> Bout:
    bout, seat = ruled_fighter(ctx, caller, case, fighter)
    return rule(ctx, caller, case, bout, "hp", SetHp(seat, hp), seat, hp)


def set_pool(ctx: Context, caller: Caller, case: Case, fighter: Who, pool: str, value: int) -> Bout:
    bout, seat = ruled_fighter(ctx, caller, case, fighter)
    return rule(ctx, caller, case, bout, f"pool:{pool}", SetPool(seat, pool, value), seat, value)


def switch(ctx: Context, caller: Caller, case: Case, fighter: Who, typed: str, on: bool) -> Bout:
    """Says whether a trait that depends on the story applies. `typed` is its key or its name."""
    bout, seat = ruled_fighter(ctx, caller, case, fighter)
    known = switches.of(bout, bout.seats[seat])
    keyed = next((each for each in known if each.key == typed), None)
    if not (trait := keyed or names.find_part(typed, known, lambda each: each.name)):
        raise Refusal("switch-unknown", typed=typed)
    what, action = "switch-on" if on else "switch-off", Switch(seat, trait.key or "", on)
    return rule(ctx, caller, case, bout, what, action, seat, subject=trait.name)


def set_condition(
    ctx: Context, caller: Caller, case: Case, fighter: Who, condition: str, on: bool
) -> Bout:
    bout, seat = ruled_fighter(ctx, caller, case, fighter)
    what = f"{condition}-{'on' if on else 'off'}"
    return rule(ctx, caller, case, bout, what, SetCondition(seat, condition, on), seat)


def set_gear(ctx: Context, caller: Caller, case: Case, fighter: Who, item: str, has: bool) -> Bout:
    bout, seat = ruled_fighter(ctx, caller, case, fighter)
    what = f"{item}-{'returned' if has else 'taken'}"
    return rule(ctx, caller, case, bout, what, SetGear(seat, item, has), seat)


def to_end(ctx: Context, caller: Caller, case: Case, outcome: str) -> tuple[Bout, Verdict]:
    bout = cases.to_rule_on(ctx, caller, case.match_id, finished_too=True)
    if word := _WORDS.get(fold(outcome)):
        return bout, Verdict(word)
    # Whole words only, or a slip such as "dra" would hand the match to the Dragon.
    if winner := names.find_part(outcome, bout.cast, lambda each: each.name, whole_words=True):
        return bout, Verdict(WIN, winner.number)
    raise Refusal("outcome-unknown", typed=outcome, names=[each.name for each in bout.cast])


def end(
    ctx: Context, caller: Caller, case: Case, verdict: Verdict, seen: int | None = None
) -> Bout:
    """To overrule a result, `seen` must be the step at which the caller was shown it."""
    bout = cases.to_rule_on(ctx, caller, case.match_id, finished_too=True)
    if seen != (bout.step if bout.status == Status.OVER else None):
        raise Refusal("result-changed")
    what = verdict.what if seen is None else f"overrule-{verdict.what}"
    side = None if verdict.winner is None else bout.seats[verdict.winner].side
    ended = End(side, "void" if verdict.what == VOID else "ruling")
    return rule(ctx, caller, case, bout, what, ended, verdict.winner)


def rule(
    ctx: Context,
    caller: Caller,
    case: Case,
    bout: Bout,
    what: str,
    action: log.Entry,
    seat: int | None = None,
    amount: int | None = None,
    *,
    subject: str = "",
    along: Sequence[log.Entry] = (),
) -> Bout:
    """Checks that the caller may, keeps the ruling, and takes its steps."""
    if case.step not in (None, bout.step):
        raise Refusal("result-changed")
    if bout.status != Status.LIVE and not isinstance(action, Undo | End):
        raise Refusal("undo-first")
    if not authority.is_moderator(ctx, caller) and precedence.reverses(ctx, caller, bout, action):
        raise Refusal("ruling-stands")
    ruling = note(
        ctx,
        caller,
        what,
        case.reason,
        match_id=bout.id,
        step=bout.step + 1,
        seat=seat,
        subject=subject,
        amount=amount,
    )
    referee.advance(ctx, bout, caller.interaction_id, action, *along, ruling=ruling)
    return bout


def ruled_fighter(ctx: Context, caller: Caller, case: Case, who: Who) -> tuple[Bout, int]:
    bout = cases.to_rule_on(ctx, caller, case.match_id)
    return bout, who if isinstance(who, int) else access.seat_named(bout.cast, who).number


def _awaited(bout: Bout) -> Seat:
    if bout.awaited is None:
        raise Refusal("undo-first" if bout.match.outcome else "out-of-turn")
    return bout.awaited
