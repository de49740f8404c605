"""Discord's API is down, and its gateway is not."""

import pytest

from tests.support.world import HOUR, text

MINUTE = 60


def fail_everything(world):
    world.env.inject_error("*", "*", status=503, times=None)


def recover(world):
    world.env.backend.faults.clear()


@pytest.mark.parametrize("timeout", ["forfeit", "skip", "autopilot", "wait"])
async def test_an_outage_stops_the_clock_and_it_runs_on_afterwards(world, timeout):
    await world.tgt_duel(deadline="30m", timeout=timeout)
    await world.wait(20 * MINUTE)
    fail_everything(world)
    await world.wait(HOUR)
    recover(world)
    await world.wait(5 * MINUTE)
    assert "Time is up" not in world.story()
    assert (await world.stored()).log.step == 0
    await world.wait(HOUR)
    assert "Time is up" in world.story()


@pytest.mark.parametrize("minutes", [3, 80, 600])
async def test_owed_posts_arrive_within_two_minutes_of_its_end(world, minutes):
    await world.tgt_duel(deadline="none")
    world.env.inject_error("POST", "/interactions/*/callback", status=503)
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    assert "Discord is having trouble" in text(await world.do(world.alice, "attack", aim="Head"))
    fail_everything(world)
    await world.wait(minutes * MINUTE)
    recover(world)
    await world.wait(2 * MINUTE)
    assert world.story().count("attacking Head") == 1
