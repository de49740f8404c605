"""Quoting reads only a message's beginning, and never opens a spoiler."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.prose import excerpts
from bot.ui.prose.excerpts import excerpt
from bot.ui.prose.transcript.markup import Names, parse, tree

TOKENS = ["||", "|", "*", "**", "`", "\\", "\n", " ", "> ", "-# ", "a", "<@1>", "x" * 70]


def open_words(parts):
    for part in parts:
        if isinstance(part, str):
            yield part
        elif not (isinstance(part, tree.Styled) and part.style == tree.Style.SPOILER):
            yield from open_words(getattr(part, "parts", ()))


@pytest.mark.parametrize("text", ["[" * 1_333 + "](" * 1_333, "*_" * 2_000, "||a" * 1_333])
def test_no_shape_makes_it_read_more_than_the_beginning(monkeypatch, text):
    read = []
    monkeypatch.setattr(excerpts, "parse", lambda *args: read.append(args[0]) or parse(*args))
    excerpt.cache_clear()
    excerpt(text)
    assert 0 < len("".join(read)) < 310


@pytest.mark.parametrize("padding", range(0, 320, 7))
def test_a_spoiler_stays_closed_wherever_the_reading_stops(padding):
    text = f"[a](https://a.b/{'c' * padding}) ||the cook {'did it ' * 60}||"
    assert "cook" not in "".join(open_words(parse(excerpt(text), Names())))


@given(st.lists(st.sampled_from(TOKENS), max_size=30).map("".join))
def test_an_excerpt_is_one_short_line(text):
    line = excerpt(text)
    assert "\n" not in line
    assert len(line.replace("\\", "").replace("|", "")) <= excerpts.LENGTH + 2
