"""A deleted channel's loose posts go, and its stories stay until someone erases them."""

import pytest

from tests.support.post_editing import reply, say, stop, stored
from tests.support.scenes import tavern
from tests.support.stories import story
from tests.support.world import answers, private


@pytest.fixture
async def room(world):
    room = world.guild.create_text_channel("room")
    await world.env.settle()
    return room


async def delete(world, channel):
    world.env.backend.delete_channel(channel.id)
    await world.env.settle()


async def erase(world, member, label, command="scene log", **options):
    offer = answers(await world.do(member, command, **options))[-1]
    asked = await member.click(offer, label=label)
    question = answers(asked)[-1]
    return await member.click(question, label="Erase") if question.components else asked


async def offered(world, member, command, option):
    return [each["value"] for each in await member.autocomplete(world.channel, command, option, "")]


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize("gone", ["channel", "thread"])
async def test_posts_in_no_story_go_with_their_channel(world, room, gone, running):
    thread = await world.thread(room)
    await tavern(world, "bob", channel=thread)
    await world.do(world.dave, "sheet create story", name="Sable")
    await say(world, world.dave, "Elsewhere.")
    await say(world, world.dave, "In the channel.", room)
    aside = await say(world, world.dave, "An onlooker's.", thread)
    await reply(world, world.bob, aside, "In the story.", thread)
    await reply(world, world.bob, await world.dave.send(thread, "Chatter."), "This too.", thread)
    if not running:
        await stop(world)
    await delete(world, room if gone == "channel" else thread)
    if not running:
        await world.restart()
        await world.wait(120)
    spared = ["In the channel."] * (gone == "thread")
    assert await stored(world) == ["Elsewhere.", *spared, "In the story.", "This too."]
    assert "Chatter" not in str(await world.sql("SELECT * FROM prose"))


async def test_many_posts_go_in_batches(world, room, monkeypatch):
    monkeypatch.setattr("bot.play.prose.stories.deleted_channels.BATCH", 2)
    await world.do(world.dave, "sheet create story", name="Sable")
    for number in range(5):
        await say(world, world.dave, f"Post {number}.", room)
    await delete(world, room)
    assert await stored(world) == await world.sql("SELECT * FROM posts") == []


@pytest.mark.parametrize(("command", "option"), [("scene log", "scene"), ("duel log", "match")])
async def test_a_writer_erases_their_part_and_a_moderator_the_whole(world, room, command, option):
    if option == "scene":
        await tavern(world, "bob", channel=room)
    else:
        await world.tgt_duel(channel=room)
    await reply(world, world.alice, await say(world, world.bob, "His.", room), "Hers.", room)
    assert not answers(await world.do(world.bob, command))[-1].components
    await delete(world, room)
    which = {option: "1"}
    for member, listed in ((world.bob, ["1"]), (world.admin, ["1"]), (world.dave, [])):
        assert await offered(world, member, command, option) == listed
    assert "there" in private(await world.do(world.dave, command, **which))

    assert "Only a" in private(await erase(world, world.bob, "Erase all posts", command, **which))
    await erase(world, world.bob, "Erase my posts", command, **which)
    for told in await story(world, world.admin, command, **which):
        assert ("Hers." in told, "His." in told) == (True, False)
    assert "nothing more" in private(
        await erase(world, world.bob, "Erase my posts", command, **which)
    )

    await erase(world, world.admin, "Erase all posts", command, **which)
    assert await stored(world) == []
    assert private(await world.do(world.admin, "mod audit")).count("erases the posts") == 1
    assert await offered(world, world.admin, command, option) == []


async def test_someone_who_had_left_the_scene_can_still_erase_their_part(world, room):
    await tavern(world, "bob", channel=room)
    await say(world, world.bob, "His.", room)
    await world.do(world.bob, "scene leave", channel=room)
    await delete(world, room)
    await erase(world, world.bob, "Erase my posts")
    assert await stored(world) == []
