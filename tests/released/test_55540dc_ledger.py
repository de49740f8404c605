"""The first release's ledger lines have no ratings, which a later ruling would start from."""

from datetime import UTC, datetime

import pytest

from bot.play.arena.ladder import rerating
from bot.play.engine import Engine
from bot.storage.database import Database
from tests.support.dumps import run
from tests.support.ledgers import ladder_of, lines_of
from tests.support.releases import released_text

GUILD = 1456074443980800023


@pytest.mark.parametrize(("season", "rated"), [(1, 2), (2, 0)])
async def test_the_current_season_is_rated_again_to_the_same_ladder(tmp_path, season, rated):
    dump = released_text("55540dc", "server.sql")
    file = run(tmp_path / "old.db", f"{dump}\nUPDATE arenas SET season = {season};")
    database = Database(f"sqlite:///{file}")
    await database.open()

    def upgrade(ctx):
        stored = ladder_of(ctx.conn, GUILD, 1)
        assert rerating.go_on(ctx, 0) == (GUILD if rated else None)
        assert rerating.go_on(ctx, 0) is None
        assert sum(bool(line.rating) for line in lines_of(ctx.conn, GUILD)) == rated
        assert ladder_of(ctx.conn, GUILD, 1) == {key: pytest.approx(stored[key]) for key in (1, 2)}

    await Engine(database, lambda: datetime.now(UTC)).ask(upgrade)
    await database.close()
