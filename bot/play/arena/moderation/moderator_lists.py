"""Lists matches, lobbies and past rulings for moderators, and lets them correct a sheet's XP."""

from dataclasses import dataclass

from bot.model.arena import Award, Ruling
from bot.model.characters import Character, SavedSheet
from bot.model.match_view import MatchView
from bot.model.matches import MatchKind, StoredMatch
from bot.play import authority
from bot.play.arena.ladder import rewards
from bot.play.arena.moderation import audit_log, ruling_target
from bot.play.characters import careers, roster
from bot.play.context import Caller, Context
from bot.play.turn_clock import urgency
from bot.storage.arena import audit, ledger
from bot.storage.fights import matches
from rules.errors import Refusal

PAGE = 8
MOST_XP = 100_000


@dataclass(frozen=True)
class AuditEntry:
    ruling: Ruling
    subject: str
    # The system's key comes from the ruling's match, and is None unless it concerns a fighter.
    system: str | None


def live_matches(ctx: Context, caller: Caller) -> list[StoredMatch]:
    authority.require_moderator(ctx, caller)
    return running(ctx, caller)


def running(ctx: Context, caller: Caller) -> list[StoredMatch]:
    """Returns the live matches in the caller's charge: overdue ones first, then by deadline."""
    stored_matches = ruling_target.in_charge_of(
        ctx, caller, matches.live_of(ctx.conn, caller.guild_id)
    )
    return sorted(
        stored_matches,
        key=lambda stored_match: (not stored_match.clock.overdue, urgency(stored_match)),
    )


def rulable(ctx: Context, caller: Caller) -> list[StoredMatch]:
    over = matches.lately_over(ctx.conn, caller.guild_id, limit=15)
    return running(ctx, caller) + ruling_target.in_charge_of(ctx, caller, over)


def open_lobbies(ctx: Context, caller: Caller) -> list[StoredMatch]:
    offered = ruling_target.in_charge_of(ctx, caller, matches.offered_of(ctx.conn, caller.guild_id))
    return [each for each in offered if each.kind == MatchKind.LOBBY]


def past_rulings(ctx: Context, caller: Caller, match_id: int | None, page: int) -> list[AuditEntry]:
    """Returns a page of rulings, newest first, with one extra if there is another page."""
    authority.require_moderator(ctx, caller)
    found = audit.latest(ctx.conn, caller.guild_id, match_id, page * PAGE, PAGE + 1)
    return [_entry(ctx, caller, ruling) for ruling in found]


def correct_xp(
    ctx: Context,
    caller: Caller,
    user_id: int,
    name: str | None,
    amount: int,
    reason: str | None,
    system: str | None = None,
) -> tuple[Ruling, Award]:
    require_impartial(ctx, caller, user_id)
    if not amount:
        raise Refusal("xp-zero")
    character = roster.find(ctx, caller, name, user_id)
    return add_xp(ctx, caller, character, sheet_to_correct(character, system), amount, reason)


def require_impartial(ctx: Context, caller: Caller, user_id: int) -> None:
    """Refuses a change to that person's XP unless the caller is a moderator and someone else."""
    authority.require_moderator(ctx, caller)
    if user_id == caller.user_id:
        raise Refusal("own-character")


def sheet_to_correct(character: Character, system: str | None) -> SavedSheet:
    if system is None and len(character.sheets) > 1:
        raise Refusal("which-sheet", name=character.name)
    return roster.sheet_of(character, system)


def add_xp(
    ctx: Context,
    caller: Caller,
    character: Character,
    sheet: SavedSheet,
    amount: int,
    reason: str | None,
) -> tuple[Ruling, Award]:
    xp = ledger.xp(ctx.conn, sheet.id)
    if not -xp <= amount <= MOST_XP:
        raise Refusal("xp-range", low=-xp, high=MOST_XP)
    ledger.correct(ctx.conn, sheet.id, amount)
    rewards.review(ctx, caller.guild_id, [character.user_id])
    ruling = audit_log.note(
        ctx, caller, "xp", reason, subject=character.name, user_id=character.user_id, amount=amount
    )
    return ruling, careers.award(ctx, caller.guild_id, sheet, amount)


def _entry(ctx: Context, caller: Caller, ruling: Ruling) -> AuditEntry:
    if ruling.seat is None or not (stored_match := matches.get(ctx.conn, ruling.match_id or 0)):
        return AuditEntry(ruling, ruling.subject, None)
    view = MatchView.of(stored_match, caller.user_id)
    return AuditEntry(view.ruling(ruling), view.names[ruling.seat], view.system.key)
