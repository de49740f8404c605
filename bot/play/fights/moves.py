"""What a fighter does on their turn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.model.matches import StoredMatch
from bot.model.prose import MoveProse
from bot.play import match_lookup
from bot.play.context import Caller, Context
from bot.play.fights import abilities, automatic_moves, referee
from bot.play.fights.abilities import AbilityRequest
from bot.play.match_lookup import MatchRef
from bot.play.prose import move_drafts, word_count
from bot.play.prose.move_drafts import DraftSoFar
from rules import autopilot, hiding
from rules.actions import ChangeGear, Choices, Defend, Pass
from rules.errors import Refusal
from rules.match import check


@dataclass(frozen=True)
class Unaimed:
    """An attack whose prose is saved, and whose roll waits until its writer says where it aims."""

    stored_match: StoredMatch
    written: MoveProse
    target: int
    # The writer is asked about this attack option, which is None in a game without aiming.
    option: str | None
    # The prose names these parts of the target, and the likeliest comes first.
    named: Sequence[str]


def attack(
    ctx: Context,
    caller: Caller,
    ref: MatchRef,
    choices: Choices,
    target: str | None = None,
    post: str | None = None,
) -> Unaimed | None:
    stored_match, seat = match_lookup.mover(ctx, caller, ref)
    if written := move_drafts.for_move(ctx, caller, stored_match, post):
        choices, target = {**written.choices, **choices}, target or written.target
    aimed_at, system = (
        match_lookup.foe_named(stored_match, seat.number, target),
        stored_match.system,
    )
    choices = match_lookup.understood(ctx, stored_match, choices)
    action = automatic_moves.plan_attack(stored_match, aimed_at, choices)
    if written and (so_far := move_drafts.so_far(ctx, stored_match, written)).texts:
        named = so_far.named(action.target)
        choices = system.aiming.follow_prose(choices, named)
        # The dice must not contradict the prose, so no aim is left to the autopilot.
        if option := system.aiming.missing_aim(choices):
            check(stored_match.game, action)
            word_count.check_length(stored_match.terms, *so_far.texts)
            written = replace(written, target=target, choices=choices)
            move_drafts.keep(ctx, caller, stored_match, written)
            return Unaimed(stored_match, written, action.target, option, named)
        action = automatic_moves.plan_attack(stored_match, aimed_at, choices)
    move_drafts.publish_move(ctx, caller, stored_match, seat, written)
    referee.advance(ctx, stored_match, caller.interaction_id, action)
    return None


def unaimed(so_far: DraftSoFar) -> Unaimed:
    """Works out what to offer a writer who has just added to their turn's prose."""
    stored_match, written = so_far.stored_match, so_far.writing
    target = _target(stored_match, written.target)
    return Unaimed(
        stored_match, written, target, stored_match.system.aiming.option, so_far.named(target)
    )


def plan(
    ctx: Context, caller: Caller, ref: MatchRef, target: int | None
) -> tuple[StoredMatch, Sequence[str] | None]:
    """Returns the match and the target's parts that the turn's prose names, if there is prose."""
    stored_match, _seat = match_lookup.mover(ctx, caller, ref)
    written = move_drafts.for_move(ctx, caller, stored_match, None)
    if not (written and (so_far := move_drafts.so_far(ctx, stored_match, written)).texts):
        return stored_match, None
    return stored_match, so_far.named(_target(stored_match, None) if target is None else target)


def _target(stored_match: StoredMatch, name: str | None) -> int:
    """Finds the foe who was chosen earlier, if they still stand, and otherwise the weakest."""
    seat = stored_match.game.current
    with suppress(Refusal):
        if (chosen := match_lookup.foe_named(stored_match, seat, name)) is not None:
            return chosen
    return autopilot.weakest_foe(
        hiding.with_rough_hp(stored_match.game, stored_match.hidden_seats), seat
    )


def defend(ctx: Context, caller: Caller, ref: MatchRef, how: str, post: str | None = None) -> None:
    stored_match, seat = match_lookup.fighter(ctx, caller, ref)
    if not stored_match.game.incoming or seat is not stored_match.awaited:
        raise Refusal("nothing-to-defend")
    match_lookup.require_steps_posted(stored_match.log)
    move_drafts.publish_move(
        ctx, caller, stored_match, seat, move_drafts.for_move(ctx, caller, stored_match, post)
    )
    referee.advance(ctx, stored_match, caller.interaction_id, Defend(seat.number, how))


def pass_turn(ctx: Context, caller: Caller, ref: MatchRef, post: str | None = None) -> None:
    stored_match, seat = match_lookup.mover(ctx, caller, ref)
    move_drafts.publish_move(
        ctx, caller, stored_match, seat, move_drafts.for_move(ctx, caller, stored_match, post)
    )
    referee.advance(ctx, stored_match, caller.interaction_id, Pass(seat.number))


def use(
    ctx: Context, caller: Caller, ref: MatchRef, wanted: AbilityRequest, post: str | None = None
) -> None:
    stored_match, seat = match_lookup.mover(ctx, caller, ref)
    if stored_match.game.incoming:
        raise Refusal("defend-first")
    ability, action = abilities.plan(ctx, stored_match, wanted)
    written = move_drafts.for_move(ctx, caller, stored_match, post)
    if not ability.free:
        move_drafts.publish_move(ctx, caller, stored_match, seat, written)
    elif written:
        move_drafts.keep(ctx, caller, stored_match, written)
    referee.advance(ctx, stored_match, caller.interaction_id, action)


def handle_gear(ctx: Context, caller: Caller, ref: MatchRef, item: str, *, in_use: bool) -> None:
    stored_match, seat = match_lookup.mover(ctx, caller, ref)
    referee.advance(ctx, stored_match, caller.interaction_id, ChangeGear(seat.number, item, in_use))
