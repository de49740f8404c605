"""Sorts the parsed parts of a 3D&T sheet into its traits, damage types, scale and points."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.defenders import traits
from rules.defenders.sheet_parser import abbreviations, explanations, lists
from rules.defenders.sheet_parser.grammar import (
    Derived,
    Item,
    ListHeading,
    Mark,
    Number,
    Total,
    parse,
)
from rules.defenders.sheet_parser.lists import Marked
from rules.defenders.sheet_parser.trait_limits import (
    LONGEST_DETAILS,
    LONGEST_LIST,
    LONGEST_NAME,
    MOST_TRAITS,
    MOST_WORDS,
    check,
    shortened,
)
from rules.defenders.sheet_parser.vocabulary import (
    BOTH_TYPES,
    FIELDS,
    FIREPOWER_TYPE,
    KINDS,
    POINTS,
    POSSESSIONS,
    SCALE,
    STATED,
    STATS,
    STRENGTH_TYPE,
    TRAITS,
)
from rules.defenders.traits import DAMAGE_TYPES, SCALES, TYPES
from rules.errors import Refusal
from rules.names import fold
from rules.sheet import Note, Trait, Traits

_SHORTEST_EXPLANATION = 40
# A passage begins in this section, before any heading.
_STAT_LINE = ""
_TYPE_FIELDS = {"strength": STRENGTH_TYPE, "firepower": FIREPOWER_TYPE}
STYLE_FIELDS = {"melee": STRENGTH_TYPE, "ranged": FIREPOWER_TYPE}
_SCALES = {"n": "ningen", "s": "sugoi", "ki": "kiodai", "k": "kami", "kyodai": "kiodai"}
_SCALES |= {each: each for each in SCALES}


class FieldCollector:
    """Collects the fields and traits of the passages that it reads, and notes what fits nowhere."""

    def __init__(self, notes: list[Note]) -> None:
        self.notes = notes
        self.fields: dict[str, str] = {}
        self.traits: list[Trait] = []
        # The traits with these names had a line of explanation.
        self.explained: set[str] = set()

    def read(self, passage: str) -> None:
        self._note_abbreviations(passage)
        section, waiting = _STAT_LINE, ""
        for line in passage.split("\n"):
            if explanations.may_be_one(line) and _is_closed(waiting):
                section, waiting = self._parts(waiting, section), ""
                if self._explanation(line, section):
                    continue
            waiting += f"{line}\n"
        self._parts(waiting, section)

    def _explanation(self, line: str, section: str) -> bool:
        """Returns whether the line was the explanation of a trait."""
        kind = None if section in (TRAITS, _STAT_LINE) else section
        found = kind in KINDS and explanations.found_in(line, kind, self.traits)
        if not found:
            return False
        trait = explanations.explained(found, kind, self.traits, self.notes)
        self.fields[TRAITS] = ""
        if found.place is None:
            self._keep(trait)
        else:
            self.traits[found.place] = self._fitted(trait)
        self.explained.add(trait.name)
        return True

    def _parts(self, text: str, section: str) -> str:
        """Returns the section that the text ends in."""
        items, mark = list[Marked](), ""
        last: Number | None = None
        for part in parse(text.removesuffix("\n")):
            match part:
                case Mark(sign):
                    mark = sign if sign in ("e", "\n") or not mark else mark
                    continue
                case ListHeading(key):
                    self._section(section, items)
                    section, items = key, []
                    self._open(key)
                case Number():
                    self._number(part, in_list=section != _STAT_LINE)
                case Total(typed):
                    self._total(typed)
                case Derived(typed):
                    self._leave(typed)
                case Item() if last and _is_type_of(last, part):
                    self._number(replace(last, asides=(str(part),), doubt=None), in_list=False)
                case Item():
                    items.append((mark, part))
            last, mark = part if isinstance(part, Number) else None, ""
        self._section(section, items)
        return section

    def _open(self, key: str) -> None:
        if key not in (BOTH_TYPES, POSSESSIONS):
            self.fields.setdefault(key if key in FIELDS else TRAITS, "")

    def _note_abbreviations(self, passage: str) -> None:
        for start, end, _name in abbreviations.found_in(passage):
            if not traits.key_for(passage[start:end], None):
                self._leave(passage[start:end], "abbreviated")

    def _section(self, key: str, items: Sequence[Marked]) -> None:
        if not items:
            return
        text = ", ".join(str(item) for _mark, item in items)
        if key == POSSESSIONS:
            self._leave(text)
        elif key == BOTH_TYPES:
            self._both_types(text)
        elif key in _TYPE_FIELDS.values():
            self._types(key, text)
        elif key in (SCALE, POINTS):
            self._total(text)
        else:
            self._list(items, None if key in (TRAITS, _STAT_LINE) else key)

    def _list(self, items: Sequence[Marked], kind: str | None) -> None:
        self.fields[TRAITS] = ""
        for trait in lists.read(items, kind, self.notes):
            self._keep(trait)

    def _keep(self, trait: Trait) -> None:
        if fold(trait.name) in (*SCALES, "kyodai") and not trait.details:
            self._total(trait.name)
        elif len(trait.name) > LONGEST_NAME or len(trait.name.split()) > MOST_WORDS:
            self.notes.append(Note("no-name", trait.name))
        else:
            self.traits.append(self._fitted(trait))
        if len(self.traits) > MOST_TRAITS:
            self.traits = list(lists.merged(self.traits))
            if len(self.traits) > MOST_TRAITS:
                raise Refusal("traits-too-many", limit=MOST_TRAITS)

    def _fitted(self, trait: Trait, length: int = LONGEST_DETAILS) -> Trait:
        if len(trait.details) > length:
            self.notes.append(Note("shortened", trait.name, value=length))
        return replace(trait, details=shortened(trait.details, length))

    def held(self) -> Traits:
        """Returns the traits, shortening explanations that would make the whole list too long."""
        held = lists.merged(self.traits)
        if self.explained and len(lists.write(held)) > LONGEST_LIST:
            bare = (replace(e, details="") if e.name in self.explained else e for e in held)
            room = LONGEST_LIST - len(lists.write(tuple(bare)))
            share = room // sum(e.name in self.explained for e in held) - len(" ()")
            length = max(_SHORTEST_EXPLANATION, share)
            held = tuple(self._fitted(e, length) if e.name in self.explained else e for e in held)
        return check(held)

    def _number(self, number: Number, *, in_list: bool) -> None:
        if in_list:
            self._leave(number.typed, "no-trait")
            return
        if number.doubt:
            self.notes.append(Note(number.doubt, number.typed, value=number.value))
        field = _TYPE_FIELDS.get(STATS.get(fold(number.label), ""))
        for aside in (each for each in number.asides if fold(each) not in STATS):
            form, _colon, numbers = aside.partition(": ")
            if len(STATED.findall(numbers)) > 1 and not STATED.search(form):
                self._list([("", Item(form, (numbers,)))], None)
            elif field and types_in(aside):
                self._types(field, aside)
            else:
                self._leave(f"{number.typed} ({aside})", "aside")

    def _types(self, field: str, text: str) -> None:
        named = types_in(f"{self.fields.get(field, '')} {text}")
        self.fields[field] = ", ".join(named)
        pieces = re.split(r"(?i)[,;/]| (?:ou|or|e|and) ", text)
        for piece in (each.strip() for each in pieces if each.strip(" -") and not types_in(each)):
            self._leave(piece, "no-type")

    def _both_types(self, text: str) -> None:
        """Each type goes with the characteristic that is named beside it."""
        named = [each for each in traits.listed(text) if each in (*TYPES, *DAMAGE_TYPES)]
        styles = [each for each in named if each in TYPES]
        if not styles and 0 < len(named) <= len(TYPES):
            self.notes.append(Note("types-in-order", text))
            self.fields.update(zip(_TYPE_FIELDS.values(), named, strict=False))
        elif not styles or len(named) == len(styles):
            self._leave(text, "no-type")
        else:
            self._paired(traits.listed(text, repeats=True), styles[0], named[0] in TYPES)

    def _paired(self, named: Sequence[str], first: str, styles_lead: bool) -> None:
        style = first
        for each in named if styles_lead else reversed(named):
            if each in TYPES:
                style = each
            elif each in DAMAGE_TYPES:
                self._types(STYLE_FIELDS[style], each)

    def _total(self, typed: str) -> None:
        words = re.findall(r"\d{1,4}(?!\d)|\w+", fold(re.sub(r"(?i)\(x[\d.]+\)", "", typed)))
        total = next((word for word in words if word.isdecimal() and len(word) <= 4), None)
        scale = next((_SCALES[word] for word in words if word in _SCALES), None)
        if total:
            self.fields[POINTS] = str(int(total))
        if scale:
            self.fields[SCALE] = scale
        if not total and not scale:
            self._leave(typed, "no-scale")

    def _leave(self, typed: str, kind: str = "unused") -> None:
        self.notes.append(Note(kind, typed))


def _is_closed(text: str) -> bool:
    return sum(map(text.count, "([{")) <= sum(map(text.count, ")]}"))


def types_in(text: str) -> list[str]:
    return [each for each in traits.listed(text) if each in DAMAGE_TYPES]


def _is_type_of(number: Number, item: Item) -> bool:
    """Tells whether the item is the damage type of the number, as in `Força 2 - corte`."""
    takes_one = STATS.get(fold(number.label)) in _TYPE_FIELDS and not number.asides
    return takes_one and item.name.isalpha() and not item.details and bool(types_in(item.name))
