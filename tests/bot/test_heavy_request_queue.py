"""Heavy requests wait for each other, though not for ever, and light ones do not wait."""

from contextlib import AsyncExitStack

import pytest

from bot import workers
from tests.support.world import answers, private


@pytest.mark.parametrize("ahead", ["here", "elsewhere"])
async def test_one_that_waits_too_long_is_told_while_it_still_can_be(world, monkeypatch, ahead):
    monkeypatch.setattr(workers, "PATIENCE", 0)
    servers = [world.guild.id] if ahead == "here" else range(1, workers.RUNNING + 1)
    async with AsyncExitStack() as others:
        for server in servers:
            await others.enter_async_context(world.bot.engine.heavy.turn(server, server))
        assert "Try again" in private(await world.do(world.alice, "privacy export"))
    assert (await world.do(world.alice, "privacy export")).response.attachments


async def test_a_small_tournament_is_shown_beside_a_heavy_request(world):
    await world.do(world.admin, "tournament create", name="Cup")
    for member in (world.alice, world.bob, world.carol):
        await world.do(member, "tournament join")
    async with world.bot.engine.heavy.turn(world.alice.id, world.guild.id):
        assert "Carol" in private(await world.do(world.alice, "tournament show"))
        await world.do(world.admin, "tournament start")
        assert answers(await world.do(world.alice, "tournament show"))[0].attachments
