"""The table of how much each person wrote, in each place and on each day."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table

from bot.storage.columns import metadata, required

post_counts = Table(
    "post_counts",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    # This is the ordinal of a date in UTC.
    Column("day", Integer, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("parent_id", BigInteger),
    required("posts", Integer),
    required("words", Integer),
    # The index holds every column, so that a writer's years are read from it alone.
    Index(None, "user_id", "guild_id", "day", "parent_id", "posts", "words"),
    # SQLite then keeps a server's days side by side, so a week is read in one sweep.
    sqlite_with_rowid=False,
)
