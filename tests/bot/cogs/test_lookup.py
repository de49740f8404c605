import re
from typing import get_args

import pytest

from bot.model.arena import Arena
from bot.text.catalogues import LANGUAGES
from bot.text.language import _, using_language
from bot.text.systems import WORDINGS
from bot.text.systems.defenders import ability_summaries, lookup, spells
from bot.text.systems.defenders.descriptions import ABOUT
from bot.ui.lookup import page, suggestions
from rules.defenders import abilities
from rules.defenders.catalogue import BUILT_IN, FORMER
from rules.house import HouseRules
from tests.support.abilities import DOCUMENTED, words
from tests.support.world import private


async def said(world, name):
    return private(await world.do(world.alice, "lookup", name=name))


async def suggested(world, typed):
    found = await world.alice.autocomplete(world.channel, "lookup", "name", typed)
    return [each["value"] for each in found]


def test_every_entry_has_an_explanation():
    assert ABOUT.keys() == BUILT_IN.abilities.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_shows_its_whole_explanation(language):
    with using_language(language):
        for key, ability in BUILT_IN.abilities.items():
            for name in ability.names:
                assert _(ABOUT[key]) in page(name, Arena(guild_id=0)).embed.description


def test_an_explanation_gives_the_mp_that_the_data_does():
    for key, ability in FORMER.abilities.items():
        for action in (each for each in ability.actions if each.mp):
            numbers = {int(each) for each in re.findall(r"\d+", ABOUT[key])}
            assert numbers & {abs(action.mp), action.least * action.mp}, key
            assert "MP" in ABOUT[key]


def test_a_translation_keeps_the_numbers_and_the_marks():
    marks = {
        "(house rule)": "(regra da casa)",
        "(one source)": "(uma só fonte)",
        "(earlier edition)": "(edição anterior)",
    }
    with using_language("pt-BR"):
        for text in ABOUT.values():
            assert _(text) != text
            assert sorted(re.findall(r"[+-]?\d+", _(text))) == sorted(re.findall(r"[+-]?\d+", text))
            assert [text.count(m) for m in marks] == [_(text).count(m) for m in marks.values()]


def test_every_word_of_the_format_can_be_told():
    assert set(ability_summaries.NUMBERS) >= {*words(abilities.Number), "chosen"}
    assert set(ability_summaries.CIRCUMSTANCES) == set(words(abilities.Circumstance))
    assert set(ability_summaries.STATES) == set(get_args(abilities.State))
    assert set(spells.SCHOOLS) == set(get_args(abilities.School))
    assert set(spells.DURATIONS) == set(get_args(abilities.Duration))
    assert set(lookup.KINDS) == set(get_args(abilities.Kind))


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("special attacks", ["1 point a level", "plays it in fights", "Options: Amplo, Lento"]),
        ("Ataque Especial (F, Poderoso)", ["### Ataque Especial"]),
        ("Warm Rain", ["(water) or Elemental (fire) · 0 MP · sustained", "game master rules"]),
        ("Bola de Fogo", ["Elemental (fire) · 1 to 10 MP · instant", "plays it in fights"]),
        ("Arpão", ["15 MP · instant\n", "These numbers rest on one source"]),
        ("Proteção Contra o Elemento", ["only the best of its kind"]),
        ("Energia Extra 2", ["up to level 2"]),
        ("ataque especial 0", ["everyone has it"]),
        ("REGENERACAO", ["3 points"]),
        ("poderosa", ["Option of **Ataque Especial**"]),
        ("riqueza", ["2 points", "does not play it"]),
        ("anões", ["Race", "adds nothing by itself"]),
        ("crime", ["any three specialisations", "`/check`"]),
        ("inculto", ["-1 point\n", "(one source)", "`/check`"]),
        ("insano", ["0 to -3 points"]),
        ("torcida", ["switched on"]),
        ("paralisia", ["Advantage · 1 point", "for a turn for each MP", "until attacked"]),
    ],
)
async def test_it_tells_the_cost_and_whether_it_is_played(world, name, parts):
    answer = await said(world, name)
    assert [each for each in parts if each not in answer] == []


async def test_a_near_miss_is_suggested(world):
    assert "Did you mean one of these? Teleporte" in await said(world, "telporte")
    assert "Tiro Carregável, Tiro Múltiplo" in await said(world, "tiro")
    assert "\\*zzz\\*”. A sheet can still keep it" in await said(world, "*zzz*")
    assert "I know nothing called" in await said(world, "(")


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("fireb", "Bola de Fogo"),
        ("bola d", "Bola de Fogo"),
        ("anoes", "Anão"),
        ("invisibilidae", "Invisibilidade"),
        ("elfo", "Elfo"),
    ],
)
async def test_autocomplete(world, typed, first):
    assert (await suggested(world, typed))[0] == first


async def test_it_follows_the_server_s_house_rule(world):
    assert "Here the MP are added" in await said(world, "Toque de Energia")
    await world.do(world.admin, "arena rules", setting="3dt_touch_dice", value="yes")
    assert "Here a die is rolled for each MP" in await said(world, "Toque de Energia")


async def test_a_server_s_own_are_told_from_their_data(world):
    await world.do(world.admin, "arena abilities", file=("a.toml", DOCUMENTED.encode()))
    hide = await said(world, "thick hide")
    assert "Blades and fists glance off you." in hide
    assert "Armor +1 a level (defending, in melee)" in hide
    frost = await said(world, "sopro de geada")
    assert "1 MP a step; from 1 to 4 steps; on one foe; AF Skill + 1d; cold" in frost
    assert "Skill -1; 2 turns; a test of Constitution avoids it" in frost
    assert "in place of Regeneração" in await said(world, "Regeneration")
    assert "Teleguiado, Brutal" in await said(world, "Ataque Especial")
    assert "Couro Grosso" in (await suggested(world, ""))[:4]


async def test_in_portuguese(world):
    world.locales[world.alice.id] = "pt-BR"
    answer = await said(world, "sleep")
    assert "Magia\nElemental (espírito) · 3 PM por alvo · dura algum tempo" in answer
    assert "✅ O Riposte aplica nas lutas.\nPor 3 PM por alvo" in answer


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("pontos", ["Points · 3D&T", "Points · TGT"]),
        ("NOVATO", ["### Novice", "up to 5 points", "Legend 12"]),
        ("forca", ["Strength · 3D&T", "Strength · TGT"]),
        ("FA", ["Attack Force"]),
        ("pm", ["Magic points"]),
        ("xp", ["Every 10 XP buys one more point", "Level 2 takes 20 XP"]),
        ("Aspect", ["Weapon and Armor run from 0 to +3"]),
        ("gravidade", ["### Severity"]),
        ("dados padrão", ["has 30 HP"]),
    ],
)
async def test_it_explains_the_rules_own_words(world, name, parts):
    answer = await said(world, name)
    assert [each for each in parts if each not in answer] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_is_found_by_its_title_in_either_language(language):
    for wording in WORDINGS.values():
        with using_language(language):
            titles = [each.title for each in wording.lookup.glossary(HouseRules())]
        for reader in LANGUAGES:
            with using_language(reader):
                for title, word in zip(titles, wording.lookup.glossary(HouseRules()), strict=True):
                    typed = title if reader == language else title.partition(" (")[0]
                    assert word.text in page(typed, Arena(guild_id=0)).embed.description


async def test_a_word_gives_the_server_s_numbers(world):
    await world.do(world.admin, "arena rules", setting="3dt_xp_point", value="4")
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="8")
    assert "Every 4 XP" in await said(world, "XP")
    assert "limit of 8" in await said(world, "Lutador")


async def test_words_are_suggested_from_both_games_and_despite_a_slip(world):
    assert {"Points", "XP", "Aspect", "Skill"} <= set(await suggested(world, ""))
    assert (await suggested(world, "fa"))[0] == "Attack Force (AF)"
    assert "Did you mean one of these? Severity" in await said(world, "severty")


def test_a_game_that_is_not_played_is_not_suggested_but_can_be_typed():
    arena = Arena(guild_id=0, plays=("tgt",))
    assert suggestions("bola", arena) == suggestions("novato", arena) == []
    assert "3D&T" not in page("Força", arena).embed.description
    assert "up to 5 points" in page("Novato", arena).embed.description
