"""When the bot joins a server, one post says how to begin."""

import discord
from simcord.backend import serializers

from tests.support.world import DAY, labels, private


async def join(world, **settings):
    """Sends the event of a join, which unlike that of a start or an outage has no `unavailable`."""
    backend = world.env.backend
    guild = backend.edit_guild(world.guild.id, settings)
    payload = dict(serializers.guild_create_payload(backend, guild))
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await world.env.settle()


async def test_it_is_posted_once_and_leads_to_the_set_up(world):
    await join(world)
    await join(world)
    await world.restart()
    (post,) = world.posts()
    assert "`/start`" in post.content
    assert labels(post) == ["Start here", "Set up the server"]
    assert "Manage Server" in private(await world.press(world.alice, "Set up the server"))
    assert "Set-up 1/5" in private(await world.press(world.admin, "Set up the server"))
    assert world.last().content == post.content


async def test_an_old_join_that_is_reported_again_gets_none(world):
    await world.wait(DAY)
    await join(world)
    assert not world.posts()


async def test_it_goes_to_the_system_channel_in_the_servers_language(world):
    lobby = world.guild.create_text_channel("lobby")
    await join(world, system_channel_id=lobby.id, preferred_locale="pt-BR")
    assert not world.posts()
    assert "Olá" in world.last(lobby).content


async def test_it_passes_over_channels_that_members_cannot_read_or_the_bot_cannot_write_in(world):
    world.env.backend.delete_channel(world.channel.id)
    shut, allowed = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    overwrites = {world.guild.default_role: shut, world.guild.me: allowed}
    staff = world.guild.create_text_channel("staff", overwrites=overwrites)
    rules = await world.channel_denying(send_messages=False)
    await join(world, system_channel_id=rules.id)
    assert not world.posts(staff) + world.posts(rules)
    assert not await world.sql("SELECT * FROM posts")

    general = world.guild.create_text_channel("general")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    await join(world)
    assert len(world.posts(general)) == 1


async def test_it_stays_owed_through_a_failure_and_a_restart(world):
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503)
    await join(world)
    assert not world.posts()
    await world.restart()
    assert len(world.posts()) == 1
