import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.storage.database import Database
from bot.storage.full_text import is_in_metadata
from bot.storage.schema import METADATA


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await database.open()
    yield database
    await database.close()


async def test_the_migrations_build_exactly_the_tables(database):
    differences = await database.transact(
        lambda conn: compare_metadata(
            MigrationContext.configure(conn, opts={"include_name": is_in_metadata}), METADATA
        )
    )
    assert differences == []


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
async def test_sqlite_is_set_up_to_lose_nothing(database, pragma, value):
    assert (
        await database.transact(lambda c: c.exec_driver_sql(f"PRAGMA {pragma}").scalar()) == value
    )
