"""What a long scene meets: downtime, backlogs, latecomers and a game master who goes."""

import discord
import pytest

from bot.play.context import Caller
from bot.play.prose import say as saying
from tests.support import adventures
from tests.support.post_editing import erase, locked, purge, reply, say, stop, stored
from tests.support.scenes import lines, tavern, up_next
from tests.support.stories import picture
from tests.support.world import HOUR, labels, private, text


async def come_back(world):
    await world.restart()
    for _step in range(3):
        await world.wait(61)


async def queue(world, member, words):
    """Stores a post and holds it back, as a backlog does, until the bot next starts."""
    who = Caller(
        user_id=member.id, name=member.name, guild_id=world.guild.id, channel_id=world.channel.id
    )
    with world.env.time_context():
        await world.bot.engine.run(saying.say, who, saying.SayRequest(text=words))


@pytest.mark.parametrize("length", [0, 1])
async def test_a_page_that_is_cut_short_erases_only_what_discord_says_is_gone(
    world, monkeypatch, length
):
    await tavern(world, "bob")
    posts = [await say(world, world.bob, words) for words in ("One.", "Two.", "Three.", "Gone.")]
    await stop(world)
    await purge(world, posts[-1])
    logs_from = discord.http.HTTPClient.logs_from

    async def cut_short(*args, **options):
        return (await logs_from(*args, **options))[:length]

    monkeypatch.setattr(discord.http.HTTPClient, "logs_from", cut_short)
    await come_back(world)
    assert await stored(world) == ["One.", "Two.", "Three."]


async def test_the_post_that_a_thread_began_from_is_not_looked_for_in_the_thread(world):
    await world.do(world.bob, "sheet create story", name="Wren")
    start = await say(world, world.bob, "The door opens.")
    await world.bot.http.start_thread_with_message(
        world.channel.id, start.id, name="Inn", auto_archive_duration=60
    )
    await world.env.settle()
    (thread,) = world.channel.threads
    await tavern(world, channel=thread)
    await world.do(world.bob, "scene join", channel=thread)
    await reply(world, world.bob, await world.dave.send(thread, "Hello."), channel=thread)
    # Discord shows that post at the top of the thread, but simcord allows no reply to it there.
    await world.sql(f"UPDATE prose SET reply_to = {start.id} WHERE id = 2")
    await come_back(world)
    assert await stored(world) == ["The door opens.", "Indeed."]


async def test_a_start_does_not_bring_back_the_mention_of_someone_who_was_erased(world):
    await world.allow_typing()
    await tavern(world, "bob", "carol")
    message = await world.bob.send(world.channel, "She waits.")
    await world.menu(world.bob, "Use as my move", message)
    await reply(world, world.bob, message)
    await world.wait(HOUR)
    await world.bob.edit(message, f"She waits for {world.carol.mention}.")
    await erase(world, world.carol)
    await come_back(world)
    assert str(world.carol.id) not in str(await world.sql("SELECT * FROM prose"))


async def test_a_line_that_was_purged_while_the_bot_was_stopped_comes_back(world):
    await tavern(world, "bob")
    await say(world, world.alice, "Rain.")
    await stop(world)
    await purge(world, *lines(world))
    await come_back(world)
    assert up_next(world) is world.bob
    await come_back(world)
    assert up_next(world) is world.bob


async def test_a_prompt_that_was_purged_while_the_bot_was_stopped_comes_back(world):
    await world.tgt_duel()
    before = world.prompt()
    await stop(world)
    await purge(world, before)
    await come_back(world)
    assert labels(world.last()) == labels(before)


async def test_joining_brings_in_the_pictures_of_earlier_posts(world):
    await tavern(world)
    await world.do(world.bob, "sheet create story", name="Wren")
    await world.do(world.bob, "say", post="A map.", picture=("map.png", picture()))
    await world.do(world.bob, "scene join")
    assert await world.sql("SELECT alt FROM illustrations WHERE length(image) > 0") == [
        ("map.png",)
    ]


@pytest.mark.parametrize("then", ["leave", "close and open"])
async def test_a_queued_post_belongs_to_the_scene_that_it_was_written_in(world, then):
    await tavern(world, "bob", "carol")
    await queue(world, world.bob, "Farewell.")
    await world.wait(1)
    if then == "leave":
        await world.do(world.bob, "scene leave")
    else:
        await world.do(world.alice, "scene close")
        await world.do(world.bob, "scene open", title="The Road")
    await come_back(world)
    assert await world.sql("SELECT text, scene_id FROM prose") == [("Farewell.", 1)]


async def test_a_queued_post_takes_its_turn_although_the_scene_was_closed_meanwhile(world):
    await tavern(world, "bob")
    await queue(world, world.alice, "Night falls.")
    await world.wait(1)
    await world.do(world.alice, "scene close")
    await come_back(world)
    await world.do(world.alice, "scene reopen")
    assert up_next(world) is world.bob


async def test_a_post_that_is_queued_when_a_fight_begins_has_used_its_turn(world):
    await adventures.crypt(world)
    await queue(world, world.dave, "Something stirs.")
    await adventures.fight(world)
    await come_back(world)
    await adventures.end(world)
    assert up_next(world) is world.alice


async def test_the_first_writer_takes_over_from_a_game_master_who_has_left_the_server(world):
    await tavern(world, "bob", "carol")
    await say(world, world.alice, "Rain.")
    world.env.backend.remove_member(world.guild.id, world.alice.id)
    await world.env.settle()
    await say(world, world.bob, "Mud.")
    await say(world, world.carol, "Cold.")
    assert any(f"Game master: {world.bob.mention}" in text(each) for each in world.posts())
    await world.do(world.bob, "scene close")
    assert await world.sql("SELECT status FROM scenes") == [("closed",)]


async def test_the_table_is_told_how_someone_stands_who_comes_back_hurt(world):
    await adventures.crypt(world)
    await adventures.fight(world)
    await adventures.end(world, Kai=3)
    for member in (world.alice, world.bob):
        await world.do(member, "scene leave")
    await world.edit_sheet(world.alice, "Kai", "F3 H2 R9 A0 PdF0")
    for member in (world.alice, world.bob):
        await world.do(member, "scene join")
    assert "-# Kai is now at HP 33/45" in world.story()
    assert "Mira is now at" not in world.story()


@pytest.mark.sqlite
async def test_no_thread_is_made_for_a_scene_that_cannot_be_saved(world):
    with locked(world):
        refused = await world.do(world.alice, "scene open", title="The Ferry Inn", thread=True)
    assert "busy" in private(refused)
    assert not world.channel.threads


async def test_a_post_that_is_used_as_a_move_brings_its_picture(world):
    await world.do(world.bob, "sheet create story", name="Wren")
    await world.do(world.bob, "say", post="A map.", picture=("map.png", picture()))
    await world.wait(60)
    await world.do(world.bob, "scene open", title="The Ferry Inn")
    await world.menu(world.bob, "Use as my move", world.in_character()[-1])
    assert await world.sql("SELECT alt FROM illustrations") == [("map.png",)]
