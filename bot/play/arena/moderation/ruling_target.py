"""Finds the match that a ruling is for, and checks that the caller may make it."""

from dataclasses import dataclass

from bot.model.arena import Tournament
from bot.model.matches import StoredMatch
from bot.play import match_lookup
from bot.play.authority import is_moderator
from bot.play.context import Caller, Context
from bot.storage.arena import tournaments
from bot.storage.fights import matches
from rules.errors import Refusal


@dataclass(frozen=True)
class RulingTarget:
    """The match that a ruling is for, and its reason. Without an id it is this channel's match."""

    match_id: int | None = None
    reason: str | None = None
    # A control sets this to the step at which it was drawn, if a later step would change its
    # meaning. The ruling is then refused once the match has moved on.
    step: int | None = None


def require_impartial(caller: Caller, tournament: Tournament) -> None:
    if tournament.round and tournament.seed_of(caller.user_id) is not None:
        raise Refusal("own-tournament")


def to_rule_on(
    ctx: Context, caller: Caller, match_id: int | None, *, finished_too: bool = False
) -> StoredMatch:
    """Returns the match named, or else the one meant here, if the caller may rule in it.

    `finished_too` is for the rulings that a finished match can take.
    """
    meant = candidates(ctx, caller, match_id)
    if not finished_too:
        # With no live match, a finished one is let through, to be refused for what it is.
        meant = [each for each in meant if each.under_way] or meant[-1:]
    stored_match = match_lookup.only_one(meant)
    if stored_match.is_barred_from_ruling(caller.user_id):
        raise Refusal("own-match")
    if tournament := tournaments.of_match(ctx.conn, stored_match.id):
        require_impartial(caller, tournament)
    if stored_match.state is None:
        raise Refusal("not-begun")
    return stored_match


def candidates(ctx: Context, caller: Caller, match_id: int | None) -> list[StoredMatch]:
    """Returns the matches in the caller's charge that a ruling could be for, or refuses if none."""
    if match_id is None:
        meant = match_lookup.meant_here(ctx, caller)
        waiting = matches.offered_in(ctx.conn, caller.guild_id, caller.channel_id)
        if not meant and any(caller.user_id in each.game_masters for each in waiting):
            raise Refusal("not-begun")
    else:
        named = matches.get(ctx.conn, match_id)
        meant = [named] if named and named.guild_id == caller.guild_id else []
    if not (meant := require_in_charge(ctx, caller, meant)):
        raise Refusal("which-match" if match_id is None else "match-unknown")
    return meant


def in_charge_of(
    ctx: Context, caller: Caller, stored_matches: list[StoredMatch]
) -> list[StoredMatch]:
    if is_moderator(ctx, caller):
        return stored_matches
    return [each for each in stored_matches if caller.user_id in each.game_masters]


def require_in_charge(ctx: Context, caller: Caller, meant: list[StoredMatch]) -> list[StoredMatch]:
    """Returns the matches in the caller's charge. With none, it refuses all but a moderator."""
    if (own := in_charge_of(ctx, caller, meant)) or is_moderator(ctx, caller):
        return own
    if len(meant) == 1 and meant[0].game_master:
        raise Refusal("not-the-game-master", user=meant[0].game_master)
    raise Refusal("not-a-moderator")
