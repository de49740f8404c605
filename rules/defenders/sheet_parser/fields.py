"""Reads a sheet's traits, damage types, scale and stated points from text, and writes them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rules.defenders import traits
from rules.defenders.sheet_parser import lists
from rules.defenders.sheet_parser.field_collector import STYLE_FIELDS, FieldCollector, types_in
from rules.defenders.sheet_parser.trait_limits import LONGEST_DETAILS, LONGEST_NAME, MOST_WORDS
from rules.defenders.sheet_parser.vocabulary import (
    FIELDS,
    POINTS,
    SCALE,
    TRAITS,
)
from rules.defenders.traits import RESERVED, SCALES, TYPES
from rules.errors import Refusal, refuse_all
from rules.sheet import Note, Trait, Traits

_TIDY_LABELS = {key: labels[0] for key, labels in FIELDS.items()}


def gather(passages: Iterable[str], notes: list[Note]) -> dict[str, str]:
    """Returns the fields that the passages mention, in the form that `write` gives them."""
    found = _collected(passages, notes)
    written = write(_stored(found))
    return {key: written[key] for key in found.fields}


def read(typed: Mapping[str, str]) -> Traits:
    """Reads a form's fields. A form has no preview, so whatever would be left out is refused."""
    notes: list[Note] = []
    passages = (f"{_TIDY_LABELS[key]}: {typed[key]}" for key in reversed(FIELDS) if key in typed)
    found = _collected(passages, notes)
    refuse_losses(notes)
    return _stored(found)


def refuse_losses(notes: Iterable[Note]) -> None:
    refuse_all(islice(filter(None, map(_refusal, notes)), 3))


def _refusal(note: Note) -> Refusal | None:
    match note.kind:
        case "no-name":
            return Refusal("trait-name", typed=note.text, limit=LONGEST_NAME, words=MOST_WORDS)
        case "shortened":
            return Refusal("trait-details", typed=note.text, limit=LONGEST_DETAILS)
        case "no-type":
            return Refusal("type-unknown", typed=note.text)
        case "no-scale":
            return Refusal("scale-unknown", typed=note.text)
        case "no-trait":
            return Refusal("not-a-trait", typed=note.text)
    return None


def _collected(passages: Iterable[str], notes: list[Note]) -> FieldCollector:
    found = FieldCollector(notes)
    for passage in passages:
        found.read(passage)
    return found


def _stored(found: FieldCollector) -> Traits:
    return (*_reserved(found.fields), *found.held())


def _reserved(fields: Mapping[str, str]) -> Iterator[Trait]:
    for style, field in STYLE_FIELDS.items():
        if fields.get(field):
            yield Trait("", TYPES[style], details=fields[field])
    if fields.get(SCALE) in SCALES[1:]:
        yield Trait("", traits.SCALE, details=fields[SCALE])
    if fields.get(POINTS):
        yield Trait("", traits.POINTS, int(fields[POINTS]))


def listed(held: Traits) -> Traits:
    return tuple(each for each in held if each.key not in RESERVED)


def write(held: Traits) -> dict[str, str]:
    details = {each.key: each.details for each in held}
    total = traits.stated_points(held)
    return {
        TRAITS: lists.write(listed(held)),
        **{
            field: ", ".join(types_in(details.get(TYPES[style], "")))
            for style, field in STYLE_FIELDS.items()
        },
        SCALE: details.get(traits.SCALE, ""),
        POINTS: "" if total is None else str(total),
    }
