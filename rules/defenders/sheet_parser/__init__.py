"""Reads and writes 3D&T sheets in the way that books, blogs and forums lay them out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.defenders import catalogue, traits
from rules.defenders.catalogue import Catalogue
from rules.defenders.sheet_parser import (
    explanations,
    fields,
    json_sheets,
    lines,
    lists,
    trait_limits,
    unlabelled_lines,
    vocabulary,
)
from rules.defenders.sheet_parser.vocabulary import HEADINGS, KINDS, POSSESSIONS, TRAITS
from rules.errors import Refusal
from rules.house import HouseRules
from rules.layout import Layout, StatLine
from rules.sheet import Note, Stats, Trait, Traits


class DefendersLayout(Layout):
    synonyms = vocabulary.SYNONYMS
    ignored_labels = vocabulary.DERIVED_LABELS
    # N is for Ningen, the scale of ordinary people.
    point_units = ("n",)
    formula_letters = "R"
    pool_abbreviations = ("PV", "PM")
    name_pattern = "3(?:d&t|det)(?: alpha)?"
    # No race adds more than this.
    largest_bonus = 3

    def is_recognised(self, folded: str, /) -> bool:
        return lines.names_own_stats(folded)

    def stats_in_paragraph(self, text: str, /) -> int | None:
        return lines.stats_in_paragraph(text)

    def always_counts(self, reason: str, /) -> bool:
        return unlabelled_lines.is_racial(reason)

    def other_game(self, text: Sequence[str], /) -> str | None:
        return lines.VICTORY if lines.is_victory(text) else None

    def mended(self, line: str) -> str:
        return lines.mended(line)

    def stat_line(self, line: str, *, expected: bool) -> StatLine | None:
        return lines.stat_line(line, expected=expected)

    def is_label(self, label: str) -> bool:
        return HEADINGS.get(label, POSSESSIONS) != POSSESSIONS

    def is_list(self, line: str) -> bool:
        return lines.is_list(line)

    def is_companion(self, line: str) -> bool:
        return lines.is_companion(line)

    def is_remark(self, line: str) -> bool:
        return lines.is_remark(line)

    def explains(self, line: str, is_listed: Callable[[str], bool]) -> bool:
        return explanations.explains(line, is_listed)

    def joined(self, line: str, following: str) -> str | None:
        return lines.joined(line, following)

    def title(self, line: str, *, has_lists: bool) -> tuple[str, str]:
        return lines.title(line, has_lists=has_lists)

    def split_heading(self, line: str, /) -> tuple[str, str]:
        return unlabelled_lines.title(line)

    def subtitle(self, line: str, /) -> tuple[list[str], list[str]]:
        return unlabelled_lines.subtitle(line)

    def power(self, line: str, /) -> str | None:
        return unlabelled_lines.power(line)

    def has_bonus(self, line: str, /) -> bool:
        return lines.has_bonus(line)

    def fields(self, passages: Sequence[str], notes: list[Note]) -> dict[str, str]:
        return fields.gather(passages, notes)

    def refuse_losses(self, notes: Sequence[Note]) -> None:
        fields.refuse_losses(notes)

    def settled(self, held: Traits, stats: Stats, notes: list[Note], /) -> Traits:
        styled = [_with_style(each, stats, notes) for each in held]
        notes += _doubts(held, catalogue.current())
        return held if styled == list(held) else lists.merged(styled)

    def from_json(self, item: Mapping[str, object], notes: list[Note]) -> dict[str, object]:
        return json_sheets.read(item, notes)

    def to_json(self, held: Traits, /) -> dict[str, object]:
        return json_sheets.write(held)

    def listed(self, held: Traits, /) -> Traits:
        return fields.listed(held)

    def label(self, trait: Trait) -> str:
        return lists.label(trait)

    def added(self, held: Traits, name: str, details: str, /) -> Traits:
        new = name + f" ({details})" * bool(details.strip())
        if not fields.listed(fields.read({TRAITS: new})):
            raise Refusal("not-a-trait", typed=new)
        before = fields.write(held)
        return fields.read(before | {TRAITS: f"{before[TRAITS]}\n{KINDS[None]}: {new}"})

    def named(self, held: Traits, name: str, /) -> Traits:
        key, stem = traits.key_for(name, None), catalogue.stem(name)
        return tuple(
            each
            for each in fields.listed(held)
            if (key and each.key == key) or (stem and catalogue.stem(each.name) == stem)
        )

    def names(self, house: HouseRules) -> Sequence[str]:
        known = catalogue.of_server(house.abilities).abilities.values()
        return [each.name for each in known if not each.of and each.known_by != "everyone"]


def _doubts(held: Traits, known: Catalogue) -> Iterator[Note]:
    yield from (Note("untyped", each.name) for each in held if traits.lacks_type(each, known))
    for each in held:
        if traits.ignores_exception(each, known):
            yield Note("exception", lists.label(each))
    unknown = [each for each in held if not each.key]
    if learnt := [each.name for each in unknown if each.kind == "skill"]:
        yield Note("specialisations", ", ".join(learnt))
    if kept := [each.name for each in unknown if each.kind != "skill"]:
        yield Note("by-name", ", ".join(kept))


def _with_style(trait: Trait, stats: Stats, notes: list[Note]) -> Trait:
    """Ataque Especial is bought for F or for PdF. Unless an option decides, it is the higher."""
    known, ability = catalogue.current(), catalogue.ability_with(trait.key)
    if not (ability and traits.takes_style(ability)) or traits.style_of(trait.details):
        return trait
    options = (known.abilities[key] for key in traits.options(trait, known))
    needs_range = any(action.style == "ranged" for each in options for action in each.actions)
    is_ranged = needs_range or stats["firepower"] > stats["strength"]
    notes.append(Note("style", trait.name, stats=("firepower" if is_ranged else "strength",)))
    details = ", ".join(filter(None, ("PdF" if is_ranged else "F", trait.details)))
    return replace(trait, details=trait_limits.shortened(details))
