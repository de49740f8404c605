"""The real `riposte run`, over HTTP and a gateway on loopback."""

import asyncio
import re

import pytest
from discord import Permissions

from tests.support.cli import riposte
from tests.support.discord_limits import walk
from tests.support.forking import running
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
        while "wins!" not in discord.posts(channel(discord))[-1]["content"]:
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


async def as_wren(discord):
    made = await discord.command(channel(discord), ALICE, "sheet create tgt", name="Wren")
    await made.answered()


@pytest.mark.parametrize("first", [None, Fault(500), Fault(500, after=True)])
async def test_another_bots_post_under_the_same_name_is_never_taken_for_ours(
    discord, tmp_path, first
):
    faults, here = [first], channel(discord)
    discord.fault = lambda method, route: faults.pop() if faults and route == WEBHOOK else None
    async with running(discord, tmp_path) as bot:
        await as_wren(discord)
        # The fifth empties the webhook's bucket, so that its send is slow.
        for number in range(6):
            await discord.post_as_another_bot(here, "Wren", f"Theirs {number}.")
            await discord.command(here, ALICE, "say", post=f"Ours {number}.")
            await until(lambda: f"Ours {number}." in str(discord.posts(here)))  # noqa: B023
        bot.terminate()
        await bot.wait()
    said = [each["content"] for each in discord.posts(here)]
    assert said == [f"{whose} {number}." for number in range(6) for whose in ("Theirs", "Ours")]


async def test_a_second_copy_goes_after_a_crash_though_the_webhook_is_slow_to_come(
    discord, tmp_path
):
    here, faults = channel(discord), {("POST", WEBHOOK): [Fault(500, after=True)]}
    discord.fault = lambda *asked: faults[asked].pop() if faults.get(asked) else None

    def copies():
        return str(discord.posts(here)).count("Once.")

    async with running(discord, tmp_path) as bot:
        await as_wren(discord)
        discord.before_change = lambda event, message: copies() and bot.kill()
        await discord.command(here, ALICE, "say", post="Once.")
        await bot.wait()
    discord.before_change = lambda event, message: None
    assert copies() == 2
    # As often as discord.py tries.
    faults["GET", "/channels/{channel}/webhooks"] = [Fault(429)] * 5
    async with running(discord, tmp_path):
        await until(lambda: not faults["GET", "/channels/{channel}/webhooks"])
        # Using the channel spares the wait for a retry.
        await discord.command(here, ALICE, "say", post="Next.")
        await until(lambda: "Next." in str(discord.posts(here)))
    assert copies() == 1


async def test_prose_that_may_be_out_is_not_quoted_while_the_search_for_it_fails(discord, tmp_path):
    here, history = channel(discord), ("GET", "/channels/{channel}/messages")
    # discord.py tries a request five times.
    faults = {("POST", WEBHOOK): [Fault(500, after=True)], history: [Fault(429)] * 5}
    discord.fault = lambda *asked: faults[asked].pop() if faults.get(asked) else None
    async with running(discord, tmp_path):
        await as_wren(discord)
        await discord.command(here, ALICE, "say", post="Once.")
        await until(lambda: not faults[history])
        await discord.command(here, ALICE, "say", post="Next.")
        await until(lambda: "Next." in str(discord.posts(here)))
    assert str(discord.posts(here)).count("Once.") == 1


async def test_what_waits_on_discord_is_answered_in_time(discord, tmp_path):
    async with running(discord, tmp_path):
        await begin(discord)
        faults, route = [Fault(502)] * 2, "/channels/{channel}/messages/{message}"
        await until(lambda: not discord.posts(channel(discord))[0]["components"])
        await (await discord.command(channel(discord), ALICE, "duel status")).answered()
        discord.fault = lambda *asked: faults.pop() if faults and asked == ("GET", route) else None
        status = await discord.command(channel(discord), ALICE, "duel status")
        assert await status.answered()
        await until(lambda: "your turn" in str(status.messages))
    assert not faults


async def test_a_move_made_in_an_outage_is_posted_when_it_ends(discord, tmp_path):
    async with running(discord, tmp_path):
        await begin(discord)
        discord.outage = True
        await discord.command(channel(discord), awaited(discord), "duel pass", post="Waiting.")
        await until(lambda: "Could not post" in (tmp_path / "bot.log").read_text())
        discord.outage = False
        await until(lambda: "passes" in str(discord.posts(channel(discord))[-1]))
    assert str(discord.posts(channel(discord))).count("Waiting.") == 1


async def test_where_the_bot_is_no_member_it_rolls_and_explains_and_stores_nothing(
    discord, tmp_path
):
    thread, abroad = discord.add_private_thread(channel(discord)), discord.add_foreign_channel()
    async with running(discord, tmp_path):
        asked = [
            await discord.command(thread, ALICE, "duel practice"),
            await discord.command(abroad, ALICE, "roll", dice="1d1+4"),
            await discord.command(abroad, ALICE, "sheet create tgt", name="Ana"),
        ]
        await asyncio.gather(*(each.answered() for each in asked))
    practice, roll, sheet = (str(each.answer) for each in asked)
    assert "Mention me" in practice
    assert "**5**" in roll
    assert "belong to a server" in sheet


def invited_with(output):
    return Permissions(int(re.search(r"permissions=(\d+)", output)[1]))


async def test_by_default_it_needs_no_switch_and_is_sent_no_messages(discord, tmp_path):
    discord.grants_content = False
    async with running(discord, tmp_path):
        await as_wren(discord)
        await discord.type(channel(discord), ALICE, "w: Unheard.")
    assert "Unheard" not in str(discord.gateway.sessions[0].recent)
    assert not invited_with((tmp_path / "bot.log").read_text()).manage_messages
