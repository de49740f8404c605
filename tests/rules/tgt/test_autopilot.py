from fractions import Fraction
from itertools import product

import pytest

from rules.actions import Pass
from rules.autopilot import decide, plan_attack
from rules.house import DEFAULT_BODY, BodyPart
from rules.registry import SYSTEMS
from tests.support.fights import Fight

STOCK = [sheet.stats for sheet in SYSTEMS["tgt"].stock]


def expected_damage(own, foe, part, defender_wins_ties):
    """By counting every pair of faces, which the engine does not do."""
    power = own["strength"] + own["weapon"]
    hits = 0
    for high, low in product(range(1, part.attack + 1), range(1, part.defence + 1)):
        attack, defence = high + own["speed"] / 2 + power, low + foe["speed"] + foe["armor"]
        hits += attack > defence if defender_wins_ties else attack >= defence
    bonus = power - foe["stamina"] - foe["armor"]
    wounds = sum(max(0, face + bonus) for face in range(1, part.severity + 1))
    return Fraction(hits * wounds, part.attack * part.defence * part.severity)


def aims(fight):
    seen = set()
    for _ in range(15):
        seen.add(decide(fight.match).choices["aim"])
        fight.do(Pass(0))
        fight.do(Pass(1))
    return seen


@pytest.mark.parametrize("ties", [True, False])
@pytest.mark.parametrize(
    "body",
    [
        DEFAULT_BODY,
        (BodyPart("Horn", 6, 12, 30), BodyPart("Hoof", 12, 4, 8), BodyPart("Hide", 8, 8, 13)),
    ],
)
def test_it_varies_among_the_parts_with_the_highest_expected_damage(body, ties):
    for own, foe in product(STOCK, STOCK):
        worth = {part.name: expected_damage(own, foe, part, ties) for part in body}
        best = {name for name in worth if worth[name] == max(worth.values())}
        assert aims(Fight("aspects", own, foe, body=body, defender_wins_ties=ties)) == best


def test_the_favourite_aims_small_and_the_underdog_large():
    strong = {"strength": 3, "armor": 2}
    assert "Ankle" in aims(Fight("aspects", strong, {}))
    assert aims(Fight("aspects", {}, strong)) == {"Torso", "Chest", "Back"}


def test_it_makes_plain_attacks_only():
    fight = Fight("aspects", {"weapon": 2}, {"weapon": 3, "armor": 2})
    assert set(decide(fight.match).choices) == {"aim"}


def test_it_goes_for_the_standing_foe_with_the_fewest_hp():
    sheets = {}, {"wounds": 29}, {"stamina": 3, "wounds": 25}, {"stamina": -1}, {"wounds": 28}
    fight = Fight("aspects", *sheets, sides=(0, 0, 1, 1, 1))
    assert decide(fight.match).target == 4
    fight.attack(20, 1, 20, target=4, aim="Torso")
    assert decide(fight.match).target == 3


def test_it_fills_in_only_what_a_player_left_out():
    match = Fight("aspects", {}, {}).match
    choices = plan_attack(match, 0, choices={"aim": "Tail", "move": "double"}).choices
    assert choices["aim"] == "Tail"
    assert choices["second_aim"] in ("Torso", "Chest", "Back")
