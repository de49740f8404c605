"""Two writers with tagged characters, and the ways in which a server or a person says no."""

from tests.support.typed import give
from tests.support.world import text


async def cast(world, *, typing=False):
    await give(world, world.alice, "Kaede", "k:text")
    await give(world, world.alice, "Wren", "w:text")
    await give(world, world.bob, "Odo", "o:text")
    await (world.allow_typing() if typing else world.restart())


async def types(world, member, words, **options):
    """Sends a message, and waits until Riposte would have removed it."""
    message = await member.send(world.channel, words, **options)
    await world.wait(2)
    return message


def direct_messages(member):
    return [text(each) for each in member.user.dm_channel.history()]


def close_direct_messages(world):
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)


async def bar(world, member):
    await world.do(world.admin, "mod bar", member=member)


async def close_channel(world, _member=None):
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.env.settle()
    await world.admin.slash(world.channel, "arena posting", channel=elsewhere)


async def staff_log(world):
    channel = world.guild.create_text_channel("log")
    await world.env.settle()
    await world.do(world.admin, "arena posting", log=channel)
    return channel
