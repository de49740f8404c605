"""Odds with traits: exact ones against every face of the real engine, and estimates."""

from dataclasses import replace
from random import Random

import pytest

from rules.actions import Begin, Leave, Pause, SetCondition, SetEffect, Switch
from rules.autopilot import decide
from rules.defenders.parts import is_steady
from rules.house import HouseRules
from rules.match import apply, begin, enter
from rules.odds import of, pair_off
from rules.probability import estimated_odds
from rules.probability.exact_odds import branches
from tests.support.heroes import RULES, Heroes, hero
from tests.support.random_sheets import PLAYED, random_entrant

SHORT = HouseRules(2)
# One estimate in 20 is outside its margin, but hardly any is outside this many.
SURE = 1.5
FOE = hero("22101", "F: corte", "PdF: fogo")


def by_every_face(starts):
    """Each side's chance. `starts` pairs matches with their chances."""
    wins = {0: 0, 1: 0, None: 0}
    while starts:
        merged = {}
        for match, chance in starts:
            fighters = tuple(replace(each, attacks=0, hits=0, dealt=0) for each in match.fighters)
            bare = replace(match, fighters=fighters, decision=1)
            merged.setdefault(repr(bare), [bare, 0])[1] += chance
        starts = []
        for match, chance in merged.values():
            if match.waiting_on is None:
                wins[match.outcome and match.outcome.winner] += chance
            else:
                starts += [(after, chance * share) for after, share in next_states(match)]
    return pytest.approx([wins[0], wins[1]], abs=1e-12)


def next_states(match):
    move = decide(match)
    return branches(lambda dice: apply(match, move, dice).match)


def odds_of(one, other, house=SHORT):
    return of(pair_off("3dt", house, enter("3dt", house, one), enter("3dt", house, other)))


def from_the_start(one, other):
    setup = Begin("3dt", (one, replace(other, side=1)), SHORT, version=RULES.version)
    return by_every_face(list(branches(lambda dice: begin(setup, dice).match)))


@pytest.mark.parametrize(
    "fighter",
    [
        hero("22110", "Aceleração"),
        hero("22110", "Aceleração", "Poder Vingativo", "Regeneração"),
        hero("22110", "Aceleração", pools={"mp": 0, "hp": 3}),
        hero("21110", "*Arena", "Inimigo", "*Ponto Fraco"),
        hero("22130", "Armadura Extra: corte", "Vulnerabilidade: fogo"),
        hero("22100", "Invulnerabilidade: corte", "Cego"),
        hero("10100", "escala: sugoi"),
    ],
)
def test_traits_that_only_change_the_numbers_keep_the_odds_exact(fighter):
    odds = odds_of(fighter, FOE)
    assert (odds.margin, odds.matches) == (0, 0)
    assert [odds.first, odds.second] == from_the_start(fighter, FOE)


def test_random_steady_sheets_agree_with_the_engine():
    keys = [key for key in PLAYED if is_steady(enter("3dt", SHORT, hero("11111", key)))]
    keys = [key for key in keys if key not in ("assombrado", "torcida")]
    chance = Random(1)
    for _pair in range(6):
        pair = [replace(random_entrant(chance, 0, keys), pools={"hp": 3}) for _side in range(2)]
        odds = odds_of(*pair)
        assert odds.margin == 0
        assert [odds.first, odds.second] == from_the_start(*pair)


@pytest.mark.parametrize("trait", ["Assombrado", "*Torcida"])
def test_a_die_that_is_rolled_on_arrival_counts(trait):
    fighter = hero("22110", trait)
    odds, (first, second) = odds_of(fighter, FOE), from_the_start(fighter, FOE).expected
    assert [odds.first, odds.second] == pytest.approx(
        [first, second], abs=SURE * odds.margin + 1e-12
    )


def near_the_limit(fight):
    return replace(fight.match, house=replace(fight.match.house, round_limit=2))


@pytest.mark.parametrize(
    "ruling",
    [
        SetEffect(0, "Blessing", "attack", 2),
        SetEffect(1, "Mud", "every", -1),
        SetCondition(0, "blind", True),
        SetCondition(1, "surprised", True),
        Switch(0, "arena", True),
    ],
)
def test_lasting_rulings_keep_the_odds_from_here_exact(ruling):
    fight = Heroes(hero("21110", "Arena", "Regeneração"), FOE)
    fight.do(ruling)
    odds = of(match := near_the_limit(fight))
    assert odds.margin == 0
    assert [odds.first, odds.second] == by_every_face([(match, 1)])


@pytest.mark.parametrize(
    "attack",
    [
        lambda fight: fight.strike(5, style="ranged"),
        lambda fight: fight.strike(5, type="fogo"),
        lambda fight: fight.use("ataque-especial-0", 5, style="ranged"),
        lambda fight: fight.use("improvise", 5, bonus="+3 Feint", style="ranged"),
    ],
)
def test_an_incoming_attack_counts_as_the_kind_that_it_is(attack):
    foe = hero("13130", "Vulnerabilidade: fogo", "Armadura Extra: PdF")
    fight = Heroes(hero("41103", "F: corte"), foe, improvise=1, death_test=1)
    attack(fight)
    odds = of(match := near_the_limit(fight))
    assert match.incoming
    assert odds.margin == 0
    assert [odds.first, odds.second] == by_every_face([(match, 1)])


def test_a_dodge_spent_on_a_third_fighter_is_gone_for_the_round():
    fight = Heroes(hero("00100"), hero("90100"), hero("31200"), sides=(0, 0, 1))
    fight.strike(1, target=2)
    fight.meet("dodge", 1)
    fight.do(Leave(0))
    odds = of(match := near_the_limit(fight))
    assert [odds.first, odds.second] == by_every_face([(match, 1)])


@pytest.mark.parametrize(
    "fighter",
    [
        hero("22110", "Ataque Especial"),
        hero("03110", "Magia Branca", "Cura Mágica"),
        hero("23110", "Fúria"),
    ],
)
def test_an_estimate_is_within_its_margin_of_the_truth(fighter):
    odds, truth = odds_of(fighter, FOE), from_the_start(fighter, FOE).expected
    assert 0 < odds.margin < 0.06
    assert [odds.first, odds.second] == pytest.approx(truth, abs=SURE * odds.margin)
    assert odds.first + odds.second + odds.draw == pytest.approx(1)
    assert odds.by_round[0].sum() == pytest.approx(odds.first)


def test_a_timed_effect_makes_an_estimate_even_in_a_paused_match():
    fight = Heroes(hero("21110"), FOE)
    fight.do(SetEffect(0, "Blessing", "attack", 3, turns=1))
    truth = by_every_face([(near_the_limit(fight), 1)]).expected
    fight.do(Pause(True))
    odds = of(near_the_limit(fight))
    assert odds.margin > 0
    assert [odds.first, odds.second] == pytest.approx(truth, abs=SURE * odds.margin)


def test_an_estimate_is_remembered_is_the_same_after_a_restart_and_is_never_certain():
    pair = hero("99990", "Ataque Especial"), hero("00100")
    odds = odds_of(*pair)
    assert odds_of(*pair) is odds
    assert (odds.first, odds.margin > 0) == (1, True)
    estimated_odds._answers.clear()
    again = odds_of(*pair)
    assert (again.matches, list(again.by_round[0])) == (odds.matches, list(odds.by_round[0]))


def test_a_fight_that_is_too_long_to_play_out_has_no_odds():
    titan = hero("99999", "Ataque Múltiplo", pools={"hp": 50_000, "mp": 50_000})
    titan = replace(titan, stats={**titan.stats, "skill": 25})
    quick = replace(titan, stats={**titan.stats, "skill": 26})
    odds = odds_of(titan, quick, HouseRules(200))
    assert (odds.is_known, odds.margin, odds.matches) == (False, 1, 0)
