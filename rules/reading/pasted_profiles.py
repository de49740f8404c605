"""Reads a pasted form such as `Name: Wren Age: 24`, on one line or many, in any markdown."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules import names

# A colon in a time, an address or a server's emoji ends no label.
_COLON = re.compile(r"(?:(?<!\d):|:(?!\d)|\N{FULLWIDTH COLON})(?!//)(?![\w~]+:\d+>)(?!\d+>)[*_`]*")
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
    answers: dict[str, str] = {}
    rest: list[str] = []
    current: str | None = None
    for line in text.splitlines():
        if line.strip().startswith("```"):
            continue
        if not line.strip() and current and answers[current].strip():
            current = None
        done = 0
        for start, end, key in [*_labels(line, known), (len(line), len(line), current)]:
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
    return PastedProfile(tidy, re.sub(r"\n{3,}", "\n\n", "\n".join(rest)).strip())


def _labels(line: str, known: Mapping[str, str]) -> Iterator[tuple[int, int, str | None]]:
    """Yields each label's start and end, with its key if it is known."""
    after = 0
    for colon in _COLON.finditer(line):
        begin = max(after, colon.start() - _LONGEST_LABEL)
        before = line[begin : colon.start()]
        if found := _label_ending(before, known, opens_line=begin == 0):
            yield begin + found[0], colon.end(), found[1]
        after = colon.end()


def _label_ending(
    before: str, known: Mapping[str, str], *, opens_line: bool
) -> tuple[int, str | None] | None:
    words = list(_WORD.finditer(before))
    if opens_line and (key := known.get(label_key(before))):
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
    for mark in ("**", "__", "`"):
        if answer.count(mark) % 2:
            answer = answer.removeprefix(mark).removesuffix(mark)
    return answer.strip()
