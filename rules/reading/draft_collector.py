"""Decides which character each line of a text belongs to, as the lines arrive."""

import re

from rules.errors import Refusal
from rules.layout import Layout
from rules.names import fold
from rules.reading import prose_lines, words
from rules.reading.drafts import (
    MAX_PASSAGES,
    Draft,
    Entry,
    Note,
    SourcePosition,
    TextPassage,
    add,
)
from rules.reading.prose_lines import Kind, PendingLine
from rules.reading.vocabulary import known

_POINTS = re.compile(r"(?i)(?: \(|, )[0-9]{1,4} ?([a-z]++)\)?$")
_POINT_WORDS = frozenset({"pontos", "points", "pts"})
_ITEMS = re.compile(r"[,;:.()\[\]\n]| e | [-–—] ")
_MAX_WAITING = 200
_MAX_SUBTITLES = 3


class DraftCollector:
    """The characters that a text has given so far, and the lines that have no owner yet."""

    def __init__(self, notes: list[Note], *, is_tidied: bool, may_lack_stats: bool = False) -> None:
        self.drafts: list[Draft] = []
        self.pending: list[PendingLine] = []
        # A text is tidied only if a game with a layout recognises it.
        self.is_tidied = is_tidied
        # This says whether a blank line or a rule stands above the current line.
        self.after_gap = True
        # This holds while every character so far has had their name and stats on one line.
        self.only_one_liners = True
        self._notes = notes
        # If this is set, a name with no numbers is a whole character, and takes no later block's.
        self._may_lack_stats = may_lack_stats
        self._system: str | None = None
        # Some texts put a character's lists above their name.
        self._lists_lead = False

    def layout(self, *, whole: bool = False) -> Layout | None:
        """Returns the latest character's layout if their stats tell it. `whole` needs them all."""
        labels = {each.label for each in self.drafts[-1].entries[:30]} if self.drafts else set()
        scores = {
            system: len({words.key_in(system, label) for label in labels} - {None})
            for system in known().systems
        }
        best, *others = sorted(scores, key=lambda system: -scores[system])
        if not scores[best] or any(scores[each] == scores[best] for each in others):
            return None
        return best.layout if not whole or scores[best] == len(best.stats) else None

    def has_waiting(self, *kinds: Kind) -> bool:
        return any(each.kind in kinds for each in self.pending)

    def is_listed(self, name: str) -> bool:
        above = [
            *(each.text for each in self.drafts[-1].passages),
            *(each.kept for each in self.pending[-_MAX_WAITING:] if each.kind is Kind.LIST),
        ]
        return any(_lists(each, name) for each in above)

    def keep_list(self, line: PendingLine) -> None:
        """Lists wait to learn whose they are, and no more may wait than two sheets could hold."""
        self.pending.append(line)
        waiting = [each.kept for each in self.pending if each.kind is Kind.LIST]
        if len(waiting) > _MAX_WAITING or sum(map(len, waiting)) > 2 * MAX_PASSAGES:
            raise Refusal("traits-unwieldy", limit=MAX_PASSAGES)

    def declare(self, system: str) -> None:
        """A system that is named inside a sheet is its own. Otherwise it heads those below."""
        current = self.drafts[-1] if self.drafts else None
        is_apart = self.after_gap or self.has_waiting(Kind.OTHER, Kind.LIST)
        if not current or (current.entries and is_apart):
            self._system = system
        else:
            current.system = system

    def subject(self, lead: str, place: SourcePosition) -> str:
        """Returns the name in the words before a stat line, unless they are about one above."""
        current = self.drafts[-1] if self.drafts else None
        heading = prose_lines.pick_name(self.pending, is_needed=False)
        above = heading.name if heading and not heading.is_chatter else ""
        if current and not current.entries:
            above = current.name or above
        name, remark = prose_lines.subject(lead, above)
        if remark:
            self.pending.append(
                PendingLine(place.number, remark, opens_paragraph=False, is_aside=True)
            )
        return name

    def owner(self, found: list[Entry], place: SourcePosition) -> Draft:
        """Returns whose numbers these are: the character so far, or one named just above."""
        current = self.drafts[-1] if self.drafts else None
        given = {words.meant(each.label) for each in current.entries} if current else set()
        repeats = any(words.meant(each.label) in given for each in found)
        has_stats = any(words.meant(each.label) in known().stats for each in found)
        heading = prose_lines.pick_name(self.pending, is_needed=repeats or not current)
        is_complete = given or (self._may_lack_stats and heading and not heading.is_chatter)
        stands_apart = heading and heading.opens_paragraph and is_complete and has_stats
        if heading and (not current or repeats or stands_apart):
            self.pending.remove(heading)
            current = self.begin(SourcePosition(heading.number), heading.name, heading.number)
        current = current or self.begin(place, "", place.number)
        self.only_one_liners = False
        self.assign_pending()
        return current

    def blame(self, name: str, found: list[Entry], place: SourcePosition, fault: Refusal) -> None:
        """Marks the owner of a line that was refused. `name` and `found` are guessed from it."""
        heading = prose_lines.pick_name(self.pending, is_needed=False)
        if self.drafts and self.drafts[-1].place == place:
            draft = self.drafts[-1]
        elif name:
            draft = self.begin(place, name, self.paragraph_start(place))
        elif heading and heading.opens_paragraph:
            self.pending.remove(heading)
            draft = self.begin(SourcePosition(heading.number), heading.name, heading.number)
        else:
            draft = self.owner(found, place)
        draft.entries += found
        draft.fault = draft.fault or fault

    def paragraph_start(self, place: SourcePosition) -> int:
        """A description may stand above its name, if a blank line parts it from the last sheet."""
        openers = [
            each.number
            for each in self.pending
            if each.opens_paragraph and each.kind is not Kind.CONTINUATION
            if each.kind is not Kind.LIST or self._lists_lead
        ]
        return openers[-1] if openers and not self.after_gap else place.number

    def begin(self, place: SourcePosition, name: str, first_line: int) -> Draft:
        """Starts a new character, who gets the waiting lines from `first_line` on."""
        if self.drafts:
            earlier = [each for each in self.pending if each.number < first_line]
            prose_lines.assign_pending(earlier, self.drafts[-1], self._notes)
            del self.pending[: len(earlier)]
        else:
            above = (each for each in self.pending if each.number < place.number)
            self._lists_lead = bool(name) and any(each.kind is Kind.LIST for each in above)
        draft = add(self.drafts, Draft(place, name, self._system, titled=True))
        for layout in known().layouts if self.is_tidied else ():
            draft.name, rest = layout.split_heading(draft.name)
            self._subtitle(draft, PendingLine(place.number, rest, opens_paragraph=False))
        points = _POINTS.search(draft.name)
        if points and points[1].lower() in _POINT_WORDS | known().point_units:
            stated = points[0].strip(" ,()")
            draft.name = draft.name[: points.start()]
            draft.add_passage(
                TextPassage(place, f"total {stated}", Note("unused", stated, place.number))
            )
        self.assign_pending()
        return draft

    def assign_pending(self) -> None:
        draft = self.drafts[-1] if self.drafts else None
        if draft and self.is_tidied and not draft.entries:
            below = [each for each in self.pending if each.number > draft.place.number]
            for line in below[:_MAX_SUBTITLES]:
                if self._subtitle(draft, line):
                    self.pending.remove(line)
        prose_lines.assign_pending(self.pending, draft, self._notes)
        self.pending = []

    def _subtitle(self, draft: Draft, line: PendingLine) -> bool:
        """Between a name and its numbers, a line may give traits and the points."""
        for layout in known().layouts if line.kind is Kind.OTHER and not line.is_aside else ():
            passages, left = layout.subtitle(line.text)
            if passages:
                self._notes += [Note("unused", each, line.number) for each in left]
                unread = Note("skipped", line.text, line.number)
                for each in passages:
                    draft.add_passage(TextPassage(SourcePosition(line.number), each, unread))
                return True
        return False


def _lists(passage: str, name: str) -> bool:
    """Says whether the name is a whole item of the passage, and not only part of one."""
    items = (re.sub(r" x?\d++$", "", fold(each)) for each in _ITEMS.split(passage))
    return fold(name) in items
