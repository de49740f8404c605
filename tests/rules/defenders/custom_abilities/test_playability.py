"""The engine can play every custom ability that the loader accepts."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from rules.actions import Begin, Entrant, Use
from rules.defenders import catalogue, custom_abilities, played_traits
from rules.defenders.catalogue import BUILT_IN
from rules.dice import CheckableDice, ScriptedDice
from rules.house import HouseRules
from rules.match import apply, begin
from rules.records.log import fight_out, replay
from rules.registry import SYSTEMS
from rules.sheet import Trait
from tests.support.abilities import DOCUMENTED, RandomAbilities, trait
from tests.support.fights import Fight
from tests.support.legal_actions import legal_actions

SYSTEM = SYSTEMS["3dt"]
SEEDS = range(40)


def random_match(rng):
    custom_abilities.check(text := RandomAbilities(rng).file())
    others = {"death_test": rng.randint(0, 1), "3dt_touch_dice": rng.randint(0, 1)}
    house = HouseRules(round_limit=6, abilities=text, others=others)
    known = catalogue.of_server(text)
    shipped = [key for key, each in BUILT_IN.abilities.items() if each.played]
    details = ["", "Extra", "PdF, fogo, Extra, Amplo"]

    def entrant(side):
        keys = [*catalogue.parse(text), "ataque-especial", "ataque-multiplo", "bola-de-fogo"]
        held = (
            Trait(known.abilities[key].name, key, rng.randint(1, 3), rng.choice(details), on=True)
            for key in rng.sample(keys, 3) + rng.sample(shipped, 2)
            if key in known.abilities
        )
        played = SYSTEM.played(tuple(held), house)
        return Entrant(side, {s.key: rng.randint(0, 5) for s in SYSTEM.stats}, traits=played)

    entrants = tuple(entrant(seat % 2) for seat in range(rng.randint(2, 4)))
    return Begin("3dt", entrants, replace(house, abilities=""), version=SYSTEM.version)


def assert_in_range(match):
    for fighter in match.fighters:
        assert 0 <= fighter.hp <= fighter.max_hp
        assert all(0 <= left <= fighter.max_pools[pool] for pool, left in fighter.pools.items())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_autopilot_plays_random_abilities_to_an_end(seed):
    steps, states = zip(*fight_out(random_match(random.Random(seed)), b"own"), strict=True)
    for each in states:
        assert_in_range(each)
    assert states[-1].outcome
    assert replay(steps) == list(states)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_legal_move_can_be_made_with_random_abilities(seed):
    rng = random.Random(seed)
    match = begin(random_match(rng), CheckableDice(b"own", 0, None)).match
    for step in range(1, 2_000):
        assert_in_range(match)
        if match.outcome:
            break
        # One of each ability, so that those with many ways to be used do not crowd out the rest.
        moves = list(islice(legal_actions(match), 400))
        rng.shuffle(moves)
        each = {getattr(move, "ability", move.kind): move for move in moves}
        match = apply(match, rng.choice([*each.values()]), CheckableDice(b"own", step, None)).match
    assert match.outcome


def played(text, *held):
    custom_abilities.check(text)
    return SYSTEM.played(held, HouseRules(abilities=text))


def test_the_documented_example_does_what_its_comments_say():
    mage = played(DOCUMENTED, trait("Sopro de Geada"), trait("Ataque Especial", "F, Brutal"))
    hide = played(DOCUMENTED, trait("Thick Hide", level=2), trait("Regeneração"))
    entrants = (
        Entrant(0, {"skill": 2, "constitution": 2}, traits=mage),
        Entrant(1, {"constitution": 4}, traits=hide),
    )
    fight = Fight("3dt", {}, {})
    start = begin(Begin("3dt", entrants, version=2), ScriptedDice([6, 1])).match

    fight.match = start
    fight.do(Use(0, "sopro-de-geada", (1,), {"amount": "3"}), 4, 1, 6)
    assert fight.totals["af"] == 2 + 4 + 3
    assert fight.hp == [10, 20 - 8 + 2]
    assert [each.name for each in fight.match.fighters[1].effects] == ["Sopro de Geada"]

    fight.match = start
    fight.do(Use(0, "ataque-especial", (1,)), 4, 1)
    assert fight.totals == {"af": 2 + 4 + 2 + 3, "df": 1 + 2}
    assert fight.match.fighters[0].pools["mp"] == 8


@pytest.mark.parametrize(
    ("key", "name"), [("voo", "Asas"), ("asas", "Voo"), ("asas", "voos"), ("asas", "Flight")]
)
@pytest.mark.parametrize("held", [trait("Voo"), Trait("Flight"), trait("Fada", "Voo")])
def test_a_key_or_a_name_replaces_a_built_in_on_any_sheet(key, name, held):
    text = f'[{key}]\nname = "{name}"\nbonuses = [{{ to = "dodge", add = 1 }}]'
    (copy,) = played(text, held)
    assert (copy.key, copy.name) == ("voo", name)
    assert played_traits.ability_of(copy).bonuses[0].to == "dodge"


def test_a_replacement_can_take_a_built_in_out_of_play():
    assert played('[regeneracao]\nname = "Regeneração"', trait("Regeneração")) == ()


def test_of_two_namesakes_the_one_of_its_kind_is_replaced():
    custom_abilities.check(text := '[mine]\nname = "Paralisia"\nkind = "spell"')
    known = catalogue.of_server(text)
    assert [known.is_own(key) for key in known.keys_of("Paralisia")] == [False, True]
    assert known.key_of("Paralisia") == "paralisia"


def test_an_option_follows_an_ability_that_replaces_by_name():
    text = """
        big = { name = "Ataque Especial", actions = [{ does = "attack", style = "melee" }] }
        loud = { name = "Loud", kind = "option", of = "big" }
    """
    main, _option = played(text, trait("Ataque Especial", "Loud, Poderoso"))
    assert main.details == "poderoso loud"
