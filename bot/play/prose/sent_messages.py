"""Records what is learnt as prose is sent: its messages, and where its portrait is hosted."""

from bot.model.characters import Portrait
from bot.model.prose import PostMessage, Prose
from bot.play import letters
from bot.play.context import Context
from bot.play.tag_cache import MessageIds
from bot.storage.account import people
from bot.storage.characters import portraits
from bot.storage.prose import prose, speakers


def load_post_messages(ctx: Context) -> None:
    ctx.tag_cache.posts = MessageIds(speakers.sent_message_ids(ctx.conn, ctx.shards))


def note_post_message(ctx: Context, post_message: PostMessage) -> None:
    prose.add_post_message(ctx.conn, post_message)
    ctx.once_committed.append(lambda: ctx.tag_cache.posts.add(post_message.message_id))


def is_post_message(ctx: Context, message_id: int) -> bool:
    return prose.shown_by(ctx.conn, message_id) is not None


def has_post_messages(ctx: Context, guild_id: int, channel_id: int) -> bool:
    return prose.has_post_messages(ctx.conn, guild_id, channel_id)


def last_posted(ctx: Context, written: Prose) -> int:
    """Gives the id of a message that certainly went out before this prose, or 0."""
    if written.of_move and not written.original_id:
        return 0
    return prose.last_post_message_before(ctx.conn, written) or 0


def note_lost_emoji(ctx: Context, written: Prose) -> None:
    """Tells the writer why an emoji has become its name, the first time that one does."""
    person = people.get(ctx.conn, written.user_id)
    if not person.told_of_emoji:
        person.told_of_emoji = True
        people.save(ctx.conn, person)
        letters.send_about(ctx, written, letters.LOST_EMOJI, "")


def note_hosting(ctx: Context, portrait: Portrait) -> None:
    portraits.save(ctx.conn, portrait)
