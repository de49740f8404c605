"""Quotations that follow their posts, deleted channels, downloaded portraits and disk shares"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_REPLIES = sa.text(
    "SELECT id, guild_id, channel_id, text, quote, quoted_id, manner FROM prose "
    "WHERE quote IS NOT NULL AND id > :after ORDER BY id LIMIT 500"
)
_IS_ADOPTED = sa.text("SELECT adopted FROM pieces WHERE message_id = :message")
# A narrator is no character, and a character may have been renamed or deleted since.
_SPEAKERS = sa.text(
    "SELECT guild_id, user_id, name FROM characters "
    "UNION SELECT guild_id, user_id, post_name FROM characters "
    "UNION SELECT guild_id, user_id, name FROM prose"
)
_OWED_IN_PORTUGUESE = sa.text(
    "SELECT channel_id FROM posts WHERE kind IN ('prose', 'typed') AND language = 'pt-BR'"
)
_SAVE = sa.text("UPDATE prose SET quote = :quote, reply_to = :message WHERE id = :id")
_ESCAPED = re.compile(r"[\\*_~|`<\[\]]")


def upgrade() -> None:
    op.add_column(
        "people",
        sa.Column("told_of_emoji", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "scenes", sa.Column("turn_after", sa.BigInteger(), server_default="0", nullable=False)
    )
    _downloads()
    _owners_of_illustrations()
    _quotations_and_deleted_channels()


def _downloads() -> None:
    op.add_column(
        "portraits",
        sa.Column("downloaded", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.create_table(
        "portrait_downloads",
        sa.Column("character_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["characters.id"],
            name=op.f("fk_portrait_downloads_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("character_id", name=op.f("pk_portrait_downloads")),
    )
    op.create_index(
        "ix_portrait_downloads_in_turn", "portrait_downloads", ["user_id", "due_at", "character_id"]
    )
    # Characters who were imported earlier are due at once. The job refuses any other host.
    op.execute(
        "INSERT INTO portrait_downloads (character_id, guild_id, user_id, address, tries, due_at) "
        "SELECT id, guild_id, user_id, avatar_url, 0, '2020-01-01 00:00:00.000000' "
        "FROM characters WHERE portrait_id IS NULL AND avatar_url LIKE 'https://%'"
    )


def _owners_of_illustrations() -> None:
    for column in ("guild_id", "user_id"):
        op.add_column("illustrations", sa.Column(column, sa.BigInteger(), nullable=True))
    op.execute(
        "UPDATE illustrations SET (guild_id, user_id) = "
        "(SELECT guild_id, user_id FROM prose WHERE prose.id = illustrations.prose_id) "
        "WHERE length(image) > 0"
    )
    for column in ("guild_id", "user_id"):
        op.create_index(op.f(f"ix_illustrations_{column}"), "illustrations", [column])


def _quotations_and_deleted_channels() -> None:
    op.add_column("prose", sa.Column("reply_to", sa.BigInteger(), nullable=True))
    op.add_column("prose", sa.Column("shown_text", sa.Text(), nullable=True))
    for columns in (["reply_to"], ["guild_id", "parent_id", "channel_id"]):
        op.create_index(op.f("_".join(["ix_prose", *columns])), "prose", columns)
    op.create_table(
        "deleted_channels",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_deleted_channels")),
    )
    op.create_index(op.f("ix_deleted_channels_guild_id"), "deleted_channels", ["guild_id"])
    conn, after = op.get_bind(), 0
    speakers = set(map(tuple, conn.execute(_SPEAKERS)))
    in_portuguese = set(conn.scalars(_OWED_IN_PORTUGUESE))
    while replies := conn.execute(_REPLIES, {"after": after}).all():
        for reply in replies:
            label = "Em resposta a" if reply.channel_id in in_portuguese else "Reply to"
            _point_to_post(conn, reply, label, speakers)
        after = replies[-1].id


def _point_to_post(
    conn: sa.Connection, reply: sa.Row[Any], label: str, speakers: set[tuple[Any, ...]]
) -> None:
    quote = json.loads(reply.quote)["data"]
    message = quote["message_id"]
    quote["room"] = len(_heading(reply, quote, label))
    piece = conn.execute(_IS_ADOPTED, {"message": message}).first()
    # A character's words that no stored post shows any more were those of a deleted post.
    was_post = (reply.guild_id, reply.quoted_id, quote["name"]) in speakers
    if not piece.adopted if piece else was_post:
        quote |= {"name": "", "text": ""}
    # Channels were quoted by name, including those that were hidden from the quotation's readers.
    quote["text"] = re.sub(r"(?<=#)(?:(?!\|\|)\S)+", "…", quote["text"])
    stored = json.dumps({"v": 1, "data": quote}, ensure_ascii=False)
    conn.execute(_SAVE, {"id": reply.id, "quote": stored, "message": message})


def _heading(reply: sa.Row[Any], quote: dict[str, Any], label: str) -> str:
    """This is the line that the reply went out with, and so the room that it took."""
    link = f"https://discord.com/channels/{reply.guild_id}/{reply.channel_id}/{quote['message_id']}"
    mention = f"<@{reply.quoted_id}>"
    pinged = reply.quoted_id in json.loads(reply.manner)["data"].get("pings", ())
    name = quote["name"] and "**" + _ESCAPED.sub(r"\\\g<0>", quote["name"]) + "**"
    who = mention if pinged and mention not in reply.text else name
    return " ".join(filter(None, (f"> -# [{label}](<{link}>)", who, quote["text"]))) + "\n"
