"""A private name, a hidden character and a private description stay private, whatever follows."""

import pytest

from bot.model.characters import Secret
from tests.support import exports
from tests.support.exports import encoded, member, pluralkit
from tests.support.rosters import cast_of, choose, give, own_card, suggested
from tests.support.world import answers, labels, private, text

NAMELESS = exports.private("name_privacy")


async def preview_of(world, export):
    asked = await world.do(world.alice, "sheet import", file=("all.json", encoded(export)))
    return answers(asked)[-1]


async def shown_to_others(world):
    """Everything that Bob can see of Alice's characters, once each of them has posted."""
    for name in await cast_of(world, world.alice):
        await world.do(world.alice, "say", post="Hello.", character=name)
    of_alice = {"member": world.alice}
    seen = [
        text(await world.do(world.bob, "sheet list", **of_alice)),
        text(await world.do(world.bob, "sheet show", **of_alice)),
        *await suggested(world, world.bob, "sheet show", "character", **of_alice),
        *(each.author.name for each in world.in_character()),
    ]
    return "\n".join(seen)


@pytest.mark.parametrize(
    ("aliases", "tag"), [([None], None), ([None], "| TM"), (["Ash Reed"], None), ([None] * 2, "TM")]
)
async def test_an_imported_private_name_is_never_shown(world, aliases, tag):
    members = (
        member(str(n), "Ash", display_name=alias, privacy=NAMELESS)
        for n, alias in enumerate(aliases)
    )
    preview = await preview_of(world, pluralkit(*members, tag=tag))
    assert "as Anon" in text(preview)
    await world.press(world.alice, "Save", preview)
    shown = await shown_to_others(world)
    assert "Anon" in shown
    assert "Ash" not in shown


async def test_a_private_name_that_was_stored_with_no_name_for_posts_is_not_shown(world):
    await give(world, world.alice, "Ash", secrets=(Secret.NAME,))
    await world.do(world.alice, "sheet create tgt", name="Ash", speed=1)
    await world.do(world.bob, "sheet create tgt", name="Rex")
    await world.duel()
    await world.knock_out(world.alice)
    await world.do(world.bob, "ladder")
    assert "Ash" not in await shown_to_others(world) + world.story()
    assert "as Anon" in text(await own_card(world, world.alice))


@pytest.mark.parametrize("post_name", ["", "Wren | Ferry crew"])
async def test_a_name_cannot_be_made_private_while_posts_would_show_it(world, post_name):
    await give(world, world.alice, "Wren", post_name=post_name)
    said = await choose(world.alice, await own_card(world, world.alice), "name")
    assert "name for posts" in private(said)
    assert (await cast_of(world, world.alice))["Wren"].secrets == ()


async def test_no_edit_puts_a_private_name_on_posts(world):
    await give(world, world.alice, "Wren", post_name="Mask", secrets=(Secret.NAME,))
    for options, typed in [({"part": "details"}, {"post_name": "Wren!"}), ({}, {"name": "Mask"})]:
        form = await world.do(world.alice, "sheet edit", **options)
        assert "would show" in private(await world.alice.submit_modal(form, typed))
    assert (await cast_of(world, world.alice))["Wren"].post_name == "Mask"


@pytest.mark.parametrize("made_private", ["in the file", "here"])
async def test_no_sheet_is_made_from_a_private_description(world, made_private):
    keys = ["description_privacy"] if made_private == "in the file" else []
    if not keys:
        await give(world, world.alice, "Ash", secrets=(Secret.DESCRIPTION,))
    ash = member("a", "Ash", description="Speed 1, Weapon 2", privacy=exports.private(*keys))
    elm = member("b", "Elm", description="Speed 2, Armor 1")
    preview = await preview_of(world, pluralkit(ash, elm))
    assert "description of Ash is private" in text(preview)
    assert "Weapon 2" not in text(preview)
    await world.press(world.alice, labels(preview)[1], preview)
    cast = await cast_of(world, world.alice)
    assert (len(cast["Ash"].sheets), len(cast["Elm"].sheets)) == (0, 1)


async def test_a_hidden_character_is_seen_only_where_they_fight(world):
    results, hall = map(world.guild.create_text_channel, ("results", "hall"))
    await world.do(world.admin, "arena setup", results=results)
    await give(world, world.alice, "Ghost", secrets=(Secret.CHARACTER,))
    await world.do(world.alice, "sheet create tgt", name="Ghost")
    await world.do(world.bob, "sheet create tgt", name="Rex")
    await world.duel()
    await world.knock_out(world.alice)
    for command in ("ladder", "stats"):
        await world.do(world.bob, command, channel=hall)
    assert "Rex" in world.story(hall)
    assert "Ghost" not in world.story(hall) + world.story(results)

    await choose(world.alice, await own_card(world, world.alice))
    assert "Ghost" in text(await world.do(world.bob, "ladder"))


@pytest.mark.parametrize("hidden", ["during the season", "after it"])
async def test_nor_are_they_on_an_earlier_seasons_ladder(world, hidden):
    async def hide():
        await choose(world.alice, await own_card(world, world.alice), "character")

    await world.tgt_duel()
    await world.knock_out(world.alice)
    if hidden == "during the season":
        await hide()
    asked = await world.do(world.admin, "arena season")
    await world.admin.click(asked.response, label=labels(asked.response)[0])
    if hidden == "after it":
        await hide()
    else:
        asked = await world.do(world.alice, "sheet delete", character="Lil'Beasty")
        await world.alice.click(asked.response, label=labels(asked.response)[0])
    ladder = text(await world.do(world.bob, "ladder", season=1))
    assert "Speedy McGee" in ladder
    assert "Beasty" not in ladder


async def test_a_member_marked_private_in_another_programs_way_is_not_imported(world):
    export = pluralkit(member("a", "Ash") | {"private": True})
    assert "could show something private" in text(await preview_of(world, export))


async def test_a_fighter_who_was_seated_under_a_private_name_does_not_post_under_it(world):
    await world.tgt_duel()
    secrets = '{"v": 1, "data": ["name"]}'
    await world.sql(f"UPDATE characters SET secrets = '{secrets}'")
    await world.do(world.alice, "say", post="Hello.")
    assert world.in_character()[-1].author.name == "Anon"


async def test_a_hidden_character_is_kept_out_of_a_tournament(world):
    await give(world, world.alice, "Ghost", secrets=(Secret.CHARACTER,))
    await world.do(world.alice, "sheet create tgt", name="Ghost")
    await world.do(world.admin, "tournament create", name="Cup")
    assert "Ghost is hidden" in private(await world.press(world.alice, "Join"))
    named = await world.do(world.alice, "tournament join", character="Ghost")
    assert "Ghost is hidden" in private(named)
    await world.do(world.alice, "sheet create tgt", name="Rex")
    await world.do(world.alice, "sheet use", character="Ghost")
    await world.press(world.alice, "Join")
    assert "Rex" in world.story()
    assert "Ghost" not in world.story()


@pytest.mark.parametrize("secret", ["character", "name"])
async def test_a_name_that_stands_in_a_tournament_cannot_be_called_private(world, secret):
    await give(world, world.alice, "Ghost", post_name="Mask")
    await world.do(world.alice, "sheet create tgt", name="Ghost")
    await world.do(world.admin, "tournament create", name="Cup")
    await world.press(world.alice, "Join")
    assert "Cup" in private(await choose(world.alice, await own_card(world, world.alice), secret))
    assert (await cast_of(world, world.alice))["Ghost"].secrets == ()
    await world.press(world.alice, "Leave")
    await choose(world.alice, await own_card(world, world.alice), secret)
    assert (await cast_of(world, world.alice))["Ghost"].secrets == (secret,)
