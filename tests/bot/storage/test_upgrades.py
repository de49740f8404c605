"""Databases that earlier versions wrote still open.

A new revision needs a dump in `stored/`. With that revision's code, run `world.tgt_duel()` and one
attack by Alice, then save what `tests.support.dumps.dump` returns.
"""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage import schema
from bot.storage.database import Database
from rules.errors import Refusal
from tests.support.dumps import run, start_from

STORED = Path(__file__).with_name("stored")
HEAD, *OLDER = schema.revisions()


def dump(revision):
    return (STORED / f"{revision}.sql").read_text(encoding="utf-8")


def revision_in(file):
    with closing(sqlite3.connect(file)) as conn:
        return conn.execute("SELECT * FROM alembic_version").fetchone()[0]


def set_in(world, script):
    """Gives the dump this world's server, channel and players, and makes its other ids older."""
    with closing(sqlite3.connect(":memory:")) as conn:
        conn.executescript(script)
        place = conn.execute("SELECT guild_id, channel_id FROM matches").fetchone()
        players = [row[0] for row in conn.execute("SELECT user_id FROM seats ORDER BY number")]
    here = (world.guild.id, world.channel.id, world.alice.id, world.bob.id)
    ids = dict(zip((*place, *players), here, strict=True))
    return re.sub(r"\b\d{19}\b", lambda m: str(ids.get(int(m[0]), int(m[0]) - 2**40)), script)


async def open_once(url):
    database = Database(url)
    await database.open()
    await database.close()


def test_every_revision_has_a_stored_database():
    assert {file.stem for file in STORED.glob("*.sql")} == {HEAD, *OLDER}


@pytest.mark.parametrize("revision", [HEAD, *OLDER])
async def test_a_match_from_any_revision_is_played_to_its_end(
    world, database_url, tmp_path, revision
):
    await start_from(world, set_in(world, dump(revision)), database_url, tmp_path)
    assert (await world.stored()).log.step == 1
    await world.do(world.bob, "duel pass")
    await world.knock_out(world.alice)
    assert (await world.stored()).ended_at


@pytest.mark.sqlite
async def test_a_copy_is_kept_before_a_migration_and_at_no_other_start(database_url, tmp_path):
    file = run(tmp_path / "riposte.db", dump("0001"))
    await open_once(database_url)
    await open_once(database_url)
    (copy,) = set(tmp_path.iterdir()) - {file}
    assert (copy.name, copy.stat().st_mode & 0o777) == ("riposte.db.0001.backup", 0o600)
    assert (revision_in(copy), revision_in(file)) == ("0001", HEAD)


@pytest.mark.sqlite
async def test_nothing_is_migrated_if_the_copy_cannot_be_kept(database_url, tmp_path):
    file = run(tmp_path / "riposte.db", dump("0001"))
    (tmp_path / "riposte.db.0001.backup").mkdir()
    with pytest.raises(Refusal, match="upgrade-unsaved"):
        await open_once(database_url)
    assert revision_in(file) == "0001"


async def test_a_database_from_a_newer_version_is_refused(database_url):
    database = Database(database_url)
    await database.open()
    await database.transact(
        lambda conn: conn.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    )
    await database.close()
    with pytest.raises(Refusal, match="database-newer"):
        await open_once(database_url)
