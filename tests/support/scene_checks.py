"""Helpers for the tests of a scene's checks and XP."""

from bot.model.scenes import HAPPENINGS
from bot.play.characters import creation
from bot.play.context import Caller
from bot.play.scenes import joining
from bot.storage.scenes import happenings, scenes
from bot.text.scenes.happenings import lines


async def told(world):
    """Returns the lines that tell the first scene's happenings, leaving out arrivals."""

    def read(conn):
        scene = scenes.get(conn, 1)
        stored = happenings.of_kinds(conn, 1, *HAPPENINGS.values())
        entries = (each.happening for each in stored)
        return [
            line.text for each in entries if each.kind != "arrival" for line in lines(each, scene)
        ]

    return await world.bot.database.transact(read)


async def erase(world, member):
    asked = await world.do(member, "privacy delete")
    await member.click(asked.response, label="Delete everything")


async def throng(world, name):
    """Opens Dave's scene with 25 people, and returns them.

    Each person has 5 characters in the scene, named by `name(number)`.
    """
    people = [world.dave, *(world.join(f"Player {each}") for each in range(24))]
    await world.do(world.dave, "scene open", title="The Horde")

    def fill(ctx):
        for number in range(125):
            who = Caller(
                user_id=people[number // 5].id,
                name="Player",
                guild_id=world.guild.id,
                channel_id=world.channel.id,
            )
            creation.create(ctx, who, "3dt", name(number), {"skill": 3})
            joining.join(ctx, who, name(number))

    await world.bot.engine.run(fill)
    await world.sql("DELETE FROM posts")
    return people


async def from_panel(world, member, label):
    """Presses one of the game master's buttons."""
    panel = await world.do(member, "scene status")
    return await world.press(member, label, panel.response)
