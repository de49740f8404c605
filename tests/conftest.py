import logging
import os

import discord
import pytest
import simcord
from hypothesis import settings

from bot.cli.simulation import locales

pytest.register_assert_rewrite("tests.support")

from tests.support.gaps import fill_gaps  # noqa: E402
from tests.support.limits import check_request  # noqa: E402
from tests.support.postgres import scratch_database  # noqa: E402
from tests.support.world import World  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
async def database_url(request, tmp_path):
    """A new SQLite file, or a new database on the server that TEST_DATABASE_URL names."""
    server = os.environ.get("TEST_DATABASE_URL")
    if not server:
        yield f"sqlite:///{tmp_path / 'riposte.db'}"
    elif request.node.get_closest_marker("sqlite"):
        pytest.skip("about SQLite itself")
    else:
        async with scratch_database(server) as url:
            yield url


@pytest.fixture
async def world(database_url, caplog, monkeypatch):
    """Fails the test on an unanswered interaction, a logged error or a request past a limit."""
    fill_gaps(monkeypatch)
    world = World(database_url)
    # simcord waits in real time for any sleep shorter than its timeout, such as a first retry.
    env = simcord.Env(world.new_bot(), settle_timeout=9)
    try:
        await env.start()
        await world.populate(env)
        with locales(lambda user_id: world.locales.get(user_id, "en-US")):
            yield world
    finally:
        await env.shutdown()
        for bot in world.bots:
            await bot.database.close()
    assert not env.errors
    for request in env.http_requests:
        check_request(request)
    assert all(each.responded for each in env.backend.interactions.values())
    shown = [each for channel in env.backend.messages.values() for each in channel.values()]
    assert not [each for each in shown if each.flags & discord.MessageFlags.loading.flag]
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
