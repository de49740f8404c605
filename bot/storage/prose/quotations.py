"""Stores what replies quote. A quoted post's words are read from it, and never stored twice."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import Connection, bindparam, select, union_all

from bot.model.prose import Prose, Quote
from bot.storage import rows
from bot.storage.prose.tables import post_messages, prose
from bot.storage.tables import refused_forms

# While a reply is being written, its quotation is saved in `refused_forms`, under this prefix and
# the quoted message's id. Such a quotation is called "held" here.
HELD = "quote:"
_QUOTED = prose.c["id", "name", "text"]
_POSTS_BEHIND = union_all(
    select(post_messages.c.message_id, *_QUOTED)
    .join_from(post_messages, prose)
    .where(post_messages.c.message_id.in_(bindparam("ids")), ~post_messages.c.adopted),
    select(prose.c.original_id, *_QUOTED).where(prose.c.original_id.in_(bindparam("ids"))),
)


def to_store(conn: Connection, quote: Quote) -> Quote:
    return stored_and_shown(conn, quote)[0]


def stored_and_shown(conn: Connection, quote: Quote) -> tuple[Quote, Quote]:
    """Returns a quotation as it is to be stored, and as it is to be shown now."""
    posts = _posts_behind(conn, [quote.message_id])
    return replace(quote, name="", text="") if posts else quote, _fill_in(quote, posts)


def filled_in(conn: Connection, quotes: Sequence[Quote]) -> list[Quote]:
    """Gives each quotation of a post the name and the words that the post has now."""
    posts = _posts_behind(conn, [each.message_id for each in quotes]) if quotes else {}
    return [_fill_in(each, posts) for each in quotes]


def is_post(conn: Connection, message_id: int) -> bool:
    return bool(_posts_behind(conn, [message_id]))


def replies_to(conn: Connection, message_ids: Collection[int]) -> list[Prose]:
    """Returns the replies to these messages as they are stored, with no post's words filled in."""
    query = select(prose).where(prose.c.reply_to.in_(message_ids))
    return rows.fetch(conn, Prose, query.order_by(prose.c.id))


def quoting_person(conn: Connection, user_id: int, limit: int | None = None) -> list[Prose]:
    return rows.fetch(conn, Prose, select(prose).filter_by(quoted_id=user_id).limit(limit))


def stored(conn: Connection, prose_id: int) -> Quote | None:
    quote: Quote | None = conn.scalar(select(prose.c.quote).filter_by(id=prose_id))
    return quote


def save(conn: Connection, prose_id: int, quote: Quote) -> None:
    """Saves a quotation. That of a deleted message is unlinked, since it cannot change again."""
    unlinked = {"quoted_id": None, "reply_to": None} if quote.deleted else {}
    conn.execute(prose.update().filter_by(id=prose_id).values(quote=quote, **unlinked))


def drop(conn: Connection, prose_id: int) -> None:
    nothing = {"quote": None, "quoted_id": None, "reply_to": None}
    conn.execute(prose.update().filter_by(id=prose_id).values(nothing))


def drop_pending(conn: Connection, message_ids: Collection[int]) -> None:
    names = [f"{HELD}{each}" for each in message_ids]
    conn.execute(refused_forms.delete().where(refused_forms.c.form.in_(names)))


def reword_pending(conn: Connection, message_id: int, text: str) -> None:
    form = f"{HELD}{message_id}"
    if typed := conn.scalar(select(refused_forms.c.typed).filter_by(form=form).limit(1)):
        held = refused_forms.update().filter_by(form=form)
        conn.execute(held.values(typed=typed | {"text": text}))


def _fill_in(quote: Quote, posts: dict[int, tuple[str, str]]) -> Quote:
    if quote.deleted or quote.message_id not in posts:
        return quote
    name, text = posts[quote.message_id]
    return replace(quote, name=name, text=text)


def _posts_behind(conn: Connection, message_ids: Sequence[int]) -> dict[int, tuple[str, str]]:
    """Finds the name and words of the post that each message shows, or was typed to become.

    A message that was used as a move is left out, since its writer edits it in Discord.
    """
    found = conn.execute(_POSTS_BEHIND, {"ids": message_ids})
    # A typed message may have several speakers, and the first one is quoted.
    first_last = sorted(found, key=lambda row: -row.id)
    return {row.message_id: (row.name, row.text) for row in first_last}
