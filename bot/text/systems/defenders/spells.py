"""Puts a 3D&T spell's schools, cost and duration into plain text."""

from bot.text.language import N_, _, all_of
from rules.defenders.abilities import Ability, Cost

SCHOOLS = {
    "branca": N_("White magic"),
    "negra": N_("Black magic"),
    "agua": N_("Elemental (water)"),
    "ar": N_("Elemental (air)"),
    "fogo": N_("Elemental (fire)"),
    "terra": N_("Elemental (earth)"),
    "espirito": N_("Elemental (spirit)"),
    "elemental": N_("Elemental (any)"),
    "any": N_("Any school"),
}
DURATIONS = {
    "instant": N_("instant"),
    "sustained": N_("sustained"),
    "timed": N_("lasts for a time"),
    "until-cancelled": N_("lasts until it is cancelled"),
    "permanent": N_("permanent"),
}
PER = {
    "target": N_("{what} a target"),
    "turn": N_("{what} a turn"),
    "minute": N_("{what} a minute"),
    "hour": N_("{what} an hour"),
    "spell": N_("{what} for each MP of the spell"),
}


def facts(spell: Ability) -> list[str]:
    """Returns whichever of its schools, its cost and its duration the spell states."""
    duration = spell.duration and _(DURATIONS[spell.duration])
    return [each for each in (schools(spell), spell.cost and cost(spell.cost), duration) if each]


def schools(spell: Ability) -> str:
    names = [_(SCHOOLS[each]) for each in spell.schools]
    if len(names) < 2:
        return "".join(names)
    if spell.all_schools:
        return all_of(names)
    return _("{others} or {last}", others=", ".join(names[:-1]), last=names[-1])


def cost(stated: Cost) -> str:
    if stated.most is None:
        text = _("{mp} MP", mp=stated.mp)
    elif stated.most == "any":
        text = _("{mp} MP or more", mp=stated.mp)
    else:
        text = _("{least} to {most} MP", least=stated.mp, most=stated.most)
    for each in stated.per:
        text = _(PER[each], what=text)
    return _("{what}, lost for good", what=text) if stated.for_good else text
