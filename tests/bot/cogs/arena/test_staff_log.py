"""The staff's log of posts in character."""

import discord
import pytest
from sqlalchemy import Engine, event

from bot.model.characters import Character, Tag
from bot.storage.characters import characters
from tests.support.world import DAY, attached, private, text

LONG = "\n\n".join(f"{word} " * 250 + "end." for word in ("one", "second"))


@pytest.fixture
async def log(world):
    await world.tgt_pair()
    channel = world.guild.create_text_channel("log")
    await world.env.settle()
    await world.do(world.admin, "arena posting", log=channel)
    return channel


def titles(world, log):
    return [each.embeds[0].title for each in world.posts(log) if each.embeds]


def tries(world, log):
    path = f"/channels/{log.id}/messages"
    return sum(each.method == "POST" and each.path == path for each in world.env.http_requests)


def refuse(world, log, times=None):
    path = f"/channels/{log.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=times)


async def edit(world, message, words):
    form = await world.menu(world.alice, "Edit post", message)
    await world.alice.submit_modal(form, {"post": words})


async def delete(world, member, message):
    asked = await world.menu(member, "Delete post", message)
    await member.click(asked.response, label="Delete")


async def give_tag(world):
    wren = Character(
        guild_id=world.guild.id, user_id=world.alice.id, name="Wren", tags=(Tag("w:"),)
    )
    await world.bot.database.transact(lambda conn: characters.save(conn, wren))
    await world.allow_typing()


async def test_a_post_its_edit_and_its_deletion_are_logged(world, log):
    await world.do(world.alice, "say", post="Hello, ||@everyone||.")
    post = world.last()
    entry = text(world.last(log))
    for fact in (world.alice.mention, "Lil'Beasty", world.channel.mention, post.jump_url):
        assert fact in entry
    assert "Hello, \\|\\|@" in entry

    await edit(world, post, "Goodbye.")
    await edit(world, post, "Goodbye.")
    assert "**Before**\nHello" in text(world.last(log))
    assert "**After**\nGoodbye." in text(world.last(log))

    await delete(world, world.admin, post)
    assert f"Deleted by\n{world.admin.mention}" in text(world.last(log))
    assert titles(world, log) == ["Posted in character", "Post edited", "Post deleted"]
    assert not any(each.mentions for each in world.posts(log))
    assert await world.sql("SELECT * FROM posts") == []


async def test_a_post_of_several_messages_in_a_thread_is_one_entry(world, log):
    thread = await world.thread()
    await world.do(world.alice, "say", post=LONG, channel=thread)
    first, _second = world.in_character(thread)
    (entry,) = world.posts(log)
    assert entry.embeds[0].description == LONG
    assert f"{world.channel.mention} / {thread.mention}" in text(entry)
    assert f"/{thread.id}/{first.id}" in text(entry)


async def test_the_longest_edit_arrives_whole(world, log):
    before, after = "<" * 4_000, "[" * 3_990
    await world.do(world.alice, "say", post=before)
    assert await attached(world.last(log), "post.txt") == before.encode()
    await edit(world, world.last(), after)
    assert await attached(world.last(log), "before.txt") == before.encode()
    assert await attached(world.last(log), "after.txt") == after.encode()


async def test_the_name_of_someone_elses_fighter_is_flagged(world, log):
    await world.duel()
    await world.do(world.carol, "sheet create tgt", name="Lil'Beasty")
    await world.do(world.carol, "say", post="I yield!")
    assert "**Flagged:**" in world.last(log).content
    await world.do(world.alice, "say", post="I do not.")
    assert world.last(log).content == ""


async def test_the_log_keeps_to_the_language_of_whoever_chose_it(world, log):
    world.locales[world.admin.id] = "pt-BR"
    await world.do(world.admin, "arena posting", log=log)
    await world.do(world.alice, "say", post="Hello.")
    await world.do(world.admin, "arena setup", language="en")
    await world.do(world.alice, "say", post="Hello.")
    assert titles(world, log) == ["Post como personagem", "Posted in character"]


async def test_entries_survive_a_restart_in_order_and_once(world, log):
    refuse(world, log, times=1)
    for words in ("One.", "Two."):
        await world.do(world.alice, "say", post=words)
    assert world.posts(log) == []
    await world.sql("CREATE TABLE kept AS SELECT * FROM posts")
    await world.restart()
    # As if the bot had died before it could note that they were sent.
    await world.sql("INSERT INTO posts SELECT * FROM kept")
    await world.restart()
    assert [each.embeds[0].description for each in world.posts(log)] == ["One.", "Two."]


async def test_a_refusing_log_holds_nothing_up_and_piles_nothing_up(world, log):
    refuse(world, log)
    for number in range(12):
        await world.do(world.alice, "say", post=f"Post {number}.")
    assert len(world.in_character()) == 12
    assert tries(world, log) <= 2
    await world.wait(3 * DAY)
    assert tries(world, log) <= 10
    assert await world.sql("SELECT * FROM posts") == []


async def test_a_refusing_log_does_not_hold_up_posts_in_its_own_channel(world, log):
    refuse(world, log)
    for words in ("One.", "Two."):
        await world.do(world.alice, "say", post=words, channel=log)
    assert [each.content for each in world.posts(log)] == ["One.", "Two."]


async def test_waiting_entries_go_to_the_next_log_channel(world, log):
    refuse(world, log)
    await world.do(world.alice, "say", post="Hello.")
    other = world.guild.create_text_channel("other")
    await world.env.settle()
    await world.do(world.admin, "arena posting", log=other)
    assert "Hello." in world.story(other)


async def test_waiting_entries_go_out_when_the_channel_is_changed(world, log):
    refuse(world, log, times=1)
    await world.do(world.alice, "say", post="Hello.")
    world.env.backend.edit_channel(log.id, {"topic": "Mended"})
    await world.env.settle()
    assert "Hello." in world.story(log)


async def test_a_log_channel_that_went_unnoticed_is_tried_once(world, log):
    await world.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    world.env.backend.delete_channel(log.id)
    await world.restart()
    for words in ("One.", "Two."):
        await world.do(world.alice, "say", post=words)
    assert sum(f"/channels/{log.id}" in each.path for each in world.env.http_requests) == 1
    assert "**Log channel:** none" in private(await world.do(world.admin, "arena posting"))


async def test_a_post_deleted_in_discord_is_logged_and_forgotten(world, log):
    await world.allow_typing()
    await world.do(world.alice, "say", post="Hello.")
    world.env.backend.delete_message(world.channel.id, world.last().id)
    await world.env.settle()
    assert "Hello." in text(world.last(log))
    assert "Deleted by\nSomeone in Discord" in text(world.last(log))
    assert await world.sql("SELECT * FROM prose") == []


async def test_deleting_one_message_of_a_post_takes_out_only_its_words(world, log):
    await world.allow_typing()
    await world.do(world.alice, "say", post=LONG)
    first, second = world.in_character()
    world.env.backend.delete_message(world.channel.id, first.id)
    await world.env.settle()
    assert world.last(log).embeds[0].description == first.content
    assert await world.sql("SELECT text FROM prose") == [(second.content,)]
    await delete(world, world.alice, second)
    assert titles(world, log)[1:] == ["Part of a post deleted", "Post deleted"]


async def test_a_purge_is_logged_post_by_post(world, log):
    await world.allow_typing()
    await world.do(world.alice, "say", post=LONG)
    await world.alice.send(world.channel, "Out of character.")
    await world.do(world.bob, "say", post="Short.")
    world.env.backend.bulk_delete_messages(world.channel.id, [each.id for each in world.posts()])
    await world.env.settle()
    assert titles(world, log)[2:] == ["Post deleted", "Post deleted"]
    assert "Out of character" not in world.story(log)
    assert await world.sql("SELECT * FROM prose") == []


async def test_riposte_s_own_deletions_are_not_taken_for_someone_elses(world, log):
    await world.allow_typing()
    await world.do(world.alice, "say", post=LONG)
    first, _second = world.in_character()
    await edit(world, first, "Shorter.")
    await delete(world, world.alice, first)
    assert titles(world, log) == ["Posted in character", "Post edited", "Post deleted"]
    assert f"Deleted by\n{world.alice.mention}" in text(world.last(log))


async def test_a_typed_post_is_logged_and_neither_its_original_nor_plain_chat_is(world, log):
    await give_tag(world)
    await world.alice.send(world.channel, "w: Hello.")
    await world.alice.delete(await world.alice.send(world.channel, "Just chatting."))
    (entry,) = world.posts(log)
    assert "Character\nWren" in text(entry)
    assert world.in_character()[0].jump_url in text(entry)
    assert await world.sql("SELECT text FROM prose") == [("Hello.",)]


async def test_a_barred_members_typed_message_stays_as_it_is(world, log):
    await give_tag(world)
    await world.do(world.admin, "mod bar", member=world.alice)
    await world.alice.send(world.channel, "w: Hello.")
    assert world.last().content == "w: Hello."
    assert "barred you" in world.alice.user.dm_channel.last_message.content
    assert world.posts(log) == []


async def test_what_is_left_of_a_reply_does_not_take_in_its_quotation(world, log):
    await world.allow_typing()
    original = await world.bob.send(world.channel, "Well?")
    form = await world.menu(world.alice, "Reply in character", original)
    await world.alice.submit_modal(form, {"post": LONG, "character": "Lil'Beasty"})
    world.env.backend.delete_message(world.channel.id, world.last().id)
    await world.env.settle()
    assert await world.sql("SELECT text FROM prose") == [(LONG.split("\n")[0],)]


async def test_another_bots_post_is_logged_as_such_once_it_is_a_move(world, log):
    await world.duel()
    hook = world.guild.create_webhook(world.channel, "Other")
    post = await hook.send("She swings.", username="Lil'Beasty")
    await world.menu(world.alice, "Use as my move", post)
    await world.do(world.alice, "attack", aim="Head")
    assert "Another bot posted this" in world.last(log).content
    assert post.jump_url in text(world.last(log))


async def test_an_entry_says_when_its_post_has_files(world, log):
    await give_tag(world)
    await world.alice.send(world.channel, "w:", attachments=[("map.png", b"\x89PNG")])
    assert "No text" in text(world.last(log))
    assert "has files" in text(world.last(log))


async def test_only_a_deletion_among_posts_reaches_the_database(world, log):
    await world.do(world.alice, "say", post="From before the restart.")
    await world.allow_typing()
    chat = await world.bob.send(log, "Just chatting.")
    statements = []

    def note(conn, cursor, statement, *rest):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    await world.bob.delete(chat)
    elsewhere = list(statements)
    world.env.backend.delete_message(world.channel.id, world.last().id)
    await world.env.settle()
    event.remove(Engine, "before_cursor_execute", note)
    assert elsewhere == []
    assert statements
    assert titles(world, log)[-1] == "Post deleted"
