"""Head-to-head records, and the Arena page's lists, with what they must not show."""

import discord

from bot.storage.arena import rivalries
from bot.ui.arena.rivalries import RivalryIds
from tests.support.home import start
from tests.support.world import private, text


async def alice_wins(world, channel=None, **terms):
    channel = channel or world.channel
    await world.duel(channel=channel, **terms)
    place = channel.threads[-1] if terms.get("thread") else channel
    await world.do(world.bob, "duel yield", channel=place)


async def versus(world, **options):
    return text(await world.do(world.alice, "stats", versus=world.bob, **options))


async def back_room(world, *guests):
    """Returns a channel that only Alice, Bob and the guests can see."""
    overwrites = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for member in (world.alice, world.bob, world.guild.me, *guests):
        overwrites[member] = discord.PermissionOverwrite(view_channel=True)
    channel = world.guild.create_text_channel("back-room", overwrites=overwrites)
    await world.env.settle()
    return channel


async def hide(world, name):
    await world.sql(
        """UPDATE characters SET secrets = '{"v":1,"data":["character"]}' """
        f"WHERE name = '{name}'"
    )


async def test_the_record_is_on_the_card_and_in_stats_and_follows_rulings(world):
    await world.tgt_pair()
    assert "No matches yet" in await versus(world)
    await alice_wins(world, thread=True)
    await alice_wins(world)
    await world.do(world.bob, "duel challenge", opponent=world.alice)
    assert "Bob: 0 wins, 0 draws, 2 losses" in text(world.prompt())
    await world.overrule(world.admin, outcome="draw", match="2")
    assert "1 win, 1 draw, 0 losses" in await versus(world)
    await world.do(world.admin, "mod undo", match="2", reason="A slip")
    await world.do(world.admin, "mod undo", match="2", reason="A slip")
    assert (await world.stored(2)).under_way
    assert "1 win, 0 draws, 0 losses" in await versus(world)
    assert "No matches yet" in await versus(world, system="3dt")
    tour = await start(world, world.bob, "Arena")
    assert "0 wins, 0 draws, 1 loss" in (await tour.choose(RivalryIds.CHOOSE, world.alice)).words
    assert "two people" in private(await world.do(world.bob, "stats", versus=world.bob))


async def test_a_private_channels_matches_are_counted_only_there(world):
    await world.tgt_pair()
    room = await back_room(world)
    await alice_wins(world, room)
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert "Head to head" not in text(world.prompt())
    assert "No matches yet" in await versus(world)
    await alice_wins(world)
    assert "2 wins" in await versus(world, channel=room)


async def test_a_hidden_characters_matches_are_counted_only_for_their_owner(world):
    await world.tgt_pair()
    await alice_wins(world)
    await hide(world, "Speedy McGee")
    assert "No matches yet" in await versus(world)
    own = await world.do(world.bob, "stats", versus=world.alice, character="Speedy McGee")
    assert "1 loss" in private(own)


async def test_only_the_latest_results_are_read(world, monkeypatch):
    monkeypatch.setattr(rivalries, "LATEST", 2)
    for _ in range(3):
        await alice_wins(world)
    assert "2 wins" in await versus(world)


async def test_the_arena_links_to_what_a_spectator_can_see(world):
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge")
    card = world.prompt()
    await world.duel()
    prompt, room = world.prompt(), await back_room(world)
    await world.do(world.bob, "duel challenge", channel=room)
    await world.duel(channel=room)
    words = (await start(world, world.carol, "Duel", "Arena")).words
    assert all(f"/{each.id})" in words for each in (card, prompt))
    assert str(room.id) not in words
    assert (await start(world, world.alice, "Arena")).words.count(str(room.id)) == 2
    await hide(world, "Speedy McGee")
    assert "Speedy" not in (await start(world, world.carol, "Duel", "Arena")).words


async def test_the_arenas_lists_come_in_pages(world):
    for member in (world.alice, world.bob) * 3:
        await world.do(member, "duel challenge")
    tour = await start(world, world.carol, "Duel", "Arena")
    assert tour.words.count("📣") == 5
    assert (await tour.tap("Next")).words.count("📣") == 1
    assert "Next" not in tour.buttons
    assert "Nobody is rated" in (await tour.tap("Ladder")).words
    assert "Home" in tour.buttons
