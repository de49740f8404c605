"""What a server does not play leaves its suggestions and defaults, and still works."""

import pytest

from rules.registry import SYSTEMS
from tests.support.world import private, text

DEFENDERS = [each.name for each in SYSTEMS["3dt"].stock]


async def play_only(world, *played):
    panel = (await world.do(world.admin, "arena setup")).response
    await world.admin.select(panel, played, custom_id="r1:setup-change:0:plays")


async def suggested(world, command, option):
    found = await world.admin.autocomplete(world.channel, command, option, "")
    return [each["value"] for each in found]


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("duel practice", "foe"),
        ("duel challenge", "character"),
        ("odds", "first"),
        ("mod npc", "character"),
        ("sheet create 3dt", "template"),
    ],
)
async def test_only_its_own_systems_stock_fighters_are_suggested(world, command, option):
    await play_only(world, "3dt")
    assert await suggested(world, command, option) == DEFENDERS
    await play_only(world, "writing")
    assert await suggested(world, command, option) == []


async def test_defaults_follow_it_and_nothing_is_refused(world):
    await play_only(world, "3dt")
    await world.do(world.admin, "tournament create", name="Cup")
    assert await world.sql("SELECT mode FROM tournaments") == [(SYSTEMS["3dt"].modes[0].key,)]
    await world.tgt_duel()
    assert (await world.stored()).system.key == "tgt"


async def test_someone_with_no_sheet_practises_and_opens_lobbies_in_the_servers_own_system(world):
    await play_only(world, "3dt")
    await world.do(world.alice, "duel open")
    assert "3D&T" in text(world.last())
    lent = await world.do(world.bob, "duel practice")
    assert "I lent you" in text(lent)
    assert (await world.stored(2)).mode == "3dt"


async def test_a_lobby_is_offered_only_npcs_who_can_fight_there_and_they_are_named(world):
    await world.do(world.admin, "sheet create 3dt", name="Ogre", strength=3)
    await world.do(world.admin, "sheet create story", name="Innkeeper")
    await world.do(world.admin, "duel open", mode=SYSTEMS["3dt"].modes[0].key)
    assert await suggested(world, "mod npc", "character") == ["Ogre", *DEFENDERS]
    said = private(await world.do(world.admin, "mod npc", character="Ogre", copies=2))
    assert said == "**Ogre 1** and **Ogre 2** are in the lobby."
