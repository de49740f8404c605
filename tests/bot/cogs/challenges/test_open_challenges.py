"""A challenge that names no opponent: who can take it, on what consent, and whom it pings."""

import asyncio

import discord

from bot.model.disputes import Suspension
from bot.play.challenges import open_challenges
from bot.play.context import Caller
from bot.storage.arena import suspensions
from bot.ui.arena.setup_ids import SetupControls
from bot.ui.control_ids import Controls
from rules.errors import Refusal
from tests.support.home import set_arena, start
from tests.support.world import DAY, HOUR, labels, private, text


async def choose(member, picker, name):
    menu = picker.response.components[0]
    custom_id = (menu if isinstance(menu, dict) else menu.to_dict())["components"][0]["custom_id"]
    return await member.select(picker.response, [name], custom_id=custom_id)


def pinged_roles(world):
    bodies = (each.json for each in world.env.http_requests if isinstance(each.json, dict))
    mentions = ((body.get("data") or body).get("allowed_mentions") or {} for body in bodies)
    return [int(role) for each in mentions for role in each.get("roles", [])]


async def test_two_steps_lead_from_an_open_challenge_to_the_first_roll(world):
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge")
    card = world.prompt()
    assert "the match begins at once" in text(card)
    assert "Decline" not in labels(card)
    assert "already accepted" in private(await world.press(world.alice, "Accept"))
    assert "take this challenge first" in private(await world.press(world.bob, "Gear"))
    await world.restart()
    await world.press(world.bob, "Accept", card)
    stored = await world.stored()
    assert (stored.status, stored.names) == ("live", ["Lil'Beasty", "Speedy McGee"])


async def test_two_takers_at_once_make_one_match(world):
    await start(world, world.alice, "Duel", "Challenge", "Challenge anyone")
    place = {"guild_id": world.guild.id, "channel_id": world.channel.id}
    first, second = await asyncio.gather(
        *(
            world.bot.engine.run(
                open_challenges.accept, Caller(user_id=e.id, name="T", **place), 1, 0
            )
            for e in (world.bob, world.carol)
        ),
        return_exceptions=True,
    )
    assert first.value
    assert isinstance(second, Refusal)
    assert [seat.user_id for seat in (await world.stored()).seats] == [world.alice.id, world.bob.id]


async def test_it_stays_open_while_a_taker_chooses_and_they_get_the_card_that_they_saw(world):
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge")
    picker = await world.press(world.carol, "Accept")
    assert "Choosing takes the challenge" in private(picker)
    await world.do(world.alice, "duel gear", weapon=0)
    assert "have changed" in private(await choose(world.carol, picker, "Speedy McGee"))
    assert (await world.stored()).is_open
    await choose(world.carol, await world.press(world.carol, "Accept"), "Speedy McGee")
    assert (await world.stored()).under_way


async def test_the_challenger_is_asked_about_a_stronger_sheet_and_declining_reopens_it(world):
    await world.do(world.alice, "sheet create 3dt", name="Ana", skill=2, constitution=2)
    await world.do(world.bob, "sheet create 3dt", name="Rex", skill=4, strength=4, constitution=4)
    await world.do(world.carol, "sheet create 3dt", name="Cid", skill=3, constitution=2)
    await world.do(world.alice, "duel challenge")
    assert "up to 5 points" in text(world.prompt())
    await world.press(world.bob, "Accept")
    assert world.pinged(world.prompt()) == [world.alice.id]
    assert "took that challenge first" in private(await world.press(world.carol, "Accept"))
    await world.press(world.alice, "Decline")
    await world.press(world.carol, "Accept")
    stored = await world.stored()
    assert (stored.status, stored.names) == ("live", ["Ana", "Cid"])


async def test_open_challenges_are_limited_and_can_be_withdrawn_or_lapse(world):
    for _ in range(open_challenges.MOST_OPEN):
        await world.do(world.alice, "duel challenge")
    assert "Withdraw one first" in private(await world.do(world.alice, "duel challenge"))
    assert "who started this" in private(await world.press(world.bob, "Withdraw"))
    await world.press(world.alice, "Withdraw")
    await world.wait(3 * DAY + 60)
    assert [(await world.stored(n)).status for n in (2, 3)] == ["lapsed", "withdrawn"]
    assert world.story().count("Nobody took it") == 3


async def test_in_a_busy_channel_it_stays_open_unless_it_has_a_thread(world):
    await world.do(world.carol, "duel challenge")
    here = world.prompt()
    await world.do(world.carol, "duel challenge", thread=True)
    apart = world.prompt()
    await world.tgt_duel()
    assert "already running" in private(await world.press(world.dave, "Accept", here))
    await world.press(world.dave, "Accept", apart)
    assert (await world.stored(1)).is_open
    assert (await world.stored(2)).parent_id == world.channel.id


async def test_someone_who_can_only_read_the_channel_cannot_take_it(world):
    silenced = {world.bob: discord.PermissionOverwrite(send_messages=False)}
    stage = world.guild.create_text_channel("stage", overwrites=silenced)
    await world.env.settle()
    await world.do(world.alice, "duel challenge", channel=stage)
    assert "can't take" in private(await world.press(world.bob, "Accept", world.prompt(stage)))


async def test_the_role_is_chosen_in_the_panel_and_its_pings_are_rationed(world):
    role = world.guild.create_role("Duellists")
    await world.env.settle()
    tour = await start(world, world.admin, "Set up the server", "Next")
    await tour.choose(SetupControls.SETUP_CHANGE, role, 1, "challenge_role_id")
    assert f"Open challenges ping:** <@&{role.id}>" in tour.words
    await world.do(world.admin, "mod bar", member=world.dave)
    for member in (world.alice, world.alice, world.dave):
        await world.do(member, "duel challenge")
    await world.alice.click(world.posts()[-3], custom_id=Controls.WITHDRAW.id(1))
    assert pinged_roles(world) == [role.id]
    for member in (world.bob, world.carol, world.admin):
        await world.do(member, "duel challenge")
    assert len(pinged_roles(world)) == 3
    await world.wait(HOUR)
    await world.do(world.alice, "duel challenge")
    assert len(pinged_roles(world)) == 4


async def test_a_deleted_role_is_not_mentioned(world):
    await set_arena(world, challenge_role_id=404)
    await world.do(world.alice, "duel challenge")
    assert "<@&" not in world.prompt().content


async def test_the_challenger_is_asked_about_a_taker_who_would_make_it_unrated(world):
    suspension = Suspension(guild_id=world.guild.id, member_id=world.bob.id, until=None)
    await world.bot.database.transact(lambda conn: suspensions.save(conn, suspension))
    await world.do(world.alice, "duel challenge")
    await world.press(world.bob, "Accept")
    assert "do you accept this opponent" in world.prompt().content
    await world.press(world.alice, "Accept")
    assert (await world.stored()).under_way
