"""A card says beforehand when its match will earn no XP or rating."""

import re

import pytest

from tests.support.world import DAY, text

REPEAT = "met too often lately"


async def fight(world, times):
    for _ in range(times):
        await world.duel()
        await world.knock_out(world.alice)


async def card(world, **options):
    await world.do(world.alice, "duel challenge", **{"opponent": world.bob, **options})
    return text(world.prompt())


async def test_a_fourth_match_in_a_week_is_told_with_the_time_when_it_would_count(world):
    await world.tgt_pair()
    await fight(world, 1)
    await world.wait(DAY)
    await fight(world, 2)
    until = re.search(rf"<t:(\d+):f>.*{REPEAT}", await card(world))
    assert int(until[1]) == int((await world.stored(1)).ended_at.timestamp()) + 7 * DAY
    assert REPEAT not in await card(world, opponent=world.carol)
    await world.wait(6 * DAY + 1)
    assert REPEAT not in await card(world)


@pytest.mark.parametrize("how", ["lobby", "regulated"])
async def test_other_cards_say_so_too(world, how):
    await world.do(world.admin, "arena rules", setting="xp_repeat_matches", value="1")
    await world.tgt_pair()
    await fight(world, 1)
    if how == "lobby":
        await world.do(world.alice, "duel open")
        for player in (world.alice, world.bob):
            await world.press(player, "Join")
    else:
        await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    assert REPEAT in text(world.prompt())


async def test_a_waiting_card_follows_the_pairs_other_matches(world):
    await world.do(world.admin, "arena rules", setting="xp_repeat_matches", value="1")
    await world.tgt_pair()
    assert "XP" not in await card(world)
    await world.duel(thread=True)
    (thread,) = world.channel.threads
    assert "other matches" in text(world.prompt())
    await world.knock_out(world.alice, thread)
    assert REPEAT in text(world.prompt())
    await world.overrule(world.admin, outcome="void", channel=thread)
    assert "XP" not in text(world.prompt())


async def test_a_stock_fighter_is_told_of_and_ones_own_is_not(world):
    await world.tgt_pair()
    assert "XP" not in await card(world)
    assert "MinotaurGuy: no XP or rating" in await card(world, character="MinotaurGuy")


async def test_a_match_for_the_autopilot_is_told_of(world):
    await world.tgt_pair()
    assert "No XP or rating" in await card(world, auto=True)


async def test_a_lobby_with_players_on_one_side_only_is_told_of(world):
    await world.tgt_pair()
    await world.do(world.dave, "duel open", mode="aspects")
    await world.press(world.alice, "Join")
    await world.do(world.dave, "mod npc", character="MinotaurGuy")
    assert "no other player to beat" in text(world.prompt())
    await world.press(world.bob, "Join")
    assert "XP" not in text(world.prompt())
