"""Sorts out the lines between a text's numbers: names, titles, remarks and descriptions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from rules.names import fold, is_sentence
from rules.reading import words
from rules.reading.drafts import (
    MAX_DESCRIPTION,
    BelongingsLine,
    Draft,
    Note,
    SourcePosition,
    TextPassage,
)
from rules.reading.vocabulary import known

# A heading may run on into its numbers: "Ana's stats might look like:".
_LEAD_IN = (
    r"(?:(?: (?:might|may|could|would|will|should))? (?:are|is|be|looks?)"
    r"(?: something)?(?: like)?(?: this| these| so| as follows)?)?"
)
_LEAD_IN_PT = (
    r" (?:são|é|seriam?|serão|será|ficam?|ficariam?|pode(?:m|riam?)? (?:ser|ficar))"
    r"(?: algo)?(?: assim| estes| esses| os seguintes)?"
)
_OTHER_FIELD = re.compile(r"[^\W\d_]++(?: ?[:=]|[ ,;|]++[-+]?[0-9]++$)")
SENTENCE_END = re.compile(r"(?<=[.!?…]) ")
_VERB = re.compile(r" (?:tem|têm|possui|possuem|são|has|are)(?: [a-zà-ú]++){0,3}+$")
# A sentence that opens with one of these has not named anybody yet.
_OPENERS = frozenset(
    {"o", "a", "os", "as", "um", "uma", "ele", "ela", "eles", "elas", "seu", "sua", "seus", "suas"}
    | {"este", "esta", "esse", "essa", "cada", "tem", "possui", "em", "no", "na", "quando"}
    | {"the", "he", "she", "it", "they", "his", "her", "its", "their", "this", "each"}
)
_QUOTED = re.compile(r"^\s*+>++ ")

_GREETING = re.compile(
    r"(?i)(?:oi+|olá|ola|opa|e a[ií]|eae|bom dia|boa (?:tarde|noite)|segue|aqui (?:está|vai)"
    r"|hi|hey|hello|here(?:['’]s| is))\b"
)
_LABEL = re.compile(
    r"[^\w*]*+([*_]*+)[^\W\d_]++(?: [^\W\d_]++){0,2}(?:\1\s*+[:=,;|]|\s*+[:=,;|]\1)\s*+"
)


class Kind(Enum):
    OTHER = auto()
    DESCRIPTION = auto()
    CONTINUATION = auto()
    # A list holds traits, or another field that a system's layout reads.
    LIST = auto()
    BELONGINGS = auto()


@dataclass(frozen=True)
class PendingLine:
    """A line with no stats. Whose it is shows only when the next name or numbers come."""

    number: int
    text: str
    opens_paragraph: bool
    kind: Kind = Kind.OTHER
    # This holds what the line adds to a description, with its markdown, or the whole of a list.
    kept: str = ""
    # An aside is known not to be a name.
    is_aside: bool = False
    # Chatter, such as a greeting, is taken as a name only for want of another.
    is_chatter: bool = False
    belongings: BelongingsLine | None = None

    @property
    def name(self) -> str:
        name = _owner(self.text.rstrip(":,; "))
        is_title = words.TITLE.intersection(words.label(name).split())
        is_remark = self.is_aside or ":" in name or name.startswith(("//", "("))
        return "" if is_title or is_remark or self.kind in (Kind.DESCRIPTION, Kind.LIST) else name


def _owner(heading: str) -> str:
    """Returns the name of whoever's sheet a heading announces, or any other line as it is."""
    patterns = _owner_patterns(known().own_headings)
    return next((found[1] for each in patterns if (found := each.fullmatch(heading))), heading)


@cache
def _owner_patterns(headings: tuple[str, ...]) -> tuple[re.Pattern[str], ...]:
    """`headings` are the games' own words for a character's stats."""
    own = "".join(f"|{re.escape(each)}" for each in headings)
    return (
        re.compile(rf"(?i)(.+?)['’]s? (?:stats|(?:character )?sheet{own}){_LEAD_IN}[.…]*+"),
        re.compile(
            rf"(?i)(?:(?:a )?ficha|(?:os )?(?:(?!){own})) d[aeo] (.+?)(?:{_LEAD_IN_PT}[.…]*+)?"
        ),
    )


def after_label(raw: str, plain_value: str) -> str:
    """Returns what follows `Description:`, as it was typed unless its markdown spans the label."""
    label = _LABEL.match(raw)
    return raw[label.end() :].rstrip() if label else plain_value


def unquoted(raw: str) -> str:
    return _QUOTED.sub("", raw).strip()


def continues(above: PendingLine, line: str, after_gap: bool) -> bool:
    """Tells whether a line may be more of the description above it."""
    if above.kind is Kind.OTHER or _OTHER_FIELD.match(line):
        return False
    # Such a heading is as long as a sentence, but it opens the next sheet.
    if line.endswith(":") and _owner(heading := line.rstrip(": ")) != heading:
        return False
    return not after_gap or not above.kept or is_sentence(line)


def subject(lead: str, heading: str) -> tuple[str, str]:
    """Parts the words before a stat line into a name and a remark. Either may be empty.

    Under the heading `Mula sem Cabeça`, "A mula tem" names nobody new.
    """
    if lead.endswith(".") and is_sentence(lead):
        return "", lead
    *before, last = SENTENCE_END.split(lead)
    if not is_sentence(remark := " ".join(before)):
        remark, last = "", lead
    name = _VERB.sub("", last)
    first, *others = name.split() or [""]
    is_telling = remark or name != last or (fold(first) in _OPENERS and is_sentence(f"{last}."))
    proper = [each for each in others if each[0].isupper()] + [first] * (
        fold(first) not in _OPENERS
    )
    named = set(re.findall(r"\w++", fold(heading)))
    is_same = named.issuperset(re.findall(r"\w++", fold(" ".join(proper))))
    return ("", lead) if heading and is_telling and is_same else (name, remark)


def is_chatter(line: str) -> bool:
    return (is_sentence(line) or bool(_GREETING.match(line))) and not words.is_title(line)


def pick_name(lines: list[PendingLine], is_needed: bool) -> PendingLine | None:
    """Returns the line that names the next character, taking it from a description if it must."""
    names = [each for each in lines if each.name and each.kind is Kind.OTHER]
    # In a book, a title such as `Javali, 10N` comes straight after the prose.
    if len(names) > 1 and is_sentence(names[-2].text) and words.is_title(names[-1].text):
        return names[-1]
    names = [each for each in names if not each.is_chatter] or names
    if openers := [each for each in names if each.opens_paragraph]:
        return openers[-1]
    if names:
        return names[0]
    spare = [each for each in lines if each.name]
    if not is_needed:
        # Under an empty `Description`, a short line above numbers heads the next sheet.
        spare = [each for each in spare[-1:] if each.opens_paragraph and not is_sentence(each.text)]
    return min(reversed(spare), key=lambda each: is_sentence(each.text), default=None)


def assign_pending(lines: list[PendingLine], draft: Draft | None, notes: list[Note]) -> None:
    """Gives a character its description and lists, and notes every other line as skipped."""
    is_full = is_open = False
    for line in _without_lists(lines, draft):
        is_open = line.kind is Kind.DESCRIPTION or (is_open and line.kind is Kind.CONTINUATION)
        if draft is None or not is_open:
            notes.append(Note("skipped", line.text, line.number))
            # What follows a name without numbers is not about the character above it.
            if draft and draft.entries and line.opens_paragraph and line.name:
                draft = None
        elif not is_full:
            gap = "\n\n" if line.opens_paragraph and line.kind is Kind.CONTINUATION else "\n"
            longer = f"{draft.description or ''}{gap}{line.kept}".strip()
            is_full = bool(draft.description) and len(longer) > MAX_DESCRIPTION
            if is_full:
                notes.append(Note("cut", line.text, line.number))
            else:
                draft.description = longer


def _without_lists(lines: list[PendingLine], draft: Draft | None) -> Iterator[PendingLine]:
    for line in lines:
        if line.belongings and draft:
            draft.belongings.append(line.belongings)
            continue
        if line.kind is Kind.LIST and draft:
            skipped = Note("skipped", line.text, line.number)
            draft.add_passage(TextPassage(SourcePosition(line.number), line.kept, skipped))
            continue
        yield line
        is_name = line.kind is Kind.OTHER and line.name and not is_sentence(line.text)
        if draft and draft.entries and line.opens_paragraph and is_name:
            draft = None
