"""Tells what sort of line a line of a 3D&T sheet is."""

import re
from collections.abc import Sequence

from rules.defenders import catalogue, traits
from rules.defenders.sheet_parser import explanations, lists
from rules.defenders.sheet_parser.grammar import (
    Derived,
    Item,
    ListHeading,
    Number,
    Part,
    Total,
    parse,
    tidy,
)
from rules.defenders.sheet_parser.trait_names import trait_of
from rules.defenders.sheet_parser.vocabulary import (
    COMPANION,
    HP_WORD,
    MP_WORD,
    POINT_WORD,
    SCALE_WORD,
    STAT,
    STATED,
    STATS,
    either,
)
from rules.defenders.traits import key_for
from rules.errors import Refusal
from rules.layout import StatLine
from rules.names import fold

VICTORY = "3DeT Victory"

_SHARED_WITH_OTHERS = {"strength", "str", "forca", "armor", "armour", "armadura"}
_OWN = either(set(STATS) - _SHARED_WITH_OTHERS)
_TELLTALE = re.compile(rf"(?i)(?<![^\W\d])(?:{_OWN}[ :=]*+[\d(]|{HP_WORD}[ :=]*+\d++ ?/)")
_BROKEN = re.compile(rf"(?i)[-+/=]?\d(?!\d? ?[x×] )|{STAT}(?:\W*+\d|\W*+$)")
_BONUS = re.compile(r"\b(?:F|H|R|A|PdF|FA|FD) ?[-+=] ?[\dFHRA]")
_COMPANION = re.compile(rf"(?i){COMPANION} ?[:(-]")
_POWER = re.compile(r"(?i)(?:^|[,;:|(] ?|\d\w{0,3} )(?:p|poder)(?: ?\(p\))?[ :=]*+\d")
_TELLING = {"poder": _POWER} | {
    name: re.compile(rf"(?i)\b{either(words)}(?: ?\(\w++\))?[ :=]*+\d")
    for name, words in (
        ("habilidade", ("h", "habilidade")),
        ("resistencia", ("r", "resistencia")),
        ("alpha", ("f", "forca", "pdf", "poder de fogo")),
    )
}
_SCANNED = re.compile(
    ",? ".join(rf"\b{s}[\dOlI]{{1,2}}(?:-[\dOlI]{{1,2}})?\b" for s in ["F", "H", "R", "A", "PdF"])
)
_MISREAD = str.maketrans("OlI", "011")
_NEARBY = 6
_SCORE = rf"\d{{1,4}} ?(?:(?-i:Ki|KI|N|S|K)|n|{POINT_WORD})(?:,? \(?{SCALE_WORD}\)?)?"
_TITLE = re.compile(
    rf"(?i)(?:(?: ?[,;:|(\[]| [-–—]) ?(?:escala )?({_SCORE}|{SCALE_WORD}|(?-i:N|S|Ki))[)\]]?"
    rf"| (\d{{1,4}}(?:(?-i:N|S|Ki)| ?{POINT_WORD})))\.?$"
)
_OPEN_END = re.compile(r"(?i)(?:[,:]| (?:e|ou|and|d[aeo]s?|à))$")
_POOL_NEXT = re.compile(rf"(?i)(?:{HP_WORD}|{MP_WORD})\b(?![ :=]*\d| extra)")
_MOST_WORDS = 6
_BONUS_IN_BRACKETS = re.compile(r"\((?:F|H|R|A|PdF) ?\+[^(),]*+\)")
_STATS_IN_PROSE = re.compile(r"\bF ?\d[^.]{1,40}?\bH ?\d[^.]{1,40}?\bR ?\d")
# Most games have a Strength and an Armor, so those two say little about whose a text is.
_TELLING_STATS = frozenset({"skill", "constitution", "firepower"})
_FEWEST_TELLING = 2
_TELLING_LETTERS = 5


def names_own_stats(folded: str) -> bool:
    """Says whether a text names two of Habilidade, Resistência and Poder de Fogo, even in part."""
    typed = {each[:_TELLING_LETTERS] for each in re.findall("[a-z]++", folded)}
    named = {
        key
        for name, key in STATS.items()
        if typed.issuperset(each[:_TELLING_LETTERS] for each in name.split())
    }
    return len(named & _TELLING_STATS) >= _FEWEST_TELLING


def stats_in_paragraph(text: str) -> int | None:
    found = _STATS_IN_PROSE.search(text)
    return found.start() if found else None


def has_bonus(line: str) -> bool:
    return bool(_BONUS_IN_BRACKETS.search(line))


def is_victory(lines: Sequence[str]) -> bool:
    """Tells whether Poder, Habilidade and Resistência stand together, with no Força or PdF."""
    if not any(_POWER.search(line, 0, 200) for line in lines):
        return False
    found = [
        {name for name, pattern in _TELLING.items() if pattern.search(line, 0, 200)}
        for line in lines
    ]
    nearby = (
        (own, set[str]().union(*found[max(0, at - _NEARBY) : at + _NEARBY]))
        for at, own in enumerate(found)
        if "poder" in own
    )
    return any(each == _TELLING.keys() - {"alpha"} for pair in nearby for each in pair)


def mended(line: str) -> str:
    return _SCANNED.sub(lambda found: found[0].translate(_MISREAD), line)


def stat_line(line: str, *, expected: bool) -> StatLine | None:
    names_type = len(line) < 80 and any(t in traits.DAMAGE_TYPES for t in traits.listed(line))
    if not (expected or names_type or _TELLTALE.search(line, 0, 200)):
        return None
    try:
        parts = parse(line)
    except Refusal:
        if len(STATED.findall(line)) < len(set(STATS.values())) or line.count(")") > line.count(
            "("
        ):
            return None
        raise
    head = _before_headings(parts)
    numbers = [each for each in head if isinstance(each, Number)]
    items = [each for each in head if isinstance(each, Item)]
    if not parts or isinstance(parts[0], Item | Derived) or not _is_sound(numbers, items):
        return None
    unknown_names = [each.name for each in items if not trait_of(each, None, []).key]
    if (
        len(numbers) < 2
        and len(unknown_names) == len(items)
        and not all(map(traits.listed, unknown_names))
    ):
        return None
    has_list = len(head) < len(parts) or bool(items)
    stated = [(each.label, each.value) for each in head if isinstance(each, Number | Total)]
    return StatLine(stated, unknown_names, has_list)


def _before_headings(parts: Sequence[Part]) -> Sequence[Part]:
    end = next((at for at, each in enumerate(parts) if isinstance(each, ListHeading)), len(parts))
    return parts[:end]


def _is_sound(numbers: Sequence[Number], items: Sequence[Item]) -> bool:
    """Tells whether no stat hides in a bracket, or passes for a trait by a broken number."""
    asides = (aside for number in numbers for aside in number.asides)
    holds_numbers = (isinstance(part, Number) for each in asides for part in parse(each)[:1])
    return not any(holds_numbers) and not any(_BROKEN.match(each.name) for each in items)


def is_list(line: str) -> bool:
    """Tells whether at least a third of the items are known traits, and none is a sentence."""
    # A race on its own, such as Goblin, is more likely the next character's name. So is a spell
    # that most sheets never list, such as Trovão.
    alone = catalogue.ability_with(key := key_for(line[:80], None))
    is_name = alone and (alone.kind == "race" or (catalogue.is_recent(key) and " " not in line))
    if _TITLE.search(line[-40:]) or (is_name and line[-1].isalpha()):
        return False
    try:
        parts = parse(line)
    except Refusal:
        return bool(key_for(re.split(r"[,;(\[]", line)[0][:80], None)) and "(" in line
    items = [each for each in parts if isinstance(each, Item)]
    if not items or any(isinstance(each, Number) for each in parts):
        return False
    found = lists.read([(",", each) for each in items], None, [])
    glossed = re.match(r"[^(,;:.]*+[:.] (.+)", line)
    texts = [each.name for each in found] + ([glossed[1].split(",")[0]] if glossed else [])
    if any(len(text.split()) > _MOST_WORDS for text in texts):
        return False
    return bool(found) and 3 * sum(bool(each.key) for each in found) >= len(found)


def is_companion(line: str) -> bool:
    return bool(_COMPANION.match(line))


def is_remark(line: str) -> bool:
    stated = {fold(each).rstrip("0123456789 :=") for each in STATED.findall(line[:1_000])}
    return len(stated) < 3 and (bool(_BONUS.search(line)) or len(line.split()) > _MOST_WORDS)


def joined(line: str, following: str) -> str | None:
    left, right = tidy(line[-300:]), tidy(following[:300])
    if re.search(r"[^\W\d]-$", left) and right[:1].isalpha():
        return (line[:-1] if right[0].islower() else line) + following
    if re.search(r"\d-$", left) and right[:1].isdigit():
        return line + following
    is_open = sum(map(line.count, "([")) > sum(map(line.count, ")]"))
    is_cut = bool(left[-1:].isdigit() and _POOL_NEXT.match(right)) or _splits_a_name(left, right)
    goes_on = right.startswith(("(", "e ")) and not left.endswith(".")
    if is_open or is_cut or goes_on or _OPEN_END.search(left) or _cuts_an_explanation(line, right):
        return f"{line} {following}"
    return None


def _cuts_an_explanation(line: str, right: str) -> bool:
    runs_on = line[-1:].isalpha() and right[:1].islower() and right.endswith((".", ","))
    return runs_on and not is_list(right) and explanations.found_in(line, None, ()) is not None


def _splits_a_name(left: str, right: str) -> bool:
    before = re.split(r"[,;:.()]| e ", left)[-1].strip()
    after = re.split(r"[,;:.()]| e ", right)[0].strip()
    whole = before and after and key_for(f"{before} {after}", None)
    return bool(whole) and whole not in (key_for(before, None), key_for(after, None))


def title(line: str, *, has_lists: bool) -> tuple[str, str]:
    if (found := _TITLE.search(line, max(0, len(line) - 40))) and found.start():
        return line[: found.start()].rstrip(" ,"), f"scale: {found[1] or found[2]}"
    name, _comma, last = line.rpartition(",")
    if (
        name
        and (key := catalogue.current().key_of(last))
        and catalogue.current().abilities[key].kind == "race"
    ):
        return name, f"race: {last.strip()}"
    # A letter on its own is more often part of a name, as in Agente K.
    if has_lists and line.endswith(" N"):
        return line.removesuffix(" N"), "scale: N"
    return line, ""
