"""The message that gives a portrait its address can go in many ways, and is then sent again."""

import discord
import pytest

from tests.support import typed
from tests.support.rosters import give
from tests.support.stories import picture
from tests.support.world import HOUR


def last_avatar(world):
    bodies = [each.json for each in world.env.http_requests if isinstance(each.json, dict)]
    return [each for each in bodies if "username" in each][-1].get("avatar_url")


async def say(world, channel):
    await world.do(world.alice, "say", post="Hello.", channel=channel)
    return last_avatar(world)


async def hosted_in(world, channel):
    """Returns the message, once two posts have used it."""
    await give(world, world.alice, "Wren", portrait=picture())
    assert await say(world, channel) == await say(world, channel)
    (host,) = [each for each in world.posts(channel) if each.attachments]
    return host


async def assert_hosted_again(world, channel, old):
    address = await say(world, channel)
    (host,) = [each for each in world.posts(channel) if each.attachments]
    assert address == host.attachments[0].url != old.attachments[0].url
    assert await say(world, channel) == address


async def test_after_a_purge(world):
    host = await hosted_in(world, world.channel)
    world.env.backend.bulk_delete_messages(world.channel.id, [each.id for each in world.posts()])
    await world.env.settle()
    await assert_hosted_again(world, world.channel, host)


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_after_its_place_is_deleted(world, kind):
    place = await world.thread() if kind == "thread" else world.guild.create_text_channel("yard")
    host = await hosted_in(world, place)
    world.env.backend.delete_channel(place.id)
    await world.env.settle()
    await assert_hosted_again(world, world.channel, host)


@pytest.mark.parametrize("may_read_history", [True, False])
async def test_after_it_was_deleted_while_the_bot_was_stopped(world, may_read_history):
    channel = world.channel
    if not may_read_history:
        channel = await world.channel_denying(read_message_history=False)
    host = await hosted_in(world, channel)
    await world.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    world.env.backend.delete_message(channel.id, host.id)
    await world.restart()
    await assert_hosted_again(world, channel, host)


async def test_after_it_was_deleted_while_the_gateway_was_lost(world):
    host = await hosted_in(world, world.channel)
    del world.env.backend.messages[world.channel.id][host.id]
    world.bot.dispatch("guild_available", world.bot.get_guild(world.guild.id))
    await world.env.settle()
    await assert_hosted_again(world, world.channel, host)


async def test_after_a_deletion_that_was_never_reported(world):
    """The post that finds this out does not wait for the answer, so the next one is mended."""
    host = await hosted_in(world, world.channel)
    del world.env.backend.messages[world.channel.id][host.id]
    await world.wait(HOUR)
    await say(world, world.channel)
    await assert_hosted_again(world, world.channel, host)


async def test_where_it_cannot_be_uploaded_an_imported_address_is_used(world):
    address = "https://pictures.example.invalid/wren.png"
    await give(world, world.alice, "Wren", portrait=picture(), avatar_url=address)
    assert await say(world, await world.channel_denying(attach_files=False)) == address


async def test_a_message_in_which_they_speak_again_and_again_sends_it_once(world):
    await give(world, world.alice, "Wren", portrait=picture())
    await typed.give(world, world.alice, "Wren", "w:text")
    await typed.give(world, world.alice, "Oak", "o:text")
    await world.allow_typing()
    for _before_and_after_a_purge in range(2):
        await world.alice.send(world.channel, "w: Who?\no: Me.\nw: Why?\no: Rain.\nw: Come in.")
        (host,) = [each for each in world.posts() if each.attachments]
        wren = [each for each in typed.executed(world)[-5:] if each["username"] == "Wren"]
        assert [each["avatar_url"] for each in wren] == [host.attachments[0].url] * 3
        shown = [each.id for each in world.posts()]
        world.env.backend.bulk_delete_messages(world.channel.id, shown)
        await world.env.settle()


async def test_after_a_purge_that_is_heard_of_while_the_message_is_being_looked_for(
    world, monkeypatch
):
    host, fetch = await hosted_in(world, world.channel), discord.PartialMessageable.fetch_message

    async def overtaken(channel, message_id):
        found = await fetch(channel, message_id)
        if message_id == host.id:
            world.env.backend.delete_message(channel.id, host.id)
            world.bot.dispatcher.proxy.portraits.forget(host.id)
        return found

    await world.restart()
    monkeypatch.setattr(discord.PartialMessageable, "fetch_message", overtaken)
    await assert_hosted_again(world, world.channel, host)


async def test_a_purged_message_is_not_trusted_when_discord_fails_to_answer(world):
    host = await hosted_in(world, world.channel)
    world.env.backend.delete_message(world.channel.id, host.id)
    await world.env.settle()
    world.env.inject_error("GET", f"/channels/*/messages/{host.id}", status=503)
    await assert_hosted_again(world, world.channel, host)
