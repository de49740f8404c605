"""Reads all that is stored about a person, a page at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, LargeBinary, Select, Table, select

from bot.storage import tables
from bot.storage.account import campaign_data
from bot.storage.arena import tables as arena
from bot.storage.arena.dispute_tables import suspensions
from bot.storage.characters.tables import characters, group_members, groups, portraits, sheets
from bot.storage.fights.tables import matches, seats
from bot.storage.prose import staff_log_entries
from bot.storage.prose.count_tables import post_counts
from bot.storage.prose.quotations import HELD
from bot.storage.prose.tables import illustrations, pictures, post_messages, prose
from bot.storage.scenes import scenes
from bot.storage.scenes import tables as scene_tables
from bot.storage.schema import METADATA

Row = dict[str, Any]

_PERSON_COLUMNS = ("user_id", "moderator_id")
# A page has this many rows, except in the tables that are named below.
ROWS = 100
_LARGE_ROWS = {"portraits": 10, "illustrations": 10, "pictures": 1, "imports": 1}
# These rows are small and many, and each page of them has to sort all of the person's again.
_SMALL_ROWS = {"campaign_transfers": 1_000, "matches": 1_000, "post_counts": 1_000}
# One page searches this many of someone's posts for the few that have pictures.
_SEARCHED = 2_000


@dataclass(frozen=True)
class Section:
    """One kind of a person's data, with the query that reads it."""

    name: str
    query: Select[Any]
    # The section is paged by this number. Rows that share a value are on the same page.
    key: ColumnElement[int]
    size: int
    # A sparse section goes through the person's posts, of which few may have any rows.
    sparse: bool = False


def columns() -> Iterator[tuple[Table, Column[Any]]]:
    """Yields the columns that name a person. A table comes before any that it refers to."""
    for table in reversed(METADATA.sorted_tables):
        yield from ((table, table.c[name]) for name in _PERSON_COLUMNS if name in table.c)


def rows_at_once(table: Table) -> int:
    return _LARGE_ROWS.get(table.name, ROWS)


def sheets_of(user_id: int) -> Select[Any]:
    theirs = characters.c.user_id == user_id
    return select(sheets.c.id).join(characters).where(theirs).correlate(None)


def sections(conn: Connection, user_id: int) -> list[Section]:
    """Lists the sections by going through the schema, so that no new table can be forgotten."""
    found = {table.name: _section(table, column == user_id) for table, column in columns()}
    special = (*_careers(user_id), *_writing(conn, user_id), *_matches_and_scenes(user_id))
    special += tuple(_section(*each) for each in campaign_data.exported(user_id))
    own_groups = select(groups.c.id).filter_by(user_id=user_id)
    members = _section(group_members, group_members.c.group_id.in_(own_groups))
    return list((found | {each.name: each for each in (*special, members)}).values())


def files(user_id: int) -> list[Section]:
    """Lists the sections that have pictures, with the bytes that `sections` leaves out."""
    own = select(portraits).filter_by(user_id=user_id)
    return [
        Section("portrait-files", own, portraits.c.id, rows_at_once(portraits)),
        _of_posts("illustration-files", illustrations, user_id, whole=True),
        _of_posts("picture-files", pictures, user_id, whole=True),
    ]


def page(
    conn: Connection, user_id: int, section: Section, after: int
) -> tuple[list[Row], int | None]:
    """Returns the rows that follow a key, and the key to go on after, or None at the end."""
    key, query = section.key, section.query.where(section.key > after)
    last = None
    if section.sparse:
        posts = select(key).filter_by(user_id=user_id).where(key > after)
        last = _nth(conn, posts, key, _SEARCHED)
    last = _nth(conn, _up_to(query, key, last), key, section.size) or last
    found = conn.execute(_up_to(query, key, last).order_by(key))
    return [dict(row) for row in found.mappings()], last


def sheets_among(conn: Connection, column: str, ids: list[int], user_id: int) -> list[Row]:
    """Returns a person's own sheets, chosen by `id` or `character_id`, the oldest first."""
    query = select(sheets).join(characters).filter_by(user_id=user_id)
    found = conn.execute(query.where(sheets.c[column].in_(ids)).order_by(sheets.c.id))
    return [dict(row) for row in found.mappings()]


def as_log_entry(row: Row) -> Row:
    """Returns an owed log entry without its deleter, whom only the staff may know."""
    entry = replace(staff_log_entries.entry_in(row["detail"]), deleter_id=None)
    return {"guild_id": row["guild_id"], **vars(entry)}


def holding_words_of(conn: Connection, user_id: int) -> ColumnElement[bool]:
    """Matches the quotations, saved for unfinished replies, of a person's messages and posts."""
    form = tables.refused_forms.c.form
    held = conn.execute(select(tables.refused_forms).where(form.startswith(HELD))).all()
    own = [row.form for row in held if row.typed["by"] == str(user_id)]
    quoted = [int(row.form.removeprefix(HELD)) for row in held]
    shown = select(post_messages.c.message_id, prose.c.user_id).join(prose)
    writers = conn.execute(shown.where(post_messages.c.message_id.in_(quoted)))
    return form.in_(own + [f"{HELD}{key}" for key, writer in writers if writer == user_id])


def _careers(user_id: int) -> Iterator[Section]:
    own, corrections, standings = sheets_of(user_id), arena.corrections, arena.standings
    yield _section(sheets, sheets.c.id.in_(own))
    yield _section(corrections, corrections.c.sheet_id.in_(own))
    yield _section(standings, standings.c.sheet_id.in_(own) | (standings.c.user_id == user_id))
    yield _section(arena.bars, arena.bars.c.member_id == user_id)
    yield _section(suspensions, suspensions.c.member_id == user_id)
    # The `rulings` section has those that they made. Only staff may know who ruled on them, and
    # why.
    ruling = arena.rulings.c
    told = select(*ruling["guild_id", "what", "subject", "amount", "created_at"])
    yield Section("rulings_received", told.where(ruling.user_id == user_id), ruling.id, ROWS)


def _writing(conn: Connection, user_id: int) -> Iterator[Section]:
    for table in (post_messages, pictures, illustrations):
        yield _of_posts(table.name, table, user_id)
    # What they said is theirs, and the reply that quotes it is its writer's.
    own_columns = (each for each in prose.c if each.name not in ("quote", "quoted_id"))
    yield Section("prose", select(*own_columns).filter_by(user_id=user_id), prose.c.id, ROWS)
    counts = select(post_counts).filter_by(user_id=user_id)
    yield Section(post_counts.name, counts, post_counts.c.day, _page_size(post_counts))
    quotes = select(*prose.c["guild_id", "channel_id", "quote", "created_at"])
    yield Section("quotes", quotes.filter_by(quoted_id=user_id), prose.c.id, ROWS)
    forms = tables.refused_forms.c
    yield _section(tables.refused_forms, (forms.user_id == user_id) & ~forms.form.startswith(HELD))
    held = select(forms.guild_id, forms.typed.label("quote"), forms.refused_at.label("held_at"))
    yield Section("held_quotes", held.where(holding_words_of(conn, user_id)), forms.guild_id, ROWS)
    entries = select(tables.posts).where(staff_log_entries.about(user_id))
    yield Section("log_entries", entries, tables.posts.c.id, ROWS)


def _matches_and_scenes(user_id: int) -> Iterator[Section]:
    # Only some columns are exported, because a live match's row holds the secret of its dice.
    match = matches.c
    told = ("id", "guild_id", "channel_id", "kind", "mode", "status", "created_at")
    seated = match.id.in_(select(seats.c.match_id).filter_by(user_id=user_id))
    theirs = select(*match[told]).where(seated | (match.host_id == user_id))
    yield Section("matches", theirs, match.id, _page_size(matches))
    yield _section(scene_tables.scenes, scenes.involving(user_id))


def _page_size(table: Table) -> int:
    return _SMALL_ROWS.get(table.name) or rows_at_once(table)


def _section(table: Table, which: ColumnElement[bool]) -> Section:
    query = select(*_without_pictures(table)).where(which)
    key = min(table.primary_key, key=lambda each: each.name in _PERSON_COLUMNS)
    return Section(table.name, query, key, _page_size(table))


def _of_posts(name: str, table: Table, user_id: int, *, whole: bool = False) -> Section:
    query = select(*(table.c if whole else _without_pictures(table)))
    query = query.join_from(prose, table).where(prose.c.user_id == user_id)
    size = rows_at_once(table) if whole else ROWS
    return Section(name, query, prose.c.id, size, sparse=True)


def _without_pictures(table: Table) -> list[Column[Any]]:
    return [each for each in table.c if not isinstance(each.type, LargeBinary)]


def _nth(conn: Connection, query: Select[Any], key: ColumnElement[int], n: int) -> int | None:
    keys = query.with_only_columns(key, maintain_column_froms=True)
    return conn.scalar(keys.order_by(key).offset(n - 1).limit(1))


def _up_to(query: Select[Any], key: ColumnElement[int], last: int | None) -> Select[Any]:
    return query if last is None else query.where(key <= last)
