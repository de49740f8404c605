import json
from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.text.refusals import message
from rules.errors import Refusal
from rules.reading import read
from rules.registry import SYSTEMS
from tests.support.fights import refused


def sheets(text):
    return [(each.sheet.name, *each.sheet.stats.values()) for each in read(text).characters]


def notes(text, kind):
    return [each for each in read(text).notes if each.kind == kind]


@pytest.mark.parametrize(
    "text",
    [
        "Ana's Aspects\n\nSPEED: +2\nSTRENGTH: –1",
        "> **Name:** Ana\n- **Speed:** 2 (quick)\n- __Strength__: -1\nHP 30",
        "Ana: +2 Speed, -1 Strength",
        "Ana: +2 Speed −1 Strength",
        "Ana: 2 Speed (quick) and -1 Strength",
        "Ana, +2 Speed, Strength -1",
        "Ana: Speed 2, -1 Strength",
        "Ana (+2 de Velocidade e -1 em Força)",
        "Name: Ana, +2 Speed, -1 Strength",
        "Ana: Speed 2, Strength -1\nLoot: 2 weapons",
        "Ana\n+2 Speed\n-1 Strength",
        "Ana\nStats: +2 Speed\n- -1 Strength",
        "Ana\nSpeed 2, Strength -1\nLoot: 2 weapons\nBonus: +1 Armor",
        "Name\tAna\nSpeed\t2\nStrength\t-1",
        "Velocidade 2\nForça -1\nNome: Ana",
        "Our table;;\n\nNome;Força;Velocidade\n;;\nAna;-1;2,0",
        "| Name | Speed | Str |\n|---|---|---|\n| Ana | 2 | -1 |",
        "Name\tSpeed\tStr\tArmor\n**Ana**\t２\t-1\t\n",
        '[{"name": "Ana", "system": "tgt", "stats": {"speed": 2, "strength": -1}}]',
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text):
    assert sheets(text) == [("Ana", 2, -1, 0, 0, 0)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ana\nF1\nForça 2", "stat-twice"),
        ("Ana\nStamina 2\n15 PVs", "stat-hp"),
        ("Ana\nSpeed 1\nStrenghts 2", "import-misspelt"),
        ("Ana\nSpeed 1\nArmor 1.5", "stat-unreadable"),
        ("Ana\nSpeed 1\nSteed 2", "import-misspelt"),
        ("Ana\nSpeed 1\nAmor 2", "import-misspelt"),
        ("Ana\nSpeed 1\nStrenght 1.5", "stat-unreadable"),
        ("Ana\nStrength 1, Speed 1\nForce 2", "stat-twice"),
        ("Ana\nSpeed 1\n- 1 Strength", "stat-dash"),
        ("\n\nAna - 1 Speed, +1 Weapon", "stat-dash"),
        ("\n\nAna: +2 Charisma, +1 Speed", "stat-unknown"),
        ("\n\nAna: +2 Speed, +1 Charisma", "stat-unknown"),
        ("\n\nAna: 2 Speed 1 Weapon 2", "stat-unreadable"),
        ("Name: Ana\nDescription: Tall\nSpeed 1.5", "stat-unreadable"),
        ("Name: Ana\nDescription: Tall\nWeapon 2 long sword", "stat-unreadable"),
        ("Our table\n\nPlayer,Speed,Armor\nAna,1,2", "import-no-name-column"),
        ("\n\nForça;Habilidade\n;\n1;2", "import-no-name-column"),
        ("\n\n| Who | Speed |\n|---|---|\n| Ana | 1 |", "import-no-name-column"),
        ("\n\nName,Dex,Wis\nAna,1,2", "import-no-stat-column"),
        ("\n\nName,Ana,Rex\nSpeed,1,2", "import-sideways"),
        ("\n\nName,Speed\n", "import-no-rows"),
        ("Name,Speed\nAna,1\n,2", "import-name-cell"),
        ('Name,Speed\nAna,1\n"Rex,2', "import-quotes"),
        ("Name,Speed\nAna,1\nRex,1,2", "import-row"),
        ("\n\nAna: Strength 1", "import-which-system"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_line(text, code):
    with pytest.raises(Refusal) as caught:
        read(text)
    assert (caught.value.code, caught.value.also[-1].facts) == (code, {"place": 3})


@pytest.mark.parametrize("typed", ["Force", "Strenght", "Stength", "Strengtth", "Froça"])
@pytest.mark.parametrize(
    "layout",
    [
        "Ana: @ 1, Speed 2",
        "Ana: Speed 2, @ 1",
        "Ana: +1 @, +2 Speed",
        "Ana\nSpeed 2\n@: 1",
        "Name,Speed,@\nAna,2,1",
        '{"name": "Ana", "stats": {"speed": 2, "@": 1}}',
    ],
)
def test_a_word_that_can_be_only_one_stat_is_read_with_a_note(layout, typed):
    text = layout.replace("@", typed)
    assert sheets(text) == [("Ana", 2, 1, 0, 0, 0)]
    guesses = [(each.text.lower(), each.stats) for each in notes(text, "guessed")]
    assert guesses == [(typed.lower(), ("strength",))]


@pytest.mark.parametrize("name", ["Force", "Air Force 1", "Goblin 2", "Ana, 24 anos"])
def test_a_name_that_looks_like_numbers_stays_a_name(name):
    assert sheets(f"{name}: Speed 2\nRex: +1 Speed") == [
        (name, 2, 0, 0, 0, 0),
        ("Rex", 1, 0, 0, 0, 0),
    ]


@pytest.mark.parametrize(
    "description",
    [
        "Tall.\nQuiet.",
        "Tall\nand quiet\n\nShe left the coast, and never said why.",
        "*Tall*, ~~never~~ late.\n- a **red** cloak\nHer motto: hold fast",
        "Tall.\nA 20 year old knight.\nShe has Strength 3 when angry.",
        "背が高い。\n\n無口だ。",
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "Name: Ana\nAge: 24\nDescription: @\nSpeed 2",
        "Ana\nDescription: @\nAge: 24\nSpeed 2",
        "Description: @\nName: Ana\nSpeed 2",
        "**Name:** Ana\nSpeed 2\n**Description:** @\nArmor 0",
        "Ana: Speed 2\n\n## Description\n\n@",
    ],
)
@pytest.mark.parametrize(
    ("before", "after"),
    [("", ""), ("Rex: Speed 1\n\n", "\n\nBo\nSpeed 1"), ("", "\nBo\nSpeed 1")],
)
def test_a_description_is_kept_whole_by_its_own_character(description, layout, before, after):
    found = read(before + layout.replace("@", description) + after).characters
    expected = (
        [("Rex", None)] * bool(before) + [("Ana", description)] + [("Bo", None)] * bool(after)
    )
    assert [(each.sheet.name, each.description) for each in found] == expected


def test_the_description_of_someone_without_numbers_goes_to_nobody_else():
    text = "Ana: Speed 1\n\nBo\nDescription: Short"
    assert read(text).characters[0].description is None
    assert [each.line for each in notes(text, "skipped")] == [3, 4]


def test_a_name_straight_after_a_description_still_starts_a_character():
    text = "Ana: Speed 1\nBio: Old\nBo\nHe never smiles at all.\nSpeed 2"
    found = [(each.sheet.name, each.description) for each in read(text).characters]
    assert found[0] == ("Ana", "Old")
    assert found[1] == ("Bo", None)


@pytest.mark.parametrize(
    ("above", "name", "description"),
    [
        ("Bio: Old", "Bo the Bold.", "Old"),
        ("Bio: Old", "Inês da Serra!", "Old"),
        ("Description", "Bo", ""),
        ("Description:", "Bo", ""),
    ],
)
def test_a_description_does_not_swallow_the_next_sheet(above, name, description):
    found = read(f"Ana\nSpeed 1\n{above}\n\n{name}\nWeapon 2").characters
    assert [(each.sheet.name, each.description) for each in found] == [
        ("Ana", description),
        (name, None),
    ]


def test_a_description_that_runs_too_long_ends_at_a_line_with_a_note():
    text = "Ana: Speed 1\nBio: " + "\n".join(["word " * 180] * 4)
    assert len(read(text).characters[0].description.splitlines()) == 2
    assert [each.line for each in notes(text, "cut")] == [4]


ANA = {"name": "Ana", "stats": {"speed": 1}}


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"version": "1", "characters": [ANA]}, 'is "1". Write the number 1, without quotation'),
        ({"version": 0, "characters": [ANA]}, "is 0. Write the number 1"),
        ({"version": 2, "characters": [ANA]}, "update me"),
        (ANA | {"stats": {"speed": "1"}}, '"speed": "1" in that JSON. Write a whole number'),
        (ANA | {"stats": {"dex": 1}}, "“dex” is not on this sheet"),
        (ANA | {"name": 7}, "“name” must be text"),
        (ANA | {"description": ["Tall"]}, "“description” must be text"),
        (ANA | {"description": "\ud83d"}, "half of an emoji"),
        (ANA | {"portrait": "ana.png"}, "in base64"),
        (ANA | dict.fromkeys(map(str, range(40))), "more than 30 fields"),
        ({"name": "Ana", "speed": 1}, "no “stats”"),
        ({"stats": {"speed": 1}}, "no “name”"),
    ],
)
def test_refused_json_is_told_its_real_cause(document, cause):
    with pytest.raises(Refusal) as caught:
        read(json.dumps(document))
    assert cause in message(caught.value)


def test_a_comment_above_json_is_blamed_on_its_own_line():
    with pytest.raises(Refusal) as caught:
        read(f"// my export\n{json.dumps(ANA)}")
    assert "JSON breaks at line 1, column 1" in message(caught.value)


def test_rich_text_is_not_called_broken_json():
    with refused("import-rich-text"):
        read(r"{\rtf1\ansi Ana: Speed 2}")


def test_deep_nesting_is_refused():
    with refused("import-shape"):
        read("[" * 200_000)


@seed(1)
@settings(max_examples=50, deadline=None, database=None)
@given(st.data(), st.sampled_from(list(SYSTEMS)), st.sampled_from([", ", "\n", " ", "; "]))
def test_any_spelling_and_order_of_several_sheets_reads_back(data, system, gap):
    text, expected = "", []
    for name in ("Ana", "João🔥"):
        values = {
            each: data.draw(st.integers(each.low, each.high)) for each in SYSTEMS[system].stats
        }
        form = data.draw(st.sampled_from(["{0}: {1}", "{1:+} {0}"]))
        parts = [
            form.format(data.draw(st.sampled_from([stat.key, *stat.aliases])).upper(), value)
            for stat, value in data.draw(st.permutations(list(values.items())))
        ]
        text += f"{name}\n{gap.join(parts)}\n\n"
        expected.append((name, *values.values()))
    assert sheets(text) == expected


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from([*'\n,;:"-([{*1 F', "Name", "Speed", "Ana", "HP"])).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        read(text)
