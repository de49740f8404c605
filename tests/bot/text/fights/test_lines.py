"""The games' own blocks of lines, to the letter."""

import pytest

from bot.text.fights.narration import Narrator
from bot.text.systems import WORDINGS
from bot.text.systems.defenders.stat_meanings import benchmark
from rules.actions import Attack, Begin, Defend, Entrant
from rules.dice import ScriptedDice
from rules.match import apply, begin
from rules.records.log import fight_out
from rules.registry import MODES, SYSTEMS, stock_fighter, system_of


def told(mode, fighters, actions, faces):
    entrants = tuple(Entrant(side, stats) for side, stats in enumerate(fighters.values()))
    match = begin(Begin(mode, entrants), ScriptedDice([6, 1])).match
    dice, lines = ScriptedDice(faces), []
    for action in actions:
        result = apply(match, action, dice)
        match = result.match
        lines += [Narrator(match, list(fighters)).line(event).text for event in result.events]
    return lines


def test_the_worked_tgt_round():
    fighters = {
        "Lil'Beasty": {"strength": 1, "weapon": 1},
        "Speedy McGee": {"speed": 3, "weapon": 1, "armor": 1},
    }
    actions = [Attack(0, 1, {"aim": "Ankle"}), Attack(1, 0, {"aim": "Head"})]
    assert told("aspects", fighters, actions, [3, 4, 1, 9]) == [
        "Lil'Beasty rolls 1d12 attacking Ankle & gets 3.",
        "Lil'Beasty +1 Strength +1 Weapon = 5",
        "Speedy McGee rolls 1d12 defending Ankle & gets 4.",
        "Speedy McGee +3 Speed +1 Armor = 8",
        "Lil'Beasty misses: Speedy McGee defends the Ankle.",
        "Speedy McGee rolls 1d16 attacking Head & gets 1.",
        "Speedy McGee +1.5 (Half of 3) Speed +1 Weapon = 3.5",
        "Lil'Beasty rolls 1d16 defending Head & gets 9.",
        "Speedy McGee misses: Lil'Beasty defends the Head.",
        "Round 2",
    ]


def test_a_tgt_hit():
    fighters = {name: stock_fighter(name).stats for name in ("Speedy McGee", "Lil'Beasty")}
    assert told("aspects", fighters, [Attack(0, 1, {"aim": "Head"})], [16, 1, 11])[-3:] == [
        "Speedy McGee rolls 1d20 for Severity on Head & gets 11.",
        "Speedy McGee +1 Weapon -2 Opponent's Stamina -1 Opponent's Armor = 9",
        "Lil'Beasty takes 9 damage. HP 35/44",
    ]


def test_a_negative_half():
    lines = told("aspects", {"A": {"speed": -1}, "B": {}}, [Attack(0, 1, {"aim": "Arm"})], [1, 9])
    assert lines[1] == "A -0.5 (Half of -1) Speed = 0.5"


ANA_AND_REX = {
    "Ana": {"skill": 2, "strength": 4, "firepower": 1},
    "Rex": {"skill": 3, "armor": 1, "constitution": 3},
}


def test_the_worked_3dt_attack():
    actions = [Attack(0, 1, {"style": "melee"}), Defend(1, "dodge")]
    assert told("3dt", ANA_AND_REX, actions, [6, 2, 3]) == [
        "Ana rolls 1d6 attacking in melee & gets 6. Critical!",
        "Ana +2 Skill +8 (Double 4) Strength = AF 16",
        "Rex rolls 1d6 dodging & gets 2. Needed 1 or less.",
        "Rex rolls 1d6 defending & gets 3.",
        "Rex +1 Armor = DF 4",
        "Ana hits Rex!",
        "Rex takes 12 damage. HP 3/15",
    ]


def test_a_ranged_attack_names_firepower():
    assert told("3dt", ANA_AND_REX, [Attack(0, 1, {"style": "ranged"})], [2]) == [
        "Ana rolls 1d6 attacking at range & gets 2.",
        "Ana +2 Skill +1 Firepower = AF 5",
    ]


@pytest.mark.parametrize(
    ("stat", "level", "meaning"),
    [
        ("strength", 0, "100 kg"),
        ("strength", 9, "20 tonnes"),
        ("strength", 1000, "Earth"),
        ("skill", 19, "50 million km/h"),
        ("armor", 400, "weapons"),
        ("firepower", 299, "Earth"),
    ],
)
def test_the_scale_uses_the_nearest_benchmark_at_or_below(stat, level, meaning):
    assert meaning in benchmark(stat, level)


@pytest.mark.parametrize("mode", MODES)
def test_every_system_words_a_whole_fight(mode):
    entrants = tuple(Entrant(side, s.stats) for side, s in enumerate(system_of(mode).stock[:4]))
    fought = list(fight_out(Begin(mode, entrants), b"seed"))
    lines = Narrator(fought[-1][1], list("ABCD")).steps(step for step, _ in fought)
    assert lines[-1].text.endswith("wins!")
    assert WORDINGS.keys() == SYSTEMS.keys()
