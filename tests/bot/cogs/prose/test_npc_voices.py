"""A game master's `/say npc`."""

import pytest

from tests.support import habits
from tests.support.home import start
from tests.support.post_editing import stored
from tests.support.scenes import tavern
from tests.support.world import private


@pytest.fixture(autouse=True)
async def scene(world):
    await tavern(world, "bob")


def spoken(world):
    return [(each.author.name, each.content) for each in world.in_character()]


async def test_one_step_makes_no_character_and_keeps_the_active_one(world):
    await world.do(world.alice, "sheet create story", name="Kaede")
    await world.do(world.alice, "say", post="Ale?", npc="The innkeeper")
    await world.do(world.alice, "say", post="Please.")
    assert spoken(world) == [("The innkeeper", "Ale?"), ("Kaede", "Please.")]
    assert await world.sql("SELECT count(*) FROM characters") == [(2,)]


async def test_the_home_has_a_form_for_it(world):
    tour = await start(world, world.alice, "Speak as an NPC")
    await tour.submit(npc="The innkeeper", post="Ale?")
    assert (spoken(world), tour.steps) == ([("The innkeeper", "Ale?")], 3)
    assert "Speak as an NPC" not in (await start(world, world.bob)).buttons


@pytest.mark.parametrize("name", ["Wren", "wren", "Wrén ✨", "Wren Ashby", "marrow"])
async def test_it_cannot_pass_for_a_players_character(world, name):
    await world.do(world.carol, "sheet create story", name="Marrow")
    answer = private(await world.do(world.alice, "say", post="I yield.", npc=name))
    assert "player's character" in answer
    assert "I yield." in answer


async def test_only_an_unbarred_game_master_may(world):
    assert "game master" in private(await world.do(world.bob, "say", post="Ale?", npc="Cook"))
    await habits.bar(world, world.alice)
    await world.do(world.alice, "say", post="Ale?", npc="Cook")
    assert await stored(world) == []
