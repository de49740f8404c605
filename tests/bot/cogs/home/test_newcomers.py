"""Someone who knows only `/start` is led to a first post, a first roll or a first scene."""

import discord
import pytest

from tests.support.home import set_arena, start
from tests.support.statements import statements
from tests.support.world import labels, private, text


async def test_a_newcomer_is_asked_what_they_came_for(world):
    tour = await start(world, world.alice)
    assert "What did you come to do?" in tour.words
    assert list(tour.buttons) == ["Write", "Duel", "Run a game", "Roll dice", "Help"]


async def test_a_writer_follows_the_leading_button_to_a_first_post(world):
    tour = await start(world, world.alice, "Write")
    assert tour.leading == ["New character"]
    await (await tour.tap(*tour.leading)).submit(name="Wren")
    await (await tour.tap(*tour.leading)).submit(post="She knocks.")
    (post,) = world.in_character()
    assert (post.author.name, post.content) == ("Wren", "She knocks.")
    assert tour.steps == 6


async def test_a_duellist_rolls_in_three_steps_and_finishes_by_buttons(world):
    tour = await start(world, world.alice, "Duel")
    assert tour.leading == ["Practise"]
    await tour.tap("Practise")
    assert (tour.steps, (await world.stored()).under_way) == (3, True)
    assert "Go to the fight" in (await start(world, world.alice, "Duel")).buttons

    while (await world.stored()).under_way:
        attack = next(each for each in labels(world.prompt()) if each.startswith("Attack"))
        await world.press(world.alice, attack)
    assert (await start(world, world.alice, "Duel")).leading == ["Build a fighter"]


async def test_a_game_master_gets_a_scene_and_its_panel(world):
    tour = await start(world, world.alice, "Run a game")
    assert tour.leading == ["Open a scene"]
    await (await tour.tap("Open a scene")).submit(title="The Ferry", order=["rotation"])
    assert "The Ferry" in text(world.prompt())
    assert {"Narrate", "Start a fight", "Close"} <= set(tour.buttons)
    assert tour.steps == 4
    await (await tour.tap("Narrate")).submit(post="Fog rises.", character="Narrator")
    assert world.in_character()[-1].content == "Fog rises."


async def test_a_second_scene_is_offered_a_thread(world):
    await world.do(world.bob, "scene open", title="The Ferry")
    tour = await start(world, world.alice, "Run a game", "Open another")
    assert tour.result.modal["components"][-1]["component"]["default"] is True
    await tour.submit(title="The Mill", order=["free"], thread=True)
    assert f"<#{world.channel.threads[0].id}>" in tour.words


@pytest.mark.parametrize(("wish", "setting"), [("Write", "posting_channels"), ("Duel", "channels")])
async def test_a_channel_that_the_staff_keep_clear_says_where_to_go(world, wish, setting):
    tavern = world.guild.create_text_channel("tavern")
    await world.env.settle()
    await set_arena(world, **{setting: (tavern.id,)})
    tour = await start(world, world.alice, wish)
    assert f"<#{tavern.id}>" in tour.words
    assert not {"New character", "Practise"} & set(tour.buttons)
    assert (await start(world, world.alice, wish, channel=tavern)).leading


async def test_a_busy_channel_suggests_only_those_that_the_member_can_use(world):
    hidden = {world.alice: discord.PermissionOverwrite(view_channel=False)}
    yard, vault = (
        world.guild.create_text_channel("yard"),
        world.guild.create_text_channel("vault", overwrites=hidden),
    )
    closed = await world.channel_denying(send_messages=True)
    await world.do(world.bob, "duel practice")
    words = (await start(world, world.alice, "Duel")).words
    assert "already running" in words
    assert [each.name for each in (yard, vault, closed) if str(each.id) in words] == ["yard"]


async def test_other_busy_channels_are_not_suggested_and_cost_no_statement(world):
    others = [world.guild.create_text_channel(name) for name in ("pit", "ring", "yard")]
    costs = []
    for channel in (world.channel, *others[:2]):
        await world.do(world.bob, "duel practice", channel=channel)
        with statements() as seen:
            words = (await start(world, world.alice, "Duel")).words
        costs.append(len(seen))
    assert [each.name for each in others if str(each.id) in words] == ["yard"]
    assert len(set(costs)) == 1


async def test_a_channel_where_the_bot_cannot_post_names_the_permission(world):
    closed = await world.channel_denying(embed_links=True)
    words = (await start(world, world.alice, "Write", channel=closed)).words
    assert "Embed Links" in words
    assert f"<#{world.channel.id}>" in words


async def test_a_challenged_newcomer_is_sent_to_the_card(world):
    await world.do(world.bob, "duel challenge", opponent=world.alice)
    tour = await start(world, world.alice)
    assert tour.buttons["Go to the challenge"]["url"].endswith(str(world.prompt().id))
    assert "Write" in tour.buttons


async def test_what_the_server_does_not_play_leaves_the_home_and_the_help(world):
    await world.do(world.bob, "sheet create story", name="Wren")
    stale = await start(world, world.alice)
    await set_arena(world, plays=("writing",))
    assert "Duel" not in (await start(world, world.alice)).buttons
    fighting = {"Practise", "Challenge", "Open a lobby", "Build a sheet"}
    assert not fighting & set((await start(world, world.bob)).buttons)
    assert "no longer plays" in (await stale.tap("Duel")).words
    assert "/duel" not in private(await world.do(world.bob, "help", topic="commands"))

    await set_arena(world, plays=("3dt",))
    home = await start(world, world.bob)
    assert fighting <= set(home.buttons)
    assert not {"Write a post", "New character"} & set(home.buttons)
    assert [each for each in (await home.tap("Open a lobby")).buttons if "TGT" in each] == []
    helped = await start(world, world.bob, "Help")
    offered = str(helped.panel.components)
    assert ("3D&T rules" in offered, "TGT rules" in offered) == (True, False)
    assert "Write" not in helped.buttons


async def test_practice_on_a_server_of_one_game_is_in_that_game(world):
    await set_arena(world, plays=("3dt",))
    await start(world, world.alice, "Duel", "Practise")
    assert (await world.stored()).system.key == "3dt"
