"""A game master runs their own fight, but cannot reverse what a moderator has ruled in it."""

from dataclasses import replace
from itertools import takewhile

from bot.model.matches import StoredMatch
from bot.play.context import Caller, Context
from bot.play.fights import history
from bot.storage.arena import audit
from rules.actions import EndEffect, SetCondition, SetEffect, SetGear, Switch, Undo
from rules.records import log
from rules.state import Match


def reverses(ctx: Context, caller: Caller, stored_match: StoredMatch, action: log.Entry) -> bool:
    """Tells whether the caller's ruling could go against somebody else's."""
    if stored_match.clock.extended:
        return True
    ruled = audit.moderators_by_step(ctx.conn, stored_match.id)
    # A campaign's game masters run its fights together, so each may reverse another's rulings.
    equals = (caller.user_id, *stored_match.game_masters)
    others = {step for step, moderator in ruled.items() if moderator not in equals}
    if not others:
        return False
    played = (number for number, _move in history.moves(ctx, stored_match) if number not in ruled)
    # Nearly any ruling can cancel out any other, so none is allowed until play has moved on.
    if max(others) > next(played, 0):
        return True
    if isinstance(action, Undo):
        return max(others) >= action.step
    if isinstance(action, SetEffect) and not _is_under(stored_match.game, action):
        return False
    return _penalty_lifted(ctx, stored_match, action, since=min(others)) in others


def _penalty_lifted(
    ctx: Context, stored_match: StoredMatch, action: log.Entry, since: int
) -> int | None:
    """Returns the latest step whose condition, gear, effect or switch `action` would reverse."""
    steps = takewhile(lambda each: each[0] >= since, history.latest_first(ctx, stored_match))
    return next((number for number, earlier in steps if _lifts(action, earlier)), None)


def _lifts(action: log.Entry, earlier: log.Entry) -> bool:
    match action:
        case SetCondition(on=False):
            return earlier == replace(action, on=True)
        case SetGear(has=True):
            return earlier == replace(action, has=False)
        case Switch():
            return earlier == replace(action, on=not action.on)
        case SetEffect() | EndEffect() if isinstance(earlier, SetEffect):
            return (earlier.seat, earlier.name) == (action.seat, action.name)
    return False


def _is_under(game: Match, effect: SetEffect) -> bool:
    return any(each.name == effect.name for each in game.fighters[effect.seat].effects)
