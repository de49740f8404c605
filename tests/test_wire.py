"""The real `riposte run`, over HTTP and a gateway on loopback."""

import asyncio
import re

import pytest

from tests.support.cli import riposte
from tests.support.limits import walk
from tests.support.process import running
from tests.support.standin import Fault, StandIn
from tests.support.standin.payloads import User

ALICE, BOB = 11, 12
WEBHOOK = "/webhooks/{webhook}/{token}"


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.add_guild(channels=2)
        yield discord


def channel(discord, number=0):
    return next(iter(discord.guilds.values()))[number]


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def press(discord, user_id, label):
    latest = discord.posts(channel(discord))[-1]
    button = next(each for each in walk(latest["components"]) if each.get("label") == label)
    return await discord.click(latest, user_id, button["custom_id"])


def awaited(discord):
    return int(re.search(r"<@(\d+)>", discord.posts(channel(discord))[-1]["content"])[1])


async def begin(discord):
    await (
        await discord.command(channel(discord), ALICE, "duel challenge", opponent=User(BOB))
    ).answered()
    await (await press(discord, BOB, "Accept")).answered()


async def test_a_match_survives_a_dropped_gateway_a_repeat_and_sigterm(discord, tmp_path):
    async with running(discord, tmp_path) as bot:
        await begin(discord)
        await discord.gateway.drop()
        await until(lambda: discord.gateway.resumes)
        move = await press(discord, awaited(discord), "Attack")
        await discord.repeat(move)
        await move.answered()
        bot.terminate()
        assert await bot.wait() == 0
    async with running(discord, tmp_path):
        while discord.posts(channel(discord))[-1]["components"]:
            assert await (await press(discord, awaited(discord), "Attack")).answered()
    steps = [
        int(each["embeds"][0]["footer"]["text"].split()[-1])
        for each in discord.posts(channel(discord))[1:]
    ]
    assert steps == list(range(len(steps)))
    assert "wins!" in discord.posts(channel(discord))[-1]["content"]
    assert discord.requests["PUT", "/applications/{application}/commands"] == 1
    assert "ERROR" not in (tmp_path / "bot.log").read_text()


async def test_sigterm_finishes_a_move_under_way_and_a_retried_webhook_posts_once(
    discord, tmp_path
):
    async with running(discord, tmp_path) as bot:
        await begin(discord)
        faults = [Fault(500, after=True)]

        def fail_once_and_stop(method, route):
            if route == WEBHOOK and faults:
                bot.terminate()
                return faults.pop()
            return None

        discord.fault = fail_once_and_stop
        await discord.command(
            channel(discord), awaited(discord), "attack", aim="Head", post="Have at you!"
        )
        assert await bot.wait() == 0
    prose, roll = discord.posts(channel(discord))[2:]
    assert prose["content"] == "Have at you!"
    assert "attacking Head" in roll["embeds"][0]["description"]


async def test_a_flood_is_turned_away_and_others_are_served(discord, tmp_path):
    async with running(discord, tmp_path):
        flood = [await discord.command(channel(discord), ALICE, "sheet list") for _ in range(100)]
        other = await discord.command(channel(discord, 1), BOB, "duel practice")
        await asyncio.gather(*(each.answered() for each in [*flood, other]))
    assert "for initiative" in str(other.answer)
    assert any("too quickly" in str(each.answer) for each in flood)


@pytest.mark.parametrize("second", [Fault(403, 50013), Fault(404, 10015), Fault(500, after=True)])
async def test_prose_that_went_through_behind_a_5xx_stands_once(discord, tmp_path, second):
    async with running(discord, tmp_path):
        await begin(discord)
        faults = [second, Fault(500, after=True)]
        discord.fault = lambda method, route: faults.pop() if faults and route == WEBHOOK else None
        await discord.command(channel(discord), awaited(discord), "duel pass", post="Once.")
        await until(lambda: "passes" in str(discord.posts(channel(discord))[-1]))
    assert str(discord.posts(channel(discord))).count("Once.") == 1


async def test_an_unreachable_gateway_is_one_line_and_is_not_healthy(discord, tmp_path):
    settings = discord.settings | {"DISCORD_GATEWAY_URL": "ws://127.0.0.1:1", "LOG_LEVEL": "ERROR"}
    result = await asyncio.to_thread(riposte, tmp_path, "run", **settings)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert "gateway" in result.stderr.splitlines()[-1]
    assert (await asyncio.to_thread(riposte, tmp_path, "health")).returncode == 1
