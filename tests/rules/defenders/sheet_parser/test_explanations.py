"""Sheets that explain their traits, name their race twice and tell a story. All are made up."""

import pytest

from bot.text.characters.imports import note
from bot.text.systems import editable_stats, editable_traits
from rules.defenders.sheet_parser import fields, lists
from rules.house import HouseRules
from rules.reading import read
from rules.registry import SYSTEMS
from rules.single_sheet import read_typed
from tests.support.fights import refused

GAME = SYSTEMS["3dt"]
CAIO = "Caio\nF2 H3 R2 A1 PdF0\n"


def only(text):
    (found,) = read(text).characters
    return found.sheet


def labels(text):
    return [lists.label(each) for each in fields.listed(only(text).traits)]


def price(text):
    """Returns what the traits add to the 8 points of Caio's numbers."""
    sheet = only(text)
    return GAME.total(sheet.stats, HouseRules(), sheet.traits, {}) - 8


def played(text):
    return [(t.key, t.level, t.details) for t in GAME.played(only(text).traits, HouseRules())]


def told(text):
    return " ".join(map(note, read(text).notes))


EXPLAINED = [
    ("Regeneração.", "Regeneração: recupera 1 PV por turno.", "recupera 1 PV por turno"),
    ("Regeneração", "Regeneração (3 pts) - o barro se fecha.", "o barro se fecha"),
    ("Regeneração", "Regeneração (recupera 1 PV).", "recupera 1 PV"),
    ("Regeneração", "Regeneração. O barro se fecha sozinho.", "O barro se fecha sozinho"),
    ("Regeneração", "Poderes:\n- Regeneração: cura tudo, aos poucos.", "cura tudo, aos poucos"),
    ("PV Extra", "PV Extra: +10 PVs.", ""),
    ("PM Extra x2", "PM Extra: +20 PMs", ""),
    ("Ataque Especial (F)", "Ataque Especial: um soco lento, perigoso, de fogo.", "um soco lento"),
    ("Ataque Especial (F)", "Ataque Especial: F+2", ""),
    ("Vulnerabilidade (frio)", "Vulnerabilidade: o vento apaga suas chamas.", "o vento apaga"),
    ("Código de Honra", "Código de Honra: nunca mente, nunca rouba e nunca foge", "nunca foge"),
    ("Crime", "Crime: aprendeu com a guilda a abrir portas e sumir.", "com a guilda"),
    ("Aliado (Rex)", "Aliado (Rex): um vira-lata que nunca o abandona.", "um vira-lata"),
    ("Sorte Grande", "Sorte Grande: uma vez por dia rola de novo.", "rola de novo"),
    ("Voo", "Ele adora fumo de corda e faz tranças.\nVoo: basta tirar o gorro.", "tirar o gorro"),
    ("Voo", "Voo: viaja num redemoinho, e por isso\nninguém o pega sem peneira.", "sem peneira"),
]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(("listed", "line", "words"), EXPLAINED)
def test_an_explained_trait_counts_once_and_keeps_the_words(listed, line, words, gap):
    plain = f"{CAIO}Vantagens: {listed}"
    text = plain + gap + line
    (label,) = labels(text)
    assert words in label
    assert (price(text), played(text)) == (price(plain), played(plain))


@pytest.mark.parametrize(("listed", "line", "_words"), EXPLAINED)
def test_an_explained_trait_comes_back_whole_from_the_edit_form(listed, line, _words):
    sheet = only(f"{CAIO}Vantagens: {listed}\n{line}")
    form = f"{editable_stats('3dt', sheet.stats)}\n{editable_traits('3dt', sheet.traits)}"
    assert GAME.read_traits(read_typed(GAME, form).fields, None) == sheet.traits


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "Vantagens: Armadura Extra\nArmadura Extra: vale contra corte e perfuração.",
            [("armadura-extra", 1, "corte perfuracao")],
        ),
        (
            "Vantagens: Ataque Especial\nAtaque Especial: gasta 2 PMs para ter PdF+4.",
            [("ataque-especial", 2, "ranged")],
        ),
        (
            "Magias: Paralisia\nParalisia: o alvo testa R ou fica imóvel.",
            [("paralisia-magia", 1, "")],
        ),
        ("Paralisia: o olhar da coruja congela a presa por instantes.", [("paralisia", 1, "")]),
        ("Paralisia. O olhar da coruja congela a presa por instantes.", [("paralisia", 1, "")]),
        ("\nParalisia - o olhar da coruja congela, e a presa cai.", [("paralisia", 1, "")]),
    ],
)
def test_an_explanation_settles_what_the_list_left_open(lines, expected):
    assert played(CAIO + lines) == expected


def test_an_explanation_goes_to_the_trait_with_its_details():
    text = f"{CAIO}Vantagens: Arena (mar), Arena (cidades)\nArena (cidades): cresceu nas ruas."
    assert labels(text) == ["Arena (mar)", "Arena (cidades, “cresceu nas ruas”)"]


def test_many_long_explanations_are_shortened_and_keep_no_sheet_out():
    names = [f"Dom {letter}" for letter in "BCDGJKLMNPQSTUWYZ"]
    lines = "".join(f"\n{name}: {'faz coisas raras ' * 11}sempre." for name in names)
    text = f"{CAIO}Vantagens: {', '.join(names)}{lines}"
    assert [each.name for each in only(text).traits] == names
    assert "I shortened" in told(text)


@pytest.mark.parametrize(
    ("top", "listed", "expected"),
    [
        ("Caio (Elfo, 7 pontos)", "Elfo (1), Voo", ["Elfo", "Voo"]),
        ("Caio, elfo", "Elfo", ["Elfo"]),
        ("Nome: Caio\nRaça: Anão", "Anão (Infravisão)", ["Anão (Infravisão)"]),
        ("Nome: Caio\nRaça: Kobold", "Kobold", ["Kobold"]),
    ],
)
def test_a_race_in_the_heading_and_in_the_list_counts_once(top, listed, expected):
    assert labels(f"{top}\nF2 H3 R2 A1 PdF0\nVantagens: {listed}") == expected


@pytest.mark.parametrize(
    "details",
    ["Perigoso/dardo de osso", "dardo / Perigoso", "Perigoso — dardo", 'Perigoso "Dardo"'],
)
def test_an_option_is_played_beside_the_attacks_own_name(details):
    text = f"{CAIO}Vantagens: Ataque Especial [PdF; {details}]"
    assert (played(text), price(text)) == ([("ataque-especial", 1, "ranged perigoso")], 2)


@pytest.mark.parametrize(
    "top", ["Mula sem Cabeça", "## Mula sem Cabeça\n", "Nome: Mula sem Cabeça"]
)
@pytest.mark.parametrize(
    "lead",
    [
        "Corre pelos campos nas noites de quinta. A mula tem",
        "Corre pelos campos nas noites de quinta.\nEla possui",
        "A Mula tem",
        "Corre pelos campos. Seus atributos são:",
        "Dizem que ela corre pelos campos nas noites de quinta. " * 5 + "A criatura tem",
    ],
)
def test_a_sentence_under_a_heading_is_not_the_name(top, lead):
    text = f"{top}\n{lead} F3, H1, R2, A2, PdF0, Aceleração."
    assert (only(text).name, *only(text).stats.values()) == ("Mula sem Cabeça", 3, 1, 2, 2, 0)
    assert labels(text) == ["Aceleração"]


@pytest.mark.parametrize(
    ("lead", "name"),
    [
        ("Bestiário\nO lobo tem", "O lobo"),
        ("Capítulo Dois\nRex tem", "Rex"),
        ("Ele vive no mato fechado. Rex tem", "Rex"),
        ("Vilões\nDr. Frio:", "Dr. Frio"),
    ],
)
def test_a_sentence_that_names_someone_new_gives_the_name(lead, name):
    assert only(f"{lead} F3, H1, R2, A2, PdF0").name == name


@pytest.mark.parametrize(
    "numbers",
    ["F3, H0/3, R4", "F3 H0 / 3 R4 A0 PdF0", "Força: 3\nHabilidade: 0/3 (terra/água)\nR: 4"],
)
def test_of_two_numbers_the_first_is_taken_and_told(numbers):
    text = f"Jacaré\n{numbers}"
    assert list(only(text).stats.values()) == [3, 0, 4, 0, 0]
    assert "has two numbers, so I took the first, 0" in told(text)


def test_a_slash_before_a_pool_only_parts_the_numbers():
    assert only("Caio: F2/H3/R2/A1/PdF0/30 PVs").pools == {"hp": 30}


def test_levitacao_is_the_older_name_of_voo_but_not_as_a_spell():
    assert labels(f"{CAIO}Vantagens: Levitação\nMagias: Levitação") == ["Voo", "Levitação"]


@pytest.mark.parametrize("listed", [" Armadilhas, História", "\n- Armadilhas\n- História"])
def test_other_names_among_the_pericias_are_specialisations(listed):
    text = f"{CAIO}Perícias:{listed}"
    assert told(text) == (
        "I read these as specialisations, at 1 point for any three: Armadilhas, História."
    )
    assert price(text) == 1
    assert GAME.checks.skills.test(only(text).traits, HouseRules(), "História", "medium").trained


@pytest.mark.parametrize("line", ["Magia: 20", "PVs: 10 | Magia: 20", "Vida 10, Magia 20/20"])
def test_magia_with_a_number_is_the_magic_points(line):
    assert (only(CAIO + line).pools, labels(CAIO + line)) == ({"mp": 20}, [])


@pytest.mark.parametrize(
    ("lines", "description"),
    [
        ("História: Nasceu a 120 anos.", "Nasceu a 120 anos."),
        ("História — Órfão.\nDinheiro - 30", "Órfão."),
        ("**História**\nFugiu.\n||Ele o matou.||\n\n**Itens**\n- Faca", "Fugiu.\n||Ele o matou.||"),
        ("Background:\nFor 20 years he sailed.", "For 20 years he sailed."),
        ("Descrição: Alto.\nHistória: Fugiu.", "Alto.\nFugiu."),
        ("Aparência: alto\nPersonalidade: calmo", "Aparência: alto\nPersonalidade: calmo"),
        ("História: " + "a" * 2_500, "a" * 2_000),
    ],
    ids=range(7),
)
def test_a_story_is_the_description(lines, description):
    text = f"{CAIO}{lines}\nVantagens: Voo"
    assert (read(text).characters[0].description, labels(text)) == (description, ["Voo"])


@pytest.mark.parametrize("text", ["Ana\nSpeed 2\nHistory: Ran.", "Nome;F;H;História\nAna;1;2;Ran."])
def test_a_story_is_the_description_in_other_games_and_in_tables(text):
    assert read(text).characters[0].description == "Ran."


@pytest.mark.parametrize("label", ["História", "Descrição"])
def test_a_sheet_on_one_line_may_end_in_its_story(label):
    text = f"Ana: F1 H2 R1 A0 PdF0; Vantagens: Voo; {label}: fugiu; ||é rainha||."
    assert (read(text).characters[0].description, labels(text)) == ("fugiu; ||é rainha||.", ["Voo"])


def test_a_sentence_about_the_next_creature_is_no_race_of_the_last():
    text = f"{CAIO}\nOgre: um bruto que vive nas montanhas do norte.\n\nOgre, 5N\nF3 H0 R2 A0 PdF0"
    assert read(text).characters[0].sheet.traits == ()


@pytest.mark.parametrize("label", ["História", "Descrição"])
def test_a_box_for_numbers_does_not_swallow_a_story(label):
    with refused("stat-unreadable"):
        read_typed(GAME, f"F2 H3 R2 A1 PdF0\n{label}: Fugiu de casa.")


@pytest.mark.parametrize(
    ("listed", "cost"),
    [
        ("Moedas (150)", 0),
        ("Moedas (+150)", 0),
        ("Poções: 3", 0),
        ("Dom (2 pts)", 2),
        ("Dom (+2)", 2),
        ("Azar (-1)", -1),
        ("Insano (cleptomaníaco -1)", -1),
        ("Código de Honra (Caçador/Gratidão)", -2),
    ],
)
def test_an_unknown_traits_number_is_a_price_only_if_it_is_marked_as_one(listed, cost):
    assert price(f"{CAIO}Vantagens: {listed}") == cost
