"""Sets up a campaign, which Dave runs for Alice's Kai and Bob's healer, Mira."""

import discord

from tests.support.adventures import enlist
from tests.support.world import labels

NAME = "The Sunken Road"


async def sunken_road(world, **options):
    """Opens the campaign and its first chapter. Kai has 15 HP and MP, and Mira 10 of each."""
    await world.do(world.dave, "campaign open", name=NAME, **options)
    await chapter(world, "The Crypt")
    await enlist(world, world.alice, "Kai", strength=3, skill=2, constitution=3)
    await enlist(
        world, world.bob, "Mira", skill=1, constitution=2, traits="Magia Branca, Cura Mágica"
    )


async def chapter(world, title, **options):
    return await world.do(world.dave, "scene open", title=title, campaign=NAME, **options)


async def panel(world, member=None, **options):
    """Returns a member's private panel, which by default is Dave's screen."""
    return (await world.do(member or world.dave, "campaign show", **options)).response.message


async def section(world, label, member=None, **options):
    """Presses a button on a member's panel, and returns the result."""
    member = member or world.dave
    shown = await world.do(member, "campaign show", **options)
    return await member.click(shown.response, label=label)


def card(world, channel=None):
    return [each for each in world.posts(channel) if "Campaign" in labels(each)][-1]


async def private_thread(world, *members):
    backend = world.env.backend
    kind = discord.ChannelType.private_thread.value
    made = backend.create_thread(world.channel.id, "aside", world.dave.id, type=kind)
    for user_id in (backend.bot_user.id, *(each.id for each in members)):
        backend.add_thread_member(made.id, user_id)
    await world.env.settle()
    return next(each for each in world.channel.threads if each.id == made.id)
