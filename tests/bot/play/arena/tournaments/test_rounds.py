"""What can happen to a round whose matches have not all begun."""

from datetime import UTC, datetime

import pytest

from bot.model.owed_posts import MoreMatches
from bot.play.account import servers
from bot.play.arena.tournaments import entries, rounds
from bot.play.challenges.challenge_flow import Player
from bot.play.challenges.terms import RequestedTerms
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.storage import owed_posts
from bot.storage.database import Database
from bot.storage.fights import matches
from rules.brackets import ELIMINATION
from rules.errors import Refusal

MODERATOR = Caller(user_id=99, name="Mod", guild_id=1, channel_id=2, manages=True)
MATCHES = 5


@pytest.fixture
async def engine(database_url):
    """A round of five matches has just been started."""
    database = Database(database_url)
    await database.open()
    engine = Engine(database, lambda: datetime(2030, 1, 1, tzinfo=UTC))

    await engine.run(entries.create, MODERATOR, "Cup", ELIMINATION, None, RequestedTerms(), False)
    for user_id in range(1, 8 + MATCHES + 1):
        await engine.run(entries.add, MODERATOR, Player(user_id, "Player"), None, False)
    await engine.run(entries.start, MODERATOR)
    yield engine
    await database.close()


def live(ctx):
    return len(matches.live_of(ctx.conn, MODERATOR.guild_id))


def carry_on(ctx):
    """Whether anything was left to do."""
    owed = [each for each in owed_posts.owed(ctx.conn, ctx.shards) if each.kind == MoreMatches.kind]
    for post in owed[:1]:
        owed_posts.settle(ctx.conn, post)
        rounds.carry_on(ctx, entries.find(ctx, MODERATOR))
    return bool(owed)


async def counts(engine):
    """Of live matches: now, and after each transaction that is owed."""
    found = [await engine.ask(live)]
    while await engine.ask(carry_on):
        found.append(await engine.ask(live))
    return found


async def test_matches_begin_and_close_two_at_a_time(engine):
    with pytest.raises(Refusal, match="round-unfinished"):
        await engine.run(entries.go_on, MODERATOR)
    assert await counts(engine) == [2, 4, 5]
    await engine.run(entries.cancel, MODERATOR, 1)
    assert await counts(engine) == [3, 1, 0]


async def test_whoever_withdraws_before_their_match_begins_gives_a_walkover(engine):
    tournament = await engine.ask(entries.find, MODERATOR)
    last = tournament.pairings[-1]
    assert (last.match_id, last.decided) == (None, False)
    await engine.run(entries.remove, MODERATOR, tournament.entrants[last.first].user_id, None)
    assert (await counts(engine))[-1] == MATCHES - 1
    assert (await engine.ask(entries.find, MODERATOR)).pairings[-1].winner == last.second


@pytest.mark.parametrize(
    "ending",
    [(entries.cancel, MODERATOR, 1), (servers.channel_gone, 1, 2)],
    ids=["cancelled", "channel deleted"],
)
async def test_no_more_begin_once_it_is_over(engine, ending):
    await engine.run(*ending)
    assert set(await counts(engine)) == {0}
