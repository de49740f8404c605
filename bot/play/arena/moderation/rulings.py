"""The rulings that a moderator or game master can make in a match, such as pause, undo and end.

Each ruling is announced, and recorded with its reason.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.model.match_view import MatchView
from bot.model.matches import Seat, Status, StoredMatch
from bot.model.owed_posts import PromptAgain
from bot.play import authority, match_lookup, turn_clock
from bot.play.arena.moderation import ruling_precedence, ruling_target
from bot.play.arena.moderation.audit_log import note
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.challenges import story_traits
from bot.play.context import Caller, Context
from bot.play.durations import LONGEST_TURN, MINUTE, read_duration
from bot.play.fights import automatic_moves, history, referee
from bot.play.prose import move_drafts
from bot.storage.fights import matches
from rules import names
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
from rules.records import log

WIN, DRAW, VOID = "win", "draw", "void"
MOST_UNDONE = 100
_WORDS = {"draw": DRAW, "empate": DRAW, "void": VOID, "anular": VOID, "anulada": VOID}

# A command names a fighter by typed text, and a control by seat number.
Who = str | int


@dataclass(frozen=True)
class Verdict:
    what: str
    # The side of the fighter in this seat wins.
    winner: int | None = None


def pause(ctx: Context, caller: Caller, case: RulingTarget, on: bool) -> StoredMatch:
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id)
    return rule(ctx, caller, case, stored_match, "pause" if on else "resume", Pause(on))


def extend(ctx: Context, caller: Caller, case: RulingTarget, typed: str) -> StoredMatch:
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id)
    _awaited(stored_match)
    seconds = read_duration(typed)
    if not MINUTE <= seconds <= LONGEST_TURN:
        raise Refusal("extension-range", typed=typed)
    if stored_match.schedule.due_at is None:
        raise Refusal("no-deadline")
    stored_match.clock.extended |= caller.user_id not in stored_match.game_masters
    turn_clock.extend(ctx, stored_match, timedelta(seconds=seconds))
    matches.save(ctx.conn, stored_match)
    ruling = note(ctx, caller, "extend", case.reason, match_id=stored_match.id, amount=seconds)
    ctx.owe(stored_match, PromptAgain(stored_match.log.step, ruling_id=ruling.id))
    return stored_match


def undo(ctx: Context, caller: Caller, case: RulingTarget, count: int) -> StoredMatch:
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id, finished_too=True)
    moves = history.undoable(
        ctx, stored_match, count if 1 <= count <= MOST_UNDONE else MOST_UNDONE + 1
    )
    if len(moves) > MOST_UNDONE:
        raise Refusal("undo-at-once", limit=MOST_UNDONE)
    if count != len(moves):
        raise Refusal("undo-range", limit=len(moves))
    number, _earliest = moves[-1]
    return rule(ctx, caller, case, stored_match, "undo", Undo(number), amount=count)


def skip(ctx: Context, caller: Caller, case: RulingTarget) -> StoredMatch:
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id)
    seat = _awaited(stored_match).number
    return rule(ctx, caller, case, stored_match, "skip", Skip(seat), seat)


def to_act(
    ctx: Context, caller: Caller, case: RulingTarget, *, chooses: bool = True
) -> StoredMatch:
    """Returns the match, if it awaits the move that the caller means to make for a player.

    Only someone who sees a fighter's numbers `chooses` its move. Anyone can call the autopilot.
    """
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id)
    if case.step not in (None, stored_match.log.step):
        raise Refusal("result-changed")
    seat = _awaited(stored_match).number
    if chooses:
        _require_shown(caller, stored_match, seat)
    return stored_match


def act(
    ctx: Context,
    caller: Caller,
    case: RulingTarget,
    choices: Choices,
    target: str | None,
    how: str | None,
) -> StoredMatch:
    """Makes an absent player's move. Whatever is left out is the autopilot's choice."""
    stored_match = to_act(ctx, caller, case, chooses=bool(how or choices or target))
    seat = _awaited(stored_match).number
    action: log.Entry
    if how:
        action = Defend(seat, how)
    elif choices or target:
        aimed_at = match_lookup.foe_named(stored_match, seat, target)
        choices = {
            **move_drafts.prose_aim(ctx, stored_match),
            **match_lookup.understood(ctx, stored_match, choices),
        }
        action = automatic_moves.plan_attack(stored_match, aimed_at, choices)
    else:
        action = automatic_moves.move_for_absent_player(ctx, stored_match)
    return rule(ctx, caller, case, stored_match, "act", action, seat)


def set_hp(ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, hp: int) -> StoredMatch:
    stored_match, seat = shown_fighter(ctx, caller, case, fighter)
    return rule(ctx, caller, case, stored_match, "hp", SetHp(seat, hp), seat, hp)


def set_pool(
    ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, pool: str | None, value: int
) -> StoredMatch:
    """Sets one of a fighter's pools, which is their first if none is named."""
    stored_match, seat = shown_fighter(ctx, caller, case, fighter)
    pools = stored_match.game.fighters[seat].pools
    if pool and pool not in pools:
        raise Refusal("member-has-no-pool", name=stored_match.names[seat], pool=pool)
    # The rules refuse the ruling for a fighter who has no pool at all.
    pool = pool or next(iter(pools), "")
    return rule(
        ctx, caller, case, stored_match, f"pool:{pool}", SetPool(seat, pool, value), seat, value
    )


def switch(
    ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, typed: str, on: bool
) -> StoredMatch:
    """Turns on or off a trait that depends on the story. `typed` is its key or its name."""
    stored_match, seat = shown_fighter(ctx, caller, case, fighter)
    known = story_traits.of(stored_match, stored_match.seats[seat])
    keyed = next((each for each in known if each.key == typed), None)
    if not (trait := keyed or names.find_part(typed, known, lambda each: each.name)):
        raise Refusal("switch-unknown", typed=typed)
    what, action = "switch-on" if on else "switch-off", Switch(seat, trait.key or "", on)
    return rule(ctx, caller, case, stored_match, what, action, seat, subject=trait.name)


def set_condition(
    ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, condition: str, on: bool
) -> StoredMatch:
    stored_match, seat = ruled_fighter(ctx, caller, case, fighter)
    what = f"{condition}-{'on' if on else 'off'}"
    return rule(ctx, caller, case, stored_match, what, SetCondition(seat, condition, on), seat)


def set_gear(
    ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, item: str, has: bool
) -> StoredMatch:
    stored_match, seat = ruled_fighter(ctx, caller, case, fighter)
    what = f"{item}-{'returned' if has else 'taken'}"
    return rule(ctx, caller, case, stored_match, what, SetGear(seat, item, has), seat)


def to_end(
    ctx: Context, caller: Caller, case: RulingTarget, outcome: str
) -> tuple[StoredMatch, Verdict]:
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id, finished_too=True)
    if word := _WORDS.get(fold(outcome)):
        return stored_match, Verdict(word)
    # Only whole words match, or a slip such as "dra" would hand the match to the Dragon.
    if winner := names.find_part(
        outcome, stored_match.cast, lambda each: each.name, whole_words=True
    ):
        return stored_match, Verdict(WIN, winner.number)
    raise Refusal("outcome-unknown", typed=outcome, names=[each.name for each in stored_match.cast])


def end(
    ctx: Context, caller: Caller, case: RulingTarget, verdict: Verdict, seen: int | None = None
) -> StoredMatch:
    """Ends a match by ruling, or overrules its result.

    To overrule a result, `seen` must be the step at which the caller was shown that result.
    """
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id, finished_too=True)
    if seen != (stored_match.log.step if stored_match.status == Status.OVER else None):
        raise Refusal("result-changed")
    what = verdict.what if seen is None else f"overrule-{verdict.what}"
    side = None if verdict.winner is None else stored_match.seats[verdict.winner].side
    ended = End(side, "void" if verdict.what == VOID else "ruling")
    return rule(ctx, caller, case, stored_match, what, ended, verdict.winner)


def rule(
    ctx: Context,
    caller: Caller,
    case: RulingTarget,
    stored_match: StoredMatch,
    what: str,
    action: log.Entry,
    seat: int | None = None,
    amount: int | None = None,
    *,
    subject: str = "",
    along: Sequence[log.Entry] = (),
) -> StoredMatch:
    """Checks that the caller may make the ruling, records it, and takes its steps."""
    if case.step not in (None, stored_match.log.step):
        raise Refusal("result-changed")
    if stored_match.status != Status.LIVE and not isinstance(action, Undo | End):
        raise Refusal("undo-first")
    if not authority.is_moderator(ctx, caller) and ruling_precedence.reverses(
        ctx, caller, stored_match, action
    ):
        raise Refusal("ruling-stands")
    ruling = note(
        ctx,
        caller,
        what,
        case.reason,
        match_id=stored_match.id,
        step=stored_match.log.step + 1,
        seat=seat,
        subject=subject,
        amount=amount,
    )
    referee.advance(ctx, stored_match, caller.interaction_id, action, *along, ruling=ruling)
    return stored_match


def ruled_fighter(
    ctx: Context, caller: Caller, case: RulingTarget, who: Who
) -> tuple[StoredMatch, int]:
    stored_match = ruling_target.to_rule_on(ctx, caller, case.match_id)
    return stored_match, who if isinstance(who, int) else match_lookup.seat_named(
        stored_match.cast, who
    ).number


def shown_fighter(
    ctx: Context, caller: Caller, case: RulingTarget, who: Who
) -> tuple[StoredMatch, int]:
    """Finds a fighter for a ruling whose refusals could give a hidden foe's numbers away."""
    stored_match, seat = ruled_fighter(ctx, caller, case, who)
    _require_shown(caller, stored_match, seat)
    return stored_match, seat


def _require_shown(caller: Caller, stored_match: StoredMatch, seat: int) -> None:
    if seat in MatchView.of(stored_match, caller.user_id).hidden:
        raise Refusal("foe-hidden", name=stored_match.names[seat])


def _awaited(stored_match: StoredMatch) -> Seat:
    if stored_match.awaited is None:
        raise Refusal("undo-first" if stored_match.game.outcome else "out-of-turn")
    return stored_match.awaited
