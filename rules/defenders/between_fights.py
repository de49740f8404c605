"""Casts 3D&T's spells, and uses its healing, between fights.

Healing, cancelling and a spell that helps the party work as in a fight. Any other spell is paid for
and leaves only its name, so that no player can harm another's character without the game master.
"""

from collections.abc import Iterator
from dataclasses import replace

from rules import items
from rules.actions import Use
from rules.defenders.combat import ability_use, casting_by_name, costs, kit, lasting_effects
from rules.defenders.combat.ability_use import AbilityPlan
from rules.defenders.combat.kit import Technique
from rules.effects import Effect
from rules.errors import Refusal
from rules.pad import Pad
from rules.state import Match
from rules.system_parts import Usable
from rules.wounds import ELSEWHERE, ONLOOKERS


def usable(party: Match, seat: int) -> Iterator[Usable]:
    techniques = ability_use.open_to(party, seat)
    for each in ability_use.usable(party, seat):
        technique = techniques[each.key][0] if each.key in techniques else None
        if technique and _heals_for_nothing(technique):
            if fallen := tuple(one for one in each.targets if not party.fighters[one].hp):
                yield replace(
                    each, targets=fallen, most_targets=min(each.most_targets, len(fallen))
                )
        elif each.heals or each.free:
            yield each
        elif technique and (technique.is_spell or technique.supply):
            yield _widened(party, seat, technique, each)


def _heals_for_nothing(technique: Technique) -> bool:
    """With no turn to pay, such a spell would mend any wound, so it only raises the fallen."""
    cost = technique.ability.cost
    return technique.action.does == "heal" and bool(cost and not cost.mp) and not technique.supply


def _widened(party: Match, seat: int, technique: Technique, in_a_fight: Usable) -> Usable:
    """Opens a spell to all of the party and to whatever is outside it, the likeliest first."""
    action = technique.action
    if action.does == "cancel" or action.targets == "self":
        return in_a_fight
    present = [n for n, each in enumerate(party.fighters) if not each.left and n != ELSEWHERE]
    options = in_a_fight.options
    if _helps(technique):
        onlookers = (each for each in present if party.fighters[each].side == ONLOOKERS)
        targets = (*in_a_fight.targets, *onlookers, ELSEWHERE)
    elif action.targets == "anyone" and technique.ability.duration == "sustained":
        targets = (seat, *(each for each in present if each != seat), ELSEWHERE)
    else:
        targets, options = (ELSEWHERE, *present), {"amount": options["amount"]}
    most = len(targets) if action.takes_several else 1
    return replace(in_a_fight, targets=targets, most_targets=most, options=options, attacks=False)


def _helps(technique: Technique) -> bool:
    """Tells whether the technique's numbers are played between fights."""
    action = technique.action
    is_friendly = action.targets in ("self", "ally", "allies") and not technique.is_by_name
    return is_friendly or action.does == "cancel"


def check(party: Match, use: Use) -> None:
    """Refuses healing that is bought with HP, which could be repeated until nobody was hurt."""
    if _is_release(use):
        return
    plan = ability_use.plan_of(party, use)
    cost = plan.cost(party.fighters[use.seat])
    if ability_use.restores_hp(plan.technique.action) and costs.buys_mp(cost):
        raise Refusal("healing-paid-in-hp")


def use(pad: Pad, use: Use) -> None:
    if _is_release(use):
        ability_use.use(pad, use)
    else:
        _cast(pad, use, ability_use.plan_of(pad.match, use))
    for seat, fighter in enumerate(pad.match.fighters):
        # There are no turns here, so whatever would have waited for the next one happens now.
        if "recovering" in kit.states(fighter):
            pad.heal(seat, fighter.max_hp)
        lasting_effects.end(pad, seat, _is_over, told=False)


def _is_over(effect: Effect) -> bool:
    return effect.turns == 0 or "recovering" in effect.states


def _cast(pad: Pad, use: Use, plan: AbilityPlan) -> None:
    technique, played = plan.technique, _played_on(pad.match, plan)
    if played:
        ability_use.use(pad, replace(use, targets=played))
    elif technique.supply:
        items.use_one(pad, use.seat, technique.supply)
    effect = _name_of(pad.match, use.seat, plan)
    for target in (each for each in plan.targets if each not in played):
        lasting_effects.put(pad, target, effect, told=target != ELSEWHERE)
    if ELSEWHERE in plan.targets and lasting_effects.is_kept_up(effect):
        pad.tell("keeps-up", use.seat, part=effect.name)


def _played_on(party: Match, plan: AbilityPlan) -> tuple[int, ...]:
    """Returns the targets on whom the technique works as it does in a fight."""
    if plan.technique.action.does == "cancel":
        return plan.targets
    own = (each for each in plan.targets if party.fighters[each].side != ONLOOKERS)
    return tuple(own) if _helps(plan.technique) else ()


def _name_of(party: Match, seat: int, plan: AbilityPlan) -> Effect:
    """Returns an effect with a spell's name and its upkeep, and with none of its numbers."""
    technique, spell = plan.technique, plan.technique.ability
    whole = Effect(technique.name)
    if technique.action.effect:
        whole = lasting_effects.of_technique(party.fighters[seat], seat, technique, plan.amount)
    is_held = whole.held or (spell.duration == "sustained" and not whole.upkeep)
    magic = max(1, technique.mp(plan.amount, 1)) * casting_by_name.can_be_cancelled(spell)
    return Effect(
        technique.name, by=seat, upkeep=whole.upkeep, magic=magic, held=is_held, shared=whole.shared
    )


def is_lasting(party: Match, use: Use) -> bool:
    if _is_release(use):
        return False
    return ability_use.plan_of(party, use).technique.ability.is_lasting


def needs_ruling(party: Match, use: Use) -> bool:
    if _is_release(use):
        return False
    plan = ability_use.plan_of(party, use)
    return _played_on(party, plan) != plan.targets


def _is_release(use: Use) -> bool:
    return use.ability.startswith(f"{ability_use.RELEASE}/")
