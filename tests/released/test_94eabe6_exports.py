"""Files that 94eabe6 exported are imported to the same values."""

import json

import pytest

from tests.support.releases import assert_holds, released, released_json
from tests.support.world import answers, attached, labels, private


def upload(name):
    return name, released("94eabe6", f"exports/{name}").read_bytes()


async def file_in(result, suffix):
    return await attached(answers(result)[-1], suffix)


async def exported_again(world, name):
    """Alice imports that file into a server with the same abilities, and exports the result."""
    await world.do(world.admin, "arena abilities", file=upload("abilities.toml"))
    preview = answers(await world.do(world.alice, "sheet import", file=upload(name)))[-1]
    await world.press(world.alice, labels(preview)[0], preview)
    export = json.loads(await file_in(await world.do(world.alice, "sheet export"), ".json"))
    return {each["name"]: each for each in export["characters"]}


@pytest.mark.parametrize("owner", ["alice", "bob", "carol", "dave"])
async def test_exported_characters_come_back_the_same(world, owner):
    old = released_json("94eabe6", f"exports/characters-{owner}.json")["characters"]
    new = await exported_again(world, f"characters-{owner}.json")
    assert new.keys() == {each["name"] for each in old}
    for each in old:
        assert_holds(new[each["name"]], each)


async def test_what_the_command_line_printed_comes_back_as_the_sheets_that_it_read(world):
    new = await exported_again(world, "sheet-command.json")
    for each in released_json("94eabe6", "exports/characters-bob.json")["characters"]:
        assert_holds(new[each["name"]], {key: each[key] for key in ("system", "stats", "tags")})
    traits = "Magia Branca, Magia Elemental, Cura Mágica, Sopro de Geada, Bola de Fogo"
    assert new["Mira"]["details"]["traits"] == traits


async def test_house_rules_come_back_the_same(world):
    def rules_in(data):
        return {line for line in data.decode().splitlines() if not line.startswith("#")}

    name, old = upload("house-rules.txt")
    await world.do(world.admin, "arena rules", file=(name, old))
    panel = await world.do(world.admin, "arena rules")
    new = await file_in(await world.press(world.admin, "Export", panel.response), ".txt")
    assert rules_in(old) <= rules_in(new)


async def test_a_servers_abilities_come_back_the_same(world):
    name, old = upload("abilities.toml")
    await world.do(world.admin, "arena abilities", file=(name, old))
    assert await file_in(await world.do(world.admin, "arena abilities"), ".toml") == old
    shown = private(await world.do(world.alice, "lookup", name="Thick Hide"))
    assert "Blades and fists glance off you." in shown
