"""What people wrote in character, the messages that show it, and their drafts."""

from sqlalchemy import Connection, bindparam, select

from bot.storage import rows
from bot.storage.records import Draft, Piece, Prose
from bot.storage.tables import drafts, pieces, prose

_DRAFT = select(drafts).filter_by(match_id=bindparam("match_id"), user_id=bindparam("user_id"))


def add(conn: Connection, written: Prose) -> None:
    written.id = rows.add(conn, prose, rows.values(prose, written))


def get(conn: Connection, prose_id: int) -> Prose | None:
    return rows.first(conn, Prose, select(prose).filter_by(id=prose_id))


def shown_by(conn: Connection, message_id: int) -> Prose | None:
    query = select(prose).join(pieces).where(pieces.c.message_id == message_id)
    return rows.first(conn, Prose, query)


def of_match(conn: Connection, match_id: int) -> list[Prose]:
    return rows.fetch(conn, Prose, select(prose).filter_by(match_id=match_id).order_by(prose.c.id))


def rewrite(conn: Connection, prose_id: int, text: str) -> None:
    conn.execute(prose.update().filter_by(id=prose_id).values(text=text))


def delete(conn: Connection, prose_id: int) -> None:
    conn.execute(prose.delete().filter_by(id=prose_id))


def pieces_of(conn: Connection, prose_id: int) -> list[Piece]:
    query = select(pieces).filter_by(prose_id=prose_id).order_by(pieces.c.message_id)
    return rows.fetch(conn, Piece, query)


def add_piece(conn: Connection, piece: Piece) -> None:
    conn.execute(pieces.insert(), rows.values(pieces, piece))


def drop_pieces(conn: Connection, message_ids: list[int]) -> None:
    conn.execute(pieces.delete().where(pieces.c.message_id.in_(message_ids)))


def draft(conn: Connection, match_id: int, user_id: int) -> Draft | None:
    return rows.first(conn, Draft, _DRAFT, match_id=match_id, user_id=user_id)


def keep_draft(conn: Connection, kept: Draft) -> None:
    drop_draft(conn, kept.match_id, kept.user_id)
    conn.execute(drafts.insert(), rows.values(drafts, kept))


def drop_draft(conn: Connection, match_id: int, user_id: int) -> None:
    conn.execute(drafts.delete().filter_by(match_id=match_id, user_id=user_id))
