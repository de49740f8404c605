"""What an import or a copy must not show, and whom a copy must not overwrite."""

import pytest

from bot.model.characters import Secret
from tests.support import exports
from tests.support.exports import encoded, member, pluralkit, tupper, tupperbox
from tests.support.rosters import cast_of, give
from tests.support.world import answers, labels, text

ELSEWHERE = 12345 << 22
HIDDEN = exports.private("visibility")
NAMELESS = exports.private("name_privacy")


async def agree(world, asked):
    """Presses the first button. Returns the words of the preview and of the answer."""
    preview = answers(asked)[-1]
    shown = text(preview)
    done = await world.press(world.alice, labels(preview)[0], preview)
    return f"{shown}\n{text(done.response)}"


async def move_in(world, export):
    asked = await world.do(world.alice, "sheet import", file=("all.json", encoded(export)))
    return await agree(world, asked)


async def bring(world):
    return await agree(world, await world.do(world.alice, "sheet bring"))


async def seen_by_others(world):
    return text(await world.do(world.bob, "sheet list", member=world.alice))


@pytest.fixture
async def masked(world):
    fields = {"post_name": "Mask", "secrets": (Secret.NAME,), "origin": "pluralkit:a"}
    await give(world, world.alice, "Tansy", **fields)


@pytest.mark.usefixtures("masked")
@pytest.mark.parametrize(
    ("export", "public"),
    [
        (pluralkit(member("a", "Tansy")), "Mask"),
        (pluralkit(member("a", "Tansy"), tag="| TM"), "Mask"),
        (pluralkit(member("a", "Burr")), "Mask"),
        (tupperbox(tupper(1, "Tansy", tag="[NPC]", group_id=7)), "Mask"),
        ([{"name": "Tansy", "system": None, "post_name": "𝐓𝐚𝐧𝐬𝐲 Reed"}], "Mask"),
        (pluralkit(member("a", "Tansy", display_name="Miller")), "Miller"),
    ],
)
async def test_no_file_shows_a_private_name_that_was_hidden(world, export, public):
    assert ("keeps their name for posts" in await move_in(world, export)) == (public == "Mask")
    assert f"**{public}**" in await seen_by_others(world)


async def test_a_rename_shows_neither_private_name(world):
    for name in ("Tansy", "Burr"):
        await move_in(world, pluralkit(member("a", name, privacy=NAMELESS), tag="TM"))
    assert "**Anon**" in await seen_by_others(world)


@pytest.mark.usefixtures("masked")
@pytest.mark.parametrize(("there", "public"), [("", "Mask"), ("Tansy!", "Mask"), ("Elm", "Elm")])
async def test_nor_does_a_copy(world, there, public):
    await give(world, world.alice, "Tansy", guild_id=ELSEWHERE, post_name=there, pronouns="she")
    await bring(world)
    assert f"**{public}**" in await seen_by_others(world)


@pytest.mark.parametrize("how", ["import", "bring"])
@pytest.mark.parametrize("chosen", [None, "Old"])
async def test_a_hidden_new_character_does_not_become_the_active_one(world, how, chosen):
    if chosen:
        await give(world, world.alice, chosen)
        await world.do(world.alice, "sheet use", character=chosen)
    if how == "import":
        await move_in(world, pluralkit(member("a", "Ash"), member("b", "Ghost", privacy=HIDDEN)))
    else:
        await give(world, world.alice, "Ash", guild_id=ELSEWHERE)
        await give(world, world.alice, "Ghost", guild_id=ELSEWHERE, secrets=(Secret.CHARACTER,))
        await bring(world)
    await world.do(world.alice, "say", post="Hello.")
    assert [each.author.name for each in world.in_character()] == [chosen or "Ash"]


async def test_with_everyone_hidden_the_active_one_is_named(world):
    said = await move_in(world, pluralkit(member("b", "Ghost", privacy=HIDDEN)))
    assert "**Ghost** is now your active character" in said


@pytest.mark.parametrize(
    ("name", "origin", "after"),
    [
        ("𝐁𝐮𝐫𝐫", "tupperbox:2", {"Burr": "tupperbox:1", "𝐁𝐮𝐫𝐫": "tupperbox:2"}),
        ("Elm", "pluralkit:a tupperbox:1", {"Elm": "pluralkit:a tupperbox:1"}),
        ("burr", "pluralkit:a", {"burr": "pluralkit:a tupperbox:1"}),
    ],
)
async def test_a_copy_goes_by_every_id_from_other_bots(world, name, origin, after):
    await give(world, world.alice, "Burr", origin="tupperbox:1")
    await give(world, world.alice, name, guild_id=ELSEWHERE, origin=origin)
    await bring(world)
    cast = await cast_of(world, world.alice)
    assert {name: each.origin for name, each in cast.items()} == after
