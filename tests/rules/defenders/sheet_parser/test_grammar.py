import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.text.characters.imports import note
from bot.text.language import using_language
from bot.text.systems import editable_pools, editable_stats, editable_traits
from rules.defenders import traits
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.sheet_parser import fields, lists
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading import read, sheet_json
from rules.registry import SYSTEMS
from rules.sheet import Sheet, Trait
from rules.single_sheet import read_sheet, read_typed
from tests.support.fights import refused

GAME = SYSTEMS["3dt"]
CAIO = "Caio\nF2 H3 R2 A1 PdF0\n"


def only(text):
    (found,) = read(text).characters
    return found.sheet


def labels(sheet):
    return [lists.label(each) for each in fields.listed(sheet.traits)]


def kinds(text):
    return [each.kind for each in read(text).notes]


def played(text):
    return {each.key: each for each in GAME.played(only(text).traits, HouseRules())}


@pytest.mark.parametrize(
    "text",
    [
        "Caio, 9N\nF2 (corte), H3, R2, A1, PdF0; 10 PVs, 20 PMs; Ataque Especial (F), "
        "Pontos de Magia Extras e Voo; Fúria.",
        "Caio (9 pontos): F2(Corte) H3 R2 A1 PdF0 – PV 10 PM 20, AE [F], PMs Extras, voo, furia",
        "Caio, 9N — F2 (corte), H3, R2, A1, PdF0; Atq. Especial (F+2); PM Extra x1; Voo (2); Fúria",
        "Caio - 9N\nF2 (corte), H3,\nR2, A1, PdF0; 10 PVs, 20\n\nPMs; Ataque\nEspecial (F), Pontos "
        "de Ma-\ngia Extras e\n\nVoo; Fúria.",
        "Caio [9N]\nF2 (corte)/H3/R2/A1/PdF0\nAtaque Especial: F, PM Extra\nVoo\nFúria",
        "[b]Nome:[/b] Caio\n[b]Pontos:[/b] 9\n\n[u]Características[/u]\nForça: 2 - corte\n"
        "Habilidade: 3\nResistência: 2\nArmadura: 1\nPoder de Fogo: 0\nPVs: 10/10\n\nVantagens:\n"
        "- Ataque Especial (F) (1 pt)\n- Pontos de Magia Extras (+10 PMs)\n\n- Voo - 2 pts\n\n"
        "Desvantagens\nFúria -1\nPerícias: nenhuma",
        "Vantagens: Special Attack (F), Extra MP, Flight\nName: Caio\nF2 H3 R2 A1 PdF0, 9N\n"
        "Tipos de dano: Força (corte)\nDisadvantages: Rage",
        "Nome;F;H;R;A;PdF;PM;Pontos;Vantagens;Desvantagens\n"
        'Caio;2 (corte);3;2;1;0;20;9;"Ataque Especial (F); PM Extra, Voo";Fúria',
        '{"nome": "Caio", "forca": 2, "habilidade": 3, "resistencia": 2, "armadura": 1, "pdf": 0, '
        '"points": 9, "strength_type": "corte", "traits": ["AE (F)", "PM Extra", "Voo", "Fúria"]}',
    ],
)
def test_one_sheet_reads_the_same_in_every_layout(text):
    sheet = only(text)
    assert (sheet.name, *sheet.stats.values(), sheet.pools) == ("Caio", 2, 3, 2, 1, 0, {})
    assert GAME.write_traits(sheet.traits) == {
        "traits": "Ataque Especial (F), Pontos de Magia Extras, Voo, Fúria",
        "strength_type": "corte",
        "firepower_type": "",
        "scale": "",
        "points": "9",
    }
    assert kinds(text) == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Elfa Negra, Tiros Multiplos, Insana", ["Elfo Negro", "Tiro Múltiplo", "Insano"]),
        (
            "PV Extra, PV Extra, PM Extra x3",
            ["Pontos de Vida Extras 2", "Pontos de Magia Extras 3"],
        ),
        ("Ataque Especial II (PdF), 2x Aliado", ["Ataque Especial 2 (PdF)", "Aliado x2"]),
        ("Ataque Especial (F+4)", ["Ataque Especial 2 (F)"]),
        ("Energia Extra (2 pts), Crime 2", ["Energia Extra 2", "Crime"]),
        ("Magia Branca e Negra", ["Magia Branca", "Magia Negra"]),
        ("Ataque e Tiro Múltiplo", ["Ataque Múltiplo", "Tiro Múltiplo"]),
        ("Invulnerabilidade a fogo e frio, Voo", ["Invulnerabilidade (fogo, frio)", "Voo"]),
        ("Sentidos Especiais: radar, faro, Voo", ["Sentidos Especiais (radar, faro)", "Voo"]),
        ("Insana: Paranoica (–1 pt), Voo", ["Insano (Paranoica, -1 pt)", "Voo"]),
        (
            "Código de Honra dos Heróis e da Gratidão",
            ["Código de Honra (Heróis)", "Código de Honra (Gratidão)"],
        ),
        ("Ar 1, Capa e Espada, Fúria Fria", ["Ar 1", "Capa e Espada", "Fúria Fria"]),
        ("Possui Voo, mais Fúria, Mais Rápido", ["Voo", "Fúria", "Mais Rápido"]),
        ("Arena (cidades) +1, Voo +2", ["Arena (cidades)", "Voo"]),
        ("Ataque Especial: um giro, F+4", ["Ataque Especial 2 (um giro, F)"]),
        ("Voo. Vive em cavernas e ataca em bando.", ["Voo"]),
        (
            "Magia Branca (Cura Mágica, da avó), Voo",
            ["Magia Branca (da avó)", "Cura Mágica", "Voo"],
        ),
        ("Arcano: Sono, Bola de Fogo", ["Arcano", "Sono", "Bola de Fogo"]),
        ("Giro: ela salta, e cai de pé, Voo", ["Giro (ela salta, cai de pé)", "Voo"]),
    ],
)
def test_a_list_is_read_as_players_mean_it(typed, expected):
    assert labels(only(f"{CAIO}Vantagens: {typed}")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Lia (F2 (corte), H3, R2, A1, PdF0; 30 PVs, 20 PMs): Elfa, Voo.",
        "Lia (F2 H3 R2 A1 PdF0; 30 PVs, 20 PMs) Elfa, Voo",
        "Lia: F2, H3, R2, A1, PdF0 (30 PVs, 20 PMs); Elfa; Voo.",
        "Lia: F2, H3, R2 (PV 30 e PM 20), A1, PdF0; Elfa; Voo.",
        "Lia - Elfa Barda - 12 pontos\nF2 H3 R2 A1 PdF0\n30 PVs e 20 PMs\nVantagens: Voo",
    ],
)
def test_what_stands_around_the_numbers_is_read(text):
    sheet = only(text)
    assert (sheet.name, sheet.pools) == ("Lia", {"hp": 30, "mp": 20})
    assert labels(sheet) == ["Elfo", "Voo"]


def test_a_spell_or_a_kit_is_not_the_advantage_of_its_name():
    text = f"{CAIO}Kit: Xamã\nMagias: Teleporte, Paralisia\nDesvantagens: Cegueira"
    assert labels(only(text))[:2] == ["Xamã", "Teleporte"]
    assert list(played(text)) == ["paralisia-magia", "cego"]


def test_what_a_race_or_the_senses_hold_is_played():
    held = played(
        f"{CAIO}Demônio (Invulnerabilidade a fogo; Vulnerabilidade: Elétrico e Sônico), "
        "Sentidos Especiais (audição e faro aguçados)"
    )
    assert {key: each.details for key, each in held.items()} == {
        "invulnerabilidade": "fogo",
        "vulnerabilidade": "eletrico sonico",
        "audicao-agucada": "",
    }


@pytest.mark.parametrize(
    ("text", "kind", "said"),
    [
        (
            "Caio: F1-2, H1 -3, R2, A0, PdF0",
            "range",
            "“H 1-3” is a range, so I took the low end, 1",
        ),
        (CAIO + "PV: 7/10", "current", "I kept the maximum, 10"),
        (CAIO + "PV 30", "by-hand", "gives 10 HP"),
        (CAIO + "Vantagens: Ataque Especial", "style", "so I used Strength"),
        (CAIO + "Vantagens: Ataque Especial (amplo)", "style", "so I used Firepower"),
        (CAIO + "Vantagens: Voo (1 pt)", "price", "price, 2"),
        (CAIO + "Vantagens: Armadura Extra (luz)", "untyped", "does nothing"),
        (CAIO + "Vantagens: Regeneração (exceto prata)", "exception", "no exception"),
        (CAIO + "Vantagens: Atroz", "by-name", "Atroz"),
        (CAIO + f"Vantagens: Voo ({'alto ' * 50})", "shortened", "200"),
        (CAIO + "Magias: Sono. Ele aprende outras em breve", "no-trait", "Ele aprende"),
        (CAIO + "Tipos de dano: corte e fogo", "types-in-order", "first type to F"),
        (CAIO + "Mordida. Gasta 2 PMs e ataca com F+2 uma vez por luta.", "skipped", "line 3"),
        (CAIO + "Dinheiro: 1d x 100", "no-belonging", "1d x 100"),
        (CAIO + "Pressa: ele pode voar muito alto quando está com pressa.", "skipped", "line 3"),
        ("Caio: F2 (corte ou luz), H3, R2, A1, PdF0", "no-type", "luz"),
        ("Caio: F2, H3 (4 na água), R2, A1, PdF0", "aside", "4 na água"),
        ("Caio: Fl, H3, RO, AO, PdFO", "misprint", "O as 0"),
        ("Caio tem F1, H3, R2-\n3, A1, PdF0", "range", "R 2-3"),
        ("Caio\nEle vive sozinho no mato. F1, H3, R2, A1, PdF0", "skipped", "no mato"),
        ("Caio\nPescador, 5 pontos\nF1, H3, R2, A1, PdF0", "unused", "Pescador"),
        ("Caio N\nF2 H3 R2 A1 PdF0\nVoo, Fúria", "title", "as a scale"),
    ],
)
def test_whatever_is_assumed_or_left_out_is_told(text, kind, said):
    assert only(text).name == "Caio"
    assert set(kinds(text)) == {kind}
    assert said in " ".join(map(note, read(text).notes))


def test_a_stated_maximum_is_set_by_hand_only_if_it_does_not_follow():
    assert only(CAIO + "PV 20, PM 15\nVantagens: PV Extra").pools == {"mp": 15}


@pytest.mark.parametrize(
    ("title", "name", "scale"),
    [
        ("Boi, 40S", "Boi", "sugoi"),
        ("Boi 66Ki", "Boi", "kiodai"),
        ("Boi (90K)", "Boi", "kami"),
        ("Boi (Sugoi)", "Boi", "sugoi"),
        ("Agente K", "Agente K", "ningen"),
        ("Agente N", "Agente N", "ningen"),
    ],
)
def test_a_title_gives_the_scale(title, name, scale):
    sheet = only(f"{title}\nF1 H1 R1 A1 PdF1")
    assert (sheet.name, traits.scale_of(sheet.traits)) == (name, scale)


def test_an_allys_numbers_stay_in_its_details():
    sheet = only(f"{CAIO}Aliado: Faísca F1, H1, R1, A0, PdF0, Voo")
    assert labels(sheet) == ["Aliado (Faísca F1, H1, R1, A0, PdF0, Voo)"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("name", ["Goblin", "Mentor", "Kit", "Elfo Negro"])
@pytest.mark.parametrize("layout", ["{}\n", "{}: ", "{}, 5N\n"])
def test_a_character_named_like_a_trait_is_a_character(gap, name, layout):
    found = read(f"Ana: F1 H1 R1 A1 PdF1, Voo;{gap}{layout.format(name)}F2 H2 R2 A2 PdF2")
    sheets = [each.sheet for each in found.characters]
    assert [(each.name, labels(each)) for each in sheets] == [("Ana", ["Voo"]), (name, [])]


@pytest.mark.parametrize("name", ["Ana", "Goblin"])
def test_a_name_like_a_races_begins_the_next_sheet(name):
    found = read(f"{CAIO}{name}\nIdade: 24\nF1 H1 R1 A1 PdF1").characters
    assert [(each.sheet.name, each.sheet.traits) for each in found] == [("Caio", ()), (name, ())]


def test_another_systems_sheet_takes_no_lists():
    text = "Ana (5 pts)\nSpeed 2\nRace: Elf"
    assert only(text) == Sheet("Ana", "tgt", SYSTEMS["tgt"].complete({"speed": 2}))
    assert kinds(text) == ["zero", "unused", "skipped"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Bia, 10pt\nP2, H3, R2; 2PA, 15PM, 10PV", "import-other-game"),
        ("Bia\nPoder: 2\nHabilidade: 3\nResistência: 2", "import-other-game"),
        ("Nome,Poder,Habilidade,Resistência\nBia,2,3,2", "import-other-game"),
        ('{"name": "Bia", "poder": 2, "habilidade": 3, "resistencia": 2}', "import-other-game"),
        ("Ana: F2, H?, R3, Voo", "stat-unreadable"),
        ("Ana: F2, H3, R1.5, Voo", "stat-unreadable"),
        ("Ana: F2, H3, Speed 2", "stat-unknown"),
        (CAIO + "Vantagens: Arena (mar, Voo", "traits-brackets"),
        (CAIO + "PV 10\nPV 20", "import-field-twice"),
        (CAIO + "Vantagens: PV Extra x101", "trait-level"),
        (CAIO + "Vantagens: " + ", ".join(f"Dom {n}" for n in range(101)), "traits-too-many"),
        (CAIO + "".join(f"Kit: Dom {n} ({'a' * 190})\n" for n in range(20)), "traits-too-long"),
        ('{"name": "A", "stats": {"h": 1}, "traits": [{"level": 2}]}', "import-trait"),
    ],
)
def test_a_doubtful_sheet_is_refused(text, code):
    with refused(code):
        read(text)


def test_a_foundry_actor_is_read():
    numbers = {"forca": 2, "habilidade": 1, "resistencia": 2, "armadura": 1, "poderDeFogo": 0}
    actor = {
        "name": "Capanga",
        "items": [{"name": "Voo", "type": "vantagem"}, {"name": "Faca", "type": "item"}],
        "system": {
            "vida": {"value": 12, "max": 15},
            "abilities": {key: {"value": n, "total": n} for key, n in numbers.items()},
            "attributes": {"tipoDeDano": {"forca": {"value": "Corte"}}},
        },
    }
    sheet = only(json.dumps(actor))
    assert (*sheet.stats.values(), sheet.pools, labels(sheet)) == (
        2,
        1,
        2,
        1,
        0,
        {"hp": 15},
        ["Voo"],
    )
    assert GAME.write_traits(sheet.traits)["strength_type"] == "corte"
    assert kinds(json.dumps(actor)) == ["current", "unused", "by-hand"]


@pytest.mark.parametrize(
    "line",
    [
        "Orc: F2, H1, R2; 30 PVs; Insano: cruel, Fúria",
        "Orc F2, H1, R2; 30 PVs; Insano: cruel, Fúria",
        "Orc\nF2, H1, R2; 30 PVs\nDesvantagens: Insano (cruel) e Fúria",
    ],
)
def test_a_pasted_stat_line_keeps_its_traits_and_pools(line):
    sheet = read_sheet(GAME, line)
    assert (sheet.name, sheet.pools, labels(sheet)) == (
        "Orc",
        {"hp": 30},
        ["Insano (cruel)", "Fúria"],
    )


_KEYS = [key for key, each in BUILT_IN.abilities.items() if not each.of]
_KNOWN = st.builds(
    lambda key, level, details: Trait(BUILT_IN.abilities[key].name, key, level, details),
    st.sampled_from(_KEYS),
    st.integers(1, 12),
    st.sampled_from(["F", "PdF, poderoso", "fogo; F", "Força (só à noite)", "F: 背 🔥"]),
)
_BARE = st.sampled_from([key for key in _KEYS if key != "ataque-especial"]).map(
    lambda key: Trait(BUILT_IN.abilities[key].name, key)
)
_UNKNOWN = st.builds(
    Trait,
    st.sampled_from(
        ["Atroz", "Trevas 2", "Capa e Espada", "Negra", "Fogo", "Lento", "d'Água", "忍術"]
    ),
    level=st.integers(1, 3),
    details=st.sampled_from(["", "-1 pt", "um, dois (três)", "F1 H2"]),
    kind=st.sampled_from([None, "advantage", "disadvantage", "race", "spell", "kit"]),
)
_TYPES = st.lists(st.sampled_from(list(traits.DAMAGE_TYPES)), unique=True, max_size=2).map(
    ", ".join
)


@st.composite
def any_sheet(draw):
    stats = {each.key: draw(st.integers(each.low, each.high)) for each in GAME.stats}
    reserved = GAME.read_traits(
        {
            "strength_type": draw(_TYPES),
            "firepower_type": draw(_TYPES),
            "scale": draw(st.sampled_from(traits.SCALES)),
            "points": draw(st.just("") | st.integers(0, 9_999).map(str)),
        },
        None,
    )
    held = (*reserved, *lists.merged(draw(st.lists(_KNOWN | _BARE | _UNKNOWN, max_size=8))))
    stated = draw(st.dictionaries(st.sampled_from(["hp", "mp"]), st.integers(1, 10_000)))
    return Sheet("Ana", "3dt", stats, held, GAME.by_hand(stats, held, stated, HouseRules()))


def form(sheet):
    parts = (
        editable_stats("3dt", sheet.stats),
        editable_pools("3dt", sheet.pools),
        editable_traits("3dt", sheet.traits),
    )
    return "\n".join(parts)


@pytest.mark.parametrize("sheet", GAME.stock, ids=lambda each: each.name)
def test_a_stock_fighters_form_changes_nothing(sheet):
    assert read_typed(GAME, form(sheet)).fields == GAME.write_traits(sheet.traits)


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(any_sheet(), st.sampled_from(["en", "pt-BR"]))
def test_any_sheet_is_printed_and_reads_back(sheet, language):
    with using_language(language):
        assert only(f"Ana\n{form(sheet)}") == sheet
    assert only(json.dumps({"name": sheet.name, **sheet_json.sheet_fields(sheet)})) == sheet
    typed = read_typed(GAME, form(sheet))
    assert (typed.fields, typed.pools) == (GAME.write_traits(sheet.traits), sheet.pools)
    again = only(json.dumps(sheet_json.outline(sheet)))
    assert (again.stats, again.pools) == (sheet.stats, sheet.pools)
    assert {(t.key, t.name, t.details) for t in again.traits} == {
        (t.key, t.name, t.details) for t in sheet.traits
    }


_BITS = [*"\n,;:.-()[]/ 12", " e ", " x2", "F2", "H3", "PV", "Voo", "AE", "Magias:", "Foo", "10N"]


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(_BITS), max_size=14).map("".join))
def test_whatever_is_read_reads_back_the_same(text):
    try:
        sheet = read(CAIO + text).characters[0].sheet
    except Refusal:
        return
    assert only(f"Ana\n{form(sheet)}").traits == sheet.traits
