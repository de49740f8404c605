"""Groups of characters: their tags, their privacy, and the lists that they filter."""

import json

import pytest

from bot.model.characters import Group, Secret
from tests.bot.cogs.characters.test_details import set_details
from tests.bot.cogs.characters.test_imports_from_other_bots import everything_stored, move_in
from tests.support import exports
from tests.support.rosters import cast_of, give, own_card, suggested
from tests.support.statements import statements
from tests.support.world import answers, attached, labels, private, text

CREW = Group("Ferry crew", "| FC")
CABAL = Group("Cabal", "| CB", private=True)


async def group_form(world, character=None):
    return await world.alice.click(await own_card(world, world.alice, character), label="Group")


async def posts_as(world, character):
    await world.do(world.alice, "say", post="Hello.", character=character)
    return world.last().author.name


async def test_a_group_is_set_in_details_and_its_tag_follows_every_member(world):
    for name, typed in (("Wren", "Ferry crew"), ("Marrow", "ferry CREW")):
        await world.do(world.alice, "sheet create story", name=name)
        await set_details(world, group=typed)
    await world.alice.submit_modal(await group_form(world), {"name": "Crew", "tag": "| FC"})
    assert [await posts_as(world, each) for each in ("Wren", "Marrow")] == [
        "Wren | FC",
        "Marrow | FC",
    ]
    assert await world.sql("SELECT name FROM character_groups") == [("Crew",)]


async def test_a_fighter_posts_with_the_tag_too(world):
    await world.tgt_duel()
    await set_details(world, group="Crew")
    await world.alice.submit_modal(await group_form(world), {"name": "Crew", "tag": "| FC"})
    await world.do(world.alice, "say", post="Hello.")
    assert world.in_character()[-1].author.name.endswith(" | FC")


async def test_a_group_goes_with_its_last_member_and_its_open_form_says_so(world):
    await give(world, world.alice, "Marrow", "Wren", group=CREW)
    form = await group_form(world)
    await set_details(world, group="")
    assert await posts_as(world, "Wren") == "Wren"
    asked = await world.do(world.alice, "sheet delete", character="Marrow")
    await world.press(world.alice, "Delete", asked.response)
    assert await world.sql("SELECT * FROM character_groups") == []
    assert "no longer there" in private(await world.alice.submit_modal(form, {"name": "Crew"}))


async def test_a_group_cannot_take_the_name_of_another(world):
    await give(world, world.alice, "Sable", group=CABAL)
    await give(world, world.alice, "Wren", group=CREW)
    said = await world.alice.submit_modal(await group_form(world), {"name": "cabal"})
    assert "already have a group called Cabal" in private(said)


async def test_a_group_filters_lists_and_suggestions(world):
    await give(world, world.alice, *(f"Hand {n}" for n in range(20)), group=CREW)
    await give(world, world.alice, "Loner")
    first = (await world.do(world.bob, "sheet list", member=world.alice, group="ferry")).response
    second = (await world.press(world.bob, "Next", first)).response
    assert second.embeds[0].footer.text == "20 characters · Page 2 of 2"
    assert "Loner" not in text(second)
    assert await suggested(world, world.alice, "sheet list", "group") == ["Ferry crew"]
    found = await world.alice.autocomplete(world.channel, "sheet use", "character", "ferry")
    assert {each["value"] for each in found} == {f"Hand {n}" for n in range(20)}


async def test_a_private_group_shows_to_nobody_else(world):
    await give(world, world.alice, "Sable", group=CABAL)
    await give(world, world.alice, "Ghost", group=CREW, secrets=(Secret.CHARACTER,))
    theirs = {"member": world.alice}
    seen = [
        await posts_as(world, "Sable"),
        text(await world.do(world.alice, "sheet show", character="Sable")),
        text(await world.do(world.bob, "sheet show", **theirs)),
        text(await world.do(world.bob, "sheet list", **theirs)),
        *await suggested(world, world.bob, "sheet show", "character", **theirs),
        *await suggested(world, world.bob, "sheet list", "group", **theirs),
    ]
    assert all("Sable" in each for each in seen)
    assert not [each for each in seen if "Cabal" in each or "CB" in each]
    assert "no groups" in private(await world.do(world.bob, "sheet list", group="Cabal", **theirs))
    assert "Sable" not in text(await world.do(world.bob, "sheet list", search="Cabal", **theirs))
    assert "Sable" in private(await world.do(world.alice, "sheet list", group="Cabal"))


async def test_an_open_list_stops_once_its_group_is_private(world):
    await give(world, world.alice, *(f"Hand {n}" for n in range(20)), group=CREW)
    page = (await world.do(world.bob, "sheet list", member=world.alice, group="ferry")).response
    await world.alice.submit_modal(await group_form(world), {"name": "Crew", "private": True})
    assert "no longer there" in private(await world.press(world.bob, "Next", page))


@pytest.mark.parametrize("origin", ["tupperbox:1", "pluralkit:aaaaa tupperbox:1"])
async def test_a_tag_that_an_earlier_import_put_in_a_name_is_not_doubled(world, origin):
    await give(world, world.alice, "Tansy", post_name="Tansy | Mill", origin=origin)
    await move_in(world, exports.OLD_TUPPERBOX)
    assert await posts_as(world, "Tansy") == "Tansy | Mill"
    await world.alice.submit_modal(await group_form(world), {"name": "Mill", "tag": "| M"})
    assert await posts_as(world, "Tansy") == "Tansy | M"


@pytest.mark.parametrize("key", ["visibility", "name_privacy", "list_privacy"])
async def test_a_pluralkit_group_arrives_private_and_no_file_makes_it_public(world, key):
    hidden = {"name": "Mill", "members": ["aaaaa"], "privacy": {key: "private"}}
    other = {"name": "Choir", "members": ["aaaaa", "bbbbb"]}
    preview = await move_in(world, exports.PLURALKIT | {"groups": [hidden, other]})
    assert "Tansy is in 2 groups" in preview.text
    await move_in(world, exports.PLURALKIT)
    cast = await cast_of(world, world.alice)
    assert (cast["Tansy"].group, cast["tansy"].group) == (
        Group("Mill", private=True),
        Group("Choir"),
    )


async def test_groups_and_saved_rolls_are_exported_and_erased_with_a_person(world):
    await give(world, world.alice, "Sable", group=CABAL, saved_rolls={"Dagger": "1d4"})
    export = answers(await world.do(world.alice, "privacy export"))[0]
    data = json.loads(await attached(export, ".json"))
    (group,), (member,), (sable,) = (
        data[k] for k in ("character_groups", "group_members", "characters")
    )
    assert (group["name"], member["group_id"]) == ("Cabal", group["id"])
    assert sable["saved_rolls"] == {"Dagger": "1d4"}
    asked = (await world.do(world.alice, "privacy delete")).response
    await world.press(world.alice, labels(asked)[0], asked)
    stored = await everything_stored(world)
    assert "Cabal" not in stored
    assert "Dagger" not in stored


async def test_a_group_adds_no_statement_to_a_typed_post(world):
    await world.allow_typing()
    await give(world, world.alice, "Wren", group=CREW)
    await give(world, world.alice, "Loner")
    counts = []
    for name in ("Loner", "Loner", "Wren"):
        await world.do(world.alice, "sheet tag", character=name, pattern=f"{name}:text")
        with statements() as seen:
            await world.alice.send(world.channel, f"{name}: Hello.")
        counts.append(len(seen))
    assert world.last().author.name == "Wren | FC"
    assert counts[2] == counts[1]


async def test_an_import_numbers_groups_whose_names_differ_only_in_style(world):
    styled = "\N{MATHEMATICAL BOLD CAPITAL C}rew"
    named = [("Crew", "| A"), (styled, "| B"), ("Crew 2", "| C")]
    document = {
        "groups": [{"id": n, "name": name, "tag": tag} for n, (name, tag) in enumerate(named, 1)],
        "tuppers": [{"id": n, "name": f"T{n}", "group_id": n % 3 + 1} for n in range(3, 8)],
    }
    await move_in(world, document)
    shown = [await posts_as(world, f"T{n}") for n in range(3, 8)]
    assert shown == ["T3 | A", "T4 | B", "T5 | C", "T6 | A", "T7 | B"]
    stored = await world.sql("SELECT name FROM character_groups")
    assert {row[0] for row in stored} == {"Crew", f"{styled} 3", "Crew 2"}
