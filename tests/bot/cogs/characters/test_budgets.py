"""The tier that a sheet was built to is its budget, and XP adds to it."""

import json

import pytest

from bot.ui.control_ids import Controls
from tests.support.world import answers, attached, controls, labels, private, text


async def novice(world, **more):
    numbers = {"strength": 1, "skill": 2, "constitution": 2} | more
    return await world.do(world.alice, "sheet create 3dt", name="Kai", **numbers)


async def give_xp(world, amount):
    await world.do(world.admin, "mod xp", member=world.alice, character="Kai", amount=amount)


async def card(world, member=None):
    return private(await world.do(member or world.alice, "sheet show", private=True))


async def set_strength(world, level):
    await world.edit_sheet(world.alice, "Kai", f"F{level} H2 R2 A0 PdF0")


async def test_xp_buys_a_point_and_spending_it_gives_no_more(world):
    await novice(world)
    await give_xp(world, 9)
    assert "to spend" not in await card(world)
    await give_xp(world, 1)
    assert "1 point to spend" in text(world.last())
    [shown] = answers(await world.do(world.alice, "sheet show", private=True))
    assert "1 point to spend" in text(shown)
    assert labels(shown)[0] == "Spend 1 point"
    assert controls(shown)[0]["custom_id"] == Controls.BUILD.id(1, "3dt")
    await set_strength(world, 2)
    assert "6 points, built to 5" in await card(world)
    assert "to spend" not in await card(world)


async def test_a_public_card_shows_the_points_and_has_no_button(world):
    await novice(world, strength=2)
    await world.do(world.alice, "sheet show")
    assert "1 point to spend" in text(world.last())
    assert not labels(world.last())


@pytest.mark.parametrize(("strength", "left"), [(2, "1 point"), (0, "3 points")])
async def test_an_older_sheet_keeps_the_tier_that_it_had_before_a_change(world, strength, left):
    await novice(world)
    await world.sql("UPDATE sheets SET base_points = NULL")
    await give_xp(world, 20)
    await set_strength(world, strength)
    assert f"{left} to spend" in await card(world)


async def test_an_edit_may_go_over_and_gains_nothing_by_it(world):
    await novice(world)
    await set_strength(world, 2)
    assert "1 point is over the budget" in await card(world)
    await set_strength(world, 5)
    assert "4 points are over the budget" in await card(world)
    await set_strength(world, 1)
    assert "5 points, Novice" in await card(world)
    assert "to spend" not in await card(world)


@pytest.mark.parametrize("stated", [False, True])
@pytest.mark.parametrize(
    ("strength", "xp", "left"), [(2, 10, 0), (3, 20, 0), (2, 20, 1), (1, 10, 1), (3, 10, 1)]
)
async def test_an_older_sheets_tier_leaves_out_what_xp_bought(world, strength, xp, left, stated):
    await novice(world, strength=strength, **({"points": str(4 + strength)} if stated else {}))
    await give_xp(world, xp)
    await world.sql("UPDATE sheets SET base_points = NULL")
    shown = await card(world)
    assert "1 point to spend" in shown if left else "to spend" not in shown
    assert "over the budget" not in shown


async def test_new_xp_does_not_lower_an_older_sheets_tier(world):
    await novice(world, strength=3)
    await world.sql("UPDATE sheets SET base_points = NULL")
    await give_xp(world, 20)
    assert "2 points to spend" in await card(world)


@pytest.mark.parametrize("strength", [2, 4, 5])
async def test_a_stated_total_that_matches_is_the_base(world, strength):
    pasted = f"Mira\nPontos: {4 + strength}\nF{strength} H2 R2 A0 PdF0"
    [preview] = answers(await world.do(world.alice, "sheet import", text=pasted))
    await world.press(world.alice, "Save", preview)
    assert f"{4 + strength} points" in await card(world)
    assert "to spend" not in await card(world)


@pytest.mark.parametrize(("strength", "left"), [(4, None), (1, "3 points to spend")])
async def test_a_sheet_made_under_a_limit_keeps_it_as_its_base(world, strength, left):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="8")
    await novice(world, strength=strength)
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="none")
    assert (await world.sql("SELECT base_points FROM sheets"))[0][0] == 8
    assert left in await card(world) if left else "to spend" not in await card(world)


async def test_a_blank_sheet_takes_the_tier_of_its_first_numbers(world):
    await world.do(world.alice, "sheet create 3dt", name="Kai")
    await set_strength(world, 4)
    assert "2 points to spend" in await card(world)


async def test_a_limit_takes_the_place_of_the_tier(world):
    await novice(world)
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="8")
    await give_xp(world, 10)
    assert "4 points to spend" in await card(world)


async def imported(world, data):
    [preview] = answers(await world.do(world.bob, "sheet import", file=("kai.json", data)))
    await world.press(world.bob, "Save", preview)
    return await card(world, world.bob)


@pytest.mark.parametrize(("strength", "left"), [(2, None), (0, "1 point to spend")])
async def test_an_export_carries_the_tier(world, strength, left):
    await novice(world)
    await give_xp(world, 10)
    await set_strength(world, strength)
    [export] = answers(await world.do(world.alice, "sheet export"))
    shown = await imported(world, await attached(export, ".json"))
    assert left in shown if left else "to spend" not in shown


async def test_a_file_cannot_claim_more_than_the_highest_tier(world):
    entry = {"name": "Kai", "system": "3dt", "stats": {"skill": 2}, "base_points": {"3dt": 10**30}}
    assert "10 points to spend" in await imported(world, json.dumps(entry).encode())


async def test_a_wrong_total_is_pointed_out_on_the_card_and_in_a_preview(world):
    wrong = "The sheet states 7 points, but it adds up to 5."
    assert wrong in private(await novice(world, points="7"))
    pasted = "Mira\nPontos: {}\nF1 H2 R2 A0 PdF0"
    assert wrong in private(await world.do(world.bob, "sheet import", text=pasted.format(7)))
    assert "adds up" not in private(
        await world.do(world.bob, "sheet import", text=pasted.format(5))
    )


async def test_a_stated_tier_is_not_wrong_once_xp_has_added_to_it(world):
    await novice(world, points="5")
    await give_xp(world, 10)
    await world.do(world.alice, "sheet trait add", name="Aceleração")
    assert "6 points, built to 5" in await card(world)
    assert "adds up" not in await card(world)
