"""Deletions and edits reach the story whatever goes wrong, and only on Discord's own word."""

import asyncio
from contextlib import ExitStack

import discord
import pytest

from tests.support.post_editing import (
    LONG,
    delete_post,
    edit_post,
    locked,
    purge,
    reply,
    say,
    shown,
    stop,
    stored,
)
from tests.support.scenes import tavern
from tests.support.world import HOUR, attached, private

HISTORY = "/channels/*/messages"
WEBHOOK_MESSAGE = "/webhooks/*/messages/[0-9]*"


@pytest.fixture
async def inn(world):
    await tavern(world, "bob", "carol")
    return world


async def come_back(world):
    await world.restart()
    for _step in range(3):
        await world.wait(61)


def reads(world):
    return sum(e.method == "GET" and e.path.endswith("/messages") for e in world.env.http_requests)


async def test_a_purge_is_stored_at_once_while_another_post_waits(inn, monkeypatch):
    post = await say(inn, inn.bob, "Purged.")
    send, seen = discord.Webhook.send, []

    async def slowly(*args, **options):
        inn.bot.dispatch(
            "raw_bulk_message_delete",
            discord.RawBulkMessageDeleteEvent({"ids": [post.id], "channel_id": inn.channel.id}),
        )
        for _turn in range(5):
            seen[:] = await stored(inn)
        return await send(*args, **options)

    monkeypatch.setattr(discord.Webhook, "send", slowly)
    await say(inn, inn.carol, "Waiting.")
    assert seen == ["Waiting."]


@pytest.mark.parametrize(("words", "left"), [("Rude.", []), (LONG, LONG.split("\n\n")[1:])])
async def test_a_message_that_is_deleted_before_it_is_stored_goes_and_the_rest_stays(
    inn, monkeypatch, words, left
):
    send = discord.Webhook.send

    async def filtered(*args, **options):
        monkeypatch.setattr(discord.Webhook, "send", send)
        sent = await send(*args, **options)
        await inn.bot.http.delete_message(inn.channel.id, sent.id)
        # The deletion's own transaction is over once a later one is.
        for _ in range(5):
            await asyncio.sleep(0)
        await inn.sql("SELECT 1")
        return sent

    monkeypatch.setattr(discord.Webhook, "send", filtered)
    await inn.do(inn.bob, "say", post=words)
    await inn.wait(60)
    assert await stored(inn) == [each.content for each in inn.in_character()] == left


@pytest.mark.sqlite
async def test_changes_while_the_database_cannot_be_written_are_stored_when_it_can(inn):
    await inn.allow_typing()
    post, message = await say(inn, inn.bob, "Purged."), await inn.dave.send(inn.channel, "Old.")
    answer = await reply(inn, inn.carol, message)
    await inn.wait(HOUR)
    await inn.sql("PRAGMA query_only = ON")
    await purge(inn, post)
    await inn.dave.edit(message, "New.")
    await inn.wait(15)
    await inn.bot.database.close()
    await inn.bot.database.open()
    await inn.wait(60)
    assert await stored(inn) == ["Indeed."]
    assert "New." in shown(inn, answer)


@pytest.mark.parametrize("story", ["scene", "match"])
async def test_what_was_deleted_while_the_bot_was_stopped_leaves_an_open_story(world, story):
    await (tavern(world, "bob") if story == "scene" else world.tgt_duel())
    posts = [await say(world, world.bob, words) for words in ("First.", "Kept.", LONG)]
    message = await world.dave.send(world.channel, "My password.")
    answer = await reply(world, world.bob, message)
    await stop(world)
    await purge(world, posts[0], posts[2], message)
    await come_back(world)
    assert await stored(world) == ["Kept.", LONG.split("\n\n")[0], "Indeed."]
    assert "password" not in shown(world, answer)


@pytest.mark.parametrize("story", ["closed scene", "ended match", "none"])
async def test_what_was_deleted_while_the_bot_was_stopped_leaves_every_other_place_later(
    world, story
):
    if story == "closed scene":
        await tavern(world, "bob")
    elif story == "ended match":
        await world.tgt_duel()
    else:
        await world.do(world.bob, "sheet create story", name="Wren")
    posts = [await say(world, world.bob, words) for words in ("Regretted.", "Kept.")]
    if story == "closed scene":
        await world.do(world.alice, "scene close")
    elif story == "ended match":
        await world.do(world.admin, "mod end", outcome="void")
    await stop(world)
    await purge(world, posts[0])
    await come_back(world)
    assert await stored(world) == ["Regretted.", "Kept."]
    for _step in range(3):
        await world.wait(300)
    assert await stored(world) == ["Kept."]


async def test_posts_since_the_bot_came_back_are_not_read_again(world):
    await world.wait(61)
    await tavern(world, "bob")
    await say(world, world.bob, "New.")
    await world.wait(HOUR)
    assert reads(world) == 0


@pytest.mark.parametrize("moves_first", [False, True])
async def test_a_chosen_message_that_was_edited_while_the_bot_was_stopped_is_followed(
    world, moves_first
):
    await world.allow_typing()
    await world.tgt_duel()
    chosen = [await world.alice.send(world.channel, words) for words in ("Old.", "Kept.", "Stale.")]
    for message in chosen:
        await world.menu(world.alice, "Use as my move", message)
    await stop(world)
    await world.alice.edit(chosen[0], "New.")
    await world.alice.edit(chosen[2], "Fresh.")
    await world.restart()
    if not moves_first:
        await world.wait(61)
    await world.do(world.alice, "attack", aim="Head")
    await world.wait(61)
    assert await stored(world) == ["New.", "Kept.", "Fresh."]


async def test_a_channel_that_was_emptied_altogether_is_noticed(inn):
    await say(inn, inn.bob, "Gone.")
    await stop(inn)
    await purge(inn, *inn.posts())
    await come_back(inn)
    assert await stored(inn) == []


async def test_the_downtime_check_goes_in_batches_and_skips_the_chat_between_posts(
    inn, monkeypatch
):
    monkeypatch.setattr("bot.play.prose.stories.open_stories.BATCH", 2)
    monkeypatch.setattr("bot.delivery.stories.downtime_check._PAGE", 3)
    posts = []
    for number in range(5):
        posts.append(await say(inn, inn.bob, f"Post {number}."))
        for _line in range(7):
            await inn.dave.send(inn.channel, "Chat.")
    await stop(inn)
    await purge(inn, posts[0], posts[3])
    before = reads(inn)
    await come_back(inn)
    assert await stored(inn) == ["Post 1.", "Post 2.", "Post 4."]
    assert reads(inn) - before == 5


@pytest.mark.parametrize("status", [403, 404, 500])
async def test_a_read_that_fails_is_no_evidence(inn, status):
    await say(inn, inn.bob, "Kept.")
    inn.env.inject_error("GET", HISTORY, status=status, times=None)
    await come_back(inn)
    assert reads(inn)
    assert await stored(inn) == ["Kept."]


async def test_nor_is_the_empty_page_that_a_bot_without_history_is_given(inn, monkeypatch):
    async def nothing(*args, **options):
        return []

    await say(inn, inn.bob, "Kept.")
    monkeypatch.setattr(discord.http.HTTPClient, "logs_from", nothing)
    inn.env.inject_error("GET", f"{HISTORY}/*", status=403, code=50001, times=None)
    await come_back(inn)
    assert await stored(inn) == ["Kept."]


async def test_a_check_that_met_an_outage_is_made_again(inn):
    post = await say(inn, inn.bob, "Gone.")
    await stop(inn)
    await purge(inn, post)
    inn.env.inject_error("GET", HISTORY, status=503)
    await come_back(inn)
    assert await stored(inn) == ["Gone."]
    await inn.wait(HOUR)
    assert await stored(inn) == []


@pytest.mark.sqlite
@pytest.mark.parametrize("change", ["edit", "delete", "moderate"])
async def test_a_change_that_cannot_be_saved_leaves_the_channel_alone(inn, monkeypatch, change):
    post = await say(inn, inn.bob, "As it was.")
    member = inn.admin if change == "moderate" else inn.bob
    asked = await inn.menu(member, "Edit post" if change == "edit" else "Delete post", post)
    defer = discord.InteractionResponse.defer
    with ExitStack() as stack:

        async def lock_after_the_first_look(*args, **options):
            monkeypatch.setattr(discord.InteractionResponse, "defer", defer)
            stack.enter_context(locked(inn))
            return await defer(*args, **options)

        monkeypatch.setattr(discord.InteractionResponse, "defer", lock_after_the_first_look)
        if change == "edit":
            result = await member.submit_modal(asked, {"post": "Changed."})
        else:
            result = await member.click(asked.response, label="Delete")
    assert "busy" in private(result)
    assert [each.content for each in inn.in_character()] == await stored(inn) == ["As it was."]


async def test_a_deletion_and_an_edit_outlast_an_outage_and_a_restart(inn):
    first, second = await say(inn, inn.bob, "Delete me."), await say(inn, inn.bob, LONG)
    for method in ("PATCH", "DELETE"):
        inn.env.inject_error(method, WEBHOOK_MESSAGE, status=408, times=None)
    assert "keep trying" in private(await edit_post(inn, inn.bob, second, "Edited."))
    await delete_post(inn, inn.bob, first)
    assert await stored(inn) == ["Edited."]
    inn.env.backend.faults.clear()
    await inn.restart()
    assert [each.content for each in inn.in_character()] == ["Edited."]


async def test_an_edit_that_discord_refuses_is_taken_back_and_its_words_returned(inn):
    post = await say(inn, inn.bob, "Polite.")
    answer = await reply(inn, inn.carol, post)
    inn.env.inject_error("PATCH", f"/webhooks/*/messages/{post.id}", status=400, code=200000)
    result = await edit_post(inn, inn.bob, post, "Rude.")
    assert await attached(result.response, ".txt") == b"Rude."
    assert await stored(inn) == ["Polite.", "Indeed."]
    assert "Rude" not in inn.story()
    assert "Polite." in shown(inn, answer)
