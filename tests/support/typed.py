"""Characters with tags, and what the webhooks were asked to post."""

from bot.model.characters import Character, Tag
from bot.storage.characters import characters


async def give(world, member, name, *patterns, **fields):
    """Stores a character, or amends one. The bot learns of its tags when it next starts."""

    def save(conn):
        own = characters.snapshot(conn, world.guild.id, member.id).characters
        new = Character(guild_id=world.guild.id, user_id=member.id, name=name)
        character = next((each for each in own if each.name == name), new)
        tags = tuple(Tag(*pattern.split("text")) for pattern in patterns)
        vars(character).update(fields, tags=tags)
        characters.save(conn, character)

    await world.bot.database.transact(save)


def said(world, channel=None):
    """Returns the channel's posts as (author's name, content)."""
    return [(each.author.name, each.content) for each in world.posts(channel)]


def executed(world):
    """Returns the body of each request that posted under a character's name."""
    bodies = (each.json for each in world.env.http_requests if each.method == "POST")
    return [each for each in bodies if isinstance(each, dict) and "username" in each]
