"""Finds the files in `tests/released`, and checks that what they hold still works."""

import json
import re
from pathlib import Path

from rules.records.verify import verify
from tests.support.world import attached, text

RELEASES = ("55540dc", "94eabe6")


def released(release, name):
    return Path(__file__).parents[1] / "released" / release / name


def released_text(release, name):
    return released(release, name).read_text(encoding="utf-8")


def released_json(release, name):
    return json.loads(released_text(release, name))


def assert_holds(new, old):
    """Asserts that a new export holds all that an old one did.

    The new export may have more keys, and may write a level without its brackets.
    """
    for key, value in old.items():
        if isinstance(value, dict):
            assert_holds(new[key], value)
        elif key == "traits":
            assert new[key] in (value, re.sub(r"\((\d)\)", r"\1", value))
        else:
            assert new[key] == value, key


async def fight_on(world, channel):
    """Has a moderator make every remaining move, and returns the match's verified record."""
    for _ in range(400):
        if "Final scores" in text(world.last(channel)):
            log = await world.do(world.admin, "duel log", channel=channel)
            return verify((await attached(log.response, ".json")).decode())[0]
        await world.do(world.admin, "mod act", channel=channel)
    raise AssertionError(f"the match did not end: {text(world.last(channel))}")
