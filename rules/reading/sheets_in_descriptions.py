"""Finds a sheet in a description, where proxy bots' users keep their numbers."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from rules import graphemes
from rules.errors import Refusal
from rules.reading import entries, text, vocabulary, words
from rules.reading.drafts import MAX_DESCRIPTION, Note
from rules.reading.imported_characters import ImportedRoster
from rules.reading.sheet_builder import build_sheet
from rules.reading.vocabulary import Vocabulary, known
from rules.sheet import Sheet

# One stat alone, as in "armor 2 sizes too big", is as likely to be prose.
_FEWEST_STATS = 2
_HEADING = "Name: X"
# The time that a sheet takes to read goes by its digits, punctuation and lines, so a whole file may
# have only this many of them.
_MAX_MARKS = 60_000
# The search for a sheet takes time for each different line with a digit, so those are limited too.
_MAX_LINES = 5_000


def added(roster: ImportedRoster, system: str | None) -> ImportedRoster:
    """Gives each character the sheet that their description holds, as `offered`.

    It never refuses, since what is not plainly one sheet of one system is only a description.
    """
    characters, room = list(roster.characters), _MAX_MARKS
    from_first_stat = cache(_from_first_stat)
    for index, each in enumerate(characters):
        description = graphemes.head(each.description or "", MAX_DESCRIPTION)
        lines = description.splitlines()
        counted = (line for line in lines if any(map(str.isdigit, line)))
        chosen = vocabulary.for_text(lines, system)
        if numbers := list(filter(None, (from_first_stat(line, chosen) for line in counted))):
            room -= sum(not (c.isalpha() or c == " ") for c in description)
        if room < 0 or from_first_stat.cache_info().currsize > _MAX_LINES:
            note = Note("offers-stopped", each.name, value=each.place.number)
            return replace(roster, characters=characters, notes=[*roster.notes, note])
        if numbers and (sheet := _sheet(lines, numbers, system, chosen)):
            characters[index] = replace(each, offered=replace(sheet, name=each.name))
    return replace(roster, characters=characters)


def _sheet(
    lines: list[str], numbers: list[str], system: str | None, chosen: Vocabulary
) -> Sheet | None:
    # The whole description has the traits too, but its prose may pass for a broken sheet.
    for attempt in (lines, numbers):
        with suppress(Refusal), vocabulary.using(chosen):
            if sheet := _only_sheet(attempt, system):
                return sheet
    return None


def _from_first_stat(line: str, chosen: Vocabulary) -> str | None:
    with vocabulary.using(chosen):
        bare = entries.plain(line)
        start = entries.first_unusual_stat(bare)
        start = entries.first_stat(bare) if start is None else start
    return None if start is None else bare[start:]


def _only_sheet(lines: list[str], system: str | None) -> Sheet | None:
    drafts = [each for each in text.read([_HEADING, *lines], []) if each.entries]
    if len(drafts) != 1:
        return None
    given = [each for each in drafts[0].entries if each.value is not None]
    if sum(words.label(each.label) in known().stats for each in given) < _FEWEST_STATS:
        return None
    return build_sheet(drafts[0], system, []).sheet
