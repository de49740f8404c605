"""What moderators do about posts in character: deleting them, and barring a writer."""

from datetime import timedelta

from bot.model.account import Letter
from bot.model.arena import Bar, Ruling
from bot.model.stories import StoryId
from bot.play import authority, letters
from bot.play.arena.moderation import audit_log
from bot.play.challenges.challenge_flow import Player
from bot.play.context import Caller, Context
from bot.play.durations import DAY, MINUTE, read_duration
from bot.play.prose import post_editing
from bot.play.prose.stories import deleted_channels
from bot.play.signals import BarChanged
from bot.storage.account import people
from bot.storage.arena import bars
from bot.storage.scenes import scenes
from rules.errors import Refusal

LONGEST_BAR = 366 * DAY
# A letter of this kind hands a deleted post back to its writer.
DELETED = "deleted"


def delete_post(ctx: Context, caller: Caller, message_id: int) -> None:
    """Deletes someone else's post, and sends its words back to the writer."""
    authority.require_moderator(ctx, caller)
    written = post_editing.delete(ctx, caller, message_id)
    audit_log.note(ctx, caller, "post-deleted", None, subject=written.name, user_id=written.user_id)
    letter = Letter(
        guild_id=written.guild_id,
        channel_id=written.channel_id,
        user_id=written.user_id,
        kind=DELETED,
        name=written.name,
        text=written.text,
    )
    language = people.get(ctx.conn, written.user_id).language or ctx.public_language(caller)
    letters.send(ctx, letter, language)


def barred(ctx: Context, caller: Caller) -> list[Bar]:
    authority.require_moderator(ctx, caller)
    return bars.in_force(ctx.conn, caller.guild_id, ctx.now)


def bar(
    ctx: Context, caller: Caller, member: Player, length: str | None, reason: str | None
) -> Ruling:
    """Bars a member from posting in character, replacing any bar that they are already under."""
    _require_may_bar(ctx, caller, member)
    seconds = None if length is None else _read_length(length)
    until = ctx.now + timedelta(seconds=seconds) if seconds else None
    bars.save(ctx.conn, Bar(guild_id=caller.guild_id, member_id=member.user_id, until=until))
    ctx.signal(BarChanged(caller.guild_id, member.user_id))
    what = "barred-for" if seconds else "barred"
    return audit_log.note(
        ctx, caller, what, reason, subject=member.name, user_id=member.user_id, amount=seconds
    )


def lift(ctx: Context, caller: Caller, member: Player, reason: str | None) -> Ruling:
    _require_may_bar(ctx, caller, member)
    found = bars.on(ctx.conn, caller.guild_id, member.user_id, ctx.now)
    if found is None:
        raise Refusal("not-barred", user=member.user_id)
    bars.lift(ctx.conn, found)
    ctx.signal(BarChanged(caller.guild_id, member.user_id))
    return audit_log.note(
        ctx, caller, "unbarred", reason, subject=member.name, user_id=member.user_id
    )


def _require_may_bar(ctx: Context, caller: Caller, member: Player) -> None:
    authority.require_moderator(ctx, caller)
    if member.user_id == caller.user_id:
        raise Refusal("own-bar")


def _read_length(typed: str) -> int:
    seconds = read_duration(typed)
    if not MINUTE <= seconds <= LONGEST_BAR:
        raise Refusal("bar-range", typed=typed)
    return seconds


def begin_story_erasure(ctx: Context, caller: Caller, story: StoryId, whole: bool) -> None:
    """Checks that the caller may erase the posts, and audits the erasure of a whole story.

    The audit is written before any post goes, so that a restart cannot leave it out.
    """
    deleted_channels.require_erasable(ctx, caller, story, whole)
    if not whole:
        return
    if story.kind == "match":
        audit_log.note(ctx, caller, "match-erased", None, amount=story.id)
    elif scene := scenes.get(ctx.conn, story.id):
        audit_log.note(ctx, caller, "scene-erased", None, subject=scene.title)
