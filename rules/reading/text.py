"""Finds the characters in pasted or saved text."""

import re

from rules.errors import Refusal
from rules.layout import Layout
from rules.names import fold
from rules.reading import cleanup, entries, prose_lines, words
from rules.reading.cleanup.line import Line
from rules.reading.drafts import (
    MAX_DESCRIPTION,
    MAX_PASSAGES,
    Draft,
    Entry,
    Note,
    SourcePosition,
    TextPassage,
    add,
)
from rules.reading.line_cursor import LineCursor, labelled
from rules.reading.prose_lines import Kind, Loose
from rules.reading.vocabulary import SYSTEM, known

_FIELD = re.compile(r'"?([^:=,;|"]{1,30}+)"?[:=,;|] ?(.*)')
_BARE_FIELD = re.compile(
    r"(?i)(name|nome|system|sistema|description|descrição) (?:[-–—] )?([^:=,;|].*)"
)
_POINTS = re.compile(r"(?i)(?: \(|, )[0-9]{1,4} ?([a-z]++)\)?$")
_POINT_WORDS = frozenset({"pontos", "points", "pts"})
_ITEMS = re.compile(r"[,;:.()\[\]\n]| e | [-–—] ")
_ARTICLE = re.compile(r"[Aa] [0-9]++[- ]?[^\W\d]")
# What follows the bracket that opens after a name, up to the one that closes it.
_IN_BRACKETS = re.compile(r"^((?:[^()]|\([^()]*+\))*+)\)[ .:,;]*+")
_MAX_WAITING = 200
_MAX_SUBTITLES = 3
_SEPARATORS = ' :,;|-–—(["'


class TextReader:
    def __init__(self, notes: list[Note]) -> None:
        self._notes = notes
        self._drafts: list[Draft] = []
        self._loose: list[Loose] = []
        self._system: str | None = None
        self._after_gap = True
        # The last line of a description that may go on.
        self._describing: Loose | None = None
        self._only_one_liners = True
        self._page = LineCursor([], notes)
        # Whether the text is for a system with a layout, and so was tidied.
        self._is_tidied = False
        # Whether this text puts a character's lists above their name.
        self._lists_lead = False

    def read(self, typed: list[str]) -> list[Draft]:
        self._is_tidied = cleanup.suits(typed)
        lines = cleanup.tidied(typed, self._notes) if self._is_tidied else cleanup.as_typed(typed)
        self._page = LineCursor(lines, self._notes)
        words.refuse_other_games(self._page.lines)
        for line in self._page:
            is_gap = entries.is_gap(line.text)
            if not is_gap:
                with SourcePosition(line.number).blamed():
                    self._line(line)
            elif line.text.strip(' >,;|"'):
                self._describing = None
            self._after_gap = is_gap
        self._hand_over()
        return self._drafts

    def _line(self, whole: Line) -> None:
        line, raw, place = whole.text, whole.raw, SourcePosition(whole.number)
        field = _FIELD.match(line) or _BARE_FIELD.match(line)
        label, value = (words.label(field[1]), field[2]) if field else ("", "")
        above, self._describing = self._describing, None
        if label in words.DESCRIPTION or words.label(line) in words.DESCRIPTION_HEADING:
            self._describe(Kind.DESCRIPTION, line, prose_lines.after_label(raw, value), place)
        elif self._opens_story(whole, label):
            self._story(whole, label, value)
        elif above and (whole.is_story or self._continues(above, whole, label)):
            self._describe(Kind.CONTINUATION, line, prose_lines.unquoted(raw), place)
        elif label in known().trait_fields:
            self._owner([], place).fields[known().trait_fields[label]] = prose_lines.after_label(
                raw, value
            )
        elif whole.is_aside:
            self._loose.append(Loose(place.number, line, self._after_gap, is_aside=True))
        elif "~~" in line:
            raise Refusal("import-struck", typed=line)
        elif (
            listed := self._labelled_list(line) or self._bare_list(line) or self._power(line, label)
        ):
            self._list(Loose(place.number, line, self._after_gap, Kind.LIST, listed))
        else:
            self._sheet_line(line, label, value, place)

    def _opens_story(self, whole: Line, label: str) -> bool:
        """Without a colon, the word may be someone's name, which only the tidying can tell."""
        heading = label or (words.label(whole.text) if whole.is_aside else "")
        return heading in words.STORY or heading in words.PORTRAYAL

    def _story(self, whole: Line, label: str, value: str) -> None:
        """A story may be pages long, and is cut where a description would be refused."""
        kept = prose_lines.after_label(whole.raw, value)
        if (label or words.label(whole.text)) in words.PORTRAYAL:
            kept = f"{whole.text.partition(':')[0]}: {kept}".strip()
        if len(kept) > MAX_DESCRIPTION:
            self._notes.append(Note("line-cut", kept, value=MAX_DESCRIPTION))
        self._describe(
            Kind.DESCRIPTION, whole.text, kept[:MAX_DESCRIPTION], SourcePosition(whole.number)
        )

    def _continues(self, above: Loose, whole: Line, label: str) -> bool:
        line = whole.text
        heads_list = words.layout_with(labelled(line)[0]) and self._layout()
        return (
            not (heads_list or whole.is_aside)
            and prose_lines.continues(above, line, self._after_gap)
            and _is_prose(line, label)
        )

    def _list(self, line: Loose) -> None:
        """Lists wait to learn whose they are, and no more may wait than two sheets could hold."""
        self._loose.append(line)
        waiting = [each.kept for each in self._loose if each.kind is Kind.LIST]
        if len(waiting) > _MAX_WAITING or sum(map(len, waiting)) > 2 * MAX_PASSAGES:
            raise Refusal("traits-unwieldy", limit=MAX_PASSAGES)

    def _sheet_line(self, line: str, label: str, value: str, place: SourcePosition) -> None:
        if label in words.NAME:
            self._named(value, place)
        elif label in SYSTEM or words.system_named(line):
            self._declare(words.system_key(value if label in SYSTEM else line))
        elif label in words.REMARK:
            self._notes.append(Note("skipped", line, place.number))
        else:
            self._numbers_or_remark(self._mended(line, place), label, place)

    def _mended(self, line: str, place: SourcePosition) -> str:
        for layout in known().layouts:
            if (mended := layout.mended(line)) != line:
                self._notes.append(Note("misprint", line, place.number))
                return mended
        return line

    def _numbers_or_remark(self, line: str, label: str, place: SourcePosition) -> None:
        """Under a whole sheet, what only speaks of stats is skipped and not refused."""
        layout = self._layout(whole=True)
        is_remark = bool(layout and layout.is_remark(line))
        try:
            start = (
                None
                if is_remark and layout and layout.has_bonus(line)
                else self._start(line, place)
            )
            if start is not None:
                self._numbers(line, start, place)
                return
            if words.label(line) in known().headings:
                return
            if fault := _broken_stat(line, label):
                raise fault
        except Refusal as refusal:
            if not is_remark or refusal.code not in ("stat-unreadable", "import-misspelt"):
                raise
        is_chatter = self._is_tidied and prose_lines.is_chatter(line)
        self._loose.append(Loose(place.number, line, self._after_gap, is_chatter=is_chatter))

    def _layout(self, *, whole: bool = False) -> Layout | None:
        """That of the character so far, if their stats tell. `whole` asks for all of them."""
        labels = {each.label for each in self._drafts[-1].entries[:30]} if self._drafts else set()
        scores = {
            system: len({words.key_in(system, label) for label in labels} - {None})
            for system in known().systems
        }
        best, *others = sorted(scores, key=lambda system: -scores[system])
        if not scores[best] or any(scores[each] == scores[best] for each in others):
            return None
        return best.layout if not whole or scores[best] == len(best.stats) else None

    def _labelled_list(self, line: str) -> str | None:
        label, value = labelled(line)
        layout = words.layout_with(label)
        if not layout or (value and _opens_with_stat(label, value)):
            return None
        if value:
            return self._page.unwrapped(f"{label}: {value}", layout)
        # With no colon, or above the first name, it may be someone's name, as Kit is.
        if value is None and (not self._layout() or self._page.heads_stats()):
            return None
        listed = self._page.listed_below(f"{label}:", layout)
        is_empty = "\n" not in listed
        return None if is_empty and (value is None or not (self._drafts or self._loose)) else listed

    def _bare_list(self, line: str) -> str | None:
        """Traits with no label count as such only straight under their sheet."""
        if self._after(Kind.OTHER) or not (layout := self._layout()):
            return None
        if layout.is_companion(line) and not self._only_one_liners:
            return self._page.unwrapped(line, layout)
        may_be_name = self._page.heads_stats() or self._after_gap
        if may_be_name and not re.search(r"[,;(]| e |\.$", line):
            return None
        start = _usual_start(line)
        has_stats = start is not None and not re.match(r"\w+ ?\+", line[start:])
        # `Voo (2 pts)` looks like a name with its points, unless it stands within a sheet.
        is_priced = not may_be_name and line.endswith(")") and layout.is_list(line.split(" (")[0])
        is_list = not has_stats and (is_priced or layout.is_list(line))
        return self._page.unwrapped(line, layout) if is_list else None

    def _power(self, line: str, label: str) -> str | None:
        """Returns the passage of a line that explains a trait, or a creature's own power."""
        layout = self._layout(whole=True)
        if not layout or label in words.REMARK:
            return None
        if layout.explains(line, self._is_listed) and not self._page.heads_stats():
            return self._page.unwrapped(line, layout)
        is_own = layout.is_remark(line) and not self._after(Kind.OTHER)
        return layout.power(line) if is_own else None

    def _is_listed(self, name: str) -> bool:
        above = [
            *(each.text for each in self._drafts[-1].passages),
            *(each.kept for each in self._loose[-_MAX_WAITING:] if each.kind is Kind.LIST),
        ]
        return any(_lists(each, name) for each in above)

    def _stats(self, text: str, place: SourcePosition) -> tuple[list[Entry], TextPassage | None]:
        """The numbers on a line and, if it is in a system's own layout, the line for that."""
        for layout in known().layouts:
            expected = layout is self._layout()
            if not layout.stat_line(_first_stats(text), expected=expected):
                continue
            whole = self._page.unwrapped(text, layout) if _has_several(text) else text
            found = layout.stat_line(whole, expected=True)
            if found and not any(map(_resembles_stat, found.strangers)):
                unread = Note("skipped", text, place.number) if found.has_list else None
                numbers = [Entry(place, label, value) for label, value in found.numbers]
                return numbers, TextPassage(place, whole, unread)
        return entries.read(text, place), None

    def _describe(self, kind: Kind, line: str, kept: str, place: SourcePosition) -> None:
        self._describing = Loose(place.number, line, self._after_gap, kind, kept)
        self._loose.append(self._describing)

    def _start(self, line: str, place: SourcePosition) -> int | None:
        """Where the line's stats begin."""
        usual, start = _usual_start(line), entries.first_unusual_stat(line)
        if start is None:
            return usual
        lead = line[:start].strip(_SEPARATORS)
        first, *others = entries.read(line[start:], place)
        if not lead or usual is not None or others:
            return start
        # `Loot: 2 weapons` is a remark, and so is `Bonus: +1 Armor` within a sheet.
        if line[start].isdigit() and first.label.islower():
            return None
        has_numbers = bool(self._drafts and self._drafts[-1].entries)
        if words.label(lead) in known().headings:
            return None if has_numbers else start
        return start if self._only_one_liners and (has_numbers or not self._loose) else None

    def _declare(self, system: str) -> None:
        """Inside a character it is theirs; between them it heads those that follow."""
        current = self._drafts[-1] if self._drafts else None
        is_apart = self._after_gap or self._after(Kind.OTHER, Kind.LIST)
        if not current or (current.entries and is_apart):
            self._system = system
        else:
            current.system = system

    def _after(self, *kinds: Kind) -> bool:
        return any(each.kind in kinds for each in self._loose)

    def _named(self, value: str, place: SourcePosition) -> None:
        start = entries.first_unusual_stat(value) or entries.first_stat(value)
        if not start or value[:start].rstrip()[-1:] not in tuple(",;|"):
            start = len(value)
        name = value[:start].strip(' ,;|"')
        self._only_one_liners = False
        if self._drafts and not self._drafts[-1].name:
            self._drafts[-1].name = name
        else:
            self._begin(place, name, self._paragraph_start(place))
        self._hand_over()
        _add(self._drafts[-1], *self._stats(value[start:], place))

    def _numbers(self, line: str, start: int, place: SourcePosition) -> None:
        before, text = line[:start].rstrip(), line[start:]
        if before.endswith("(") and text.count(")") > text.count("("):
            text = _IN_BRACKETS.sub(r"\1; ", text, count=1).rstrip("; ")
        name, (found, passage) = before.strip(_SEPARATORS), self._stats(text, place)
        name = self._subject(name, place) if passage else name
        is_set_apart = before.endswith(tuple(_SEPARATORS))
        is_ornament = not is_set_apart and not any(map(str.isalnum, name))
        if not name or is_ornament or words.label(name) in known().headings:
            _add(self._owner(found, place), found, passage)
            return

        is_numbered = (
            entries.numbered_label(name) and not before.endswith(":") and not words.is_title(name)
        )
        if is_numbered or (not is_set_apart and len(found) == 1):
            raise Refusal("stat-unreadable", typed=line)
        _add(self._begin(place, name, self._paragraph_start(place)), found, passage)

    def _subject(self, lead: str, place: SourcePosition) -> str:
        """Returns the name in the words before a stat line, unless they are about one above."""
        current = self._drafts[-1] if self._drafts else None
        heading = prose_lines.pick_name(self._loose, is_needed=False)
        above = heading.name if heading and not heading.is_chatter else ""
        if current and not current.entries:
            above = current.name or above
        name, remark = prose_lines.subject(lead, above)
        if remark:
            self._loose.append(Loose(place.number, remark, opens_paragraph=False, is_aside=True))
        return name

    def _owner(self, found: list[Entry], place: SourcePosition) -> Draft:
        """Whose numbers these are: the character so far, or one named just above."""
        current = self._drafts[-1] if self._drafts else None
        given = {words.meant(each.label) for each in current.entries} if current else set()
        repeats = any(words.meant(each.label) in given for each in found)
        has_stats = any(words.meant(each.label) in known().stats for each in found)
        heading = prose_lines.pick_name(self._loose, is_needed=repeats or not current)
        stands_apart = heading and heading.opens_paragraph and given and has_stats
        if heading and (not current or repeats or stands_apart):
            self._loose.remove(heading)
            current = self._begin(SourcePosition(heading.number), heading.name, heading.number)
        current = current or self._begin(place, "", place.number)
        self._only_one_liners = False
        self._hand_over()
        return current

    def _paragraph_start(self, place: SourcePosition) -> int:
        """A description may stand above its name, if a blank line parts it from the last sheet."""
        openers = [
            each.number
            for each in self._loose
            if each.opens_paragraph and each.kind is not Kind.CONTINUATION
            if each.kind is not Kind.LIST or self._lists_lead
        ]
        return openers[-1] if openers and not self._after_gap else place.number

    def _begin(self, place: SourcePosition, name: str, first_line: int) -> Draft:
        """Loose lines from `first_line` on are the new character's."""
        if self._drafts:
            earlier = [each for each in self._loose if each.number < first_line]
            prose_lines.hand_over(earlier, self._drafts[-1], self._notes)
            del self._loose[: len(earlier)]
        else:
            above = (each for each in self._loose if each.number < place.number)
            self._lists_lead = bool(name) and any(each.kind is Kind.LIST for each in above)
        draft = add(self._drafts, Draft(place, name, self._system, titled=True))
        for layout in known().layouts if self._is_tidied else ():
            draft.name, rest = layout.split_heading(draft.name)
            self._subtitle(draft, Loose(place.number, rest, opens_paragraph=False))
        points = _POINTS.search(draft.name)
        if points and points[1].lower() in _POINT_WORDS | known().point_units:
            stated = points[0].strip(" ,()")
            draft.name = draft.name[: points.start()]
            draft.hold(TextPassage(place, f"total {stated}", Note("unused", stated, place.number)))
        self._hand_over()
        return draft

    def _hand_over(self) -> None:
        draft = self._drafts[-1] if self._drafts else None
        if draft and self._is_tidied and not draft.entries:
            below = [each for each in self._loose if each.number > draft.place.number]
            for line in below[:_MAX_SUBTITLES]:
                if self._subtitle(draft, line):
                    self._loose.remove(line)
        prose_lines.hand_over(self._loose, draft, self._notes)
        self._loose = []

    def _subtitle(self, draft: Draft, line: Loose) -> bool:
        """Between a name and its numbers, a line may give traits and the points."""
        for layout in known().layouts if line.kind is Kind.OTHER and not line.is_aside else ():
            passages, left = layout.subtitle(line.text)
            if passages:
                self._notes += [Note("unused", each, line.number) for each in left]
                unread = Note("skipped", line.text, line.number)
                for each in passages:
                    draft.hold(TextPassage(SourcePosition(line.number), each, unread))
                return True
        return False


def _add(draft: Draft, found: list[Entry], passage: TextPassage | None) -> None:
    draft.entries += found
    if passage:
        draft.hold(passage)


def _lists(passage: str, name: str) -> bool:
    """Says whether the name is a whole item of the passage, and not only part of one."""
    items = (re.sub(r" x?\d++$", "", fold(each)) for each in _ITEMS.split(passage))
    return fold(name) in items


def _opens_with_stat(label: str, value: str) -> bool:
    """As in `Kit: Speed 2` and `Skills: 2`, which are no lists."""
    if label in known().stats:
        return not value[0].isalpha()
    first = entries.numbered_label(value)
    return words.label(first or "") in known().stats or entries.first_unusual_stat(value) == 0


def _first_stats(text: str) -> str:
    """Enough to tell the layout by, and short of a bracket that closes on the next line."""
    is_open = sum(map(text.count, "([")) > sum(map(text.count, ")]"))
    return re.split(r"[(\[]", text)[0] if is_open else re.sub(r"(?<=[,;]) \d++$", "", text)


def _has_several(text: str) -> bool:
    return len(re.findall(r"\d++", text[:100])) > 1


def _resembles_stat(name: str) -> bool:
    typed = entries.numbered_label(name)
    return bool(typed and (words.meant(typed) in known().stats or words.is_misspelt(typed)))


def _is_prose(line: str, label: str) -> bool:
    """Whether a line under a description is no part of the sheet, though it may mention a stat."""
    is_field = label in words.NAME | SYSTEM | words.REMARK or words.system_named(line)
    if is_field or label in known().trait_fields or words.label(line) in known().headings:
        return False

    if entries.first_unusual_stat(line) is not None:
        return False
    others = [word for word in line.split() if word.rstrip(",.;!?").isalpha()]
    is_wordy = sum(words.label(word.rstrip(",;")) not in known().numbered for word in others) > 1
    start = _usual_start(line)
    if start is None:
        return is_wordy or not _broken_stat(line, label)
    if entries.first_stat(line[start:].partition(" ")[2]) is not None:
        return False
    # In "A 20 year old knight", that A is an article, though a game may have a stat called A.
    opens_list = not start or line[:start].rstrip().endswith(tuple(_SEPARATORS))
    return is_wordy and (not opens_list or bool(_ARTICLE.match(line, start)))


def _broken_stat(line: str, label: str) -> Refusal | None:
    typed = entries.numbered_label(line)
    if typed and words.is_misspelt(typed) and words.meant(typed) not in known().stats:
        return Refusal("import-misspelt", typed=typed)
    opening = {words.meant(word) for word in words.label(line).split()[:1]}
    opening.update(words.label(line).split()[:2])
    bad_number = known().stats & opening and any(map(str.isdigit, line[:20]))
    if bad_number or label in known().stats or words.label(line) in known().stats:
        return Refusal("stat-unreadable", typed=line)
    return None


def _usual_start(line: str) -> int | None:
    start = entries.first_stat(line)
    return None if start is None or _in_sentence(line, start) else start


def _in_sentence(line: str, start: int) -> bool:
    """In "treinou a 3 anos", that a is a word, though a game may have a stat called A."""
    return line.startswith("a ", start) and line[:start].rstrip()[-1:].isalnum()
