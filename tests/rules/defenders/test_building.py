"""Whatever 3D&T's builder can put on a sheet reads back from text as the same trait."""

import pytest

from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Sheet

SYSTEM, HOUSE = SYSTEMS["3dt"], HouseRules()
RULES = SYSTEM.building


def offered(section, *held):
    return RULES.offers(section, Sheet("", "3dt", SYSTEM.complete({}), held), HOUSE, 12)


def answers(trait):
    for asked in RULES.questions(trait, HOUSE):
        for value in asked.values:
            yield asked.key, value, RULES.answered(trait, asked.key, [value], HOUSE)


@pytest.mark.parametrize("section", RULES.sections)
def test_every_offer_and_answer_survives_a_typed_edit(section):
    school = offered("spell")[:1] if section == "spell" else []
    offers = offered(section, *school)
    assert offers
    for offer in offers:
        for trait in (offer, *(answered for _key, _value, answered in answers(offer))):
            (read,) = SYSTEM.read_traits(SYSTEM.write_traits((trait,)), HOUSE)
            assert (read.key, read.level) == (trait.key, trait.level)
            assert RULES.price(read, HOUSE) == RULES.price(trait, HOUSE)
            assert RULES.questions(read, HOUSE) == RULES.questions(trait, HOUSE)


@pytest.mark.parametrize("section", RULES.sections)
def test_every_answer_is_then_shown_as_chosen(section):
    for offer in offered(section):
        for key, value, answered in answers(offer):
            chosen = {each.key: each.chosen for each in RULES.questions(answered, HOUSE)}
            assert chosen[key] == [value], answered
