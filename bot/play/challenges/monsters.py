"""Reads a pasted stat line as a fighter who has no character behind it."""

import re
from dataclasses import replace

from bot.play import limits
from rules.errors import Refusal, about_system, refuse_all
from rules.reading.drafts import Note
from rules.sheet import HP, Sheet
from rules.single_sheet import read_sheet
from rules.system import System

# A stat line has two numbers, or one after a colon. "Goblin 2" is only a name.
_STAT_LINE = re.compile(r"\d\D+\d|:[^:\d]*\d")


def is_stat_line(typed: str) -> bool:
    return bool(_STAT_LINE.search(typed))


def read(system: System, text: str, notes: list[Note]) -> Sheet:
    """Reads a monster's sheet, which must keep to each stat's range but has no budget of points."""
    if len(text) > limits.STAT_LINE:
        raise Refusal("stat-line-too-long", length=len(text), limit=limits.STAT_LINE)
    try:
        sheet = read_sheet(system, text.replace("\0", ""), notes)
    except Refusal as refusal:
        if refusal.code != "sheet-unreadable":
            raise
        raise Refusal("monster-unreadable") from None
    faults = [fault for stat in system.stats for fault in stat.faults(sheet.stats[stat.key])]
    for pool, most in sheet.pools.items():
        if not (low := int(pool == HP)) <= most <= limits.POOL:
            faults.append(Refusal("monster-pool", pool=pool, low=low, high=limits.POOL))
    with about_system(system.key):
        refuse_all(faults)
    return replace(sheet, name=limits.clean_name(sheet.name))
