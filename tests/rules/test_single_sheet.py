import pytest

from rules.registry import SYSTEMS
from rules.single_sheet import read_sheet, read_stats
from tests.support.fights import refused

TGT, DEFENDERS = SYSTEMS["tgt"], SYSTEMS["3dt"]


@pytest.mark.parametrize(
    "line",
    [
        "strength 4, skill 2, constitution 3, firepower 1",
        "F4, H2, R3, A0, PdF1",
        "f4 h2 r3 pdf1",
        "Força: 4; Habilidade: 2; Resistência: 3; Poder de Fogo: 1.",
        "Firepower=1\nResistance=3\nSkills=2\nStrength=4",
    ],
)
def test_characteristics_are_read_in_either_language_and_any_order(line):
    stats = read_stats(DEFENDERS, line)
    assert stats == {"strength": 4, "skill": 2, "constitution": 3, "armor": 0, "firepower": 1}


@pytest.mark.parametrize("minus", ["-", ": - ", "–", "−"])
def test_aspects_may_carry_a_sign(minus):
    stats = read_stats(TGT, f"Speed {minus}1, Strength +2")
    assert stats == {"speed": -1, "strength": 2, "stamina": 0, "weapon": 0, "armor": 0}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("charisma 2", "stat-unknown"),
        ("speed 1, spd 2", "stat-twice"),
        ("speed - 1", "stat-dash"),
        ("speed", "stat-unreadable"),
        ("speed 1.5", "stat-unreadable"),
        ("speed 1 2", "stat-unreadable"),
        pytest.param("speed " + "9" * 4500, "stat-unreadable", id="endless number"),
    ],
)
def test_a_line_is_refused_rather_than_guessed_at(line, code):
    with refused(code):
        read_stats(TGT, line)


def test_a_one_line_sheet_tells_what_was_guessed():
    notes = []
    sheet = read_sheet(TGT, "Ana: +2 Speed, -1 Strenght", notes)
    assert (sheet.stats["speed"], sheet.stats["strength"]) == (2, -1)
    assert [(each.text, each.stats) for each in notes] == [("Strenght", ("strength",))]


def test_a_sheet_is_a_name_and_its_stats():
    sheet = read_sheet(DEFENDERS, " João🔥 : skill: 2")
    assert (sheet.name, sheet.system, sheet.stats["skill"]) == ("João🔥", "3dt", 2)


@pytest.mark.parametrize("line", ["Ana", " : F4"])
def test_a_sheet_needs_a_name_and_a_colon(line):
    with refused("sheet-unreadable"):
        read_sheet(DEFENDERS, line)
