"""Starts the real bot in a simulated server, which has the same ids each time."""

import logging
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from logging.handlers import BufferingHandler
from math import inf
from pathlib import Path
from types import SimpleNamespace

import pytest
import simcord

from bot.delivery.stories.downtime_check import DowntimeCheck
from bot.demo import simcord_patches
from tests.support import shortcuts
from tests.support.simcord_gaps import fill_gaps
from tests.support.world import World
from tests.walk.walk import Walk
from tests.walk.watch import Watch


@asynccontextmanager
async def staged(path, seed, *, small_pages=False):
    """Yields a world that is set up as for a walk, and a watch on it."""
    with (
        pytest.MonkeyPatch.context() as patches,
        _logged() as log,
        simcord_patches.faithful_webhooks(),
        simcord_patches.prompt_settling(),
        simcord_patches.long_sleeps_simulated(longer_than=9),
    ):
        fill_gaps(patches)
        shortcuts.estimate_roughly(patches)
        shortcuts.compile_statements_once(patches)
        shortcuts.never_wait_for_the_disk(patches)
        shortcuts.remove_originals_at_once(patches)
        patches.setattr("tests.walk.values._JUNK_SHARE", 0)
        # The simulator does not hold the archived threads, so this check would find them deleted.
        patches.setattr(DowntimeCheck, "add", lambda _check, _guild: None)
        if not small_pages:
            patches.setattr("tests.walk.walk._PAGES", {})
        world = World(f"sqlite:///{path}")
        world.settings = world.settings.model_copy(update={"message_content": True})
        env = simcord.Env(world.new_bot(), settle_timeout=200)
        shortcuts.register_untranslated(patches, env)
        try:
            await env.start()
            await world.populate(env)
            Walk(world, seed, log, patches)
            with simcord_patches.locales(lambda user_id: world.locales.get(user_id, "en-US")):
                yield world, Watch(world, log, patches)
        finally:
            await env.shutdown()
            for bot in world.bots:
                await bot.database.close()


@contextmanager
def _logged():
    handler = BufferingHandler(inf)
    logging.root.addHandler(handler)
    try:
        yield SimpleNamespace(records=handler.buffer)
    finally:
        logging.root.removeHandler(handler)


@contextmanager
def changes_discarded(path):
    """Leaves the database as it was, without the seconds that it would take to copy it.

    While a reader holds its snapshot, SQLite keeps every change in the write-ahead log.
    """
    try:
        with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as reader:
            reader.executescript("BEGIN; SELECT count(*) FROM notes")
            yield
    finally:
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
