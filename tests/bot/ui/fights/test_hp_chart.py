from io import BytesIO
from itertools import islice

from PIL import Image

from bot.ui.fights.hp_chart import hp_chart
from bot.ui.pictures.canvas import colour_of, fit, font, symbol_of
from rules.actions import Begin, Entrant, Join, Undo
from rules.house import HouseRules
from rules.records.log import Step, fight_out, replay
from rules.registry import MODES

NAMES = ["João", "Мирослава"]


def chart_of(names, steps):
    return hp_chart(names, steps, replay(steps))


def fought(fighters=2, hp=20, steps=None):
    mode = next(name for name, mode in MODES.items() if not mode.uses_sheets)
    entrants = tuple(Entrant(side, {}) for side in range(fighters))
    played = list(
        islice(fight_out(Begin(mode, entrants, HouseRules(standard_hp=hp)), b"secret"), steps)
    )
    return [step for step, _ in played], played[-1][1]


def test_the_chart_is_a_png_that_says_how_each_fighter_fared():
    steps, match = fought()
    chart = chart_of(NAMES, steps)
    assert (chart.name, Image.open(BytesIO(chart.data)).format) == ("hp.png", "PNG")
    for name, fighter in zip(NAMES, match.fighters, strict=True):
        assert f"{name} started on 20 HP and ended on {max(fighter.hp, 0)}." in chart.alt


def test_a_match_without_a_turn_still_has_a_chart():
    assert "over 0 turns" in chart_of(NAMES, fought()[0][:1]).alt


def test_undone_steps_do_not_appear():
    steps, _ = fought()
    undone = [*steps[:-1], Step(len(steps) - 1, Undo(3), (), ())]
    assert chart_of(NAMES, undone) == chart_of(NAMES, steps[:3])


def test_sixteen_long_names_all_fit_in_the_alt_text():
    names = [f"{'W' * 80} {seat:02}" for seat in range(16)]
    alt = chart_of(names, fought(16, 5000, steps=40)[0]).alt
    assert len(alt) <= 1024
    assert all(f" {seat:02} started on 5000 HP" in alt for seat in range(16))


def test_no_two_of_sixteen_lines_look_alike():
    assert len({(colour_of(row), symbol_of(row)) for row in range(16)}) == 16


def test_an_arrival_is_no_turn_and_an_undone_one_has_no_line():
    start = fought()[0][:1]
    joined = [*start, Step(1, Join(Entrant(1, {})), (), ())]
    alt = chart_of([*NAMES, "Late"], joined).alt
    assert "over 0 turns" in alt
    assert "Late started on 20 HP" in alt
    undone = [*joined, Step(2, Undo(1), (), ())]
    assert chart_of([*NAMES, "Late"], undone) == chart_of(NAMES, start)


def test_a_name_with_nothing_to_draw_gives_way_to_its_seat():
    steps, _ = fought()
    assert chart_of(["🐉", "Bo"], steps).data == chart_of(["Fighter 1", "Bo"], steps).data


def test_a_fitted_name_keeps_its_number():
    fitted = fit("Goblin of the very deep and very dark caves 2", 24, 300)
    assert font(24).getlength(fitted) <= 300
    assert fitted.endswith(" 2")
