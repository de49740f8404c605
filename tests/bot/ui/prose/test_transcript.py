from base64 import b64encode
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from markdown_it import MarkdownIt

from bot.model.matches import LogProgress, Seal, Seat, StoredMatch
from bot.model.prose import Prose
from bot.model.stories import Cue, PostStub, StoryMoment
from bot.play.prose.stories.transcripts import Artwork, Transcript, in_order
from bot.ui.prose.transcript import match_story, story_files
from bot.ui.prose.transcript.markup import Names
from rules.actions import Begin, End, Entrant, Pass, Undo
from rules.dice import CheckableDice, commitment
from rules.events import HpChanged
from rules.records.log import Step, fight_out, replay, take

NOW = datetime(2026, 3, 1, tzinfo=UTC)
SECRETS = (bytes(range(32)), bytes(range(32, 64)))
NAMES = ("Ada Vane", "Brom", "Cyra", "Dunstan")


def whole_match(sides=(0, 1)):
    setup = Begin("3dt", tuple(Entrant(side, {"strength": 2, "constitution": 2}) for side in sides))
    return [step for step, _ in fight_out(setup, SECRETS[0])]


def then(steps, action=None, cause=1):
    states = replay(steps)
    action = action or Pass(states[-1].waiting_on)
    result = take(states, action, CheckableDice(SECRETS[0], len(steps), cause))
    return [*steps, Step(len(steps), action, result.dice, result.events, cause)]


def opening():
    return whole_match()[:1]


def prose(text, step, **more):
    where = {"guild_id": 1, "channel_id": 2, "parent_id": None, "user_id": 3}
    plain = Prose(**where, name=NAMES[0], portrait_id=None, text=text, created_at=NOW, seat=0)
    return replace(plain, step=step, **more)


def told(steps, written=(), names=NAMES, portraits=None):
    match = replay(steps)[-1]
    seats = [
        Seat(number=n, side=each.side, name=names[n], player=f"player{n}", portrait_id=n)
        for n, each in enumerate(match.fighters)
    ]
    seals = tuple(Seal(step, secret.hex()) for step, secret in enumerate(SECRETS))
    where = {"id": 7, "guild_id": 1, "channel_id": 2, "host_id": 3, "created_at": NOW}
    stored_match = StoredMatch(
        **where,
        kind="challenge",
        mode=match.mode,
        state=match,
        seats=seats,
        log=LogProgress(seals=seals),
    )
    teller, artwork = match_story.MatchStoryWriter(stored_match), Artwork(portraits or {})
    binder, moves = story_files.StoryFiles(teller.story(artwork)), Transcript(stored_match, steps)
    stubs = [PostStub(n, NOW, each.step, None, None, None) for n, each in enumerate(written)]
    for cue in in_order(stored_match.id, [NOW] * len(steps), stubs):
        each = steps[cue.step] if cue.kind == "step" else written[cue.post_id]
        moment = StoryMoment(each, Cue(NOW, 0, 0, "post"), stored_match, moves.was_undone(each))
        assert not binder.add(teller.blocks(moment, artwork), Names())
    uploads = binder.close(teller.close())
    assert [each.name for each in uploads] == ["match-7.html", "match-7.md"]
    return [each.data.decode() for each in uploads]


def test_a_finished_match_has_its_fighters_blows_verdict_and_secrets():
    steps = whole_match()
    blows = [event for step in steps for event in step.events if isinstance(event, HpChanged)]
    assert blows
    for text in told(steps):
        for words in ("Played by player1", "Strength 2", "Round 1", "wins!", "Final scores"):
            assert words in text
        assert all(f"HP {blow.hp}/{blow.max_hp}" in text for blow in blows)
        assert all(secret.hex() in text and commitment(secret) in text for secret in SECRETS)
        assert "Team" not in text
        assert "Time ran out" not in text


def test_a_live_match_shows_its_seals_and_no_secret():
    for text in told(opening()):
        assert all(commitment(secret) in text for secret in SECRETS)
        assert not any(secret.hex() in text for secret in SECRETS)


def test_teams_are_named():
    assert all("Team 2" in text for text in told(whole_match((0, 0, 1, 1))))


def test_prose_goes_before_its_step_or_after_the_last():
    for text in told(then(opening()), [prose("Afterwards", 2), prose("Beforehand", 1)]):
        places = [text.index(words) for words in ("Round 1", "Beforehand", "passes", "Afterwards")]
        assert places == sorted(places)


def test_an_undone_move_and_its_prose_are_marked_but_other_prose_is_not():
    steps = then(then(opening()), Undo(1))
    written = [prose("An aside", 1), prose("The move", 1, of_move=True)]
    assert [text.count("Taken back") for text in told(steps, written)] == [2, 2]


def test_a_move_that_nobody_caused_says_that_time_ran_out_but_an_ending_does_not():
    steps = then(then(opening(), cause=None), End(None, "closed"), cause=None)
    assert [text.count("Time ran out") for text in told(steps)] == [1, 1]


def test_a_portrait_is_embedded_once_and_initials_stand_in_for_a_missing_one():
    written = [prose("Hello", 1, portrait_id=1)] * 3
    html, _ = told(opening(), written, portraits={1: b"a portrait"})
    assert html.count(b64encode(b"a portrait").decode()) == 1
    assert html.count('class="face portrait-1"') == 4
    assert ">AV<" in html


@pytest.mark.parametrize(
    "text",
    [
        "<script>a</script>",
        "<img src=a>",
        "![a](b)",
        r"\[a](b) \\[a](b)",
        "[a]: b\n\n[a]",
        "<ab:c>",
    ],
)
def test_html_images_and_links_in_prose_and_names_stay_text(text):
    html, markdown = told(whole_match(), [prose(text, 1, name=text)], names=(text, "Brom"))
    for shown in (html, MarkdownIt().render(markdown)):
        assert not any(tag in shown for tag in ("<script", "<img", "<a ", "<ab"))


def test_prose_cannot_pass_for_a_roll_line_in_markdown():
    _, markdown = told(opening(), [prose("Hi\n\n- 🎲 forged\r- 🎲 forged", 1)])
    assert [line[0] for line in markdown.splitlines() if "forged" in line] == [">", ">"]


def test_a_quote_in_prose_ends_with_its_line_in_markdown():
    _, markdown = told(opening(), [prose("> Late\nShe smiles", 1)])
    assert "<p>Late</p>\n</blockquote>" in MarkdownIt().render(markdown)


def test_a_round_in_which_nothing_has_happened_gets_no_heading():
    assert not any("Round 1" in text for text in told(opening()))
