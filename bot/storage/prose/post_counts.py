"""Keeps the daily counts of posts and words in step with the posts, and adds them up."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select
from sqlalchemy.dialects import postgresql, sqlite

from bot.model.post_counts import Amount, CountedDays, day_of
from bot.model.prose import Prose
from bot.model.words import count_words
from bot.storage.places import visible
from bot.storage.prose.count_tables import post_counts

_COUNT = post_counts.c
_SUMS = [func.sum(_COUNT[each]).label(each) for each in Amount._fields]
_ADDING = {
    name: insert.on_conflict_do_update(
        index_elements=list(post_counts.primary_key),
        set_={each: _COUNT[each] + insert.excluded[each] for each in Amount._fields},
    )
    for name, insert in (
        ("sqlite", sqlite.insert(post_counts)),
        ("postgresql", postgresql.insert(post_counts)),
    )
}


def add(conn: Connection, written: Prose) -> None:
    amount = Amount(1, count_words(written.text))
    row = {**_key(written), "parent_id": written.parent_id, **amount._asdict()}
    conn.execute(_ADDING[conn.dialect.name], row)


def reword(conn: Connection, before: Row[Any], text: str) -> None:
    _change(conn, before, Amount(0, count_words(text) - count_words(before.text)))


def remove(conn: Connection, deleted: Row[Any]) -> None:
    _change(conn, deleted, Amount(-1, -count_words(deleted.text)))
    conn.execute(post_counts.delete().filter_by(**_key(deleted), posts=0))


def first_day(conn: Connection, guild_id: int, user_id: int) -> int | None:
    return conn.scalar(select(func.min(_COUNT.day)).filter_by(guild_id=guild_id, user_id=user_id))


def by_day(conn: Connection, which: CountedDays) -> dict[int, Amount]:
    query = _within(which, _COUNT.day, *_SUMS).group_by(_COUNT.day)
    return {row.day: Amount(row.posts, row.words) for row in conn.execute(query)}


def by_writer(conn: Connection, which: CountedDays) -> list[tuple[int, int, Amount]]:
    """Returns each writer's id, the last of these days on which they wrote, and how much."""
    query = _within(which, _COUNT.user_id, func.max(_COUNT.day).label("day"), *_SUMS)
    found = conn.execute(query.group_by(_COUNT.user_id))
    return [(row.user_id, row.day, Amount(row.posts, row.words)) for row in found]


def _within(which: CountedDays, *columns: ColumnElement[Any]) -> Select[Any]:
    query = select(*columns).where(visible(post_counts, which.places))
    query = query.where(_COUNT.day.between(which.days[0], which.days[-1]))
    return query if which.user_id is None else query.where(_COUNT.user_id == which.user_id)


def _change(conn: Connection, written: Row[Any], by: Amount) -> None:
    changed = {"posts": _COUNT.posts + by.posts, "words": _COUNT.words + by.words}
    conn.execute(post_counts.update().filter_by(**_key(written)).values(changed))


def _key(written: Prose | Row[Any]) -> dict[str, int]:
    return {
        "guild_id": written.guild_id,
        "day": day_of(written.created_at),
        "channel_id": written.channel_id,
        "user_id": written.user_id,
    }
