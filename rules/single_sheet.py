"""Reads a sheet for the forms and commands that expect one character of a known system."""

from dataclasses import dataclass, replace

from rules import current_house
from rules.belongings import Belongings
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading import belonging_lines, entries, read_drafts, vocabulary, words
from rules.reading.drafts import Draft, Note, SourcePosition
from rules.reading.sheet_builder import build_sheet, given_fields, given_stats, stated_pools
from rules.reading.words import stat_key
from rules.sheet import HP, Sheet
from rules.system import System

__all__ = ["TypedSheet", "read_form", "read_sheet", "read_stats", "read_typed", "stat_key"]


@dataclass(frozen=True)
class TypedSheet:
    """The stats, traits and maxima that were typed into a form's **Numbers** field."""

    stats: dict[str, int]
    # This holds the text under each trait field that the box has.
    fields: dict[str, str]
    # This holds every maximum that the box states, even one that follows from the stats.
    pools: dict[str, int]
    # A pasted sheet may bring a description along, as in `História: …`.
    description: str = ""
    belongings: Belongings | None = None


def read_stats(system: System, text: str, notes: list[Note] | None = None) -> dict[str, int]:
    return read_form(system, text, notes)[0]


def read_form(
    system: System, text: str, notes: list[Note] | None = None
) -> tuple[dict[str, int], dict[str, str]]:
    """Returns the stats and trait fields, for a form that has no place for a hand-set maximum."""
    typed = read_typed(system, text, notes)
    traits = system.read_traits(typed.fields, None) if typed.pools else ()
    usual = system.following(typed.stats, traits, current_house.get())
    for pool, most in typed.pools.items():
        if pool == HP and most != usual[HP]:
            raise Refusal("stat-hp", given=most, hp=usual[HP])
    return typed.stats, typed.fields


def read_typed(
    system: System,
    text: str,
    notes: list[Note] | None = None,
    house: HouseRules | None = None,
    *,
    takes_description: bool = False,
) -> TypedSheet:
    """Reads a form's text, and refuses what would be skipped, since a form shows no notes."""
    with vocabulary.using(vocabulary.of_system(system)):
        return _typed(system, text, notes, house, takes_description=takes_description)


def _typed(
    system: System,
    text: str,
    notes: list[Note] | None,
    house: HouseRules | None,
    *,
    takes_description: bool,
) -> TypedSheet:
    left_out: list[Note] = []
    with current_house.use(house or current_house.get()):
        draft = _only(system, text, left_out) or Draft(SourcePosition(1))
        fields = given_fields(system, draft, left_out)
    doubtful = [(note.text, note.line) for note in left_out if note.kind == "skipped"]
    if draft.description and not takes_description:
        doubtful.append((draft.description.partition("\n")[0], draft.place.number))
    if entries.numbered_label(draft.name):
        doubtful.append((draft.name, draft.place.number))
    for line, number in doubtful:
        with SourcePosition(number).blamed():
            stat_key(system, entries.numbered_label(line) or system.stats[0].key)
            raise Refusal("stat-unreadable", typed=line)
    if system.layout:
        system.layout.refuse_losses(left_out)
    stats = system.complete(given_stats(system, draft.entries, notes))
    owned = belonging_lines.read(draft.belongings, lost := list[Note]())
    if lost:
        raise Refusal("belonging-unreadable", typed=lost[0].text)
    pools = stated_pools(system, draft.entries)
    return TypedSheet(stats, fields, pools, draft.description or "", owned)


def read_sheet(system: System, text: str, notes: list[Note] | None = None) -> Sheet:
    """Reads one named sheet, such as `Name: stats`."""
    notes = [] if notes is None else notes
    name, colon, numbers = text.partition(":")
    is_one_line = colon and "\n" not in text.strip() and not text.lstrip().startswith(("{", "["))
    is_named = name.strip() and words.label(name) not in words.NAME
    if is_one_line and is_named and not _has_stats(system, name):
        return _one_line(system, name.strip(), numbers, notes)
    draft = _only(system, text, notes)
    if not draft or not draft.name:
        raise Refusal("sheet-unreadable", typed=text, names=[each.name for each in system.stock])
    return build_sheet(replace(draft, system=system.key), None, notes).sheet


def _has_stats(system: System, name: str) -> bool:
    """A colon that comes after a line of stats belongs to a trait, and does not end a name."""
    with vocabulary.using(vocabulary.of_system(system)):
        start = entries.first_stat(name)
    line = start and system.layout and system.layout.stat_line(name[start:], expected=True)
    return bool(line and len(line.numbers) > 2)


def _one_line(system: System, name: str, numbers: str, notes: list[Note]) -> Sheet:
    """Stats that are left out are 0 with no note, since that is how such a line is written."""
    if not system.layout:
        return Sheet(name, system.key, read_stats(system, numbers, notes))
    typed, told = read_typed(system, numbers), list[Note]()
    draft = _only(system, numbers, told)
    if not draft or not draft.entries:
        return Sheet(name, system.key, typed.stats, system.read_traits(typed.fields, None))
    sheet = build_sheet(replace(draft, name=name, system=system.key), None, told).sheet
    notes += [each for each in told if each.kind != "zero"]
    return sheet


def _only(system: System, text: str, notes: list[Note]) -> Draft | None:
    drafts = read_drafts(text, notes, system.key, is_certain=True)
    if len(drafts) > 1:
        raise Refusal("sheet-several", names=[each.name for each in drafts])
    if drafts and drafts[0].system not in (None, system.key):
        raise Refusal("sheet-other-system", system=drafts[0].system)
    return next(iter(drafts), None)
