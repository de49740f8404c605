"""Posts that read alike are each sent once, although a retry looks for its post by its words."""

import pytest

from tests.support.campaigns import sunken_road
from tests.support.items import give
from tests.support.post_editing import purge, say
from tests.support.world import HOUR, text

ANSWER, SEND = "/interactions/*/callback", "/channels/*/messages"


async def give_rope(world):
    await give(world, "Kai", "Rope")


async def award_xp(world):
    await world.do(world.dave, "scene xp", amount=1, reason="Bravery")


async def delete_a_roll(world):
    post = await say(world, world.bob, "[[1d1]]", world.aside)
    await purge(world, post, channel=world.aside)


@pytest.fixture
async def road(world):
    await sunken_road(world)
    world.aside = await world.channel_denying()
    return world


def count(world, words):
    return sum(words in text(each) for each in [*world.posts(), *world.posts(world.aside)])


@pytest.mark.parametrize(("told_before", "restarts"), [(0, True), (1, False), (1, True)])
@pytest.mark.parametrize(
    ("act", "words"),
    [(give_rope, "Kai gets Rope."), (award_xp, "Bravery"), (delete_a_roll, "It rolled 1d1")],
)
async def test_each_is_told_after_a_failure(road, act, words, told_before, restarts):
    for _ in range(told_before):
        await act(road)
    await road.wait(1)
    road.env.inject_error("POST", SEND, status=503, times=50)
    for _ in range(2):
        if act is award_xp:
            road.env.inject_error("POST", ANSWER, status=503)
        await act(road)
    assert count(road, words) == told_before
    road.env.backend.faults.clear()
    if restarts:
        await road.restart()
    await road.wait(120)
    assert count(road, words) == told_before + 2


@pytest.mark.sqlite
async def test_one_that_went_out_before_a_crash_is_not_sent_again(road):
    await give_rope(road)
    await road.sql("CREATE TRIGGER crash BEFORE DELETE ON posts BEGIN SELECT RAISE(IGNORE); END")
    await give_rope(road)
    await road.sql("DROP TRIGGER crash")
    await road.sql("DELETE FROM deliveries WHERE post_id IN (SELECT id FROM posts)")
    await road.be_down_for(HOUR)
    await road.wait(60)
    assert count(road, "Kai gets Rope.") == 2
    assert await road.sql("SELECT * FROM posts") == []


async def test_a_record_is_kept_only_while_a_retry_could_need_it(road):
    await give_rope(road)
    road.env.inject_error("POST", f"/channels/{road.channel.id}/messages", status=503, times=500)
    await give_rope(road)
    await road.wait(HOUR / 2)
    await delete_a_roll(road)
    road.env.backend.faults.clear()
    await road.wait(120)
    assert count(road, "Kai gets Rope.") == 2
    await road.wait(HOUR)
    await give_rope(road)
    assert len(await road.sql("SELECT * FROM deliveries")) == 1
