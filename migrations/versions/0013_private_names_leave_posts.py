"""Private names leave the names for posts that imports made of them"""

import json
import re
import unicodedata
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_WITH_ALIAS = sa.text(
    "SELECT id, guild_id, user_id, name, post_name, CAST(secrets AS TEXT) AS secrets "
    "FROM characters WHERE post_name <> '' AND id > :after ORDER BY id LIMIT 500"
)
_IS_TAKEN = sa.text(
    "SELECT 1 FROM characters WHERE guild_id = :guild AND user_id = :user AND name = :name"
)
_RENAME = sa.text("UPDATE characters SET post_name = :new WHERE id = :id")
_RENAME_ROLES = sa.text("UPDATE roles SET name = :new WHERE character_id = :id AND name = :old")
_ANONYMOUS = "Anon"
_LONGEST = 100
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ’", "abcdefghijklmnopqrstuvwyz'")
_ACCENTS_AND_INVISIBLES = re.compile("[\u0300-\u036f\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


def upgrade() -> None:
    conn, after = op.get_bind(), 0
    while rows := conn.execute(_WITH_ALIAS, {"after": after}).all():
        after = rows[-1].id
        for row in (each for each in rows if "name" in json.loads(each.secrets)["data"]):
            if (new := _without(_unnumbered(conn, row), row.post_name)) != row.post_name:
                conn.execute(_RENAME, {"id": row.id, "new": new})
                shown = new or _ANONYMOUS
                conn.execute(_RENAME_ROLES, {"id": row.id, "old": row.post_name, "new": shown})


def _unnumbered(conn: sa.Connection, row: sa.Row[Any]) -> str:
    """An import numbered the second of two namesakes, and left the number out of its posts."""
    name = re.sub(r" \d+$", "", row.name)
    first = {"guild": row.guild_id, "user": row.user_id, "name": name}
    return name if conn.scalar(_IS_TAKEN, first) else str(row.name)


def _without(name: str, post_name: str) -> str:
    """`Ash | TM` becomes `Anon | TM`. If the name is there in another spelling, nothing stays."""
    if not _whole(_key(name)).search(_key(post_name)):
        return post_name
    new = _whole(name).sub(_ANONYMOUS, post_name)[:_LONGEST]
    return "" if _whole(_key(name)).search(_key(new)) else new


def _whole(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<!\w){re.escape(name)}(?!\w)")


def _key(name: str) -> str:
    """A migration must never change, so it has its own way to tell that two names are one."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_SMALL_CAPITALS)
    return " ".join(_ACCENTS_AND_INVISIBLES.sub("", letters).split()) or name
