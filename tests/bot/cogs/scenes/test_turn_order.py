"""Whose post counts for a turn, and what the scene says of it."""

import pytest

from bot.model.owed_posts import InCharacter, TypedCopy
from bot.model.prose import PostOptions
from bot.play.context import Caller
from bot.play.prose import say
from bot.play.prose.typed import tag_matching, typed_posts
from tests.support.scenes import lines, tavern, up_next
from tests.support.stories import assert_in_order_and_once, story
from tests.support.typed import give
from tests.support.world import HOUR, labels, text


async def post(world, member, words="Something happens.", **options):
    return await world.do(member, "say", post=words, **options)


async def queue(world, member, how="say"):
    """Stores a post and holds it back, as a backlog does. Awaiting the result lets it go out."""
    who = Caller(
        user_id=member.id, name=member.name, guild_id=world.guild.id, channel_id=world.channel.id
    )
    if how == "say":
        use_case, words = say.say, say.SayRequest(text="In time.")
    else:
        # The bot does not hear this message, because it was started without typed posts.
        sent = await member.send(world.channel, "w: In time.")
        use_case = typed_posts.take
        reading = tag_matching.read(
            sent.content, world.bot.engine.tag_cache.tags(who.member), attached=False
        )
        words = typed_posts.Original(
            id=sent.id,
            text=sent.content,
            reading=reading,
            manner=PostOptions(),
            reply=None,
            obstacle=None,
        )
    with world.env.time_context():
        done = await world.bot.engine.run(use_case, who, words)
    assert any(isinstance(each.post.payload, InCharacter | TypedCopy) for each in done.owed)

    async def release():
        await world.restart()
        await world.wait(5)
        assert world.in_character()[-1].content == "In time."

    return release


async def purge(world, message, *, in_bulk=False):
    if in_bulk:
        chat = await world.carol.send(world.channel, "Chat.")
        world.env.backend.bulk_delete_messages(world.channel.id, [message.id, chat.id])
    else:
        world.env.backend.delete_message(world.channel.id, message.id)
    await world.env.settle()


def invitations(world, member):
    return [each for each in world.posts() if each.content.startswith(f"-# {member.mention}")]


@pytest.mark.parametrize("how", ["say", "typed"])
async def test_a_post_that_was_written_in_time_counts_however_long_it_is_queued(world, how):
    await give(world, world.bob, "Wren", "w:text")
    await world.restart()
    await tavern(world, "carol", deadline="1h")
    await world.do(world.bob, "scene join")
    await post(world, world.alice)
    await post(world, world.carol)
    await world.wait(HOUR - 10)
    release = await queue(world, world.bob, how)
    await world.wait(600)
    assert up_next(world) is world.bob
    await release()
    assert up_next(world) is world.alice
    assert "ran out of time" not in world.story()


async def test_a_queued_post_that_is_given_up_holds_the_turn_no_longer(world):
    await tavern(world, "bob", "carol", deadline="1h")
    await world.wait(HOUR - 10)
    await queue(world, world.alice)
    await world.wait(20)
    await world.sql("DELETE FROM posts")
    await world.wait(60)
    assert "Alice ran out of time" in lines(world)[0].content


async def test_somebody_elses_queued_post_saves_nobody(world):
    await tavern(world, "bob", "carol", deadline="1h")
    await queue(world, world.carol)
    await world.wait(HOUR + 1)
    assert up_next(world) is world.bob


async def test_an_answer_that_overtakes_the_post_it_answers_still_takes_its_turn(world):
    await tavern(world, "bob", "carol", "dave")
    release = await queue(world, world.alice)
    await post(world, world.bob)
    await post(world, world.carol)
    await release()
    assert up_next(world) is world.dave


async def test_a_post_from_before_its_writers_turn_does_not_use_that_turn_up(world):
    await tavern(world, "bob")
    await post(world, world.alice)
    release = await queue(world, world.alice)
    await post(world, world.bob)
    await release()
    assert up_next(world) is world.alice


async def test_a_fighter_whose_typed_post_is_still_queued_is_not_timed_out(world):
    await world.tgt_pair()
    await give(world, world.alice, "Lil'Beasty", "w:text")
    await world.restart()
    await world.duel(deadline="1h", timeout="forfeit")
    await world.wait(HOUR - 10)
    release = await queue(world, world.alice, "typed")
    await world.wait(60)
    await release()
    assert (await world.stored()).under_way
    assert world.awaited() is world.alice


async def test_a_new_writer_is_invited_once_and_joining_brings_their_posts_in(world):
    await world.do(world.dave, "sheet create story", name="Sable")
    await post(world, world.dave, "Another tale.")
    await world.wait(60)
    await tavern(world, "bob")
    await post(world, world.dave, "A knock.")
    await post(world, world.alice, "Who is there?")
    await world.restart()
    await post(world, world.dave, "Only me.")
    (invitation,) = invitations(world, world.dave)
    assert world.pinged(invitation) == [world.dave.id]
    assert "A knock." not in (await story(world))[1]
    await world.press(world.dave, "Join", invitation)
    told = (await story(world))[1]
    assert_in_order_and_once(told, "A knock.", "Who is there?", "Only me.")
    assert "Another tale." not in told
    assert up_next(world) is world.bob


async def test_a_match_beside_the_scene_invites_nobody_and_keeps_its_posts(world):
    await world.do(world.carol, "scene open", title="The Ferry Inn")
    await world.tgt_duel()
    await post(world, world.bob, "A taunt.")
    await world.do(world.admin, "mod end", outcome="draw")
    await post(world, world.bob, "Well fought.")
    assert not invitations(world, world.bob)
    await world.do(world.bob, "scene join")
    assert await world.sql("SELECT text FROM prose WHERE scene_id > 0") == []


@pytest.mark.parametrize("how", ["left", "removed", "closed"])
async def test_nobody_is_invited_who_has_gone_or_could_not_join(world, how):
    await tavern(world, "bob")
    if how == "left":
        await world.do(world.bob, "scene leave")
    elif how == "removed":
        await world.do(world.alice, "scene remove", member=world.bob)
    else:
        await world.do(world.alice, "scene close")
    await post(world, world.bob)
    assert not invitations(world, world.bob)


@pytest.mark.parametrize("in_bulk", [False, True])
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_purged_line_comes_back_with_the_same_deadline_and_no_ping(
    world, in_bulk, restarted
):
    await tavern(world, "bob", deadline="10h")
    await world.wait(HOUR)
    if restarted:
        await world.restart()
    (before,), due = lines(world), await world.sql("SELECT due_at FROM scenes")
    await purge(world, before, in_bulk=in_bulk)
    (after,) = lines(world)
    assert after.content == before.content
    assert world.pinged(after) == []
    assert await world.sql("SELECT due_at FROM scenes") == due


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_matchs_purged_prompt_comes_back_with_the_same_deadline(world, restarted):
    await world.tgt_duel()
    await world.wait(HOUR)
    if restarted:
        await world.restart()
    before, due = world.prompt(), (await world.stored()).schedule.due_at
    await purge(world, before)
    assert labels(world.last()) == labels(before)
    assert (await world.stored()).schedule.due_at == due


async def test_a_bot_that_deletes_every_line_is_not_fought_for_ever(world):
    await tavern(world, "bob")
    for _ in range(4):
        await purge(world, lines(world)[0])
    assert not lines(world)
    await world.do(world.bob, "scene status")
    assert up_next(world) is world.alice
    await post(world, world.alice)
    await purge(world, lines(world)[0])
    assert up_next(world) is world.bob


async def test_write_opens_as_someone_who_is_in_the_scene(world):
    async def written_as(member):
        form = await world.press(member, "Write")
        return str(form.modal)

    await world.do(world.alice, "sheet create story", name="Stranger")
    await tavern(world, "bob")
    assert "'value': 'Narrator'" in await written_as(world.alice)
    await world.do(world.alice, "scene join")
    assert "'value': 'Stranger'" in await written_as(world.alice)
    await world.do(world.bob, "sheet create story", name="Finch")
    await world.do(world.bob, "scene join", character="Finch")
    assert "'value': 'Finch'" in await written_as(world.bob)
    await world.do(world.bob, "scene leave", character="Finch")
    assert "'value': 'Wren'" in await written_as(world.bob)


async def test_the_line_says_who_passed_and_who_was_passed_over(world):
    await tavern(world, "bob", "carol", "dave")
    await world.do(world.alice, "scene next")
    assert "Alice passes." in text(world.last())
    await world.do(world.alice, "scene next")
    assert "Bob was passed over." in text(world.last())
    await world.do(world.admin, "scene next", member=world.bob)
    assert "Carol was passed over." in text(world.last())
    await post(world, world.bob)
    assert "pass" not in text(world.last())
