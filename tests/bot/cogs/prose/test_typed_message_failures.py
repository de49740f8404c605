"""No word of a typed message is lost, whatever happens between its arrival and its copy."""

import discord
import pytest
from sqlalchemy import event

from bot.delivery.permissions import invite_link
from tests.support.scenes import tavern
from tests.support.stories import picture, pictures_in, story
from tests.support.typed import give, said
from tests.support.world import text

HOOK, ORIGINAL = "/webhooks/*", "/channels/*/messages/*"


@pytest.fixture
async def w(world):
    await give(world, world.alice, "Wren", "w:text")
    await world.allow_typing()
    return world


def told(w):
    return [text(each) for each in w.alice.user.dm_channel.history()]


@pytest.mark.sqlite
@pytest.mark.parametrize("statement", ["INSERT INTO pieces", "DELETE FROM posts"])
async def test_a_copy_stays_when_the_disk_fills_and_its_writer_tidies_up(w, statement):
    def fail(conn, cursor, sql, *rest):
        if sql.startswith(statement):
            cursor.execute("PRAGMA query_only = ON")

    def fill(conn):
        event.listen(conn, "before_cursor_execute", fail)

    def empty(conn):
        event.remove(conn, "before_cursor_execute", fail)
        conn.exec_driver_sql("PRAGMA query_only = OFF")

    await w.bot.database.transact(fill)
    original = await w.alice.send(w.channel, "w: Hello.")
    if len(said(w)) == 2:
        await w.alice.delete(original)
    await w.bot.database.transact(empty)
    await w.wait(120)
    assert said(w) == [("Wren", "Hello.")]
    assert await w.sql("SELECT text FROM prose JOIN pieces ON prose_id = id") == [("Hello.",)]


async def test_a_copy_that_is_withdrawn_goes_back_to_its_writer(w):
    w.env.inject_error("DELETE", ORIGINAL, status=404, code=10008)
    await w.alice.send(w.channel, "w: All my words.")
    assert w.in_character() == []
    assert "All my words." in told(w)[0]


async def test_an_edit_after_the_copy_and_before_the_removal_replaces_the_copy(w):
    w.env.inject_error("DELETE", ORIGINAL, status=503)
    original = await w.alice.send(w.channel, "w: I stab the king.")
    await w.alice.edit(original, "w: I kneel.")
    await w.wait(60)
    assert said(w) == [("Wren", "I kneel.")]
    assert await w.sql("SELECT text FROM prose") == [("I kneel.",)]


async def test_an_edit_that_crosses_with_the_removal_goes_back_to_its_writer(w):
    parsers, seen = w.bot._connection.parsers, []
    parse = parsers["MESSAGE_CREATE"]
    parsers["MESSAGE_CREATE"] = lambda data: (seen.append(data), parse(data))
    await w.alice.send(w.channel, "w: I stab the king.")
    edit = {"content": "w: I kneel.", "edited_timestamp": discord.utils.utcnow().isoformat()}
    w.env.backend.emit("MESSAGE_UPDATE", seen[0] | edit)
    await w.env.settle()
    (letter,) = told(w)
    assert "I kneel." in letter


async def test_an_edit_that_breaks_a_rule_stays_as_it_was_typed(w):
    await give(w, w.alice, "Kit", "k:text")
    await w.restart()
    w.env.inject_error("POST", HOOK, status=503)
    original = await w.alice.send(w.channel, "w: One.")
    crowd = "\n".join(f"{'wk'[number % 2]}: Hi." for number in range(8))
    await w.alice.edit(original, crowd)
    await w.wait(60)
    assert said(w) == [("Alice", crowd)]
    assert "7 speakers at most" in told(w)[0]


@pytest.mark.parametrize("anchor", ["thread", "pin"])
async def test_a_message_that_is_pinned_or_starts_a_thread_while_it_waits_stays(w, anchor):
    w.env.inject_error("POST", HOOK, status=503)
    original = await w.alice.send(w.channel, "w: Begin.")
    if anchor == "pin":
        await w.bot.get_channel(w.channel.id).get_partial_message(original.id).pin()
    else:
        w.env.backend.create_thread(w.channel.id, "story", w.alice.id, message_id=original.id)
    await w.wait(60)
    assert said(w)[0] == ("Alice", "w: Begin.")
    assert w.in_character() == []


async def test_a_writer_is_told_once_that_another_servers_emoji_cannot_be_shown(w):
    own = w.env.backend.create_emoji(w.guild.id, "owl", w.admin.id)
    await w.alice.send(w.channel, f"w: <:owl:{own.id}>")
    await w.do(w.alice, "say", post="No emoji.")
    assert await w.sql("SELECT * FROM people WHERE told_of_emoji") == []
    await w.alice.send(w.channel, "w: <a:fox:77>")
    await w.restart()
    await w.do(w.alice, "say", post="<:fox:77>")
    (letter,) = told(w)
    assert "Use External Emojis" in letter


def test_the_invite_asks_for_other_servers_emoji():
    asked = int(invite_link(1).rpartition("permissions=")[2])
    assert discord.Permissions(asked).use_external_emojis


@pytest.mark.parametrize("way", ["typed", "say"])
async def test_a_picture_of_12_mib_is_sent(w, way):
    large = ("map.png", bytes(12 * 2**20))
    if way == "typed":
        await w.alice.send(w.channel, "w: Look.", attachments=[large])
    else:
        await w.do(w.alice, "say", post="Look.", picture=large)
    assert said(w) == [("Wren", "Look.")]
    assert w.last().attachments[0].size == len(large[1])


@pytest.mark.sqlite
@pytest.mark.parametrize("way", ["typed", "say"])
async def test_a_story_keeps_a_picture_although_the_bot_stops_before_shrinking_it(w, way, caplog):
    await tavern(w, "bob")
    await give(w, w.bob, "Odo", "o:text")
    await w.restart()
    stop = "BEGIN SELECT RAISE(ABORT, 'stopped'); END"
    await w.sql(f"CREATE TRIGGER stop BEFORE INSERT ON illustrations {stop}")
    if way == "typed":
        await w.bob.send(w.channel, "o: Look.", attachments=[("map.png", picture())])
    else:
        await w.do(w.bob, "say", picture=("map.png", picture()))
    await w.sql("DROP TRIGGER stop")
    caplog.clear()
    await w.restart()
    page, _markdown = await story(w)
    assert len(pictures_in(page)) == 1
    assert await w.sql("SELECT * FROM pictures") == []


async def test_words_that_wait_for_a_channel_which_is_then_deleted_go_back(w):
    w.env.inject_error("POST", HOOK, status=503)
    await w.alice.send(w.channel, "w: All my words.")
    w.env.backend.delete_channel(w.channel.id)
    await w.wait(60)
    assert "All my words." in told(w)[0]
    assert await w.sql("SELECT * FROM prose") == []


@pytest.mark.unhurried
async def test_originals_that_were_sent_together_share_their_second(w):
    w.env.inject_error("POST", HOOK, status=503)
    for number in range(4):
        await w.alice.send(w.channel, f"w: {number}")
    began = w.env.now()
    await w.restart()
    assert said(w) == [("Wren", str(number)) for number in range(4)]
    assert (w.env.now() - began).total_seconds() == pytest.approx(1, abs=0.2)
