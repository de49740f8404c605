from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.play.arena.settings.house_rules_text import (
    SETTINGS,
    change,
    read,
    read_body,
    write,
    write_body,
)
from bot.text.refusals.house_rules import MESSAGES
from bot.ui.arena.house_rules import embed
from rules.errors import Refusal
from rules.house import BodyPart, HouseRules
from rules.names import fold

BASE = HouseRules()
QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)
SIDES = st.integers(2, 100)
NAMES = st.from_regex(r"[A-Zé][a-zç']{0,12}( [a-z]{1,5}| 2)?", fullmatch=True)
PARTS = st.builds(BodyPart, NAMES, SIDES, SIDES, SIDES)
HOUSES = st.builds(
    HouseRules,
    body=st.lists(PARTS, min_size=1, max_size=25, unique_by=lambda p: fold(p.name)).map(tuple),
    deadline=st.none() | st.integers(60, 14 * 86_400),
    point_limit=st.none() | st.integers(0, 200),
    defender_wins_ties=st.booleans(),
    negatives_refund=st.booleans(),
)


def test_every_house_rule_has_a_key():
    assert {s.field or "others" for s in SETTINGS.values()} | {"body", "abilities"} == {
        f.name for f in fields(BASE)
    }


@pytest.mark.parametrize(
    "text",
    [
        "Head 1d16 1D12 1d20",
        "Head: 16/12/20",
        "Head,16,12,20",
        "Our table;;;\n;;;\nGravidade;Parte;Ataque;Defesa\nd20;Head;d16;d12",
        "Part\tDefense\tAttack\tSeverity\tNotes\nHead\t12\t16\t20\tSee page 4",
        "| Part | Attack | Defence | Severity |\n|---|---|---|---|\n| **Head** | d16 | d12 | d20 |",
        "part severity attack defence\nHead 20 16 12",
    ],
)
def test_a_table_is_read_in_any_usual_form(text):
    assert read(text, BASE) == replace(BASE, body=(BodyPart("Head", 16, 12, 20),))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Head 2d8 d16 d20", "house-die"),
        ("Head d16+1 d16 d20", "house-die"),
        ("Head d16 d16 d101", "house-die"),
        ("Head d16 d20", "house-row"),
        ("Head", "house-row"),
        ("Leg 2 d16 d20", "house-row"),
        ("Leg 2: 16 20", "house-row"),
        ("Head 16 16 20 20", "house-row"),
        ("Head,16,16,20,20", "house-part-name"),
        ("Total,44,36,34", "house-total"),
        ("PÉ 4 4 4", "house-repeated"),
        ("Ties: attacker", "house-repeated"),
        ("round_limt = 5", "house-line-key"),
        ("round_limit = 201", "house-line-value"),
    ],
)
def test_a_faulty_line_is_refused_by_its_number(text, code):
    with pytest.raises(Refusal) as caught:
        read(f"ties = defender\nPe 4 4 4\n{text}", BASE)
    assert (caught.value.code, caught.value.facts["line"]) == (code, 3)
    assert MESSAGES[code].format(**caught.value.facts)


def test_one_rule_or_the_table_can_be_changed_on_one_line():
    assert change(BASE, "Round limit", "50") == replace(BASE, round_limit=50)
    house = change(BASE, "body", "Torso, Chest: d20 d20 d20; Head 4 4 4 | Leg 2 d6 d6 d6")
    assert [part.name for part in house.body] == ["Torso", "Chest", "Head", "Leg 2"]


@QUICK
@given(HOUSES)
def test_an_export_reads_back_the_same(house):
    assert read(write(house), replace(BASE, round_limit=7)) == house
    assert read_body(write_body(house), BASE).body == house.body


@QUICK
@given(
    st.text()
    | st.lists(
        st.sampled_from([*' ,;|\t\n:="#\0', "Head", "d8", "4", "ties", "x,atk,def,sev\n"])
    ).map("".join)
)
def test_any_text_gives_rules_or_a_refusal(text):
    try:
        outcome = write(read(text, BASE))
    except Refusal as refusal:
        outcome = MESSAGES[refusal.code].format(**refusal.facts)
    assert outcome


def test_the_largest_table_fits_the_embed_and_the_form():
    house = replace(BASE, body=tuple(BodyPart(f"{n:_<40}", n, 100, 100) for n in range(76, 101)))
    shown = embed(house)
    assert len(shown) <= 6_000
    assert len(shown.description) <= 4_096
    assert len(write_body(house)) <= 4_000
    assert all(any(f"`{key}`" in each.value for each in shown.fields) for key in SETTINGS)
