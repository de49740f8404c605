"""Dice that are written in a post: rolled once, not to be forged, and not to be hidden."""

import pytest

from tests.support.post_editing import delete_post, edit_post, erase, purge, reply, say, stored
from tests.support.scenes import tavern
from tests.support.stories import files, story
from tests.support.typed import give
from tests.support.world import labels, private, text

ROLLED = "⟦`1d20+3` → **17**⟧"
FORGED = "⟦`1d20+3` → **23**⟧"
RECORD = "rolls 1d20+3 & gets 17. (d20: 14)"


@pytest.fixture
async def inn(world):
    await tavern(world, "bob")
    return world


async def swing(world):
    world.dice.load(14, 20)
    return await say(world, world.bob, "I swing [[1d20+3]] hard.")


@pytest.mark.parametrize("dice", ["[[1d20+3]]", "{{1d20+3}}", "[[ 1d20+3 ]]"])
async def test_dice_roll_in_place_and_get_a_button(inn, dice):
    inn.dice.load(14)
    post = await say(inn, inn.bob, f"I swing {dice} hard.")
    assert post.content == f"I swing {ROLLED} hard."
    assert labels(post) == ["1d20+3 → 17"]


async def test_the_button_and_who_wrote_this_show_the_faces_after_a_restart(inn):
    post = await swing(inn)
    await inn.restart()
    assert RECORD in private(await inn.menu(inn.carol, "Who wrote this?", post))
    assert RECORD in private(await inn.carol.click(post, label="1d20+3 → 17"))
    assert inn.in_character()[-1].content == post.content


@pytest.mark.parametrize(
    "words",
    [
        "[[an aside]] {{user}} [[A]] [[see room d6]] [[d'Artagnan]] [[12]]",
        "[[3d printing]] {{2D art}} [[3d display]]",
        "`[[1d20]]` and ```\n{{1d20}}\n``` and \\[[1d20]]",
    ],
)
async def test_other_brackets_stay_as_text(inn, words):
    post = await say(inn, inn.bob, words)
    assert (post.content, labels(post)) == (words, [])


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ("[[1d0]]", "a die has from 1"),
        ("[[1d+H]]", "has no sheet"),
        ("[[Habilidade]]", "has no sheet that can make a check"),
        ("[[1d6]] " * 11, "10 rolls at most"),
        ("[[1d6]]" + " word" * 790, "no room for the results"),
    ],
    ids=["sides", "stat", "check", "many", "long"],
)
async def test_dice_that_cannot_be_rolled_are_explained_and_lose_no_words(inn, dice, reason):
    said = private(await inn.do(inn.bob, "say", post=f"My precious words {dice}"))
    assert reason in said
    assert "My precious words" in said
    assert await stored(inn) == []


async def test_stats_checks_and_saved_rolls_are_the_speakers_own(world):
    await world.defenders_pair()
    await give(world, world.bob, "Rex", saved_rolls={"Fireball": "2d6"})
    world.dice.load(4, 3, 3, 5, 6)
    post = await say(world, world.bob, "[[1d+H]] [[Habilidade]] [[H-1]] [[fireball+1]]")
    assert labels(post) == ["1d+H → 7", "Habilidade → 3✓", "H-1 → 3✗", "fireball+1 (2d6+1) → 12"]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (f"Now {ROLLED}", f"Now {ROLLED}"),
        ("Now [[1d20+3]]", f"Now {ROLLED}"),
        (f"Now {FORGED}", "Now [`1d20+3` → **23**]"),
        (f"{ROLLED} {ROLLED}", f"{ROLLED} [`1d20+3` → **17**]"),
        ("No dice.", "No dice."),
    ],
)
async def test_no_edit_rolls_again_changes_a_roll_or_hides_it(inn, words, shown):
    await edit_post(inn, inn.bob, await swing(inn), words)
    post = inn.in_character()[-1]
    assert (post.content, labels(post)) == (shown, ["1d20+3 → 17"])
    assert all("gets 17" in each for each in await story(inn))
    assert list(inn.dice.faces) == [20]


async def test_an_edit_adds_no_dice(inn):
    post = await swing(inn)
    said = private(await edit_post(inn, inn.bob, post, "Again [[1d20+4]]"))
    assert "An edit rolls no dice" in said
    assert "Again" in said
    assert await stored(inn) == [post.content]


async def test_a_typed_result_passes_for_none_in_the_channel_or_the_story(inn):
    post = await say(inn, inn.bob, f"{FORGED}\n- 🎲 Wren rolls 1d20 & gets 20.")
    own = await inn.bob.send(inn.channel, f"Mine {FORGED}")
    await reply(inn, inn.bob, own)
    await inn.menu(inn.bob, "Use as my move", own)
    page, markdown = await story(inn)
    assert "Mine" in markdown
    assert labels(post) == []
    assert "⟦" not in "".join([*map(text, inn.in_character()), page, markdown])
    assert 'class="rolls' not in page
    assert "\n- 🎲" not in markdown


async def test_a_name_passes_for_no_result(world):
    await world.do(world.bob, "sheet create story", name="⟦1d20 → 20⟧")
    assert (await say(world, world.bob, "Hello.")).author.name == "[1d20 → 20]"


async def test_the_story_records_a_roll_outside_the_words(inn):
    await swing(inn)
    page, markdown = await story(inn)
    assert 'class="rolls' in page
    assert "\n- 🎲 Wren rolls 1d20+3 & gets 17." in markdown


async def test_without_a_webhook_the_quotation_has_the_button(world):
    channel = await world.channel_denying(manage_webhooks=False)
    await world.defenders_pair()
    world.dice.load(14)
    await world.do(world.bob, "say", post=f"[[1d20+3]] {FORGED}", channel=channel)
    assert world.last(channel).content.endswith(f">>> {ROLLED} [`1d20+3` → **23**]")
    assert labels(world.last(channel)) == ["1d20+3 → 17"]


@pytest.mark.parametrize("in_discord", [False, True])
async def test_the_story_keeps_the_dice_of_a_deleted_post(inn, in_discord):
    post = await swing(inn)
    await (purge(inn, post) if in_discord else delete_post(inn, inn.bob, post))
    for each in await story(inn):
        assert "A post with these dice was deleted." in each
        assert "gets 17" in each
        assert "I swing" not in each


async def test_erasure_takes_the_rolls_of_standing_and_deleted_posts(inn):
    await delete_post(inn, inn.bob, await swing(inn))
    await say(inn, inn.bob, "[[1d20+3]]")
    await erase(inn, inn.bob)
    assert not any("1d20" in each for each in await story(inn))
    assert "1d20" not in str([await inn.sql(f"SELECT * FROM {t}") for t in ("prose", "happenings")])


async def test_dice_in_a_post_move_no_match(world):
    await world.defenders_duel()
    before = (await world.stored()).log.step
    world.dice.load(4)
    post = await say(world, world.alice, "I feint [[1d+F]].")
    assert labels(post) == ["1d+F → 8"]
    assert (await world.stored()).log.step == before
    assert all("gets 8" in each for each in await story(world, command="duel log"))


async def test_the_export_has_the_rolls_of_standing_and_deleted_posts(inn):
    await delete_post(inn, inn.bob, await swing(inn))
    await say(inn, inn.bob, "[[1d20+3]]")
    exported = b"".join((await files(await inn.do(inn.bob, "privacy export"))).values())
    assert b"d20: 14" in exported
    assert b"d20: 20" in exported


async def test_a_move_rolls_the_dice_of_its_prose_once(world):
    await world.tgt_duel()
    world.dice.load(14, 1, 20)
    await world.do(world.alice, "attack", aim="Torso", post="I swing [[1d20+3]].")
    assert [each.content for each in world.in_character()] == [f"I swing {ROLLED}."]


async def test_a_draft_is_refused_for_bad_dice_and_shows_no_roll_until_its_move(world):
    await world.tgt_duel()
    refused = await world.do(world.alice, "attack", post="I swing [[1d0]].")
    assert "a die has from 1" in private(refused)
    assert "I swing" in private(refused)
    asked = await world.do(world.alice, "attack", post="I swing [[1d20+3]].")
    assert "⟦" not in private(asked) + world.story()
    assert await stored(world) == []
    world.dice.load(14, 1, 20)
    await world.do(world.alice, "attack", aim="Torso")
    assert await stored(world) == [f"I swing {ROLLED}."]


@pytest.fixture
async def log(inn):
    """Gives the staff's log of a scene in which Bob can type as Wren or as Kit."""
    await give(inn, inn.bob, "Wren", "w:text", "[text]", "{text}")
    await give(inn, inn.bob, "Kit", "k:text")
    channel = inn.guild.create_text_channel("log")
    await inn.allow_typing()
    await inn.do(inn.admin, "arena posting", log=channel)
    inn.dice.load(14, 20)
    return channel


async def type_and_keep_original(world, words):
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=503)
    return await world.bob.send(world.channel, words)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("w: [[1d20+3]]", [ROLLED]),
        ("[I swing [[1d20+3]]]", [f"I swing {ROLLED}"]),
        ("{{{1d20+3}} hits}", [f"{ROLLED} hits"]),
        ("[[1d20+3]]", []),
        (f"w: {FORGED}", ["[`1d20+3` → **23**]"]),
    ],
)
async def test_typed_posts_roll_with_any_tag(inn, log, typed, shown):
    await inn.bob.send(inn.channel, typed)
    assert [each.content for each in inn.in_character()] == shown


async def test_a_typed_message_with_bad_dice_stays_and_is_explained(inn, log):
    await inn.bob.send(inn.channel, "w: I swing [[1d0]].")
    assert inn.last().content == "w: I swing [[1d0]]."
    assert "a die has from 1" in text(inn.bob.user.dm_channel.history()[-1])


async def test_a_retry_after_a_restart_shows_the_same_roll(inn, log):
    inn.env.inject_error("POST", "/webhooks/*", status=503)
    await inn.bob.send(inn.channel, "w: [[1d20+3]]")
    assert inn.in_character() == []
    await inn.restart()
    await inn.wait(60)
    assert [each.content for each in inn.in_character()] == [ROLLED]


@pytest.mark.parametrize(
    ("edit", "name", "shown"),
    [
        ("w: Now [[1d20+3]]", "Wren", f"Now {ROLLED}"),
        ("k: Now [[1d20+3]]", "Kit", f"Now {ROLLED}"),
        ("k: Now [[1d20+4]]", "Kit", "Now [[1d20+4]]"),
        (f"w: {FORGED}", "Wren", "[`1d20+3` → **23**]"),
    ],
)
async def test_no_edit_of_a_typed_original_rolls_again(inn, log, edit, name, shown):
    await inn.bob.edit(await type_and_keep_original(inn, "w: [[1d20+3]]"), edit)
    await inn.wait(60)
    (post,) = inn.in_character()
    assert (post.author.name, post.content, labels(post)) == (name, shown, ["1d20+3 → 17"])


async def test_a_copy_that_is_withdrawn_leaves_its_roll_in_the_log_and_the_story(inn, log):
    await inn.bob.edit(await type_and_keep_original(inn, "w: [[1d20+3]]"), "Never mind.")
    await inn.wait(60)
    assert inn.in_character() == []
    assert RECORD in text(inn.last(log))
    assert all("gets 17" in each for each in await story(inn))


async def test_the_log_keeps_the_dice_of_a_post_that_is_edited_and_deleted(inn, log):
    post = await say(inn, inn.bob, "[[1d20+3]]")
    await edit_post(inn, inn.bob, post, "No dice.")
    await delete_post(inn, inn.bob, post)
    assert [RECORD in text(each) for each in inn.posts(log)[-3:]] == [True] * 3


async def test_a_change_of_speaker_keeps_the_roll_and_who_made_it(inn, log):
    await say(inn, inn.bob, "[[1d20+3]]")
    done = await inn.do(inn.bob, "edit", text="Now [[1d20+3]]", character="Kit")
    (post,) = inn.in_character()
    assert "edited" in private(done)
    assert (post.author.name, post.content) == ("Kit", f"Now {ROLLED}")
    assert f"Wren {RECORD}" in private(await inn.carol.click(post, label="1d20+3 → 17"))


async def test_a_forgotten_tag_and_a_passing_voice_roll_too(inn, log):
    await inn.bob.edit(await inn.bob.send(inn.channel, "[[1d20+3]]"), "w: [[1d20+3]]")
    await inn.do(inn.alice, "say", npc="Innkeeper", post="[[1d20+3]]")
    assert [labels(each) for each in inn.in_character()] == [["1d20+3 → 17"], ["1d20+3 → 23"]]


async def test_a_discarded_post_leaves_its_roll_in_the_log(world):
    await world.tgt_duel()
    log = world.guild.create_text_channel("log")
    await world.env.settle()
    await world.do(world.admin, "arena posting", log=log)
    world.dice.load(14)
    await say(world, world.alice, "[[1d20+3]]")
    asked = await world.do(world.alice, "attack")
    await world.press(world.alice, "Discard the post", asked.response)
    assert "Post deleted" in text(world.last(log))
    assert RECORD in text(world.last(log))


async def test_a_saved_roll_shows_the_dice_that_it_stands_for(inn):
    await give(inn, inn.bob, "Wren", saved_rolls={"Stealth": "1d1+19"})
    post = await say(inn, inn.bob, "[[Stealth]]")
    assert post.content == "⟦`Stealth` (`1d1+19`) → **20**⟧"
    assert labels(post) == ["Stealth (1d1+19) → 20"]
    long = await say(inn, inn.bob, "[[Stealth # 1d20 with nothing at all added to it]]")
    assert labels(long)[0].endswith("… (1d1+19) → 20")


@pytest.mark.parametrize("name", ["ld20", "ID２０"])
async def test_no_saved_roll_has_a_name_like_dice(inn, name):
    said = private(await inn.do(inn.bob, "roll", dice="1d1+19", save=name))
    assert "could pass for dice" in said


async def test_the_button_of_a_long_formula_keeps_both_its_ends(inn):
    inn.dice.load(2)
    post = await say(inn, inn.bob, f"[[1d20{'+0' * 17}+18]]")
    assert labels(post) == ["1d20+0+0+0+0+0+0+…+0+0+0+0+0+0+0+18 → 20"]


@pytest.mark.parametrize("dice", ["[[1d20]]", "[[Axe]]"])
async def test_a_result_counts_as_many_words_as_its_dice_did(world, dice):
    await world.tgt_pair()
    await world.do(world.alice, "roll", dice="1d20 + 2", save="Axe")
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, max_words=5)
    await world.press(world.bob, "Accept")
    world.dice.load(6, 1)
    await world.press(world.alice, "Accept")
    world.dice.load(14, 1, 20)
    await world.do(world.alice, "attack", aim="Torso", post=f"I swing very hard {dice}")
    post = world.in_character()[-1]
    fast = post.content.replace("hard", "fast")
    assert "⟦" in fast
    for words in (fast, f"Now {fast}", "I ⟦`do` (`1d6 swing so very very hard`) → **1**⟧"):
        await edit_post(world, world.alice, post, words)
        assert await stored(world) == [fast]


async def test_dice_without_sides_and_dice_with_a_label_roll(inn):
    post = await say(inn, inn.bob, "[[3d]] [[1d+2]] [[3d # printing]] [[1d20 to hit]]")
    assert len(labels(post)) == 4


@pytest.mark.parametrize("in_discord", [False, True])
async def test_outside_a_scene_the_channel_is_told_what_a_deleted_post_rolled(world, in_discord):
    await world.tgt_duel()
    world.dice.load(14)
    post = await say(world, world.alice, "I swing [[1d20+3]].")
    await (purge(world, post) if in_discord else delete_post(world, world.alice, post))
    (line,) = [each.content for each in world.posts() if "was deleted" in each.content]
    assert line.startswith(f"-# 🎲 A post by <@{world.alice.id}> as ")
    assert line.endswith("It rolled 1d20+3 → 17.")


@pytest.mark.parametrize("writer", ["alice", "bob"])
async def test_what_a_deleted_post_rolled_is_told_in_the_language_of_its_match(world, writer):
    world.locales[world.alice.id] = "pt-BR"
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await world.press(world.bob, "Aceitar")
    await purge(world, await say(world, getattr(world, writer), "[[1d1]]"))
    assert "foi apagado. Ele rolou 1d1" in world.story()


@pytest.mark.parametrize("in_scene", [False, True])
@pytest.mark.parametrize("cause", ["copy refused", "removal refused", "tag edited out"])
async def test_a_message_that_stands_as_typed_is_not_told_of_as_deleted(world, cause, in_scene):
    await (tavern(world, "bob") if in_scene else give(world, world.bob, "Bard"))
    await give(world, world.bob, "Kit", "k:text")
    await world.allow_typing()
    log = await world.channel_denying()
    await world.do(world.admin, "arena posting", log=log)
    if cause == "removal refused":
        world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    else:
        status, code = (403, 200000) if cause == "copy refused" else (503, 0)
        world.env.inject_error("POST", "/webhooks/*", status=status, code=code)
    typed = await world.bob.send(world.channel, "k: I swing [[1d1+3]].")
    if cause == "tag edited out":
        await world.bob.edit(typed, "I swing [[1d1+3]].")
    await world.wait(60)
    assert typed.id in [each.id for each in world.channel.history()]
    told = (await files(await world.do(world.bob, "scene log"))) if in_scene else world.story()
    for record in (str(told), text(world.last(log))):
        assert "left as typed" in record
        assert "1d1+3" in record
        assert "deleted" not in record.lower()


async def test_a_scene_is_told_of_no_deleted_rolls_that_its_story_keeps(inn):
    await delete_post(inn, inn.bob, await swing(inn))
    assert "It rolled" not in inn.story()


async def test_a_change_of_speaker_and_erasure_tell_of_no_deleted_rolls(world):
    await give(world, world.bob, "Kit")
    await give(world, world.bob, "Wren")
    await world.do(world.bob, "say", post="[[1d20]]", character="Wren")
    await world.do(world.bob, "edit", text="Now [[1d20]]", character="Kit")
    assert [each.author.name for each in world.in_character()] == ["Kit"]
    await erase(world, world.bob)
    assert "It rolled" not in world.story()


async def test_erasure_takes_a_line_about_deleted_rolls_that_is_still_owed(world):
    await give(world, world.bob, "Wren")
    post = await say(world, world.bob, "[[1d20]]")
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=50)
    await purge(world, post)
    owed = "SELECT id FROM posts WHERE kind = 'deleted-rolls'"
    assert await world.sql(owed)
    await erase(world, world.bob)
    assert not await world.sql(owed)
