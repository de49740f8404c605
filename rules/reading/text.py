"""Reads pasted or saved text line by line, telling names, stats and descriptions apart."""

import re
from collections import deque

from rules.errors import Refusal
from rules.reading import (
    belonging_lines,
    cleanup,
    entries,
    prose_lines,
    stat_lines,
    trait_lines,
    words,
)
from rules.reading.cleanup.line import Line
from rules.reading.draft_collector import DraftCollector
from rules.reading.drafts import (
    MAX_DESCRIPTION,
    BelongingsLine,
    Draft,
    Entry,
    Note,
    SourcePosition,
    TextPassage,
)
from rules.reading.line_cursor import LineCursor, labelled
from rules.reading.prose_lines import Kind, PendingLine
from rules.reading.stat_lines import SEPARATORS
from rules.reading.vocabulary import SYSTEM, known

_FIELD = re.compile(r'"?([^:=,;|"]{1,30}+)"?[:=,;|] ?(.*)')
_BARE_FIELD = re.compile(
    r"(?i)(name|nome|system|sistema|description|descrição) (?:[-–—] )?([^:=,;|].*)"
)
# This matches what follows the bracket that opens after a name, up to the one that closes it.
_IN_BRACKETS = re.compile(r"^((?:[^()]|\([^()]*+\))*+)\)[ .:,;]*+")


def read(typed: list[str], notes: list[Note], *, forgiving: bool = False) -> list[Draft]:
    is_tidied = cleanup.suits(typed)
    typed, owned = belonging_lines.taken_out(typed, is_tidied=is_tidied)
    lines = cleanup.tidied(typed, notes) if is_tidied else cleanup.as_typed(typed)
    collector = DraftCollector(notes, is_tidied=is_tidied, may_lack_stats=forgiving)
    return _TextReader(LineCursor(lines, notes), collector, notes).read(owned, forgiving=forgiving)


class _TextReader:
    def __init__(self, cursor: LineCursor, collector: DraftCollector, notes: list[Note]) -> None:
        self._cursor = cursor
        self._collector = collector
        self._notes = notes
        # While a description may still go on, this holds its last line.
        self._describing: PendingLine | None = None

    def read(self, owned: list[BelongingsLine], *, forgiving: bool) -> list[Draft]:
        words.refuse_other_games(self._cursor.lines)
        waiting = deque(owned)
        for line in self._cursor:
            while waiting and waiting[0].number < line.number:
                self._keep(waiting.popleft())
            is_gap = entries.is_gap(line.text)
            if line.raw == belonging_lines.TAKEN:
                self._describing = None
            elif not is_gap:
                try:
                    with SourcePosition(line.number).blamed():
                        self._line(line)
                except Refusal as fault:
                    if not forgiving or fault.code == "import-too-many":
                        raise
                    self._blame(line, fault)
            elif line.text.strip(' >,;|"'):
                self._describing = None
            self._collector.after_gap = is_gap
        for each in waiting:
            self._keep(each)
        self._collector.assign_pending()
        return self._collector.drafts

    def _keep(self, owned: BelongingsLine) -> None:
        self._collector.pending.append(
            PendingLine(
                owned.number, owned.text, False, Kind.BELONGINGS, is_aside=True, belongings=owned
            )
        )

    def _blame(self, line: Line, fault: Refusal) -> None:
        """Gives the fault to the character whose line it is, so that no other is lost with it."""
        place, text = SourcePosition(line.number), line.text
        lead, _colon, rest = text.partition(":")
        is_field = words.label(lead) in known().numbered | known().headings
        is_sheet = is_field or words.layout_with(words.label(lead)) or entries.first_stat(lead) == 0
        name = "" if is_sheet or entries.first_stat(rest) is None else lead.strip()
        label = entries.numbered_label(text[entries.first_stat(text) or 0 :])
        self._collector.blame(name, [Entry(place, label, 0)] if label else [], place, fault)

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
            self._collector.owner([], place).fields[known().trait_fields[label]] = (
                prose_lines.after_label(raw, value)
            )
        elif whole.is_aside:
            self._collector.pending.append(
                PendingLine(place.number, line, self._collector.after_gap, is_aside=True)
            )
        elif "~~" in line:
            raise Refusal("import-struck", typed=line)
        elif listed := trait_lines.passage(self._cursor, self._collector, line, label):
            self._collector.keep_list(
                PendingLine(place.number, line, self._collector.after_gap, Kind.LIST, listed)
            )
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

    def _continues(self, above: PendingLine, whole: Line, label: str) -> bool:
        line = whole.text
        heads_list = words.layout_with(labelled(line)[0]) and self._collector.layout()
        return (
            not (heads_list or whole.is_aside)
            and prose_lines.continues(above, line, self._collector.after_gap)
            and stat_lines.is_prose(line, label)
        )

    def _sheet_line(self, line: str, label: str, value: str, place: SourcePosition) -> None:
        if label in words.NAME:
            self._named(value, place)
        elif label in SYSTEM or words.system_named(line):
            self._collector.declare(words.system_key(value if label in SYSTEM else line))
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
        layout = self._collector.layout(whole=True)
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
            if fault := stat_lines.broken_stat(line, label):
                raise fault
        except Refusal as refusal:
            if not is_remark or refusal.code not in ("stat-unreadable", "import-misspelt"):
                raise
        is_chatter = self._collector.is_tidied and prose_lines.is_chatter(line)
        self._collector.pending.append(
            PendingLine(place.number, line, self._collector.after_gap, is_chatter=is_chatter)
        )

    def _stats(self, text: str, place: SourcePosition) -> tuple[list[Entry], TextPassage | None]:
        """Returns a line's numbers and, if it is in a game's layout, a passage for that game."""
        for layout in known().layouts:
            expected = layout is self._collector.layout()
            if not layout.stat_line(stat_lines.first_stats(text), expected=expected):
                continue
            whole = self._cursor.unwrapped(text, layout) if stat_lines.has_several(text) else text
            found = layout.stat_line(whole, expected=True)
            if found and not any(map(stat_lines.resembles_stat, found.unknown_names)):
                unread = Note("skipped", text, place.number) if found.has_list else None
                numbers = [Entry(place, label, value) for label, value in found.numbers]
                return numbers, TextPassage(place, whole, unread)
        return entries.read(text, place), None

    def _describe(self, kind: Kind, line: str, kept: str, place: SourcePosition) -> None:
        self._describing = PendingLine(place.number, line, self._collector.after_gap, kind, kept)
        self._collector.pending.append(self._describing)

    def _start(self, line: str, place: SourcePosition) -> int | None:
        """Returns where the line's stats begin."""
        usual, start = stat_lines.usual_start(line), entries.first_unusual_stat(line)
        if start is None:
            return usual
        lead = line[:start].strip(SEPARATORS)
        first, *others = entries.read(line[start:], place)
        if not lead or usual is not None or others:
            return start
        # `Loot: 2 weapons` is a remark, and so is `Bonus: +1 Armor` within a sheet.
        if line[start].isdigit() and first.label.islower():
            return None
        has_numbers = bool(self._collector.drafts and self._collector.drafts[-1].entries)
        if words.label(lead) in known().headings:
            return None if has_numbers else start
        return (
            start
            if self._collector.only_one_liners and (has_numbers or not self._collector.pending)
            else None
        )

    def _named(self, value: str, place: SourcePosition) -> None:
        start = entries.first_unusual_stat(value) or entries.first_stat(value)
        if not start or value[:start].rstrip()[-1:] not in tuple(",;|"):
            start = len(value)
        name = value[:start].strip(' ,;|"')
        self._collector.only_one_liners = False
        if self._collector.drafts and not self._collector.drafts[-1].name:
            self._collector.drafts[-1].name = name
        else:
            self._collector.begin(place, name, self._collector.paragraph_start(place))
        self._collector.assign_pending()
        _add(self._collector.drafts[-1], *self._stats(value[start:], place))

    def _numbers(self, line: str, start: int, place: SourcePosition) -> None:
        before, text = line[:start].rstrip(), line[start:]
        if before.endswith("(") and text.count(")") > text.count("("):
            text = _IN_BRACKETS.sub(r"\1; ", text, count=1).rstrip("; ")
        name, (found, passage) = before.strip(SEPARATORS), self._stats(text, place)
        name = self._collector.subject(name, place) if passage else name
        is_set_apart = before.endswith(tuple(SEPARATORS))
        is_ornament = not is_set_apart and not any(map(str.isalnum, name))
        if not name or is_ornament or words.label(name) in known().headings:
            _add(self._collector.owner(found, place), found, passage)
            return

        is_numbered = (
            entries.numbered_label(name) and not before.endswith(":") and not words.is_title(name)
        )
        if is_numbered or (not is_set_apart and len(found) == 1):
            raise Refusal("stat-unreadable", typed=line)
        _add(
            self._collector.begin(place, name, self._collector.paragraph_start(place)),
            found,
            passage,
        )


def _add(draft: Draft, found: list[Entry], passage: TextPassage | None) -> None:
    draft.entries += found
    if passage:
        draft.add_passage(passage)
