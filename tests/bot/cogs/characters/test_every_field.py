"""Every field of `Character` survives an export, an import and a copy from another server.

A new field fails here until it has a value in `FILLED`, and then until all three carry it.
"""

import json
from dataclasses import fields, replace
from typing import get_args

import pytest

from bot.model.characters import FORM_DETAILS, Character, Group, SavedSheet, Secret, Tag, default_of
from bot.play.characters import public_view
from bot.storage.characters import portraits
from rules.belongings import Belongings, Possession
from rules.reading.imported_characters import Private
from rules.registry import SYSTEMS
from tests.bot.cogs.characters.test_details import set_details
from tests.bot.cogs.characters.test_imports import exported
from tests.bot.cogs.characters.test_sheets import picture
from tests.support.rosters import cast_of, give
from tests.support.world import answers, private

FILLED = {
    "description": "Tall",
    "post_name": "The Bard",
    "pronouns": "she/her",
    "colour": 0,
    "avatar_url": "https://pictures.example/wren.png",
    "tags": (Tag("[", "]"),),
    "keeps_tags": True,
    "sticks": False,
    "secrets": (Secret.PRONOUNS,),
    "origin": "pluralkit:abcde",
    "saved_rolls": {"Oar": "1d6+1"},
    "group": Group("Ferry crew", "| FC", private=True),
    "belongings": Belongings((Possession("7 League Boots", 2, "Worn, but whole"),), 0),
    "birthday": "--06-05",
    "profile": {"age": "24"},
}
# These say where a character is stored and what the staff there decided, so each copy has its own.
LOCAL = {"id", "guild_id", "user_id", "standing", "review"}
STATS = {each.key: 0 for each in SYSTEMS["tgt"].stats} | {"speed": 2}


async def give_filled(world, guild_id=None):
    sheets = [SavedSheet(system="tgt", stats=STATS)]
    await give(
        world, world.alice, "Wren", guild_id=guild_id, portrait=picture(), sheets=sheets, **FILLED
    )


async def assert_arrived_whole(world, member):
    wren = (await cast_of(world, member))["Wren"]
    assert {key: getattr(wren, key) for key in FILLED} == FILLED
    assert wren.sheet_for("tgt").stats == STATS
    stored = await world.bot.database.transact(lambda conn: portraits.get(conn, wren.portrait_id))
    assert stored.image


def test_every_field_has_a_value_here_that_is_not_its_default():
    checked_apart = {"name", "sheets", "portrait_id"}
    assert {each.name for each in fields(Character)} == {*FILLED, *LOCAL, *checked_apart}
    assert [key for key, value in FILLED.items() if value == default_of(key)] == []


async def test_every_field_survives_an_export_and_an_import(world):
    await give_filled(world)
    file = await exported(world, world.alice)
    preview = await world.do(world.bob, "sheet import", file=("wren.json", file))
    await world.press(world.bob, "Save", answers(preview)[-1])
    await assert_arrived_whole(world, world.bob)


async def test_every_field_survives_a_copy_from_another_server(world):
    await give_filled(world, guild_id=12345 << 22)
    preview = await world.do(world.alice, "sheet bring")
    await world.press(world.alice, "Copy", answers(preview)[-1])
    await assert_arrived_whole(world, world.alice)


async def test_an_export_keeps_its_keys_and_their_order(world):
    await give_filled(world)
    await give(world, world.alice, "Plain")
    filled, plain = json.loads(await exported(world, world.alice))["characters"]
    assert " ".join(filled) == (
        "name system stats description post_name pronouns colour avatar_url tags keeps_tags "
        "sticks secrets origins group group_tag group_private saved_rolls birthday profile items "
        "money portrait"
    )
    assert plain == {
        "name": "Plain",
        "system": None,
        "stats": {},
        "description": "",
        "portrait": None,
    }


def test_a_file_can_name_every_secret():
    assert set(get_args(Private)) == set(Secret)


@pytest.mark.parametrize(
    ("secret", "hidden"),
    [
        (Secret.NAME, {"name"}),
        (Secret.DESCRIPTION, {"description"}),
        (Secret.PRONOUNS, {"pronouns"}),
        (Secret.PORTRAIT, {"portrait_id", "avatar_url"}),
        (Secret.TAGS, {"tags"}),
        (Secret.BIRTHDAY, {"birthday"}),
    ],
)
def test_a_secret_hides_its_own_fields_and_no_others(secret, hidden):
    wren = Character(guild_id=1, user_id=2, name="Wren", portrait_id=3, **FILLED)
    wren = replace(wren, secrets=(secret,))
    shown = vars(public_view.without_secrets(wren))
    always = {"saved_rolls", "group"}
    assert {key for key, value in vars(wren).items() if shown[key] != value} == hidden | always


@pytest.mark.parametrize("key", [key for key, detail in FORM_DETAILS.items() if detail.longest])
async def test_a_line_that_outgrows_its_box_is_refused_in_words(world, key):
    await give(world, world.alice, "Wren")
    longest = FORM_DETAILS[key].longest
    # Normalisation turns this letter into two code points.
    said = private(await set_details(world, **{key: "\N{DEVANAGARI LETTER QA}" * longest}))
    assert f"{2 * longest} characters" in said
