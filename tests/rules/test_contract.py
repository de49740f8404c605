"""What holds for every mode in the registry, whoever fights and whatever they try."""

from collections import defaultdict
from copy import deepcopy
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules.actions import Attack, Begin, ChangeGear, Defend, End, Entrant, Leave, Pass, SetCondition
from rules.autopilot import decide
from rules.dice import CheckableDice, ScriptedDice
from rules.errors import Refusal
from rules.events import Ended
from rules.house import DEFAULT_BODY, BodyPart, HouseRules
from rules.match import apply
from rules.records.log import Step, fight_out, replay, take
from rules.registry import MODES, rules_of, system_of
from rules.state import MOST_FIGHTERS
from tests.support import sparks
from tests.support.legal_actions import legal_actions
from tests.support.random_play import CHECKS, Game, check_listed_moves

pytestmark = pytest.mark.parametrize("mode", [*MODES, "sparks"])
seeded = settings(
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)

SIDES = st.integers(2, 20)
HOUSES = st.builds(
    HouseRules,
    round_limit=st.integers(1, 8),
    body=st.just(DEFAULT_BODY)
    | st.tuples(*(st.builds(BodyPart, st.just(n), SIDES, SIDES, SIDES) for n in ("Head", "Horn"))),
    defender_wins_ties=st.booleans(),
    double_strikes=st.integers(0, 3),
    standard_hp=st.integers(1, 40),
)
# A seeded generator picks the actions: which ones are legal depends on the match so far.
CHANCE = st.randoms(use_true_random=True)


@pytest.fixture(autouse=True, scope="module")
def _third_system():
    with sparks.registered():
        yield


@st.composite
def setups(draw, mode):
    levels = {
        stat.key: st.integers(stat.low, min(stat.high, draw(st.sampled_from([5, 5, 60]))))
        for stat in system_of(mode).stats
    }
    sides = [0, 1, *draw(st.lists(st.integers(0, 7), max_size=6))]
    entrants = tuple(Entrant(side, draw(st.fixed_dictionaries(levels))) for side in sides)
    return Begin(
        mode, entrants, draw(HOUSES), version=draw(st.integers(1, system_of(mode).version))
    )


def offered(match, chance):
    """A legal action, with each kind as likely as the next."""
    if match.stalled:
        seat = chance.choice(match.standing)
        held = [each for each in rules_of(match).conditions if match.fighters[seat].has(each)]
        return SetCondition(seat, chance.choice(held), False)
    kinds = defaultdict(list)
    for action in legal_actions(match):
        kinds[action.kind, len(getattr(action, "choices", ()))].append(action)
    return chance.choice(chance.choice(list(kinds.values())))


def wild(match, chance):
    """An action that takes no notice of the rules, and is now and then legal."""
    system, seats = system_of(match.mode), range(-1, len(match.fighters) + 1)
    seat, on = chance.choice([match.current, chance.choice(seats)]), chance.random() < 0.7
    words = ["Head", "melee", "double", "disarm-armor", "nonsense"]
    options = [option for option in (*system.attack_options, "luck") if chance.random() < 0.5]
    actions = {
        10: Attack(seat, chance.choice(seats), {key: chance.choice(words) for key in options}),
        8: SetCondition(seat, chance.choice([*system.conditions, "nonsense"]), on),
        5: Defend(seat, chance.choice([*system.defending.answers, "nonsense"])),
        4: ChangeGear(seat, chance.choice([*system.equipment.items, "nonsense"]), on),
        3: Pass(seat),
        1: Leave(seat),
        0.2: End(None, "agreed"),
    }
    return chance.choices(list(actions.values()), list(actions))[0]


def play(setup, chance):
    """Each step of a whole match, with the state after it."""
    match, action, secret = None, setup, chance.randbytes(16)
    for number in range(2000):
        result = take([match] if match else [], action, CheckableDice(secret, number, None))
        match = result.match
        yield Step(number, action, result.dice, result.events), match
        if match.outcome:
            return
        action = wild(match, chance)
        if refusal(match, action, CheckableDice(secret, number + 1, None)):
            action = offered(match, chance)
    pytest.fail("The match did not end.")


def refusal(match, action, dice):
    try:
        apply(match, action, dice)
    except Refusal as refused:
        return refused
    return None


@seeded
@given(data=st.data(), chance=CHANCE)
def test_a_match_ends_once_and_within_the_round_limit(mode, data, chance):
    setup = data.draw(setups(mode))
    steps, states = zip(*play(setup, chance), strict=True)
    last = states[-1]
    endings = [event for step in steps for event in step.events if isinstance(event, Ended)]
    assert endings == [last.outcome]
    assert last.round <= setup.house.round_limit
    if last.outcome.winner is not None:
        assert {last.fighters[seat].side for seat in last.standing} == {last.outcome.winner}


@seeded
@given(data=st.data(), chance=CHANCE)
def test_hp_stays_in_range_and_those_who_are_out_stay_out(mode, data, chance):
    states = [match for _, match in play(data.draw(setups(mode)), chance)]
    for match in states:
        assert all(0 <= fighter.hp <= fighter.max_hp for fighter in match.fighters)
        assert all(
            0 <= f.pools[key] <= most for f in match.fighters for key, most in f.max_pools.items()
        )
        assert match.waiting_on in (None, *match.standing)
    for before, after in pairwise(states):
        assert set(after.standing) <= set(before.standing)


@seeded
@given(data=st.data(), chance=CHANCE)
def test_an_illegal_action_changes_nothing_and_rolls_no_die(mode, data, chance):
    for _, match in play(data.draw(setups(mode)), chance):
        fighters = deepcopy(match.fighters)
        for _ in range(5):
            dice = ScriptedDice([1] * 10)
            if refusal(match, wild(match, chance), dice):
                assert len(dice.faces) == 10
        assert match.fighters == fighters


@seeded
@given(data=st.data(), chance=CHANCE)
def test_replaying_the_steps_gives_the_stored_states(mode, data, chance):
    steps, states = zip(*play(data.draw(setups(mode)), chance), strict=True)
    assert replay(steps) == list(states)


@seeded
@given(data=st.data(), secret=st.binary(min_size=16, max_size=16))
def test_the_autopilot_finishes_a_match_the_same_way_from_the_same_secret(mode, data, secret):
    setup = data.draw(setups(mode))
    log = list(fight_out(setup, secret))
    assert log[-1][1].outcome is not None
    assert list(fight_out(setup, secret)) == log


@settings(seeded, max_examples=8)
@given(data=st.data(), chance=CHANCE)
def test_the_legal_actions_are_all_accepted_and_hold_the_autopilots_and_the_menus(
    mode, data, chance
):
    for _, match in islice(play(data.draw(setups(mode)), chance), 12):
        legal = list(legal_actions(match))
        assert bool(legal) == (match.waiting_on is not None)
        for action in chance.sample(legal, min(len(legal), 30)):
            assert not refusal(match, action, CheckableDice(b"", 0, None)), action
        assert not legal or decide(match) in legal
        for target in {each.target for each in legal if isinstance(each, Attack)}:
            menu = rules_of(match).attack_menu(match, match.current, target)
            attacks = [each for each in legal if isinstance(each, Attack) and each.target == target]
            shown = {(option, value) for option, values in menu.items() for value in values}
            assert {pair for each in attacks for pair in each.choices.items()} == shown


@pytest.mark.parametrize("size", [2, 3, 5, MOST_FIGHTERS])
def test_it_all_holds_through_reinforcements_rulings_and_undo(mode, size):
    chance, system = Random(size), system_of(mode)

    def entrant(side):
        levels = {each.key: chance.randint(each.low, min(each.high, 5)) for each in system.stats}
        return Entrant(side, levels)

    entrants = tuple(entrant(seat % 3) for seat in range(size))
    setup = Begin(mode, entrants, HouseRules(40 // size), version=system.version)
    game = Game(setup, chance, lambda: entrant(chance.randrange(3)))
    for check in CHECKS:
        check(game)
    check_listed_moves(game, chance)
