from tests.support.world import labels


async def test_no_buttons_stay_in_memory_even_if_a_worker_drew_them(world):
    await world.tgt_duel()
    await world.do(world.bob, "duel yield")
    assert "Rematch" in labels(world.last())
    assert not world.bot.persistent_views
