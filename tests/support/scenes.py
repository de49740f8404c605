"""Opens a scene with a few writers, and finds out whose turn it is to post."""

import re

CAST = {"bob": "Wren", "carol": "Marrow", "dave": "Sable"}


async def tavern(world, *joining, **options):
    """Has Alice open and narrate a scene, which those named join with a story character each."""
    channel = options.get("channel", world.channel)
    await world.do(world.alice, "scene open", title="The Ferry Inn", **options)
    for who in joining:
        await world.do(getattr(world, who), "sheet create story", name=CAST[who])
        await world.do(getattr(world, who), "scene join", channel=channel)


def lines(world, channel=None):
    return [each for each in world.posts(channel) if each.content.startswith(("-# ✍️", "-# 🔔"))]


def up_next(world, channel=None):
    """Returns the member whom the scene's turn line mentions, or None if anyone may post."""
    (line,) = lines(world, channel)
    called = re.search(r"<@(\d+)>", line.content)
    return called and world.members[int(called[1])]
