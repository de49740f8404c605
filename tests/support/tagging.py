"""Gives people tagged characters in the database of a bot that has not started yet."""

from bot.model.characters import Character, Tag
from bot.storage.characters import characters
from bot.storage.database import Database


def tagged(guild_id, user_id, name, prefix, suffix=""):
    return Character(guild_id=guild_id, user_id=user_id, name=name, tags=(Tag(prefix, suffix),))


async def store(url, cast):
    def save(conn):
        for character in cast:
            characters.save(conn, character)

    database = Database(url)
    await database.open()
    try:
        await database.transact(save)
    finally:
        await database.close()
