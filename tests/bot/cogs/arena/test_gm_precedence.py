"""A game master cannot reverse a moderator's ruling."""

import pytest

from tests.support.world import private

HP = ("hp", {"fighter": "Ana", "value": 5})
HELPLESS = {"fighter": "Rex", "condition": "helpless"}


async def lobby_fight(world):
    await world.defenders_pair()
    await world.do(world.dave, "duel open", mode="3dt")
    for member in (world.alice, world.bob):
        await world.press(member, "Join")
    world.dice.load(6, 1)
    await world.press(world.dave, "Start")


async def rule(world, member, ruling):
    return await world.do(member, f"mod {ruling[0]}", **ruling[1])


@pytest.mark.parametrize(
    ("ruling", "reversal"),
    [
        (("pause", {}), ("resume", {})),
        (("pause", {}), ("end", {"outcome": "void"})),
        (("extend", {}), ("skip", {})),
        (("extend", {}), ("act", {})),
        (("extend", {}), ("condition", HELPLESS)),
        (HP, ("hp", {"fighter": "Rex", "value": 0})),
        (HP, ("hp", {"fighter": "Ana", "value": 9})),
        (("condition", HELPLESS), ("condition", {**HELPLESS, "lift": True})),
    ],
)
@pytest.mark.parametrize("by_moderator", [True, False])
async def test_only_their_own_rulings_are_theirs_to_reverse(world, ruling, reversal, by_moderator):
    await lobby_fight(world)
    await rule(world, world.admin if by_moderator else world.dave, ruling)
    before = await world.stored()
    answer = await rule(world, world.dave, reversal)
    assert (await world.stored() == before) == by_moderator
    if by_moderator:
        assert "overturn" in private(answer)


async def test_a_reopened_match_is_not_theirs_to_end_again_at_once(world):
    await lobby_fight(world)
    await world.do(world.dave, "mod end", outcome="Rex")
    await world.do(world.admin, "mod undo")
    assert "overturn" in private(await world.do(world.dave, "mod end", outcome="Rex"))


async def test_once_play_has_moved_on_the_fight_is_theirs_again(world):
    await lobby_fight(world)
    await rule(world, world.admin, HP)
    await world.do(world.admin, "mod extend")
    await world.do(world.alice, "duel pass")
    await world.do(world.dave, "mod hp", fighter="Ana", value=9)
    await world.do(world.dave, "mod skip")
    assert (await world.stored()).game.fighters[0].hp == 9
    assert world.awaited() is world.alice


async def test_a_moderators_penalty_stands_until_a_moderator_lifts_it(world):
    await lobby_fight(world)
    await world.do(world.admin, "mod condition", **HELPLESS)
    await world.do(world.alice, "duel pass")
    assert "overturn" in private(await world.do(world.dave, "mod condition", **HELPLESS, lift=True))
