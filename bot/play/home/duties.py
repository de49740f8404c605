"""Finds what waits on a moderator, and moves a tournament on from their home."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.matches import StoredMatch
from bot.play import authority
from bot.play.arena.moderation import character_review, moderator_lists
from bot.play.arena.tournaments import entries
from bot.play.context import Caller, Context
from bot.play.disputes import settling
from bot.play.home.places import MemberView
from bot.storage.characters import characters
from rules.errors import Refusal


@dataclass(frozen=True)
class Duties:
    sheets_to_approve: int
    # The overdue matches come first.
    matches: Sequence[StoredMatch]
    calls: int
    applications: int

    @property
    def overdue(self) -> list[StoredMatch]:
        return [each for each in self.matches if each.clock.overdue]


def of(ctx: Context, caller: Caller, view: MemberView) -> Duties:
    live = [each for each in moderator_lists.live_matches(ctx, caller) if view.sees(each)]
    calls = len(settling.waiting(ctx, caller))
    arena = ctx.arena(caller.guild_id)
    applications = len(character_review.waiting(ctx, caller)) if arena.takes_applications else 0
    if not arena.approval:
        return Duties(0, live, calls=calls, applications=applications)
    queue = characters.awaiting_approval(ctx.conn, caller.guild_id, but_for=caller.user_id)
    return Duties(len(queue), live, calls=calls, applications=applications)


def begin_round(ctx: Context, caller: Caller, tournament_id: int, after: int) -> None:
    """Begins the round that follows round `after`, so that a second press begins no other."""
    authority.require_moderator(ctx, caller)
    tournament = entries.find(ctx, caller)
    if (tournament.id, tournament.round) != (tournament_id, after):
        raise Refusal("tournament-panel-stale")
    (entries.go_on if after else entries.start)(ctx, caller)
