"""Match records that people have already downloaded."""

import pytest

from rules.house import DEFAULT_BODY
from rules.records import match_record
from rules.records.log import Step
from rules.records.verify import verify
from tests.support.releases import RELEASES, released

RECORDS = [file for each in RELEASES for file in sorted(released(each, "records").iterdir())]


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: f"{file.parents[1].name}-{file.stem}")
def test_a_released_record_verifies_and_is_written_the_same_again(file):
    text = file.read_text(encoding="utf-8")
    held, last = verify(text)
    assert (last.outcome.winner, last.outcome.reason) == (held.result.winner, held.result.reason)
    steps = [Step(s.number, s.action, s.dice, s.events, int(s.cause or 0)) for s in held.steps]
    secrets = [(seal.step, bytes.fromhex(seal.secret)) for seal in held.seals]
    assert match_record.write(held.fighters, steps, secrets) == text


def test_the_default_body_table_which_stored_matches_leave_out_is_the_released_one():
    held, _last = verify(RECORDS[0].read_text(encoding="utf-8"))
    assert held.steps[0].action.house.body == DEFAULT_BODY
