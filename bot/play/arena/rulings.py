"""A moderator's or game master's say in a match. Each is announced, and kept with its reason."""

from dataclasses import dataclass
from datetime import timedelta

from bot.play import access, clocks, limits, lobbies, referee
from bot.play.arena import authority
from bot.play.context import Caller, Context
from bot.play.durations import LONGEST_TURN, MINUTE, read_duration
from bot.storage import matches
from bot.storage.arena import audit
from bot.storage.arena.records import Ruling
from bot.storage.records import Bout, Detail, Kind, Seat, Status
from rules import autopilot, log
from rules.actions import Choices, Defend, End, Pause, SetCondition, SetGear, SetHp, Skip, Undo
from rules.errors import Refusal
from rules.names import fold

_DRAW, _VOID = ("draw", "empate"), ("void", "anular", "anulada")


@dataclass(frozen=True)
class Case:
    """Which match a ruling is for, and why. With no id it is this channel's."""

    match_id: int | None = None
    reason: str | None = None


def pause(ctx: Context, caller: Caller, case: Case, on: bool) -> Bout:
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    return _rule(ctx, caller, case, bout, "pause" if on else "resume", Pause(on))


def extend(ctx: Context, caller: Caller, case: Case, typed: str) -> Bout:
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    _awaited(bout)
    seconds = read_duration(typed)
    if not MINUTE <= seconds <= LONGEST_TURN:
        raise Refusal("extension-range", typed=typed)
    if bout.due_at is None:
        raise Refusal("no-deadline")
    clocks.extend(ctx, bout, timedelta(seconds=seconds))
    ruling = note(ctx, caller, "extend", case.reason, match_id=bout.id, amount=seconds)
    ctx.owe(
        bout, "turn", Detail(first_step=bout.step + 1, last_step=bout.step, ruling_id=ruling.id)
    )
    return bout


def undo(ctx: Context, caller: Caller, case: Case, count: int) -> Bout:
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    moves = referee.undoable(ctx, bout)
    if not 1 <= count <= len(moves):
        raise Refusal("undo-range", limit=len(moves))
    return _rule(ctx, caller, case, bout, "undo", Undo(moves[-count].number), amount=count)


def skip(ctx: Context, caller: Caller, case: Case) -> Bout:
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    seat = _awaited(bout).number
    return _rule(ctx, caller, case, bout, "skip", Skip(seat), seat)


def act(
    ctx: Context, caller: Caller, case: Case, choices: Choices, target: str | None, how: str | None
) -> Bout:
    """Makes an absent player's move. Whatever is left out is the autopilot's choice."""
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    seat = _awaited(bout).number
    action: log.Entry
    if how:
        action = Defend(seat, how)
    elif choices or target:
        aimed_at = access.foe_named(bout, seat, target)
        action = autopilot.plan_attack(
            bout.match, seat, aimed_at, access.understood(ctx, bout, choices)
        )
    else:
        action = autopilot.decide(bout.match)
    return _rule(ctx, caller, case, bout, "act", action, seat)


def set_hp(ctx: Context, caller: Caller, case: Case, fighter: str, hp: int) -> Bout:
    bout, seat = _fighter(ctx, caller, case, fighter)
    return _rule(ctx, caller, case, bout, "hp", SetHp(seat, hp), seat, hp)


def set_condition(
    ctx: Context, caller: Caller, case: Case, fighter: str, condition: str, on: bool
) -> Bout:
    bout, seat = _fighter(ctx, caller, case, fighter)
    what = f"{condition}-{'on' if on else 'off'}"
    return _rule(ctx, caller, case, bout, what, SetCondition(seat, condition, on), seat)


def set_gear(ctx: Context, caller: Caller, case: Case, fighter: str, item: str, has: bool) -> Bout:
    bout, seat = _fighter(ctx, caller, case, fighter)
    what = f"{item}-{'returned' if has else 'taken'}"
    return _rule(ctx, caller, case, bout, what, SetGear(seat, item, has), seat)


def end(ctx: Context, caller: Caller, case: Case, outcome: str) -> Bout:
    """Also overrules a match that is over."""
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    if fold(outcome) in _VOID:
        return _rule(ctx, caller, case, bout, "void", End(None, "void"))
    if fold(outcome) in _DRAW:
        return _rule(ctx, caller, case, bout, "draw", End(None, "ruling"))
    try:
        winner = access.seat_named(bout.seats, outcome)
    except Refusal:
        raise Refusal("outcome-unknown", typed=outcome, names=bout.names) from None
    return _rule(ctx, caller, case, bout, "win", End(winner.side, "ruling"), winner.number)


def add_npc(ctx: Context, caller: Caller, name: str, match_id: int | None) -> Bout:
    authority.require_moderator(ctx, caller)
    if match_id is None:
        here = matches.offered_in(ctx.conn, caller.guild_id, caller.channel_id)
    else:
        here = [access.offered(ctx, caller, match_id)]
    bout = next((each for each in here if each.kind == Kind.LOBBY), None)
    if bout is None:
        raise Refusal("no-lobby")
    if bout.player(caller.user_id):
        raise Refusal("own-match")
    lobbies.seat_npc(ctx, caller, bout, name)
    note(
        ctx,
        caller,
        "npc",
        None,
        match_id=bout.id,
        subject=bout.seats[-1].name,
        user_id=caller.user_id,
    )
    return bout


def note(
    ctx: Context,
    caller: Caller,
    what: str,
    reason: str | None,
    *,
    match_id: int | None = None,
    step: int | None = None,
    seat: int | None = None,
    subject: str = "",
    user_id: int | None = None,
    amount: int | None = None,
) -> Ruling:
    ruling = Ruling(
        guild_id=caller.guild_id,
        moderator_id=caller.user_id,
        moderator=caller.name,
        what=what,
        reason=limits.clean_reason(reason or ""),
        created_at=ctx.now,
        match_id=match_id,
        step=step,
        seat=seat,
        subject=subject,
        user_id=user_id,
        # Out-of-range numbers are refused a moment later, and must get that far.
        amount=amount and max(-(2**62), min(amount, 2**62)),
    )
    audit.add(ctx.conn, ruling)
    return ruling


def _rule(
    ctx: Context,
    caller: Caller,
    case: Case,
    bout: Bout,
    what: str,
    action: log.Entry,
    seat: int | None = None,
    amount: int | None = None,
) -> Bout:
    if bout.status != Status.LIVE and not isinstance(action, Undo | End):
        raise Refusal("undo-first")
    if _overturns_another(ctx, caller, bout, action) and not authority.is_moderator(ctx, caller):
        raise Refusal("ruling-stands")
    ruling = note(
        ctx,
        caller,
        what,
        case.reason,
        match_id=bout.id,
        step=bout.step + 1,
        seat=seat,
        amount=amount,
    )
    referee.advance(ctx, bout, caller.interaction_id, action, ruling=ruling)
    return bout


def _overturns_another(ctx: Context, caller: Caller, bout: Bout, action: log.Entry) -> bool:
    since = action.step if isinstance(action, Undo) else bout.step + (bout.status == Status.LIVE)
    others = (
        each for each in audit.of_match(ctx.conn, bout.id) if each.moderator_id != caller.user_id
    )
    return any(each.step is not None and each.step >= since for each in others)


def _fighter(ctx: Context, caller: Caller, case: Case, name: str) -> tuple[Bout, int]:
    bout = authority.to_rule_on(ctx, caller, case.match_id)
    return bout, access.seat_named(bout.seats, name).number


def _awaited(bout: Bout) -> Seat:
    if bout.awaited is None:
        raise Refusal("undo-first" if bout.match.outcome else "out-of-turn")
    return bout.awaited
