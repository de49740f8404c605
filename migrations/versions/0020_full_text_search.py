"""Indexes the words of stories' posts and of characters' descriptions.

The database keeps both indexes up to date by itself. `bot.storage.full_text` queries them.
"""

from alembic import op

revision = "0020"
down_revision = "0019"

# An index has a table, a column of words, a key, a condition, and the columns that those read.
_INDEXES = (
    (
        "prose",
        "text",
        "({row}id << 24) + {row}channel_id % 16777213",
        "{row}scene_id IS NOT NULL OR {row}match_id IS NOT NULL",
        "text, channel_id, scene_id, match_id",
    ),
    ("characters", "description", "{row}id", "{row}description <> ''", "description"),
)

# This drops accents, and turns punctuation into spaces so that nothing is read as a tag or a path.
_PLAIN_WORDS = r"""
CREATE FUNCTION plain_words(words text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
AS $$ SELECT regexp_replace(
    regexp_replace(normalize(words, NFD), '[\u0300-\u036f]', '', 'g'),
    '[\u0021-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00a9\u00ab\u00bb\u00bf'
    '\u2000-\u2bff\ufe0f\U0001f000-\U0001faff]',
    ' ', 'g'
) $$
"""


def upgrade() -> None:
    run = op.get_bind().exec_driver_sql
    if op.get_bind().dialect.name == "postgresql":
        run(_PLAIN_WORDS)
        for table, words, _key, wanted, _read in _INDEXES:
            run(
                f"CREATE INDEX search_{table} ON {table} "
                f"USING gin (to_tsvector('simple', plain_words({words}))) "
                f"WHERE {wanted.format(row='')}"
            )
        return
    for statement in sqlite_statements():
        run(statement)


def sqlite_statements() -> list[str]:
    return [statement for index in _INDEXES for statement in _on_sqlite(*index)]


def _on_sqlite(table: str, words: str, key: str, wanted: str, read: str) -> list[str]:
    index = f"search_{table}"

    def entry(row: str, source: str = "") -> str:
        return f"{key}, {{row}}{words} {source} WHERE {wanted}".format(row=row)

    add = f"INSERT INTO {index} (rowid, words) SELECT"
    remove = f"INSERT INTO {index} ({index}, rowid, words) SELECT 'delete', {entry('old.')};"
    # A removed entry is only marked, so this note asks for the index to be written again.
    remove += (
        f" INSERT INTO notes (key, value) SELECT '{index}', 'stale' "
        f"WHERE ({wanted.format(row='old.')}) "
        f"AND NOT EXISTS (SELECT 1 FROM notes WHERE key = '{index}');"
    )
    changed = " OR ".join(f"old.{each} IS NOT new.{each}" for each in read.split(", "))
    return [
        f"CREATE VIRTUAL TABLE {index} USING fts5(words, content='', columnsize=0, "
        "tokenize='unicode61 remove_diacritics 2')",
        f"{add} {entry('', f'FROM {table}')} ORDER BY id",
        f"CREATE TRIGGER {index}_insert AFTER INSERT ON {table} BEGIN {add} {entry('new.')}; END",
        f"CREATE TRIGGER {index}_delete AFTER DELETE ON {table} BEGIN {remove} END",
        f"CREATE TRIGGER {index}_update AFTER UPDATE OF {read} ON {table} WHEN {changed} "
        f"BEGIN {remove} {add} {entry('new.')}; END",
    ]
