"""Stored matches replay through the catalogue, so a change to what it plays needs a new version."""

import hashlib
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from rules import legal_moves
from rules.actions import Undo
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import BUILT_IN, FORMER
from rules.dice import ScriptedDice
from rules.events import HpChanged
from rules.house import HouseRules
from rules.records.log import Step, replay, take
from rules.records.verify import verify
from rules.registry import system_of
from rules.sheet import Trait


def test_a_record_with_spells_and_advantages_still_verifies():
    record, match = verify(Path(__file__).with_name("record-version-2.json").read_text("utf-8"))
    assert (record.rules_version, match.outcome.reason) == (2, "knockout")


def digest(abilities):
    played = {
        key: replace(each, aliases=(), about="", points=None, points_to=None, one_source=False)
        for key, each in abilities.items()
        if each.enters_fights
    }
    written = TypeAdapter(dict[str, Ability]).dump_json(played, exclude_defaults=True)
    return hashlib.sha256(written).hexdigest()[:16]


def test_what_versions_2_and_3_play_is_unchanged():
    """Their matches look each ability up in today's catalogue, which adds only a spell's facts."""
    today = {
        key: replace(BUILT_IN.abilities[key], schools=(), cost=None, duration=None)
        for key, each in FORMER.abilities.items()
        if each.played
    }
    assert digest(today) == "7fed36424230f47e"


def test_what_version_4_plays_is_unchanged():
    assert digest(BUILT_IN.abilities) == "a5cdd7afacf72d32"


def test_a_record_of_version_3_whose_sheets_list_newly_known_spells_still_verifies():
    """The release that played version 3 wrote it. Its elementalist pays in full for air spells."""
    record, match = verify(Path(__file__).with_name("record-version-3.json").read_text("utf-8"))
    assert (record.rules_version, match.outcome.reason) == (3, "knockout")

    states = replay(Step(s.number, s.action, s.dice, s.events) for s in record.steps)
    undone = take(states, Undo(1), ScriptedDice([])).match
    costs = {each.key: each.cost for each in legal_moves.abilities(undone)}
    assert costs["enxame-de-trovoes"] == {"mp": 4}
    assert not costs.keys() & {"ataque-vibratorio", "luz", "deteccao-de-magia"}


def test_a_reinforcement_in_an_earlier_match_brings_nothing_that_is_newly_played():
    typed = {"traits": "Magia Negra, Elementalista (ar), Arpão, Luz, Sono, Voo"}
    held = system_of("3dt").read_traits(typed, HouseRules())
    for version in (2, 3):
        played = system_of("3dt", version).played(held, HouseRules())
        assert [(each.key, each.details) for each in played] == [
            ("magia-negra", ""),
            ("elementalista", "ar"),
            ("sono", ""),
        ]


def test_version_2_names_no_poison_and_regenerates_whatever_the_exception():
    """The release that played version 2 wrote this record, of a troll who is burnt."""
    text = Path(__file__).with_name("record-version-2-poison.json").read_text("utf-8")
    record, _match = verify(text)
    changes = [e for step in record.steps for e in step.events if isinstance(e, HpChanged)]
    assert (changes[0].cause, changes[0].source) == ("damage", None)
    assert "regeneration" in [each.cause for each in changes]


def test_a_reinforcement_in_a_match_of_version_2_has_no_exception():
    troll = (Trait("Regeneração", "regeneracao", details="exceto fogo"),)
    played = [system_of("3dt", version).played(troll, HouseRules()) for version in (2, 3)]
    assert [each.details for (each,) in played] == ["fogo", "fogo except:fogo"]
