"""Whole matches of random moves and rulings, and what must hold for any of them."""

from dataclasses import replace
from itertools import islice

from bot.storage.columns import Json
from rules import legal_moves
from rules.actions import (
    End,
    EndEffect,
    Join,
    Leave,
    Pass,
    SetCondition,
    SetEffect,
    SetHp,
    SetPool,
    Skip,
    Switch,
    Undo,
    Use,
)
from rules.autopilot import decide
from rules.dice import CheckableDice
from rules.errors import Refusal
from rules.events import Ended
from rules.match import apply
from rules.records import match_record
from rules.records.log import Entry, Step, take
from rules.records.verify import verify
from rules.registry import rules_of
from rules.state import MOST_FIGHTERS, Match
from tests.support.legal_actions import legal_actions

SECRET = bytes(32)
_MOST_STEPS = 5_000
_STORED_MATCH, _STORED_ACTION = Json(Match), Json(Entry)


class CountedDice(CheckableDice):
    rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return super().roll(sides)


class Game:
    """A match of random actions, played to its end. `reinforcement` makes an extra fighter."""

    def __init__(self, setup, chance, reinforcement):
        self.setup, self._chance, self._reinforcement = setup, chance, reinforcement
        self.steps, self.states = [], []
        # This lists each action that was refused, with the number of dice that it had rolled by
        # then.
        self.refused = []
        self._take(setup)
        while not self.states[-1].outcome:
            assert len(self.steps) < _MOST_STEPS, "The match did not end."
            self._next(self.states[-1])

    def _next(self, match):
        luck = self._chance.random()
        if luck < 0.3:
            self._try(self._ruling(match) if luck < 0.2 else any_use(match, self._chance))
        elif match.stalled:
            self._try(self._ruling(match) if luck < 0.9 else End(None, "agreed"))
        else:
            self._take(decide(match) if luck < 0.5 else listed_move(match, self._chance))

    def _take(self, action, dice=None):
        number = len(self.steps)
        result = take(self.states, action, dice or CheckableDice(SECRET, number, None))
        self.steps.append(Step(number, action, result.dice, result.events))
        self.states.append(result.match)

    def _try(self, action):
        dice = CountedDice(SECRET, len(self.steps), None)
        try:
            self._take(action, dice)
        except Refusal:
            self.refused.append((action, dice.rolled))

    def _ruling(self, match):
        """Returns a random ruling. Most are within the rules, and some are just outside them."""
        chance, system = self._chance, rules_of(match)
        seat = chance.randrange(len(match.fighters))
        fighter, on = match.fighters[seat], chance.random() < 0.5
        pool = chance.choice([*fighter.pools] or ["luck"])
        stat, turns = chance.choice([None, *system.effect_stats]), chance.choice([None, 0, 1, 3])
        switch = chance.choice([each.key for each in system.switches(fighter.traits)] or ["none"])
        weighted = [
            (3, Undo(len(self.steps) - chance.randint(0, 3))),
            (2, Join(self._reinforcement())),
            (3, SetPool(seat, pool, chance.randint(-1, fighter.max_pools.get(pool, 0) + 1))),
            (2, SetHp(seat, chance.choice([0, 1, chance.randint(-1, fighter.max_hp + 1)]))),
            (
                3,
                SetEffect(seat, chance.choice(["Mud", "Sono"]), stat, chance.randint(-4, 4), turns),
            ),
            (4, EndEffect(seat, chance.choice([each.name for each in fighter.effects] or ["Mud"]))),
            (3, Switch(seat, switch, on)),
            (2, SetCondition(seat, chance.choice(system.conditions or ["none"]), on)),
            (1, Skip(chance.choice([seat, match.waiting_on or 0]))),
            (0.3, Leave(seat)),
        ]
        return chance.choices([each for _, each in weighted], [each for each, _ in weighted])[0]


def any_use(match, chance):
    """Returns a use of one of the fighter's abilities, which may be unaffordable or badly aimed."""
    known = rules_of(match).abilities.of(match, match.current)
    if not known:
        return Use(match.current, "nonsense")
    ability = chance.choice(known)
    seats = ability.targets if chance.random() < 0.8 else range(len(match.fighters))
    targets = chance.sample(seats, min(len(seats), chance.randint(1, ability.most_targets)))
    choices = {key: chance.choice(values) for key, values in ability.options.items()}
    choices |= {key: chance.choice(["+2 Feint", "-1", "+999", ""]) for key in ability.typed}
    return Use(match.current, ability.key, tuple(targets), choices)


def listed_move(match, chance):
    """Returns a random legal move, with every kind of move equally likely."""
    if match.incoming:
        return chance.choice(legal_moves.defences(match))
    kinds = [
        list(islice(legal_moves.attacks(match), 40)),
        list(islice(legal_moves.uses(match), 40)),
    ]
    kinds += [list(legal_moves.gear_changes(match))]
    if rules_of(match).may_pass(match.fighters[match.current]) and chance.random() < 0.3:
        kinds.append([Pass(match.current)])
    return chance.choice(chance.choice([each for each in kinds if each] or [[decide(match)]]))


def check_ending(game):
    last = game.states[-1]
    endings = [each for step in game.steps for each in step.events if isinstance(each, Ended)]
    assert endings == [last.outcome]
    assert last.round <= game.setup.house.round_limit
    if last.outcome.winner is not None:
        assert {last.fighters[seat].side for seat in last.standing} == {last.outcome.winner}


def check_ranges(game):
    for match in game.states:
        assert len(match.fighters) <= MOST_FIGHTERS
        assert match.waiting_on in (None, *match.standing)
        for each in match.fighters:
            assert 0 <= each.hp <= each.max_hp
            assert all(0 <= each.pools[pool] <= most for pool, most in each.max_pools.items())


def check_listed_moves(game, chance):
    waiting = [each for each in game.states if each.waiting_on is not None]
    for match in chance.sample(waiting, min(len(waiting), 3)):
        listed = list(islice(legal_actions(match), 600))
        assert listed
        for move in chance.sample(listed, min(len(listed), 12)):
            apply(match, move, CheckableDice(SECRET, 0, None))


def check_refusals(game):
    assert [action for action, rolled in game.refused if rolled] == []


def check_undo(game):
    for step, after in zip(game.steps, game.states, strict=True):
        if isinstance(step.action, Undo):
            then = game.states[step.action.step - 1]
            kept, since = after.fighters[: len(then.fighters)], after.fighters[len(then.fighters) :]
            assert replace(after, fighters=kept, decision=then.decision) == then
            assert not any(each.standing for each in since)


def check_storage(game):
    for step, match in zip(game.steps, game.states, strict=True):
        for column, value in ((_STORED_ACTION, step.action), (_STORED_MATCH, match)):
            stored = column.process_bind_param(value, None)
            assert column.process_result_value(stored, None) == value


def check_record(game):
    names = [f"Fighter {seat}" for seat in range(len(game.states[-1].fighters))]
    _record, last = verify(match_record.write(names, game.steps, [(0, SECRET)]))
    assert last == game.states[-1]


CHECKS = (check_ending, check_ranges, check_refusals, check_undo, check_storage, check_record)
