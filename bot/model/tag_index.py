"""One member's tags, indexed so that a look-up takes no longer with thousands of them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.model.characters import Tag

# A keyboard may add this to an emoji.
SELECTOR = "\N{VARIATION SELECTOR-16}"
# A message may address people ahead of its tag, as in `@Bob w: hello`.
MENTIONS = re.compile(r"(?:<@[!&]?\d+>[^\S\n]*)+")

# An entry pairs a tag with the id of its character.
Entry = tuple[Tag, int]


def sides(tag: Tag) -> tuple[str, str]:
    """Returns the prefix and the suffix without what a writer need not type exactly."""
    return tag.prefix.strip().rstrip(SELECTOR), tag.suffix.strip().rstrip(SELECTOR)


class _Beginnings:
    """A set of words that finds those which a text begins with, in any case."""

    __slots__ = ("_lengths", "_words")

    def __init__(self, words: Iterable[str]) -> None:
        lengths: dict[str, set[int]] = {}
        self._words: set[str] = set()
        for word in filter(None, words):
            self._words.add(word.casefold())
            lengths.setdefault(word[0].casefold(), set()).add(len(word))
        self._lengths = {letter: sorted(own) for letter, own in lengths.items()}

    def __bool__(self) -> bool:
        return bool(self._words)

    def lengths_in(self, text: str) -> list[int]:
        """Returns the lengths of the words that `text` begins with, the shortest first."""
        found = []
        for length in self._lengths.get(text[:1].casefold(), ()):
            if length > len(text):
                break
            if text[:length].casefold() in self._words:
                found.append(length)
        return found


_NONE = _Beginnings(())


class TagIndex:
    __slots__ = ("_any_case", "_lone_suffixes", "_prefixes", "_same_case", "_suffixes")

    def __init__(self, tags: Mapping[int, Iterable[Tag]]) -> None:
        self._same_case: dict[tuple[str, str], list[Entry]] = {}
        self._any_case: dict[tuple[str, str], list[Entry]] = {}
        for character_id, own in tags.items():
            for tag in own:
                prefix, suffix = sides(tag)
                if prefix or suffix:
                    _add(self._same_case, (prefix, suffix), (tag, character_id))
                    _add(
                        self._any_case, (prefix.casefold(), suffix.casefold()), (tag, character_id)
                    )
        known = self._same_case
        self._prefixes = _Beginnings(prefix for prefix, _suffix in known) or _NONE
        # Suffixes are kept backwards, and looked for in a line that is read backwards.
        self._suffixes = _Beginnings(suffix[::-1] for _prefix, suffix in known) or _NONE
        self._lone_suffixes = _Beginnings(end[::-1] for start, end in known if not start) or _NONE

    def may_fit(self, text: str) -> bool:
        """Rules out nearly all chat at a glance, and never a message that a tag fits."""
        if self._opens(text):
            return True
        lines = {text, *text.split("\n")} if self._lone_suffixes else ()
        return any(self._closes(line.rstrip()) for line in lines)

    def may_begin_speech(self, line: str) -> bool:
        """Tells whether the line starts with a prefix, or ends with a tag that has none."""
        return self._opens(line) or self._closes(line)

    def prefix_lengths(self, text: str) -> list[int]:
        return self._prefixes.lengths_in(text)

    def suffix_lengths(self, text: str) -> list[int]:
        return self._suffixes.lengths_in(text[::-1])

    def with_sides(self, prefix: str, suffix: str) -> Sequence[Entry]:
        """Returns the tags that are spelt so, and then those that differ only in case."""
        alike = self._any_case.get((prefix.casefold(), suffix.casefold()), ())
        return alike and [*self._same_case.get((prefix, suffix), ()), *alike]

    def _opens(self, text: str) -> bool:
        if self._prefixes.lengths_in(text):
            return True
        addressed = text.startswith("<@") and MENTIONS.match(text)
        return bool(addressed and self._prefixes.lengths_in(text[addressed.end() :]))

    def _closes(self, line: str) -> bool:
        return bool(self._lone_suffixes.lengths_in(line.rstrip(SELECTOR)[::-1]))


def _add(index: dict[tuple[str, str], list[Entry]], key: tuple[str, str], entry: Entry) -> None:
    """Adds a tag, unless an earlier one asks for the same text and so would always win."""
    alike = index.setdefault(key, [])
    if all(spaces(tag) != spaces(entry[0]) for tag, _character_id in alike):
        alike.append(entry)


def spaces(tag: Tag) -> tuple[bool, bool]:
    """Tells whether the tag asks for a space after its prefix, and for one before its suffix."""
    return tag.prefix[-1:].isspace(), tag.suffix[:1].isspace()


NO_TAGS = TagIndex({})
