"""Reads a pasted form such as `Name: Wren Age: 24`, on one line or many, in any markdown."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules import names

# A colon in a time, an address or a server's emoji ends no label.
_COLON = re.compile(r"(?:(?<!\d):|:(?!\d)|\N{FULLWIDTH COLON})(?!//)(?![\w~]+:\d+>)(?!\d+>)[:*_`]*")
# A form that has no colons ends its labels with a dash, an arrow or a bracket, or makes headings.
_DASH = re.compile(r"(?<=\s)[-\N{EN DASH}—=→➤»]+(?=\s)|[』】」]")
_HEADING = re.compile(r"\s*(?:#{1,3} .+|\*\*[^*]+\*\*\s*)")
# This matches what a label may have besides its name, as in `2. Age (18+)` or `Species/Race`.
_ASIDE = re.compile(r"\A\W*\d+[.)]|\(.*\)|/.*")
_WORD = re.compile(r"[^\W_]+")
_BOLD_LABEL = re.compile(r"\*\*[^\W_][^*]*(?:\*\*)?\s*\Z")
_SEPARATORS = " \t\n|,;•·/>"
_LONGEST_LABEL = 60
_MOST_WORDS_IN_A_LABEL = 4


@dataclass(frozen=True)
class PastedProfile:
    answers: dict[str, str]
    # This holds everything that stood under no known label, as it was written.
    rest: str


def label_key(label: str) -> str:
    """Returns what two spellings of a label share, whatever their case, accents and ornaments."""
    return " ".join(_WORD.findall(names.key(label)))


def read(text: str, labels: Mapping[str, str]) -> PastedProfile:
    """Reads the answers. `labels` maps each spelling of a label to the key of its answer.

    An answer runs on to the next label, or to the end of its paragraph.
    """
    known = {label_key(label): key for label, key in labels.items()}
    with_colons = _read(text, known, _COLON)
    return with_colons if with_colons.answers else _read(text, known, _DASH)


def _read(text: str, known: Mapping[str, str], ending: re.Pattern[str]) -> PastedProfile:
    answers: dict[str, str] = {}
    rest: list[str] = []
    current: str | None = None
    for line in text.splitlines():
        if line.strip().startswith("```"):
            continue
        if not _WORD.search(line) and current and answers[current].strip():
            current = None
        done = 0
        for start, end, key in [*_labels(line, known, ending), (len(line), len(line), current)]:
            words = line[done:start]
            if current:
                answers[current] += words
            elif start == len(line) or _WORD.search(words):
                rest.append(words)
            if start < len(line):
                current = None if key in answers else key
                done = end if current else start
                if current:
                    answers[current] = ""
        if current:
            answers[current] += "\n"
    tidy = {key: _tidied(answer) for key, answer in answers.items()}
    left = re.sub(r"\n{3,}", "\n\n", "\n".join(rest)).strip()
    # A form's frame and dividers alone are not worth keeping.
    return PastedProfile(tidy, left if _WORD.search(left) else "")


def _labels(
    line: str, known: Mapping[str, str], ending: re.Pattern[str]
) -> Iterator[tuple[int, int, str | None]]:
    """Yields each label's start and end, with its key if it is known."""
    if ending is _DASH and _HEADING.fullmatch(line) and not ending.search(line):
        yield 0, len(line), _key_of(line, known)
    after = 0
    for mark in ending.finditer(line):
        begin = max(after, mark.start() - _LONGEST_LABEL)
        before = line[begin : mark.start()]
        if found := _label_ending(before, known, opens_line=begin == 0):
            yield begin + found[0], mark.end(), found[1]
        after = mark.end()


def _key_of(label: str, known: Mapping[str, str]) -> str | None:
    return known.get(label_key(label)) or known.get(label_key(_ASIDE.sub("", label)))


def _label_ending(
    before: str, known: Mapping[str, str], *, opens_line: bool
) -> tuple[int, str | None] | None:
    words = list(_WORD.finditer(before))
    if opens_line and (key := _key_of(before, known)):
        return 0, key
    if bold := _BOLD_LABEL.search(before):
        return bold.start(), known.get(label_key(bold[0]))
    for word in words:
        lead = before[: word.start()].rstrip("*_`")
        # "Mother's name" is a label of its own, but "Here she is! Name" ends with a known one.
        stands_apart = not (opens_line and lead.rstrip()[-1:].isalnum())
        if stands_apart and (key := known.get(label_key(before[word.start() :]))):
            return len(lead), key
    return (0, None) if opens_line and 0 < len(words) <= _MOST_WORDS_IN_A_LABEL else None


def _tidied(answer: str) -> str:
    """Drops the separators around an answer, and markdown that opened or closed outside it."""
    answer = answer.strip(_SEPARATORS).removesuffix(" -")
    if answer.count("||") % 2:
        answer = answer.replace("||", "")
    for mark in ("**", "*", "__", "`"):
        if answer.count(mark) % 2:
            answer = answer.removeprefix(mark).removesuffix(mark)
    if "[" not in answer:
        answer = answer.removesuffix("]")
    return answer.strip()
