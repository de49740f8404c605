import hashlib
import hmac
from collections import Counter

import pytest

from rules.dice import CheckableDice, ScriptedDice, commitment
from tests.support.fights import refused

SECRET = bytes(range(32))


def faces(secret=SECRET, step=3, cause=42, sides=20, count=20):
    dice = CheckableDice(secret, step, cause)
    return [dice.roll(sides) for _ in range(count)]


def draw(message):
    return int(hmac.new(SECRET, message.encode(), hashlib.sha256).hexdigest()[:16], 16)


@pytest.mark.parametrize(("cause", "written"), [(42, "42"), (None, "")])
def test_anyone_with_the_secret_can_work_out_the_faces(cause, written):
    assert faces(cause=cause) == [draw(f"3:{written}:{place}:0") % 20 + 1 for place in range(20)]


def test_a_draw_that_would_favour_low_faces_is_drawn_again():
    # A die this large rejects half of all draws; a real one almost never rejects any.
    sides = 2**63 + 1
    draws = [[draw(f"3:42:{place}:{attempt}") for attempt in range(30)] for place in range(20)]
    assert any(row[0] >= sides for row in draws)
    assert faces(sides=sides) == [next(n for n in row if n < sides) + 1 for row in draws]


@pytest.mark.parametrize("change", [{"secret": b"other"}, {"step": 4}, {"cause": 43}])
def test_the_faces_depend_on_every_input(change):
    assert faces(**change) != faces()


def test_the_step_and_the_cause_do_not_run_together():
    assert faces(step=1, cause=23) != faces(step=12, cause=3)


@pytest.mark.parametrize(("sides", "limit"), [(6, 20.5), (12, 31.3), (16, 37.7), (20, 43.8)])
def test_every_face_comes_up_about_as_often(sides, limit):
    # The limits are chi-squared's at p = 0.001.
    counts = Counter(faces(sides=sides, count=500 * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < limit


def test_the_commitment_is_the_secrets_sha256():
    assert commitment(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_scripted_faces_come_in_order_until_they_run_out():
    dice = ScriptedDice([6, 1])
    assert [dice.roll(6), dice.roll(6)] == [6, 1]
    with refused("faces-used-up"):
        dice.roll(6)


@pytest.mark.parametrize("face", [0, 7])
def test_a_scripted_face_must_be_on_the_die(face):
    with refused("face-impossible"):
        ScriptedDice([face]).roll(6)
