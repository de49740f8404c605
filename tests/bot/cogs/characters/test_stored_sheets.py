"""A stored sheet is read as it would be today, wherever it is shown, priced or changed."""

import json

import pytest

from bot.model.characters import Approval, SavedSheet
from rules.sheet import Trait
from tests.bot.cogs.characters.test_custom_abilities_on_sheets import (
    EVEN,
    NUMBERS,
    card,
    create,
    install,
)
from tests.support.discord_limits import walk
from tests.support.rosters import cast_of, give, suggested
from tests.support.world import answers, private, text


def doubled(name, key, listed, words):
    return Trait(name, key, details=listed), Trait(name, key, details=words)


REGENERATION = doubled("Regeneração", "regeneracao", "", "recupera 1 PV por turno")
# These are the traits that 94eabe6 stored for explained sheets, and what they should cost.
DOUBLED = [
    (REGENERATION, 3),
    (doubled("Ataque Especial", "ataque-especial", "F", "gasta 1 PM para F"), 1),
    (doubled("Inimigo", "inimigo", "orcs", "ela odeia os orcs do norte"), 1),
    (doubled("Pontos de Vida Extras", "pontos-de-vida-extras", "", "ela é dura de matar"), 1),
    ((Trait("Anão", "anao", 2),), 1),
]


async def store(world, traits):
    stats = {**EVEN, "firepower": 0}
    sheet = SavedSheet(system="3dt", stats=stats, traits=traits, approval=Approval.APPROVED)
    await give(world, world.alice, "Ana", sheets=[sheet])


async def sheet(world):
    return (await cast_of(world, world.alice))["Ana"].sheets[0]


async def edit_form(world):
    form = await world.do(world.alice, "sheet edit")
    (box,) = [e for e in walk(form.modal["components"]) if e.get("custom_id") == "numbers"]
    return form, box["value"]


@pytest.mark.parametrize(("traits", "points"), DOUBLED)
async def test_a_doubled_trait_counts_once_and_keeps_its_words(world, traits, points):
    await store(world, traits)
    name, seen = traits[0].name, await card(world)
    assert f"{7 + points} points" in seen
    assert (seen.count(name), seen.count("x2")) == (1, 0)
    form, numbers = await edit_form(world)
    assert numbers.count(name) == 1
    assert all(each.details in numbers for each in traits)
    await world.alice.submit_modal(form, {"name": "Ana", "numbers": numbers})
    assert (await sheet(world)).approval == Approval.APPROVED
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert text(world.prompt()).partition("Traits:")[2].count(name) == 1
    await world.do(world.alice, "sheet trait remove", name=name)
    assert (await sheet(world)).traits == ()


@pytest.mark.parametrize(
    "typed",
    [
        "Arena (mar), Arena (cidades do norte e do sul)",
        "Aliado (ele é um lobo), Aliado (ela é uma coruja)",
        "Aliado (Rex), Aliado (ela é uma coruja)",
        "Ataque Especial (F), Ataque Especial (PdF, gasta 1 PM)",
        "Ataque Especial (F), Ataque Especial (gasta 1 PM para PdF+2)",
        "PV Extra, PV Extra (anel do rei)",
    ],
)
async def test_a_trait_that_was_bought_twice_counts_twice(world, typed):
    await create(world, typed)
    assert len((await sheet(world)).traits) == 2


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("Couro Grosso (2). Couro Grosso: a pele dela é dura demais.", 9),
        ("Ataque Especial (F). Ataque Especial: gasta 1 PM para F+2.", 8),
    ],
)
async def test_an_explanation_on_the_same_line_counts_once(world, typed, points):
    await install(world)
    await create(world, typed)
    assert f"{points} points" in await card(world)


async def test_traits_from_before_the_abilities_go_by_the_names_on_the_card(world):
    await create(world, "Garras e Couro Grosso (2)")
    await install(world)
    held = await suggested(world, world.alice, "sheet trait remove", "name")
    assert held == ["Garras", "Couro Grosso 2"]
    await world.do(world.alice, "sheet trait remove", name="Garras")
    assert "9 points" in await card(world)


async def test_an_ability_that_is_brought_from_another_server_gets_its_style(world):
    guild = world.env.create_guild("Old Town")
    channel, alice = guild.create_text_channel("c"), guild.add_member(world.alice.user)
    await world.env.settle()
    await alice.slash(channel, "sheet create 3dt", name="Ana", traits="Bote", **EVEN)
    await install(world)
    asked = await world.do(world.alice, "sheet bring")
    await world.alice.click(asked.response, label="Copy")
    assert "Bote (F)" in await card(world)


@pytest.mark.parametrize(
    ("name", "key"), [("Garras", "garras"), ("Levitação", "voo"), ("Paladino", None)]
)
async def test_a_null_key_in_json_marks_only_a_namesake_of_a_built_in_ability(world, name, key):
    await install(world)
    listed = {
        "name": "Ana",
        "system": "3dt",
        "stats": EVEN,
        "traits": [{"key": None, "name": name}],
    }
    preview = await world.do(world.alice, "sheet import", text=json.dumps(listed))
    await world.press(world.alice, "Save", answers(preview)[-1])
    (trait,) = (await sheet(world)).traits
    assert (trait.key, trait.kind) == (key, None if key else "other")


async def test_a_history_that_is_pasted_into_the_form_joins_the_description(world):
    await create(world)
    form, _numbers = await edit_form(world)
    typed = {"numbers": f"{NUMBERS}\nHistória: Nasceu no mar.", "description": "Alta."}
    assert "Saved" in private(await world.alice.submit_modal(form, {"name": "Ana", **typed}))
    assert (await cast_of(world, world.alice))["Ana"].description == "Alta.\n\nNasceu no mar."
