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
from rules.events import Terms, total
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

    def __init__(self, match: Match, position: Position) -> None:
        self._match, self._position = match, position
        self._own = position.keys[position.seat]
        weakest_foe = position.keys[position.weakest_foe]
        self.plain = _damage_worth(forecast.blow(self._own, weakest_foe), weakest_foe.fighter.hp)

    def of(self, plan: AbilityPlan) -> float:
        """Returns what the whole plan is worth, before its cost is counted."""
        action = plan.technique.action
        worth = sum(self.on(plan, each) for each in plan.targets)
        if action.effect and action.effect.on == "self":
            worth += self._effect(plan, self._position.seat)
        return worth - (self._position.exposure() if action.exposes else 0)

    def on(self, plan: AbilityPlan, seat: int) -> float:
        """Returns what the plan's result for one of its targets is worth."""
        action = plan.technique.action
        leaves = self._effect(plan, seat) if action.effect and action.effect.on != "self" else 0
        if action.does == "attack":
            dealt, hit = self._attack(plan, seat)
            return dealt + hit * leaves
        if action.does == "heal":
            fixed = ability_use.restored(action, self._match.fighters[seat])
            return leaves + self._healing(seat, fixed + plan.amount * action.dice * MEAN_DIE)
        if action.does in ("cure", "cancel"):
            freed = _after_cure(self._match.fighters[seat], plan)
            return leaves + sum(self._position.change(seat, freed)) * (self._position.turns - 1)
        return leaves

    def upkeep(self, plan: AbilityPlan) -> float:
        """Returns the MP that keeping up the plan's effect is likely to cost in later turns."""
        leaves = plan.technique.action.effect
        if not (leaves and leaves.sustained):
            return 0
        effect = self._effect_of(plan)
        return effect.upkeep * (min(self._payments(effect), self._position.turns) - 1)

    def of_keeping(self, bearer: int, effect: Effect) -> float:
        """Returns what one more turn of the effect is worth, less any HP that its upkeep takes."""
        fighter = self._match.fighters[bearer]
        without = replace(fighter, effects=tuple(e for e in fighter.effects if e != effect))
        return -sum(self._position.change(bearer, without)) - self._upkeep_hp_worth(effect)

    def _attack(self, plan: AbilityPlan, seat: int) -> tuple[float, float]:
        """Returns the expected damage, and the chance that the first blow gets through."""
        target = self._position.keys[seat]
        blows, hp = forecast.blows(self._own, target, plan.strike(self._match)), target.fighter.hp
        dealt = sum(_damage_worth(each, hp) * count for each, count in blows)
        action, hit = plan.technique.action, blows[0][0].hit
        if action.halved:
            terms = scoring.resistance(target.fighter, self._own.fighter, magic=True)
            dealt *= 1 - _chance_of(terms) / 2
        dealt *= not action.harmless
        if action.drain and action.drain.pool == HP:
            dealt += hit * (action.drain.add + action.drain.dice * MEAN_DIE)
        return min(_KNOCKOUT * hp, dealt), hit

    def _healing(self, seat: int, amount: float) -> float:
        """Returns what it is worth to heal this fighter now.

        Healing can wait, and is worth nothing, while they have over half their HP and would outlast
        the next round.
        """
        position, target = self._position, self._match.fighters[seat]
        if target.hp > max(target.max_hp / 2, 2 * position.threat):
            return 0
        worth = min(amount, target.max_hp - target.hp) * position.hp_worth
        if seat == position.seat:
            return worth
        raised = (
            0 if target.hp else position.plain_damage(CacheKey(target)) * min(2, position.turns)
        )
        return _FOR_AN_ALLY * worth + raised

    def _effect(self, plan: AbilityPlan, seat: int) -> float:
        position, action = self._position, plan.technique.action
        assert action.effect
        effect, target = self._effect_of(plan), self._match.fighters[seat]
        if "recovering" in effect.states:
            worth = self._healing(seat, target.max_hp)
        else:
            after = lasting_effects.under(target, effect, stacks=action.effect.stacks != 1)
            dealt, spared = position.change(seat, after)
            ours, theirs = self._lasts(effect, seat)
            worth = dealt * ours + spared * theirs - self._upkeep_hp_worth(effect) * ours
        if action.effect.resisted:
            terms = lasting_effects.resistance(target, position.own, effect, action.effect)
            worth *= 1 - _chance_of(terms)
        if lasting_effects.is_immune(target, position.own, action.effect):
            worth = 0
        if seat == position.seat and "damage" in effect.ends:
            worth *= position.undisturbed(exposed=action.exposes)
        return worth

    def _effect_of(self, plan: AbilityPlan) -> Effect:
        own, seat = self._position.own, self._position.seat
        return lasting_effects.of_technique(own, seat, plan.technique, plan.amount, plan.stat)

    def _lasts(self, effect: Effect, seat: int) -> tuple[float, float]:
        """Returns how many of this side's turns, and of the foes', the effect is likely to last.

        The current turn does not count, since it is spent on making the effect.
        """
        position, is_own = self._position, seat == self._position.seat
        spans = [(position.turns - 1, position.turns - 0.5)]
        if effect.turns is not None:
            spans.append((effect.turns, effect.turns + is_own))
        if effect.ends and (is_own or seat == position.weakest_foe):
            spans.append((1, 1))
        if effect.upkeep:
            spans.append((self._payments(effect) - is_own, self._payments(effect)))
        return min(ours for ours, _ in spans), min(theirs for _, theirs in spans)

    def _payments(self, effect: Effect) -> int:
        return max(1, self._position.own.pools[MP] // max(1, effect.upkeep))

    def _upkeep_hp_worth(self, effect: Effect) -> float:
        """Returns the worth of the HP that one turn of the effect's upkeep takes."""
        return costs.price(self._position.own, effect.upkeep).get(HP, 0) * self._position.hp_worth


def _chance_of(test: Terms) -> float:
    return max(0, scoring.needed(int(total(test)))) / SIDES


def _damage_worth(blow: Blow, hp: int) -> float:
    """Returns a blow's mean damage. A knockout counts for the same however much it overshoots."""
    return sum(chance * (_KNOCKOUT * hp if n >= hp else n) for n, chance in blow.damage.items())


def _after_cure(target: Fighter, plan: AbilityPlan) -> Fighter:
    """Returns the target as they would be after the plan's cure or cancellation."""
    if plan.technique.action.does == "cancel":
        kept = (each for each in target.effects if each.name != plan.technique.name)
        return replace(target, effects=tuple(kept))
    kept = (each for each in target.effects if not ability_use.is_curable(each))
    marks = {mark: count for mark, count in target.marks.items() if mark != BLIND}
    return replace(target, effects=tuple(kept), marks=marks)
