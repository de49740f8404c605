"""Searches words with FTS5 on SQLite, and with a GIN index on PostgreSQL.

Revisions 0020 and 0022 make the indexes, which are not in the metadata. Words must come from
`words_of`, so they hold nothing that either database could read as syntax.
"""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Select,
    column,
    func,
    literal_column,
    select,
    table,
)

from bot.storage.characters.tables import characters
from bot.storage.prose.tables import prose
from bot.storage.tables import notes

_POSTS = table("search_prose", column("rowid", Integer), column("search_prose"))
_DESCRIPTIONS = table("search_characters", column("rowid", Integer), column("search_characters"))
_INDEXES = (_POSTS.name, _DESCRIPTIONS.name)
# On SQLite, a post's key is its id followed by this many bits that come from its channel's id. So
# a hit in a place that is not wanted is passed over without reading the post.
_PLACE_BITS = 24
_PLACE_MODULUS = 16_777_213
# One transaction writes about this many pages of an index again.
_PAGES = 100


def is_in_metadata(name: str | None, _kind: object, _parents: object) -> bool:
    """Tells Alembic which tables and indexes to compare, which is all but those of the search."""
    return not (name or "").startswith("search_")


def posts_with(
    conn: Connection,
    query: Select[Any],
    words: Sequence[str],
    ids: range,
    channel_ids: Collection[int],
) -> Select[Any]:
    """Narrows a query of stories' posts to those with all the words, and puts the newest first.

    `channel_ids` only saves work, so the query must still say which places it wants.
    """
    if conn.dialect.name == "postgresql":
        in_story = prose.c.scene_id.is_not(None) | prose.c.match_id.is_not(None)
        within = prose.c.id.between(ids.start, ids.stop - 1)
        return query.where(in_story, within, _has(prose.c.text, words)).order_by(prose.c.id.desc())
    key = _POSTS.c.rowid
    places = func.json_each(json.dumps([each % _PLACE_MODULUS for each in channel_ids]))
    return query.where(
        _POSTS.c.search_prose.match(_quoted(words)),
        key.between(ids.start << _PLACE_BITS, (ids.stop << _PLACE_BITS) - 1),
        key.bitwise_and(2**_PLACE_BITS - 1).in_(select(places.table_valued("value"))),
        prose.c.id == key.bitwise_rshift(_PLACE_BITS),
    ).order_by(key.desc())


def described_with(conn: Connection, words: Sequence[str]) -> ColumnElement[bool]:
    """Matches the characters whose description has all the words, whether or not it is private."""
    if conn.dialect.name == "postgresql":
        described = characters.c.description != literal_column("''")
        return described & _has(characters.c.description, words)
    has_words = _DESCRIPTIONS.c.search_characters.match(_quoted(words))
    return (characters.c.id + 0).in_(select(_DESCRIPTIONS.c.rowid).where(has_words))


def _quoted(words: Sequence[str]) -> str:
    return " ".join(f'"{word}"' for word in words)


def _has(text: ColumnElement[str], words: Sequence[str]) -> ColumnElement[bool]:
    simple: ColumnElement[str] = literal_column("'simple'")
    wanted = func.plainto_tsquery(simple, func.plain_words(" ".join(words)))
    return func.to_tsvector(simple, func.plain_words(text)).bool_op("@@")(wanted)


def begin_compacting(conn: Connection) -> None:
    """Starts to write again each index in which SQLite has only marked some words as removed.

    A trigger leaves a note under the index's name whenever it removes an entry.
    """
    stale = notes.delete().where(notes.c.key.in_(_INDEXES)).returning(notes.c.key)
    if conn.dialect.name == "sqlite":
        for index in conn.scalars(stale).all():
            _merge(conn, index, -_PAGES)


def go_on_compacting(conn: Connection) -> bool:
    """Writes some more pages, and tells whether there may be more to write."""
    return conn.dialect.name == "sqlite" and any(_merge(conn, each, _PAGES) for each in _INDEXES)


def _merge(conn: Connection, index: str, pages: int) -> bool:
    changes = select(func.total_changes())
    before: int = conn.execute(changes).scalar_one()
    conn.exec_driver_sql(f"INSERT INTO {index} ({index}, rank) VALUES ('merge', {pages})")
    after: int = conn.execute(changes).scalar_one()
    # The command counts as one change, so any more mean that it found work to do.
    return after - before > 1
