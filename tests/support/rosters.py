"""Stores characters directly in the database, as an import would, and looks them up."""

from bot.model.characters import Character
from bot.storage.characters import characters, groups, portraits
from tests.support.world import controls


async def give(world, member, *names, guild_id=None, portrait=None, **fields):
    guild_id = guild_id or world.guild.id

    def save(conn):
        grouped = []
        for name in names:
            made = Character(guild_id=guild_id, user_id=member.id, name=name, **fields)
            if portrait:
                made.portrait_id = portraits.add(
                    conn, guild_id, member.id, portrait + name.encode()
                )
            characters.save(conn, made)
            grouped += [made] if made.group else []
        groups.save_members(conn, (guild_id, member.id), grouped)

    await world.bot.database.transact(save)


async def cast_of(world, member):
    """Returns the member's characters, keyed by name."""
    found = await world.bot.database.transact(
        lambda conn: characters.snapshot(conn, world.guild.id, member.id).characters
    )
    return {each.name: each for each in found}


async def own_card(world, member, character=None):
    options = {"character": character} if character else {}
    return (await world.do(member, "sheet show", private=True, **options)).response


async def choose(member, message, *values):
    """Chooses those values from the message's only menu."""
    (menu,) = [each for each in controls(message) if "options" in each]
    return await member.select(message, values, custom_id=menu["custom_id"])


async def suggested(world, member, command, option, typed="", /, **filled):
    found = await member.autocomplete(world.channel, command, option, typed, **filled)
    return [each["name"] for each in found]
