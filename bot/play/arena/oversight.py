"""What moderators look through: live matches, past rulings, and sheets to approve."""

import zlib
from dataclasses import dataclass
from datetime import datetime

from bot.play import characters
from bot.play.arena import authority, rewards, rulings
from bot.play.characters import Profile
from bot.play.context import Caller, Context
from bot.storage import characters as stored
from bot.storage import matches
from bot.storage.arena import audit, ledger
from bot.storage.arena.records import Ruling
from bot.storage.records import Approval, Bout, Character, Kind
from rules.errors import Refusal

PAGE = 8
MOST_XP = 100_000


@dataclass(frozen=True)
class Entry:
    ruling: Ruling
    subject: str


def live_matches(ctx: Context, caller: Caller) -> list[Bout]:
    """The overdue first, then the most urgent."""
    authority.require_moderator(ctx, caller)
    never = datetime.max.replace(tzinfo=ctx.now.tzinfo)
    bouts = matches.live_of(ctx.conn, caller.guild_id)
    return sorted(bouts, key=lambda bout: (not bout.clock.overdue, bout.due_at or never))


def rulable(ctx: Context, caller: Caller) -> list[Bout]:
    return live_matches(ctx, caller) + matches.lately_over(ctx.conn, caller.guild_id, limit=15)


def open_lobbies(ctx: Context, caller: Caller) -> list[Bout]:
    authority.require_moderator(ctx, caller)
    return [
        each for each in matches.offered_of(ctx.conn, caller.guild_id) if each.kind == Kind.LOBBY
    ]


def past_rulings(ctx: Context, caller: Caller, match_id: int | None, page: int) -> list[Entry]:
    """Newest first, with one more than a page holds if there is another page."""
    authority.require_moderator(ctx, caller)
    found = audit.latest(ctx.conn, caller.guild_id, match_id, page * PAGE, PAGE + 1)
    return [Entry(ruling, _subject(ctx, ruling)) for ruling in found]


def next_to_approve(ctx: Context, caller: Caller, after: int) -> tuple[Profile | None, int]:
    """The next sheet in the queue, and how long the queue is. Nobody approves their own."""
    authority.require_moderator(ctx, caller)
    queue = stored.awaiting_approval(ctx.conn, caller.guild_id, but_for=caller.user_id)
    chosen = next((each for each in queue if each > after), next(iter(queue), None))
    character = stored.get(ctx.conn, caller.guild_id, chosen) if chosen else None
    return (characters.profile(ctx, character) if character else None), len(queue)


def fingerprint(character: Character) -> int:
    """Goes in the button, so that numbers changed in the meantime are not approved unseen."""
    return zlib.crc32(repr(sorted(character.stats.items())).encode())


def judge(
    ctx: Context, caller: Caller, character_id: int, seen: int, approve: bool, reason: str | None
) -> None:
    authority.require_moderator(ctx, caller)
    character = stored.get(ctx.conn, caller.guild_id, character_id)
    if character is None or fingerprint(character) != seen:
        raise Refusal("sheet-changed")
    if character.user_id == caller.user_id:
        raise Refusal("own-character")
    what = Approval.APPROVED if approve else Approval.REJECTED
    ruling = rulings.note(
        ctx, caller, what, reason, subject=character.name, user_id=character.user_id
    )
    character.approval, character.remark = what, ruling.reason
    stored.save(ctx.conn, character)


def correct_xp(
    ctx: Context, caller: Caller, user_id: int, name: str | None, amount: int, reason: str | None
) -> tuple[Ruling, int]:
    """Returns the character's new total too."""
    authority.require_moderator(ctx, caller)
    if user_id == caller.user_id:
        raise Refusal("own-character")
    character = characters.find(ctx, caller, name, user_id)
    xp = ledger.xp(ctx.conn, character.id)
    if not -xp <= amount <= MOST_XP:
        raise Refusal("xp-range", low=-xp, high=MOST_XP)
    ledger.correct(ctx.conn, character.id, amount)
    rewards.review(ctx, caller.guild_id, [user_id])
    ruling = rulings.note(
        ctx, caller, "xp", reason, subject=character.name, user_id=character.user_id, amount=amount
    )
    return ruling, ledger.xp(ctx.conn, character.id)


def _subject(ctx: Context, ruling: Ruling) -> str:
    bout = None if ruling.seat is None else matches.get(ctx.conn, ruling.match_id or 0)
    return bout.names[ruling.seat] if bout and ruling.seat is not None else ruling.subject
