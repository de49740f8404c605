"""Turns the layouts of forums and chats into plain labelled lines, in one pass.

It runs only on a text for a system with a layout, since such sheets are the ones written so.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from rules.errors import Refusal
from rules.names import fold, is_sentence
from rules.reading import entries, prose_lines, words
from rules.reading.cleanup import columns, labels, markup, number_forms
from rules.reading.cleanup.labels import Field
from rules.reading.cleanup.line import GAP, Line, masked
from rules.reading.drafts import MAX_LINE, MAX_LINES, Note
from rules.reading.vocabulary import POINTS, Vocabulary, known

_NEAR_THE_START = 150
_LATER_LABEL = re.compile(r"(?<=\S)[;.] ([^\W\d_]{3,15}+):")


def suits(raw: Sequence[str]) -> bool:
    """Says whether a game with a layout recognises the text."""
    folded = fold(markup.plain_letters(" ".join(raw)))
    return any(each.is_recognised(folded) for each in known().layouts)


def as_typed(raw: Sequence[str]) -> list[Line]:
    return [
        Line(number, entries.plain(each), each, entries.is_bulleted(each))
        for number, each in enumerate(raw, 1)
    ]


def tidied(raw: Sequence[str], notes: list[Note]) -> list[Line]:
    lines = _limited(
        line for number, each in enumerate(raw, 1) for line in markup.lines_of(number, each, notes)
    )
    lines = _limited(part for line in columns.turned(lines) for part in _story_apart(line))
    lines = _limited(part for line in lines for part in _paragraph_apart(line))
    lines = _limited(piece for line in lines for piece in _pieces(line, notes))
    return list(_with_asides(list(_without_underlines(lines))))


def _limited(lines: Iterable[Line]) -> list[Line]:
    kept = list(islice(lines, 2 * MAX_LINES + 1))
    if len(kept) > 2 * MAX_LINES:
        raise Refusal("import-too-long", lines=MAX_LINES, length=MAX_LINE)
    return kept


def _story_apart(line: Line) -> Iterator[Line]:
    """A sheet that is typed on one line may end in `; História: …`."""
    is_prose = labels.opening(line.text) in (Field.TEXT, Field.EXTRA)
    for found in () if is_prose else _LATER_LABEL.finditer(masked(line.text)):
        if labels.is_story(found[1]) or words.label(found[1]) in words.DESCRIPTION:
            sheet, story = line.text[: found.start()], line.text[found.start(1) :]
            typed = line.raw[at:] if (at := line.raw.find(found[1])) >= 0 else story
            yield from (replace(line, text=sheet, raw=sheet), replace(line, text=story, raw=typed))
            return
    yield line


def _paragraph_apart(line: Line) -> Iterator[Line]:
    """Splits a long paragraph at its stats, since stats are looked for near a line's start."""
    starts = (each.stats_in_paragraph(line.text) for each in known().layouts)
    start = next(filter(None, starts), 0)
    ends = list(prose_lines.SENTENCE_END.finditer(line.text, 0, start))
    if not ends or start < _NEAR_THE_START or labels.opening(line.text):
        yield line
        return
    for text in (line.text[: ends[-1].start()], line.text[ends[-1].end() :]):
        yield replace(line, text=text, raw=text)


def _pieces(line: Line, notes: list[Note]) -> Iterator[Line]:
    if labels.opening(line.text) is Field.TEXT:
        yield replace(line, text=line.text.replace(GAP, " "))
        return
    counted = number_forms.plainly(line.text, line.number, notes)
    text = markup.unadorned(replace(line, text=counted))
    for piece in columns.apart(replace(line, text=text)):
        text = (
            piece.text
            if piece.text == counted
            else number_forms.plainly(piece.text, line.number, notes)
        )
        text = labels.with_colon(columns.with_cost(text))
        title = _title_pattern(known()).match(text)
        text = (title and title["name"]) or text
        is_aside = piece.is_aside or _is_extra(text) or bool(title and not title["name"])
        yield replace(piece, text=" ".join(text.replace(GAP, " ").split()), is_aside=is_aside)


@lru_cache(maxsize=32)
def _title_pattern(among: Vocabulary) -> re.Pattern[str]:
    """The pattern matches a title such as `Character sheet`, with a game's name or a person's."""
    games = "|".join(each.name_pattern for each in among.layouts)
    return re.compile(
        r"(?i)(?:ficha(?: d[eo] (?:personagem|npc|jogador))?|(?:character )?sheet)"
        rf"(?:\W++(?:de |para )?(?:{games})\)?)?(?::?$|(?::| [-–—|]) (?P<name>[^\d:]++)$)"
    )


def _is_extra(text: str) -> bool:
    label, value = labels.split(text)
    if words.label(label) in labels.SECTIONS:
        return not value or words.label(labels.split(value)[0]) in labels.SECTIONS | POINTS
    # `Ouro: F2 H3` is a character.
    is_sheet = value and entries.first_stat(value) == 0 and len(re.findall(r"\d++", value)) > 2
    is_title = ":" not in text and words.is_title(text)
    return labels.field_of(label) is Field.EXTRA and not is_sheet and not is_title


def _without_underlines(lines: Sequence[Line]) -> Iterator[Line]:
    """Drops a horizontal rule straight under a list's heading, where it must not end the list."""
    for above, line in zip([None, *lines], lines, strict=False):
        label, value = labels.split(above.text) if above and line.text == "---" else ("", None)
        if value or labels.field_of(label) is not Field.LIST:
            yield line


def _with_asides(lines: Sequence[Line]) -> Iterator[Line]:
    """Marks the lines under a heading such as `História` or `Itens` as holding no stats."""
    is_under = is_story = after_gap = False
    above = Line(0, "", "")
    for line, below in zip(lines, [*(each.text for each in lines[1:]), ""], strict=False):
        is_gap = entries.is_gap(line.text)
        if is_gap:
            is_under = is_under and not line.text
            yield line
        elif line.is_aside and _is_listed(line, above, below):
            yield replace(line, is_aside=False)
        elif line.is_aside:
            label, value = labels.split(line.text)
            is_story = labels.is_story(label)
            is_under = labels.field_of(label) is Field.EXTRA and not value
            # A character may be called Gold.
            yield replace(line, is_aside=not (is_under and value is None and _has_stats(below)))
        else:
            is_under = is_under and _stays_under(line, below, after_gap=after_gap)
            yield replace(line, is_aside=is_under, is_story=is_under and is_story)
        above, after_gap = line, is_gap


def _is_listed(line: Line, above: Line, below: str) -> bool:
    """Among the perícias, `- História` is a specialisation and not a heading."""
    is_in_list = above.is_bulleted or labels.opening(above.text) is Field.LIST
    is_bare = words.label(line.text) in words.STORY and ":" not in line.text
    return line.is_bulleted and is_in_list and is_bare and not is_sentence(below)


def _stays_under(line: Line, below: str, *, after_gap: bool) -> bool:
    if _is_field(line.text):
        return False
    return line.is_bulleted or is_sentence(line.text) or not (after_gap or _has_stats(below))


def _is_field(text: str) -> bool:
    is_labelled = labels.opening(text) not in (None, Field.NUMBER)
    return (
        is_labelled
        or _has_stats(text)
        or words.label(text) in known().headings
        or words.is_title(text)
    )


def _has_stats(text: str) -> bool:
    is_counted = re.match(r"[^\W\d][^\d+(]{0,20}+\d++(?! [a-z]{4})|\d++ ?P", text)
    several = re.search(r"\b[A-Z]\w{0,12} ?\d++\W{1,3}[A-Z]\w{0,12} ?\d++\W{1,3}[A-Z]", text[:200])
    start = entries.first_stat(text)
    return start is not None and bool(several or (start == 0 and is_counted))
