"""Nobody dodges a belt's loss or risks one unawares, and honours keep private places private."""

import pytest

from bot.ui.control_ids import Controls
from tests.bot.cogs.arena.test_belts import belt_page, crown_alice, title_match, wearers
from tests.bot.cogs.arena.test_rivalries import back_room, hide
from tests.bot.cogs.disputes.test_moderator_calls import erase
from tests.bot.cogs.disputes.test_suspensions import suspend
from tests.support.world import private, text


async def delete(world, member, name):
    asked = await world.do(member, "sheet delete", character=name)
    await member.click(asked.response, label="Delete")


async def refusal_of_challenge(world, member):
    page = await belt_page(world, member)
    return private(await member.click(page.response, label="Title match"))


async def test_a_ruling_returns_a_belt_whose_winner_has_since_been_deleted(world):
    role = await crown_alice(world)
    await title_match(world, world.bob, world.alice, world.bob)
    await delete(world, world.bob, "Speedy McGee")
    await world.overrule(world.admin, outcome="Lil'Beasty", match="2")
    assert wearers(world, role) == [world.alice]
    assert "Vacated" not in text(await belt_page(world, world.carol))


async def test_a_title_match_that_a_ruling_has_left_without_its_holder_says_so(world):
    role = await crown_alice(world)
    await world.do(world.carol, "sheet create tgt", name="Cato", template="Speedy McGee")
    await title_match(world, world.bob, world.alice, world.bob)
    await title_match(world, world.carol, world.bob, None)
    await world.overrule(world.admin, outcome="Lil'Beasty", match="2")
    await world.do(world.bob, "duel yield")
    assert "does not count for **Iron Belt**" in world.last().content
    assert wearers(world, role) == [world.alice]


async def test_tapping_rematch_never_accepts_a_belt_that_was_staked_meanwhile(world):
    await crown_alice(world)
    last = world.prompt()
    await world.press(world.bob, "Rematch", last)
    assert "at stake" not in text(world.prompt())
    await world.bob.select((await world.press(world.bob, "Belt")).response, ["1"])
    assert "on offer already" in private(await world.press(world.alice, "Rematch", last))
    assert (await world.stored(2)).status == "offered"


@pytest.mark.parametrize("dodge", ["delete", "hide", "erase"])
async def test_a_holder_who_vanishes_during_a_title_match_still_loses_it(world, dodge):
    role = await crown_alice(world)
    await title_match(world, world.bob, world.alice, None)
    if dodge == "erase":
        await erase(world, world.alice)
    else:
        await (
            hide(world, "Lil''Beasty")
            if dodge == "hide"
            else delete(world, world.alice, "Lil'Beasty")
        )
        await world.do(world.alice, "duel yield")
    assert wearers(world, role) == [world.bob]


async def test_neither_a_suspended_player_nor_a_hidden_holder_has_a_title_match(world):
    await crown_alice(world)
    await world.bob.click((await belt_page(world, world.bob)).response, label="Title match")
    await suspend(world, world.bob)
    assert "must be rated" in private(await world.press(world.alice, "Accept"))
    assert "must be rated" in await refusal_of_challenge(world, world.bob)
    await hide(world, "Lil''Beasty")
    assert "A moderator can vacate" in await refusal_of_challenge(world, world.carol)
    assert "Beasty" not in text(await belt_page(world, world.carol))


async def test_an_open_results_channel_is_not_told_of_a_private_title_match(world):
    results = world.guild.create_text_channel("results")
    await world.do(world.admin, "arena setup", results=results)
    await crown_alice(world)
    assert "wins **Iron Belt**" in world.story(results)
    world.channel = await back_room(world)
    await title_match(world, world.bob, world.alice, world.alice)
    assert "defends" in world.story()
    assert "defends" not in world.story(results)


async def test_a_private_channels_cup_is_counted_only_there_and_for_its_winner(world):
    await world.tgt_pair()
    hall, world.channel = world.channel, await back_room(world, world.admin, world.carol)
    await world.do(world.admin, "tournament create", name="Secret Cup")
    await world.do(world.carol, "sheet create tgt", name="Cato", template="Speedy McGee")
    for member in (world.alice, world.bob, world.carol):
        await world.press(member, "Join")
    await world.do(world.admin, "tournament start")
    for winner in ("Speedy McGee", "Lil'Beasty"):
        await world.do(world.admin, "mod end", outcome=winner, channel=world.channel.threads[-1])
    for channel in (world.channel, hall):
        for command in ("stats", "sheet show"):
            shown = await world.do(world.bob, command, member=world.alice, channel=channel)
            assert ("1 cup" in text(shown)) == (channel is not hall)
        listed = await world.do(world.bob, "sheet list", member=world.alice, channel=channel)
        opened = await world.bob.select(listed.response, ["1"], custom_id=Controls.OPEN_CARD.id())
        assert ("1 cup" in private(opened)) == (channel is not hall)
    assert "1 cup" in private(await world.do(world.alice, "sheet show", private=True, channel=hall))
