"""Checks the facts of a server's own spell: its schools, cost and duration."""

from rules.defenders.abilities import Ability, Cost
from rules.defenders.custom_abilities.faults import Faults, Path, given, needs, one_of
from rules.defenders.traits import ELEMENTS

_OF_A_SPELL = ("element", "schools", "all_schools", "cost", "duration", "partly", "one_source")


def faults(ability: Ability, path: Path) -> Faults:
    if ability.kind != "spell":
        misplaced = (each for each in given(ability) if each in _OF_A_SPELL)
        yield from (needs((*path, each), 'kind = "spell"') for each in misplaced)
        return
    if ability.element:
        yield from one_of(ability.element, (*path, "element"), ELEMENTS)
    if ability.all_schools and len(ability.schools) < 2:
        yield needs((*path, "all_schools"), "schools > 1")
    if ability.partly and not (ability.cost and ability.actions):
        yield needs((*path, "partly"), "cost + actions")
    if ability.cost:
        yield from _cost(ability.cost, (*path, "cost"))


def _cost(cost: Cost, path: Path) -> Faults:
    if cost.most is None and cost.step != 1:
        yield needs((*path, "step"), "most")
    elif isinstance(cost.most, int) and cost.most < cost.mp + cost.step:
        yield needs((*path, "most"), f"most ≥ {cost.mp + cost.step}")
    if cost.per and not cost.mp:
        yield needs((*path, "per"), "mp > 0")
