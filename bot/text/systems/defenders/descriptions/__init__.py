"""The descriptions that players read of the entries in 3D&T's catalogue, by each entry's key."""

from bot.text.systems.defenders.descriptions import (
    advantages,
    disadvantages,
    magic,
    options,
    races,
    skills,
    unplayed_traits,
)

ABOUT = {
    key: text
    for part in (advantages, options, disadvantages, magic, unplayed_traits, skills, races)
    for key, text in part.ABOUT.items()
}
