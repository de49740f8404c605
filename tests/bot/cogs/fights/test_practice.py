"""A practice foe uses its special moves and talks, and a first match teaches the controls."""

import pytest

from bot.text.language import _, using_language
from bot.text.systems import WORDINGS
from rules.registry import all_stock
from tests.support.world import labels, private, text

FOE = "MinotaurGuy"
LINES = WORDINGS["tgt"].banter[FOE]
MISS, HIT = (1, 12), (12, 1, 10)


async def practice(world, **options):
    world.dice.load(20, 1)
    await world.do(world.alice, "duel practice", foe=FOE, character="Lil'Beasty", **options)


async def exchange(world, *faces):
    world.dice.load(*faces)
    await world.do(world.alice, "attack", aim="Ankle")


def said(world):
    return text(world.last()).replace("\\", "")


def moment(world):
    return [key for key, lines in LINES.items() if any(_(line) in said(world) for line in lines)]


async def test_the_foe_spends_its_special_moves_but_not_in_an_automatic_fight(world):
    await practice(world)
    for _round in range(4):
        await world.press(world.alice, "Pass")
    assert all(each in world.story() for each in ("tries to strip", "tries to disarm"))
    elsewhere = await world.thread()
    await world.do(world.alice, "duel practice", foe=FOE, auto=True, channel=elsewhere)
    assert "⚡" not in world.story(elsewhere)
    assert "💬" not in world.story(elsewhere)


@pytest.mark.parametrize(
    ("faces", "expected"),
    [(HIT + MISS, ["hurt"]), (MISS + HIT, ["hits"]), (MISS + MISS, ["unhurt"])],
)
@pytest.mark.parametrize("language", ["en", "pt-BR"])
async def test_its_line_fits_what_happened(world, faces, expected, language):
    world.locales[world.alice.id] = language if language != "en" else "en-US"
    await practice(world)
    with using_language(language):
        assert moment(world) == ["start"]
        await exchange(world, *faces)
        assert moment(world) == expected


async def test_its_lines_vary_and_it_has_the_last_word(world):
    await practice(world)
    heard = []
    for _round in range(3):
        await exchange(world, *HIT, *MISS)
        heard += [line for line in LINES["hurt"] if line in said(world)]
    assert len(set(heard)) == 3
    await world.do(world.alice, "duel yield")
    assert moment(world) == ["wins"]


async def test_an_option_silences_it(world):
    await practice(world, quiet=True)
    await exchange(world)
    assert "💬" not in world.story()


def test_every_stock_fighter_has_lines():
    assert all(WORDINGS[each.system].banter[each.name]["start"] for each in all_stock())


async def test_only_a_first_match_teaches_and_each_tip_names_a_control_that_is_there(world):
    await world.do(world.alice, "duel practice", foe=FOE, auto=True)
    await practice(world)
    for control in ("Attack", "Write and attack", "Special move", "More"):
        assert f"**{control}**" in said(world).partition("💡")[2]
        assert control in labels(world.prompt())
        await exchange(world, *MISS, *MISS)
    await world.do(world.alice, "duel yield")
    assert "`/start`" in said(world)
    await practice(world)
    assert "💡" not in said(world)


async def test_a_healer_heals_and_says_so(world):
    world.dice.load(6, 1)
    await world.do(world.alice, "duel practice", foe="Sálvia", character="Kaede")
    # A critical that she fails to block, and then her healing dice.
    world.dice.load(6, 1, 3, 3, 3)
    await world.do(world.alice, "attack")
    assert "Cura Mágica" in said(world)
    assert any(line in said(world) for line in WORDINGS["3dt"].banter["Sálvia"]["heals"])


async def test_a_foe_who_could_end_it_at_once_lets_the_player_strike_first(world):
    await world.do(world.alice, "sheet create 3dt", name="Kai", strength=3, skill=2)
    world.dice.load(1, 6)
    await world.do(world.alice, "duel practice", foe="Brutamontes")
    assert "The first blow is yours." in said(world)
    world.dice.load(6, 1)
    await world.do(world.alice, "duel pass")
    assert (await world.stored()).game.outcome.winner == 1


async def test_a_match_that_nobody_could_win_is_refused(world):
    await world.do(world.admin, "arena rules", setting="body", value="Torso: d2 d100 d2")
    await world.do(world.alice, "sheet create tgt", name="Kai", strength=-3, stamina=3, armor=2)
    refused = private(await world.do(world.alice, "duel practice", foe="Sir Brawlsalot"))
    assert "Name another `foe`" in refused
    assert "Kai" not in world.story()


async def test_a_novice_meets_a_novice(world):
    await world.do(world.alice, "sheet create 3dt", name="Kai", template="Tatu")
    await world.do(world.alice, "duel practice")
    novices = {"Marreta", "Andorinha", "Pirilampo", "Tatu", "Ligeiro"}
    assert (await world.stored()).names[1] in novices


async def test_a_button_on_a_private_card_practises_with_that_sheet(world):
    await world.do(world.alice, "sheet create tgt", name="Kai")
    made = await world.do(world.alice, "sheet create 3dt", name="Kai", template="Tatu")
    other = await world.do(world.alice, "sheet create tgt", name="Mira")
    await world.restart()
    await world.press(world.alice, "Practise", made.response)
    stored_match = await world.stored()
    assert (stored_match.mode, stored_match.names[0]) == ("3dt", "Kai")
    assert not world.prompt().flags.ephemeral
    busy = await world.press(world.alice, "Practise", other.response)
    assert "already running" in private(busy)


async def test_the_button_of_a_deleted_character_starts_nothing(world):
    made = await world.do(world.alice, "sheet create tgt", name="Kai")
    asked = await world.do(world.alice, "sheet delete", character="Kai")
    await world.press(world.alice, "Delete", asked.response)
    assert private(await world.press(world.alice, "Practise", made.response))
    assert await world.stored() is None
