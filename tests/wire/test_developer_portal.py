"""The real `riposte run` follows what the developer portal allows its application."""

import asyncio

import aiohttp
import pytest
from discord import ApplicationFlags, Intents

from tests.support.cli import complaint, riposte
from tests.support.forking import running
from tests.support.standin import StandIn
from tests.support.standin.gateway import DISALLOWED_INTENTS, IDENTIFIES_A_DAY, IDENTIFY
from tests.support.standin.payloads import BOT_ID
from tests.support.standin.portal import GUILD_INSTALL, USER_INSTALL
from tests.wire.test_running_bot import ALICE, channel, invited_with, until


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.add_guild()
        yield discord


async def refusal_to_start(discord, folder):
    settings = discord.settings | {"LOG_LEVEL": "WARNING"}
    return complaint(await asyncio.to_thread(riposte, folder, "run", **settings))


async def answers(discord):
    return await (await discord.command(channel(discord), ALICE, "roll", dice="d6")).answered()


@pytest.mark.parametrize("shards", [{}, {"SHARD_COUNT": "1"}], ids=["alone", "sharded"])
async def test_without_the_switch_it_runs_and_never_asks_for_the_intent(discord, tmp_path, shards):
    discord.grants_content = False
    async with running(discord, tmp_path, MESSAGE_CONTENT="true", LOG_LEVEL="ERROR", **shards):
        assert await answers(discord)
    assert discord.gateway.identifies_left == IDENTIFIES_A_DAY - 1
    assert not discord.gateway.intents(0).message_content
    log = (tmp_path / "bot.log").read_text()
    assert "Turn on Message Content Intent" in log
    assert f"/applications/{BOT_ID}/bot" in log
    assert "Traceback" not in log
    # The host means to turn it on, and should not have to invite the bot again then.
    assert invited_with(log).manage_messages


async def test_an_intent_that_discord_granted_on_application_is_used(discord, tmp_path):
    discord.portal.application = {"flags": ApplicationFlags(gateway_message_content=True).value}
    async with running(discord, tmp_path, MESSAGE_CONTENT="true"):
        assert discord.gateway.intents(0).message_content


@pytest.mark.parametrize("shards", [{}, {"SHARD_COUNT": "1"}], ids=["alone", "sharded"])
async def test_it_goes_on_when_the_switch_is_turned_off_under_it(discord, tmp_path, shards):
    async with running(discord, tmp_path, MESSAGE_CONTENT="true", **shards) as bot:
        await discord.gateway.revoke_content()
        await until(lambda: discord.gateway.identifies == 2 or bot.returncode)
        assert await answers(discord)
        bot.terminate()
        assert await bot.wait() == 0
    assert discord.gateway.identifies_left == IDENTIFIES_A_DAY - 2
    assert "Turn on Message Content Intent" in (tmp_path / "bot.log").read_text()


async def test_restarts_for_any_cause_stop_short_of_a_reset_token(discord, tmp_path):
    discord.gateway.identifies_left = 3
    line = await refusal_to_start(discord, tmp_path)
    assert "reset the token" in line
    assert "300 minutes" in line
    assert discord.gateway.identifies_left == 3


def for_users(discord):
    return {each["name"] for each in discord.commands if USER_INSTALL in each["integration_types"]}


async def test_the_commands_follow_the_user_install_switch(discord, tmp_path):
    discord.portal.installs = {GUILD_INSTALL}
    async with running(discord, tmp_path):
        assert not for_users(discord)
        contexts = {each["name"]: each["contexts"] for each in discord.commands}
        assert (contexts["roll"], contexts["privacy"], contexts["duel"]) == ([0, 1], [0, 1], [0])
    await until(lambda: not discord.gateway.is_up(0))
    discord.portal.installs.add(USER_INSTALL)
    async with running(discord, tmp_path):
        assert {"roll", "privacy"} <= for_users(discord)
        assert "duel" not in for_users(discord)


async def test_a_sync_refused_for_want_of_guild_install_names_that_switch(discord, tmp_path):
    discord.portal.installs = {USER_INSTALL}
    line = await refusal_to_start(discord, tmp_path)
    assert "Guild Install" in line
    assert f"/applications/{BOT_ID}/installation" in line


async def test_the_stand_in_tells_a_busy_bot_why_it_was_disconnected(discord):
    identify = {"op": IDENTIFY, "d": {"intents": Intents(message_content=True).value}}
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(discord.settings["DISCORD_GATEWAY_URL"]) as socket,
    ):
        await socket.send_json(identify)
        await discord.gateway.ready()
        await discord.gateway.revoke_content()
        await asyncio.sleep(0.1)
        async for _unread in socket:
            pass
        assert socket.close_code == DISALLOWED_INTENTS
