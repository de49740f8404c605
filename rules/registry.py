"""The rule systems that Riposte knows, in every version that a match may have begun with."""

from collections.abc import Callable

from rules.defenders import Defenders
from rules.errors import Refusal
from rules.names import find
from rules.sheet import Sheet
from rules.state import Match
from rules.system import Mode, System
from rules.tgt import Tgt

# This holds each system in its latest version.
SYSTEMS: dict[str, System] = {}
MODES: dict[str, Mode] = {}

_BY_MODE: dict[tuple[str, int | None], System] = {}
_watchers: list[Callable[[], None]] = []


def register(system: System) -> None:
    if not (system.key.isalnum() and system.key.islower() and len(system.stock) >= 2):
        raise ValueError(
            "a system needs a lower-case key of letters and digits, and two stock fighters"
        )
    SYSTEMS[system.key] = system
    _index()


def unregister(key: str) -> None:
    del SYSTEMS[key]
    _index()


def watch(watcher: Callable[[], None]) -> None:
    """Calls `watcher` now and after each change, for a table that is drawn from the systems."""
    _watchers.append(watcher)
    watcher()


def _index() -> None:
    MODES.clear()
    _BY_MODE.clear()
    for system in SYSTEMS.values():
        for mode in system.modes:
            MODES[mode.key], _BY_MODE[mode.key, None] = mode, system
        for each in (*system.earlier, system):
            _BY_MODE.update({(mode.key, each.version): each for mode in each.modes})
    for watcher in _watchers:
        watcher()


def system_of(mode: str, version: int | None = None) -> System:
    """Returns the system that has this mode, by default in its latest version."""
    if mode in MODES and (mode, version) not in _BY_MODE:
        raise Refusal("record-newer")
    return _BY_MODE[mode, version]


def rules_of(match: Match) -> System:
    return system_of(match.mode, match.version)


def usual_mode(system: str) -> str:
    return SYSTEMS[system].modes[0].key


def all_stock() -> tuple[Sheet, ...]:
    return tuple(sheet for system in SYSTEMS.values() for sheet in system.stock)


def stock_fighter(name: str) -> Sheet | None:
    return find(name, all_stock(), lambda sheet: sheet.name)


register(Tgt())
register(Defenders())

# People who have no character yet can play this mode.
SHEETLESS_MODE = next(mode.key for mode in MODES.values() if not mode.uses_sheets)
