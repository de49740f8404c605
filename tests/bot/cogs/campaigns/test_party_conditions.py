"""Conditions and rests from the game master's screen, and from one chapter to the next."""

from tests.support.adventures import enlist, fight, party
from tests.support.campaigns import chapter, panel, section, sunken_road
from tests.support.game_master import choose
from tests.support.world import labels, text

SECTION, GIVE = "Conditions and rest", "Give a condition, or set values"


async def test_the_screen_gives_rests_and_lifts_and_a_condition_carries_on(world):
    await sunken_road(world)
    await enlist(world, world.carol, "Pip", "story")
    shown = (await section(world, SECTION)).response
    form = await choose(world.dave, shown, GIVE, "Pip")
    shown = (await world.dave.submit_modal(form, {"give": "Wanted"})).response
    assert "Pip · Wanted" in text(shown)
    form = await choose(world.dave, shown, GIVE, "Kai")
    await world.dave.submit_modal(form, {"hp": "2", "mp": "15", "give": "Poisoned"})
    await choose(world.dave, shown, "Call a rest", "Two hours' rest")
    await world.do(world.dave, "scene close")
    assert "open one first" in text(await section(world, SECTION))

    await chapter(world, "The Marsh")
    seen = text(await panel(world, world.alice))
    assert "Kai · HP 5/15 · MP 15/15 · Poisoned" in seen
    assert "Pip · Wanted" in seen
    shown = (await section(world, SECTION)).response
    lifted = await choose(world.dave, shown, "Lift a condition", "Wanted")
    assert "\nPip" in text(lifted.response)
    assert "Wanted" not in text(lifted.response)
    assert "Pip is rid of the condition “Wanted”." in text(world.last())
    await fight(world, 6, 3, 1)
    assert "-# Poisoned\n" in text(world.last())
    assert GIVE not in labels((await section(world, SECTION)).response)


async def test_a_split_party_rests_one_chapter_at_a_time(world):
    await sunken_road(world)
    for name in ("Kai", "Mira"):
        await world.do(world.dave, "scene set", character=name, hp=1)
    first, world.channel = world.channel, await world.thread()
    await chapter(world, "The Tower")
    await world.do(world.bob, "scene join", character="Mira", channel=first)
    shown = (await section(world, SECTION)).response
    shown = (await choose(world.dave, shown, "Choose a chapter", "The Crypt")).response
    assert "Mira" in text(shown)
    await choose(world.dave, shown, "Call a rest", "Eight hours in shelter")
    assert await party(world) == {"Kai": "HP 1/15 · MP 15/15"}
    world.channel = first
    assert await party(world) == {"Mira": "HP 10/10 · MP 10/10"}
