"""Riposte's own explanation of each entry in its catalogue, by key."""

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
