"""The four reactions on a post, and the notices of replies to one."""

import pytest

from tests.support import habits
from tests.support.habits import direct_messages, types
from tests.support.post_editing import LONG, reply, say, stored
from tests.support.statements import statements
from tests.support.typed import said
from tests.support.world import private


@pytest.fixture
async def post(world):
    await habits.cast(world)
    return await say(world, world.alice, "Helo.")


def calls(world):
    return [each for each in world.posts() if each.author == world.bot.user]


async def test_a_cross_deletes_all_of_your_own_post_from_before_a_restart(world, post):
    log = await habits.staff_log(world)
    long = await say(world, world.alice, LONG)
    await world.restart()
    await world.alice.react(long, "❌")
    assert said(world) == [("Wren", "Helo.")]
    assert await stored(world) == ["Helo."]
    assert "deleted" in world.last(log).embeds[0].title.lower()


@pytest.mark.parametrize("emoji", ["❌", "📝"])
async def test_on_anothers_post_it_is_an_ordinary_reaction_even_from_the_staff(world, post, emoji):
    await world.admin.react(post, emoji)
    assert [str(each.emoji) for each in world.last().reactions] == [emoji]
    assert not direct_messages(world.admin)


async def test_a_reaction_to_anything_else_costs_no_statement(world, post):
    chat = await world.bob.send(world.channel, "Nice.")
    with statements() as seen:
        for emoji in "❌📝❓🔔":
            await world.alice.react(chat, emoji)
        await world.alice.react(post, "👍")
        await world.carol.send(world.channel, "Quite.", reply_to=chat)
    assert seen == []


async def test_a_memo_offers_the_form_by_direct_message(world, post):
    await world.alice.react(post, "📝")
    assert not world.last().reactions
    (offer,) = world.alice.user.dm_channel.history()
    form = await world.alice.user.click(offer, label="Edit post")
    await world.alice.user.submit_modal(form, {"post": "Hello."})
    assert said(world) == [("Wren", "Hello.")]


async def test_a_bar_stops_an_offer_to_edit_that_came_before_it(world, post):
    await world.alice.react(post, "📝")
    form = await world.alice.user.click(world.alice.user.dm_channel.history()[0], label="Edit post")
    await habits.bar(world, world.alice)
    assert "Hello." in private(await world.alice.user.submit_modal(form, {"post": "Hello."}))
    assert await stored(world) == ["Helo."]


async def test_a_question_mark_tells_who_wrote_it(world, post):
    await world.bob.react(post, "❓")
    (answer,) = direct_messages(world.bob)
    assert f"{world.alice.mention} wrote this as **Wren**" in answer
    assert not world.last().reactions


async def test_with_direct_messages_closed_a_button_answers_and_then_goes(world, post):
    habits.close_direct_messages(world)
    await world.bob.react(post, "❓")
    assert world.alice.mention not in world.story()
    assert world.alice.mention in private(await world.press(world.bob, "Who wrote this?"))
    await world.wait(61)
    assert said(world) == [("Wren", "Helo.")]


async def test_a_bell_pings_the_writer_but_cannot_flood_them(world, post):
    for member in (world.bob, world.bob, world.carol, world.dave, world.admin):
        await member.react(post, "🔔")
    assert [world.pinged(each) for each in calls(world)] == [[world.alice.id]] * 3
    assert world.bob.mention in calls(world)[0].content
    assert "ring again" in direct_messages(world.bob)[0]
    await world.wait(601)
    await world.bob.react(post, "🔔")
    assert len(calls(world)) == 4


@pytest.mark.parametrize("forbid", [habits.bar, habits.close_channel])
async def test_whoever_may_not_post_pings_nobody(world, post, forbid):
    await forbid(world, world.bob)
    await world.bob.react(post, "🔔")
    await world.bob.send(world.channel, "Hey.", reply_to=post)
    assert not [each for each in calls(world) if world.alice.mention in each.content]


async def by_menu(world, post):
    await reply(world, world.bob, post)


async def by_tag(world, post):
    await world.allow_typing()
    await types(world, world.bob, "o: Indeed.", reply_to=post)


async def as_oneself(world, post):
    await world.bob.send(world.channel, "Indeed.", reply_to=post)


@pytest.mark.parametrize("answer", [by_menu, by_tag, as_oneself])
async def test_a_reply_pings_the_writer_once(world, post, answer):
    await answer(world, post)
    assert world.alice.id in world.pinged(world.last())
    assert world.alice.mention in world.last().content
    assert "**Wren**" in world.last().content
    assert len(calls(world)) == (answer is as_oneself)


@pytest.mark.parametrize("answer", [by_menu, by_tag, as_oneself])
async def test_a_writer_can_turn_that_off(world, post, answer):
    panel = await world.do(world.alice, "reminders", where="channel")
    await world.alice.click(panel.response, label="Turn reply pings off")
    await answer(world, post)
    assert "Indeed." in world.story()
    assert world.alice.mention not in world.story()
