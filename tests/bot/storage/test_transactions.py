"""Transactions share one connection and the event loop, on either database."""

import asyncio

import pytest

from bot.storage import notes
from bot.storage.database import Database
from tests.support.statements import statements


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await database.open()
    yield database
    await database.close()


def pragmas(conn):
    names = ("journal_mode", "synchronous", "foreign_keys", "secure_delete", "busy_timeout")
    return [conn.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]


async def cancel_halfway(database):
    written = asyncio.Event()

    def endless(conn):
        notes.write(conn, "half", "done")
        written.set()
        while True:
            notes.read(conn, "half")

    task = asyncio.create_task(database.transact(endless))
    await written.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


async def test_a_cancelled_transaction_leaves_nothing_and_the_next_one_commits(database):
    await cancel_halfway(database)
    await database.transact(lambda conn: notes.write(conn, "next", "done"))
    assert await database.transact(lambda conn: notes.read(conn, "half")) is None
    assert await database.transact(lambda conn: notes.read(conn, "next")) == "done"


@pytest.mark.sqlite
async def test_a_connection_that_replaces_another_has_the_same_settings(database):
    assert await database.transact(pragmas) == ["wal", 2, 1, 1, 1_000]
    await cancel_halfway(database)
    assert await database.transact(pragmas) == ["wal", 2, 1, 1, 1_000]


@pytest.mark.sqlite
async def test_a_turn_takes_eight_statements(world):
    await world.tgt_duel()
    with statements() as seen:
        await world.do(world.alice, "attack", aim="Head")
    assert len(seen) == 8, seen
