"""Reads a SHEET argument."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.play.limits import clean_name
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.statline import read_sheet

_MAX_BYTES = 2**20


def load_sheet(system_key: str, argument: str) -> Sheet:
    system = SYSTEMS[system_key]
    if stock := names.find(argument, system.stock, lambda each: each.name):
        return stock
    sheet = read_sheet(system, _contents(Path(argument)) if _is_file(argument) else argument)
    system.check_sheet(sheet.stats, HouseRules())
    return replace(sheet, name=clean_name(sheet.name))


def _is_file(argument: str) -> bool:
    # A one-line sheet may be too long, or too odd, to be a path at all.
    with suppress(OSError):
        return Path(argument).is_file()
    return False


def _contents(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(_MAX_BYTES)
    except (OSError, UnicodeError) as error:
        raise Refusal("file-unusable", path=str(path), cause=str(error)) from None
