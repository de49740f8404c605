"""The two simulations of Discord refuse and alter what the real one does."""

from io import BytesIO

import discord
import pytest

from tests.support.discord_limits import FILE_BYTES, REQUEST_BYTES
from tests.support.rosters import give
from tests.support.standin import StandIn, payloads
from tests.support.stories import picture


@pytest.mark.parametrize("sizes", [[FILE_BYTES + 1], [FILE_BYTES, REQUEST_BYTES - FILE_BYTES + 1]])
async def test_simcord_refuses_files_that_are_too_large(world, sizes):
    channel = world.bot.get_channel(world.channel.id)
    await channel.send(file=discord.File(BytesIO(bytes(FILE_BYTES)), "largest.bin"))
    with pytest.raises(discord.HTTPException) as refused:
        await channel.send(files=[discord.File(BytesIO(bytes(each)), "a.bin") for each in sizes])
    assert (refused.value.status, refused.value.code) == (413, 40005)


@pytest.mark.parametrize("allowed", [True, False])
async def test_another_servers_emoji_needs_the_bots_own_permission(world, allowed):
    backend = world.env.backend
    owl = backend.create_emoji(world.guild.id, "owl", world.admin.id)
    fox = backend.create_emoji(world.env.create_guild().id, "fox", world.admin.id)
    rule = {world.guild.me: discord.PermissionOverwrite(external_emojis=allowed)}
    channel = world.guild.create_text_channel("yard", overwrites=rule)
    await give(world, world.alice, "Wren")
    await world.do(world.alice, "say", post=f"<:owl:{owl.id}> <:fox:{fox.id}>", channel=channel)
    shown = f"<:fox:{fox.id}>" if allowed else ":fox:"
    assert world.last(channel).content == f"<:owl:{owl.id}> {shown}"
    assert bool(await world.sql("SELECT 1 FROM people WHERE told_of_emoji")) != allowed


@pytest.mark.parametrize(("side", "is_shown"), [(1_024, True), (1_025, False)])
async def test_simcord_drops_a_large_avatar_in_silence(world, side, is_shown):
    channel = world.bot.get_channel(world.channel.id)
    host = await channel.send(file=discord.File(BytesIO(picture((side, 8))), "face.png"))
    webhook = await channel.create_webhook(name="Trial")
    sent = await webhook.send(
        "Hello.",
        username="Wren",
        avatar_url=host.attachments[0].url,
        allowed_mentions=discord.AllowedMentions.none(),
        wait=True,
    )
    assert bool(world.env.backend.messages[channel.id][sent.id].author_avatar) == is_shown


def test_the_stand_ins_gateway_withholds_a_hidden_channels_overwrites():
    standin = StandIn()
    guild_id, (shown, hidden) = standin.add_guild(channels=2)
    real = [{"id": str(payloads.OWNER_ID), "type": 1, "allow": "1024", "deny": "0"}]
    for each in (shown, hidden):
        standin.portal.channels[each] = {"permission_overwrites": real}
    standin.portal.hidden.add(hidden)
    first, second = (each["permission_overwrites"] for each in standin.guild(guild_id)["channels"])
    assert first == real
    assert second == [{"id": str(guild_id), "type": 0, "allow": "0", "deny": "1024"}]
