"""Typing in character with the real `riposte run`, over HTTP and a gateway on loopback."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.soak.waiting import until
from tests.support.forking import running
from tests.support.standin import Fault
from tests.support.standin.board import CREATE, DELETE
from tests.support.typing_channel import ALICE, BOB, PATIENCE, WEBHOOK, typing_room


@pytest.fixture
async def room(tmp_path):
    async with typing_room(tmp_path) as room:
        yield room


async def test_what_is_typed_while_the_gateway_is_down_is_copied_once_it_resumes(room):
    async with room.running():
        await room.type("w: Before.")
        await room.settles_on(("Wren", "Before."))
        await room.discord.gateway.drop()
        await room.type("k: During.")
        await room.type("Just chat.")
        await room.settles_on(("Wren", "Before."), ("User 11", "Just chat."), ("Kaede", "During."))
    assert (room.discord.gateway.resumes, room.count("prose")) == (1, 2)


@pytest.mark.parametrize("takes_effect", [False, True], ids=["before", "after"])
@pytest.mark.parametrize("moment", [CREATE, DELETE])
async def test_a_kill_neither_loses_nor_doubles_a_post(room, moment, takes_effect):
    await room.type_and_kill("w: One.\nk: Two.", moment, takes_effect=takes_effect)
    async with room.running():
        await room.settles_on(("Wren", "One."), ("Kaede", "Two."))
    assert room.count("pieces") == 2


async def test_a_copy_is_found_again_however_much_was_said_around_it(room):
    for number in range(120):
        await room.type(f"Chat {number}.", BOB)
    await room.type_and_kill("w: Once.", CREATE, takes_effect=True)
    for number in range(250):
        await room.type(f"Chat {number}.", BOB)
    async with room.running():
        await room.settles_on(("Wren", "Once."))


@pytest.mark.parametrize("webhook", ["refused", "deleted"])
async def test_a_second_copy_goes_after_a_crash_though_its_webhook_is_out_of_reach(room, webhook):
    discord, faults = room.discord, {WEBHOOK: [Fault(500, after=True)]}
    discord.fault = lambda *asked: faults[asked].pop() if faults.get(asked) else None
    async with room.running() as bot:
        discord.before_change = lambda event, message: room.said()[1:] and bot.kill()
        await room.type("w: Once.")
        await bot.wait()
    discord.before_change = lambda event, message: None
    assert room.said()[1:] == [("Wren", "Once.")] * 2
    if webhook == "refused":
        faults["GET", "/channels/{channel}/webhooks"] = [Fault(403, 50013)]
    else:
        discord.webhooks.clear()
    async with room.running():
        await room.settles_on(("Wren", "Once."))


@pytest.mark.parametrize("intent", ["true", "false"])
@pytest.mark.parametrize("got_through", [True, False])
async def test_an_edit_whose_webhook_is_lost_after_a_crash_is_stored_as_the_channel_shows_it(
    room, intent, got_through
):
    discord = room.discord

    def kill(method, route):
        if method == "PATCH" and route.startswith("/webhooks") and room.count("posts"):
            bot.kill()
            return Fault(500, after=got_through)
        return None

    async with room.running() as bot:
        await room.type("w: Frist.")
        await room.settles_on(("Wren", "Frist."))
        discord.fault = kill
        await discord.command(room.channel_id, ALICE, "edit", text="First.")
        await bot.wait()
    discord.fault = lambda *asked: None
    discord.webhooks.clear()
    async with running(discord, room.folder, MESSAGE_CONTENT=intent):
        await room.has_waiting(0)
    with closing(sqlite3.connect(room.folder / "riposte.db")) as db:
        stored = db.execute("SELECT name, text FROM prose").fetchall()
    assert stored == room.said()[:1] == [("Wren", "First." if got_through else "Frist.")]


async def test_the_search_for_a_copy_goes_no_further_back_than_the_post_before(room):
    async with room.running() as bot:
        await room.type("w: 0")
        await room.settles_on(("Wren", "0"))
        room.discord.outage = True
        for number in (1, 2, 3):
            await room.type(f"w: {number}")
        assert await until(lambda: room.count("posts") == 3, PATIENCE)
        bot.kill()
    room.discord.outage = False
    for number in range(250):
        await room.type(f"Chat {number}.", BOB)
    room.discord.requests.clear()
    async with room.running():
        await room.settles_on(*[("Wren", str(number)) for number in range(4)])
    # The first reads the latest page and three from the start. Each of the others reads one.
    assert room.discord.requests["GET", "/channels/{channel}/messages"] == 6


async def test_an_original_that_went_while_the_bot_was_down_takes_no_copy_with_it(room):
    original = await room.type_and_kill("w: One.\nk: Two.", CREATE, takes_effect=True)
    await room.discord.delete(original)
    async with room.running():
        await room.settles_on(("Wren", "One."))
    assert room.count("prose") == 1
    assert "Two." in str(room.discord.whispers[ALICE])


async def test_a_copy_whose_emoji_became_a_name_is_found_again(room):
    await room.type_and_kill("w: Hi <:fox:77>", CREATE, takes_effect=True)
    async with room.running():
        await room.settles_on(("Wren", "Hi :fox:"))


async def test_a_backup_with_a_backlog_is_restored_without_touching_the_channel(room):
    def copy(source, target):
        with (
            closing(sqlite3.connect(room.folder / source)) as one,
            closing(sqlite3.connect(room.folder / target)) as other,
        ):
            one.backup(other)

    lines = ["Again.", "Again.", *(f"Line {number}." for number in range(13))]
    room.discord.limits_webhooks = False
    async with room.running():
        room.limit()
        for line in lines:
            await room.type(f"w: {line}")
        await room.has_waiting(15)
        copy("riposte.db", "backup.db")
        room.limit(0)
        await room.type("w: Line 12.")
        story = [("Wren", each) for each in [*lines, "Line 12."]]
        await room.settles_on(*story)
    before = [*room.discord.messages[room.channel_id]]
    copy("backup.db", "riposte.db")
    async with room.running():
        await room.settles_on(*story)
    assert [*room.discord.messages[room.channel_id]] == before
    assert (room.count("pieces"), room.discord.whispers) == (15, {})


async def test_a_burst_is_copied_before_any_of_its_originals_is_removed(room):
    """The copies do not wait for the second that each original is given."""
    async with room.running():
        await room.type("w: 0")
        await room.settles_on(("Wren", "0"))
        room.discord.limits_webhooks, events = False, []
        room.discord.before_change = lambda event, message: events.append(event)
        # No deletion can go through, so a copy that waited for one would never come.
        room.discord.fault = lambda method, route: Fault(500) if method == "DELETE" else None
        for number in (1, 2, 3):
            await room.type(f"w: {number}")
        assert await until(lambda: len(events) == 6, PATIENCE)
        assert events == [CREATE] * 6


async def test_a_message_that_a_filter_bot_deletes_takes_its_copy_with_it(room):
    def filter_it(message):
        if message.get("webhook_id"):
            filtering.append(asyncio.create_task(room.discord.delete(original)))

    filtering = []
    room.discord.on_message = filter_it
    async with room.running():
        original = await room.type("w: Forbidden words.")
        assert await until(lambda: room.discord.whispers.get(ALICE), PATIENCE)
        await room.settles_on()
    assert filtering
    assert room.count("prose") == 0
    assert "Forbidden words." in str(room.discord.whispers[ALICE])


async def test_a_post_that_fails_halfway_leaves_only_its_original(room):
    def refuse_the_second(*request):
        return Fault(403, 50013) if request == WEBHOOK and len(room.said()) > 1 else None

    room.discord.fault = refuse_the_second
    async with room.running():
        await room.type("w: One.\nk: Two.")
        assert await until(lambda: room.discord.whispers.get(ALICE), PATIENCE)
        await room.settles_on(("User 11", "w: One.\nk: Two."))
    assert room.count("prose") == 0
