"""Decides when 3D&T's autopilot uses an advantage or a spell instead of a plain attack.

A plan is valued by what it gains over a plain attack, plus what the remaining MP could gain later.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from rules.actions import Use
from rules.defenders.autopilot import plain_attacks
from rules.defenders.autopilot.evaluation import MEAN_DIE, Evaluation
from rules.defenders.autopilot.position import Position
from rules.defenders.combat import ability_use, costs, lasting_effects
from rules.defenders.combat.ability_use import AbilityPlan
from rules.defenders.combat.kit import STYLES, Technique, kit_of
from rules.defenders.sheet import MP
from rules.effects import Effect
from rules.sheet import HP
from rules.state import Fighter, Match

# A gain that is put off counts for only this share, since the fight may not last.
_LATER_DISCOUNT = 0.8
# Each MP that is spent counts this much against a plan, so that none is spent on a tiny gain.
_MP_PENALTY = 0.02
# At most this many targets are weighed for one technique.
_CANDIDATES = 4


@dataclass(frozen=True, slots=True)
class _Option:
    plan: AbilityPlan
    mp: float
    gain: float


def choose(match: Match) -> Use | None:
    """Returns the ability to use, or None when the autopilot should make a plain attack."""
    own = match.fighters[match.current]
    known = kit_of(own.traits).techniques.values()
    if not any(_is_within_reach(own, each) for each in known) and not _kept_up(match):
        return None
    planner = _Planner(match)
    return planner.release() or planner.best()


def _is_within_reach(fighter: Fighter, technique: Technique) -> bool:
    if technique.action.does == "defend" or not plain_attacks.is_own(technique):
        return False
    least = costs.mp_of(fighter, technique, technique.action.least)
    return fighter.can_pay(costs.price(fighter, least))


def _kept_up(match: Match) -> list[tuple[int, Effect]]:
    """Lists the effects that cost the fighter MP each turn, and whose worth can be judged."""
    kept = lasting_effects.kept_up_by(match.fighters, match.current)
    return [(seat, each) for seat, each in kept if each.upkeep and (each.bonuses or each.states)]


class _Planner:
    def __init__(self, match: Match) -> None:
        self._match, self._seat = match, match.current
        self._own = match.fighters[self._seat]
        self._position = Position(match)
        self._evaluation = Evaluation(match, self._position)

    def release(self) -> Use | None:
        """Returns the move that ends an effect which is no longer worth its upkeep, if any."""
        worth: dict[str, float] = {}
        for bearer, effect in _kept_up(self._match):
            one_more_turn = self._evaluation.of_keeping(bearer, effect)
            worth[effect.name] = worth.get(effect.name, 0) + one_more_turn
        idle = next((name for name, each in worth.items() if each <= 0), None)
        return Use(self._seat, f"{ability_use.RELEASE}/{idle}") if idle else None

    def best(self) -> Use | None:
        options = [self._weighed(each) for each in self._plans()]
        again = [(o.mp, o.gain) for o in options if o.plan.technique.action.does == "attack"]
        later, mp = [*again, *self._healing_to_come()], self._own.pools[MP]

        def value(option: _Option) -> float:
            return option.gain - _MP_PENALTY * option.mp + self._gained_later(later, mp - option.mp)

        best = max(options, key=value, default=None)
        if best is None or best.gain <= 0 or value(best) <= self._gained_later(later, mp):
            return None
        return self._as_use(best.plan)

    def _weighed(self, plan: AbilityPlan) -> _Option:
        cost = plan.cost(self._own)
        gain = (
            self._evaluation.of(plan)
            - self._evaluation.plain
            - cost.get(HP, 0) * self._position.hp_worth
        )
        return _Option(plan, cost.get(MP, 0) + self._evaluation.upkeep(plan), gain)

    def _gained_later(self, options: list[tuple[float, float]], mp: float) -> float:
        """Returns the gain from repeating the best option while the MP and the fight last.

        Each option is a cost in MP and a gain.
        """
        turns = self._position.turns - 1
        gains = (gain * (min(turns, mp / cost) if cost else turns) for cost, gain in options)
        return _LATER_DISCOUNT * max([0, *gains])

    def _healing_to_come(self) -> Iterator[tuple[float, float]]:
        """Yields the cost and gain of healing later on, so that a healer saves MP for it.

        The healing makes up for the damage that is expected, up to half of the fighter's HP.
        """
        position = self._position
        healed = min(position.threat * position.turns, self._own.max_hp / 2)
        for technique in kit_of(self._own.traits).techniques.values():
            heals = technique.action.does == "heal" and not technique.supply
            if heals and (dice := technique.action.dice):
                cost = costs.mp_of(self._own, technique) * healed / (dice * MEAN_DIE)
                yield cost, healed * position.hp_worth - self._evaluation.plain

    def _plans(self) -> Iterator[AbilityPlan]:
        for technique, targets in ability_use.open_to(self._match, self._seat).values():
            if not _is_within_reach(self._own, technique):
                continue
            menu = ability_use.options(self._match, self._seat, technique)
            stats = technique.action.picks or menu.get("stat", ("",))
            for style in technique.styles or (None,):
                for stat in stats:
                    plan = AbilityPlan(technique, targets, technique.action.least, style, stat=stat)
                    for aimed in self._aims(plan):
                        yield from self._amounts(replace(plan, targets=aimed))

    def _aims(self, plan: AbilityPlan) -> list[tuple[int, ...]]:
        """Returns the groups of targets that are worth weighing.

        `plan` comes with every target that is open to it, the likeliest first.
        """
        action, targets = plan.technique.action, plan.targets
        if not action.takes_several or action.blows:
            return [(each,) for each in targets[: 1 if action.does == "attack" else _CANDIDATES]]
        if action.mp_per != "target":
            return [targets]
        ranked = sorted(targets, key=lambda each: -self._evaluation.on(plan, each))[:_CANDIDATES]
        return [tuple(ranked[: count + 1]) for count in range(len(ranked))]

    def _amounts(self, plan: AbilityPlan) -> Iterator[AbilityPlan]:
        """Yields the plan at its least amount, the most that is affordable, and a few between."""
        action, every = plan.technique.action, ability_use.amounts(self._own, plan.technique)
        if action.does == "heal" and action.dice:
            target = self._match.fighters[plan.targets[0]]
            every = every[: ceil((target.max_hp - target.hp) / (action.dice * MEAN_DIE))]
        paid = every[: bisect_left(every, True, key=lambda n: not self._can_pay(plan, n))]
        places = {0, len(paid) // 3, len(paid) // 2, len(paid) - 2, len(paid) - 1}
        return (replace(plan, amount=n) for place, n in enumerate(paid) if place in places)

    def _can_pay(self, plan: AbilityPlan, amount: int) -> bool:
        return self._own.can_pay(replace(plan, amount=amount).cost(self._own))

    def _as_use(self, plan: AbilityPlan) -> Use:
        choices = {"amount": str(plan.amount), "style": plan.style}
        choices[plan.technique.pick or "stat"] = STYLES.get(plan.stat, plan.stat)
        targets = plan.targets * (plan.technique.action.targets != "self")
        return Use(self._seat, plan.technique.key, targets, {k: v for k, v in choices.items() if v})
