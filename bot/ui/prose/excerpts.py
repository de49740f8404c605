"""Shortens a message to the one line that a reply quotes, or that a search shows."""

import re
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.model.dice_brackets import disarm
from bot.model.library import words_of
from bot.text.markup import clip, escape
from bot.ui.prose.transcript.markup import Names, parse, tree
from rules import graphemes

LENGTH = 100
# Only this much of a message is read, so that no shape of markup can make quoting it slow.
_READ = 300
# An excerpt shows up to this many characters before the word that was searched for.
_LEAD = 40
_TIME = re.compile(r"<t:(-?[0-9]{1,17})(?::\w)?>")
# 1 January 3000 is the latest date that every platform can convert.
_LATEST = 32_503_680_000
_SPACE = re.compile(r"\s+")


class _StyledText(NamedTuple):
    text: str
    hidden: bool
    is_mention: bool = False


# The result is cached because a reply is laid out several times before it is sent.
@lru_cache(maxsize=16)
def excerpt(text: str, length: int = LENGTH) -> str:
    """The result has no markup but mentions and spoilers, which are closed even where they are cut.

    A mention stays an id, so that each reader is shown only a name that they are allowed to see.
    """
    return _drawn(_clipped(_joined(_runs(parse(disarm(_beginning(text)), Names()))), length))


def around(text: str, words: Collection[str], length: int) -> str:
    """Returns an excerpt that begins a little before the first of these words, from `words_of`.

    The whole text is parsed, so a spoiler that opens before the excerpt still hides its words.
    """
    runs = list(_joined(_runs(parse(disarm(_TIME.sub(_date, text)), Names()))))
    for number, run in enumerate(runs):
        typed = run.text.split(" ")
        hits = (at for at, each in enumerate(typed) if any(e in words for e in words_of(each)))
        if not run.is_mention and (hit := next(hits, None)) is not None:
            if sum(len(each.text) for each in runs[:number]) + len(" ".join(typed[:hit])) > _LEAD:
                lead = " ".join(typed[:hit][-4:])[-_LEAD:]
                rest = " ".join([lead, *typed[hit:]]).lstrip()
                runs = [run._replace(text=f"…{rest}"), *runs[number + 1 :]]
            break
    return _drawn(_clipped(iter(runs), length))


def _drawn(runs: Iterator[_StyledText]) -> str:
    shown = ""
    for hidden, same in groupby(runs, lambda run: run.hidden):
        words = "".join(run.text if run.is_mention else escape(run.text) for run in same)
        shown += f"||{words}||" if hidden and words.strip() else words
    return shown.strip()


def _beginning(text: str) -> str:
    read = graphemes.head(text, _READ)
    if read != text:
        # A spoiler that is closed further on must not be read as open text.
        may_be_open = "||" in read and "||" in text[len(read) - 1 :]
        read += "…||" if may_be_open else "…"
    return _TIME.sub(_date, read)


def _date(time: re.Match[str]) -> str:
    seconds = int(time[1])
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d}" if 0 <= seconds < _LATEST else "…"


def _runs(parts: tree.Parts, *, hidden: bool = False) -> Iterator[_StyledText]:
    for part in parts:
        gap = [_StyledText(" ", hidden)] if isinstance(part, tree.Block) else []
        yield from gap
        match part:
            case tree.Chip(source=source) if source.startswith(("<@", "<#")):
                yield _StyledText(source, hidden, is_mention=True)
            case str(text) | tree.Code(text) | tree.CodeBlock(text) | tree.Chip(text=text):
                yield _StyledText(text, hidden)
            case tree.Link(url, ()):
                yield _StyledText(url, hidden)
            case tree.ListBlock(items=items):
                yield from _runs([each for item in items for each in (*item, " ")], hidden=hidden)
            case tree.Styled(tree.Style.SPOILER, inside):
                yield from _runs(inside, hidden=True)
            case _:
                yield from _runs(part.parts, hidden=hidden)
        yield from gap


def _joined(runs: Iterator[_StyledText]) -> Iterator[_StyledText]:
    """Joins neighbouring texts to be escaped as one, since together they could make new markup."""
    for (hidden, is_mention), same in groupby(runs, lambda run: run[1:]):
        if is_mention:
            yield from same
        else:
            yield _StyledText(_SPACE.sub(" ", "".join(run.text for run in same)), hidden)


def _clipped(runs: Iterator[_StyledText], room: int) -> Iterator[_StyledText]:
    for run in runs:
        if len(run.text) > room and run.text.strip():
            yield _StyledText("…" if run.is_mention else clip(run.text, max(room, 1)), run.hidden)
            return
        room -= len(run.text)
        yield run
