"""A third game that reuses 3D&T's stat keys has its sheets read, and changes nobody else's."""

import json

import pytest

from rules.errors import Refusal
from rules.reading import read, roster_reader
from rules.registry import SYSTEMS
from rules.single_sheet import read_sheet, read_typed
from tests.rules import test_single_sheet
from tests.rules.defenders.sheet_parser import test_explanations, test_grammar, test_layouts
from tests.rules.reading import test_headings, test_sheets_and_rosters
from tests.support import lookalikes
from tests.support.fights import refused
from tests.support.lookalikes import NAMES

ANA = ("Ana", "trial", {"skill": 2, "constitution": 3, "luck": 1})


@pytest.fixture(params=NAMES.values(), ids=NAMES)
def names(request):
    with lookalikes.registered(request.param):
        yield request.param


def sheets(text, system=None):
    found = roster_reader.read(text, system).characters
    return [(sheet.name, sheet.system, sheet.stats) for each in found for sheet in each.sheets]


@pytest.mark.parametrize(
    "template",
    [
        "Ana: {0} 2, {1} 3, {2} 1",
        "Ana: +2 {0}, +3 {1}, +1 {2}",
        "**Name:** Ana\n- {0}: 2\n- {1}: 3\n- {2}: 1\nHP 12\nDescription: A 20 year old",
        "System: Trial\nAna\n{0} 2\n{1} 3\n{2} 1",
        "Name,{0},{1},{2}\nAna,2,3,1",
        "Name\tSystem\t{0}\t{1}\t{2}\nAna\ttrial\t2\t3\t1",
        '{{"name": "Ana", "stats": {{"{0}": 2, "{1}": 3, "{2}": 1}}}}',
        '{{"name": "Ana", "system": "trial", "stats": {{"{0}": 2, "{1}": 3, "{2}": 1}}}}',
    ],
)
def test_its_sheet_is_read_from_text_csv_and_json(names, template):
    assert sheets(template.format(*names)) == [ANA]


def test_a_form_reads_it_in_its_own_words_alone(names):
    game, numbers = SYSTEMS["trial"], "{} 2, {} 3, {} 1".format(*names)
    typed = read_typed(game, f"{numbers}\nTraits: Fierce")
    assert (typed.stats, typed.fields) == (ANA[2], {"traits": "Fierce"})
    assert read_sheet(game, f"Ana: {numbers}").stats == ANA[2]
    with refused("stat-unreadable"):
        read_typed(game, f"{numbers}\nVantagens: Voo")


def test_its_sheet_is_offered_from_a_proxy_bots_description(names):
    tupper = {
        "name": "Ana",
        "brackets": ["a:", ""],
        "description": "{} 2, {} 3, {} 1".format(*names),
    }
    (found,) = roster_reader.read(json.dumps({"tuppers": [tupper]})).characters
    assert (found.offered.system, found.offered.stats) == ANA[1:]


def test_stats_that_two_games_share_go_to_the_first_unless_the_other_is_named(names):
    text = "Ana: Skill 2, Constitution 3"
    assert sheets(text)[0][1] == "3dt"
    assert sheets(text, "trial")[0][1] == "trial"
    assert sheets(f"System: trial\n{text}")[0][1] == "trial"


@pytest.mark.parametrize(
    "template",
    [
        "Ana: {0} 2, {1} 3, {2} 1\nBia: Speed 2, Weapon 1\nCaio: F2 H3 R2 A1 PdF0",
        "Name,{0},{1},{2},Speed,Weapon,PdF\nAna,2,3,1,,,\nBia,,,,2,1,\nCaio,,,,,,2",
    ],
)
def test_one_file_may_hold_all_three_games(names, template):
    ana, *others = sheets(template.format(*names))
    assert ana == ANA
    assert [each[:2] for each in others] == [("Bia", "tgt"), ("Caio", "3dt")]


def texts_of(module):
    """Yields every string that the module's tests take as a parameter."""
    for test in vars(module).values():
        for mark in getattr(test, "pytestmark", []) if callable(test) else []:
            for case in mark.args[1] if mark.name == "parametrize" else []:
                values = case if isinstance(case, tuple) else [case]
                yield from (each for each in values if isinstance(each, str))


def outcome(text):
    try:
        return read(text)
    except Refusal as refusal:
        return [(each.code, each.facts) for each in (refusal, *refusal.also)]


@pytest.mark.parametrize("game", ["its own names", "the same names"])
def test_registering_it_changes_the_reading_of_no_other_text(game):
    modules = (test_sheets_and_rosters, test_headings, test_single_sheet)
    modules += (test_explanations, test_layouts, test_grammar)
    texts = {text for module in modules for text in texts_of(module)}
    texts |= {"Ana\nSpeed 1\nWeapon 2\nLuck 2", "Trial\nSpeed 1", "Grit\nF2 H3 R2 A1 PdF0"}
    assert len(texts) > 500
    before = {text: outcome(text) for text in texts}
    with lookalikes.registered(NAMES[game]):
        assert [text for text in texts if outcome(text) != before[text]] == []
