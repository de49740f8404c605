"""The words for 3D&T's ready examples of items, and for what a tied item does."""

from bot.text.language import N_
from bot.text.systems.defenders import ability_summaries
from rules.defenders import played_traits
from rules.sheet import Trait

EXAMPLES = {
    "healing": N_("Healing potion: restores 1d HP"),
    "greater-healing": N_("Greater healing potion: restores 3d HP"),
    "remedy": N_("Remedy: ends blindness or paralysis"),
    "strength": N_("Potion of strength: Strength +2 for three turns"),
    "bomb": N_("Fire bomb: AF of Skill + 2d on several foes"),
    "sword": N_("Fine melee weapon: AF +1"),
    "bow": N_("Fine ranged weapon: AF +1"),
    "armour": N_("Fine armour or shield: DF +1"),
}


def effects(tied: Trait) -> list[str]:
    ability = played_traits.ability_of(tied)
    return list(ability_summaries.lines(ability)) if ability else []
