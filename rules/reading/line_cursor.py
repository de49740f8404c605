"""Steps through a text's lines and looks at those ahead, since a list may run over several."""

import re
from collections.abc import Iterator

from rules.layout import Layout
from rules.names import is_sentence
from rules.reading import entries, words
from rules.reading.cleanup.line import Line
from rules.reading.drafts import MAX_PASSAGES, Note
from rules.reading.vocabulary import SYSTEM, known

_LABEL = re.compile(r"([^:=]{1,40}+)(?:[:=] ?(.*))?")
_ORNAMENT = re.compile(r"^\W++|[^\w)]++$")

_EXPLAINED = re.compile(r"([^\W\d_]++(?:[ -][^\W\d_]++){0,4}+)(?: ?\([^()]*+\))?(?::| [-–—]) \S")
# These two match where a page's edge separates a number from its label, as `30` from `PVs`.
_ENDS_IN_NUMBER = re.compile(r"[,;] ?\d++$")
_ITS_LABEL = re.compile(r"[^\W\d_]{2,3}+[,;.]")
_MAX_GAP = 2


class LineCursor:
    def __init__(self, lines: list[Line], notes: list[Note]) -> None:
        self._whole = lines
        self._notes = notes
        self.lines = [each.text for each in lines]
        self._next = 0

    def __iter__(self) -> Iterator[Line]:
        """Yields each line that has not been taken as part of the one before."""
        while self._next < len(self.lines):
            self._next += 1
            yield self._whole[self._next - 1]

    def heads_stats(self, after: int | None = None) -> bool:
        """Tells whether stats open the following line, which would make this one a name."""
        at = self._filled(self._next if after is None else after + 1)
        label = at is not None and entries.numbered_label(self.lines[at])
        return bool(label) and words.label(label or "") in known().stats

    def unwrapped(self, text: str, layout: Layout) -> str:
        """Returns the text joined with the lines that a page's edge cut off it."""
        while len(text) <= MAX_PASSAGES and (at := self._filled(self._next)) is not None:
            whole = layout.joined(text, self.lines[at])
            if whole is None or self._begins_something(at, text, layout):
                break
            text, self._next = whole, at + 1
        return text

    def listed_below(self, heading: str, layout: Layout) -> str:
        """Returns a heading that has a line of its own, with the items on the lines below it."""
        text, above = heading, None
        while len(text) <= MAX_PASSAGES and (at := self._filled(self._next)) is not None:
            line = self.lines[at]
            if self._is_part_of_sheet(at) or (self.heads_stats(at) and "," not in line):
                break
            if self._is_item(at, layout) or self._passes_for_item(at, above):
                self._next, above = at + 1, at
                text += "\n" + self.unwrapped(line, layout)
            elif at == self._next and self._list_goes_on(at, layout):
                self._next = at + 1
                self._notes.append(Note("skipped", line, self._whole[at].number))
            else:
                break
        return text

    def _is_item(self, at: int, layout: Layout) -> bool:
        line = self.lines[at]
        explained = _EXPLAINED.match(line)
        is_known = bool(explained and layout.is_list(f"{explained[1]}."))
        return self._whole[at].is_bulleted or is_known or layout.is_list(line)

    def _passes_for_item(self, at: int, above: int | None) -> bool:
        """Tells whether a line with no known trait is laid out like the item above it."""
        line = self.lines[at]
        if _EXPLAINED.match(line) and not _is_other_field(line) and at == self._next:
            return (
                above is None or bool(_EXPLAINED.match(self.lines[above])) or not is_sentence(line)
            )
        if _is_other_field(line) or is_sentence(line):
            return False
        if above is None:
            return True
        if self._whole[above].is_bulleted and line[0].islower():
            return False
        return at == self._next or self._is_double_spaced(above, at)

    def _is_double_spaced(self, above: int, at: int) -> bool:
        """Tells whether each item has a blank line around it, and more lists follow below."""
        below = self._filled(at + 1)
        if self.lines[above - 1] or below is None or below == at + 1:
            return False
        return bool(words.layout_with(labelled(self.lines[below])[0]))

    def _list_goes_on(self, at: int, layout: Layout) -> bool:
        """Tells whether this line only explains the item above it, so that the list goes on."""
        below = self._filled(at + 1)
        if below is None or _is_other_field(self.lines[at]) or self._is_part_of_sheet(below):
            return False
        return self._is_item(below, layout) and not self.heads_stats(below)

    def _filled(self, start: int) -> int | None:
        ahead = range(start, min(start + _MAX_GAP + 1, len(self.lines)))
        at = next((each for each in ahead if self.lines[each]), None)
        return None if at is None or entries.is_gap(self.lines[at]) else at

    def _begins_something(self, at: int, text: str, layout: Layout) -> bool:
        line = self.lines[at]
        if text.count("(") > text.count(")") and ")" in line:
            return False
        if _ENDS_IN_NUMBER.search(text[-12:]) and _ITS_LABEL.match(line):
            return False
        is_name = self.heads_stats(at) and not (line.endswith(".") or layout.is_list(line))
        is_field = _is_other_field(line) and not layout.is_list(line)
        return is_name or is_field or self._is_part_of_sheet(at)

    def _is_part_of_sheet(self, at: int) -> bool:
        """Tells whether the line is a heading or has a character's numbers."""
        line = self.lines[at]
        label, _value = labelled(line)
        fields = (words.NAME, SYSTEM, words.DESCRIPTION, words.REMARK, known().headings)
        if (
            self._whole[at].is_aside
            or words.layout_with(label)
            or any(label in each for each in fields)
        ):
            return True
        start = entries.first_stat(line)
        if start is None:
            return entries.first_unusual_stat(line) is not None
        lead = line[:start].rstrip()
        is_companion = any(each.is_companion(line) for each in known().layouts)
        return not lead or (lead.endswith(":") and not is_companion and "+" not in line)


def labelled(line: str) -> tuple[str, str | None]:
    """Returns a line's label in its plain form, and what follows its colon if it has one."""
    found = _LABEL.fullmatch(line)
    return (words.label(_ORNAMENT.sub("", found[1])), found[2]) if found else ("", None)


def _is_other_field(line: str) -> bool:
    """Tells whether the line is a field with a one-word label, such as `Idade: 24`."""
    label, value = labelled(line)
    return value is not None and label.isalpha() and "(" not in line.partition(":")[0]
