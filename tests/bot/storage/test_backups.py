import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.storage import backups, schema
from bot.storage.database import Database
from rules.errors import Refusal
from tests.bot.storage.test_upgrades import HEAD, dump, revision_in, run
from tests.support.cli import complaint, riposte


@pytest.fixture
def database(database_url):
    return Database(database_url)


@pytest.fixture
def old(tmp_path):
    return run(tmp_path / "old.db", dump("0001"))


def everything(conn):
    return {
        name: set(map(repr, conn.execute(t.select()))) for name, t in schema.METADATA.tables.items()
    }


def last_match_id(file):
    with closing(sqlite3.connect(file)) as conn:
        return conn.execute("SELECT seq FROM sqlite_sequence WHERE name = 'matches'").fetchone()[0]


async def test_a_running_bot_is_backed_up_whole_and_privately(world, database, tmp_path):
    await world.tgt_duel()
    file = tmp_path / "copy.db"
    await backups.back_up(database, file, force=False)
    assert file.stat().st_mode & 0o777 == 0o600
    copied = await backups.read(Database(f"sqlite:///{file}"), everything)
    assert copied == await world.bot.database.transact(everything)


async def test_a_restore_goes_back_in_time_but_never_reuses_an_id(world, database, tmp_path):
    await world.tgt_pair()
    await backups.back_up(database, tmp_path / "copy.db", force=False)
    await world.duel()
    with pytest.raises(Refusal, match="restore-running"):
        await backups.restore(database, tmp_path / "copy.db", force=True)
    await world.bot.close()
    await backups.restore(database, tmp_path / "copy.db", force=True)
    await world.restart()
    await world.duel()
    assert await world.sql("SELECT id FROM matches") == [(2,)]


async def test_an_old_file_is_left_alone_and_its_counters_travel(database, old, tmp_path):
    before = run(old, "UPDATE sqlite_sequence SET seq = 70").read_bytes()
    await backups.restore(database, old, force=False)
    await backups.back_up(database, tmp_path / "copy.db", force=False)
    assert old.read_bytes() == before
    assert (revision_in(tmp_path / "copy.db"), last_match_id(tmp_path / "copy.db")) == (HEAD, 70)


async def test_a_backup_keeps_the_revision_it_finds(database, tmp_path):
    await database.open(lambda conn: schema.upgrade(conn, "0002"))
    await database.close()
    await backups.back_up(database, tmp_path / "copy.db", force=False)
    assert revision_in(tmp_path / "copy.db") == "0002"
    assert await backups.read(database, schema.revision_of) == "0002"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "database-newer"),
        ("DROP TABLE alembic_version", "backup-invalid"),
        ("DROP TABLE seats", "backup-invalid"),
    ],
)
async def test_a_bad_file_changes_nothing(database, old, change, code):
    await backups.restore(database, old, force=False)
    before = await backups.read(database, everything)
    with pytest.raises(Refusal, match=code):
        await backups.restore(database, run(old, change), force=True)
    assert await backups.read(database, everything) == before


@pytest.mark.sqlite
async def test_a_wal_file_counts_for_its_own_database_only(database, old, tmp_path):
    with closing(sqlite3.connect(old)) as conn:
        conn.executescript("PRAGMA journal_mode=WAL; UPDATE sqlite_sequence SET seq = 70")
        shutil.copy(old, tmp_path / "crashed.db")
        shutil.copy(f"{old}-wal", tmp_path / "crashed.db-wal")
        conn.executescript("UPDATE sqlite_sequence SET seq = 99")
        for name in ("riposte.db-wal", "copy.db-wal"):
            shutil.copy(f"{old}-wal", tmp_path / name)
    await backups.restore(database, tmp_path / "crashed.db", force=False)
    await backups.back_up(database, tmp_path / "copy.db", force=False)
    assert last_match_id(tmp_path / "copy.db") == 70


@pytest.mark.sqlite
@pytest.mark.parametrize("name", ["riposte.db", "riposte.db-wal"])
async def test_the_database_itself_is_never_the_file(database, tmp_path, name):
    for copy in (backups.back_up, backups.restore):
        with pytest.raises(Refusal, match="database-itself"):
            await copy(database, tmp_path / name, force=True)


async def test_the_commands_overwrite_nothing_by_accident(database_url, old, tmp_path):
    def command(*arguments):
        return riposte(tmp_path, *arguments, DATABASE_URL=database_url)

    assert "no Riposte database" in complaint(command("backup", "copy.db"))
    assert list(tmp_path.iterdir()) == [old]
    assert "Restored" in command("restore", old).stdout
    assert "holds data" in complaint(command("restore", old))
    assert "already exists" in complaint(command("backup", old))
    assert "Backed up" in command("backup", old, "--force").stdout
