"""The words that a rule system brings with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rules.house import HouseRules
from rules.sheet import Stats
from rules.state import Fighter, Match


@dataclass(frozen=True, kw_only=True)
class Wording:
    """The tables hold untranslated messages, keyed as the system's own code keys them."""

    title: str
    modes: Mapping[str, str]
    stats: Mapping[str, str]
    numbers_hint: str
    # Attack options, and the values that they and a defence can take.
    options: Mapping[str, str]
    choices: Mapping[str, str]
    # By a roll's purpose: its emoji and its line.
    rolls: Mapping[str, tuple[str, str]]
    # By a sum's purpose, how its total is written.
    totals: Mapping[str, str] = field(default_factory=dict)
    happenings: Mapping[str, tuple[str, str]]
    # How a fighter's marks are shown beside their HP. The others are bookkeeping.
    marks: Mapping[str, str]
    # One stat's value as a sheet writes it.
    level: Callable[[Stats, str], str]
    # What that value means in the story.
    meaning: Callable[[Stats, str], str]
    points: Callable[[Stats, HouseRules], str]
    advice: Callable[[Stats], Sequence[str]]
    # What there is to know about each choice open to an attacker or their defender.
    hints: Callable[[Match, Fighter, Fighter], Mapping[str, str]]
