"""Turns what was found into a sheet of one system, or says why it cannot."""

from rules.errors import Refusal
from rules.reading import words
from rules.reading.drafts import Draft, Entry, Found, Note
from rules.registry import SYSTEMS
from rules.sheet import Sheet, Stats
from rules.system import System

WHICH_SYSTEM = "import-which-system"


def settle(draft: Draft, fallback: str | None, notes: list[Note]) -> Found:
    with draft.place.blamed():
        if not draft.name.strip():
            raise Refusal("import-nameless")
        if not any(map(_is_stat, draft.entries)):
            raise Refusal("import-no-stats", typed=draft.name)
        system = SYSTEMS[draft.system] if draft.system else _system(draft, fallback)
    given = given_stats(system, draft.entries)
    if missing := tuple(stat.key for stat in system.stats if stat.key not in given):
        notes.append(Note("zero", draft.name, stats=missing))
    unused = (each.label for each in draft.entries if words.label(each.label) in words.UNUSED)
    notes += [Note("unused", label) for label in unused]
    sheet = Sheet(draft.name, system.key, system.complete(given))
    return Found(draft.place, sheet, draft.description, draft.portrait)


def given_stats(system: System, entries: list[Entry]) -> dict[str, int]:
    stats: dict[str, int] = {}
    for entry in entries:
        if entry.value is not None and _is_stat(entry):
            with entry.place.blamed():
                key = words.stat_key(system, entry.label)
                if key in stats:
                    raise Refusal("stat-twice", stat=key)
                if entry.dashed and entry.value and any(stat.low < 0 for stat in system.stats):
                    raise Refusal("stat-dash", stat=key, value=-entry.value)
                stats[key] = -entry.value if entry.dashed else entry.value
    _check_hp(system, system.complete(stats), entries)
    return stats


def _check_hp(system: System, stats: Stats, entries: list[Entry]) -> None:
    for entry in entries:
        if entry.value is not None and words.label(entry.label) in words.HP:
            with entry.place.blamed():
                if (given := abs(entry.value)) != (hp := system.max_hp(stats)):
                    raise Refusal("stat-hp", given=given, hp=hp)


def _is_stat(entry: Entry) -> bool:
    label = words.label(entry.label)
    return label not in words.HP and label not in words.UNUSED


def _system(draft: Draft, fallback: str | None) -> System:
    def fit(system: System) -> tuple[int, int]:
        known = [each for each in draft.entries if words.key_in(system, each.label)]
        return sum(each.value is not None for each in known), len(known)

    best = max(map(fit, SYSTEMS.values()))
    first, *rivals = (system for system in SYSTEMS.values() if fit(system) == best)
    if not rivals:
        return first
    if fallback:
        return SYSTEMS[fallback]
    raise Refusal("import-which-system", typed=draft.name)
