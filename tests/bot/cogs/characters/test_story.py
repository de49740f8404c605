"""A character with a tag and a portrait takes one step, and is a tap from their first post."""

import json

import pytest

from bot.model.characters import Tag
from bot.ui import controls
from bot.ui.control_ids import Controls
from tests.support.rosters import cast_of
from tests.support.stories import picture
from tests.support.world import answers, private


async def create(world, **options):
    given = {"name": "Wren", "tag": "w:text", "portrait": ("wren.png", picture())} | options
    return await world.do(world.alice, "sheet create story", **given)


async def test_one_step_makes_a_character_with_a_tag_and_a_portrait(world):
    await world.allow_typing()
    assert "w:Hello!" in private(await create(world))
    await world.alice.send(world.channel, "w:Good evening.")
    wren = (await cast_of(world, world.alice))["Wren"]
    assert wren.portrait_id
    assert [each.content for each in world.in_character()] == ["Good evening."]


async def test_the_answer_says_when_a_tag_cannot_work(world):
    assert "Tags do nothing until" in private(await create(world))


@pytest.mark.parametrize(
    ("fault", "said"),
    [({"tag": "a:text"}, "is a tag of"), ({"portrait": ("a.png", b"no")}, "that picture")],
)
async def test_a_refusal_leaves_nothing_behind(world, fault, said):
    await world.do(world.alice, "sheet create story", name="Ana", tag="a:text")
    assert said in private(await create(world, **fault))
    assert list(await cast_of(world, world.alice)) == ["Ana"]
    assert not await world.sql("SELECT id FROM portraits")


async def test_the_button_writes_as_that_character_and_not_the_active_one(world):
    [made] = answers(await create(world))
    await world.do(world.alice, "sheet create story", name="Ana")
    form = await world.press(world.alice, "Write a first post", made)
    await world.alice.submit_modal(form, {"post": "Hello.", "character": "Wren"})
    assert '"value": "Wren"' in json.dumps(form.modal)
    assert [each.content for each in world.in_character()] == ["Hello."]


async def test_the_form_does_the_same_and_outlives_a_refusal_and_a_restart(world):
    button = controls.button("New", Controls.NEW_CHARACTER.id())
    await world.bot.get_channel(world.channel.id).send(view=controls.rows([button]))
    form = await world.press(world.alice, "New")
    assert private(await world.alice.submit_modal(form, {"name": "Wren", "tag": "w"}))
    form = await world.press(world.alice, "New")
    assert '"value": "Wren"' in json.dumps(form.modal)
    await world.restart()
    filled = {"name": "Wren", "tag": "w:text", "portrait": ("wren.png", picture())}
    assert "is ready" in private(await world.alice.submit_modal(form, filled))
    wren = (await cast_of(world, world.alice))["Wren"]
    assert (wren.tags, bool(wren.portrait_id)) == ((Tag("w:"),), True)
