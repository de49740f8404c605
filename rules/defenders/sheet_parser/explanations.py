"""Lines that explain a trait, such as `Regeneração: recupera 1 PV por turno.`

The trait may or may not be listed already. Either way the sheet has it once, with those words.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rules.defenders import catalogue, traits
from rules.defenders.catalogue import stem
from rules.defenders.points import CODE
from rules.defenders.sheet_parser.grammar import Item, parse, tidy
from rules.defenders.sheet_parser.lists import EXPLAINS
from rules.defenders.sheet_parser.trait_names import trait_of
from rules.defenders.sheet_parser.vocabulary import HEADINGS, STATED, either
from rules.defenders.traits import key_for
from rules.errors import Refusal
from rules.names import fold
from rules.sheet import Note, Trait

_LINE = re.compile(
    r"(?P<name>[^\W\d][^(),;:.]{0,59}?)(?P<asides>(?: ?\([^()]*+\)){0,3})"
    r"(?P<mark>:| -| =|\.) (?P<words>.+)"
)
_MARK = re.compile(r"[:=.–—-] ")
_HEADING = re.compile(rf"(?i)\b{either(HEADINGS)} ?:")
_CLAUSES = re.compile(r"[,;.]| e ")
_TRAILING_COST = re.compile(r"(?i) ?\(([-+]?\d(?: ?p\w*+)?)\)\.?$")
_FEWEST_IN_A_SENTENCE = 3
_MOST_STATS = 2
_LONGEST_OPENING = 250
_MOST_IN_A_NAME = 6


@dataclass(frozen=True)
class Explanation:
    subject: Item
    words: str
    # If the trait was listed before this line, it has this index among the sheet's traits.
    place: int | None = None


def may_be_one(line: str) -> bool:
    found = _opening(line)
    return bool(found and _is_name(found["name"]))


def explains(line: str, is_listed: Callable[[str], bool]) -> bool:
    """Tells whether the line explains a trait that is known by name or already listed.

    A race that is not listed does not count, since it is more likely to name the next creature.
    """
    if not (found := _opening(line)):
        return False
    ability = catalogue.ability_with(trait_of(Item(found["name"]), None, []).key)
    is_trait = (ability and ability.kind != "race") or is_listed(found["name"])
    return is_trait and found_in(line, None, ()) is not None


def _opening(line: str) -> re.Match[str] | None:
    """Most lines are no explanation, and their first words are enough to tell."""
    return _LINE.match(tidy(line[:_LONGEST_OPENING])) if _MARK.search(line) else None


def found_in(line: str, kind: str | None, held: Sequence[Trait]) -> Explanation | None:
    """Returns the line's explanation, or None for a list such as `Insano: cruel, Fúria`."""
    found = _LINE.fullmatch(tidy(line))
    if not found or not _is_name(found["name"]) or _lists_more(found["words"], kind):
        return None
    asides, words = re.findall(r"\(([^()]+)\)", found["asides"]), found["words"]
    if cost := _TRAILING_COST.search(words):
        asides, words = [*asides, cost[1]], words[: cost.start()]
    words = " ".join(re.sub("[()“”]", " ", words).split()).strip(" .;")
    explanation = Explanation(Item(found["name"], tuple(asides)), re.sub(r" (?=[,;.])", "", words))
    subject = trait_of(explanation.subject, kind, [])
    place, is_sentence = _place_of(subject, words, held), _is_sentence(words, subject)
    if place is None:
        # Before a full stop, an unknown word may be an abbreviation or the end of a sentence.
        is_explained = is_sentence and bool(subject.key or found["mark"] != ".")
    else:
        is_explained = is_sentence or not held[place].details
    return replace(explanation, place=place) if is_explained and words else None


def explained(
    explanation: Explanation, kind: str | None, held: Sequence[Trait], notes: list[Note]
) -> Trait:
    """Returns the trait with the words in its details. They decide only what was left open."""
    trait = trait_of(explanation.subject, kind, notes)
    if explanation.place is not None:
        listed = held[explanation.place]
        level = max(listed.level, trait.level)
        trait = replace(listed, level=level, details=listed.details or trait.details)
    details, earlier = traits.split_explanation(trait.details)
    ability = catalogue.ability_with(trait.key)
    if not (details or earlier) and not _misreads_words(trait):
        read = trait_of(Item(trait.name, (explanation.words,)), trait.kind, [])
        return replace(trait, level=max(trait.level, read.level), details=read.details)
    if ability and traits.takes_style(ability) and not traits.style_of(details):
        trait, details = _styled(trait, details, explanation)
    words = "; ".join(filter(None, (earlier.strip("“”"), explanation.words)))
    quoted = f"“{words}”" if " " in words else ""
    return replace(trait, details=", ".join(filter(None, (details, quoted))))


def _is_name(name: str) -> bool:
    """Tells a trait's name from a heading, a stat or a pool, which open lines in the same way."""
    is_pair = " e " in name and not key_for(name, None)
    if is_pair or len(name.split()) > _MOST_IN_A_NAME:
        return False
    with suppress(Refusal):
        return isinstance(parse(f"{name}: 1")[0], Item)
    return False


def _lists_more(words: str, kind: str | None) -> bool:
    """Tells whether the line goes on to a heading, to another trait or to someone's numbers."""
    if _HEADING.search(words) or len(STATED.findall(words)) > _MOST_STATS:
        return True
    return any(key_for(each.partition("(")[0], kind) for each in _CLAUSES.split(words))


def _is_sentence(words: str, subject: Trait) -> bool:
    """Names have capitals, and a perícia's specialisations are a list of short phrases."""
    ability = catalogue.ability_with(subject.key)
    is_skill = (ability.kind if ability else subject.kind) == "skill"
    clauses = [each.split() for each in _CLAUSES.split(words)]
    longest = max(len(each) for each in clauses) if is_skill else len(words.split())
    is_plain = any(word.islower() and stem(word) for each in clauses for word in each[1:])
    return bool(EXPLAINS.search(words)) or (
        is_plain and longest >= _FEWEST_IN_A_SENTENCE + is_skill
    )


def _place_of(subject: Trait, words: str, held: Sequence[Trait]) -> int | None:
    style = _bonus_style(words)
    # A spell is explained without the heading that told it from the advantage of its name.
    name = _bare_name(subject.name)
    namesakes = (at for at, each in enumerate(held) if _bare_name(each.name) == name)
    return next((at for at in namesakes if _is_about(held[at], subject, style)), None)


def _bare_name(name: str) -> str:
    return stem(name.partition("(")[0])


def _is_about(listed: Trait, subject: Trait, style: str | None) -> bool:
    """A sheet may have a trait twice, with other details: `Arena (mar)` and `Arena (cidades)`."""
    known, ability = catalogue.current(), catalogue.ability_with(listed.key)
    if ability and traits.takes_style(ability):
        styles = {traits.style_of(listed.details), traits.style_of(subject.details) or style}
        options = set(traits.options(subject, known)) - set(traits.options(listed, known))
        return len(styles - {None}) < 2 and not (options and listed.details)
    return not listed.details or fold(subject.details) in fold(listed.details)


def _misreads_words(trait: Trait) -> bool:
    """Tells whether plain words would pass for the trait's style, spells or priced items."""
    ability = catalogue.ability_with(trait.key)
    if not ability:
        return trait.kind == "skill"
    is_listing = trait.key == CODE or ability.kind == "skill" or "caster" in ability.states
    return is_listing or traits.takes_style(ability)


def _bonus_style(words: str) -> str | None:
    """In an explanation, F or PdF is the style only where it gets a bonus, as in `F+2`."""
    bonus = r"\b(?:F|PdF|Força|Poder de Fogo)\b"
    found = re.search(rf"(?i)({bonus}) ?\+|\+ ?\d++ (?:\w++ )?({bonus})", words)
    return traits.style_of(found[1] or found[2]) if found else None


def _styled(trait: Trait, details: str, explanation: Explanation) -> tuple[Trait, str]:
    """Takes from the words the style, level and options that the list did not give."""
    read = trait_of(Item(trait.name, (explanation.words,)), trait.kind, [])
    known = catalogue.current()
    style = {"melee": "F", "ranged": "PdF", None: ""}[_bonus_style(explanation.words)]
    options = (known.abilities[key].name for key in traits.named_options(read, known))
    chosen = ", ".join(filter(None, (style, details, *options)))
    return replace(trait, level=max(trait.level, read.level)), chosen
