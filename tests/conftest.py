import gc
import logging
import os
import shutil
from contextlib import nullcontext

import discord
import pytest
import pytest_asyncio
import simcord
from hypothesis import settings

from bot.demo import simcord_patches
from bot.storage.database import Database

pytest.register_assert_rewrite("tests.support")

from tests.support import shortcuts  # noqa: E402
from tests.support.discord_limits import check_request  # noqa: E402
from tests.support.postgres import scratch_database  # noqa: E402
from tests.support.simcord_gaps import fill_gaps  # noqa: E402
from tests.support.world import World  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


SERVER = os.environ.get("TEST_DATABASE_URL")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def migrated(tmp_path_factory):
    """Returns a migrated database to copy, since migrating would be a third of a test's time."""
    file = f"sqlite:///{tmp_path_factory.mktemp('migrated') / 'riposte.db'}"
    async with scratch_database(SERVER) if SERVER else nullcontext(file) as url:
        database = Database(url)
        await database.open()
        await database.close()
        yield database.url.database


@pytest.fixture
async def database_url(request, tmp_path, migrated):
    """Yields the URL of a new SQLite file, or of a new database on TEST_DATABASE_URL's server.

    The database has tables only if the test also uses the `world` fixture.
    """
    template = migrated if "world" in request.fixturenames else None
    if not SERVER:
        if template:
            shutil.copy(template, tmp_path)
        yield f"sqlite:///{tmp_path / 'riposte.db'}"
    elif request.node.get_closest_marker("sqlite"):
        pytest.skip("about SQLite itself")
    else:
        async with scratch_database(SERVER, template) as url:
            yield url


def pytest_xdist_auto_num_workers():
    """Asks for two workers more than there are cores, since the tests on the wire often wait."""
    return (os.cpu_count() or 1) + 2


def pytest_configure(config):
    """Keeps each worker on one core, where aiosqlite's thread and the loop hand over far faster."""
    if hasattr(config, "workerinput") and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        number = int(config.workerinput["workerid"].removeprefix("gw"))
        os.sched_setaffinity(0, {cores[number % len(cores)]})


def pytest_collection_modifyitems(items):
    """Starts the random walk first, or the other workers would finish and wait for it."""
    items.sort(key=lambda item: item.path.name != "test_walk.py")


def pytest_collection_finish():
    """Tunes the garbage collector as `riposte run` does, so that it skips all that is imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def patched_simcord():
    with (
        simcord_patches.faithful_webhooks(),
        simcord_patches.prompt_settling(),
        # The first retry of a post waits longer than this, so the machine's speed never starts it.
        simcord_patches.long_sleeps_simulated(longer_than=9),
    ):
        yield


@pytest.fixture
async def world(request, database_url, caplog, patched_simcord, monkeypatch):
    """Yields the real bot in a simulated server.

    The fixture fails the test if an interaction is left unanswered, an error is logged, or a
    request exceeds one of Discord's limits.
    """
    fill_gaps(monkeypatch)
    shortcuts.estimate_roughly(monkeypatch)
    shortcuts.compile_statements_once(monkeypatch)
    shortcuts.never_wait_for_the_disk(monkeypatch)
    if not request.node.get_closest_marker("unhurried"):
        shortcuts.remove_originals_at_once(monkeypatch)
    world = World(database_url)
    # The timeout is long because it should catch only a stuck bot, never a slow machine.
    env = simcord.Env(world.new_bot(), settle_timeout=60)
    if not request.node.get_closest_marker("translated"):
        shortcuts.register_untranslated(monkeypatch, env)
    try:
        await env.start()
        await world.populate(env)
        with simcord_patches.locales(lambda user_id: world.locales.get(user_id, "en-US")):
            yield world
    finally:
        await env.shutdown()
        for bot in world.bots:
            await bot.database.close()
    assert not env.errors
    for sent in env.http_requests:
        check_request(sent)
    assert all(each.responded for each in env.backend.interactions.values())
    shown = [each for channel in env.backend.messages.values() for each in channel.values()]
    assert not [each for each in shown if each.flags & discord.MessageFlags.loading.flag]
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
