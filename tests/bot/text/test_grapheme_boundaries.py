"""Wherever text is clipped or split, it is cut between whole characters as people see them."""

import pytest

from bot.text.markup import clip
from bot.text.prose.splitting import split
from bot.ui.pictures.canvas import shorten
from bot.ui.prose.transcript.story import Appearance

CHARACTERS = ["🇧🇷", "👩‍👩‍👧", "👍🏽", "e\u0301", "1️⃣", "\u1100\u1161\u11a8", "क्षि"]


@pytest.mark.parametrize("whole", CHARACTERS)
@pytest.mark.parametrize("cut", [clip, shorten])
def test_clipping(whole, cut):
    for limit in range(12, 30):
        clipped = cut(whole * 30, limit)
        assert limit - 2 * len(whole) < len(clipped) <= limit
        assert clipped.replace(whole, "") == "…"


@pytest.mark.parametrize("whole", CHARACTERS)
def test_splitting(whole):
    for limit in range(12, 30):
        parts = split(whole * 30, limit)
        assert "".join(parts) == whole * 30
        assert {each.replace(whole, "") for each in parts} == {""}


@pytest.mark.parametrize("whole", CHARACTERS[:3])
def test_a_name_without_letters_lends_a_whole_character_to_its_initials(whole):
    assert Appearance(whole * 2, None).initials == whole
