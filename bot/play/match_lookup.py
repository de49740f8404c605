"""Finds the match that someone means, and their place in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.matches import LogProgress, Seat, Status, StoredMatch
from bot.play.context import Caller, Context
from bot.storage.fights import matches
from rules import names
from rules.actions import Choices
from rules.errors import Refusal


@dataclass(frozen=True)
class MatchRef:
    """The match and decision that a control was drawn for.

    A command gives neither, and means this channel's match.
    """

    match_id: int | None = None
    decision: int | None = None
    # The seat says which fighter is meant, for someone who runs several.
    seat: int | None = None


HERE = MatchRef()

# A question about which match is meant has room for this many.
_MOST_LISTED = 6
_CANDIDATES = {
    Status.OFFERED: "candidate-offered",
    Status.LIVE: "candidate-live",
    Status.OVER: "candidate-over",
}


def stored_match(ctx: Context, caller: Caller, match_id: int) -> StoredMatch:
    found = matches.get(ctx.conn, match_id)
    if found is None or found.guild_id != caller.guild_id:
        raise Refusal("match-unknown")
    return found


def offered(ctx: Context, caller: Caller, match_id: int) -> StoredMatch:
    found = stored_match(ctx, caller, match_id)
    if found.status != Status.OFFERED:
        raise Refusal("already-begun" if found.state else "challenge-closed")
    return found


def offer_here(ctx: Context, caller: Caller) -> StoredMatch | None:
    return next(iter(offers_here(ctx, caller)), None)


def offers_here(ctx: Context, caller: Caller) -> list[StoredMatch]:
    """Returns the caller's challenges here, newest first, or none if a match is running here."""
    if matches.live_in(ctx.conn, caller.channel_id):
        return []
    offers = matches.offered_in(ctx.conn, caller.guild_id, caller.channel_id)
    user_id = caller.user_id
    return [each for each in offers if each.player(user_id) or each.is_hosted_by(user_id)]


def live(ctx: Context, caller: Caller, ref: MatchRef) -> StoredMatch:
    if ref.match_id is None:
        found = matches.live_in(ctx.conn, caller.channel_id)
        if found is None:
            raise _no_match(ctx, caller)
    else:
        found = stored_match(ctx, caller, ref.match_id)
    if found.status != Status.LIVE:
        raise Refusal("match-over")
    return found


def fighter(
    ctx: Context, caller: Caller, ref: MatchRef, name: str | None = None
) -> tuple[StoredMatch, Seat]:
    """Returns a live match and the caller's fighter: the one named, or else the one awaited."""
    found = live(ctx, caller, ref)
    own = found.seats_of(caller.user_id)
    if not own:
        runs_it = caller.user_id in found.campaign_masters
        raise Refusal("foes-are-anothers" if runs_it else "not-in-match")
    if ref.decision not in (None, found.game.decision):
        raise Refusal("stale-control")
    standing = [seat for seat in own if seat.number in found.game.standing]
    standing = [seat for seat in standing if ref.seat in (None, seat.number)]
    if not standing:
        raise Refusal("fighter-out")
    if name is not None:
        return found, seat_named(standing, name)
    return found, next((seat for seat in standing if seat is found.awaited), standing[0])


def mover(ctx: Context, caller: Caller, ref: MatchRef) -> tuple[StoredMatch, Seat]:
    """Returns the same as `fighter`, but refuses unless it is that fighter's turn."""
    found, seat = fighter(ctx, caller, ref)
    if found.awaited is None:
        raise Refusal("out-of-turn")
    if seat is not found.awaited:
        raise Refusal("not-your-turn", name=found.awaited.name)
    require_steps_posted(found.log)
    return found, seat


def require_steps_posted(progress: LogProgress) -> None:
    """Refuses a move while automatic steps are still being played and have not been posted.

    The move would answer steps that nobody has seen, and its prose would come before them.
    """
    if progress.run:
        raise Refusal("moves-untold")


def meant_here(ctx: Context, caller: Caller) -> list[StoredMatch]:
    """Returns the matches that a command could mean in this channel, when it names none."""
    if here := matches.live_in(ctx.conn, caller.channel_id):
        return [here]
    under = matches.unfinished_under(ctx.conn, caller.guild_id, caller.channel_id)
    meant = [each for each in under if each.status == Status.LIVE] + _lately_ended(ctx, caller)
    return sorted({each.id: each for each in meant}.values(), key=lambda each: each.id)


def _lately_ended(ctx: Context, caller: Caller) -> list[StoredMatch]:
    """Returns the finished matches that a command could mean in this channel.

    They are the channel's last match and, if a later one ended in one of its threads, that one and
    any that were fought at the same time.
    """
    ended = matches.lately_ended_under(ctx.conn, caller.guild_id, caller.channel_id, _MOST_LISTED)
    if not ended or ended[0].channel_id == caller.channel_id:
        return ended[:1]
    beside = [each for each in ended[1:] if each.ended_at and each.ended_at >= ended[0].created_at]
    here = matches.last_ended_in(ctx.conn, caller.guild_id, caller.channel_id)
    return [ended[0], *beside, *filter(None, [here])]


def only_one(meant: list[StoredMatch]) -> StoredMatch:
    """Returns the one match that a command could mean, or else asks which."""
    if len(meant) == 1:
        return meant[0]
    question = Refusal("several-matches")
    for each in meant[-_MOST_LISTED:]:
        fighters, code = ", ".join(each.names), _CANDIDATES[Status(each.status)]
        line = Refusal(code, number=str(each.id), typed=fighters, channel=each.channel_id)
        question.also.append(line)
    raise question


def understood(ctx: Context, found: StoredMatch, choices: Choices) -> Choices:
    """Translates choices from any language, unless the match has a choice of that very name."""
    system, match = found.system, found.game
    menu = (
        system.attack_menu(match, match.current, match.foes_of(match.current)[0]) if choices else {}
    )
    parts = system.aiming.values(found.rules)
    return {key: meant(ctx, typed, (*parts, *menu.get(key, ()))) for key, typed in choices.items()}


def meant(ctx: Context, typed: str, values: Sequence[str]) -> str:
    if typed in values:
        return typed
    known = (names.find(word, values, str) for word in (typed, *ctx.synonyms(typed)))
    return next(filter(None, known), typed)


def foe_named(found: StoredMatch, seat: int, name: str | None) -> int | None:
    foes = [found.seats[foe] for foe in found.game.foes_of(seat)]
    return None if name is None else seat_named(foes, name).number


def seat_named(seats: list[Seat], name: str) -> Seat:
    if seat := names.find_part(name, seats, lambda each: each.name):
        return seat
    raise Refusal("fighter-unknown", typed=name, names=[each.name for each in seats])


def _no_match(ctx: Context, caller: Caller) -> Refusal:
    for own in matches.unfinished_of(ctx.conn, caller.user_id):
        if own.status == Status.LIVE and own.parent_id == caller.channel_id:
            return Refusal("match-in-thread", channel=own.channel_id)
    return Refusal("no-match-here")
