"""A character with a sheet for each system."""

import pytest

from tests.support.rosters import cast_of, own_card, suggested
from tests.support.world import labels, private, text


@pytest.fixture
async def world(world):
    await world.do(world.alice, "sheet create tgt", name="Wren", speed=2)
    added = await world.do(world.alice, "sheet create 3dt", name="wren", skill=3, constitution=2)
    assert "**Wren** now has a 3D&T" in private(added)
    return world


async def sheets(world):
    return {each.system: each for each in (await cast_of(world, world.alice))["Wren"].sheets}


async def test_the_card_shows_both_and_a_third_of_the_same_system_is_refused(world):
    card = text(await world.do(world.alice, "sheet show"))
    assert "Speed +2" in card
    assert "Skill 3" in card
    assert "already have" in private(await world.do(world.alice, "sheet create 3dt", name="Wren"))
    await world.do(world.alice, "sheet create story", name="Ash")
    assert await suggested(world, world.alice, "sheet create 3dt", "name") == ["Ash"]


async def test_each_is_edited_by_itself(world):
    form = await world.do(world.alice, "sheet edit", part="3dt")
    await world.restart()
    await world.alice.submit_modal(form, {"numbers": "F1 H4 R2"})
    await world.edit_sheet(world.alice, "Wren", "speed 1")
    await world.do(world.alice, "sheet trait add", name="Voo")
    saved = await sheets(world)
    assert (saved["tgt"].stats["speed"], saved["3dt"].stats["skill"]) == (1, 4)
    assert [each.name for each in saved["3dt"].traits] == ["Voo"]


async def test_one_is_removed_after_asking_and_added_again_from_the_card(world):
    await world.do(world.admin, "mod xp", member=world.alice, amount=7, system="tgt")
    asked = await world.do(world.alice, "sheet delete", character="Wren", system="tgt")
    assert "7 XP" in private(asked)
    card = (await world.alice.click(asked.response, label="Remove")).response
    assert [*await sheets(world)] == ["3dt"]
    again = await world.do(world.alice, "sheet delete", character="Wren", system="tgt")
    assert "Wren has no" in private(again)

    (label,) = [each for each in labels(card) if each.startswith("Add a")]
    form = await world.alice.click(card, label=label)
    assert "over the limit" in private(
        await world.alice.submit_modal(form, {"numbers": "speed 3, strength 3"})
    )
    assert [*await sheets(world)] == ["3dt"]
    form = await world.alice.click(await own_card(world, world.alice), label=label)
    await world.alice.submit_modal(form, {"numbers": "speed 3"})
    assert "0 XP" in text(await world.do(world.alice, "stats", system="tgt"))


async def test_a_sheets_own_form_removes_it_and_a_waiting_card_follows(world):
    await world.do(world.alice, "duel challenge", opponent=world.bob, mode="3dt")
    assert "Wren" in text(world.prompt())
    form = await world.do(world.alice, "sheet edit", part="3dt")
    asked = await world.alice.submit_modal(form, {"numbers": "H3", "remove": True})
    await world.alice.click(asked.response, label="Remove")
    assert "Wren" not in text(world.prompt())


async def test_gear_for_a_waiting_fight_outlives_an_edit_of_the_other_sheet(world):
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await world.do(world.alice, "duel gear", weapon=2)
    await world.do(world.alice, "sheet trait add", name="Voo")
    assert (await world.stored()).seats[0].stats["weapon"] == 2


async def test_each_has_its_own_verdict(world):
    await world.do(world.admin, "arena setup", approval=True)
    for expected in ("Speed +2", "Skill 3"):
        card = await world.do(world.admin, "mod approve", character="Wren")
        assert expected in private(card)
        await world.admin.click(card.response, label="Approve")
    await world.do(world.admin, "tournament create", name="Cup", mode="3dt")
    await world.do(world.alice, "tournament join")
    card = await world.do(world.admin, "mod approve", character="Wren", system="tgt")
    await world.admin.submit_modal(await world.admin.click(card.response, label="Reject"), {})
    assert [each.approval for each in (await sheets(world)).values()] == ["rejected", "approved"]
    assert await world.sql("SELECT name FROM entrants") == [("Wren",)]


async def test_each_has_its_own_career(world):
    unsure = await world.do(world.admin, "mod xp", member=world.alice, amount=9)
    assert "Say which with `system`" in private(unsure)
    await world.do(world.admin, "mod xp", member=world.alice, amount=9, system="3dt")
    assert "9 XP" in text(await world.do(world.alice, "stats", system="3dt"))
    assert "9 XP" not in text(await world.do(world.alice, "stats"))


async def test_dice_and_odds_take_the_sheet_that_fits(world):
    world.dice.load(1, 1, 1)
    assert "**4**" in text(await world.do(world.alice, "roll", dice="1d6+H"))
    assert "**3**" in text(await world.do(world.alice, "roll", dice="1d6+speed"))
    check = await world.do(world.alice, "check", characteristic="skill", character="Wren")
    assert "Skill 3" in text(check)
    for member in (world.alice, world.bob):
        for foe in ("Kaede", "Speedy McGee"):
            assert "%" in text(await world.do(member, "odds", first="Wren", second=foe))
    refused = await world.do(world.bob, "odds", first="Wren", second="Kaede", system="tgt")
    assert "Kaede has no" in private(refused)


async def test_the_second_is_fought_with(world):
    await world.do(world.bob, "sheet create 3dt", name="Rex", skill=1, constitution=1)
    await world.duel(mode="3dt")
    assert (await world.stored()).game.fighters[0].stats["skill"] == 3


async def test_the_largest_card_fits(world):
    await world.do(world.admin, "arena setup", approval=True)
    for system in ("tgt", "3dt"):
        card = await world.do(world.admin, "mod approve", character="Wren", system=system)
        form = await world.admin.click(card.response, label="Reject")
        await world.admin.submit_modal(form, {"reason": "*" * 400})
    await world.sql(
        f"UPDATE characters SET name = '{'*' * 100}', post_name = '{'_' * 100}', "
        f"pronouns = '{'~' * 100}', description = '{'](' * 1000}'"
    )
    for mark in "*_~":
        await world.do(world.alice, "sheet tag", character="*" * 100, pattern=mark * 100 + "text")
    assert "Not all of it fits" in text(await world.do(world.alice, "sheet show"))
