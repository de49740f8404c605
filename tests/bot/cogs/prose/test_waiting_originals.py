"""What people do to a typed message, its copy and its replies while the original still stands."""

from datetime import timedelta

import pytest

from tests.support.post_editing import anywhere, delete_post, edit_post, reply, say, shown, stored
from tests.support.scenes import tavern, up_next
from tests.support.typed import give, said
from tests.support.world import text

HOOK, ORIGINAL = "/webhooks/*", "/channels/*/messages/*"
TOO_MANY_SPEAKERS = "w: I kneel." + "\nk: a\nw: b" * 4


@pytest.fixture
async def w(world):
    await give(world, world.bob, "Wren", "w:text")
    await give(world, world.bob, "Kit", "k:text")
    await give(world, world.carol, "Odo", "o:text")
    await world.allow_typing()
    return world


async def typed_but_not_removed(w, member, words, failures=1):
    """Each later post in the channel has the removal tried again, which takes another failure."""
    w.env.inject_error("DELETE", ORIGINAL, status=503, times=failures)
    original = await member.send(w.channel, words)
    assert shown(w, original) == words
    return original


def told(member):
    return "\n".join(text(each) for each in member.user.dm_channel.history())


@pytest.mark.parametrize("deleter", ["bob", "admin"])
async def test_delete_post_takes_an_original_that_still_stands(w, deleter):
    await typed_but_not_removed(w, w.bob, "w: Regretted.")
    await delete_post(w, getattr(w, deleter), w.in_character()[0])
    await w.wait(60)
    assert said(w) == []


async def test_delete_post_hands_back_an_edit_that_the_copy_never_showed(w):
    original = await typed_but_not_removed(w, w.bob, "w: I stab the king.")
    await w.bob.edit(original, "w: I kneel.")
    await delete_post(w, w.admin, w.in_character()[0])
    await w.wait(60)
    assert said(w) == []
    assert "I kneel." in told(w.bob)


async def test_discarding_a_post_takes_an_original_that_still_stands(w):
    await w.tgt_duel()
    await give(w, w.alice, "Lil'Beasty", "b:text")
    await w.restart()
    await typed_but_not_removed(w, w.alice, "b: I bite.")
    asked = await w.do(w.alice, "attack")
    assert "b: I bite." in w.story()
    await w.press(w.alice, "Discard the post", asked.response)
    await w.wait(60)
    assert "I bite" not in w.story()


async def test_deleting_one_speaker_leaves_the_others_and_their_quotation(w):
    original = await typed_but_not_removed(w, w.bob, "w: One.\nk: Two.", failures=2)
    answer = await reply(w, w.carol, original)
    await delete_post(w, w.bob, w.in_character()[1])
    await w.wait(60)
    assert [who for who, _what in said(w)] == ["Wren", "Odo"]
    assert shown(w, answer).endswith("One.\nIndeed.")


async def test_edit_post_stands_when_the_original_goes_afterwards(w):
    await typed_but_not_removed(w, w.bob, "w: I stab the king.")
    await edit_post(w, w.bob, w.in_character()[0], "I kneel.")
    await w.wait(60)
    assert (said(w), await stored(w)) == ([("Wren", "I kneel.")], ["I kneel."])


@pytest.mark.parametrize("edit", ["w: I kneel.", "k: I kneel.", "I kneel.", TOO_MANY_SPEAKERS])
async def test_a_reply_to_an_original_never_keeps_the_words_from_before_its_edit(w, edit):
    await tavern(w)
    await w.do(w.carol, "scene join")
    original = await typed_but_not_removed(w, w.bob, "w: I stab the king.", failures=2)
    answer = await reply(w, w.carol, original)
    await w.bob.edit(original, edit)
    await w.wait(60)
    assert "stab" not in await anywhere(w)
    assert ("I kneel." in shown(w, answer)) == (edit != TOO_MANY_SPEAKERS)


async def test_a_reply_to_an_original_loses_its_words_when_that_is_deleted(w):
    w.env.inject_error("POST", HOOK, status=503)
    original = await w.bob.send(w.channel, "w: I stab the king.")
    await w.carol.send(w.channel, "o: Indeed.", reply_to=original)
    await w.bob.delete(original)
    await w.wait(60)
    (answer,) = w.posts()
    assert answer.content.endswith("a deleted message\nIndeed.")


@pytest.mark.parametrize("change", ["edit", "delete"])
async def test_a_waiting_reply_that_changes_speaker_does_not_bring_back_old_words(w, change):
    chat = await w.dave.send(w.channel, "The cook did it.")
    w.env.inject_error("POST", HOOK, status=503)
    original = await w.bob.send(w.channel, "w: Indeed.", reply_to=chat)
    await (w.dave.edit(chat, "Nobody did it.") if change == "edit" else w.dave.delete(chat))
    await w.bob.edit(original, "k: Indeed.")
    await w.wait(60)
    assert said(w)[-1][0] == "Kit"
    assert ("Nobody did it." if change == "edit" else "a deleted message") in said(w)[-1][1]
    assert "cook" not in w.story() + str(await w.sql("SELECT * FROM prose"))


@pytest.mark.parametrize("gone", ["channel", "thread"])
async def test_prose_that_waits_in_a_thread_goes_back_when_its_place_is_deleted(w, gone):
    room = w.guild.create_text_channel("room")
    await w.env.settle()
    thread = await w.thread(room)
    await say(w, w.bob, "Out already.", thread)
    w.env.inject_error("POST", HOOK, status=503, times=None)
    await w.bob.send(thread, "w: Still waiting.")
    w.env.backend.delete_channel((room if gone == "channel" else thread).id)
    await w.env.settle()
    await w.wait(60)
    assert (told(w.bob).count("Still waiting."), "Out already." in told(w.bob)) == (1, False)
    assert await stored(w) == await w.sql("SELECT * FROM posts") == []


@pytest.mark.unhurried
async def test_a_scene_moves_on_once_an_original_has_had_its_second(w):
    await tavern(w)
    for member in (w.bob, w.carol):
        await w.do(member, "scene join")
    await say(w, w.alice, "Night falls.")
    await w.bob.send(w.channel, "w: One.\nk: Two.")
    await w.wait(2)
    assert up_next(w) is w.carol
    assert "w: One." not in w.story()


@pytest.mark.parametrize(
    ("tag", "line"), [("-text", "---"), ("=text", "====="), ("~text", "~~~"), ("•text", "• rope")]
)
async def test_a_divider_or_a_bullet_keeps_its_speaker(w, tag, line):
    await give(w, w.bob, "Oak", tag)
    await w.restart()
    await w.bob.send(w.channel, f"w: She packs.\n{line}\nDawn comes.")
    assert said(w) == [("Wren", f"She packs.\n{line}\nDawn comes.")]


async def test_an_original_stays_when_a_filter_removes_its_copy_first(w, monkeypatch):
    # A long wait runs on the simulated clock, so the test does not race a real second.
    monkeypatch.setattr("bot.delivery.proxy.typed_replacement.REMOVAL_DELAY", timedelta(minutes=5))
    await w.bob.send(w.channel, "w: All my words.")
    w.env.backend.delete_message(w.channel.id, w.in_character()[0].id)
    await w.env.settle()
    await w.wait(600)
    assert said(w) == [("Bob", "w: All my words.")]
    assert await stored(w) == await w.sql("SELECT * FROM posts") == []
