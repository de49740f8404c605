"""Scenes that have no game master by choice, and how someone takes one on."""

from tests.support.scenes import tavern, up_next
from tests.support.world import DAY, labels, private, text


async def panel(world, member):
    return (await world.do(member, "scene status")).response


async def manage(world, member, label):
    page = await member.click(await panel(world, member), label="Manage")
    return await member.click(page.response, label=label)


async def host(world):
    return (await world.sql("SELECT host_id FROM scenes"))[0].host_id


async def test_a_scene_opened_with_no_game_master_gets_none_by_joining(world):
    async def open_scene():
        page = await world.alice.click(
            (await world.do(world.alice, "start")).response, label="Scenes"
        )
        form = await world.alice.click(page.response, label="Open a scene")
        filled = {"title": "The Ford", "order": ["rotation"], "leaderless": True}
        return await world.alice.submit_modal(form, filled)

    for member, name in ((world.alice, "Kai"), (world.bob, "Wren")):
        await world.do(member, "sheet create story", name=name)
    await open_scene()
    await world.do(world.bob, "scene join")
    assert await host(world) is None
    assert "No game master" in world.story()
    assert up_next(world) is world.alice
    assert "Narrate" not in labels(await panel(world, world.alice))


async def test_the_cast_runs_a_scene_once_its_game_master_steps_down(world):
    await tavern(world, "bob", "carol", deadline="none")
    await manage(world, world.alice, "Step down")
    assert up_next(world) is world.bob
    assert "can be skipped" in private(await world.do(world.carol, "scene next"))
    await world.wait(DAY + 1)
    await world.carol.click(await panel(world, world.carol), label="Skip")
    assert up_next(world) is world.carol

    assert "takes a game master" in private(
        await world.do(world.bob, "scene remove", member=world.carol)
    )
    assert "for its cast" in private(await world.do(world.alice, "scene close"))
    await world.do(world.bob, "scene close")
    await world.do(world.carol, "scene reopen")
    await world.do(world.carol, "scene fight", mode="3dt")
    assert (await world.stored()).host_id == world.carol.id
    assert await host(world) is None


async def test_taking_a_scene_on_needs_another_of_the_cast_to_agree(world):
    await tavern(world, "bob", "carol")
    await manage(world, world.alice, "Step down")
    await manage(world, world.bob, "Be the game master")
    offer = world.last()
    assert "offered already" in text(await manage(world, world.bob, "Be the game master"))
    assert "your own offer" in private(await world.press(world.bob, "Agree", offer))
    assert "for its cast" in private(await world.press(world.dave, "Agree", offer))
    await world.press(world.carol, "Agree", offer)
    assert await host(world) == world.bob.id
    await world.do(world.bob, "say", post="Night falls.", character="Narrator")
    assert world.in_character()[-1].content == "Night falls."

    await manage(world, world.bob, "Step down")
    assert "no longer stands" in private(await world.press(world.carol, "Agree", offer))


async def test_a_chapter_keeps_its_campaigns_game_master(world):
    await tavern(world, "bob")
    page = await world.alice.click(await panel(world, world.alice), label="Manage")
    await world.do(world.alice, "campaign open", name="The Road")
    assert "campaign's game masters" in text(
        await world.alice.click(page.response, label="Step down")
    )


async def test_it_opens_in_a_thread_too(world):
    await world.do(world.alice, "sheet create story", name="Kai")
    page = await world.alice.click((await world.do(world.alice, "start")).response, label="Scenes")
    form = await world.alice.click(page.response, label="Open a scene")
    filled = {"title": "The Ford", "order": ["rotation"], "leaderless": True, "thread": True}
    await world.alice.submit_modal(form, filled)
    (thread,) = world.channel.threads
    assert "Kai" in world.story(thread)
