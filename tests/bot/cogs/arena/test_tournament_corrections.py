"""A tournament's channel never keeps an outdated bracket or champion as its last word."""

import pytest

from tests.bot.cogs.arena.test_tournaments import sign_up, thread
from tests.support.world import HOUR, text


async def award(world, winner, first, second):
    place = thread(world, first, second)
    await world.do(world.admin, "mod end", outcome=f"No{winner:02}", channel=place)


async def reach_the_final(world):
    players = await sign_up(world, 4)
    await award(world, 1, 1, 4)
    await award(world, 2, 2, 3)
    return players


def bracket(world):
    return [each for each in world.posts() if each.attachments][-1]


def refuse(world, times):
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=times)


async def test_a_reversed_semi_final_posts_the_new_final(world):
    await reach_the_final(world)
    await world.overrule(world.admin, outcome="No04", match="1")
    assert "has changed" in bracket(world).content
    assert "No04 vs No02" in text(bracket(world))


async def test_a_semi_final_that_is_reopened_and_settled_again_is_told_both_times(world):
    await reach_the_final(world)
    await world.do(world.admin, "mod undo", match="1")
    assert "has changed" in world.last().content
    assert "No01 vs No02" not in text(world.last())
    await award(world, 4, 1, 4)
    assert "No04 vs No02" in text(bracket(world))


@pytest.mark.parametrize("outcome", [None, "void", "No02"])
async def test_a_champion_whose_final_no_longer_stands_is_withdrawn(world, outcome):
    await reach_the_final(world)
    await award(world, 1, 1, 2)
    told = len(world.posts())
    if outcome:
        await world.overrule(world.admin, outcome=outcome, match="3")
    else:
        await world.do(world.admin, "mod undo", match="3")
    since = [each.content for each in world.posts()[told:]]
    assert "**No01** is no longer the champion" in since[0]
    assert ("**No02** is the champion" in since[-1]) == (outcome == "No02")


async def test_a_ruling_that_leaves_the_result_as_it_was_needs_no_correction(world):
    await reach_the_final(world)
    last = world.last().id
    await world.overrule(world.admin, outcome="No01", match="1")
    assert world.last().id == last


@pytest.mark.parametrize("removed", [True, False])
async def test_a_withdrawal_that_forfeits_a_live_match_is_told_and_so_is_its_undoing(
    world, removed
):
    players = await sign_up(world, 4)
    if removed:
        await world.do(world.admin, "tournament remove", member=players[4])
    else:
        asked = await world.do(players[4], "tournament leave")
        await players[4].click(asked.response, label="Leave")
    assert "**No04**" in world.last().content
    assert "forfeits" in world.last().content
    assert world.last().attachments
    await world.do(world.admin, "mod undo", match="1")
    assert "has changed" in world.last().content
    assert "No01 vs No04" in text(world.last())


@pytest.mark.parametrize("restart", [True, False])
async def test_a_refused_announcement_comes_back_once(world, restart):
    await reach_the_final(world)
    refuse(world, times=1)
    await award(world, 1, 1, 2)
    assert "is the champion" not in world.story()
    await (world.restart() if restart else world.wait(HOUR))
    assert world.story().count("**No01** is the champion") == 1


async def test_a_refused_announcement_goes_out_when_the_channels_permissions_change(world):
    await reach_the_final(world)
    refuse(world, times=1)
    await award(world, 1, 1, 2)
    world.env.backend.announce_channel_update(world.channel.id)
    await world.env.settle()
    assert "**No01** is the champion" in world.last().content


async def test_a_champion_who_was_undone_before_being_announced_is_not_announced(world):
    await reach_the_final(world)
    refuse(world, times=1)
    await award(world, 1, 1, 2)
    await world.do(world.admin, "mod undo", channel=thread(world, 1, 2))
    await world.wait(HOUR)
    assert "without a champion" not in world.story()
    assert "no longer the champion" in world.last().content


async def test_a_refused_sign_up_card_comes_back(world):
    await world.do(world.admin, "tournament create", name="Winter Cup")
    world.env.backend.delete_message(world.channel.id, world.last().id)
    refuse(world, times=1)
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.do(world.alice, "tournament join", channel=elsewhere)
    await world.wait(HOUR)
    assert "1 of 64 places" in world.story()
