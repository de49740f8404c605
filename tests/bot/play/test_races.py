"""simcord lets one person act at a time, so races are run against the use cases."""

import asyncio
from datetime import UTC, datetime
from itertools import count

import pytest

from bot.play.challenges import challenge_flow
from bot.play.challenges.challenge_flow import Player
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.fights import moves
from bot.play.match_lookup import HERE, MatchRef
from bot.storage.database import Database
from bot.storage.fights import matches
from rules.errors import Refusal
from tests.support.world import LoadedDice

_interactions = count(1)


def caller(user_id, interaction_id=None):
    return Caller(
        user_id=user_id,
        name=f"Player {user_id}",
        guild_id=10,
        channel_id=20,
        interaction_id=interaction_id or next(_interactions),
    )


@pytest.fixture
async def engine(database_url):
    database, dice = Database(database_url), LoadedDice()
    dice.load(20, 1)
    await database.open()
    yield Engine(database, lambda: datetime.now(UTC), dice)
    await database.close()


async def race(*attempts):
    results = await asyncio.gather(*attempts, return_exceptions=True)
    return sorted(
        each.code if isinstance(each, Refusal) else type(each).__name__ for each in results
    )


async def last_step(engine):
    return (await engine.database.transact(lambda conn: matches.get(conn, 1))).log.step


async def test_accepting_twice_at_once_starts_one_match(engine):
    await engine.run(challenge_flow.challenge, caller(1), Player(2, "Two"))
    both = [engine.run(challenge_flow.accept, caller(2), 1, 0) for _ in range(2)]
    assert await race(*both) == ["UseCaseResult", "already-begun"]
    assert await last_step(engine) == 0


async def test_two_challenges_accepted_at_once_share_no_channel(engine):
    await engine.run(challenge_flow.challenge, caller(1), Player(2, "Two"))
    await engine.run(challenge_flow.challenge, caller(3), Player(4, "Four"))
    both = [engine.run(challenge_flow.accept, caller(2 * match), match, 0) for match in (1, 2)]
    assert await race(*both) == ["UseCaseResult", "channel-busy"]


async def test_a_double_click_rolls_once(engine):
    await engine.run(challenge_flow.practice, caller(1))
    both = [engine.run(moves.attack, caller(1), MatchRef(1, 1), {}) for _ in range(2)]
    assert await race(*both) == ["UseCaseResult", "stale-control"]
    assert await last_step(engine) == 2


async def test_a_repeated_interaction_counts_once(engine):
    await engine.run(challenge_flow.practice, caller(1))
    both = [engine.run(moves.attack, caller(1, 2**62), HERE, {}) for _ in range(2)]
    assert await race(*both) == ["UseCaseResult", "already-done"]
    assert await last_step(engine) == 2
