"""Each rule system's words, and the names of things across all of them."""

from collections import ChainMap

from bot.text.language import _, in_every_language
from bot.text.systems import defenders, tgt
from bot.text.systems.wording import Wording
from rules.names import fold
from rules.registry import SYSTEMS, system_of
from rules.sheet import Stats

WORDINGS = {"tgt": tgt.WORDING, "3dt": defenders.WORDING}

_STATS = ChainMap(*(dict(wording.stats) for wording in WORDINGS.values()))
_CHOICES = ChainMap(*(dict(wording.choices) for wording in WORDINGS.values()))
_OPTIONS = ChainMap(*(dict(wording.options) for wording in WORDINGS.values()))


def wording_of(mode: str) -> Wording:
    return WORDINGS[system_of(mode).key]


def system_name(system: str) -> str:
    return WORDINGS[system].title


def mode_name(mode: str) -> str:
    return _(wording_of(mode).modes[mode])


def stat_name(stat: str) -> str:
    return _(_STATS[stat]) if stat in _STATS else stat


def option_name(option: str) -> str:
    return _(_OPTIONS[option]) if option in _OPTIONS else option


def choice_name(choice: str) -> str:
    """A move, a style, a defence or a body part."""
    return _(_CHOICES[choice]) if choice in _CHOICES else choice


def synonyms(typed: str) -> list[str]:
    """What a choice, such as a body part, is called in every language."""
    names = (in_every_language(message) for message in _CHOICES.values())
    return next((each for each in names if fold(typed) in map(fold, each)), [])


def stat_list(system: str, stats: Stats) -> list[str]:
    level = WORDINGS[system].level
    return [f"{stat_name(stat.key)} {level(stats, stat.key)}" for stat in SYSTEMS[system].stats]


def editable_stats(system: str, stats: Stats) -> str:
    """The numbers as a form shows them, and as it reads them back."""
    lines = []
    for stat in SYSTEMS[system].stats:
        # A language whose words the reader does not know gets the English ones.
        known = fold(stat_name(stat.key)) in (stat.key, *stat.aliases)
        lines.append(
            f"{stat_name(stat.key) if known else _STATS[stat.key]} {stats.get(stat.key, 0)}"
        )
    return "\n".join(lines)
