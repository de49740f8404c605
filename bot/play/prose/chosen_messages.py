"""Follows the messages that were chosen with **Use as my move**, until that move is made."""

from collections.abc import Mapping
from dataclasses import replace

from bot.model.matches import StoredMatch
from bot.model.prose import MoveDraft
from bot.play import limits
from bot.play.context import Context
from bot.play.prose import move_drafts
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules.errors import Refusal


def ids_in(ctx: Context, channel_id: int) -> set[int]:
    """Returns the ids of the messages that are chosen for the next move in this channel."""
    stored_match = matches.live_in(ctx.conn, channel_id)
    draft = _awaited_draft(ctx, stored_match) if stored_match else None
    return {message_id for message_id, _text in draft.writing.chosen} if draft else set()


def follow(ctx: Context, channel_id: int, changed: Mapping[int, str | None]) -> None:
    """Updates the draft. `changed` gives each message's new words, or None if it was deleted."""
    stored_match = matches.live_in(ctx.conn, channel_id)
    if not (stored_match and (draft := _awaited_draft(ctx, stored_match))):
        return
    before = draft.writing.chosen
    after = [(key, _usable(new, old)) for key, old in before if (new := changed.get(key, old))]
    if after == before:
        return
    last_id, text = after[-1] if after else (None, "")
    draft.writing = replace(draft.writing, message_id=last_id, text=text, earlier=tuple(after[:-1]))
    with move_drafts.watching_draft_status(ctx, stored_match):
        if after or draft.writing.posted:
            prose.keep_draft(ctx.conn, draft)
        else:
            prose.drop_draft(ctx.conn, stored_match.id, draft.user_id)


def _awaited_draft(ctx: Context, stored_match: StoredMatch) -> MoveDraft | None:
    if stored_match.has_drafts and stored_match.awaited and stored_match.awaited.user_id:
        return prose.draft(ctx.conn, stored_match.id, stored_match.awaited.user_id)
    return None


def _usable(new: str, old: str) -> str:
    """Returns the new words, or the old if the new could not be a post and would block the move."""
    try:
        return limits.clean_post(new)
    except Refusal:
        return old
