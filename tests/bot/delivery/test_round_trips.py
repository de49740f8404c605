"""Each result waits for as few round trips to Discord as its job allows."""

import pytest

from tests.support import rosters, typed
from tests.support.round_trips import waited_for
from tests.support.scenes import tavern
from tests.support.stories import picture
from tests.support.world import HOUR, text

MAP = ("map.png", b"a map")


@pytest.fixture(params=["no portrait", "a portrait"])
async def inn(request, world):
    """Alice has posted as Wren in the channel, an hour ago."""
    portrait = {"portrait": picture()} if request.param == "a portrait" else {}
    await rosters.give(world, world.alice, "Wren", **portrait)
    await typed.give(world, world.alice, "Wren", "w:text")
    await world.allow_typing()
    await world.alice.send(world.channel, "w: Good evening.")
    await world.wait(HOUR)
    return world


async def until_posted(world, action, channel=None):
    before = len(world.in_character(channel))
    return await waited_for(world, action, lambda: world.in_character(channel)[before:])


async def typing(world, words="Hello.", channel=None, **options):
    channel = channel or world.channel
    return await until_posted(world, world.alice.send(channel, f"w: {words}", **options), channel)


async def until_rolled(world, action):
    world.dice.load(1, 4)
    return await waited_for(world, action, lambda: "attacking" in text(world.last()))


async def test_a_move_waits_for_one(world):
    await world.tgt_duel()
    assert await until_rolled(world, world.press(world.alice, "Attack")) == 1


async def test_a_move_from_a_private_panel_waits_for_one(world):
    await world.tgt_duel()
    panel = await world.do(world.alice, "say", post="I strike his head.")
    assert await until_rolled(world, world.alice.click(panel.response, label="Aim at: Head")) == 1


async def test_a_move_with_prose_waits_for_the_prose_and_then_the_roll(world):
    await world.tgt_duel()
    await world.do(world.bob, "say", post="Come on, then.")
    attack = world.do(world.alice, "attack", aim="Torso", post="I lunge.")
    assert await until_rolled(world, attack) == 2
    assert world.posts()[-2].content == "I lunge."


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("start", {}, "Wren"),
        ("scene recap", {}, "Recap of"),
        ("odds", {"first": "Lil'Beasty", "second": "MinotaurGuy"}, "%"),
        ("mod activity", {}, "30 days"),
    ],
)
async def test_an_answer_that_is_quick_to_make_waits_for_one(world, command, options, words):
    await tavern(world, "bob")
    await world.do(world.admin, "sheet create story", name="Wren")
    before = set(world.env.backend.messages[world.channel.id])

    def is_shown():
        stored = world.env.backend.messages[world.channel.id]
        return any(words in str(stored[key].embeds) for key in stored.keys() - before)

    assert await waited_for(world, world.do(world.admin, command, **options), is_shown) == 1


@pytest.mark.parametrize(
    ("who", "command", "options"),
    [
        ("carol", "scene join", {}),
        ("bob", "scene leave", {}),
        ("alice", "campaign open", {"name": "The Road"}),
    ],
)
async def test_a_change_that_is_also_answered_privately_shows_after_one(
    world, who, command, options
):
    await tavern(world, "bob")
    await world.do(world.carol, "sheet create story", name="Marrow")
    before, action = world.story(), world.do(getattr(world, who), command, **options)
    assert await waited_for(world, action, lambda: world.story() != before) == 1


async def test_a_typed_post_waits_for_one(inn):
    assert await typing(inn) == 1
    assert await typing(inn, "I swing [[1d20]].") == 1
    assert await typing(inn, reply_to=inn.in_character()[0]) == 1
    assert await typing(inn, channel=await inn.thread()) == 1


@pytest.mark.parametrize("pictures", [1, 3])
async def test_a_typed_post_waits_once_more_for_all_its_pictures(inn, pictures):
    files = [(f"{number}.png", b"a picture") for number in range(pictures)]
    assert await typing(inn, attachments=files) == 2
    assert [each.filename for each in inn.last().attachments] == [name for name, _ in files]


async def test_say_waits_for_no_more_than_typing_does(inn):
    assert await until_posted(inn, inn.do(inn.alice, "say", post="Hello.")) == 1
    assert await until_posted(inn, inn.do(inn.alice, "say", picture=MAP)) == 2


async def test_the_first_post_in_a_channel_waits_for_two(inn):
    yard = inn.guild.create_text_channel("yard")
    assert [await typing(inn, channel=yard) for _ in range(2)] == [2, 1]


async def test_the_first_post_since_a_restart_waits_for_two(inn):
    await inn.restart()
    assert [await typing(inn) for _ in range(2)] == [2, 1]


async def test_a_change_to_the_channels_webhooks_holds_no_later_post_up(inn):
    """Discord also reports the making of Riposte's own webhook as such a change."""
    (webhook_id,) = inn.env.backend.webhooks
    inn.env.backend.edit_webhook(webhook_id, {"name": "Scribe"})
    await inn.env.settle()
    assert await typing(inn) == 1


async def test_a_new_portrait_holds_up_only_its_first_post(inn):
    await rosters.give(inn, inn.bob, "Oak", portrait=picture())
    posts = [await until_posted(inn, inn.do(inn.bob, "say", post="Hello.")) for _ in range(2)]
    assert posts == [2, 1]
