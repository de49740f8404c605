"""A character is not their sheet: they can have none, and a career belongs to the sheet."""

import pytest

from tests.support.world import private, text


@pytest.fixture
async def world(world):
    await world.do(world.alice, "sheet create story", name="Wren")
    return world


async def test_they_are_shown_edited_and_speak(world):
    form = await world.do(world.alice, "sheet edit")
    await world.alice.submit_modal(form, {"name": "Wren", "description": "A bard."})
    card = text(await world.do(world.alice, "sheet show"))
    assert "A bard." in card
    assert "HP" not in card
    await world.do(world.alice, "say", post="Hello.")
    assert world.last().author.name == "Wren"


async def test_their_name_is_taken(world):
    assert "already have" in private(await world.do(world.alice, "sheet create story", name="wren"))


async def test_what_needs_numbers_says_how_to_get_them(world):
    for member, command, options in [
        (world.alice, "stats", {}),
        (world.alice, "roll", {"dice": "1d6+speed"}),
        (world.alice, "check", {"characteristic": "skill"}),
        (world.alice, "odds", {"first": "Kaede"}),
        (
            world.alice,
            "duel challenge",
            {"opponent": world.bob, "mode": "3dt", "character": "Wren"},
        ),
        (world.admin, "mod xp", {"member": world.alice, "amount": 1}),
    ]:
        said = private(await world.do(member, command, **options))
        assert "Wren has no sheet" in said, command
        assert "`/sheet create` under the same name" in said


@pytest.mark.parametrize("options", [{}, {"character": "Wren"}])
async def test_standard_dice_needs_no_sheet(world, options):
    await world.duel(**options)
    assert (await world.stored()).names[0] == "Wren"


async def test_a_form_from_before_they_had_a_sheet_leaves_it_alone(world):
    form = await world.do(world.alice, "sheet edit")
    await world.do(world.alice, "sheet create tgt", name="Wren", speed=2)
    saved = await world.alice.submit_modal(form, {"name": "Wren", "description": "A bard."})
    assert "Speed +2" in private(saved)


async def test_a_sheet_for_them_takes_the_seat_that_waits(world):
    await world.do(world.bob, "sheet create 3dt", name="Rex", skill=1)
    await world.do(world.bob, "duel challenge", opponent=world.alice)
    await world.do(world.alice, "sheet create 3dt", name="Wren", skill=2)
    assert "Wren" in text(world.prompt())
