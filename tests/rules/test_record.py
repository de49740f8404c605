import json
from pathlib import Path

import pytest

from rules.actions import Begin, Entrant
from rules.errors import Refusal
from rules.records.log import fight_out
from rules.records.match_record import write
from rules.records.verify import verify

# Never write this file again: it stands for the records that people have kept.
KEPT = Path(__file__).with_name("record-format-1.json").read_text(encoding="utf-8")


def fought(mode, stats):
    setup = Begin(mode, (Entrant(0, stats), Entrant(1, stats)))
    return write(["Ana", "Bo"], [step for step, _ in fight_out(setup, bytes(32))], [(0, bytes(32))])


def refusal(data):
    with pytest.raises(Refusal) as caught:
        verify(json.dumps(data))
    return caught.value


def leaves(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        if isinstance(node[key], dict | list):
            yield from leaves(node[key])
        else:
            yield node, key


def edits(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, str):
        return [value[:-1] + ("2" if value.endswith("1") else "1")]
    return ["1", 1] if value is None else [value + 1, 10**9, -99]


def test_a_record_in_the_first_format_still_holds():
    assert verify(KEPT)[1].outcome


def test_a_record_saved_again_by_javascript_still_holds():
    assert verify(json.dumps(json.loads(KEPT.replace(".0,", ",")), indent=4, sort_keys=True))


@pytest.mark.parametrize("text", [KEPT, fought("standard", {"speed": 1})], ids=["3dt", "tgt"])
def test_any_single_edit_is_caught(text):
    assert verify(text)
    data = json.loads(text)
    for node, key in leaves(data):
        value = node[key]
        for node[key] in edits(value):
            refusal(data)
        node[key] = value


def test_missing_extra_reordered_and_truncated_steps_are_caught():
    data = json.loads(KEPT)
    steps = data["steps"]
    for n in range(len(steps)):
        swapped = list(steps)
        swapped[n], swapped[n - 1] = steps[n - 1], steps[n]
        for changed in (steps[:n], steps[:n] + steps[n + 1 :], steps[: n + 1] + steps[n:], swapped):
            refusal(data | {"steps": changed})


def test_a_changed_face_is_blamed_on_its_step():
    data = json.loads(KEPT)
    data["steps"][1]["dice"][0]["face"] += 1
    assert refusal(data).args == ("record-die", {"step": 1})
