"""The descriptions and choices that commands' options share, including the rule systems' own."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from discord import app_commands
from discord.app_commands import Choice

from bot.text.challenges import terms
from bot.text.systems import WORDINGS
from bot.text.systems.wording import Wording
from rules.registry import SYSTEMS
from rules.system import System

T = TypeVar("T")
# A label source returns the label of each choice, by the choice's value.
LabelSource = Callable[[], Mapping[Any, str]]

POST = "Your prose, posted under your character's name"
DEADLINE = "Time for each turn, such as 10m, 2h, 3 days or none"
TIMEOUT = "What happens when that time is up"
THREAD = "Fight in a thread of its own"
WHICH_SHEET = "Which sheet, if they have several"


def choices(labels: Mapping[Any, str]) -> list[Choice[Any]]:
    # discord.py marks names for translation only as it makes a command, and `fill` comes later.
    return [
        Choice(name=app_commands.locale_str(label), value=value) for value, label in labels.items()
    ]


TIMEOUTS = choices(terms.TIMEOUTS)


def given(**options: T | None) -> dict[str, T]:
    """Returns the options that were filled in."""
    return {key: value for key, value in options.items() if value is not None}


def from_systems(**sources: LabelSource) -> Callable[[T], T]:
    """Marks options whose choices come from the rule systems.

    It works like `app_commands.choices`, but `fill` computes the choices later, once every system
    is registered.
    """

    def mark(callback: T) -> T:
        vars(callback).setdefault("choice_sources", {}).update(sources)
        return callback

    return mark


def fill(command: app_commands.Command[Any, ..., Any]) -> None:
    """Gives a command the choices that `from_systems` marked on it."""
    sources: Mapping[str, LabelSource] = getattr(command.callback, "choice_sources", {})
    app_commands.choices(**{name: choices(labels()) for name, labels in sources.items()})(command)


def _of_each(pairs: Callable[[System, Wording], Iterable[tuple[Any, str]]]) -> LabelSource:
    def labels() -> dict[Any, str]:
        found: dict[Any, str] = {}
        for key, system in SYSTEMS.items():
            for value, label in pairs(system, WORDINGS[key]):
                found.setdefault(value, label)
        return found

    return labels


def values_of(option: str) -> LabelSource:
    return _of_each(lambda s, w: w.listed_choices(option).items())


def levels_of(item: str) -> LabelSource:
    return _of_each(lambda s, w: enumerate(w.gear_levels.get(item, ())))


presets = _of_each(lambda s, w: w.presets.items())
systems = _of_each(lambda s, w: [(s.key, w.title)])
modes = _of_each(lambda s, w: w.modes.items())
defences = _of_each(lambda s, w: ((key, w.choices[key]) for key in s.defending.answers))
stances = _of_each(lambda s, w: w.stances.items())
conditions = _of_each(lambda s, w: ((key, w.marks[key]) for key in s.conditions))
gear = _of_each(lambda s, w: ((key, w.stats[key]) for key in s.equipment.items))
checked_stats = _of_each(lambda s, w: w.stats.items() if s.checks else ())
effect_stats = _of_each(
    lambda s, w: ((key, w.effect_stats.get(key) or w.stats[key]) for key in s.effect_stats)
)
