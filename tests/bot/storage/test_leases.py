"""A migration or a restore never changes the database under a bot that is still running."""

import asyncio
import os
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest
from sqlalchemy import text

from bot.storage import backups, leases, notes, schema
from bot.storage.database import Database, Unavailable
from bot.storage.shards import Shards
from rules.errors import Refusal
from tests.support.cli import complaint, riposte
from tests.support.forking import running
from tests.support.pgbouncer import PROGRAM, pgbouncer
from tests.support.standin import StandIn

SERVER = os.environ.get("TEST_DATABASE_URL")
HEAD, PREVIOUS, *_ = schema.revisions()

on_a_server = pytest.mark.skipif(not SERVER, reason="needs scripts/with-postgres")


@pytest.fixture(params=["direct", "pooled"] if SERVER and PROGRAM else ["direct"])
def url(request, database_url):
    if request.param == "direct":
        yield database_url
    else:
        with pgbouncer(SERVER, "transaction") as pooler:
            yield pooler.before(database_url)


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0.05)
    monkeypatch.setattr(leases, "WATCH_SECONDS", 0.3)
    monkeypatch.setattr(leases, "HEARTBEAT_WATCH_SECONDS", 0.3)


@asynccontextmanager
async def opened(url, *arguments, **options):
    database = Database(url)
    await database.open(*arguments, **options)
    try:
        yield database
    finally:
        await database.close()


def as_previous_version(conn):
    schema.upgrade(conn, PREVIOUS)


async def migrate(url, folder):
    async with opened(url, lease=True):
        pass


async def restore(url, folder):
    await backups.back_up(Database(url), folder / "copy.db", force=True)
    await backups.restore(Database(url), folder / "copy.db", force=True)


async def revision(url):
    return await backups.read(Database(url), schema.revision_of)


async def cut_off(bot):
    """Closes the bot's connection, as a network or a restart of the server would."""
    await bot._disconnect()


@asynccontextmanager
async def meanwhile(job):
    task = asyncio.create_task(job)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


changes = pytest.mark.parametrize("change", [migrate, restore])


@changes
async def test_a_running_bot_stops_the_change_and_a_stopped_one_does_not(
    url, tmp_path, monkeypatch, change
):
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0.05)
    async with opened(url, as_previous_version, lease=True) as bot:
        async with meanwhile(bot.keep_lease()):
            with pytest.raises(Refusal, match=r"(upgrade|restore)-running"):
                await change(url, tmp_path)
        assert await bot.transact(schema.revision_of) == PREVIOUS
    assert not list(tmp_path.glob("*.backup"))
    # After a clean stop there is nothing to watch for.
    monkeypatch.setattr(leases, "WATCH_SECONDS", 3_600)
    await asyncio.wait_for(change(url, tmp_path), 60)
    assert await revision(url) == HEAD


@on_a_server
@changes
async def test_a_bot_that_has_lost_its_connection_for_a_moment_counts_as_running(
    url, tmp_path, monkeypatch, caplog, change
):
    async def come_back():
        while "Making sure" not in caplog.text:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await bot.keep_lease()

    caplog.set_level("INFO", "bot")
    monkeypatch.setattr(leases, "RENEW_SECONDS", 0.05)
    async with opened(url, as_previous_version, lease=True) as bot:
        await cut_off(bot)
        async with meanwhile(come_back()):
            with pytest.raises(Refusal, match=r"(upgrade|restore)-running"):
                await change(url, tmp_path)
        assert await bot.transact(schema.revision_of) == PREVIOUS


@on_a_server
@changes
@pytest.mark.usefixtures("quickly")
async def test_a_silent_bot_holds_nothing_up_and_writes_nothing_if_it_returns(
    url, tmp_path, change
):
    async with opened(url, as_previous_version, lease=True) as bot:
        await cut_off(bot)
        await change(url, tmp_path)
        with pytest.raises(Unavailable):
            await bot.transact(lambda conn: notes.write(conn, "late", "yes"))
        with pytest.raises(Refusal, match="database-replaced"):
            await bot.keep_lease()
    assert await revision(url) == HEAD
    assert not await backups.read(Database(url), lambda conn: notes.read(conn, "late"))


@on_a_server
@changes
async def test_a_version_without_leases_is_known_by_its_heartbeat(
    url, tmp_path, monkeypatch, change
):
    def beat(conn):
        notes.write(conn, Shards().pulse, datetime.now(UTC).isoformat())

    async def keep_beating():
        while True:
            await bot.transact(beat)
            await asyncio.sleep(0.05)

    async with opened(url, as_previous_version) as bot:
        await bot.transact(beat)
        async with meanwhile(keep_beating()):
            with pytest.raises(Refusal, match=r"(upgrade|restore)-running"):
                await change(url, tmp_path)
    monkeypatch.setattr(leases, "HEARTBEAT_WATCH_SECONDS", 0.3)
    await change(url, tmp_path)
    assert await revision(url) == HEAD


@on_a_server
async def test_processes_of_one_version_upgrade_and_run_together(url):
    async with opened(url, as_previous_version):
        pass
    bots = [Database(url) for _ in range(3)]
    await asyncio.gather(*(each.open(lease=True) for each in bots))
    for each in bots:
        assert await each.transact(schema.revision_of) == HEAD
        await each.close()


def set_revision(to):
    return lambda conn: conn.execute(text(f"UPDATE alembic_version SET version_num = '{to}'"))


async def test_the_real_bot_refuses_both_and_starts_again_straight_after_a_kill(url, tmp_path):
    async def command(*arguments):
        settings = discord.settings | {"DATABASE_URL": url, "LOG_LEVEL": "WARNING"}
        return await asyncio.to_thread(riposte, tmp_path, *arguments, **settings)

    async with StandIn() as discord:
        async with running(discord, tmp_path, DATABASE_URL=url):
            assert (await command("backup", "copy.db")).returncode == 0
            assert "Stop the bot" in complaint(await command("restore", "copy.db", "--force"))
            # The next process finds what a newer version would: a database that it must upgrade.
            async with opened(url, set_revision(PREVIOUS)):
                pass
            assert "was not upgraded" in complaint(await command("run"))
            async with opened(url, set_revision(HEAD)):
                pass
        await discord.gateway.drop()
        async with running(discord, tmp_path, DATABASE_URL=url):
            assert discord.gateway.identifies == 2
    assert "Making sure" not in (tmp_path / "bot.log").read_text()


@on_a_server
async def test_the_real_bot_stops_when_its_lease_is_gone(database_url, tmp_path):
    async with StandIn() as discord, running(discord, tmp_path, DATABASE_URL=database_url) as bot:
        async with opened(database_url, leases.forget):
            pass
        assert await asyncio.wait_for(bot.wait(), 60) == 2
    assert "upgraded or restored" in (tmp_path / "bot.log").read_text().splitlines()[-1]
