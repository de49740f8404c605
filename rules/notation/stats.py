"""Looks up the stats that a dice roll names, such as the H in `1d+H`."""

from collections.abc import Iterable

from rules import registry
from rules.errors import Refusal, about_system
from rules.names import fold
from rules.sheet import Sheet

# For each system, this maps every name of a stat to the stat's key.
_KEYS: dict[str, dict[str, str]] = {}


def _learn_stats() -> None:
    _KEYS.clear()
    for key, system in registry.SYSTEMS.items():
        _KEYS[key] = {fold(word): s.key for s in system.stats for word in (s.key, *s.aliases)}


registry.watch(_learn_stats)


def is_stat(typed: str) -> bool:
    """Tells whether any system has this stat, so that a typo is caught without loading a sheet."""
    name = fold(typed)
    return any(name in keys for keys in _KEYS.values())


def has_stats(sheet: Sheet, names: Iterable[str]) -> bool:
    return all(fold(typed) in _KEYS[sheet.system] for typed in names)


def look_up(typed: str, sheet: Sheet | None) -> tuple[str, int]:
    if sheet is None:
        raise Refusal("roll-no-character", typed=typed)
    key = _KEYS[sheet.system].get(fold(typed))
    if key is None:
        with about_system(sheet.system):
            raise Refusal("roll-stat-missing", name=sheet.name, typed=typed, stats=[*sheet.stats])
    return key, sheet.stats[key]
