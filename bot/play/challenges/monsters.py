"""Reads and checks the sheet of a fighter who has no character behind it."""

import re
from dataclasses import replace

from bot.play import limits
from rules import belongings
from rules.belongings import Belongings
from rules.errors import Refusal, about_system, refuse_all
from rules.reading import belonging_lines
from rules.reading.drafts import Note
from rules.registry import SYSTEMS
from rules.sheet import HP, Sheet, Trait, Traits
from rules.single_sheet import read_sheet
from rules.system import System

# A stat line has two numbers, or one after a colon. "Goblin 2" is only a name.
_STAT_LINE = re.compile(r"\d\D+\d|:[^:\d]*\d")
_ITEMS, _MONEY = "Itens", "Dinheiro"


def is_stat_line(typed: str) -> bool:
    return bool(_STAT_LINE.search(typed))


def read(system: System, text: str, notes: list[Note]) -> Sheet:
    if len(text) > limits.STAT_LINE:
        raise Refusal("stat-line-too-long", length=len(text), limit=limits.STAT_LINE)
    try:
        sheet = read_sheet(system, text.replace("\0", ""), notes)
    except Refusal as refusal:
        if refusal.code != "sheet-unreadable":
            raise
        raise Refusal("monster-unreadable") from None
    return checked(sheet)


def loot_in(text: str) -> Belongings:
    """Returns the items and money in a stat line that `read` has accepted."""
    return belonging_lines.mentioned(text.replace("\0", ""), ())


def checked(sheet: Sheet) -> Sheet:
    """Holds a monster's sheet to each stat's range. It has no budget of points, and any scale."""
    system = SYSTEMS[sheet.system]
    faults = [fault for stat in system.stats for fault in stat.faults(sheet.stats[stat.key])]
    for pool, most in sheet.pools.items():
        if not (low := int(pool == HP)) <= most <= limits.POOL:
            faults.append(Refusal("monster-pool", pool=pool, low=low, high=limits.POOL))
    with about_system(system.key):
        refuse_all(faults)
    return replace(sheet, name=limits.clean_name(sheet.name))


def with_loot(traits: Traits, owned: Belongings) -> Traits:
    """Adds belongings to a seat's traits. No game plays them, and loot is read from them."""
    items = (Trait(_ITEMS, details=each) for each in belongings.written(owned.items).splitlines())
    return (*traits, *items, *([Trait(_MONEY, details=str(owned.money))] if owned.money else []))


def without_loot(traits: Traits) -> Traits:
    """Returns the traits that the table may see, since loot is secret until it is won."""
    return tuple(each for each in traits if not _is_loot(each))


def loot_among(traits: Traits) -> Belongings:
    return belonging_lines.mentioned("", [each for each in traits if _is_loot(each)])


def _is_loot(trait: Trait) -> bool:
    return not trait.key and trait.name in (_ITEMS, _MONEY)
