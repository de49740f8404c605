"""Casts a spell that has no numbers to play: it is paid for, and stands on its target by name.

A game master rules on what it does. It changes no roll, so the autopilot and the odds pass it over.
"""

from rules.defenders.abilities import Ability, Action, Cost, Lasting
from rules.state import Fighter

# A spell that is played in part can be cast by name too, as the action with this key.
KEY = "by-name"
# No spell is cast by name on a fighter who is under this many effects, to keep the board short.
MOST_EFFECTS = 6

# An amount is chosen from a menu, which holds at most this many choices.
_MOST_AMOUNT = 25


def actions_of(ability: Ability) -> tuple[Action, ...]:
    """Returns the ability's actions, with the one that casts it by name if it has that."""
    is_ruled_on = ability.is_cast_by_name or (ability.cost and ability.partly)
    return (*ability.actions, action_of(ability)) if is_ruled_on else ability.actions


def action_of(spell: Ability) -> Action:
    """Returns the action that casts by name a spell which has a `cost`."""
    cost = spell.cost
    assert cost
    each_turn = "turn" in cost.per and bool(cost.mp)
    effect = Lasting(
        # What is over at once stays for a turn, which gives the game master time to see it.
        turns=1 if spell.duration == "instant" else None,
        sustained=each_turn,
        held=spell.duration == "sustained" and not each_turn,
    )
    key = KEY if spell.actions else None
    if (most := _amounts(cost)) > 1:
        base = cost.mp - cost.step
        return Action(
            "affect",
            key,
            "anyone",
            most=most,
            mp=cost.step,
            mp_per="amount",
            mp_base=base,
            effect=effect,
        )
    if "target" in cost.per:
        return Action("affect", key, "anyone", mp=cost.mp, mp_per="target", effect=effect)
    return Action("affect", key, "anyone", mp=cost.mp, effect=effect)


def _amounts(cost: Cost) -> int:
    if cost.most == "any":
        return _MOST_AMOUNT
    return min(_MOST_AMOUNT, 1 + ((cost.most or cost.mp) - cost.mp) // cost.step)


def casts(action: Action) -> bool:
    """Tells whether the action does nothing but leave its name."""
    effect = action.effect
    return bool(effect and not (effect.bonuses or effect.states or effect.trades))


def can_be_cancelled(spell: Ability) -> bool:
    return spell.duration not in ("instant", "permanent")


def has_room(fighter: Fighter, name: str) -> bool:
    return sum(each.name != name for each in fighter.effects) < MOST_EFFECTS
