"""Fixed choices that commands offer."""

from collections.abc import Mapping
from typing import TypeVar

from discord.app_commands import Choice

from bot.text import terms
from bot.text.systems import WORDINGS

T = TypeVar("T")


def choices(labels: Mapping[str, str]) -> list[Choice[str]]:
    return [Choice(name=label, value=value) for value, label in labels.items()]


def system_choices(system: str, *keys: str) -> list[Choice[str]]:
    return choices({key: WORDINGS[system].choices[key] for key in keys})


def given(**options: T | None) -> dict[str, T]:
    return {key: value for key, value in options.items() if value is not None}


MODES = choices({key: name for wording in WORDINGS.values() for key, name in wording.modes.items()})
TIMEOUTS = choices(terms.TIMEOUTS)

POST = "Your prose, posted under your character's name"
DEADLINE = "Time for each turn, such as 10m, 2h, 3 days or none"
TIMEOUT = "What happens when that time is up"
THREAD = "Fight in a thread of its own"
SYSTEMS = choices({key: wording.title for key, wording in WORDINGS.items()})
