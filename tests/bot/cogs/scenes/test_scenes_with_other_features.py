"""Where a scene meets absences, bars, challenges, deletions and other people's words."""

import pytest

from tests.support.game_master import GOBLIN
from tests.support.scenes import lines, tavern, up_next
from tests.support.stories import story
from tests.support.world import DAY, HOUR, labels, private, text


async def post(world, member, words="Something happens.", **options):
    return await world.do(member, "say", post=words, **options)


async def confirm(world, member, asked):
    await world.press(member, labels(asked.response)[0], asked.response)


@pytest.mark.parametrize("order", ["rotation", "pass"])
async def test_someone_back_from_away_is_called_though_the_rest_were_late(world, order):
    await tavern(world, "bob", "carol", order=order, deadline="1h")
    await world.do(world.bob, "away", until="2 days")
    await world.wait(DAY)
    assert up_next(world) is None
    await world.wait(DAY + 60)
    assert up_next(world) is world.bob
    await world.wait(HOUR)
    assert up_next(world) is None


@pytest.mark.parametrize("going", [("away", {"until": "9 days"}), ("scene leave", {})])
async def test_a_late_writer_who_goes_costs_nobody_their_turn(world, going):
    await tavern(world, "bob", "carol", deadline="1h")
    await world.wait(HOUR + 1)
    await world.do(world.alice, going[0], **going[1])
    await world.wait(HOUR)
    assert up_next(world) is world.carol


async def test_someone_who_came_back_while_the_thread_was_locked_is_called(world):
    thread = await world.thread()
    await tavern(world, "bob", channel=thread)
    await world.do(world.bob, "away", until="2 days")
    await post(world, world.alice, channel=thread)
    await world.bot.get_channel(thread.id).edit(locked=True)
    await world.wait(3 * DAY)
    await world.bot.get_channel(thread.id).edit(locked=False)
    await world.wait(1)
    assert up_next(world, thread) is world.bob


async def test_someone_who_came_back_during_a_fight_is_called_after_it(world):
    await tavern(world, deadline="7d")
    await world.do(world.bob, "sheet create 3dt", name="Ana", skill=2, strength=2, constitution=3)
    await world.do(world.bob, "scene join")
    await world.do(world.bob, "away", until="2 days")
    await post(world, world.alice)
    await world.do(world.alice, "scene fight")
    await world.do(world.alice, "mod npc", character=GOBLIN, auto=False)
    await world.press(world.alice, "Start")
    await world.wait(3 * DAY)
    await world.do(world.alice, "duel yield")
    assert up_next(world) is world.bob


async def test_naming_cannot_start_the_same_deadline_again(world):
    await tavern(world, "bob", "carol", order="pass")
    await post(world, world.alice)
    (line,) = lines(world)
    for who, whom, why in (
        (world.bob, world.bob, "yourself"),
        (world.carol, world.bob, "not yours"),
    ):
        assert why in private(await world.do(who, "scene next", member=whom))
    assert [each.id for each in lines(world)] == [line.id]
    await post(world, world.bob)
    for whom, why in ((world.bob, "yourself"), (up_next(world), "next already")):
        assert why in private(await world.do(world.bob, "scene next", member=whom))


async def test_a_barred_member_cannot_reopen_a_scene(world):
    await tavern(world)
    await world.do(world.alice, "scene close")
    await world.do(world.admin, "mod bar", member=world.alice)
    assert "barred" in private(await world.do(world.alice, "scene reopen"))


async def test_a_challenge_that_waits_does_not_take_a_scenes_post(world):
    await tavern(world, "bob")
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await world.menu(world.alice, "Use as my move", await world.alice.send(world.channel, "Rain."))
    assert up_next(world) is world.bob


async def test_an_ordinary_message_is_told_as_the_active_characters(world):
    await tavern(world, "bob")
    await world.do(world.bob, "sheet create story", name="Finch")
    await world.do(world.bob, "scene join", character="Finch")
    await world.menu(world.bob, "Use as my move", await world.bob.send(world.channel, "Hello."))
    assert await world.sql("SELECT name FROM prose") == [("Finch",)]


async def test_the_card_follows_a_new_name(world):
    await tavern(world, "bob")
    form = await world.do(world.bob, "sheet edit")
    await world.bob.submit_modal(form, {"name": "Finch"})
    assert "**Finch** · Bob" in text(world.posts()[0])


@pytest.mark.parametrize("left", [False, True])
async def test_a_character_made_again_takes_up_their_role(world, left):
    await tavern(world, "bob")
    await confirm(world, world.bob, await world.do(world.bob, "sheet delete", character="Wren"))
    if left:
        await world.do(world.bob, "scene leave")
    await world.do(world.bob, "sheet create story", name="Wren")
    assert "You are in" in private(await world.do(world.bob, "scene join"))
    assert "already" in private(await world.do(world.bob, "scene join"))
    assert (await story(world))[1].count("Played by Bob") == 1


async def test_the_next_to_join_takes_over_a_scene_with_no_game_master(world):
    await tavern(world)
    await confirm(world, world.alice, await world.do(world.alice, "privacy delete"))
    assert "no game master" in private(await world.do(world.bob, "scene close"))
    await world.do(world.bob, "sheet create story", name="Wren")
    await world.do(world.bob, "scene join")
    await world.do(world.bob, "scene close")
    assert "closed" in text(world.last())


@pytest.mark.parametrize("whose", ["onlooker", "onlooker in character", "aside", "deleted"])
async def test_a_reply_quotes_only_what_is_in_the_story(world, whose):
    await tavern(world, "bob")
    await world.do(world.dave, "sheet create story", name="Sable")
    writer = world.dave if "onlooker" in whose else world.alice
    if whose in ("onlooker", "aside"):
        quoted = await writer.send(world.channel, "Not for keeping.")
    else:
        await post(world, writer, "Not for keeping.")
        quoted = world.in_character()[-1]
    form = await world.menu(world.bob, "Reply in character", quoted)
    await world.bob.submit_modal(form, {"post": "Wren shrugs.", "character": "Wren"})
    if whose == "deleted":
        await confirm(world, writer, await world.menu(writer, "Delete post", quoted))
    for told in await story(world):
        assert "Wren shrugs." in told
        assert "Not for keeping" not in told
