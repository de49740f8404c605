"""Turns the items of a written list into traits, and writes traits as such a list."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from rules.defenders import catalogue, traits
from rules.defenders.points import CODE, without_marked_cost
from rules.defenders.sheet_parser.abbreviations import begins_a_name
from rules.defenders.sheet_parser.grammar import Item, Mark, parse
from rules.defenders.sheet_parser.trait_names import qualifies, trait_of
from rules.defenders.sheet_parser.vocabulary import KINDS, POINT_WORD
from rules.defenders.traits import key_for
from rules.errors import Refusal
from rules.names import fold
from rules.sheet import Note, Trait, Traits

_NOTHING = {"nenhum", "nenhuma", "none", "nada", "nao tem", "nao possui", "n/a", "x", "0"}
_OF = re.compile(r"(?i)d[aeo]s? ")
_COST = re.compile(rf"(?i)[-+]\d(?: ?{POINT_WORD})?")
_ABOUT_SPELLS = re.compile(r"(?i)\biniciais\b|\d PEs?\b")
_FEWEST_IN_A_SENTENCE = 4
# A character can have several of these, though they have no levels.
_COUNTABLE = {
    *("aliado", "familiar", "mentor", "parceiro", "patrono", "forma-alternativa"),
    *("protegido-indefeso", CODE, "insano", "maldicao", "imortal"),
}

EXPLAINS = re.compile(
    r"(?i)\d (?:P[MV]|[HM]P)s?\b|\b(?:F|H|R|A|PdF|FA|FD) ?[-+] ?\d"
    r"|^(?:gasta|custa|permite|pode|ganha|recebe|causa|dobra|você|ele|ela|costs|spend|can|you) "
)

# Each item is paired with the punctuation or conjunction that stands before it.
Marked = tuple[str, Item]


def read(items: Sequence[Marked], kind: str | None, notes: list[Note]) -> list[Trait]:
    whole: list[Item] = []
    for mark, item in _without_prose(items, kind, notes):
        if fold(item.name) in _NOTHING or not item.name.strip("-?"):
            continue
        together = _together(whole[-1], mark, item, kind) if whole else None
        whole[len(whole) - bool(together) :] = together or [item]
    return [each for item in whole for each in with_spells(trait_of(item, kind, notes), notes)]


def with_spells(trait: Trait, notes: list[Note]) -> list[Trait]:
    """`Magia Branca (Cura Mágica)` is a school and a spell."""
    school = catalogue.ability_with(trait.key)
    if not (school and "caster" in school.states and trait.details):
        return [trait]
    details, explanation = traits.split_explanation(trait.details)
    try:
        parts = [each for each in parse(details) if not isinstance(each, Mark)]
    except Refusal:
        return [trait]
    items = [each for each in parts if isinstance(each, Item)]
    spells = [each for each in items if key_for(each.name, "spell")]
    if not spells or items != parts:
        return [trait]
    rest = ", ".join(filter(None, [*(str(e) for e in items if e not in spells), explanation]))
    listed = (trait_of(each, "spell", notes) for each in spells)
    return [replace(trait, details=rest), *map(_unpriced, listed)]


def _unpriced(spell: Trait) -> Trait:
    """Nothing in a school's brackets adds to a sheet's points, whatever price it states."""
    if not catalogue.is_recent(spell.key):
        return spell
    return replace(spell, details=without_marked_cost(spell.details))


def _without_prose(
    items: Sequence[Marked], kind: str | None, notes: list[Note]
) -> Iterator[Marked]:
    """A sentence after a list's full stop runs to the end of its line."""
    is_prose = is_explained = False
    for (mark, item), after in zip_longest(items, items[1:]):
        goes_on = after and after[0] == "e" and after[1].name[0].islower()
        words = f"{item.name} {after[1].name if goes_on else ''}".split()
        is_long = len(words) >= _FEWEST_IN_A_SENTENCE
        is_sentence = mark == "." and (is_long or is_explained or bool(EXPLAINS.search(item.name)))
        is_explained = (
            item.is_open
            or mark == "-"
            or (is_explained and mark in (",", "e") and item.name[0].islower())
        )
        is_prose = (is_prose and mark != "\n") or is_sentence
        is_remark = is_prose or (kind == "spell" and _ABOUT_SPELLS.search(item.name))
        if is_remark and ((is_prose and mark != ".") or not trait_of(item, kind, []).key):
            notes.append(Note("no-trait", str(item)))
        else:
            is_prose = False
            yield mark, item


def _together(first: Item, mark: str, second: Item, kind: str | None) -> list[Item] | None:
    """Returns what two neighbouring items become if one depends on the other, or else None."""
    is_cut = mark == "." and not first.details and begins_a_name(first.name)
    if is_cut and not key_for(first.name, kind) and not key_for(second.name, kind):
        return [replace(second, name=f"{first.name} {second.name}")]
    if mark in ("\n", ".", "|", "•"):
        return None
    joined = replace(second, name=f"{first.name} e {second.name}")
    if mark == "e" and not first.details and _is_one_name(joined, first, kind):
        return [joined]
    owner, own = trait_of(first, kind, []), trait_of(second, kind, [])
    is_quality = mark != ";" and qualifies(owner, second.name)
    explains = second.name[:1].islower() or EXPLAINS.match(second.name)
    is_cost = not mark and _COST.fullmatch(second.name)
    runs_on = mark == "-" or is_cost or (first.is_open and mark != ";" and explains)
    if is_quality or (runs_on and not own.key):
        details = (*first.details, second.name, *second.details)
        return [Item(first.name, details, not second.details)]
    if mark == ";":
        return None
    if owner.key == CODE and not own.key and _OF.match(second.name):
        return [first, replace(second, name=f"{owner.name} {second.name}")]
    if first.details:
        return None
    if shared := _sharing(first, second, kind):
        return shared
    if mark == "e" and kind != "skill" and not owner.key and not own.key:
        return [joined]
    return None


def _is_one_name(joined: Item, first: Item, kind: str | None) -> bool:
    """A server may call one ability `Fúria e Sangue`."""
    return trait_of(joined, kind, []).key not in (None, trait_of(first, kind, []).key)


def _sharing(first: Item, second: Item, kind: str | None) -> list[Item] | None:
    """Completes two names that share words, or returns None.

    Examples are `Magia Branca e Negra`, `Ataque e Tiro Múltiplo` and `Pontos de Vida e Magia
    Extras`.
    """
    opening, ending = first.name.rpartition(" ")[0], second.name.rpartition(" ")[2]
    left = _meant(first.name, f"{first.name} {ending}", kind)
    right = _meant(second.name, f"{opening} {second.name}", kind)
    if not (left and right) or (left, right) == (first.name, second.name):
        return None
    return [Item(left), replace(second, name=right)]


def _meant(alone: str, completed: str, kind: str | None) -> str | None:
    """Returns whichever name is known. After `Magia Branca`, `Elemental` is a school."""
    key, longer = key_for(alone, kind), key_for(completed, kind)
    is_school = (ability := catalogue.ability_with(longer)) and "caster" in ability.states
    return completed if longer and (not key or (is_school and key != longer)) else key and alone


def merged(held: Iterable[Trait]) -> Traits:
    """Merges a trait that is listed twice.

    Its levels add up if they can, or else it counts once.
    """
    found: list[Trait] = []
    places: defaultdict[str, list[int]] = defaultdict(list)
    for trait in held:
        namesakes = places[trait.key or fold(trait.name)]
        for at in namesakes:
            if both := _as_one(found[at], trait):
                found[at] = both
                break
        else:
            namesakes.append(len(found))
            found.append(trait)
    return tuple(found)


def _as_one(first: Trait, second: Trait) -> Trait | None:
    ability, is_alike = (
        catalogue.ability_with(first.key),
        fold(first.details) == fold(second.details),
    )
    is_race = "race" in (first.kind, second.kind)
    if first.key != second.key or not (ability or is_race or first.kind == second.kind):
        return None
    has_levels = ability and ability.levels > 1 and not ability.holds
    adds_up = bool(has_levels or first.key in _COUNTABLE) if ability else not is_race
    if adds_up and is_alike:
        return replace(first, level=first.level + second.level)
    # A whole perícia is not the same as one of its specialisations.
    is_bare = not (first.details and second.details) and not (ability and ability.kind == "skill")
    if is_alike or (is_bare and not adds_up):
        level = max(first.level, second.level)
        return replace(first, level=level, details=first.details or second.details)
    if ability and ability.kind != "skill" and _explains(second, first):
        return replace(first, details=_with_explanation(first.details, second.details))
    return None


def _explains(second: Trait, first: Trait) -> bool:
    """Tells whether the second only says what the first does, and so was not bought again.

    That must be clear from the words alone, since `Arena (mar), Arena (cidades)` is two traits.
    """
    words = second.details
    styles = {traits.style_of(first.details), traits.style_of(words)} - {None}
    if second.level > 1 or len(styles) > 1 or " " not in words or "“" in first.details + words:
        return False
    if first.details:
        is_described = EXPLAINS.search(first.details) or first.key in _COUNTABLE
        return bool(EXPLAINS.match(words)) and not is_described
    is_sentence = words[0].islower() and len(words.split()) > _FEWEST_IN_A_SENTENCE
    return is_sentence or bool(EXPLAINS.match(words))


def _with_explanation(details: str, words: str) -> str:
    return f"{details}, “{words}”" if details else words


def label(trait: Trait) -> str:
    ability = catalogue.ability_with(trait.key)
    level = f" {trait.level}" if ability and ability.levels > 1 else f" x{trait.level}"
    return trait.name + level * (trait.level > 1) + f" ({trait.details})" * bool(trait.details)


def write(held: Traits) -> str:
    """Writes the traits in order, with a heading wherever one would not read back without it."""
    text, heading, before = "", None, Item("")
    for trait in held:
        if (wanted := _heading_for(trait, heading)) == heading:
            text += "; " if _together(before, ",", Item(trait.name), heading) else ", "
        else:
            heading = wanted
            text += f"\n{KINDS[heading]}: "
        text, before = text + label(trait), Item(trait.name)
    return text.lstrip(",; \n")


def _heading_for(trait: Trait, current: str | None) -> str | None:
    """Chooses a trait's heading. A known trait needs none, but must not be under another kind's."""
    ability = catalogue.ability_with(trait.key)
    if trait.kind or not ability:
        return trait.kind if trait.kind in KINDS else None
    is_under_own = (
        current and ability.kind in KINDS and key_for(trait.name, ability.kind) == trait.key
    )
    return ability.kind if is_under_own else None
