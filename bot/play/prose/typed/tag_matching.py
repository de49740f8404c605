"""Works out from its tags who speaks in a typed message, and what each of them says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, islice, product
from typing import NamedTuple

from bot.model import dice_brackets, markup
from bot.model.characters import Tag
from bot.model.markup import Span
from bot.model.tag_index import MENTIONS, SELECTOR, Entry, TagIndex, sides, spaces
from bot.play import limits
from bot.play.characters.tags import OUT_OF_CHARACTER
from rules import graphemes
from rules.errors import Refusal

MOST_SPEAKERS = 7
# The next three limits bound the work that one message can cause.
MOST_TAGGED_LINES = 50
# Only many lines, read against many tags that begin and end alike, need more comparisons.
_MOST_COMPARISONS = 1_000
# Where more prefixes or suffixes than this fit one line, only the longest are tried.
_MOST_SIDES = 3

FORGET_STICKY = "\\\\"

# This matches what opens a list item, a quotation, a heading, small text or a line of Portuguese
# dialogue. A row of one sign, which writers put between passages, counts too.
_LINE_MARKER = re.compile(
    r"(?:-#|#{1,3}|>>>|--|[-*>\u2022\u2013\u2014\u2015]|\d{1,9}\.)(?= )|([-=~_*\u2014])\1{2,}$",
    re.MULTILINE,
)
_QUOTE_TO_THE_END = re.compile(r"^>>> ", re.MULTILINE)
# A post that began inside one of these would give away a secret or break a block of code.
_KEPT_TOGETHER = ("spoiler", "fence")


@dataclass(frozen=True)
class Speech:
    character_id: int
    # The tag is None when `/speak` chose the speaker.
    tag: Tag | None
    text: str
    with_tag: str
    # This is true if a blank line comes before the speech.
    new_paragraph: bool = False


@dataclass(frozen=True)
class TagMatch:
    """What a member's tags make of a message, whoever `/speak` has chosen."""

    # These words come before the first tag. They are None if nothing is to be posted untagged.
    untagged: str | None = None
    tagged: Sequence[Speech] = ()
    too_many_lines: bool = False

    def is_in_character(self, speaking: int | None) -> bool:
        if self.untagged is None:
            return bool(self.tagged) or self.too_many_lines
        return speaking is not None

    def speeches(self, speaking: int | None) -> list[Speech]:
        """Returns the speeches to post, or none if the message is to be left alone.

        `speaking` is the id of the character who says the words that have no tag.
        """
        if self.too_many_lines:
            raise Refusal("too-many-tagged-lines", limit=MOST_TAGGED_LINES)
        if self.untagged is None:
            return _joined(self.tagged)
        if speaking is None:
            return []
        return _joined([Speech(speaking, None, self.untagged, self.untagged), *self.tagged])


def read(text: str, tags: TagIndex, *, attached: bool) -> TagMatch:
    if text.startswith(OUT_OF_CHARACTER):
        return TagMatch()
    message = _Message(text, tags, attached=attached)
    try:
        start, tagged = message.tagged_ending()
    except _TooManyLines:
        return TagMatch(too_many_lines=True)
    opening = text[:start].strip()
    return TagMatch(opening if opening or (attached and not tagged) else None, tagged)


class _TooManyLines(Exception):
    pass


class _Side(NamedTuple):
    """What may be a tag's prefix or suffix, at one end of a passage. It may be empty."""

    typed: str
    # These offsets give its place in the message.
    start: int
    end: int
    # The side holds one marker of each of these spans, so the tag's other side must hold the other.
    unpaired: frozenset[Span] = frozenset()
    # This is true if, without a suffix, the side could as well be a list's marker or the like.
    needs_suffix: bool = False


class _Fit(NamedTuple):
    tag: Tag
    character_id: int
    prefix: _Side
    suffix: _Side
    inside: str

    def rank(self) -> tuple[bool, int]:
        """Ranks a tag that is typed in its own case highest, and then the longest."""
        same_case = sides(self.tag) == (self.prefix.typed, self.suffix.typed)
        return same_case, len(self.tag.prefix) + len(self.tag.suffix)


class _Message:
    """A typed message, in which places are given as offsets and lines by their numbers."""

    def __init__(self, text: str, tags: TagIndex, *, attached: bool) -> None:
        self.text, self.tags, self.attached = text.rstrip(), tags, attached
        self.lines = self.text.split("\n")
        self.offsets = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self._suffixes_before: dict[int, list[_Side]] = {}
        self._comparisons = 0

    def tagged_ending(self) -> tuple[int, list[Speech]]:
        """Returns the speeches that end the message, and the offset at which they begin.

        It works backwards, since a tag with two sides may open on one line and close on a later
        one, and so take in lines that looked like speeches of their own.
        """
        found: list[tuple[int, Speech]] = []
        for line in reversed(self._possible_starts()):
            prefixes = self._prefixes(line)
            ends = [*(each for each, _speech in found[: MOST_SPEAKERS + 1]), len(self.lines)]
            for swallowed, end in enumerate(ends[: MOST_SPEAKERS + 1]):
                speech = self._best_fit(line, prefixes, end, end)
                if not (speech or swallowed) and (line or found):
                    # Among several speakers, a tag may close on its first line and be continued.
                    speech = self._best_fit(line, prefixes, line + 1, end)
                if speech:
                    found[:swallowed] = [(line, speech)]
                    break
        return self.offsets[found[0][0] if found else -1], [speech for _line, speech in found]

    def _possible_starts(self) -> list[int]:
        """Lists the lines on which a speech may begin."""
        quote = _QUOTE_TO_THE_END.search(self.text)
        last = self.text.count("\n", 0, quote.start()) if quote else len(self.lines)
        later = (
            number
            for number, line in enumerate(self.lines[1 : last + 1], 1)
            if line
            and self.tags.may_begin_speech(line.strip())
            and self.offsets[number] not in self._kept_together
            and not self._is_only_marked(line.strip())
        )
        starts = [0, *islice(later, MOST_TAGGED_LINES)]
        if len(starts) > MOST_TAGGED_LINES:
            raise _TooManyLines
        return starts

    def _best_fit(
        self, line: int, prefixes: Sequence[_Side], closed_before: int, end: int
    ) -> Speech | None:
        """Reads the lines up to `end` as one speech, whose tag closes before `closed_before`."""
        may_be_empty = self.attached and closed_before == len(self.lines)
        fitting = [
            _Fit(tag, character_id, prefix, suffix, inside)
            for prefix, suffix in product(prefixes, self._suffixes(closed_before))
            for tag, character_id in self._tags_with(prefix, suffix)
            if (inside := self._inside(tag, prefix, suffix)) or (inside == "" and may_be_empty)
        ]
        if not fitting:
            return None
        tag, character_id, prefix, _suffix, inside = max(fitting, key=_Fit.rank)
        start, stop = self.offsets[line], self.offsets[end]
        addressed = self.text[start : prefix.start].strip()
        words = f"{addressed} {inside}".strip()
        rest = self.text[self.offsets[closed_before] - 1 : stop].rstrip()
        apart = line > 0 and not self.lines[line - 1].strip()
        return Speech(character_id, tag, words + rest, self.text[start:stop].strip(), apart)

    def _tags_with(self, prefix: _Side, suffix: _Side) -> Sequence[Entry]:
        found = self.tags.with_sides(prefix.typed, suffix.typed)
        self._comparisons += 1 + len(found)
        if self._comparisons > _MOST_COMPARISONS:
            raise _TooManyLines
        return found

    def _inside(self, tag: Tag, prefix: _Side, suffix: _Side) -> str | None:
        """Returns what stands between the two sides, or None if they do not make that tag."""
        if prefix.end > suffix.start or prefix.unpaired != suffix.unpaired:
            return None
        if prefix.needs_suffix and not suffix.typed:
            return None
        inside = self.text[prefix.end : suffix.start]
        # A space in a tag is also met by a line break, or by the message's end.
        space_after, space_before = spaces(tag)
        if (space_after and inside[:1].strip()) or (space_before and inside[-1:].strip()):
            return None
        inside = inside.strip()
        return inside if inside.strip(f"{SELECTOR} \n") else ""

    def _prefixes(self, line: int) -> list[_Side]:
        start = self.offsets[line + 1] - 1 - len(self.lines[line].lstrip())
        # Only at the very start of a message can a prefix run over several lines.
        stop = self.offsets[line + 1] - 1 if line else len(self.text)
        at, lengths = start, self.tags.prefix_lengths(self.text[start:stop])
        if not lengths and (addressed := MENTIONS.match(self.text, start)):
            at = addressed.end()
            lengths = self.tags.prefix_lengths(self.text[at:stop])
        marker = _LINE_MARKER.match(self.text, at)
        found = [_Side("", start, start)]
        for length in lengths[-_MOST_SIDES:]:
            side = self._side(at, at + length)
            if side and marker and side.end == marker.end():
                # `- hello` alone is the tag `-text`, but a list or an aside to someone is not.
                side = side._replace(needs_suffix=at > 0 or f"\n{marker[0]} " in self.text)
            if side and not (marker and side.end < marker.end()):
                found.append(side)
        return found

    def _suffixes(self, next_line: int) -> list[_Side]:
        if next_line not in self._suffixes_before:
            passage = self.text[: self.offsets[next_line] - 1].rstrip()
            end = len(passage.rstrip(SELECTOR))
            lengths = self.tags.suffix_lengths(passage[max(0, end - limits.TAG) : end])
            found = (self._side(end - length, end) for length in lengths[-_MOST_SIDES:])
            empty = _Side("", len(passage), len(passage))
            self._suffixes_before[next_line] = [empty, *filter(None, found)]
        return self._suffixes_before[next_line]

    def _side(self, start: int, end: int) -> _Side | None:
        """Returns None if taking this text away would cut a character or a marker in two."""
        typed = self.text[start:end]
        end += self.text.startswith(SELECTOR, end)
        if not all(graphemes.is_boundary(self.text, cut) for cut in (start, end)):
            return None
        unpaired = set()
        for span in {self._markers[at] for at in range(start, end) if at in self._markers}:
            holds_opener = start <= span.start and span.first <= end <= span.last
            holds_closer = span.first <= start <= span.last and span.end <= end
            if (holds_opener or holds_closer) and span.kind != "whole":
                unpaired.add(span)
            elif span.start < start or end < span.end:
                return None
        return _Side(typed, start, end, frozenset(unpaired))

    def _is_only_marked(self, line: str) -> bool:
        """Spots an item of a list early, so that a long list does not count as tagged lines."""
        marker = _LINE_MARKER.match(line)
        if marker is None or self.tags.suffix_lengths(line.rstrip(SELECTOR)):
            return False
        return max(self.tags.prefix_lengths(line), default=0) <= marker.end()

    @cached_property
    def _spans(self) -> list[Span]:
        # The brackets of `[[1d20]]` belong to the dice, and not to a tag such as `[text]`.
        rolls = (each for each in dice_brackets.find(self.text) if each.is_plainly_a_roll)
        dice = (Span("whole", start, start, end, end) for start, end, _words in rolls)
        return [*markup.spans(self.text), *dice]

    @cached_property
    def _markers(self) -> dict[int, Span]:
        """Maps each offset that is markup, and not formatted words, to its span."""
        markers = {}
        for span in self._spans:
            first = span.last if span.kind == "whole" else span.first
            for at in (*range(span.start, first), *range(span.last, span.end)):
                markers[at] = span
        return markers

    @cached_property
    def _kept_together(self) -> set[int]:
        together = (span for span in self._spans if span.kind in _KEPT_TOGETHER)
        return {at for span in together for at in range(span.start + 1, span.end)}


def _joined(found: Sequence[Speech]) -> list[Speech]:
    """Joins one speaker's consecutive speeches, since they make one post."""
    joined = []
    for _character_id, group in groupby(found, lambda speech: speech.character_id):
        first, *later = group
        text, with_tag = first.text, first.with_tag
        for speech in later:
            gap = "\n\n" if speech.new_paragraph else "\n"
            text, with_tag = text + gap + speech.text, with_tag + gap + speech.with_tag
        joined.append(replace(first, text=text, with_tag=with_tag))
    return joined
