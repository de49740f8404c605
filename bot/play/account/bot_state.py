"""Stores and reads the values that the bot remembers about itself across restarts."""

from bot.play.context import Context
from bot.storage import notes


def recall(ctx: Context, key: str) -> str | None:
    return notes.read(ctx.conn, key)


def remember(ctx: Context, key: str, value: str) -> None:
    notes.write(ctx.conn, key, value)
