"""Makes SQLite's search indexes again, so that a newer emoji or symbol ends a word.

SQLite's tokenizer knows Unicode 6.1, and takes every later character for a letter. It therefore
indexed "fog🤔" as one word. PostgreSQL's indexes do not have that fault.
"""

from alembic import op

revision = "0022"
down_revision = "0021"

# These ranges hold the direction marks, currency signs, symbols and emoji added since Unicode 6.1.
_NEWER = (
    (0x2066, 0x2069),
    (0x20BA, 0x20CF),
    (0x23F4, 0x23FF),
    (0x2B4D, 0x2BFF),
    (0x1F000, 0x1FAFF),
)

# Each index is filled as revision 0020 fills it, and that revision's triggers go on maintaining it.
_ENTRIES = {
    "search_prose": "SELECT (id << 24) + channel_id % 16777213, text FROM prose "
    "WHERE scene_id IS NOT NULL OR match_id IS NOT NULL",
    "search_characters": "SELECT id, description FROM characters WHERE description <> ''",
}


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for statement in sqlite_statements():
            op.get_bind().exec_driver_sql(statement)


def sqlite_statements() -> list[str]:
    separators = "".join(chr(each) for first, last in _NEWER for each in range(first, last + 1))
    return [
        statement
        for index, entries in _ENTRIES.items()
        for statement in (
            f"DROP TABLE {index}",
            f"CREATE VIRTUAL TABLE {index} USING fts5(words, content='', columnsize=0, "
            f"tokenize='unicode61 remove_diacritics 2 separators {separators}')",
            f"INSERT INTO {index} (rowid, words) {entries} ORDER BY id",
        )
    ]
