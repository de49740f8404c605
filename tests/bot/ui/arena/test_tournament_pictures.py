import re
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from bot.text.catalogues import LANGUAGES
from bot.text.language import using_language
from bot.ui.arena.bracket import bracket
from bot.ui.arena.round_robin import table
from rules.brackets import ELIMINATION, ROUND_ROBIN, Pairing, pairs, round_count

NAMES = ["Ada", "Bram", "Cleo", "Dov"]


def play(form, entrants, rounds=None):
    """The better seed wins every match."""
    played = []
    for number in range(1, (rounds or round_count(form, entrants)) + 1):
        for slot, pair in enumerate(pairs(form, entrants, number, played)):
            match = Pairing(round=number, slot=slot, first=pair[0], second=pair[1], decided=True)
            match.winner = min(seed for seed in pair if seed is not None)
            played.append(match)
    return played


@pytest.mark.parametrize(
    ("draw", "form", "entrants"),
    [(bracket, ELIMINATION, size) for size in (3, 11, 17, 64)]
    + [(table, ROUND_ROBIN, size) for size in (3, 16)],
)
def test_long_names_leave_a_modest_picture_and_whole_alt_text(draw, form, entrants):
    names = [f"{'Wolfram ' * 12}{seed}" for seed in range(entrants)]
    upload = draw("Cup " * 80, names, play(form, entrants), {2})
    assert upload.name == f"{draw.__name__}.png"
    assert max(Image.open(BytesIO(upload.data)).size) < 3000
    assert len(upload.alt) <= 1024
    assert upload.alt.endswith(".")
    assert "is the champion" in upload.alt


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("draw", "form"), [(bracket, ELIMINATION), (table, ROUND_ROBIN)])
def test_the_narrowest_pictures_cut_none_of_their_own_words(monkeypatch, draw, form, language):
    written, write = [], ImageDraw.ImageDraw.text

    def noting(pen, at, words, *args, **options):
        written.append(words)
        write(pen, at, words, *args, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", noting)
    with using_language(language):
        for played in ([], play(form, 3, 1), play(form, 3)):
            draw("Cup", NAMES[:3], played, {2})
    assert "Cup" in written
    assert [each for each in written if re.search(r"\S…", each)] == []


@pytest.mark.parametrize("draw", [bracket, table])
def test_a_tournament_can_be_drawn_before_it_begins_with_any_names(draw):
    assert "champion" not in draw("{Cup}", ["剣士", "{name}", "a\nb"], [], ()).alt


def test_winners_are_carried_into_a_round_that_has_not_begun():
    alt = bracket("Cup", NAMES[:3], play(ELIMINATION, 3, 1), ()).alt
    assert "Final: Ada meets Bram. Semi-finals: Ada had a bye. Bram beat Cleo." in alt


def test_a_bracket_shows_draws_and_withdrawals():
    played = play(ELIMINATION, 4, 1)
    plain = bracket("Cup", NAMES, played, ())
    out = bracket("Cup", NAMES, played, {3})
    played[0].drawn = True
    drawn = bracket("Cup", NAMES, played, ())
    assert len({plain.data, out.data, drawn.data}) == 3
    assert "Dov withdrew." in out.alt
    assert "Ada drew with Dov and went through." in drawn.alt


def test_a_final_that_nobody_won_has_no_champion():
    played = play(ELIMINATION, 4)
    played[-1].winner = None
    assert "champion" not in bracket("Cup", NAMES, played, ()).alt


def test_a_table_has_no_champion_until_the_last_match_is_decided():
    played = play(ROUND_ROBIN, 4)
    played[-1].decided = False
    assert "champion" not in table("Cup", NAMES, played, ()).alt


def test_someone_who_withdrew_keeps_their_row_but_is_not_champion():
    alt = table("Cup", NAMES, play(ROUND_ROBIN, 4), {0}).alt
    assert "Bram is the champion. 1. Ada (withdrew): 9 points, 3–0–0." in alt
