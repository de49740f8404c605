"""Estimates what a use of an ability is worth to the autopilot, measured in damage dealt.

It goes by an ability's numbers alone, so a server's own abilities need no code here.
"""

from dataclasses import replace

from rules.defenders.autopilot import forecast
from rules.defenders.autopilot.cache_key import CacheKey
from rules.defenders.autopilot.position import Position
from rules.defenders.combat import ability_use, costs, lasting_effects, scoring
from rules.defenders.combat.ability_use import AbilityPlan
from rules.defenders.combat.scoring import BLIND, SIDES
from rules.defenders.sheet import MP
from rules.effects import Effect
from rules.events import total
from rules.sheet import HP
from rules.state import Fighter, Match
from rules.system import Blow

MEAN_DIE = (SIDES + 1) / 2

# A knockout counts for more than the HP that it takes.
_KNOCKOUT = 1.5
# An ally who is kept standing goes on dealing damage too.
_FOR_AN_ALLY = 1.5


class Evaluation:
    """Values the plans of the fighter whose turn it is. `plain` is what a plain attack is worth."""

    def __init__(self, match: Match, outlook: Position) -> None:
        self._match, self._outlook = match, outlook
        self._own = outlook.looks[outlook.seat]
        prey = outlook.looks[outlook.prey]
        self.plain = _felling(forecast.blow(self._own, prey), prey.fighter.hp)

    def of(self, plan: AbilityPlan) -> float:
        """Returns what the whole plan is worth, before its cost is counted."""
        action = plan.technique.action
        worth = sum(self.on(plan, each) for each in plan.targets)
        if action.effect and action.effect.on == "self":
            worth += self._effect(plan, self._outlook.seat)
        return worth - (self._outlook.exposure() if action.exposes else 0)

    def on(self, plan: AbilityPlan, seat: int) -> float:
        """Returns what the plan's result for one of its targets is worth."""
        action = plan.technique.action
        leaves = self._effect(plan, seat) if action.effect and action.effect.on != "self" else 0
        if action.does == "attack":
            dealt, hit = self._attack(plan, seat)
            return dealt + hit * leaves
        if action.does == "heal":
            return leaves + self._healing(seat, plan.amount * action.dice * MEAN_DIE)
        if action.does in ("cure", "cancel"):
            freed = _freed(self._match.fighters[seat], plan)
            return leaves + sum(self._outlook.change(seat, freed)) * (self._outlook.turns - 1)
        return leaves

    def upkeep(self, plan: AbilityPlan) -> float:
        """Returns the MP that keeping up the plan's effect is likely to cost in later turns."""
        leaves = plan.technique.action.effect
        if not (leaves and leaves.sustained):
            return 0
        effect = self._left_by(plan)
        return effect.upkeep * (min(self._payments(effect), self._outlook.turns) - 1)

    def of_keeping(self, bearer: int, effect: Effect) -> float:
        """Returns what one more turn of the effect is worth, less any HP that its upkeep takes."""
        fighter = self._match.fighters[bearer]
        without = replace(fighter, effects=tuple(e for e in fighter.effects if e != effect))
        return -sum(self._outlook.change(bearer, without)) - self._toll(effect)

    def _attack(self, plan: AbilityPlan, seat: int) -> tuple[float, float]:
        """Returns the expected damage, and the chance that the first blow gets through."""
        target = self._outlook.looks[seat]
        blows, hp = forecast.blows(self._own, target, plan.strike(self._match)), target.fighter.hp
        dealt = sum(_felling(each, hp) * count for each, count in blows)
        return 0 if plan.technique.action.harmless else min(_KNOCKOUT * hp, dealt), blows[0][0].hit

    def _healing(self, seat: int, amount: float) -> float:
        """Returns what it is worth to heal this fighter now.

        Healing can wait, and is worth nothing, while they have over half their HP and would outlast
        the next round.
        """
        outlook, target = self._outlook, self._match.fighters[seat]
        if target.hp > max(target.max_hp / 2, 2 * outlook.threat):
            return 0
        worth = min(amount, target.max_hp - target.hp) * outlook.exchange
        if seat == outlook.seat:
            return worth
        raised = 0 if target.hp else outlook.dealing(CacheKey(target)) * min(2, outlook.turns)
        return _FOR_AN_ALLY * worth + raised

    def _effect(self, plan: AbilityPlan, seat: int) -> float:
        outlook, action = self._outlook, plan.technique.action
        assert action.effect
        effect, target = self._left_by(plan), self._match.fighters[seat]
        if "recovering" in effect.states:
            worth = self._healing(seat, target.max_hp)
        else:
            after = lasting_effects.under(target, effect, stacks=action.effect.stacks != 1)
            dealt, spared = outlook.change(seat, after)
            ours, theirs = self._lasts(effect, seat)
            worth = dealt * ours + spared * theirs - self._toll(effect) * ours
        if action.effect.resisted:
            terms = scoring.resistance(target, outlook.own, magic=plan.technique.is_spell)
            worth *= 1 - max(0, scoring.needed(int(total(terms)))) / SIDES
        if seat == outlook.seat and "damage" in effect.ends:
            worth *= outlook.undisturbed(exposed=action.exposes)
        return worth

    def _left_by(self, plan: AbilityPlan) -> Effect:
        own, seat = self._outlook.own, self._outlook.seat
        return lasting_effects.of_technique(own, seat, plan.technique, plan.amount, plan.stat)

    def _lasts(self, effect: Effect, seat: int) -> tuple[float, float]:
        """Returns how many of this side's turns, and of the foes', the effect is likely to last.

        The current turn does not count, since it is spent on making the effect.
        """
        outlook, is_own = self._outlook, seat == self._outlook.seat
        spans = [(outlook.turns - 1, outlook.turns - 0.5)]
        if effect.turns is not None:
            spans.append((effect.turns, effect.turns + is_own))
        if effect.ends and (is_own or seat == outlook.prey):
            spans.append((1, 1))
        if effect.upkeep:
            spans.append((self._payments(effect) - is_own, self._payments(effect)))
        return min(ours for ours, _ in spans), min(theirs for _, theirs in spans)

    def _payments(self, effect: Effect) -> int:
        return max(1, self._outlook.own.pools[MP] // max(1, effect.upkeep))

    def _toll(self, effect: Effect) -> float:
        """Returns the worth of the HP that one turn of the effect's upkeep takes."""
        return costs.price(self._outlook.own, effect.upkeep).get(HP, 0) * self._outlook.exchange


def _felling(blow: Blow, hp: int) -> float:
    """Returns a blow's mean damage. A knockout counts for the same however much it overshoots."""
    return sum(chance * (_KNOCKOUT * hp if n >= hp else n) for n, chance in blow.damage.items())


def _freed(target: Fighter, plan: AbilityPlan) -> Fighter:
    """Returns the target as they would be after the plan's cure or cancellation."""
    if plan.technique.action.does == "cancel":
        kept = (each for each in target.effects if each.name != plan.technique.name)
        return replace(target, effects=tuple(kept))
    kept = (each for each in target.effects if not ability_use.is_curable(each))
    marks = {mark: count for mark, count in target.marks.items() if mark != BLIND}
    return replace(target, effects=tuple(kept), marks=marks)
