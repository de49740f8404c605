import random
from itertools import product

import pytest

from rules import autopilot, odds, practice
from rules.actions import Pass
from rules.dice import ScriptedDice
from rules.house import HouseRules
from rules.match import apply, begin, duel
from rules.registry import SYSTEMS, all_stock, stock_fighter, usual_mode
from rules.sheet import Sheet


def hero(*levels):
    keys = (each.key for each in SYSTEMS["3dt"].stats)
    return Sheet("Kai", "3dt", dict(zip(keys, levels, strict=True)))


def foes_for(sheet):
    system, house = SYSTEMS[sheet.system], HouseRules()
    player = odds.line_up(sheet, sheet).fighters[0]
    points = system.total(sheet.stats, house, sheet.traits, {})
    return practice.fair_foes(usual_mode(system.key), house, player, points, system.stock)


def test_every_plain_novice_meets_only_foes_of_a_low_tier():
    for levels in (each for each in product(range(4), repeat=5) if sum(each) == 5):
        foes = foes_for(hero(*levels))
        assert foes
        assert not [each.name for each in foes if each in SYSTEMS["3dt"].stock[:8]], levels


def test_a_foe_with_exact_odds_is_one_whom_the_player_should_beat():
    sheet = stock_fighter("Speedy McGee")
    assert all(odds.between(sheet, foe).first >= 0.5 for foe in foes_for(sheet))
    assert stock_fighter("Lil'Beasty") not in foes_for(sheet)


def test_a_mighty_hero_meets_one_of_the_strongest():
    assert all(each in SYSTEMS["3dt"].stock[:8] for each in foes_for(hero(30, 30, 30, 30, 0)))


class SeededDice:
    def __init__(self):
        self.random = random.Random(1)

    def roll(self, sides):
        return self.random.randint(1, sides)


def wins(player, foe, dice):
    match = begin(duel([player, foe]), dice).match
    while not match.outcome:
        seat = match.incoming.target if match.incoming else match.current
        match = apply(match, (practice.decide if seat else autopilot.decide)(match), dice).match
    return match.outcome.winner == match.fighters[0].side


@pytest.mark.parametrize("player", SYSTEMS["3dt"].stock, ids=lambda each: each.name)
def test_no_stock_fighter_meets_a_foe_who_usually_beats_them(player):
    dice = SeededDice()
    for foe in (each for each in foes_for(player) if each != player):
        assert sum(wins(player, foe, dice) for _ in range(60)) >= 21, foe.name


def opening(player, foe):
    """Returns a match in which the foe, in seat 1, has won the initiative."""
    faces = [1, SYSTEMS[foe.system].initiative_die]
    match = begin(duel([player, foe]), ScriptedDice(faces)).match
    assert match.current == 1
    return match


@pytest.mark.parametrize("foe", SYSTEMS["3dt"].stock, ids=lambda each: each.name)
def test_no_foe_strikes_first_at_a_player_with_1_hp(foe):
    assert practice.decide(opening(hero(2, 2, 0, 1, 0), foe)) == Pass(1)


@pytest.mark.parametrize("foe", all_stock(), ids=lambda each: each.name)
def test_every_foe_strikes_first_at_a_player_who_can_take_it(foe):
    player = hero(2, 2, 9, 1, 0) if foe.system == "3dt" else stock_fighter("Lil'Beasty")
    assert not isinstance(practice.decide(opening(player, foe)), Pass)


@pytest.mark.parametrize("name", ["Marreta", "Andorinha", "Tatu"])
def test_a_plain_novice_is_spared_the_caster_who_usually_beats_them(name):
    assert stock_fighter("Pirilampo") not in foes_for(stock_fighter(name))
