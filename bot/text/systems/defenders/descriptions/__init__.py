"""The descriptions that players read of the entries in 3D&T's catalogue, by each entry's key."""

from bot.text.systems.defenders.descriptions import (
    advantages,
    core_spells,
    disadvantages,
    magic,
    options,
    races,
    skills,
    supplement_spells,
    unplayed_traits,
)

_TRAITS = (advantages, options, disadvantages, unplayed_traits, skills, races)
_MAGIC = (magic, core_spells, supplement_spells)

ABOUT = {key: text for part in (*_TRAITS, *_MAGIC) for key, text in part.ABOUT.items()}
