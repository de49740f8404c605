"""`/edit`, its typed forms, and a forgotten tag that is edited in."""

import pytest

from tests.support import habits
from tests.support.habits import direct_messages, types
from tests.support.home import start
from tests.support.post_editing import LONG, reply, say, stop, stored
from tests.support.typed import said
from tests.support.world import private


@pytest.fixture
async def post(world):
    await habits.cast(world, typing=True)
    return await say(world, world.alice, "Helo.")


def fail_webhook(world, **how):
    world.env.inject_error("POST", f"/webhooks/{world.last().webhook_id}/*", **how)


async def test_a_typo_is_mended_in_one_step(world, post):
    await say(world, world.bob, "What?")
    assert "edited" in private(await world.do(world.alice, "edit", text="Hello."))
    assert said(world) == [("Wren", "Hello."), ("Odo", "What?")]


async def test_with_no_options_it_opens_the_form(world, post):
    await world.alice.submit_modal(await world.do(world.alice, "edit"), {"post": "Hello."})
    assert said(world) == [("Wren", "Hello.")]


async def test_the_home_mends_it_too(world, post):
    tour = await (await start(world, world.alice, "Edit last post")).submit(post="Hello.")
    assert (said(world), tour.steps) == ([("Wren", "Hello.")], 3)


async def test_with_no_post_here_the_words_come_back(world, post):
    answer = private(await world.do(world.bob, "edit", text="Precious."))
    assert "no post in this channel" in answer
    assert "Precious." in answer


async def test_a_new_speaker_keeps_the_row_and_its_replies(world, post):
    log = await habits.staff_log(world)
    await reply(world, world.bob, post)
    await world.do(world.alice, "edit", text="Hello.", character="Kaede")
    answer, again = world.in_character()
    assert (again.author.name, again.content) == ("Kaede", "Hello.")
    assert all(each in answer.content for each in (str(again.id), "**Kaede**", "Hello."))
    assert await world.sql("SELECT id, name FROM prose ORDER BY id") == [(1, "Kaede"), (2, "Odo")]
    assert "Kaede" in world.story(log)
    await world.alice.react(again, "❌")
    assert await stored(world) == ["Indeed."]


async def test_a_new_speaker_keeps_every_part_and_the_files(world, post):
    await types(world, world.alice, "w: Look.", attachments=[("map.txt", b"north")])
    await world.do(world.alice, "edit", character="Kaede")
    assert (world.last().author.name, await world.last().attachments[0].read()) == (
        "Kaede",
        b"north",
    )
    await say(world, world.alice, LONG)
    parts = [words for _name, words in said(world)[2:]]
    await world.do(world.alice, "edit", character="Kaede")
    assert said(world)[2:] == [("Kaede", each) for each in parts]


async def test_a_new_speaker_keeps_the_dice(world, post):
    world.dice.load(17, 3)
    rolled = await say(world, world.alice, "A throw: [[1d20]]")
    await world.do(world.alice, "edit", character="Kaede")
    assert "17" in rolled.content
    assert said(world)[1:] == [("Kaede", rolled.content)]


async def test_a_change_of_speaker_outlives_an_outage_and_a_restart(world, post):
    fail_webhook(world, status=503, times=None)
    assert "keep trying" in private(await world.do(world.alice, "edit", character="Kaede"))
    assert said(world) == [("Wren", "Helo.")]
    await stop(world)
    world.env.backend.faults.clear()
    await world.restart()
    await world.wait(60)
    assert said(world) == [("Kaede", "Helo.")]


async def test_a_refused_change_of_speaker_leaves_the_post_as_it_was(world, post):
    fail_webhook(world, status=400, code=50035, times=None)
    await world.do(world.alice, "edit", character="Kaede")
    assert said(world) == [("Wren", "Helo.")]
    assert await world.sql("SELECT name FROM prose") == [("Wren",)]


@pytest.mark.parametrize("forbid", [habits.bar, habits.close_channel])
async def test_whoever_may_not_post_cannot_change_the_speaker(world, post, forbid):
    await forbid(world, world.alice)
    await world.do(world.alice, "edit", text="Hello.", character="Kaede")
    await types(world, world.alice, "r;as Kaede")
    assert await world.sql("SELECT name, text FROM prose") == [("Wren", "Helo.")]


async def test_a_moves_post_keeps_its_speaker_and_its_word_limit(world):
    await habits.cast(world)
    await world.tgt_pair()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, max_words=5)
    await world.press(world.bob, "Accept")
    world.dice.load(6, 1)
    await world.press(world.alice, "Accept")
    world.dice.load(1, 20)
    await world.do(world.alice, "attack", aim="Torso", post="A swing.")
    assert "keeps its speaker" in private(await world.do(world.alice, "edit", character="Wren"))
    await world.do(world.alice, "edit", text="word " * 6)
    assert await stored(world) == ["A swing."]


async def test_the_typed_forms_work_on_the_last_post_or_the_one_replied_to(world, post):
    await types(world, world.alice, "w: Secnd.")
    await types(world, world.alice, "r;e Second.")
    await types(world, world.alice, "R;edit Hello.", reply_to=post)
    await types(world, world.alice, "r;as Kaede")
    assert said(world) == [("Wren", "Hello."), ("Kaede", "Second.")]


async def test_a_refused_typed_edit_stays_and_is_explained(world, post):
    await types(world, world.bob, "r;edit Mine.", reply_to=post)
    assert said(world) == [("Wren", "Helo."), ("Bob", "r;edit Mine.")]
    assert "only they can change it" in direct_messages(world.bob)[0]


@pytest.mark.parametrize("command", ["tul!edit Hello.", "pk;e Hello."])
async def test_another_bots_command_is_left_to_it(world, post, command):
    await world.do(world.alice, "speak", mode="character")
    await types(world, world.alice, command)
    assert said(world) == [("Wren", "Helo."), ("Alice", command)]


async def test_a_forgotten_tag_posts_only_your_latest_message(world, post):
    older = await types(world, world.alice, "One.")
    latest = await types(world, world.alice, "Two.")
    await types(world, world.bob, "Chat.")
    await world.alice.edit(older, "k: One.")
    await world.alice.edit(latest, "k: Two.")
    await world.wait(2)
    assert said(world)[1:] == [("Alice", "k: One."), ("Bob", "Chat."), ("Kaede", "Two.")]


async def test_a_forgotten_tag_obeys_a_bar(world, post):
    message = await types(world, world.alice, "One.")
    await habits.bar(world, world.alice)
    await world.alice.edit(message, "k: One.")
    assert await stored(world) == ["Helo."]
