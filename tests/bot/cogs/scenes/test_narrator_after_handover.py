"""Whoever takes over a scene takes over its narrator too."""

from tests.support.scene_checks import erase
from tests.support.scenes import tavern
from tests.support.stories import story
from tests.support.typed import give


async def test_a_new_game_masters_own_narrator_character_narrates_in_the_story(world):
    await give(world, world.bob, "Narrator", "n:text")
    await world.allow_typing()
    await tavern(world, "bob")
    await erase(world, world.alice)
    await world.bob.send(world.channel, "n: Night falls.")
    assert (await story(world, world.bob))[0].count('<article class="narration') == 1
