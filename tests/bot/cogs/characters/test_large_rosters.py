"""A thousand characters, and names that are nearly the same."""

import pytest

from tests.support.rosters import cast_of, choose, give, suggested
from tests.support.world import controls, labels, private, text


def footer(result):
    return result.response.embeds[0].footer.text


async def test_a_full_roster_is_paged_searched_suggested_and_capped(world):
    await give(world, world.alice, *(f"{n:_>100}" for n in range(1000)), post_name="*" * 100)
    assert "1000 characters" in private(await world.do(world.alice, "sheet create story", name="X"))
    assert "now has" in private(await world.do(world.alice, "sheet create tgt", name=f"{7:_>100}"))
    assert len(await suggested(world, world.alice, "sheet use", "character")) == 25

    listed = await world.do(world.alice, "sheet list")
    assert footer(listed) == "1000 characters · Page 1 of 67"
    await world.restart()
    listed = await world.alice.click(listed.response, label="Previous")
    assert footer(listed).endswith("Page 67 of 67")
    form = await world.alice.click(listed.response, label="Search")
    listed = await world.alice.submit_modal(form, {"search": "99"})
    listed = await world.alice.click(listed.response, label="Next")
    assert footer(listed) == "19 characters · Page 2 of 2"
    menu = controls(listed.response)[0]
    opened = await choose(world.alice, listed.response, menu["options"][-1]["value"])
    assert "Details" in labels(opened.followups[0])

    await world.do(world.bob, "duel challenge", opponent=world.alice)
    picker = await world.press(world.alice, "Fighter")
    assert "`/sheet use` brings them to the top" in private(picker)
    assert len(controls(picker.response)[0]["options"]) == 25


@pytest.mark.parametrize("search", ["*" * 60, "*:%" * 20])
async def test_the_longest_search_fits_its_controls(world, search):
    await give(world, world.alice, *(f"{n:*>100}" for n in range(16)))
    listed = await world.do(world.bob, "sheet list", member=world.alice, search=search)
    assert footer(await world.bob.click(listed.response, label="Next")).endswith("Page 2 of 2")


async def test_a_search_finds_fancy_letters_and_names_for_posts(world):
    await give(world, world.alice, "𝐌𝐚𝐫𝐫𝐨𝐰", "ᴍᴀʀʀᴏᴡ ᴊʀ", "Wren")
    await give(world, world.alice, "Ash", post_name="Old Marrow")
    assert footer(await world.do(world.alice, "sheet list", search="marrow")) == "3 characters"
    assert "No name holds that" in private(await world.do(world.alice, "sheet list", search="z"))


@pytest.mark.parametrize("twins", [("Wren", "wren"), ("𝐌𝐚𝐫𝐫𝐨𝐰", "Marrow")])
async def test_twins_are_each_found_and_edited(world, twins):
    await give(world, world.alice, *twins)
    for name in twins:
        form = await world.do(world.alice, "sheet edit", character=name)
        await world.alice.submit_modal(form, {"name": name, "description": f"I am {name}."})
        await world.do(world.alice, "sheet create tgt", name=name)
        assert f"I am {name}." in text(await world.do(world.alice, "sheet show", character=name))
        assert (await suggested(world, world.alice, "sheet use", "character", name))[0] == name
    assert [len(each.sheets) for each in (await cast_of(world, world.alice)).values()] == [1, 1]

    first, second = twins
    unsure = private(await world.do(world.alice, "sheet delete", character=second[:3]))
    assert first in unsure
    assert second in unsure
    assert "already have" in private(
        await world.edit_sheet(world.alice, second, "speed 0", character=first)
    )
    assert "Saved" in private(
        await world.edit_sheet(world.alice, second.upper(), "speed 0", character=first)
    )
