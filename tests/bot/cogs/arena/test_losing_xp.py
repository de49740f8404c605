"""A level that is lost is told, as one that is gained is."""

import pytest

from tests.support.world import private, text


async def xp(world, amount):
    return await world.do(world.admin, "mod xp", member=world.alice, amount=amount)


async def test_a_correction_says_what_it_costs(world):
    await world.tgt_pair()
    await world.do(world.admin, "arena rewards", level=3, title="Duellist")
    await xp(world, 65)
    assert text(await xp(world, -5)).endswith("That makes 60 XP.")
    assert text(await xp(world, -1)).endswith("59 XP. Back to level 2. Title lost: Duellist")
    assert text(await xp(world, -59)).endswith("0 XP. Back to level 1.")


async def test_a_correction_of_nothing_is_refused_and_not_audited(world):
    await world.tgt_pair()
    assert "would change nothing" in private(await xp(world, 0))
    assert "There have been none" in private(await world.do(world.admin, "mod audit"))


@pytest.mark.parametrize("outcome", [None, "void", "Speedy"])
async def test_a_ruling_that_takes_a_matchs_xp_back_says_who_loses_a_level(world, outcome):
    await world.tgt_duel()
    await xp(world, 15)
    await world.knock_out(world.alice)
    if outcome:
        await world.overrule(world.admin, outcome=outcome)
    else:
        await world.do(world.admin, "mod undo")
    assert "costs **Lil'Beasty** a level" in world.last().content
