import pytest

from bot.ui.arena.bracket import bracket
from bot.ui.arena.round_robin import table
from bot.ui.fights.odds import odds_chart
from bot.ui.pictures.font_fallback import fighters, spell
from rules.odds import win_chances
from tests.bot.ui.fights.test_hp_chart import chart_of, fought

PICTURES = {
    "hp": (lambda name: chart_of([name, "Bo"], fought()[0]), "Fighter 1"),
    "odds": (lambda name: odds_chart(win_chances("tgt", {}, {}), [name, "Bo"], 1), "Fighter 1"),
    "bracket": (lambda name: bracket("Cup", [name, "Bo", "Cy"], [], ()), "Entrant 1"),
    "table": (lambda name: table("Cup", [name, "Bo", "Cy"], [], ()), "Entrant 1"),
    "bracket's title": (lambda name: bracket(name, ["Al", "Bo", "Cy"], [], ()), "Tournament"),
    "table's title": (lambda name: table(name, ["Al", "Bo", "Cy"], [], ()), "Tournament"),
}


@pytest.mark.parametrize(("draw", "stand_in"), PICTURES.values(), ids=PICTURES)
def test_every_picture_has_a_plain_spelling_or_a_stand_in(draw, stand_in):
    assert draw("𝓡aven").data == draw("Raven").data != draw(stand_in).data
    assert draw("桜井 Jr").data == draw(stand_in).data


@pytest.mark.parametrize("name", ["João", "Мирослава", "Ⅳ ★ Nguyễn", "???"])
def test_a_name_that_the_font_has_is_left_alone(name):
    assert spell(name) == name


@pytest.mark.parametrize(
    "name",
    ["𝓡𝓪𝓿𝓮𝓷", "Ｒａｖｅｎ", "Ⓡaven", "🅡aven", "🇷aven", "꧁Raven꧂", "🐉 Raven🧙\u200d🦰\ufe0f"],
)
def test_fancy_letters_and_ornaments_have_a_plain_spelling(name):
    assert spell(name) == "Raven"


@pytest.mark.parametrize("name", ["Kim 민준", "राज II", "R🔥ven", "🔥aven", "🐉 2", "\ue000 Jr"])
def test_no_part_of_a_name_passes_for_the_whole(name):
    assert spell(name) is None


def test_a_plain_spelling_is_never_someone_elses_name():
    assert fighters(["Ana 🔥", "Ana", "Bo 🔥"]) == ["Fighter 1", "Ana", "Bo"]
