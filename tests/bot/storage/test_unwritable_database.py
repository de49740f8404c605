"""A database that cannot be written gives a clear answer, and loses nothing."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.world import attached, private, text

pytestmark = pytest.mark.sqlite


async def test_a_locked_database(world):
    await world.tgt_duel()
    with closing(sqlite3.connect(world.bot.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        result = await world.do(world.alice, "attack", aim="Head", post="Not lost.")
    assert "busy" in private(result)
    assert await attached(result.response, ".txt") == b"Not lost."
    await world.do(world.alice, "attack", aim="Head")
    assert (await world.stored()).log.step == 1


async def test_a_full_disk(world):
    await world.tgt_duel()
    ((pages,),) = await world.sql("PRAGMA page_count")
    await world.sql(f"PRAGMA max_page_count = {pages}")
    prose = "🔥" * 4_000
    result = await world.do(world.alice, "attack", aim="Head", post=prose)
    assert "disk" in private(result)
    assert (await attached(result.response, ".txt")).decode() == prose
    await world.sql("PRAGMA max_page_count = 1000000")
    await world.do(world.alice, "attack", aim="Head", post=prose)
    assert "attacking Head" in text(world.last())
    assert (await world.stored()).log.step == 1
