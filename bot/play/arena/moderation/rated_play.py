"""Suspends a member from rated play, and lifts a suspension."""

from datetime import datetime, timedelta

from bot.model.account import Letter
from bot.model.arena import Ruling
from bot.model.disputes import Suspension
from bot.model.matches import Status
from bot.model.owed_posts import CardPost
from bot.play import authority, letters
from bot.play.arena.moderation import audit_log
from bot.play.arena.moderation.post_moderation import LONGEST_BAR
from bot.play.arena.tournaments import rounds
from bot.play.challenges.challenge_flow import Player
from bot.play.context import Caller, Context
from bot.play.durations import MINUTE, read_duration
from bot.storage.account import people
from bot.storage.arena import suspensions, tournaments
from bot.storage.fights import matches
from rules.errors import Refusal

# These name both the rulings and the letters that tell of them.
SUSPENDED, REINSTATED = "suspended", "reinstated"


def suspended(ctx: Context, caller: Caller) -> list[Suspension]:
    authority.require_moderator(ctx, caller)
    return suspensions.in_force(ctx.conn, caller.guild_id, ctx.now)


def suspension_of(ctx: Context, caller: Caller, member_id: int) -> Suspension | None:
    """Returns a member's suspension, if the caller may set or lift one for them."""
    authority.require_moderator(ctx, caller)
    if member_id == caller.user_id:
        raise Refusal("own-suspension")
    return suspensions.on_any(ctx.conn, caller.guild_id, [member_id], ctx.now)


def suspend(
    ctx: Context, caller: Caller, member: Player, length: str | None, reason: str, server: str
) -> None:
    """Replaces any suspension that the member is under. Their letter names the `server`."""
    suspension_of(ctx, caller, member.user_id)
    seconds = _read_length(length) if length and length.strip() else None
    what = "suspended-for" if seconds else SUSPENDED
    ruling = audit_log.note(
        ctx, caller, what, reason, subject=member.name, user_id=member.user_id, amount=seconds
    )
    if not ruling.reason:
        raise Refusal("suspension-needs-reason")
    until = ctx.now + timedelta(seconds=seconds) if seconds else None
    suspensions.save(
        ctx.conn, Suspension(guild_id=caller.guild_id, member_id=member.user_id, until=until)
    )
    for tournament in tournaments.unfinished(ctx.conn, caller.guild_id):
        seed = tournament.seed_of(member.user_id)
        if tournament.status == "open" and seed is not None:
            rounds.withdraw(ctx, tournament, seed, caller.interaction_id, None)
    _redraw_cards(ctx, caller.guild_id, member.user_id)
    _tell(ctx, caller, member, SUSPENDED, server, ruling.reason, until)


def lift(ctx: Context, caller: Caller, member: Player, server: str) -> Ruling:
    if suspension_of(ctx, caller, member.user_id) is None:
        raise Refusal("not-suspended", user=member.user_id)
    suspensions.lift(ctx.conn, caller.guild_id, member.user_id)
    _redraw_cards(ctx, caller.guild_id, member.user_id)
    _tell(ctx, caller, member, REINSTATED, server)
    return audit_log.note(
        ctx, caller, REINSTATED, None, subject=member.name, user_id=member.user_id
    )


def _read_length(typed: str) -> int:
    seconds = read_duration(typed)
    if not MINUTE <= seconds <= LONGEST_BAR:
        raise Refusal("suspension-range", typed=typed)
    return seconds


def _redraw_cards(ctx: Context, guild_id: int, member_id: int) -> None:
    for stored_match in matches.unfinished_of(ctx.conn, member_id):
        if stored_match.guild_id == guild_id and stored_match.status == Status.OFFERED:
            ctx.owe(stored_match, CardPost())


def _tell(
    ctx: Context,
    caller: Caller,
    member: Player,
    kind: str,
    server: str,
    reason: str = "",
    until: datetime | None = None,
) -> None:
    letter = Letter(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        user_id=member.user_id,
        kind=kind,
        name=server,
        text=reason,
        until=until,
    )
    language = people.get(ctx.conn, member.user_id).language or ctx.public_language(caller)
    letters.send(ctx, letter, language)
