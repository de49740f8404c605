"""The stats that a roll may name."""

from rules.errors import Refusal
from rules.names import fold
from rules.registry import SYSTEMS
from rules.sheet import Sheet

_KEYS = {
    system.key: {
        fold(name): stat.key for stat in system.stats for name in (stat.key, *stat.aliases)
    }
    for system in SYSTEMS.values()
}


def is_stat(typed: str) -> bool:
    """In any system, so that a typo is caught without looking up a character."""
    name = fold(typed)
    return any(name in keys for keys in _KEYS.values())


def look_up(typed: str, sheet: Sheet | None) -> tuple[str, int]:
    if sheet is None:
        raise Refusal("roll-no-character", typed=typed)
    key = _KEYS[sheet.system].get(fold(typed))
    if key is None:
        keys = [stat.key for stat in SYSTEMS[sheet.system].stats]
        raise Refusal("roll-stat-missing", name=sheet.name, typed=typed, stats=keys)
    return key, sheet.stats[key]
