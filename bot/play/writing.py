"""Prose: publishing it, keeping it until its move is made, and changing it afterwards."""

from dataclasses import replace

from bot.play import access, characters, clocks, limits, terms
from bot.play.access import HERE, Ref
from bot.play.context import Caller, Context, Script
from bot.storage import matches, portraits, prose
from bot.storage.records import Bout, Character, Detail, Draft, Piece, Prose, Seat, Writing
from rules import names
from rules.errors import Refusal


def say(ctx: Context, caller: Caller, text: str, character: str | None) -> None:
    bout, voice = speaker(ctx, caller, character)
    _publish(ctx, caller, bout, voice, Writing(text=text), of_move=False)
    if bout:
        clocks.keep_active(bout, ctx.now)
        clocks.save(ctx, bout)


def speaker(ctx: Context, caller: Caller, name: str | None) -> tuple[Bout | None, Seat | Character]:
    """Someone in this channel's match speaks as their fighter, and goes into its story."""
    bout = matches.live_in(ctx.conn, caller.channel_id)
    own = bout.seats_of(caller.user_id) if bout else []
    if not (bout and (own or bout.host_id == caller.user_id)):
        return None, characters.find(ctx, caller, name)
    if name is None:
        seat = bout.awaited if bout.awaited in own else bout.player(caller.user_id)
    else:
        seat = names.find(name, own, lambda each: each.name)
    return bout, seat or characters.find(ctx, caller, name)


def for_move(ctx: Context, caller: Caller, bout: Bout, text: str | None) -> Writing | None:
    """The prose that goes with the move being made: `text`, or else a draft kept for it."""
    if text and text.strip():
        return Writing(text=text)
    draft = prose.draft(ctx.conn, bout.id, caller.user_id) if bout.has_drafts else None
    return draft.writing if draft and draft.decision == bout.match.decision else None


def publish_move(
    ctx: Context, caller: Caller, bout: Bout, seat: Seat, writing: Writing | None
) -> None:
    terms.check_length(bout.terms, _whole(writing), defending=bool(bout.match.incoming))
    if writing:
        parts = [Writing(text=text, message_id=key) for key, text in writing.earlier]
        for part in sorted([*parts, writing], key=lambda each: each.message_id or 0):
            _publish(ctx, caller, bout, seat, part, of_move=True)
        prose.drop_draft(ctx.conn, bout.id, caller.user_id)


def keep(ctx: Context, caller: Caller, bout: Bout, writing: Writing) -> None:
    limits.clean_post(writing.text)
    draft = Draft(
        match_id=bout.id, user_id=caller.user_id, decision=bout.match.decision, writing=writing
    )
    prose.keep_draft(ctx.conn, draft)


def adopt(ctx: Context, caller: Caller, message_id: int, text: str) -> Bout:
    """Makes one of the caller's ordinary messages the post for their next move."""
    bout, _ = access.mover(ctx, caller, HERE)
    if prose.shown_by(ctx.conn, message_id):
        raise Refusal("message-used")
    earlier: dict[int, str] = {}
    if (kept := for_move(ctx, caller, bout, None)) and kept.message_id:
        earlier = {**dict(kept.earlier), kept.message_id: kept.text}
        earlier.pop(message_id, None)
    writing = Writing(text=text, message_id=message_id, earlier=tuple(earlier.items()))
    keep(ctx, caller, bout, writing)
    return bout


def set_aside(ctx: Context, caller: Caller, ref: Ref, text: str) -> None:
    """Keeps refused prose to fill the form with next time. It never goes out by itself."""
    bout, _ = access.fighter(ctx, caller, Ref(ref.match_id))
    writing = Writing(text=text.replace("\0", "")[: limits.POST])
    draft = Draft(match_id=bout.id, user_id=caller.user_id, decision=None, writing=writing)
    prose.keep_draft(ctx.conn, draft)


def discard(ctx: Context, caller: Caller, match_id: int) -> None:
    prose.drop_draft(ctx.conn, access.bout(ctx, caller, match_id).id, caller.user_id)


def resume(ctx: Context, caller: Caller, ref: Ref) -> tuple[Bout, str]:
    """The match, and any text to start the form with."""
    bout, _ = access.mover(ctx, caller, ref)
    draft = prose.draft(ctx.conn, bout.id, caller.user_id)
    return bout, draft.writing.text if draft and not draft.writing.message_id else ""


def behind(ctx: Context, caller: Caller, message_id: int) -> Prose:
    found = prose.shown_by(ctx.conn, message_id)
    if found is None or found.guild_id != caller.guild_id:
        raise Refusal("not-a-post")
    return found


def own(ctx: Context, caller: Caller, message_id: int) -> Script:
    found = behind(ctx, caller, message_id)
    if found.user_id != caller.user_id:
        raise Refusal("not-your-post", user=found.user_id)
    return script(ctx, found)


def to_rewrite(ctx: Context, caller: Caller, message_id: int, text: str) -> Script:
    """An edit must not get round the match's rule on length."""
    found = own(ctx, caller, message_id)
    bout = matches.get(ctx.conn, found.prose.match_id or 0)
    if bout and found.prose.of_move:
        short_already = len(found.prose.text.split()) < bout.terms.min_words
        terms.check_length(bout.terms, text, defending=short_already)
    return found


def rewrite(ctx: Context, caller: Caller, message_id: int, text: str, gone: list[int]) -> None:
    prose.rewrite(
        ctx.conn, to_rewrite(ctx, caller, message_id, text).prose.id, limits.clean_post(text)
    )
    prose.drop_pieces(ctx.conn, gone)


def delete(ctx: Context, caller: Caller, message_id: int) -> None:
    found = own(ctx, caller, message_id).prose
    prose.delete(ctx.conn, found.id)
    portraits.drop_if_unused(ctx.conn, found.portrait_id)


def script(ctx: Context, written: Prose) -> Script:
    pieces = prose.pieces_of(ctx.conn, written.id)
    return Script(written, pieces, portraits.get(ctx.conn, written.portrait_id))


def _whole(writing: Writing | None) -> str:
    return " ".join([*dict(writing.earlier).values(), writing.text]) if writing else ""


def _publish(
    ctx: Context,
    caller: Caller,
    bout: Bout | None,
    voice: Seat | Character,
    writing: Writing,
    *,
    of_move: bool,
) -> None:
    if not caller.may_speak:
        raise Refusal("may-not-speak")
    written = Prose(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        user_id=caller.user_id,
        name=voice.name,
        portrait_id=voice.portrait_id,
        text=limits.clean_post(writing.text),
        created_at=ctx.now,
        seat=voice.number if isinstance(voice, Seat) else None,
        of_move=of_move,
    )
    if bout:
        written = replace(written, match_id=bout.id, step=bout.step + 1)
    prose.add(ctx.conn, written)
    if writing.message_id:
        piece = Piece(message_id=writing.message_id, prose_id=written.id, part=0, adopted=True)
        prose.add_piece(ctx.conn, piece)
    else:
        detail = Detail(prose_id=written.id)
        ctx.owe_at(
            caller.guild_id,
            caller.channel_id,
            "prose",
            detail,
            written.match_id,
            language=bout.language if bout else ctx.public_language(caller),
        )
