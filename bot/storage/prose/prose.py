"""Loads and saves what people wrote in character, the messages that show it, and their drafts."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import Connection, Executable, bindparam, exists, func, select

from bot.model.owed_posts import InCharacter, Payload, RemoveOriginal, TypedCopy
from bot.model.prose import EarlierVersion, MoveDraft, Picture, PostMessage, Prose
from bot.storage import rows
from bot.storage.characters.tables import characters
from bot.storage.prose import post_counts, quotations
from bot.storage.prose.tables import drafts, pictures, post_messages, prose
from bot.storage.shards import Shards

_DRAFT = select(drafts).filter_by(match_id=bindparam("match_id"), user_id=bindparam("user_id"))
_BY_ID = select(prose).filter_by(id=bindparam("prose_id"))
_SHOWN_BY = select(prose).join(post_messages).filter_by(message_id=bindparam("message_id"))
_WRITER = _SHOWN_BY.with_only_columns(prose.c.user_id)
_MESSAGES = (
    select(post_messages)
    .filter_by(prose_id=bindparam("prose_id"))
    .order_by(post_messages.c.message_id)
)
_POST_NAMES = select(characters.c.post_name).where(characters.c.id.in_(bindparam("ids")))
_LAST = (
    select(prose).filter_by(channel_id=bindparam("channel_id")).order_by(prose.c.id.desc()).limit(1)
)
_TYPED = select(prose).filter_by(original_id=bindparam("original_id")).order_by(prose.c.id)
_COUNTED = prose.c["guild_id", "channel_id", "user_id", "created_at", "text"]


def add(conn: Connection, written: Prose) -> None:
    row = rows.values(prose, written)
    if quote := written.quote:
        stored, written.quote = quotations.stored_and_shown(conn, quote)
        row |= {"quote": stored, "reply_to": quote.message_id}
    written.id = rows.add(conn, prose, row)
    post_counts.add(conn, written)


def get(conn: Connection, prose_id: int) -> Prose | None:
    return next(iter(_load(conn, _BY_ID, prose_id=prose_id)), None)


def shown_by(conn: Connection, message_id: int) -> Prose | None:
    return next(iter(_load(conn, _SHOWN_BY, message_id=message_id)), None)


def writer_of(conn: Connection, message_id: int) -> int | None:
    return conn.scalar(_WRITER, {"message_id": message_id})


def shown_by_any(conn: Connection, message_ids: Collection[int]) -> list[Prose]:
    shown = select(post_messages.c.prose_id).where(post_messages.c.message_id.in_(message_ids))
    return rows.fetch(conn, Prose, select(prose).where(prose.c.id.in_(shown)).order_by(prose.c.id))


def channels_with_prose(conn: Connection, shards: Shards) -> set[int]:
    query = select(prose.c.channel_id).where(shards.owning(prose.c.guild_id))
    return set(conn.scalars(query.distinct()))


def rest_of_move(conn: Connection, written: Prose) -> list[Prose]:
    """Returns the other posts that describe the same move."""
    query = select(prose).filter_by(match_id=written.match_id, step=written.step, of_move=True)
    return rows.fetch(conn, Prose, query.where(prose.c.id != written.id))


def ids_of_move(conn: Connection, match_id: int, seat: int, step: int) -> list[int]:
    query = select(prose.c.id).filter_by(match_id=match_id, seat=seat, step=step, of_move=True)
    return list(conn.scalars(query.order_by(prose.c.id)))


def among(conn: Connection, ids: Sequence[int]) -> list[Prose]:
    if not ids:
        return []
    return _load(conn, select(prose).where(prose.c.id.in_(ids)).order_by(prose.c.id))


def typed_in(conn: Connection, original_id: int) -> list[Prose]:
    return _load(conn, _TYPED, original_id=original_id)


def of_payloads(conn: Connection, payloads: Sequence[Payload]) -> list[Prose]:
    """Returns the prose that these payloads are to post, or whose originals they are to remove."""
    said = [each.prose_id for each in payloads if isinstance(each, InCharacter)]
    typed = [each.original_id for each in payloads if isinstance(each, TypedCopy | RemoveOriginal)]
    copies = select(prose).where(prose.c.original_id.in_(typed)).order_by(prose.c.id)
    return among(conn, said) + (_load(conn, copies) if typed else [])


def last_in(conn: Connection, channel_id: int) -> Prose | None:
    return rows.first(conn, Prose, _LAST, channel_id=channel_id)


def last_speaker(conn: Connection, user_id: int, channel_id: int) -> int | None:
    query = select(prose.c.character_id).filter_by(user_id=user_id, channel_id=channel_id)
    return conn.scalar(query.order_by(prose.c.id.desc()).limit(1))


def last_posted_at(
    conn: Connection, user_id: int, channel_id: int, *, typed_too: bool
) -> datetime | None:
    """Returns when Riposte last took prose to post for someone. Their own messages do not count."""
    adopted = exists().where(post_messages.c.prose_id == prose.c.id, post_messages.c.adopted)
    query = select(prose.c.created_at).filter_by(user_id=user_id, channel_id=channel_id)
    query = query if typed_too else query.filter_by(original_id=None)
    return conn.scalar(query.where(~adopted).order_by(prose.c.id.desc()).limit(1))


def post_names(conn: Connection, character_ids: Sequence[int]) -> list[str]:
    """Returns the names for posts of those characters that have one."""
    if not character_ids:
        return []
    return list(filter(None, conn.scalars(_POST_NAMES, {"ids": character_ids})))


def give_to_move(conn: Connection, ids: Sequence[int], match_id: int, seat: int, step: int) -> None:
    if ids:
        move = {"match_id": match_id, "seat": seat, "step": step, "of_move": True}
        conn.execute(prose.update().where(prose.c.id.in_(ids)).values(move))


def give_to_scene(conn: Connection, prose_id: int, scene_id: int) -> None:
    conn.execute(prose.update().filter_by(id=prose_id).values(scene_id=scene_id))


def add_picture(conn: Connection, prose_id: int, picture: Picture) -> None:
    conn.execute(pictures.insert(), rows.values(pictures, picture, prose_id=prose_id))


def picture_name_and_size(conn: Connection, prose_id: int) -> tuple[str, int] | None:
    """Gives the picture's name and size, without reading it into memory."""
    query = select(pictures.c.name, func.length(pictures.c.data)).filter_by(prose_id=prose_id)
    row = conn.execute(query).first()
    return (row[0], row[1]) if row else None


def picture_data(conn: Connection, prose_id: int) -> bytes:
    return conn.scalar(select(pictures.c.data).filter_by(prose_id=prose_id)) or b""


def drop_picture(conn: Connection, prose_id: int) -> None:
    conn.execute(pictures.delete().filter_by(prose_id=prose_id))


def rewrite(conn: Connection, prose_id: int, text: str) -> None:
    if before := conn.execute(select(*_COUNTED).filter_by(id=prose_id)).first():
        post_counts.reword(conn, before, text)
    conn.execute(prose.update().filter_by(id=prose_id).values(text=text))


def keep_earlier(conn: Connection, prose_id: int, earlier: tuple[EarlierVersion, ...]) -> None:
    conn.execute(prose.update().filter_by(id=prose_id).values(earlier=earlier))


def set_shown_text(conn: Connection, prose_id: int, text: str | None) -> None:
    conn.execute(prose.update().filter_by(id=prose_id).values(shown_text=text))


def delete(conn: Connection, prose_id: int) -> None:
    if deleted := conn.execute(prose.delete().filter_by(id=prose_id).returning(*_COUNTED)).first():
        post_counts.remove(conn, deleted)


def post_messages_of(conn: Connection, prose_id: int) -> list[PostMessage]:
    return rows.fetch(conn, PostMessage, _MESSAGES, prose_id=prose_id)


def has_post_messages(conn: Connection, guild_id: int, channel_id: int) -> bool:
    """Tells whether any message shows a post in that channel, or in one of its threads."""
    shown = select(prose.c.id).where(exists().where(post_messages.c.prose_id == prose.c.id))
    here = shown.filter_by(channel_id=channel_id)
    in_threads = shown.filter_by(guild_id=guild_id, parent_id=channel_id)
    return bool(conn.scalar(select(here.exists() | in_threads.exists())))


def last_post_message_before(conn: Connection, written: Prose) -> int | None:
    """Returns the id of the last message of the writer's earlier posts in the same channel.

    Other writers' prose and the prose of moves are left out, since those can overtake a post.
    """
    is_moves = prose.c.of_move & prose.c.original_id.is_(None)
    earlier = (prose.c.id < written.id, ~post_messages.c.adopted, ~is_moves)
    query = select(post_messages.c.message_id).join(prose).where(*earlier)
    query = query.filter_by(channel_id=written.channel_id, user_id=written.user_id)
    return conn.scalar(
        query.order_by(prose.c.id.desc(), post_messages.c.message_id.desc()).limit(1)
    )


def add_post_message(conn: Connection, post_message: PostMessage) -> None:
    conn.execute(post_messages.insert(), rows.values(post_messages, post_message))


def drop_post_messages(conn: Connection, message_ids: list[int]) -> None:
    conn.execute(post_messages.delete().where(post_messages.c.message_id.in_(message_ids)))


def draft(conn: Connection, match_id: int, user_id: int) -> MoveDraft | None:
    return rows.first(conn, MoveDraft, _DRAFT, match_id=match_id, user_id=user_id)


def keep_draft(conn: Connection, kept: MoveDraft) -> None:
    drop_draft(conn, kept.match_id, kept.user_id)
    conn.execute(drafts.insert(), rows.values(drafts, kept))


def drop_draft(conn: Connection, match_id: int, user_id: int) -> None:
    conn.execute(drafts.delete().filter_by(match_id=match_id, user_id=user_id))


def _load(conn: Connection, query: Executable, **parameters: int) -> list[Prose]:
    """Loads posts, and fills in each reply's quotation from the quoted post as it is now."""
    found = rows.fetch(conn, Prose, query, **parameters)
    replies = [each for each in found if each.quote]
    quotes = quotations.filled_in(conn, [each.quote for each in replies if each.quote])
    for reply, quote in zip(replies, quotes, strict=True):
        reply.quote = quote
    return found
