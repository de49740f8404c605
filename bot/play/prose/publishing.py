"""Stores a post in character, under the rules that hold for its writer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.model.characters import Portrait
from bot.model.dice_brackets import disarm
from bot.model.matches import StoredMatch
from bot.model.prose import PostMessage, Prose, Quote
from bot.play import turn_clock
from bot.play.context import Caller, Context
from bot.play.prose import inline_rolls, posting_rules, quotation_updates, speakers, staff_log
from bot.play.prose.speakers import Speaker
from bot.play.prose.stories import story_pictures
from bot.play.signals import Posted
from bot.storage.characters import portraits
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules.errors import Refusal


@dataclass(frozen=True)
class FullPost:
    """A post with all that is needed to send, edit or delete it."""

    prose: Prose
    post_messages: Sequence[PostMessage]
    portrait: Portrait | None


@dataclass(frozen=True)
class Reply:
    quote: Quote
    # The id is None if a bot or a webhook wrote the quoted message.
    author_id: int | None


def full_post(ctx: Context, written: Prose) -> FullPost:
    post_messages = prose.post_messages_of(ctx.conn, written.id)
    return FullPost(written, post_messages, portraits.get(ctx.conn, written.portrait_id))


def picture_name_and_size(ctx: Context, prose_id: int) -> tuple[str, int] | None:
    return prose.picture_name_and_size(ctx.conn, prose_id)


def picture_data(ctx: Context, prose_id: int) -> bytes:
    return prose.picture_data(ctx.conn, prose_id)


def require_may_post(ctx: Context, caller: Caller, speaker: Speaker) -> None:
    if not caller.may_speak:
        raise Refusal("may-not-speak")
    staff_log.require_allowed(ctx, caller, in_match=speaker.match_of(caller) is not None)
    posting_rules.require_approved(ctx, caller, speaker)


def respect_slow_mode(
    ctx: Context, caller: Caller, move_in: StoredMatch | None = None, *, typed: bool = False
) -> None:
    """Refuses a post that comes too soon for the channel's slow mode.

    Discord exempts bots and webhooks from it, and paces typed messages only by each other.

    A move against another person is exempt, since the turns pace it already and it may be due
    before the wait ends.
    """
    against_others = move_in and len({seat.user_id for seat in move_in.seats} - {None}) > 1
    if not caller.slow_mode or against_others:
        return
    last = prose.last_posted_at(ctx.conn, caller.user_id, caller.channel_id, typed_too=not typed)
    if last and (free_at := last + timedelta(seconds=caller.slow_mode)) > ctx.now:
        raise Refusal("slow-mode", when=free_at)


def compose(
    ctx: Context, caller: Caller, speaker: Speaker, text: str, reply: Reply | None = None
) -> Prose:
    character, stored_match = speaker.character, speaker.match_of(caller)
    written = Prose(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        user_id=caller.user_id,
        name=speaker.name,
        portrait_id=speaker.portrait_id,
        character_id=(character.id or None) if character else None,
        avatar_url=character.avatar_url if character else None,
        text=text,
        created_at=ctx.now,
        match_id=stored_match.id if stored_match else None,
        step=stored_match.log.step + 1 if stored_match else None,
        seat=speaker.seat.number if speaker.seat else None,
    )
    if speaker.here and speakers.is_someone_elses(ctx, caller, speaker.here, written.name):
        # Its writer's name goes first, where no long name can push it out of sight.
        written.flagged, written.name = True, f"({caller.name}) {written.name}"
    written.name = disarm(written.name)
    if reply:
        written.quote = quotation_updates.with_room(reply.quote)
        written.quoted_id = reply.author_id or prose.writer_of(ctx.conn, reply.quote.message_id)
    return written


def store(ctx: Context, written: Prose, *, rolled: bool = False, forgiving: bool = False) -> None:
    """Rolls the dice in a post that Riposte is to send, and stores it.

    It is marked apart from a namesake's post just before it. `rolled` says that its dice have
    been rolled already. With `forgiving`, dice that cannot be rolled stay as text.
    """
    if not (rolled or written.rolls):
        inline_rolls.roll(ctx, written, forgiving=forgiving)
    last = prose.last_in(ctx.conn, written.channel_id)
    if last and last.name == written.name:
        other = (last.user_id, last.character_id) != (written.user_id, written.character_id)
        written.manner = replace(written.manner, apart=last.manner.apart != other)
    add(ctx, written)


def add(ctx: Context, written: Prose) -> None:
    prose.add(ctx.conn, written)
    ctx.tag_cache.channels.add(written.channel_id)


def adopt(ctx: Context, written: Prose, message_id: int) -> None:
    """Stores prose that is already in the channel, in a message that Riposte did not post."""
    written.text = disarm(written.text)
    add(ctx, written)
    prose.add_post_message(
        ctx.conn, PostMessage(message_id=message_id, prose_id=written.id, part=0, adopted=True)
    )
    staff_log.log_post(ctx, written)


def posted(ctx: Context, written: Prose) -> None:
    """Logs and signals a post that has reached its channel, once its messages are stored."""
    staff_log.log_post(ctx, written)
    if written.quote:
        quotation_updates.catch_up(ctx, written)
    ctx.signal(Posted(written))
    if written.manner.attachments:
        story_pictures.owe_or_drop(ctx, written.id)


def keep_active(ctx: Context, stored_match: StoredMatch | None) -> None:
    """Counts a post as activity, so that a match in which people write is not abandoned."""
    if stored_match:
        turn_clock.keep_active(stored_match.schedule, ctx.now)
        turn_clock.schedule_wake(ctx, stored_match)
        matches.save(ctx.conn, stored_match)
