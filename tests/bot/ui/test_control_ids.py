import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.control_ids import Controls, parse


@given(st.sampled_from(["Fire: greater", "0", "50%3A", ""]) | st.text())
def test_text_comes_back_as_the_same_text(text):
    assert parse(Controls.DEFEND.id(1, 2, text)) == (Controls.DEFEND, [1, 2, text])


def test_each_argument_has_the_type_of_its_shape():
    _, arguments = parse(Controls.AUTOPILOT.id(7, True, 0))
    assert [(type(each), each) for each in arguments] == [(int, 7), (bool, True), (int, 0)]


@pytest.mark.parametrize(
    "custom_id", ["", "r2:cancel", "r1:nope", "r1:pass:1", "r1:pass:1:x", "r1:cancel:1"]
)
def test_an_id_that_does_not_fit_is_no_control(custom_id):
    assert parse(custom_id) is None
