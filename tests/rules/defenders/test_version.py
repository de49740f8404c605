"""Stored matches replay through the catalogue, so a change to what it plays needs a new version."""

import hashlib
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from rules.defenders.abilities import Ability
from rules.defenders.catalogue import FORMER
from rules.events import HpChanged
from rules.house import HouseRules
from rules.records.verify import verify
from rules.registry import system_of
from rules.sheet import Trait


def test_a_record_with_spells_and_advantages_still_verifies():
    record, match = verify(Path(__file__).with_name("record-version-2.json").read_text("utf-8"))
    assert (record.rules_version, match.outcome.reason) == (2, "knockout")


def test_what_version_2_plays_is_unchanged():
    played = {
        key: replace(each, aliases=(), about="", points=None, points_to=None)
        for key, each in FORMER.abilities.items()
        if each.played
    }
    written = TypeAdapter(dict[str, Ability]).dump_json(played, exclude_defaults=True)
    assert hashlib.sha256(written).hexdigest()[:16] == "7fed36424230f47e"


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
