"""Two processes on one database share out its work by server."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.play import outbox
from bot.play.account import servers
from bot.play.challenges import challenge_flow
from bot.play.challenges.challenge_flow import Player
from bot.play.context import Caller
from bot.play.deadlines import absence, timeouts
from bot.play.engine import Engine
from bot.storage.database import Database
from bot.storage.shards import Shards

GUILDS = (2**60, 2**60 + 2**22)


@pytest.fixture
async def engines(database_url):
    now = [datetime(2026, 1, 1, tzinfo=UTC)]
    both = [Engine(Database(database_url), lambda: now[0], shards=Shards(2, (n,))) for n in (0, 1)]
    for engine, guild_id in zip(both, GUILDS, strict=True):
        await engine.database.open()
        await engine.run(challenge_flow.challenge, caller(1, guild_id), Player(2, "Two"))
    yield both, now
    for engine in both:
        await engine.database.close()


def caller(user_id, guild_id):
    return Caller(user_id=user_id, name="Someone", guild_id=guild_id, channel_id=guild_id + 1)


async def test_each_deadline_and_owed_post_has_exactly_one_owner(engines):
    both, now = engines
    now[0] += timedelta(days=4)
    assert [await each.ask(timeouts.due) for each in both] == [[1], [2]]
    owed = [[post.guild_id for post in await each.ask(outbox.all_owed)] for each in both]
    assert owed == [[GUILDS[0]], [GUILDS[1]]]


async def test_a_post_for_another_shard_is_left_to_its_owner(engines):
    (first, second), _ = engines
    await second.run(challenge_flow.accept, caller(2, GUILDS[1]), 2, 0)
    done = await first.run(absence.set_away, caller(2, GUILDS[0]), None)
    assert done.owed == []
    assert (await second.ask(outbox.all_owed))[-1].kind == "absence"


async def test_another_shards_servers_are_not_taken_for_removed(engines):
    (first, second), now = engines
    await first.ask(servers.note_departures, {GUILDS[0]})
    now[0] += timedelta(days=31)
    await first.ask(servers.purge, {GUILDS[0]})
    assert await second.ask(timeouts.due) == [2]


async def test_going_back_to_an_earlier_layout_is_not_taken_for_downtime(engines):
    (first, _), now = engines
    alone = Engine(first.database, lambda: now[0])
    await first.run(challenge_flow.accept, caller(2, GUILDS[0]), 1, 0)
    await alone.ask(timeouts.heartbeat, None)
    now[0] += timedelta(days=9)
    await first.ask(timeouts.heartbeat, None)
    before = await first.ask(timeouts.next_due)
    await alone.ask(timeouts.heartbeat, timedelta())
    assert await first.ask(timeouts.next_due) == before
