"""Rolls that a character keeps by name, and `/roll` in a scene."""

import pytest

from bot.model.characters import Secret
from tests.support.adventures import crypt
from tests.support.rosters import cast_of, choose, give, own_card, suggested
from tests.support.scene_checks import told
from tests.support.world import answers, labels, private, text


async def saved(world):
    return (await cast_of(world, world.alice))["Wren"].saved_rolls


async def test_a_roll_is_made_and_saved_in_one_step(world):
    await give(world, world.alice, "Wren")
    rolled, panel = answers(await world.do(world.alice, "roll", dice="2d1+3", save="Long sword"))
    assert (rolled.ephemeral, panel.ephemeral) == (False, True)
    assert "gets **5**" in text(rolled)
    assert "[[Long sword]]" in text(panel)
    assert await suggested(world, world.alice, "roll", "dice", "sw") == ["Long sword"]
    assert await suggested(world, world.bob, "roll", "dice") == []
    assert "gets" not in private(await world.do(world.bob, "roll", dice="Long sword"))


@pytest.mark.parametrize(
    ("typed", "rolled"),
    [
        ("long SWORD", "1d1+3 “slash” & gets **4**"),
        ("long sword + 2", "1d1+3 + 2 “slash” & gets **6**"),
        ("long sword*2", "gets **8**"),
        ("2#long sword", "gets **4**, **4**"),
        ("long sword # at the rope", "“at the rope” & gets **4**"),
        ("long sword adv", "1d1+3 adv “slash” & gets **4**"),
    ],
)
async def test_a_name_stands_for_its_dice(world, typed, rolled):
    await give(world, world.alice, "Wren", saved_rolls={"Long sword": "1d1+3 slash"})
    assert rolled in text(await world.do(world.alice, "roll", dice=typed))


@pytest.mark.parametrize("name", ["d20", "D6 fire", "H", "força", "adv", "axe adv", "2d6", "a+b"])
async def test_a_name_cannot_hide_dice_or_a_stat(world, name):
    await give(world, world.alice, "Wren")
    assert "another name" in private(await world.do(world.alice, "roll", dice="1d6", save=name))
    assert await saved(world) == {}


async def test_a_full_list_can_still_have_a_roll_replaced(world):
    await give(world, world.alice, "Wren", saved_rolls={f"Roll {n}": "1d6" for n in range(25)})
    assert "25 saved" in private(await world.do(world.alice, "roll", dice="1d8", save="Axe"))
    await world.do(world.alice, "roll", dice="1d8", save="roll 3")
    rolls = await saved(world)
    assert (len(rolls), rolls["roll 3"]) == (25, "1d8")


async def test_saved_rolls_are_listed_and_removed_from_the_card(world):
    await give(world, world.alice, "Wren", saved_rolls={"Axe": "1d8", "Bow": "1d6"})
    assert "Axe" not in text(await world.do(world.bob, "sheet show", member=world.alice))
    listed = await world.press(world.alice, "Saved rolls", await own_card(world, world.alice))
    left = (await choose(world.alice, answers(listed)[-1], "Axe")).response
    assert await saved(world) == {"Bow": "1d6"}
    assert labels(left) == ["Remove saved rolls"]


async def test_a_roll_in_a_scene_is_made_by_the_character_there(world):
    await crypt(world)
    await give(world, world.alice, "Elsewhere")
    assert "Kai rolls 1d1 " in text(await world.do(world.alice, "roll", dice="1d1"))
    assert "Kai rolls 1d1+F & gets **4**" in text(await world.do(world.alice, "roll", dice="1d1+F"))
    assert "Carol rolls" in text(await world.do(world.carol, "roll", dice="1d1"))
    assert [each.split()[0] for each in await told(world)] == ["Kai", "Kai"]


async def test_a_roll_in_a_scene_keeps_a_private_name(world):
    await give(world, world.alice, "Wren", post_name="The Bard", secrets=(Secret.NAME,))
    await world.do(world.dave, "scene open", title="The Ferry")
    await world.do(world.alice, "scene join")
    await world.restart()
    assert "The Bard rolls" in text(await world.do(world.alice, "roll", dice="1d1"))


async def test_a_name_stands_for_its_dice_in_a_post(world):
    await give(world, world.alice, "Wren", saved_rolls={"Oar": "1d1+40"})
    await world.do(world.alice, "say", post="She swings. [[oar+2]]")
    assert "43" in text(world.in_character()[-1])
