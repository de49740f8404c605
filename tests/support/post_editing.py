"""Posting, replying, editing and deleting as people do it, and what is stored afterwards."""

import sqlite3
from contextlib import closing, contextmanager

import discord

from tests.support.discord_limits import walk
from tests.support.stories import story

LONG = "\n\n".join(f"{word} " * 250 + "end." for word in ("one", "second"))


async def say(world, member, words, channel=None):
    await world.do(member, "say", post=words, channel=channel or world.channel)
    return world.in_character(channel)[-1]


async def reply(world, member, message, words="Indeed.", channel=None):
    form = await world.menu(member, "Reply in character", message, channel)
    (name,) = [
        e["value"] for e in walk(form.modal["components"]) if e.get("custom_id") == "character"
    ]
    await member.submit_modal(form, {"post": words, "character": name})
    return next(each for each in world.posts(channel)[::-1] if words[-20:] in each.content)


async def edit_post(world, member, message, words):
    form = await world.menu(member, "Edit post", message)
    return await member.submit_modal(form, {"post": words})


async def delete_post(world, member, message):
    asked = await world.menu(member, "Delete post", message)
    return await member.click(asked.response, label="Delete")


async def purge(world, *messages, channel=None):
    ids = [each.id for each in messages]
    world.env.backend.bulk_delete_messages((channel or world.channel).id, ids)
    await world.env.settle()


async def erase(world, member):
    asked = await world.do(member, "privacy delete")
    await member.click(asked.response, label="Delete everything")


async def stop(world):
    await world.env.restart_bot(discord.Client(intents=discord.Intents.none()))


def shown(world, message, channel=None):
    """Returns what a message says now."""
    return next(each.content for each in world.posts(channel) if each.id == message.id)


async def stored(world):
    return [text for (text,) in await world.sql("SELECT text FROM prose ORDER BY id")]


async def anywhere(world, command="scene log"):
    """Returns the channel, the story in both formats and the stored posts as one text."""
    rows = [await world.sql(f"SELECT * FROM {each}") for each in ("prose", "refused_forms")]
    return "\n".join([world.story(), *await story(world, world.bob, command), str(rows)])


@contextmanager
def locked(world):
    with closing(sqlite3.connect(world.bot.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
