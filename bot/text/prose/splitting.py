"""Splits a long post into messages, each with its formatting whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from bot.model import markup
from rules import graphemes

_QUOTE = re.compile(r"^(?:(>>> )[\s\S]*|(> ).*)", re.MULTILINE)
_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’»)*_~|]*$")
_GAP = re.compile(r"\s*")
# Each of these matches up to the end of a paragraph, a sentence or a word.
_ENDS = (
    re.compile(r"\S(?=[^\S\n]*\n[^\S\n]*\n)"),
    re.compile(r"\S(?=[^\S\n]*\n)|[.!?…。！？][\"'”’»)*_~|]{0,7}(?=\s)|[。！？]"),
    re.compile(r"\S(?=\s)"),
)

_PARAGRAPH, _SENTENCE, _WORD, _LETTER, _LAST_RESORT = range(5)


@dataclass(frozen=True, slots=True)
class _Cut:
    end: int
    resume: int
    rank: int


def split(text: str, limit: int) -> list[str]:
    """Returns messages of at most `limit` characters, or none for blank text that does not fit."""
    if limit < 1:
        raise ValueError("limit must be positive")
    if len(text) <= limit:
        return [text]
    return list(_split(text, limit))


# A post is split again whenever delivery asks which of its messages are still to be sent.
@lru_cache(maxsize=32)
def _split(text: str, limit: int) -> tuple[str, ...]:
    post = _Post(text.strip())
    parts, start = [], 0
    while start < len(post.text):
        part, start = post.next_part(start, limit)
        parts.append(part)
    return tuple(part for part in parts if part.strip())


class _Post:
    def __init__(self, text: str) -> None:
        self.text = text
        # For each position, these hold the markup that a message would have to reopen if it began
        # there, or close if it ended there.
        self.openers = [""] * (len(text) + 1)
        self.closers = [""] * (len(text) + 1)
        self.quotes = [""] * (len(text) + 1)
        self.fences: set[int] = set()
        # A cut before one of these positions would break a link or leave a marker with nothing to
        # mark.
        self.unbreakable: set[int] = set()
        self.markers: set[int] = set()
        self._find_spans()
        self._find_quotes()
        self.ends = [[found.end() for found in each.finditer(text)] for each in _ENDS]

    def next_part(self, start: int, limit: int) -> tuple[str, int]:
        """Returns the message that begins at `start`, and the position where the next begins."""
        opening = self._opening(start)
        room = limit - len(opening)
        if len(self.text) - start <= room:
            return opening + self.text[start:], len(self.text)
        fitting = self._latest_cuts(start, start + room)
        if not fitting:
            # The markers alone would fill a message, so the words are kept and the formatting is
            # lost.
            return self.text[start : start + limit], start + limit
        cut = self._best(fitting, start, limit)
        return opening + self.text[start : cut.end] + self.closers[cut.end], cut.resume

    def _best(self, cuts: list[_Cut], start: int, limit: int) -> _Cut:
        """Prefers a natural break that costs no extra message, then one past half way."""
        later = (ceil((len(self.text) - start) / limit) - 1) * limit

        def cost(cut: _Cut) -> tuple[int, int, int]:
            free = len(self._opening(cut.resume)) + len(self.text) - cut.resume <= later
            natural = cut.rank <= _SENTENCE
            if natural and (free or cut.end - start >= limit / 2):
                return (0 if free else 1), cut.rank, -cut.end
            return 2, max(cut.rank, _WORD), -cut.end

        return min(cuts, key=cost)

    def _latest_cuts(self, start: int, stop: int) -> list[_Cut]:
        """Finds the last cut of each rank that fits, since no earlier one could be better."""
        everywhere = range(stop, start, -1)
        by_rank = [*(ends[::-1] for ends in self.ends), everywhere]
        found = [next(self._cuts(ends, start, stop), None) for ends in by_rank]
        if not any(found):
            found = [next(self._cuts(everywhere, start, stop, last_resort=True), None)]
        return list(filter(None, found))

    def _cuts(
        self, ends: Iterable[int], start: int, stop: int, *, last_resort: bool = False
    ) -> Iterator[_Cut]:
        for end in ends:
            if not start < end <= stop - len(self.closers[end]) or end in self.markers:
                continue
            if self.text[end - 1].isspace() or not (last_resort or self._may_break(end)):
                continue
            gap = found[0] if (found := _GAP.match(self.text, end)) else ""
            resume = end + len(gap)
            if resume in self.markers:
                continue
            if end in self.fences and "\n" in gap:
                # Indentation means something in code.
                resume = end + gap.rindex("\n") + 1
            yield _Cut(end, resume, _LAST_RESORT if last_resort else self._rank(end, gap))

    def _may_break(self, at: int) -> bool:
        return at not in self.unbreakable and graphemes.is_boundary(self.text, at)

    def _opening(self, at: int) -> str:
        return self.quotes[at] + self.openers[at]

    def _find_spans(self) -> None:
        for kind, start, first, last, end in markup.spans(self.text):
            if kind == "whole":
                self.unbreakable.update(range(start + 1, end))
                continue
            opener, closer = self.text[start:first], self.text[last:end]
            if kind == "fence":
                self.fences.update(range(first, last))
                # Without the line break, a first word could be taken for the language.
                opener = opener.rstrip("\n") + "\n"
            self.openers[first:last] = [self.openers[first] + opener] * (last - first)
            self.closers[first + 1 : last + 1] = [closer + self.closers[last]] * (last - first)
            self.markers.update(range(start + 1, first + 1), range(last, end))

    def _find_quotes(self) -> None:
        at = 0
        while found := _QUOTE.search(self.text, at):
            marker = found[1] or found[2]
            at = first = found.start() + len(marker)
            if found.start() not in self.fences:
                at = found.end()
                self.quotes[first:at] = [marker] * (at - first)
                self.markers.update(range(found.start() + 1, first + 1))

    def _rank(self, end: int, gap: str) -> int:
        if gap.count("\n") > 1:
            return _PARAGRAPH
        if "\n" in gap or (gap and _SENTENCE_END.search(self.text, max(0, end - 8), end)):
            return _SENTENCE
        if gap:
            return _WORD
        return _SENTENCE if self.text[end - 1] in "。！？" else _LETTER
