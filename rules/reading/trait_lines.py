"""Recognises the lines of a text that list or explain traits, by asking the game's layout."""

import re

from rules.reading import stat_lines, words
from rules.reading.draft_collector import DraftCollector
from rules.reading.line_cursor import LineCursor, labelled
from rules.reading.prose_lines import Kind


def passage(cursor: LineCursor, collector: DraftCollector, line: str, label: str) -> str | None:
    """Returns the traits that begin on this line, with any further lines that they run over."""
    return (
        _labelled_list(cursor, collector, line)
        or _bare_list(cursor, collector, line)
        or _power(cursor, collector, line, label)
    )


def _labelled_list(cursor: LineCursor, collector: DraftCollector, line: str) -> str | None:
    label, value = labelled(line)
    layout = words.layout_with(label)
    if not layout or (value and stat_lines.opens_with_stat(label, value)):
        return None
    if value:
        return cursor.unwrapped(f"{label}: {value}", layout)
    # With no colon, or above the first name, it may be someone's name, as Kit is.
    if value is None and (not collector.layout() or cursor.heads_stats()):
        return None
    listed = cursor.listed_below(f"{label}:", layout)
    is_empty = "\n" not in listed
    return (
        None
        if is_empty and (value is None or not (collector.drafts or collector.pending))
        else listed
    )


def _bare_list(cursor: LineCursor, collector: DraftCollector, line: str) -> str | None:
    """Traits with no label count as such only straight under their sheet."""
    if collector.has_waiting(Kind.OTHER) or not (layout := collector.layout()):
        return None
    if layout.is_companion(line) and not collector.only_one_liners:
        return cursor.unwrapped(line, layout)
    may_be_name = cursor.heads_stats() or collector.after_gap
    if may_be_name and not re.search(r"[,;(]| e |\.$", line):
        return None
    start = stat_lines.usual_start(line)
    has_stats = start is not None and not re.match(r"\w+ ?\+", line[start:])
    # `Voo (2 pts)` looks like a name with its points, unless it stands within a sheet.
    is_priced = not may_be_name and line.endswith(")") and layout.is_list(line.split(" (")[0])
    is_list = not has_stats and (is_priced or layout.is_list(line))
    return cursor.unwrapped(line, layout) if is_list else None


def _power(cursor: LineCursor, collector: DraftCollector, line: str, label: str) -> str | None:
    """Returns the passage of a line that explains a trait, or a creature's own power."""
    layout = collector.layout(whole=True)
    if not layout or label in words.REMARK:
        return None
    if layout.explains(line, collector.is_listed) and not cursor.heads_stats():
        return cursor.unwrapped(line, layout)
    is_own = layout.is_remark(line) and not collector.has_waiting(Kind.OTHER)
    return layout.power(line) if is_own else None
