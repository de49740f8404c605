"""Changes the words or the speaker of a post in one step, for `/edit` and its typed form."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.model.owed_posts import Retraction, revision_queue
from bot.model.post_follow_ups import Repost
from bot.model.prose import Prose
from bot.play import letters
from bot.play.context import Caller, Context
from bot.play.prose import (
    post_editing,
    publishing,
    queued_posts,
    quotation_updates,
    say,
    speakers,
    staff_log,
)
from bot.play.prose.publishing import FullPost
from bot.play.prose.typed import autoproxy_settings
from bot.storage import owed_posts
from bot.storage.characters import portraits
from bot.storage.prose import prose, quotations
from bot.storage.prose import speakers as stored_speakers
from rules.errors import Refusal

# A post that rolled dice can get another speaker for this long.
_FRESH = timedelta(minutes=2)


@dataclass(frozen=True, kw_only=True)
class Correction:
    # This message shows the post.
    message_id: int
    text: str | None = None
    character: str | None = None
    # The correction was typed in this message, which is deleted once it has been saved.
    typed_in: int | None = None
    # This is true if the words were typed in the channel, where AutoMod has seen them.
    typed: bool = False


def last_message(ctx: Context, caller: Caller) -> int:
    """Returns the id of a message that shows the caller's last post in this channel."""
    prose_id = stored_speakers.last_post_id(ctx.conn, caller.user_id, caller.channel_id)
    if prose_id is None:
        raise Refusal("no-post-here")
    if not (shown := prose.post_messages_of(ctx.conn, prose_id)):
        raise Refusal("post-on-its-way")
    return shown[-1].message_id


def correct(ctx: Context, caller: Caller, correction: Correction) -> Prose:
    """Saves a correction and owes it to the channel. Returns the post as it is meant to become."""
    if correction.text is not None:
        post_editing.edit(
            ctx, caller, correction.message_id, correction.text, typed=correction.typed
        )
    found = post_editing.to_edit(ctx, caller, correction.message_id)
    meant = found.prose
    if correction.character is not None:
        meant = _change_speaker(ctx, caller, found, correction.character)
    if correction.typed_in:
        typed = ((correction.typed_in, None),)
        ctx.owe(ctx.destination(caller), Retraction(caller.parent_id, typed))
        ctx.tag_cache.told.pop((caller.user_id, caller.channel_id), None)
    return meant


def is_being_reposted(ctx: Context, prose_id: int) -> bool:
    owed = owed_posts.in_channel(ctx.conn, revision_queue(prose_id))
    return any(isinstance(each.payload, Repost) for each in owed)


def to_repost(ctx: Context, repost: Repost) -> FullPost | None:
    """Returns the post under its new name, with its old messages and any new ones so far."""
    written = prose.get(ctx.conn, repost.prose_id)
    return publishing.full_post(ctx, _spoken_anew(written, repost)) if written else None


def reposted(ctx: Context, repost: Repost) -> None:
    """Gives a post its new speaker, and moves its replies over to the new messages."""
    if not (written := prose.get(ctx.conn, repost.prose_id)):
        return
    shown = prose.post_messages_of(ctx.conn, written.id)
    if not (new := [each for each in shown if each.message_id not in repost.replaces]):
        return
    for reply in quotations.replies_to(ctx.conn, repost.replaces):
        stored_speakers.redirect_reply(ctx.conn, reply, new[0].message_id)
        # The link changes as well as the name, so the whole reply is drawn again.
        post_editing.owe_revision(ctx, reply)
    _take_down(ctx, written, repost.replaces)
    _save_speaker(ctx, written, repost)


def abandon_repost(ctx: Context, repost: Repost) -> None:
    """Leaves a post as it was, after Discord refused it under the new name."""
    if written := prose.get(ctx.conn, repost.prose_id):
        shown = {each.message_id for each in prose.post_messages_of(ctx.conn, written.id)}
        if shown.isdisjoint(repost.replaces):
            # The old messages have been deleted meanwhile, so the new ones are all that is left.
            _save_speaker(ctx, written, repost)
            return
        _take_down(ctx, written, tuple(shown.difference(repost.replaces)))
        letters.send_about(ctx, written, letters.SPEAKER_KEPT, "")


def _change_speaker(ctx: Context, caller: Caller, found: FullPost, name: str) -> Prose:
    written = found.prose
    stored_match, who = say.speaking_as(ctx, caller, name)
    speaker = speakers.of(ctx, caller, who, stored_match)
    publishing.require_may_post(ctx, caller, speaker)
    _require_settled(ctx, written)
    model = publishing.compose(ctx, caller, speaker, "")
    if (model.name, model.character_id) == (written.name, written.character_id):
        return written
    _require_no_move(ctx, found)
    last = stored_speakers.last_besides(ctx.conn, written)
    # The post is sent again at the foot of the channel, where an old roll would pass for a new one.
    if written.rolls and ((last and last.id > written.id) or ctx.now > written.created_at + _FRESH):
        raise Refusal("speaker-of-roll", name=written.name, minutes=_FRESH.seconds // 60)
    is_other = last and (last.user_id, last.character_id) != (model.user_id, model.character_id)
    repost = Repost(
        prose_id=written.id,
        replaces=tuple(each.message_id for each in found.post_messages),
        name=model.name,
        character_id=model.character_id,
        portrait_id=model.portrait_id,
        avatar_url=model.avatar_url,
        seat=model.seat if model.match_id == written.match_id else None,
        flagged=model.flagged,
        apart=bool(last and last.name == model.name and last.manner.apart != is_other),
    )
    if any(each.webhook_id for each in found.post_messages):
        # It waits in line with the post's edits, so that the two never cross.
        queue = revision_queue(written.id)
        ctx.owe(quotation_updates.destination_of(ctx, written), repost, channel_id=queue)
    else:
        # Riposte's own quotation has the name in its text, so an edit is enough.
        _save_speaker(ctx, written, repost)
        post_editing.owe_revision(ctx, written)
    autoproxy_settings.stick(ctx, caller, speaker.character)
    return _spoken_anew(written, repost)


def _require_settled(ctx: Context, written: Prose) -> None:
    if (
        queued_posts.is_going_out(ctx, written)
        or queued_posts.awaits_removal(ctx, written)
        or is_being_reposted(ctx, written.id)
    ):
        raise Refusal("post-on-its-way")


def _require_no_move(ctx: Context, found: FullPost) -> None:
    """Refuses the prose of a move, which belongs to the fighter who makes that move."""
    written = found.prose
    draft = prose.draft(ctx.conn, written.match_id or 0, written.user_id)
    in_draft = draft and written.id in draft.writing.posted
    if written.of_move or in_draft or found.post_messages[0].adopted:
        raise Refusal("speaker-of-move", name=written.name)


def _spoken_anew(written: Prose, repost: Repost) -> Prose:
    return replace(
        written,
        name=repost.name,
        character_id=repost.character_id,
        portrait_id=repost.portrait_id,
        avatar_url=repost.avatar_url,
        seat=written.seat if written.of_move else repost.seat,
        flagged=repost.flagged,
        manner=replace(written.manner, apart=repost.apart),
    )


def _save_speaker(ctx: Context, written: Prose, repost: Repost) -> None:
    changed = _spoken_anew(written, repost)
    # The character may have lost that portrait while the post was waiting.
    if not portraits.get(ctx.conn, changed.portrait_id):
        changed.portrait_id = None
    stored_speakers.save(ctx.conn, changed)
    portraits.drop_if_unused(ctx.conn, written.portrait_id)
    quotation_updates.follow_post(ctx, changed)
    staff_log.log_post(ctx, changed)


def _take_down(ctx: Context, written: Prose, message_ids: tuple[int, ...]) -> None:
    shown = prose.post_messages_of(ctx.conn, written.id)
    post_editing.retract(ctx, written, [each for each in shown if each.message_id in message_ids])
    quotation_updates.forget_messages(ctx, message_ids)
    prose.drop_post_messages(ctx.conn, list(message_ids))
