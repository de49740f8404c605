"""`/arena posting`, `/mod bar`, and what moderators do about a post."""

import discord
import pytest

from tests.support.world import DAY, HOUR, attached, private, text


@pytest.fixture
async def tavern(world):
    await world.tgt_pair()
    channel = world.guild.create_text_channel("tavern")
    await world.env.settle()
    return channel


async def allow(world, channel):
    return private(await world.admin.slash(world.channel, "arena posting", channel=channel))


async def say(world, channel=None, member=None):
    """Whether it was posted, or else the refusal."""
    channel = channel or world.channel
    before = len(world.in_character(channel))
    result = await world.do(member or world.alice, "say", post="Hello.", channel=channel)
    return len(world.in_character(channel)) > before or private(result)


async def audit(world):
    return text(await world.do(world.admin, "mod audit"))


async def test_only_a_manager_sees_or_changes_the_settings(world, tavern):
    world.show_arena_to_everyone()
    assert "Manage Server" in private(await world.do(world.alice, "arena posting", log=tavern))
    shown = private(await world.do(world.admin, "arena posting"))
    assert "In any channel" in shown
    assert "**Log channel:** none" in shown
    assert "There have been none" in await audit(world)


async def test_posting_keeps_to_the_chosen_channels_and_their_threads(world, tavern):
    assert tavern.mention in await allow(world, tavern)
    assert f"Post in {tavern.mention}." in await say(world)
    assert await say(world, tavern) is True
    assert await say(world, await world.thread(tavern)) is True
    assert "does not allow" in await say(world, await world.thread())
    assert f"is allowed: — → {tavern.mention}" in await audit(world)

    assert "In any channel" in await allow(world, tavern)
    assert await say(world) is True


async def test_forums_and_voice_channels_can_be_chosen(world, tavern):
    forum, voice = world.guild.create_forum_channel("tales"), world.guild.create_voice_channel("v")
    await world.env.settle()
    await allow(world, forum)
    shown = await allow(world, voice)
    assert forum.mention in shown
    assert await say(world, voice) is True


async def test_a_category_allows_its_channels_and_their_threads(world, tavern):
    town = world.guild.create_category("Town")
    await world.env.settle()
    await allow(world, town)
    market = world.guild.create_text_channel("market", category=town)
    await world.env.settle()
    assert await say(world, market) is True
    assert await say(world, await world.thread(market)) is True
    assert "does not allow" in await say(world, tavern)

    await world.allow_typing()
    await world.do(world.alice, "speak", mode="character")
    for channel in (market, tavern):
        await world.alice.send(channel, "Typed.")
    assert [bool(world.last(each).webhook_id) for each in (market, tavern)] == [True, False]


async def test_a_matchs_channel_is_open_to_its_fighters_alone(world, tavern):
    await allow(world, tavern)
    await world.do(world.carol, "sheet create tgt", name="Onlooker")
    await world.duel()
    await world.do(world.alice, "attack", aim="Head", post="She swings.")
    assert world.in_character()[-1].content == "She swings."
    assert await say(world) is True
    assert "does not allow" in await say(world, member=world.carol)


async def test_losing_the_last_channel_closes_the_server(world, tavern):
    await allow(world, tavern)
    world.env.backend.delete_channel(tavern.id)
    await world.env.settle()
    assert "No channel is open" in await say(world)
    assert "Nowhere" in private(await world.do(world.admin, "arena posting"))

    assert "<#0>" not in await allow(world, world.channel)
    assert await say(world) is True
    assert f"nowhere → {world.channel.mention}" in await audit(world)


async def test_channels_deleted_while_the_bot_was_down_are_dropped(world, tavern):
    await allow(world, tavern)
    await world.do(world.admin, "arena posting", log=tavern)
    await world.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    world.env.backend.delete_channel(tavern.id)
    await world.restart()
    shown = private(await world.do(world.admin, "arena posting"))
    assert "Nowhere" in shown
    assert tavern.mention not in shown
    await world.do(world.admin, "arena posting", clear="posting_channels")
    assert await say(world) is True


async def test_a_log_channel_is_checked(world, tavern):
    closed = await world.channel_denying(embed_links=True)
    assert "Embed Links" in private(await world.do(world.admin, "arena posting", log=closed))
    no_files = await world.channel_denying(attach_files=True)
    shown = private(await world.do(world.admin, "arena posting", log=no_files))
    assert "I lack Attach Files" in shown
    assert "not staff can read" in shown


async def test_a_bar_holds_until_it_is_lifted(world, tavern):
    await say(world)
    await world.do(world.admin, "mod bar", member=world.alice, reason="Spam")
    await world.restart()
    assert "barred you" in await say(world)
    assert "barred you" in private(await world.menu(world.alice, "Edit post", world.last()))
    assert await say(world, member=world.bob) is True
    assert f"{world.alice.mention} · until it is" in private(await world.do(world.admin, "mod bar"))

    await world.do(world.admin, "mod bar", member=world.alice, lift=True)
    assert await say(world) is True
    assert "Admin bars Alice from posting in character. Reason: Spam" in await audit(world)
    assert "Admin lets Alice post in character again." in await audit(world)


async def test_a_timed_bar_ends_by_itself(world, tavern):
    told = await world.do(world.admin, "mod bar", member=world.alice, **{"for": "1 day"})
    assert "for 24 hours" in private(told)
    await world.wait(DAY - HOUR)
    assert "post in character again <t:" in await say(world)
    await world.wait(HOUR + 1)
    assert await say(world) is True
    assert "Nobody" in private(await world.do(world.admin, "mod bar"))


async def test_a_barred_fighter_moves_with_their_own_message(world):
    await world.tgt_duel()
    await world.do(world.admin, "mod bar", member=world.alice)
    refused = private(await world.do(world.alice, "attack", aim="Head", post="She swings."))
    assert "**Use as my move**" in refused
    assert "She swings." in refused

    await world.menu(world.alice, "Use as my move", await world.alice.send(world.channel, "I hit."))
    await world.do(world.alice, "attack", aim="Head")
    assert world.awaited() is world.bob
    assert await world.sql("SELECT text FROM prose") == [("I hit.",)]


async def test_bars_that_make_no_sense_are_refused(world):
    alice = {"member": world.alice}
    for options, expected in [
        ({"member": world.admin}, "on themselves"),
        ({"lift": True}, "Choose the `member`"),
        ({**alice, "lift": True}, "is not barred"),
        ({**alice, "lift": True, "for": "1h"}, "not both"),
        ({**alice, "for": "soon"}, "can't read"),
        ({**alice, "for": "0m"}, "out of range"),
        ({**alice, "for": "999999 weeks"}, "out of range"),
        ({**alice, "reason": "x" * 401}, "401"),
    ]:
        assert expected in private(await world.do(world.admin, "mod bar", **options))
    assert "Battle Moderator" in private(await world.do(world.bob, "mod bar", **alice))
    assert await world.sql("SELECT * FROM bars") == []


async def test_a_moderator_deletes_a_post_and_its_writer_gets_it_back(world, tavern):
    words = "word " * 600 + "end"
    await world.do(world.alice, "say", post=words)
    post = world.last()
    assert "only they can" in private(await world.menu(world.bob, "Delete post", post))
    assert "only they can" in private(await world.menu(world.admin, "Edit post", post))

    asked = await world.menu(world.admin, "Delete post", post)
    assert world.alice.mention in private(asked)
    await world.admin.click(asked.response, label="Delete")
    assert world.in_character() == []
    assert await world.sql("SELECT * FROM prose") == []
    assert "Admin deletes a post by Lil'Beasty." in await audit(world)
    letter = world.alice.user.dm_channel.last_message
    assert "A moderator has deleted your post" in letter.content
    assert await attached(letter, ".txt") == words.encode()


async def test_a_deletion_that_discord_refuses_is_not_called_done(world, tavern):
    await say(world)
    asked = await world.menu(world.admin, "Delete post", world.last())
    world.env.inject_error("DELETE", "/webhooks/*", status=400, code=50083)
    refused = await world.admin.click(asked.response, label="Delete")
    assert "Discord has not deleted its message" in refused.response.content
    assert await world.sql("SELECT text FROM prose") == []
