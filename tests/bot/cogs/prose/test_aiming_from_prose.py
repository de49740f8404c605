"""After prose, the dice go only where the writer has seen, and the prompt keeps them informed."""

import pytest

from tests.support.discord_limits import walk
from tests.support.typed import give
from tests.support.world import attached, labels, private, text


async def begin(world, **terms):
    """Alice, whose tag is `a:`, is to attack a foe who has a tail and a weapon."""
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=2)
    await world.do(world.bob, "sheet create tgt", name="Rex", weapon=1, body="tail")
    await give(world, world.alice, "Ana", "a:text")
    await world.allow_typing()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, **terms)
    await world.press(world.alice, "Accept")
    world.dice.load(20, 1)
    await world.press(world.bob, "Accept")


async def types(world, words):
    await world.alice.send(world.channel, f"a: {words}")


def offered(message):
    return [each.removeprefix("Aim at: ") for each in labels(message) if "Aim at: " in each]


def rolled(world):
    lines = text(world.last()).replace("*", "").splitlines()
    return [each.split(" attacking ")[1].split(" & ")[0] for each in lines if " attacking " in each]


@pytest.mark.parametrize(
    ("post", "parts"),
    [
        ("The axe connects with her shoulder.", ["Shoulder"]),
        ("She stabs at his eyes.", ["Head"]),
        ("Ela acerta o cotovelo dele.", ["Arm"]),
        ("He drives his knee into her gut.", ["Torso", "Knee"]),
        ("At his head, at his arm, at his leg, at his foot.", ["Head", "Arm", "Leg", "Foot"]),
    ],
)
async def test_a_typed_post_is_one_tap_from_the_part_that_it_names(world, post, parts):
    await begin(world)
    await types(world, post)
    assert offered(world.prompt()) == parts
    await world.press(world.alice, f"Aim at: {parts[0]}")
    assert rolled(world) == parts[:1]


async def test_a_typed_post_that_names_no_part_is_one_tap_from_a_part_that_is_shown(world):
    await begin(world)
    await types(world, "She lunges.")
    assert "Attack" not in labels(world.prompt())
    (label,) = [each for each in labels(world.prompt()) if each.startswith("Best aim: ")]
    await world.press(world.alice, label)
    assert rolled(world) == [label.removeprefix("Best aim: ")]


@pytest.mark.parametrize("way", ["say", "adopted", "form"])
@pytest.mark.parametrize("then", ["button", "command", "disarm"])
async def test_no_control_rolls_an_unseen_part_after_prose(world, way, then):
    await begin(world)
    post = "She goes for his solar whatsit."
    if way == "say":
        await world.do(world.alice, "say", post=post)
    elif way == "adopted":
        own = await world.alice.send(world.channel, post)
        await world.menu(world.alice, "Use as my move", own)
    else:
        form = await world.press(world.alice, "Write and attack")
        await world.alice.submit_modal(form, {"post": post})
    if then == "button":
        asked = await world.press(world.alice, "Attack")
    else:
        move = {"move": "disarm-weapon"} if then == "disarm" else {}
        asked = await world.do(world.alice, "attack", **move)
    assert (await world.stored()).log.step == 0
    (label,) = [each for each in labels(asked.response) if each.startswith("Best aim: ")]
    await world.alice.click(asked.response, label=label)
    assert rolled(world) == [label.removeprefix("Best aim: ")]


async def test_a_double_strike_does_not_take_the_writers_tail_for_its_second_aim(world):
    await begin(world)
    await types(world, "She slashes twice at his arm, her tail lashing behind her.")
    asked = await world.do(world.alice, "attack", move="double", aim="Arm")
    assert (await world.stored()).log.step == 0
    assert offered(asked.response) == ["Arm", "Tail"]
    world.dice.load(1, 16, 1, 16)
    await world.alice.click(asked.response, label="Aim at: Arm")
    assert rolled(world) == ["Arm", "Arm"]


async def test_a_disarm_after_a_typed_post_is_a_tap_and_a_form_with_the_aim_filled_in(world):
    await begin(world)
    await types(world, "She chops at his wrist.")
    form = await world.press(world.alice, "Special move")
    aim = next(each for each in walk(form.modal["components"]) if each.get("custom_id") == "aim")
    chosen = [each["value"] for each in aim["options"] if each["default"]]
    assert (chosen, aim["required"]) == (["Wrist"], True)
    await world.alice.submit_modal(form, {"aim": chosen, "move": ["disarm-weapon"]})
    assert rolled(world) == ["Wrist"]
    assert "tries to disarm" in text(world.last())


async def three_way(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await world.do(world.bob, "sheet create tgt", name="Rex", stamina=-1)
    await world.do(world.carol, "sheet create tgt", name="Drake", body="wings")
    await world.do(world.alice, "duel open", mode="aspects")
    for player in (world.alice, world.bob, world.carol):
        await world.press(player, "Join")
    world.dice.load(20, 2, 1)
    await world.press(world.alice, "Start")


async def test_among_several_foes_the_question_names_the_target(world):
    await three_way(world)
    await world.do(world.alice, "say", post="She lunges.")
    asked = await world.press(world.alice, "Attack the weakest")
    assert "These aims are at **Rex**." in private(asked)
    assert (await world.stored()).log.step == 0


async def test_among_several_foes_a_move_that_is_made_for_a_writer_follows_the_post(world):
    await three_way(world)
    await world.do(world.alice, "say", post="She cuts at a wing, then at his shoulder.")
    await world.do(world.admin, "mod act")
    assert rolled(world) == ["Shoulder"]


async def test_the_prompt_counts_a_typed_post_that_is_too_short(world):
    await begin(world, min_words=6)
    await types(world, "one two")
    assert "2 of at least 6. Write 4 more words" in text(world.last())
    await types(world, "three four five")
    assert "5 of at least 6. Write 1 more word " in text(world.last())
    await types(world, "six")
    assert "Words so far" not in text(world.last())
    asked = await world.menu(world.alice, "Delete post", world.in_character()[0])
    await world.alice.click(asked.response, label="Delete")
    assert "4 of at least 6" in text(world.prompt())


async def test_the_prompt_says_by_how_much_each_typed_post_is_too_long(world):
    await begin(world, max_words=3)
    await types(world, "one two")
    assert "2 of at most 3" in text(world.last())
    for post, count, excess in (("three four five", 5, "2 words"), ("three four", 4, "1 word")):
        await types(world, post)
        assert f"to {count} words, and the most is 3" in text(world.last())
        assert f"{excess} shorter" in text(world.last())
        assert any(each.startswith("Best aim") for each in labels(world.last()))


async def test_discarding_a_typed_post_deletes_it_and_hands_its_words_back(world):
    await begin(world)
    await types(world, "At his knee.")
    await world.do(world.alice, "say", post="And again.")
    asked = await world.do(world.alice, "attack")
    done = await world.alice.click(asked.response, label="Discard the post")
    assert not world.in_character()
    assert await attached(done.response, ".txt") == b"At his knee.\n\nAnd again."
    assert await world.sql("SELECT * FROM prose") == []
    assert "Attack" in labels(world.prompt())


async def test_an_old_discard_button_does_not_delete_a_later_turns_post(world):
    await begin(world)
    await types(world, "First.")
    old = await world.do(world.alice, "attack")
    await world.miss(2)
    await types(world, "Second.")
    assert "earlier turn" in private(
        await world.press(world.alice, "Discard the post", old.response)
    )
    assert [each.content for each in world.in_character()] == ["First.", "Second."]


async def test_a_writers_own_message_is_only_taken_out_of_the_move(world):
    await begin(world)
    own = await world.alice.send(world.channel, "At his knee.")
    panel = await world.menu(world.alice, "Use as my move", own)
    done = await world.alice.click(panel.response, label="Don't use it as my move")
    assert "stay in the channel" in done.response.content
    assert "At his knee." in world.story()
    await world.press(world.alice, "Attack")
    assert world.awaited() is world.bob


async def casual_duel(world):
    await world.allow_typing()
    await world.tgt_duel()


@pytest.mark.parametrize("paused", [False, True])
async def test_the_autopilot_that_takes_over_after_a_post_follows_it(world, paused):
    await casual_duel(world)
    await world.do(world.alice, "say", post="She cuts at his wrist.")
    if paused:
        await world.do(world.admin, "mod pause")
    await world.more(world.alice, "Hand over to the autopilot")
    if paused:
        await world.do(world.admin, "mod resume")
    assert rolled(world) == ["Wrist"]


@pytest.mark.parametrize(
    ("ruling", "options"), [("hp", {"fighter": "Rex", "value": 5}), ("extend", {})]
)
async def test_a_ruling_in_mid_turn_leaves_the_aim_on_offer(world, ruling, options):
    await begin(world)
    await types(world, "She cuts at his wrist.")
    await world.do(world.admin, f"mod {ruling}", **options)
    assert offered(world.prompt()) == ["Wrist"]


async def choose_two_messages(world):
    await begin(world)
    chosen = []
    for words in ("She cuts at his knee.", "She kicks at his head."):
        chosen.append(await world.alice.send(world.channel, words))
        await world.menu(world.alice, "Use as my move", chosen[-1])
    return chosen


async def story_of_the_move(world):
    await world.do(world.alice, "attack", aim="Torso")
    return [each for (each,) in await world.sql("SELECT text FROM prose ORDER BY id")]


@pytest.mark.parametrize(
    ("deleted", "left"),
    [([0], ["She kicks at his head."]), ([1], ["She cuts at his knee."]), ([0, 1], [])],
)
async def test_a_chosen_message_that_is_deleted_leaves_the_move(world, deleted, left):
    chosen = await choose_two_messages(world)
    for index in deleted:
        await world.alice.delete(chosen[index])
    assert await story_of_the_move(world) == left


@pytest.mark.parametrize("index", [0, 1])
async def test_a_chosen_message_that_is_edited_goes_with_its_new_words(world, index):
    chosen = await choose_two_messages(world)
    await world.alice.edit(chosen[index], "She stabs at his neck.")
    assert "Neck" in offered(world.prompt())
    assert (await story_of_the_move(world))[index] == "She stabs at his neck."


async def undone(world, how="typed", **terms):
    """Alice's attack on the ankle, with its post, has been taken back."""
    await begin(world, **terms)
    world.dice.load(*[1, 4] * 3)
    if how == "typed":
        await types(world, "I sweep his ankle.")
    elif how == "chosen":
        message = await world.alice.send(world.channel, "I sweep his ankle.")
        await world.menu(world.alice, "Use as my move", message)
    post = {"post": "I sweep his ankle."} if how == "command" else {}
    await world.do(world.alice, "attack", aim="Ankle", **post)
    await world.do(world.admin, "mod undo")


async def story(world):
    return (await attached((await world.do(world.alice, "duel log")).response, ".md")).decode()


@pytest.mark.parametrize("how", ["typed", "chosen", "command"])
async def test_an_undone_moves_post_still_decides_the_aim(world, how):
    await undone(world, how)
    assert offered(world.prompt()) == ["Ankle"]
    assert "Attack" not in labels(world.prompt())
    await world.restart()
    assert offered((await world.do(world.alice, "attack")).response) == ["Ankle"]


async def test_an_undone_moves_post_goes_with_the_new_move_as_often_as_it_is_undone(world):
    await undone(world, min_words=4)
    await world.press(world.alice, "Aim at: Ankle")
    await world.do(world.admin, "mod undo")
    await world.press(world.alice, "Aim at: Ankle")
    assert rolled(world) == ["Ankle"]
    told = await story(world)
    assert told.count("I sweep his ankle.") == 1
    assert told.rindex("Taken back") < told.index("I sweep") < told.rindex("attacking Ankle")


@pytest.mark.parametrize("how", ["typed", "chosen", "command"])
async def test_a_new_post_takes_the_place_of_an_undone_one(world, how):
    await undone(world, max_words=5)
    if how == "typed":
        await types(world, "I strike his head.")
    elif how == "chosen":
        message = await world.alice.send(world.channel, "I strike his head.")
        await world.menu(world.alice, "Use as my move", message)
    post = {"post": "I strike his head."} if how == "command" else {}
    assert offered((await world.do(world.alice, "attack", **post)).response) == ["Head"]
    await world.do(world.alice, "attack", aim="Head")
    assert "Taken back" in (await story(world)).partition("I sweep")[0]
