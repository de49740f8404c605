"""What a fighter does on their turn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.model.matches import Bout
from bot.model.prose import Writing
from bot.play import access
from bot.play.access import Ref
from bot.play.context import Caller, Context
from bot.play.fights import abilities, referee
from bot.play.fights.abilities import Wanted
from bot.play.prose import words, writing
from bot.play.prose.writing import SoFar
from rules import autopilot
from rules.actions import ChangeGear, Choices, Defend, Pass
from rules.errors import Refusal
from rules.match import check


@dataclass(frozen=True)
class Unaimed:
    """Prose that is kept, with nothing rolled yet, until its writer says where it strikes."""

    bout: Bout
    written: Writing
    target: int
    # The attack option to ask about. None in a game that has no aiming.
    option: str | None
    # The target's parts that the prose names, the likeliest first.
    named: Sequence[str]


def attack(
    ctx: Context,
    caller: Caller,
    ref: Ref,
    choices: Choices,
    target: str | None = None,
    post: str | None = None,
) -> Unaimed | None:
    bout, seat = access.mover(ctx, caller, ref)
    if written := writing.for_move(ctx, caller, bout, post):
        choices, target = {**written.choices, **choices}, target or written.target
    aimed_at, system = access.foe_named(bout, seat.number, target), bout.system
    choices = access.understood(ctx, bout, choices)
    action = autopilot.plan_attack(bout.match, seat.number, aimed_at, choices)
    if written and (so_far := writing.so_far(ctx, bout, written)).texts:
        named = so_far.named(action.target)
        choices = system.follow_prose(choices, named)
        # The dice must not contradict the prose, so no aim is left to the autopilot.
        if option := system.missing_aim(choices):
            check(bout.match, action)
            words.check_length(bout.terms, *so_far.texts)
            written = replace(written, target=target, choices=choices)
            writing.keep(ctx, caller, bout, written)
            return Unaimed(bout, written, action.target, option, named)
        action = autopilot.plan_attack(bout.match, seat.number, aimed_at, choices)
    writing.publish_move(ctx, caller, bout, seat, written)
    referee.advance(ctx, bout, caller.interaction_id, action)
    return None


def unaimed(so_far: SoFar) -> Unaimed:
    """Works out what to offer a writer who has just added to their turn's prose."""
    bout, written = so_far.bout, so_far.writing
    target = _target(bout, written.target)
    return Unaimed(bout, written, target, bout.system.narrated_option, so_far.named(target))


def plan(
    ctx: Context, caller: Caller, ref: Ref, target: int | None
) -> tuple[Bout, Sequence[str] | None]:
    """Returns the match and the target's parts that the turn's prose names, if there is prose."""
    bout, _seat = access.mover(ctx, caller, ref)
    written = writing.for_move(ctx, caller, bout, None)
    if not (written and (so_far := writing.so_far(ctx, bout, written)).texts):
        return bout, None
    return bout, so_far.named(_target(bout, None) if target is None else target)


def _target(bout: Bout, name: str | None) -> int:
    """Finds the foe who was chosen earlier, if they still stand, and otherwise the weakest."""
    seat = bout.match.current
    with suppress(Refusal):
        if (chosen := access.foe_named(bout, seat, name)) is not None:
            return chosen
    return autopilot.weakest_foe(bout.match, seat)


def defend(ctx: Context, caller: Caller, ref: Ref, how: str, post: str | None = None) -> None:
    bout, seat = access.fighter(ctx, caller, ref)
    if not bout.match.incoming or seat is not bout.awaited:
        raise Refusal("nothing-to-defend")
    access.require_told(bout)
    writing.publish_move(ctx, caller, bout, seat, writing.for_move(ctx, caller, bout, post))
    referee.advance(ctx, bout, caller.interaction_id, Defend(seat.number, how))


def pass_turn(ctx: Context, caller: Caller, ref: Ref, post: str | None = None) -> None:
    bout, seat = access.mover(ctx, caller, ref)
    writing.publish_move(ctx, caller, bout, seat, writing.for_move(ctx, caller, bout, post))
    referee.advance(ctx, bout, caller.interaction_id, Pass(seat.number))


def use(ctx: Context, caller: Caller, ref: Ref, wanted: Wanted, post: str | None = None) -> None:
    bout, seat = access.mover(ctx, caller, ref)
    if bout.match.incoming:
        raise Refusal("defend-first")
    ability, action = abilities.plan(ctx, bout, wanted)
    written = writing.for_move(ctx, caller, bout, post)
    if not ability.free:
        writing.publish_move(ctx, caller, bout, seat, written)
    elif written:
        writing.keep(ctx, caller, bout, written)
    referee.advance(ctx, bout, caller.interaction_id, action)


def handle_gear(ctx: Context, caller: Caller, ref: Ref, item: str, *, in_use: bool) -> None:
    bout, seat = access.mover(ctx, caller, ref)
    referee.advance(ctx, bout, caller.interaction_id, ChangeGear(seat.number, item, in_use))
