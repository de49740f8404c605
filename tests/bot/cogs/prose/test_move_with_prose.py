"""Posts in character as a turn's prose, replies, and pictures."""

import discord
import pytest

from tests.support.typed import executed, give, said
from tests.support.world import attached, labels, private, text

BEASTY = "Lil'Beasty"


async def begin(world, **terms):
    await world.tgt_pair()
    await give(world, world.alice, BEASTY, "b:text")
    await give(world, world.alice, "Narrator", "n:text")
    await give(world, world.bob, "Speedy McGee", "s:text")
    await world.allow_typing()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, **terms)
    await world.press(world.alice, "Accept")
    world.dice.load(20, 1)
    await world.press(world.bob, "Accept")
    world.dice.load(1, 4)


async def story(world):
    log = await world.do(world.alice, "duel log")
    return (await attached(log.response, ".md")).decode()


def best_aim(message):
    """The label of the button that attacks after prose which names no part."""
    return next((each for each in labels(message) if each.startswith("Best aim: ")), None)


async def attack(world):
    await world.press(world.alice, best_aim(world.prompt()))


async def by_another_bot(world, name, content):
    await world.guild.create_webhook(world.channel, "Proxy").send(content, username=name)
    return world.last()


async def test_typed_posts_add_up_to_the_word_limit_and_the_move_is_one_tap(world):
    await begin(world, min_words=6)
    await world.alice.send(world.channel, "b: I lunge at")
    await world.alice.send(world.channel, "n: The crowd holds its breath and waits.")
    assert "Attack" not in labels(world.prompt())
    assert "has 3" in private(await world.do(world.alice, "attack"))
    await world.alice.send(world.channel, "b: his left ankle.")
    await world.restart()
    assert "Aim at: Ankle" in labels((await world.do(world.alice, "duel status")).response)
    await world.press(world.alice, "Aim at: Ankle")
    assert "attacking Ankle" in text(world.last())
    assert len(world.in_character()) == 3
    log = await story(world)
    assert log.count("I lunge at") == 1
    assert log.index("his left ankle") < log.index("attacking Ankle")


async def test_the_part_that_a_typed_post_names_is_shown_before_it_is_rolled(world):
    await begin(world)
    await world.alice.send(world.channel, "b: She leaps to her feet.")
    assert best_aim(world.prompt())
    await world.alice.send(world.channel, "b: She slashes at his throat.")
    assert "Attack" not in labels(second := world.prompt())
    assert not world.pinged(second)
    await world.alice.send(world.channel, "b: The crowd gasps.")
    assert world.prompt().id == second.id
    await world.do(world.alice, "duel gear", weapon=0)
    await world.press(world.alice, "Aim at: Neck")
    assert "attacking Neck" in text(world.last())


async def test_the_offered_move_follows_the_posts_that_stand(world):
    await begin(world)
    await world.alice.send(world.channel, "b: Her arm aches.")
    await world.alice.send(world.channel, "b: She clears her throat, and goes for his knee.")
    assert {"Aim at: Arm", "Aim at: Knee"} <= set(labels(world.prompt()))
    asked = await world.menu(world.alice, "Delete post", world.in_character()[0])
    await world.alice.click(asked.response, label="Delete")
    assert [each for each in labels(world.prompt()) if "Aim at" in each] == ["Aim at: Knee"]
    asked = await world.do(world.alice, "attack")
    await world.alice.click(asked.response, label="Discard the post")
    assert "Attack" in labels(world.prompt())


async def test_a_draft_that_is_not_posted_shows_nobody_its_aim(world):
    await begin(world)
    await world.do(world.alice, "attack", post="At the knee.")
    assert "Attack" in labels((await world.do(world.bob, "duel status")).response)


async def test_an_edit_that_names_another_part_offers_that_one(world):
    await begin(world)
    await world.alice.send(world.channel, "b: At his knee!")
    await edit(world, world.in_character()[0], "At his wrist!")
    assert "Aim at: Wrist" in labels(world.prompt())


@pytest.mark.parametrize("choices", [{}, {"move": "double"}])
async def test_a_part_that_may_be_the_writers_own_is_never_rolled_unseen(world, choices):
    await begin(world)
    await world.do(world.alice, "say", post="She swings her arm wide.")
    asked = await world.do(world.alice, "attack", **choices)
    assert (await world.stored()).log.step == 0
    assert "Aim at: Arm" in labels(asked.response)
    assert not asked.response.attachments
    asked = await world.alice.select(asked.response, ["Knee"])
    if choices:
        await world.alice.click(asked.response, label="Aim at: Knee")
    assert "attacking Knee" in text(world.last())


@pytest.mark.parametrize("choices", [None, {}, {"target": "Speedy McGee"}])
async def test_a_move_that_is_made_for_a_writer_goes_by_their_post(world, choices):
    await begin(world, deadline="10m", timeout="autopilot", min_words=50)
    await world.alice.send(world.channel, "b: She bites the ankle.")
    if choices is None:
        await world.wait(700)
    else:
        await world.do(world.admin, "mod act", **choices)
    assert "attacking Ankle" in text(world.last())


async def test_say_on_ones_turn_offers_the_move(world):
    await begin(world, min_words=3)
    answer = await world.do(world.alice, "say", post="I strike his head.")
    assert "Aim at: Head" in labels(answer.response)
    await world.alice.click(answer.response, label="Aim at: Head")
    assert "attacking Head" in text(world.last())
    assert len(world.in_character()) == 1


async def test_a_post_with_the_move_adds_to_what_was_typed(world):
    await begin(world, min_words=4)
    await world.alice.send(world.channel, "b: one two")
    await world.do(world.alice, "attack", aim="Head", post="three four")
    assert [each.content for each in world.in_character()] == ["one two", "three four"]
    assert world.awaited() is world.bob


async def test_a_post_past_the_most_words_stays_as_it_was_typed(world):
    await begin(world, max_words=3)
    await world.alice.send(world.channel, "b: one two")
    await world.alice.send(world.channel, "b: three four")
    posts = [each for each in said(world) if each[0] != "TestBot"]
    assert posts == [(BEASTY, "one two"), ("Alice", "b: three four")]
    assert "has 4" in world.alice.user.dm_channel.history()[0].content


@pytest.mark.parametrize("change", ["Edit post", "Delete post"])
async def test_the_words_that_count_are_those_that_still_stand(world, change):
    await begin(world, min_words=3)
    await world.alice.send(world.channel, "b: one two three")
    asked = await world.menu(world.alice, change, world.in_character()[0])
    if change == "Edit post":
        await world.alice.submit_modal(asked, {"post": "one"})
    else:
        await world.alice.click(asked.response, label="Delete")
    assert "at least 3" in private(await world.do(world.alice, "attack"))


async def edit(world, post, words):
    form = await world.menu(world.alice, "Edit post", post)
    return private(await world.alice.submit_modal(form, {"post": words}))


@pytest.mark.parametrize("meanwhile", ["a pause", "a ruling", "a free action"])
async def test_the_moves_controls_stay_for_the_rest_of_the_turn(world, meanwhile):
    await begin(world, min_words=3)
    await world.alice.send(world.channel, "b: one two three")
    before = world.prompt()
    if meanwhile == "a pause":
        await world.do(world.admin, "mod pause")
        await world.do(world.admin, "mod resume")
    elif meanwhile == "a ruling":
        await world.do(world.admin, "mod hp", fighter="Speedy McGee", value=5)
    else:
        await world.do(world.alice, "duel gear", weapon=0)
    assert world.prompt().id != before.id
    await attack(world)
    assert world.awaited() is world.bob
    assert not best_aim(world.prompt())


async def test_an_edit_that_meets_the_minimum_brings_the_moves_controls(world):
    await begin(world, min_words=3)
    await world.alice.send(world.channel, "b: one")
    await edit(world, world.in_character()[0], "one two three")
    assert best_aim(world.prompt())


@pytest.mark.parametrize(
    ("words", "answer"), [("a", "has 3"), ("a b c", "been edited"), ("a b c d", "has 6")]
)
async def test_an_edit_after_the_move_is_measured_with_the_moves_other_posts(world, words, answer):
    await begin(world, min_words=4, max_words=5)
    await world.alice.send(world.channel, "b: one two")
    await world.alice.send(world.channel, "b: three four")
    await attack(world)
    assert answer in await edit(world, world.in_character()[0], words)


async def test_the_story_has_a_turns_posts_in_the_channels_order(world):
    await begin(world)
    own = await world.alice.send(world.channel, "Firstly.")
    await world.menu(world.alice, "Use as my move", own)
    await world.alice.send(world.channel, "b: Secondly.")
    await world.menu(world.alice, "Use as my move", await by_another_bot(world, BEASTY, "Thirdly."))
    await world.alice.send(world.channel, "n: Lastly.")
    await world.do(world.alice, "attack", aim="Head")
    log = await story(world)
    places = [log.index(word) for word in ("Firstly", "Secondly", "Thirdly", "Lastly")]
    assert places == sorted(places)


async def test_a_post_out_of_turn_counts_only_when_it_is_chosen_and_only_once(world):
    await begin(world, min_words=2)
    await world.bob.send(world.channel, "s: too early")
    early = world.last()
    assert "your own" in private(await world.menu(world.alice, "Use as my move", early))
    await world.do(world.alice, "attack", aim="Head", post="one two")
    assert "at least 2" in private(await world.do(world.bob, "attack"))
    panel = await world.menu(world.bob, "Use as my move", early)
    world.dice.load(1, 4, 1, 4)
    await world.bob.click(panel.response, label=best_aim(panel.response))
    await world.do(world.alice, "attack", aim="Head", post="three four")
    assert "a move already" in private(await world.menu(world.bob, "Use as my move", early))


async def test_a_typed_post_is_taken_back_with_its_move(world):
    await begin(world)
    await world.alice.send(world.channel, "b: I swing.")
    await attack(world)
    await world.do(world.admin, "mod undo")
    assert "Taken back" in (await story(world)).partition("I swing")[0]


@pytest.mark.parametrize("name", [BEASTY, "lil’beasty | Crew", f"{BEASTY} of the Marsh"])
async def test_another_bots_post_under_the_fighters_name_is_a_move_and_marked_so(world, name):
    await world.tgt_duel()
    await world.menu(
        world.alice, "Use as my move", await by_another_bot(world, name, "I bite hard.")
    )
    world.dice.load(1, 4)
    await world.do(world.alice, "attack", aim="Head")
    assert "Posted by another bot" in (await story(world)).partition("I bite hard")[0]
    assert not executed(world)


@pytest.mark.parametrize("name", ["Speedy McGee", "Lil'Beastyish"])
async def test_another_bots_post_under_another_name_is_not(world, name):
    await world.tgt_duel()
    theirs = await by_another_bot(world, name, "Hello.")
    assert "under their name" in private(await world.menu(world.alice, "Use as my move", theirs))


@pytest.mark.parametrize(
    "name",
    [
        "Speedy McGee",
        "✨speedy mcgee✨",
        "Speedy McGee | Crew",
        "Speedy McGee ★ Crew",
        "[Crew] Speedy McGee",
        "Speedy_Mc Gee",
    ],
)
async def test_posting_under_the_name_of_someone_elses_fighter_shows_who_did(world, name):
    await give(world, world.carol, "Mask", "x:text", post_name=name)
    await begin(world)
    await world.carol.send(world.channel, "x: I yield!")
    assert said(world)[-1] == (f"(Carol) {name}", "I yield!")
    await world.bob.send(world.channel, "s: I don't.")
    assert said(world)[-1][0] == "Speedy McGee"


@pytest.mark.parametrize("name", ["Speedy", "Speedy McGeeson", "Speedy McGee's mother"])
async def test_a_name_that_is_only_like_a_fighters_is_not_flagged(world, name):
    await give(world, world.carol, name, "x:text")
    await begin(world)
    await world.carol.send(world.channel, "x: Hello.")
    assert said(world)[-1] == (name, "Hello.")


async def test_fighters_whose_names_begin_alike_each_keep_their_own(world):
    await begin(world)
    await give(world, world.alice, BEASTY, "b:text", post_name="Speedy McGee Junior")
    await world.alice.send(world.channel, "b: Father!")
    await world.bob.send(world.channel, "s: Son!")
    assert [each.author.name for each in world.in_character()] == [
        "Speedy McGee Junior",
        "Speedy McGee",
    ]


async def test_a_reply_in_character_needs_no_intent_and_outlives_a_restart(world):
    await world.tgt_pair()
    asked = await world.bob.send(world.channel, "Who goes **there**?")
    form = await world.menu(world.alice, "Reply in character", asked)
    await world.restart()
    await world.alice.submit_modal(form, {"post": "A friend.", "character": BEASTY})
    assert world.last().author.name == BEASTY
    assert world.last().content.endswith(f"/{asked.id}>) **Bob** Who goes there?\nA friend.")
    assert await world.sql("SELECT * FROM refused_forms") == []


@pytest.mark.parametrize("webhooks", [True, False])
@pytest.mark.parametrize("post", [{"post": "Look."}, {}])
async def test_say_takes_a_picture_and_keeps_it_only_until_it_is_posted(world, post, webhooks):
    await world.tgt_pair()
    channel = world.channel if webhooks else await world.channel_denying(manage_webhooks=True)
    await world.do(world.alice, "say", picture=("map.png", b"picture"), channel=channel, **post)
    assert await attached(world.last(channel), "map.png") == b"picture"
    assert post.get("post", "") in world.last(channel).content
    assert await world.sql("SELECT * FROM pictures") == []


async def test_a_picture_that_cannot_be_posted_is_refused_and_the_words_come_back(world):
    await world.tgt_pair()
    denied = {world.alice: discord.PermissionOverwrite(attach_files=False)}
    bare = world.guild.create_text_channel("bare", overwrites=denied)
    for cause, options in {
        "can't attach": {"picture": ("map.png", b"x"), "channel": bare},
        "not a picture": {"picture": ("notes.txt", b"x")},
        "20 MiB": {"picture": ("map.png", bytes(20 * 2**20 + 1))},
    }.items():
        answer = private(await world.do(world.alice, "say", post="My words", **options))
        assert cause in answer
        assert "My words" in answer
    assert not executed(world)
