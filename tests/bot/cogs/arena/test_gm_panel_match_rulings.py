"""The panel's rulings on a whole match, by a game master who has no permissions."""

from tests.support.game_master import choose, fight
from tests.support.world import labels, private, text


async def panel(world):
    return (await world.press(world.dave, "Game master")).response


async def submit(world, shown, label, **fields):
    form = await world.dave.click(shown, label=label)
    return await world.dave.submit_modal(form, fields)


async def test_a_move_is_made_for_a_player_and_several_are_undone(world):
    await fight(world)
    world.dice.load(1, 5)
    moved = await submit(world, await panel(world), "Move for Ana", style=["melee"], reason="Away")
    assert "Reason: Away" in text(world.last())
    world.dice.load(1, 5)
    moved = await world.dave.click(moved.response, label="Let the autopilot move")
    assert (await world.stored()).game.fighters[1].attacks
    await submit(world, moved.response, "Undo several", count="2")
    assert not any(each.attacks for each in (await world.stored()).game.fighters)


async def test_a_move_that_the_player_has_made_meanwhile_is_not_made_again(world):
    await fight(world)
    form = await world.dave.click(await panel(world), label="Move for Ana")
    await world.press(world.alice, "Pass")
    before = await world.stored()
    assert "changed" in private(await world.dave.submit_modal(form, {"style": ["melee"]}))
    assert await world.stored() == before


async def test_a_turn_is_given_more_time(world):
    await fight(world, deadline="1h")
    before = (await world.stored()).schedule.due_at
    await submit(world, await panel(world), "Give more time", by="2h")
    assert ((await world.stored()).schedule.due_at - before).total_seconds() == 7_200


async def test_a_match_is_ended_voided_and_reopened(world):
    await fight(world)
    late = await world.dave.click(await panel(world), label="End the match")
    ended = await submit(world, await panel(world), "End the match", outcome=["0"])
    assert (await world.stored()).game.outcome.winner == 0
    assert "changed" in private(await world.dave.submit_modal(late, {"outcome": ["draw"]}))
    voided = await submit(world, ended.response, "Overrule the result", outcome=["void"])
    assert (await world.stored()).game.outcome.reason == "void"
    reopened = await submit(world, voided.response, "Undo several", count="2")
    assert "End the match" in labels(reopened.response)


async def test_gear_is_taken_and_given_back(world):
    await world.tgt_duel()
    shown = (await world.do(world.admin, "mod panel")).response
    shown = (await choose(world.admin, shown, "Choose a fighter", "Speedy McGee")).response
    for choice, is_lost in (("Take away: Weapon", True), ("Give back: Weapon", False)):
        shown = (await choose(world.admin, shown, "Gear", choice)).response
        assert (await world.stored()).game.fighters[1].has("weapon-lost") == is_lost
    assert "End the match" in labels((await world.admin.click(shown, label="Go back")).response)
