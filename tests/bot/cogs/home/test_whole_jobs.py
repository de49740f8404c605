"""Whole jobs, each done by someone who knows no command but `/start`."""

from tests.support.home import start
from tests.support.world import labels, text
from tests.walk.values import PICTURE


async def test_a_character_gets_a_tag_and_a_portrait_from_one_form(world):
    await world.allow_typing()
    tour = await start(world, world.alice, "Write", "New character")
    await tour.submit(name="Wren", tag="w:text", portrait=PICTURE)
    assert await world.sql("SELECT name FROM characters WHERE portrait_id IS NOT NULL") == [
        ("Wren",)
    ]
    assert "w:text" in tour.words


async def test_a_newcomer_builds_a_hero_in_two_sittings_and_finishes_a_fight(world):
    tour = await start(world, world.alice, "Duel", "Build a fighter", "New 3D&T character")
    await tour.pick("Start from an archetype", "5 points")
    await world.restart()

    tour = await start(world, world.alice)
    assert "unsaved sheet" in tour.words
    await (await tour.tap("Keep building", "Save")).submit(name="Lume")
    await tour.tap("Home")
    assert "unsaved sheet" not in tour.words
    await tour.tap("Practise")
    fight = await world.stored()
    assert (fight.system.key, fight.names[0]) == ("3dt", "Lume")
    while (await world.stored()).under_way:
        await world.press(world.alice, labels(world.prompt())[0])
    assert "Final scores" in world.story()


async def test_xp_is_spent_in_two_steps_from_the_home(world):
    numbers = {"strength": 1, "skill": 2, "constitution": 2}
    await world.do(world.alice, "sheet create 3dt", name="Ana", **numbers)
    await world.do(world.admin, "mod xp", member=world.alice, amount=10)
    tour = await start(world, world.alice)
    assert "Ana · 1 point to spend" in tour.words
    await (await tour.tap("Spend points")).pick("Raise or lower a number", "⬆️ Armor")
    assert "Nothing waits on you" in (await start(world, world.alice)).words


async def test_a_post_on_ones_turn_becomes_the_move(world):
    await world.tgt_duel()
    tour = await start(world, world.alice, "Write a post")
    await tour.submit(post="She lunges at his chest.")
    await tour.tap(*tour.leading)
    assert world.awaited() is world.bob
    assert "attacking Chest" in world.story()


async def test_a_game_master_gives_an_innkeeper_a_line_and_opens_the_next_chapter(world):
    tour = await start(world, world.alice, "Run a game", "Open a scene")
    await tour.submit(title="The Ferry", order=["free"], narrator="Innkeeper")
    await (await start(world, world.alice, "Write a post")).submit(post="We are full.")
    assert world.in_character()[-1].author.name == "Innkeeper"

    await start(world, world.alice, "This scene", "Close")
    tour = await start(world, world.alice, "Run a game", "Open a scene")
    await tour.submit(title="The Far Bank", order=["free"])
    assert "The Far Bank" in text(world.prompt())


async def test_a_manager_reaches_the_set_up_panel(world):
    tour = await start(world, world.admin, "Set up the server")
    by_command = await world.do(world.admin, "arena setup")
    assert labels(tour.panel) == labels(by_command.response) != []
