"""Queries about the entries that are owed to a staff's log."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Text, select

from bot.model.owed_posts import DeletedRollsLine, LogEntry, OwedPost
from bot.storage.tables import posts

_ENTRY = TypeAdapter(LogEntry)


def about(user_id: int) -> ColumnElement[bool]:
    """Matches the owed entries about someone's posts."""
    return _containing(f'"user_id":{user_id},')


def erased_with(user_id: int) -> ColumnElement[bool]:
    """Matches those entries, and the lines that are owed about someone's deleted rolls."""
    return about(user_id) | _containing(f'"user_id":{user_id},', DeletedRollsLine.kind)


def entry_in(detail: Mapping[str, Any]) -> LogEntry:
    return _ENTRY.validate_python(detail)


def deleted_by(conn: Connection, user_id: int) -> list[OwedPost[LogEntry]]:
    """Returns the owed entries about posts that someone deleted."""
    query = select(posts).where(_containing(f'"deleter_id":{user_id},'))
    found = []
    for row in conn.execute(query).mappings():
        fields = {key: value for key, value in row.items() if key not in ("kind", "detail")}
        found.append(OwedPost(payload=entry_in(row["detail"]), **fields))
    return found


def reword(conn: Connection, post: OwedPost[LogEntry], entry: LogEntry) -> None:
    conn.execute(posts.update().filter_by(id=post.id).values(detail=vars(entry)))


def drop_older(conn: Connection, queue: int, than: datetime) -> None:
    conn.execute(posts.delete().filter_by(channel_id=queue).where(posts.c.created_at < than))


def _containing(field: str, kind: str = LogEntry.kind) -> ColumnElement[bool]:
    """Matches the entries whose JSON contains `field`.

    A quotation mark in people's words is escaped, so their words cannot pass for a field.
    """
    held = posts.c.detail.cast(Text).contains(field, autoescape=True)
    return (posts.c.kind == kind) & held
