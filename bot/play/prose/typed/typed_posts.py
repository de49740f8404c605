"""Stores the copy of a message that was typed in character, and follows it until it is posted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.model.activity import Destination
from bot.model.characters import Character
from bot.model.owed_posts import TypedCopy
from bot.model.prose import InlineRoll, PostOptions, Prose
from bot.play import letters, limits
from bot.play.characters import tag_cache_updates
from bot.play.context import Caller, Context
from bot.play.prose import (
    inline_rolls,
    move_drafts,
    post_editing,
    posting_rules,
    publishing,
    queued_posts,
    quotation_updates,
    speakers,
    staff_log,
    writer_calls,
)
from bot.play.prose.publishing import FullPost, Reply
from bot.play.prose.typed import autoproxy_settings, tag_matching
from bot.play.prose.typed.tag_matching import Speech, TagMatch
from bot.play.signals import RollsDeleted
from bot.storage.characters import characters, portraits
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class Original:
    id: int
    text: str
    reading: TagMatch
    manner: PostOptions
    reply: Reply | None
    # This refusal says why Discord would not let the message be copied or removed.
    obstacle: Refusal | None
    # These rolls were made for the message before it was edited.
    rolls: Sequence[InlineRoll] = ()


def take(ctx: Context, caller: Caller, original: Original) -> None:
    """Stores a post for each speaker. The original is deleted only when all have been sent."""
    if original.text.startswith(tag_matching.FORGET_STICKY):
        autoproxy_settings.stick(ctx, caller, None)
    said = original.reading.speeches(
        autoproxy_settings.untagged(ctx.tag_cache, caller.member, caller.places)
    )
    if not (all_speakers := _speakers(ctx, caller, said)):
        return
    if not _may_post(ctx, caller, all_speakers[0], tagged=any(each.tag for each in said)):
        return
    for speaker in all_speakers[1:]:
        posting_rules.require_approved(ctx, caller, speaker)
    if original.obstacle:
        raise original.obstacle
    publishing.respect_slow_mode(ctx, caller, typed=True)
    queued_posts.require_room(ctx, caller)
    stored_match = all_speakers[0].match_of(caller)
    with move_drafts.watching_draft_status(ctx, stored_match):
        full_posts = _store_all(ctx, caller, original, all_speakers, said)
        ctx.owe(ctx.destination(caller), _owed_copy(full_posts), post_data=full_posts)
        autoproxy_settings.stick(ctx, caller, all_speakers[-1].character)
        publishing.keep_active(ctx, stored_match)


def take_edited(ctx: Context, caller: Caller, original: Original) -> None:
    """Takes a message that has had a tag edited in, unless its words are in use already."""
    here = matches.live_in(ctx.conn, caller.channel_id)
    draft = prose.draft(ctx.conn, here.id, caller.user_id) if here else None
    chosen = [draft.writing.message_id, *dict(draft.writing.earlier)] if draft else []
    is_stored = prose.typed_in(ctx.conn, original.id) or prose.shown_by(ctx.conn, original.id)
    if not is_stored and original.id not in chosen:
        take(ctx, caller, original)


def revise(ctx: Context, caller: Caller, edited: Original) -> list[FullPost]:
    """Makes the stored copy follow an edit of its original, and takes down what was posted of it.

    The copy is empty if the message is no longer in character.
    """
    before = copy_of(ctx, edited.id)
    if not before:
        return []
    # An untagged message keeps its speaker, although `/speak` may have moved on to another.
    speaks = autoproxy_settings.untagged(ctx.tag_cache, caller.member, caller.places)
    tags = ctx.tag_cache.tags(caller.member)
    reading = tag_matching.read(edited.text, tags, attached=edited.manner.attachments)
    said = reading.speeches(speaks and before[0].prose.character_id)
    all_speakers = _speakers(ctx, caller, said)
    if any(each.character and posting_rules.obstacle(ctx, each.character) for each in all_speakers):
        all_speakers = []
    same_speakers = [each.character_id for each in said] == [e.prose.character_id for e in before]
    with move_drafts.watching_draft_status(
        ctx, matches.get(ctx.conn, before[0].prose.match_id or 0)
    ):
        if all_speakers and same_speakers and edited.manner.attachments == _has_files(before):
            # The posts keep their ids, and so their places in the story and in a move.
            for full_post, speaker, speech in zip(before, all_speakers, said, strict=True):
                _rewrite(ctx, full_post, _words(speaker, speech))
        else:
            rolls = [made for each in before for made in each.prose.rolls]
            if not all_speakers:
                _record_rolls(ctx, before, left_as_typed=True)
            _discard(ctx, before)
            edited = replace(edited, reply=_reply_in(before), rolls=rolls)
            _store_all(ctx, caller, edited, all_speakers, said)
            quotation_updates.follow_original(
                ctx, edited.id, limits.visible_name(caller.name), edited.text
            )
    return copy_of(ctx, edited.id)


def copy_of(ctx: Context, original_id: int) -> list[FullPost]:
    return [publishing.full_post(ctx, each) for each in prose.typed_in(ctx.conn, original_id)]


def first_post_of(ctx: Context, original_id: int) -> Prose | None:
    return next(iter(prose.typed_in(ctx.conn, original_id)), None)


def copy_again(ctx: Context, original_id: int, destination: Destination) -> None:
    if copy := copy_of(ctx, original_id):
        ctx.owe(destination, _owed_copy(copy))


def replaced(ctx: Context, original_id: int) -> None:
    for written in prose.typed_in(ctx.conn, original_id):
        publishing.posted(ctx, written)
        ctx.tag_cache.told.pop((written.user_id, written.channel_id), None)


def withdraw(ctx: Context, original_id: int, *, left_as_typed: bool) -> None:
    """Gives up the copy. Its messages are removed afterwards, so no retry can count on them."""
    if copy := copy_of(ctx, original_id):
        with move_drafts.watching_draft_status(
            ctx, matches.get(ctx.conn, copy[0].prose.match_id or 0)
        ):
            _record_rolls(ctx, copy, left_as_typed=left_as_typed)
            _discard(ctx, copy)
        quotation_updates.follow_original(ctx, original_id)


def hand_back(ctx: Context, original_id: int) -> None:
    """Returns a deleted message's words to their writer."""
    if written := prose.typed_in(ctx.conn, original_id):
        text = "\n\n".join(each.text for each in written)
        letters.send_about(ctx, written[0], letters.ORIGINAL_DELETED, text)


def keep_what_stands(ctx: Context, original_id: int) -> None:
    """Keeps the parts of a copy that were posted, and gives up the speakers who had none posted."""
    unposted = [each for each in copy_of(ctx, original_id) if not each.post_messages]
    _record_rolls(ctx, unposted, left_as_typed=False)
    _discard(ctx, unposted)
    quotation_updates.follow_original(ctx, original_id)
    replaced(ctx, original_id)


def hand_back_edit(ctx: Context, writer: Caller, text: str) -> None:
    letters.send_about(ctx, writer, letters.EDITED_TOO_LATE, text)


def tell(
    ctx: Context, writer: Caller | Prose, refusal: Refusal, word: Callable[[Refusal, str], str]
) -> None:
    """Tells the writer why a message stays as it was typed.

    The same reason is not repeated until one of their messages gets through in that channel.
    """
    move_drafts.show_excess(ctx, writer.channel_id, refusal)
    key = (writer.user_id, writer.channel_id)
    if ctx.tag_cache.told.get(key) == refusal.code:
        return
    ctx.once_committed.append(lambda: ctx.tag_cache.told.update({key: refusal.code}))
    reason = word(refusal, letters.language_of(ctx, writer))
    letters.send_about(ctx, writer, letters.LEFT_AS_TYPED, reason)


def _owed_copy(copy: Sequence[FullPost]) -> TypedCopy:
    first = copy[0].prose
    assert first.original_id
    return TypedCopy(first.original_id, writer_id=first.user_id, speakers=len(copy))


def _reply_in(copy: Sequence[FullPost]) -> Reply | None:
    """Returns the stored reply, whose quotation has followed changes to the quoted message."""
    first = copy[0].prose
    return Reply(first.quote, first.quoted_id) if first.quote else None


def _has_files(copy: Sequence[FullPost]) -> bool:
    return copy[-1].prose.manner.attachments


def _rewrite(ctx: Context, full_post: FullPost, text: str) -> None:
    written = full_post.prose
    text = text and inline_rolls.edited(written, text)
    post_editing.check_length(ctx, written, text)
    post_editing.keep_earlier_version(ctx, written)
    prose.drop_post_messages(ctx.conn, _take_down(ctx, full_post))
    prose.rewrite(ctx.conn, written.id, text)
    quotation_updates.follow_post(ctx, written)


def _record_rolls(ctx: Context, copy: Sequence[FullPost], *, left_as_typed: bool) -> None:
    """Keeps the rolls of a copy that is given up, since its writer may have seen them."""
    for written in (each.prose for each in copy if each.prose.rolls):
        if left_as_typed:
            staff_log.log_left_as_typed(ctx, written)
            ctx.signal(RollsDeleted(written, left_as_typed=True))
        else:
            post_editing.record_deletion(ctx, written, None)


def _discard(ctx: Context, copy: Sequence[FullPost]) -> None:
    for full_post in copy:
        _take_down(ctx, full_post)
        prose.delete(ctx.conn, full_post.prose.id)
        portraits.drop_if_unused(ctx.conn, full_post.prose.portrait_id)


def _take_down(ctx: Context, full_post: FullPost) -> list[int]:
    """Owes the deletion of a post's messages, empties their quotations, and returns their ids."""
    shown = [post_message.message_id for post_message in full_post.post_messages]
    post_editing.retract(ctx, full_post.prose, full_post.post_messages)
    quotation_updates.forget_messages(ctx, shown)
    return shown


def _speakers(ctx: Context, caller: Caller, said: Sequence[Speech]) -> list[speakers.Speaker]:
    if not (speaking := _characters_of(ctx, caller, said)):
        return []
    first = speakers.of(ctx, caller, speaking[0])
    return [first, *(speakers.of(ctx, caller, each, first.here) for each in speaking[1:])]


def _characters_of(ctx: Context, caller: Caller, said: Sequence[Speech]) -> list[Character]:
    if len(said) > tag_matching.MOST_SPEAKERS:
        raise Refusal("too-many-speakers", limit=tag_matching.MOST_SPEAKERS)
    found = [characters.get(ctx.conn, caller.guild_id, each.character_id) for each in said]
    if None in found:
        # Another process has erased this person.
        tag_cache_updates.reread(ctx, caller.member)
        return []
    return list(filter(None, found))


def _may_post(ctx: Context, caller: Caller, speaker: speakers.Speaker, *, tagged: bool) -> bool:
    try:
        publishing.require_may_post(ctx, caller, speaker)
    except Refusal as refusal:
        # An untagged message where posting is not allowed is only chat, even with `/speak` on.
        if tagged or refusal.code != "posting-not-here":
            raise
        return False
    return True


def _store_all(
    ctx: Context,
    caller: Caller,
    original: Original,
    all_speakers: Sequence[speakers.Speaker],
    said: Sequence[Speech],
) -> list[FullPost]:
    texts = [_words(speaker, speech) for speaker, speech in zip(all_speakers, said, strict=False)]
    shares = inline_rolls.share_out(original.rolls, texts)
    stored = [
        _store(ctx, caller, original, speaker, speech, said, share)
        for speaker, speech, share in zip(all_speakers, said, shares, strict=False)
    ]
    inline_rolls.require_few(sum(len(each.prose.rolls) for each in stored))
    return stored


def _words(speaker: speakers.Speaker, speech: Speech) -> str:
    assert speaker.character
    text = speech.with_tag if speaker.character.keeps_tags else speech.text
    return text and limits.clean_post(text)


def _store(
    ctx: Context,
    caller: Caller,
    original: Original,
    speaker: speakers.Speaker,
    speech: Speech,
    among: Sequence[Speech],
    share: inline_rolls.RolledText,
) -> FullPost:
    """Stores one speaker's post. The first speaker has the quotation, and the last the files."""
    reply = original.reply if speech is among[0] else None
    written = publishing.compose(ctx, caller, speaker, share.text, reply)
    written.original_id, written.rolls = original.id, share.rolls
    attachments = original.manner.attachments and speech is among[-1]
    written.manner = replace(original.manner, attachments=attachments)
    writer_calls.ping_quoted_writer(ctx, written)
    publishing.store(ctx, written, rolled=bool(original.rolls))
    move_drafts.count_towards_turn(ctx, caller, speaker, written)
    return FullPost(written, (), portraits.get(ctx.conn, written.portrait_id))
