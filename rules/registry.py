"""The rule systems that Riposte knows."""

from rules.defenders import Defenders
from rules.names import find
from rules.sheet import Sheet
from rules.system import System
from rules.tgt import Tgt

SYSTEMS: dict[str, System] = {system.key: system for system in (Tgt(), Defenders())}

MODES = {mode.key: mode for system in SYSTEMS.values() for mode in system.modes}
STOCK = tuple(sheet for system in SYSTEMS.values() for sheet in system.stock)
# What people who have no character yet can play.
SHEETLESS_MODE = next(mode.key for mode in MODES.values() if not mode.uses_sheets)

_BY_MODE = {mode.key: system for system in SYSTEMS.values() for mode in system.modes}


def system_of(mode: str) -> System:
    return _BY_MODE[mode]


def usual_mode(system: str) -> str:
    return SYSTEMS[system].modes[0].key


def stock_fighter(name: str) -> Sheet | None:
    return find(name, STOCK, lambda sheet: sheet.name)
