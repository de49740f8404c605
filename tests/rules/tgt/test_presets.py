from fractions import Fraction
from itertools import permutations, product

import pytest

from rules.events import total
from rules.house import DEFAULT_BODY, HouseRules
from rules.tgt import scoring
from rules.tgt.autopilot import edge, hit_chance
from rules.tgt.body import TRADE_OFFS
from rules.tgt.stock import STOCK

HOUSE = HouseRules()
FIGHTERS = {sheet.name: scoring.Aspects(**sheet.stats) for sheet in STOCK}
PARTS = {part.name: part for part in TRADE_OFFS}


def dice(part):
    return part.attack, part.defence, part.severity


ROWS = list({dice(part): part for part in TRADE_OFFS}.values())


def expected(attacker, defender, part):
    own, foe = FIGHTERS[attacker], FIGHTERS[defender]
    bonus = total(scoring.severity(own, foe))
    wounds = sum(scoring.damage(face + bonus) for face in range(1, part.severity + 1))
    return hit_chance(edge(own, foe), part, HOUSE) * Fraction(wounds, part.severity)


def best(attacker, defender, body=TRADE_OFFS):
    return max(expected(attacker, defender, part) for part in body)


def test_it_has_the_default_parts_in_a_few_rows():
    assert sorted(part.name for part in TRADE_OFFS) == sorted(part.name for part in DEFAULT_BODY)
    assert len(ROWS) in (4, 5)


def test_the_published_dice_stay():
    assert PARTS["Head"].attack == 16
    assert (PARTS["Ankle"].attack, PARTS["Ankle"].defence) == (12, 12)
    assert PARTS["Torso"].severity == 20


def test_harder_parts_hurt_more():
    easiest_first = sorted(ROWS, key=lambda part: -hit_chance(0, part, HOUSE))
    severities = [part.severity for part in easiest_first]
    assert severities == sorted(severities)
    assert severities[0] < PARTS["Torso"].severity < severities[-1]


def test_a_body_without_tail_or_wings_still_offers_every_row():
    ordinary = {dice(part) for part in TRADE_OFFS if part.name not in ("Tail", "Wing")}
    assert ordinary == set(map(dice, ROWS))


@pytest.mark.parametrize("attacker", FIGHTERS)
def test_no_row_is_best_against_all_the_other_stock_fighters(attacker):
    foes = FIGHTERS.keys() - {attacker}
    for row in ROWS:
        assert any(expected(attacker, foe, row) < best(attacker, foe) for foe in foes), row


@pytest.mark.parametrize("row", ROWS, ids=lambda part: part.name)
def test_every_row_is_worth_aiming_at_in_some_pair(row):
    assert max(expected(*pair, row) / best(*pair) for pair in permutations(FIGHTERS, 2)) >= 0.95


def test_fights_last_about_as_long_as_with_the_default_table():
    for pair in product(FIGHTERS, repeat=2):
        assert 0.95 <= best(*pair) / best(*pair, DEFAULT_BODY) <= 1.05, pair
