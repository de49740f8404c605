from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.reading import read
from rules.registry import SYSTEMS
from tests.support.fights import refused


def sheets(text):
    return [(each.sheet.name, *each.sheet.stats.values()) for each in read(text).characters]


@pytest.mark.parametrize(
    "text",
    [
        "Ana's Aspects\n\nSPEED: +2\nSTRENGTH: –1",
        "> **Name:** Ana\n- **Speed:** 2 (quick)\n- __Strength__: -1\nHP 30",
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
        ("Ana\nR2\n15 PVs", "stat-hp"),
        ("Ana\nSpeed 1\nStrenght 2", "import-misspelt"),
        ("Ana\nSpeed 1\nArmor 1.5", "stat-unreadable"),
        ("Ana\nSpeed 1\n2 Strength", "stat-unreadable"),
        ("Name,Speed\nAna,1\nRex,1,2", "import-row"),
        ("\n\nAna: Strength 1", "import-which-system"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_line(text, code):
    with pytest.raises(Refusal) as caught:
        read(text)
    assert (caught.value.code, caught.value.also[-1].facts) == (code, {"place": 3})


def test_deep_nesting_is_refused():
    with refused("import-shape"):
        read("[" * 500_000)


@seed(1)
@settings(max_examples=50, deadline=None, database=None)
@given(st.data(), st.sampled_from(list(SYSTEMS)), st.sampled_from([", ", "\n", " ", "; "]))
def test_any_spelling_and_order_of_several_sheets_reads_back(data, system, gap):
    text, expected = "", []
    for name in ("Ana", "João🔥"):
        values = {
            each: data.draw(st.integers(each.low, each.high)) for each in SYSTEMS[system].stats
        }
        parts = [
            f"{data.draw(st.sampled_from([stat.key, *stat.aliases])).upper()}: {value}"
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
