"""The posts that are stored already are counted by day"""

from collections import Counter

import sqlalchemy as sa
from alembic import op

# A deletion takes off what the bot counts in a post, so this has to be the bot's own count.
from bot.model.words import count_words

revision = "0021"
down_revision = "0020"

_POSTS = sa.text(
    "SELECT id, guild_id, channel_id, parent_id, user_id, text, created_at "
    "FROM prose WHERE id > :after ORDER BY id LIMIT 2000"
).columns(created_at=sa.DateTime)
_KEY = ("guild_id", "day", "channel_id", "user_id", "parent_id")
_ADD = sa.text(
    "INSERT INTO post_counts (guild_id, day, channel_id, user_id, parent_id, posts, words) "
    "VALUES (:guild_id, :day, :channel_id, :user_id, :parent_id, :posts, :words) "
    "ON CONFLICT (guild_id, day, channel_id, user_id) DO UPDATE "
    "SET posts = post_counts.posts + excluded.posts, words = post_counts.words + excluded.words"
)


def upgrade() -> None:
    conn, after = op.get_bind(), 0
    conn.execute(sa.text("DELETE FROM post_counts"))
    while rows := conn.execute(_POSTS, {"after": after}).all():
        after = rows[-1].id
        posts: Counter[tuple[int | None, ...]] = Counter()
        words: Counter[tuple[int | None, ...]] = Counter()
        for row in rows:
            day = row.created_at.toordinal()
            key = (row.guild_id, day, row.channel_id, row.user_id, row.parent_id)
            posts[key] += 1
            words[key] += count_words(row.text)
        sums = [
            dict(zip(_KEY, key, strict=True), posts=posts[key], words=words[key]) for key in posts
        ]
        conn.execute(_ADD, sums)
