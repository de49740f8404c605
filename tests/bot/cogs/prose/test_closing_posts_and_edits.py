"""What becomes of a story after its rolls: closing posts, edits and deletions."""

import json

import pytest

from tests.support.scenes import tavern
from tests.support.typed import give
from tests.support.world import DAY, attached, private, text

LONG = "\n\n".join(f"{word} " * 250 + "end." for word in ("one", "second"))


async def story(world, **options):
    answer = await world.do(world.alice, "duel log", **options)
    return (await attached(answer.response, ".md")).decode()


async def regulated(world):
    await world.tgt_pair()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    await world.press(world.alice, "Accept")
    world.dice.load(6, 1)
    await world.press(world.bob, "Accept")


async def say(world, words):
    await world.do(world.alice, "say", post=words)
    return world.in_character()[-1]


async def edit(world, message, words):
    form = await world.menu(world.alice, "Edit post", message)
    await world.alice.submit_modal(form, {"post": words})


async def who(world, member, message):
    return await world.menu(member, "Who wrote this?", message)


async def earlier(world, message):
    kept = await attached((await who(world, world.admin, message)).response, "earlier.txt")
    return [line for line in kept.decode().splitlines() if line and not line.startswith("Until")]


async def adopted_move(world, words):
    message = await world.alice.send(world.channel, words)
    await world.menu(world.alice, "Use as my move", message)
    await world.miss(1)
    await world.wait(5)
    return message


async def test_the_players_posts_after_the_knockout_close_the_story(world):
    await world.tgt_duel()
    await give(world, world.bob, "Speedy McGee", "s:text")
    await world.knock_out(world.alice)
    await world.allow_typing()
    await say(world, "She bows.")
    await world.do(world.carol, "sheet create story", name="Marrow")
    await world.do(world.carol, "say", post="An onlooker claps.")
    await world.wait(DAY)
    await world.bob.send(world.channel, "s: He stirs.")
    told = await story(world)
    assert told.index("HP 0/") < told.index("She bows.") < told.index("He stirs.")
    assert "onlooker" not in told
    assert await world.sql("SELECT seat FROM prose WHERE match_id = 1") == [(0,), (1,)]


async def test_closing_posts_are_few_soon_and_in_the_same_channel(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await world.do(world.alice, "say", post="Elsewhere.", channel=await world.thread())
    for number in range(4):
        await say(world, f"Post {number}.")
    await world.wait(2 * DAY)
    await world.do(world.bob, "say", post="Late.")
    kept = await world.sql("SELECT text FROM prose WHERE match_id = 1")
    assert kept == [("Post 0.",), ("Post 1.",), ("Post 2.",)]


async def test_the_next_match_ends_the_closing_even_for_those_who_are_not_in_it(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await world.do(world.carol, "duel challenge", opponent=world.dave, mode="standard")
    card = world.prompt()
    await say(world, "In time.")
    await world.press(world.dave, "Accept", card)
    await say(world, "Too late.")
    assert await world.sql("SELECT text, match_id FROM prose") == [
        ("In time.", 1),
        ("Too late.", None),
    ]


async def test_a_post_that_a_scene_takes_closes_no_match(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await tavern(world)
    await say(world, "The inn is warm.")
    assert await world.sql("SELECT scene_id, match_id FROM prose") == [(1, None)]


async def test_a_deleted_post_leaves_the_story_without_the_privileged_intent(world):
    await world.tgt_duel()
    message = await adopted_move(world, "Her own words.")
    post = await say(world, "A taunt.")
    await say(world, "Another.")
    await world.restart()
    await world.alice.delete(message)
    world.env.backend.delete_message(world.channel.id, post.id)
    await world.env.settle()
    told = await story(world)
    assert [words in told for words in ("own words", "taunt", "Another.")] == [False, False, True]


async def test_a_deleted_post_leaves_its_scene(world):
    await tavern(world)
    post = await say(world, "Rain.")
    assert await world.sql("SELECT scene_id FROM prose") == [(1,)]
    world.env.backend.delete_message(world.channel.id, post.id)
    await world.env.settle()
    assert await world.sql("SELECT * FROM prose") == []


async def test_without_the_setting_a_message_that_mentions_the_bot_is_not_read_either(world):
    await give(world, world.alice, "Wren", "w:text")
    await world.restart()
    await world.alice.send(world.channel, f"w: hi {world.bot.user.mention}")
    assert await world.sql("SELECT * FROM prose") == []


async def test_only_moderators_read_what_a_post_said_before_its_roll(world):
    await regulated(world)
    post = await say(world, "A draft.")
    await edit(world, post, "She aims high.")
    assert "edited" not in private(await who(world, world.admin, post))
    await world.miss(1)
    await edit(world, post, "She only feints.")

    for member in (world.alice, world.bob):
        answer = await who(world, member, post)
        assert "edited after its roll" in private(answer)
        assert answer.response.embeds == answer.response.attachments == []
    assert "She aims high." in private(await who(world, world.admin, post))
    told = await story(world)
    assert "feints" in told
    assert "aims high" not in told


async def test_no_number_of_edits_pushes_out_the_first_text(world):
    await regulated(world)
    post = await say(world, "*" * 1_900)
    await world.miss(1)
    for number in (1, 2, 3, 4, 5, 6, 6, 7):
        await edit(world, post, f"v{number}")
    assert await earlier(world, post) == ["*" * 1_900, "v3", "v4", "v5", "v6"]


async def test_deleting_part_of_a_post_is_an_edit(world):
    await regulated(world)
    last = await say(world, LONG)
    await world.miss(1)
    world.env.backend.delete_message(world.channel.id, world.in_character()[0].id)
    await world.env.settle()
    assert await earlier(world, last) == LONG.split("\n\n")


async def test_a_casual_match_keeps_no_earlier_text(world):
    await world.tgt_duel()
    post = await say(world, "She aims high.")
    await world.miss(1)
    await edit(world, post, "She only feints.")
    assert "edited" not in text((await who(world, world.admin, post)).response)


@pytest.mark.parametrize("typing", [False, True])
async def test_an_edit_of_ones_own_message_leaves_its_trace_unasked(world, typing):
    await regulated(world)
    if typing:
        await world.allow_typing()
    message = await adopted_move(world, "She aims high.")
    await world.alice.edit(message, "She only feints.")
    assert await earlier(world, message) == ["She aims high."]
    assert ("feints" in await story(world)) is typing

    await world.menu(world.alice, "Edit post", message)
    assert await earlier(world, message) == ["She aims high."]
    assert "feints" in await story(world)


async def test_earlier_texts_are_exported_and_erased_with_their_writer(world):
    await regulated(world)
    post = await say(world, "She aims high.")
    await world.miss(1)
    await edit(world, post, "She only feints.")
    export = await attached((await world.do(world.alice, "privacy export")).response, ".json")
    assert json.loads(export)["prose"][0]["earlier"][0]["text"] == "She aims high."
    asked = await world.do(world.alice, "privacy delete")
    await world.alice.click(asked.response, label="Delete everything")
    assert await world.sql("SELECT * FROM prose") == []
