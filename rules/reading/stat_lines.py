"""Tells whether a line of text gives stats, gives them wrongly, or only mentions one."""

import re

from rules.errors import Refusal
from rules.reading import entries, words
from rules.reading.vocabulary import SYSTEM, known

_ARTICLE = re.compile(r"[Aa] [0-9]++[- ]?[^\W\d]")
SEPARATORS = ' :,;|-–—(["'


def opens_with_stat(label: str, value: str) -> bool:
    """Tells whether a line is a stat and not a list, as `Kit: Speed 2` and `Skills: 2` are."""
    if label in known().stats:
        return not value[0].isalpha()
    first = entries.numbered_label(value)
    return words.label(first or "") in known().stats or entries.first_unusual_stat(value) == 0


def first_stats(text: str) -> str:
    """Returns enough of the line to tell its layout, short of a bracket that is left open."""
    is_open = sum(map(text.count, "([")) > sum(map(text.count, ")]"))
    return re.split(r"[(\[]", text)[0] if is_open else re.sub(r"(?<=[,;]) \d++$", "", text)


def has_several(text: str) -> bool:
    return len(re.findall(r"\d++", text[:100])) > 1


def resembles_stat(name: str) -> bool:
    typed = entries.numbered_label(name)
    return bool(typed and (words.meant(typed) in known().stats or words.is_misspelt(typed)))


def is_prose(line: str, label: str) -> bool:
    """Tells whether a line under a description is prose, though it may mention a stat."""
    is_field = label in words.NAME | SYSTEM | words.REMARK or words.system_named(line)
    if is_field or label in known().trait_fields or words.label(line) in known().headings:
        return False

    if entries.first_unusual_stat(line) is not None:
        return False
    others = [word for word in line.split() if word.rstrip(",.;!?").isalpha()]
    is_wordy = sum(words.label(word.rstrip(",;")) not in known().numbered for word in others) > 1
    start = usual_start(line)
    if start is None:
        return is_wordy or not broken_stat(line, label)
    if entries.first_stat(line[start:].partition(" ")[2]) is not None:
        return False
    # In "A 20 year old knight", that A is an article, though a game may have a stat called A.
    opens_list = not start or line[:start].rstrip().endswith(tuple(SEPARATORS))
    return is_wordy and (not opens_list or bool(_ARTICLE.match(line, start)))


def broken_stat(line: str, label: str) -> Refusal | None:
    typed = entries.numbered_label(line)
    if typed and words.is_misspelt(typed) and words.meant(typed) not in known().stats:
        return Refusal("import-misspelt", typed=typed)
    opening = {words.meant(word) for word in words.label(line).split()[:1]}
    opening.update(words.label(line).split()[:2])
    bad_number = known().stats & opening and any(map(str.isdigit, line[:20]))
    if bad_number or label in known().stats or words.label(line) in known().stats:
        return Refusal("stat-unreadable", typed=line)
    return None


def usual_start(line: str) -> int | None:
    start = entries.first_stat(line)
    return None if start is None or _in_sentence(line, start) else start


def _in_sentence(line: str, start: int) -> bool:
    """In "treinou a 3 anos", that a is a word, though a game may have a stat called A."""
    return line.startswith("a ", start) and line[:start].rstrip()[-1:].isalnum()
