from datetime import UTC, datetime, timedelta

import pytest

from bot.storage import notes
from bot.storage.database import Database
from bot.storage.shards import Shards
from tests.support.cli import riposte


@pytest.mark.parametrize(
    ("age", "shard", "code", "words"),
    [(0, "0", 0, "Healthy"), (600, "0", 1, "seconds ago"), (0, "1", 1, "No bot has connected")],
)
async def test_only_a_fresh_heartbeat_of_its_own_shards_is_healthy(
    database_url, tmp_path, age, shard, code, words
):
    database, when = Database(database_url), datetime.now(UTC) - timedelta(seconds=age)
    await database.open()
    await database.transact(lambda c: notes.write(c, Shards(2, (0,)).pulse, when.isoformat()))
    result = riposte(
        tmp_path, "health", DATABASE_URL=database_url, SHARD_COUNT="2", SHARD_IDS=shard
    )
    await database.close()
    (line,) = (result.stdout + result.stderr).splitlines()
    assert result.returncode == code
    assert words in line


async def test_the_check_creates_no_database(database_url, tmp_path):
    result = riposte(tmp_path, "health", DATABASE_URL=database_url)
    assert result.returncode == 1
    assert "no Riposte database" in result.stderr
    assert not list(tmp_path.iterdir())
