"""An edit is no way round a closed channel, and no way to pass an old roll off as a new one."""

import pytest

from tests.support import habits
from tests.support.habits import types
from tests.support.world import private


@pytest.mark.parametrize("since", ["time", "another post"])
async def test_an_old_roll_cannot_be_sent_again_under_another_name(world, since):
    await habits.cast(world)
    await world.do(world.alice, "say", post="I toss a pebble [[1d20]]")
    if since == "time":
        await world.wait(180)
    else:
        await world.do(world.bob, "say", post="Roll!")
    before = [(each.id, each.content) for each in world.in_character()]
    asked = await world.do(world.alice, "edit", text="I stab [[1d20]]", character="Kaede")
    assert "That post rolled dice" in private(asked)
    assert [(each.id, each.content) for each in world.in_character()] == before


async def mute(world):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.default_role, send_messages=False)
    await world.env.settle()


@pytest.mark.parametrize("forbid", [habits.close_channel, mute])
async def test_whoever_may_not_post_cannot_edit_and_gets_their_words_back(world, forbid):
    await habits.cast(world)
    await world.do(world.alice, "say", post="Helo.")
    await forbid(world)
    assert "New words" in private(await world.do(world.alice, "edit", text="New words"))
    assert [each.content for each in world.in_character()] == ["Helo."]


async def test_a_refused_message_is_posted_once_it_is_mended(world):
    await habits.cast(world, typing=True)
    original = await types(world, world.alice, "w: I swing [[1d0]]")
    assert world.in_character() == []
    world.dice.load(7)
    await world.alice.edit(original, "w: I swing [[1d20]]")
    (copy,) = world.in_character()
    assert "**7**" in copy.content
