"""Finds the characters that someone has in other servers, so that they can be copied."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from bot.storage.account.tables import departures
from bot.storage.characters.tables import characters, portraits

_ONE, _OTHER = (
    select(portraits.c.image).where(portraits.c.id == bindparam(key)).scalar_subquery()
    for key in ("one", "other")
)
_SAME = select(_ONE == _OTHER)


class SourceServer(NamedTuple):
    """A server in which someone has characters."""

    guild_id: int
    size: int
    newest: str


def source_servers(conn: Connection, user_id: int) -> list[SourceServer]:
    """Lists the servers where someone has characters, fullest first, except those the bot left."""
    column = characters.c
    counted = (
        select(func.count().label("size"), func.max(column.id).label("newest"))
        .where(column.user_id == user_id, column.guild_id.not_in(select(departures.c.guild_id)))
        .group_by(column.guild_id)
        .subquery()
    )
    query = select(column.guild_id, counted.c.size, column.name).join_from(
        counted, characters, column.id == counted.c.newest
    )
    return [
        SourceServer(*row) for row in conn.execute(query.order_by(counted.c.size.desc(), column.id))
    ]


def same_portraits(conn: Connection, pairs: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    """Returns the pairs of portrait ids whose two pictures are identical."""
    return {pair for pair in pairs if conn.scalar(_SAME, {"one": pair[0], "other": pair[1]})}
