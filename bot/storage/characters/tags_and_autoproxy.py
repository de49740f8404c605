"""Reads people's tags, and loads and saves their autoproxy settings."""

from sqlalchemy import ColumnElement, Connection, Table, select

from bot.model.characters import Tag
from bot.model.prose import Autoproxy
from bot.storage import rows
from bot.storage.characters.tables import autoproxies, characters
from bot.storage.shards import Shards

# A member is identified by a server's id and a user's id.
Member = tuple[int, int]


def tags(conn: Connection, whose: Shards | Member) -> dict[Member, dict[int, tuple[Tag, ...]]]:
    """Returns each member's tags, by character id."""
    column = characters.c
    query = select(column.guild_id, column.user_id, column.id, column.tags).order_by(column.id)
    found: dict[Member, dict[int, tuple[Tag, ...]]] = {}
    for row in conn.execute(query.where(_of(characters, whose), column.tags != ())).all():
        found.setdefault((row.guild_id, row.user_id), {})[row.id] = row.tags
    return found


def autoproxies_of(conn: Connection, whose: Shards | Member) -> list[Autoproxy]:
    return rows.fetch(conn, Autoproxy, select(autoproxies).where(_of(autoproxies, whose)))


def save(conn: Connection, autoproxy: Autoproxy) -> None:
    """Saves a setting, or removes it if it has neither a mode nor a character."""
    key = {
        "guild_id": autoproxy.guild_id,
        "user_id": autoproxy.user_id,
        "place_id": autoproxy.place_id,
    }
    rows.replace(
        conn, autoproxies, [autoproxy] if autoproxy.mode or autoproxy.character_id else [], **key
    )


def _of(table: Table, whose: Shards | Member) -> ColumnElement[bool]:
    if isinstance(whose, Shards):
        return whose.owning(table.c.guild_id)
    return (table.c.guild_id == whose[0]) & (table.c.user_id == whose[1])
