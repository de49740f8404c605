"""Finds, edits and deletes posts that have been made in character."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.model.owed_posts import Retraction, Revision, revision_queue
from bot.model.prose import EarlierVersion, PostMessage, Prose
from bot.model.words import count_words
from bot.play import authority, letters, limits
from bot.play.context import Caller, Context
from bot.play.prose import (
    inline_rolls,
    move_drafts,
    posting_rules,
    queued_posts,
    quotation_updates,
    staff_log,
    word_count,
)
from bot.play.prose.publishing import FullPost, full_post
from bot.play.signals import RollsDeleted
from bot.storage.account import mention_erasure
from bot.storage.characters import portraits
from bot.storage.fights import matches
from bot.storage.prose import prose, quotations
from rules import graphemes
from rules.errors import Refusal

# A regulated match keeps this many earlier versions of a post.
_MOST_VERSIONS = 5

# Such a function returns a post's text as it was shared out among its messages.
Divide = Callable[[FullPost], Sequence[str]]


@dataclass(frozen=True)
class Authorship:
    prose: Prose
    # The person who asked may read these earlier versions of the post.
    earlier: Sequence[EarlierVersion]


def post_in_any_server(ctx: Context, message_id: int) -> Prose:
    """Finds a post for a direct message, which belongs to no server."""
    if not (found := prose.shown_by(ctx.conn, message_id)):
        raise Refusal("not-a-post")
    return found


def post_of_message(ctx: Context, caller: Caller, message_id: int) -> Prose:
    found = post_in_any_server(ctx, message_id)
    if found.guild_id != caller.guild_id:
        raise Refusal("not-a-post")
    return found


def authorship(ctx: Context, caller: Caller, message_id: int) -> Authorship:
    written = post_of_message(ctx, caller, message_id)
    return Authorship(written, written.earlier if authority.is_moderator(ctx, caller) else ())


def own(ctx: Context, caller: Caller, message_id: int) -> FullPost:
    found = post_of_message(ctx, caller, message_id)
    if found.user_id != caller.user_id:
        raise Refusal("not-your-post", user=found.user_id)
    return full_post(ctx, found)


def to_delete(ctx: Context, caller: Caller, message_id: int) -> FullPost:
    if authority.is_moderator(ctx, caller):
        return full_post(ctx, post_of_message(ctx, caller, message_id))
    return own(ctx, caller, message_id)


def to_edit(ctx: Context, caller: Caller, message_id: int) -> FullPost:
    """Returns the post if the caller may edit it. Whoever may not post here may not edit either."""
    found = own(ctx, caller, message_id)
    if not found.post_messages[0].adopted:
        if not caller.may_speak:
            raise Refusal("may-not-speak")
        staff_log.require_allowed(ctx, caller, in_match=found.prose.match_id is not None)
    return found


def to_rewrite(ctx: Context, caller: Caller, message_id: int, text: str) -> FullPost:
    found = to_edit(ctx, caller, message_id)
    if not found.post_messages[0].adopted:
        inline_rolls.refuse_new_dice(found.prose, text)
    check_length(ctx, found.prose, text)
    return found


def follow_own_message(ctx: Context, caller: Caller, message_id: int, text: str) -> None:
    """Stores the present words of a message that was used as a move."""
    written = to_rewrite(ctx, caller, message_id, text).prose
    _replace(ctx, written, inline_rolls.edited(written, text))


def edit(ctx: Context, caller: Caller, message_id: int, text: str, *, typed: bool = False) -> Prose:
    """Saves the new words, and owes them to the channel. Returns the post as it was."""
    written = to_rewrite(ctx, caller, message_id, text).prose
    if not typed and text != written.text:
        posting_rules.require_forms_allowed(ctx, caller)
    _replace(ctx, written, inline_rolls.edited(written, text))
    if written.shown_text is None:
        prose.set_shown_text(ctx.conn, written.id, written.text)
    owe_revision(ctx, written)
    return written


def reread(ctx: Context, prose_id: int) -> Prose | None:
    return prose.get(ctx.conn, prose_id)


def owe_revision(ctx: Context, written: Prose) -> None:
    queue = revision_queue(written.id)
    ctx.owe(quotation_updates.destination_of(ctx, written), Revision(written.id), channel_id=queue)


def revised(ctx: Context, shown: FullPost, used: int) -> None:
    """Notes that a post's first `used` messages now show `shown`, and deletes the spare ones."""
    if not (written := prose.get(ctx.conn, shown.prose.id)):
        return
    is_latest = written.text == shown.prose.text
    if written.shown_text is not None:
        prose.set_shown_text(ctx.conn, written.id, None if is_latest else shown.prose.text)
    if is_latest and (spare := shown.post_messages[used:]):
        gone = [each.message_id for each in spare]
        quotation_updates.forget_messages(ctx, gone)
        prose.drop_post_messages(ctx.conn, gone)
        retract(ctx, written, spare)
    if written.quote != shown.prose.quote:
        quotation_updates.owe_requote(ctx, written)


def take_back_edit(ctx: Context, prose_id: int, language: str) -> None:
    """Restores a post's words after Discord refused an edit, and sends its writer the new ones."""
    written = prose.get(ctx.conn, prose_id)
    if not written or written.shown_text is None:
        return
    letters.send(ctx, letters.returning(written), language)
    _replace(ctx, written, written.shown_text)
    prose.set_shown_text(ctx.conn, prose_id, None)
    # Some of a long post's messages may have taken the edit before another refused it.
    if len(prose.post_messages_of(ctx.conn, prose_id)) > 1:
        owe_revision(ctx, written)


def message_edited(ctx: Context, message_id: int, when: datetime, text: str) -> None:
    """Follows an edit of a message that was used as a move. `text` is empty if it is not known."""
    written = prose.shown_by(ctx.conn, message_id)
    if not (written and full_post(ctx, written).post_messages[0].adopted):
        return
    # An edit from before the move is news only if it was missed, as it is while the bot is down.
    if when <= written.created_at and text in ("", written.text):
        return
    try:
        text = inline_rolls.edited(written, text)
        check_length(ctx, written, text)
    except Refusal:
        # The story keeps the words that it has, but the post's history shows that it was edited.
        keep_earlier_version(ctx, written)
    else:
        _replace(ctx, written, text)


def without_erased_mentions(ctx: Context, message_id: int, text: str) -> str:
    """Returns a message's new text without the mentions that were erased from the stored text.

    Riposte cannot edit other people's messages, so they still mention whoever was erased.
    """
    written = prose.shown_by(ctx.conn, message_id)
    replies = quotations.replies_to(ctx.conn, [message_id])
    stored = [written.text] if written else [each.quote.text for each in replies if each.quote]
    return mention_erasure.keep_anonymous("\n".join(stored), text)


def delete(ctx: Context, caller: Caller, message_id: int) -> Prose:
    found = to_delete(ctx, caller, message_id)
    _remove(ctx, found.prose, caller.user_id)
    retract(ctx, found.prose, found.post_messages)
    _retract_original(ctx, found.prose)
    return found.prose


def load_channels(ctx: Context) -> None:
    ctx.tag_cache.channels = prose.channels_with_prose(ctx.conn, ctx.shards)


def messages_gone(ctx: Context, message_ids: Collection[int], divide: Divide) -> set[int]:
    """Takes out of the stored prose whatever was deleted directly in Discord.

    Returns the messages that must be reported again later, because the rest of their post has yet
    to be sent, and sending goes on from the messages that are stored.
    """
    too_soon = set()
    quotation_updates.forget_messages(ctx, message_ids)
    for written in prose.shown_by_any(ctx.conn, message_ids):
        found = full_post(ctx, written)
        parts = divide(found)
        if len(found.post_messages) < len(parts) and queued_posts.is_going_out(ctx, written):
            too_soon |= {each.message_id for each in found.post_messages}.intersection(message_ids)
        elif all(post_message.message_id in message_ids for post_message in found.post_messages):
            _remove(ctx, written, None)
        else:
            _remove_parts(ctx, found, message_ids, parts)
    return too_soon


def check_length(ctx: Context, written: Prose, text: str) -> None:
    """Refuses an edit that would get round the match's rule on length."""
    stored_match = matches.get(ctx.conn, written.match_id or 0)
    if stored_match and written.of_move:
        rest = " ".join(each.text for each in prose.rest_of_move(ctx.conn, written))
        short_already = count_words(f"{rest} {written.text}") < stored_match.terms.min_words
        word_count.check_length(stored_match.terms, f"{rest} {text}", may_be_short=short_already)


def keep_earlier_version(ctx: Context, written: Prose) -> None:
    """Records a regulated match's post before it changes, if a roll has been made since it.

    Until the next roll, its writer may change it freely.
    """
    stored_match = matches.get(ctx.conn, written.match_id or 0)
    if not (
        stored_match
        and stored_match.regulated
        and written.step is not None
        and written.step <= stored_match.log.step
    ):
        return
    if written.earlier and written.earlier[-1].text == written.text:
        return
    first, *later = (*written.earlier, EarlierVersion(written.text, ctx.now))
    # The dice were rolled on the first version, so no number of edits pushes it out.
    prose.keep_earlier(ctx.conn, written.id, (first, *later[1 - _MOST_VERSIONS :]))


def _replace(ctx: Context, written: Prose, text: str) -> None:
    if text == written.text:
        return
    keep_earlier_version(ctx, written)
    with move_drafts.watching_draft_status(ctx, matches.get(ctx.conn, written.match_id or 0)):
        prose.rewrite(ctx.conn, written.id, text)
    quotation_updates.follow_post(ctx, written)
    staff_log.log_edit(ctx, written, text)


def _remove(ctx: Context, written: Prose, deleter_id: int | None) -> None:
    quotation_updates.forget_post(ctx, written)
    with move_drafts.watching_draft_status(ctx, matches.get(ctx.conn, written.match_id or 0)):
        prose.delete(ctx.conn, written.id)
    portraits.drop_if_unused(ctx.conn, written.portrait_id)
    record_deletion(ctx, written, deleter_id)


def record_deletion(ctx: Context, written: Prose, deleter_id: int | None) -> None:
    """Logs a post's deletion, and signals the rolls that it had so that they are not lost."""
    staff_log.log_deletion(ctx, written, deleter_id)
    if written.rolls:
        ctx.signal(RollsDeleted(written))


def retract(ctx: Context, written: Prose, post_messages: Sequence[PostMessage]) -> None:
    """Owes the channel the deletion of those of these messages that Riposte posted."""
    if shown := tuple(
        (each.message_id, each.webhook_id) for each in post_messages if not each.adopted
    ):
        ctx.owe(
            quotation_updates.destination_of(ctx, written), Retraction(written.parent_id, shown)
        )


def _retract_original(ctx: Context, deleted: Prose) -> None:
    """Deletes a deleted post's original if it is still there, since it shows the same words."""
    if not (original_id := deleted.original_id) or prose.typed_in(ctx.conn, original_id):
        return
    if queued_posts.awaits_removal(ctx, deleted):
        original = ((original_id, None),)
        ctx.owe(
            quotation_updates.destination_of(ctx, deleted), Retraction(deleted.parent_id, original)
        )


def _remove_parts(
    ctx: Context, found: FullPost, gone: Collection[int], parts: Sequence[str]
) -> None:
    """Removes from a post the words of its deleted messages.

    If it cannot be told which words each message held, they are all kept.
    """
    prose.drop_post_messages(ctx.conn, list(gone))
    keep_earlier_version(ctx, found.prose)
    lost = found.prose.text
    if found.prose.quote and found.post_messages[0].message_id in gone:
        # The quotation stood in the first message.
        quotations.drop(ctx.conn, found.prose.id)
    if len(parts) == len(found.post_messages):
        held = {
            post_message.message_id: part
            for post_message, part in zip(found.post_messages, parts, strict=True)
        }
        lost = "\n\n".join(part for key, part in held.items() if key in gone)
        kept = "\n\n".join(part for key, part in held.items() if key not in gone).strip()
        prose.rewrite(ctx.conn, found.prose.id, graphemes.head(kept, limits.POST))
        quotation_updates.follow_post(ctx, found.prose)
    staff_log.log_cut(ctx, found.prose, lost)
