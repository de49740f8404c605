"""Sheets as forums and chats lay them out."""

from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.text.characters.imports import note, summary
from bot.text.language import using_language
from bot.text.systems import editable_traits
from rules.defenders import traits
from rules.defenders.sheet_parser import fields, lists
from rules.errors import Refusal
from rules.reading import read
from tests.support.fights import refused

NAME, STATS, LISTS = (
    "Nome: Iara",
    "F2 H3 R2 A1 PdF0",
    "Vantagens: Voo, Aceleração\nDesvantagens: Fúria",
)
IARA = ("Iara", [2, 3, 2, 1, 0], {}, ["Voo", "Aceleração", "Fúria"])
LONG = {"Força": 2, "Habilidade": 3, "Resistência": 2, "Armadura": 1, "Poder de Fogo": 0}


def only(text):
    (found,) = read(text).characters
    return found.sheet


def seen(text):
    sheet = only(text)
    held = [lists.label(each) for each in fields.listed(sheet.traits)]
    return sheet.name, list(sheet.stats.values()), sheet.pools, held


def told(text):
    return " ".join(map(note, read(text).notes))


@pytest.mark.parametrize(
    "top",
    [
        "┏━━━━━━┓\n┃ ❖ Nome: Iara ┃\n┗━━━━━━┛",
        "═══ Iara ═══",
        "⚔️ Iara ⚔️",
        "『Iara』",
        "【Nome】 Iara",
        "[Nome] Iara",
        "[Iara]",
        "-=-=- Iara -=-=-",
        "~ Iara ~",
        "𝐍𝐨𝐦𝐞: Iara",
        "ɴᴏᴍᴇ: Iara",
        "📛 | Nome: Iara",
        ":crossed_swords: Nome: Iara",
        "<:espada:12345> **Nome** » Iara",
        "Nome → Iara",
        "Nome ...... Iara",
        "Nome completo: Iara",
        "Nome do(a) personagem: Iara",
        "Nome:\nIara",
        "**Nome**\nIara",
        "Nome: Iara\tIdade: 30",
        "Nome: Iara | Idade: 30 | Sexo: F",
        "Nome: Iara, Idade: 30",
        "Nome: Iara Pontos: 10",
        "Nome: Iara    Signo: Peixes",
        "Jogador: Rui    Nome: Iara",
        "Jogador: Rui / Personagem: Iara",
        "Jogador - Rui\nIara\nIdade - 30",
        "Iara\n\nDados pessoais\nIdade: 30\n\nStatus",
        "Iara\n\nHistória\nFugiu de casa a 3 dias da festa.\n\nNunca mais voltou para a vila.\n",
        "Iara\n\nAparência:\nalta e magra\n",
        "bom dia, pessoal\nIara",
        "Ficha de Personagem\nIara",
        "FICHA DE PERSONAGEM — Iara",
        "Ficha 3D&T: Iara",
        ".:: Iara ::.",
        "Rui: Nome: Iara",
        "+---+---+\n| Nome | Iara |\n+---+---+",
        "[21:05, 02/01/2025] Rui Lima: Iara",
        "02/01/2025 21:05 - Rui: *Nome:* Iara",
        "[21:05] <rui> Iara",
        "Rui — Hoje às 21:05\nIara",
        "Rui, [02/01/2025 21:05]\nIara",
        "Rui escreveu:\n> Iara",
        "[img]https://example.org/a.png[/img]\n[h1]Iara[/h1]",
        "<b>Nome:</b> Iara<br>Idade: 30",
    ],
)
def test_the_name_is_found_among_ornaments_prefixes_and_other_fields(top):
    assert seen(f"{top}\n{STATS}\n{LISTS}") == IARA


@pytest.mark.parametrize(
    "row",
    [
        *("{} [{}]", "{}: ({})", "{} {{{}}}", "{} 【{}】", "{} <{}>", "[{}] {}", "[{}: {}]"),
        *("{} ........ {}", "{} … {}", "{}____{}", "{} → {}", "{} => {}", "{} » {}", "{} — {}"),
        *("{} ---- {}", "| {} | {} |", "║ {} │ {} ║", "🔹{}: {}", "{} 💪: {}", "{}: {} pontos"),
        *("{}: {}/5", "{}\n{}", "-{}: {}", "{}: {}\ufe0f\u20e3", "[tr][td]{}[/td][td]{}[/td][/tr]"),
    ],
)
def test_a_number_is_read_after_any_separator_and_in_any_brackets(row):
    numbers = "\n".join(row.format(*each) for each in LONG.items())
    assert seen(f"{NAME}\n{numbers}\n{LISTS}") == IARA


@pytest.mark.parametrize("dots", ["●○", "★☆", "■□", "🔴⚪", "🟥⬛", "▰▱"])
@pytest.mark.parametrize("row", ["{0} {1}", "{0}: [{1}]", "{0}: {1} ({2})", "{0}: {2} {1}"])
def test_dots_are_counted(dots, row):
    rows = (row.format(k, dots[0] * n + dots[1] * (5 - n), n) for k, n in LONG.items())
    assert seen("\n".join([NAME, *rows, LISTS])) == IARA


@pytest.mark.parametrize(
    "numbers",
    [
        "For 2\nHab 3\nRes 2\nArm 1\nPdF 0",
        "FOR: 2 | HAB: 3 | RES: 2 | ARM: 1 | PDF: 0",
        "For. 2, Habil. 3, Resist. 2, Armad. 1, P.d.F. 0\nP.V.: 10\nPM's: 10",
        "STR 2 SKILL 3 RES 2 ARM 1 Firepower 0\nLife: 10, Mana: 10",
        "F[2] H[3] R[2] A[1] PdF[0]",
        "F(2), H(3), R(2), A(1), PdF(0)",
        "[F2] [H3] [R2] [A1] [PdF0]",
        "💪 F2 🏃 H3 ❤️ R2 🛡️ A1 🔥 PdF0",
        "💪 F: 2 | 🏃 H: 3 | ❤️ R: 2, 🛡️A: 1  🔥 PdF: 0",
        "Atributos - F2 H3 R2 A1 PdF0",
        "F/H/R/A/PdF: 2/3/2/1/0",
        "Força: 2 [2 pts]\nH: 2 (+1) = 3\nR2 A1\nPdF: nenhum\nPV: 10 de 10",
        "F H R A PdF\n2 3 2 1 0",
        "For\tHab\tRes\tArm\tPdF\tPV\n2\t3\t2\t1\t0\t10",
        "┌─┬─┐\n│ F │ H │ R │ A │ PdF │\n├─┼─┤\n│ 2 │ 3 │ 2 │ 1 │ 0 │\n└─┴─┘",
        "| Atributo | Valor |\n|---|---|\n| F | 2 |\n| H | 3 |\n| R | 2 |\n| A | 1 |\n| PdF | 0 |",
        "[table][tr][td]F[/td][td]H[/td][td]R[/td][td]A[/td][td]PdF[/td][/tr]"
        "[tr][td]2[/td][td]3[/td][td]2[/td][td]1[/td][td]0[/td][/tr][/table]",
        "Força: 2     Idade: 30\nHabilidade: 3    Peso: 60 kg\nR 2   PV 10\nA 1\nPdF 0",
        f"{STATS}\nPV: ██████ 10/10\nPM: 10 ❤️",
    ],
)
def test_numbers_are_read_from_short_labels_tables_and_columns(numbers):
    assert seen(f"{NAME}\n{numbers}\n{LISTS}") == IARA


@pytest.mark.parametrize(
    "typed",
    [
        "2+1",
        "2 + 1 = 3",
        "2 (3)",
        "2 [3]",
        "2 (+1)",
        "2 (+1 racial)",
        "2 + 1 (elfo)",
        "2 → 3",
        "2 (+1 Elfo)",
    ],
)
def test_a_sum_is_worked_out_and_told(typed):
    text = f"{NAME}\nF2\nHabilidade: {typed}\nR2 A1 PdF0\nPV: Rx5 = 10\n{LISTS}"
    assert seen(text) == IARA
    assert f"I read “Habilidade: {typed}” as 3" in told(text)


@pytest.mark.parametrize("typed", ["3 (+2 na água)", "3 (15)", "3 (2+1)", "3 (2)"])
def test_a_bracket_that_is_no_total_is_left_out_and_told(typed):
    text = f"{NAME}\nF2 H{typed} R2 A1 PdF0\n{LISTS}"
    assert seen(text) == IARA
    assert "left out what is in brackets" in told(text)


def test_what_a_stat_cost_is_not_the_stated_total():
    sheet = only(f"{NAME}\nPontos: 10\nForça: 3 (3 pts)\nHabilidade: 2 [2 pontos]\nR1 A0 PdF0")
    assert traits.stated_points(sheet.traits) == 10


@pytest.mark.parametrize("title", ["Gold", "Gold - 5N", "Gold, 5N"])
def test_a_character_may_be_named_like_a_templates_field(title):
    assert only(f"{title}\n{STATS}").name == "Gold"


_BITS = [
    *"\n\t|:-[]()●○✦→+=. 12",
    "Nome",
    "Força",
    "H",
    "PV",
    "Vantagens",
    "Voo",
    "Mag.",
    "[*]",
    "Itens",
]


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(_BITS), max_size=12).map("".join))
def test_no_layout_below_a_sheet_changes_its_name_or_numbers(text):
    with suppress(Refusal):
        sheet = read(f"{NAME}\n{STATS}\n{text}").characters[0].sheet
        assert (sheet.name, list(sheet.stats.values())) == IARA[:2]


@pytest.mark.parametrize(
    "mark", [" - ", " — ", "\t", " = ", " » ", " ➜ ", " | ", " ..... ", " :: ", " "]
)
def test_any_separator_may_follow_a_heading(mark):
    assert seen(f"{NAME}\n{STATS}\n{LISTS.replace(': ', mark)}") == IARA


@pytest.mark.parametrize(
    "listed",
    [
        "[b]Vantagens[/b][list][*]Voo[*]Aceleração[/list][b]Desvantagens[/b][list][*]Fúria",
        "Vantagens:\n[ul][li]Voo[/li][li]Aceleração[/li][/ul]\nDesv:\n[ul][li]Fúria[/li][/ul]",
        "[ VANTAGENS ]\n▸ Voo [2]\n▸ Aceleração [1]\n\n[ DESVANTAGENS ]\n▸ Fúria [-1]",
        "Vantagens\n─────\n-Voo\n-Aceleração\nDesvantagens\n=====\n-Fúria",
        "Vantagens:\n(2) Voo\n(1) Aceleração\nDesvantagens:\n(-1) Fúria",
        "Vantagens:\n+2 Voo\n+1 Aceleração\nDesvantagens:\n-1 Fúria",
        "Vantagens:\n2 pts - Voo\n1 pt - Aceleração\nDesvantagens:\n-1 pt - Fúria",
        "Vantagens:\n1 - Voo\n2 - Aceleração\nDesvantagens:\n1) Fúria",
        "Vantagens - 3 pontos\nVoo .... 2\nAceleração .... 1\nDesv: -1 ponto\nFúria .... -1",
        f"FA: 5 + 1d | FD: 4 + 1d\nForça de Ataque: 5 + 1d\n{LISTS}",
        "Vantagens:\n• Voo: 2 pontos\n• Aceleração = 1\nDesvantagens:\n• Fúria – (–1)",
        "| Vantagem | Custo |\n|---|---|\n| Voo | 2 |\n| Aceleração | 1 |\n| Fúria | -1 |",
        "Vantagens      Desvantagens\nVoo            Fúria\nAceleração     ",
        "Vantagens: Voo ✦ Aceleração    Desvantagens: Fúria",
        "Vantagens - Voo, Aceleração; Desvantagens - Fúria",
        "Vantagens:\n• Voo\n  Ela voa alto, só de dia.\n• Aceleração\nDesvantagens:\n• Fúria",
        "Vantagens:\n- Voo\n- Aceleração\nDesvantagens:\n- Fúria\nvaleu, mestre",
        "Vantagens: Voo. Gasta 1 PM. Aceleração\nDesvantagens: Fúria",
        "Vantagens\nVoo\nAceleração\nDesvantagens\nFúria\nItens\n- Armadura\n- Corda\n- Arma +1",
        "Vantagens\nVoo\nAceleração\nDesvantagens\nFúria\nDinheiro - 30 moedas",
        "Advantages — Flight, Haste\nDisadvantages — Rage\nBackstory\nFor 20 years she sailed.",
    ],
)
def test_lists_are_read_with_any_bullets_costs_and_neighbours(listed):
    assert seen(f"{NAME}\n{STATS}\n{listed}") == IARA


@pytest.mark.parametrize(
    "subtitle", ["Elfa, barda, 10N", "*Elfa barda de 10 pontos*", "Elfa | Lutadora (10 pts)"]
)
@pytest.mark.parametrize("top", ["Iara", NAME])
def test_a_subtitle_gives_the_race_and_the_points(top, subtitle):
    text = f"{top}\n{subtitle}\n{STATS}"
    assert seen(text) == (*IARA[:3], ["Elfo"])
    assert traits.stated_points(only(text).traits) == 10
    assert "I left out" in told(text)


@pytest.mark.parametrize("top", ["Iara (Elfa, 10 pontos)", "Iara | Elfa | 10N", "Iara, elfa, 10N"])
def test_a_subtitle_may_share_the_names_line(top):
    assert seen(f"{top}\n{STATS}") == (*IARA[:3], ["Elfo"])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            "Resist. à Magia, Mag. Branca e Negra",
            ["Resistência à Magia", "Magia Branca", "Magia Negra"],
        ),
        ("Sent. Especiais (Aud. Aguçada)", ["Sentidos Especiais (Audição Aguçada)"]),
        ("Ener. Ext. II e Acel.", ["Energia Extra 2", "Aceleração"]),
        ("Invis. Voo", ["Invisibilidade", "Voo"]),
        ("Vulner. a fogo; Mun. Lim.", ["Vulnerabilidade (fogo)", "Munição Limitada"]),
        ("Telep., Mag. Sombria", ["Telep", "Mag Sombria"]),
    ],
)
def test_an_abbreviation_is_written_out_where_one_name_fits(typed, expected):
    text = f"{NAME}\n{STATS}\nVantagens: {typed}"
    assert seen(text)[3] == expected
    assert ("I wrote out" in told(text)) == ("Telep" not in typed)


def test_a_creatures_own_power_and_other_form_are_kept_by_name():
    text = f"Iara\n{STATS} (na água: F4 H3)\nCanto: quem ouve sofre H-1 por um turno."
    assert seen(text)[3] == ["na água (F4 H3)", "Canto (quem ouve sofre H-1 por um turno)"]


def test_items_may_each_have_an_explanation():
    text = (
        f"{NAME}\n{STATS}\nVantagens:\nVoo: Ela pode voar alto, se quiser. Muito útil.\n"
        "Sorte Grande: Rola de novo um dado por dia.\nTeleporte (2 pontos)"
    )
    assert [each.name for each in only(text).traits] == ["Voo", "Sorte Grande", "Teleporte"]
    assert only(text).traits[0].details == "Ela pode voar alto, se quiser. Muito útil"


def test_a_description_keeps_its_ornaments_and_numbers():
    description = "✦ Alta  e   calma ✦\nFor 20 years → no mar."
    (found,) = read(f"{NAME}\nDescrição: {description}\n{STATS}").characters
    assert found.description == description


def test_whatever_the_tidying_drops_is_told_with_its_line():
    text = f"Rui — Hoje às 21:05\n[list][*]{NAME}[*]Idade: 30[/list]\n{STATS}\nTáticas\n- Fuga"
    assert [(each.kind, each.line) for each in read(text).notes] == [
        ("skipped", line) for line in (1, 2, 4, 5)
    ]


def test_several_rows_without_names_are_still_refused():
    with refused("import-no-name-column"):
        read("Bando\n| F | H | R |\n| 1 | 2 | 3 |\n| 2 | 2 | 2 |")


def test_each_trait_is_shown_under_its_own_heading_in_the_readers_language():
    sheet = only(f"Iara\n{STATS}\nKit: Barda\nPerícias: Canto\nDesvantagens: Insana\nTraits: Sorte")
    with using_language("pt-BR"):
        preview, form = summary(sheet), editable_traits("3dt", sheet.traits)
    groups = ["Kits: Barda", "Perícias: Canto", "Desvantagens: Insano", "Traços: Sorte"]
    assert preview.split(" · ")[-4:] == groups
    assert form.splitlines()[:5] == ["Traços:", *groups]


@pytest.mark.parametrize(
    ("text", "held"),
    [
        (f"Iara, elfa, {STATS}, Voo", ["Elfo", "Voo"]),
        (f"{NAME}\n{STATS}\nV. Única: Gnomo", ["Gnomo"]),
        (f"{NAME}\n{STATS}\nDesvantagens:\n- Pontos Fracos (1)", ["Ponto Fraco"]),
        (f"Iara, 9N\n{STATS}; 10\nPVs, 10 PMs.\nVantagens: Voo.", ["Voo"]),
        (f"Iara, 9N\n{STATS}; 10 PVs, 10\nPMs; Voo.", ["Voo"]),
    ],
)
def test_a_race_beside_the_name_a_short_heading_and_a_number_parted_from_its_label(text, held):
    name, stats, pools, listed = seen(text)
    assert (name, stats, pools, sorted(listed)) == (*IARA[:3], held)


@pytest.mark.parametrize("trait", ["Pontos de Magia Extras", "Pontos de Vida Extras"])
def test_extra_points_with_their_cost_are_not_the_sheets_total(trait):
    sheet = only(f"{NAME}\n{STATS}\nVantagens:\n- Voo (2)\n- {trait} (1)")
    assert [each.name for each in sheet.traits] == ["Voo", trait]
