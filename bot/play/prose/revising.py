"""Finding, editing and deleting a post that has been made."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.model.prose import Earlier, Prose
from bot.play import authority, limits
from bot.play.context import Caller, Context
from bot.play.prose import staff, versions, words, writing
from bot.play.prose.publishing import Script, script
from bot.storage import matches, portraits, prose
from bot.storage.staff import channels_with_prose, shown_by_any
from rules.errors import Refusal

# A post -> its text as it was shared out among its messages
Divide = Callable[[Script], Sequence[str]]


@dataclass(frozen=True)
class Authorship:
    prose: Prose
    # Those of its earlier texts that the asker may read.
    earlier: Sequence[Earlier]


def behind(ctx: Context, caller: Caller, message_id: int) -> Prose:
    found = prose.shown_by(ctx.conn, message_id)
    if found is None or found.guild_id != caller.guild_id:
        raise Refusal("not-a-post")
    return found


def authorship(ctx: Context, caller: Caller, message_id: int) -> Authorship:
    written = behind(ctx, caller, message_id)
    return Authorship(written, written.earlier if authority.is_moderator(ctx, caller) else ())


def own(ctx: Context, caller: Caller, message_id: int) -> Script:
    found = behind(ctx, caller, message_id)
    if found.user_id != caller.user_id:
        raise Refusal("not-your-post", user=found.user_id)
    return script(ctx, found)


def to_delete(ctx: Context, caller: Caller, message_id: int) -> Script:
    if authority.is_moderator(ctx, caller):
        return script(ctx, behind(ctx, caller, message_id))
    return own(ctx, caller, message_id)


def to_edit(ctx: Context, caller: Caller, message_id: int) -> Script:
    """An edit must not get round a bar."""
    found = own(ctx, caller, message_id)
    if not found.pieces[0].adopted:
        staff.require_unbarred(ctx, caller)
    return found


def to_rewrite(ctx: Context, caller: Caller, message_id: int, text: str) -> Script:
    found = to_edit(ctx, caller, message_id)
    check_length(ctx, found.prose, text)
    return found


def rewrite(ctx: Context, caller: Caller, message_id: int, text: str, gone: list[int]) -> None:
    _replace(ctx, to_rewrite(ctx, caller, message_id, text).prose, limits.clean_post(text))
    prose.drop_pieces(ctx.conn, gone)


def message_edited(ctx: Context, message_id: int, when: datetime, text: str) -> None:
    """Follows an edit of a message that was used as a move. `text` is empty if it is not known."""
    written = prose.shown_by(ctx.conn, message_id)
    if not (written and when > written.created_at and script(ctx, written).pieces[0].adopted):
        return
    try:
        text = limits.clean_post(text)
        check_length(ctx, written, text)
    except Refusal:
        # The story keeps the words that it has, but the edit leaves its trace.
        versions.keep(ctx, written)
    else:
        _replace(ctx, written, text)


def delete(ctx: Context, caller: Caller, message_id: int) -> Prose:
    written = to_delete(ctx, caller, message_id).prose
    _remove(ctx, written, caller.user_id)
    return written


def load_channels(ctx: Context) -> None:
    ctx.voices.channels = channels_with_prose(ctx.conn, ctx.shards)


def messages_gone(ctx: Context, message_ids: Collection[int], divide: Divide) -> None:
    """Takes out of the stored prose whatever was deleted directly in Discord."""
    for written in shown_by_any(ctx.conn, message_ids):
        found = script(ctx, written)
        if all(piece.message_id in message_ids for piece in found.pieces):
            _remove(ctx, written, None)
        else:
            _cut(ctx, found, message_ids, divide(found))


def check_length(ctx: Context, written: Prose, text: str) -> None:
    """An edit must not get round the match's rule on length."""
    bout = matches.get(ctx.conn, written.match_id or 0)
    if bout and written.of_move:
        rest = " ".join(each.text for each in prose.rest_of_move(ctx.conn, written))
        short_already = words.count(f"{rest} {written.text}") < bout.terms.min_words
        words.check_length(bout.terms, f"{rest} {text}", may_be_short=short_already)


def _replace(ctx: Context, written: Prose, text: str) -> None:
    if text == written.text:
        return
    versions.keep(ctx, written)
    with writing.watching_readiness(ctx, matches.get(ctx.conn, written.match_id or 0)):
        prose.rewrite(ctx.conn, written.id, text)
    staff.log_edit(ctx, written, text)


def _remove(ctx: Context, written: Prose, deleter_id: int | None) -> None:
    with writing.watching_readiness(ctx, matches.get(ctx.conn, written.match_id or 0)):
        prose.delete(ctx.conn, written.id)
    portraits.drop_if_unused(ctx.conn, written.portrait_id)
    staff.log_deletion(ctx, written, deleter_id)


def _cut(ctx: Context, found: Script, gone: Collection[int], parts: Sequence[str]) -> None:
    """Where it cannot be told which words each message held, they are all kept."""
    prose.drop_pieces(ctx.conn, list(gone))
    versions.keep(ctx, found.prose)
    lost = found.prose.text
    if len(parts) == len(found.pieces):
        held = {piece.message_id: part for piece, part in zip(found.pieces, parts, strict=True)}
        lost = "\n\n".join(part for key, part in held.items() if key in gone)
        kept = "\n\n".join(part for key, part in held.items() if key not in gone)
        prose.rewrite(ctx.conn, found.prose.id, kept[: limits.POST])
    staff.log_cut(ctx, found.prose, lost)
