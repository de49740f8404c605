"""Matches of more than two."""

import pytest

from tests.support.world import controls, labels, private, text


async def add(world, name):
    picker = await world.press(world.dave, "Add fighter")
    await world.dave.select(picker.response, [name])


async def set_up(world, seat, **values):
    panel = await world.press(world.dave, "Set up")
    form = await world.dave.select(panel.response, [str(seat)])
    return await world.dave.submit_modal(form, {"side": ["1"], **values})


async def fight_out(world, channel):
    while "Final scores" not in text(world.last(channel)):
        prompt = world.prompt(channel)
        label = next(each["label"] for each in controls(prompt) if "label" in each)
        await world.press(world.awaited(channel), label, prompt)


@pytest.mark.parametrize(("system", "template"), [("tgt", "MinotaurGuy"), ("3dt", "Kaede")])
async def test_two_against_two_in_a_thread(world, system, template):
    players = (world.alice, world.bob, world.carol, world.dave)
    for player in players:
        await world.do(
            player, f"sheet create {system}", name=f"Sir {player.name}", template=template
        )
    await world.do(world.alice, "duel open", teams=True, thread=True)
    for player in players:
        await world.press(player, "Join")
    await world.press(world.alice, "Start")
    (thread,) = world.channel.threads
    assert thread.name == "Sir Alice, Sir Carol vs Sir Bob, Sir Dave"

    first = world.awaited(thread)
    foes = controls(world.prompt(thread))[0]
    foe = foes["options"][1]
    form = await first.select(world.prompt(thread), [foe["value"]], custom_id=foes["custom_id"])
    choice = {"aim": ["Head"]} if system == "tgt" else {"style": ["melee"]}
    await first.submit_modal(form, {"target": [foe["label"]], **choice})
    assert f"{foe['label']} rolls" in text(world.last(thread))
    await world.do(first, "say", post="For the team!", channel=thread)
    await world.restart()
    await fight_out(world, thread)

    final = world.last(thread)
    assert (
        "Sir Alice and Sir Carol win!" in final.content
        or "Sir Bob and Sir Dave win!" in final.content
    )
    assert "Sir Alice" in final.attachments[0].description
    assert len(world.in_character(thread)) == 1
    assert [each for post in world.posts() + world.posts(thread) for each in labels(post)] == [
        "Rematch"
    ]


async def test_a_game_master_runs_three_players_against_two_monsters(world):
    await world.do(
        world.dave, "sheet create 3dt", name="Goblin", strength=1, skill=1, constitution=2
    )
    await world.do(world.dave, "duel open", teams=True)
    await add(world, "Goblin")
    await add(world, "Goblin")
    for player in (world.alice, world.bob, world.carol):
        picker = await world.press(player, "Join")
        await player.select(picker.followups[0], ["Kaede"])
    assert "from 1 to 10" in private(await set_up(world, 0, hp="11"))
    await set_up(world, 0, hp="4", ambushed=True)
    await set_up(world, 1, hp="10", autopilot=True)
    world.dice.load(1, 2, 6, 5, 4)
    await world.press(world.dave, "Start")
    assert "Goblin 1 · HP 4/10" in text(world.last())
    assert "surprised" in text(world.last())

    for player in (world.alice, world.bob, world.carol):
        await world.do(player, "duel pass")
    await world.press(world.awaited(), "Block")
    assert "Goblin 2 rolls" in world.story()
    assert "as **Goblin 1**" in text(world.last())
    await world.do(world.dave, "attack", target="kaede 3", post="Snarl!")
    assert world.in_character()[0].author.name == "Goblin 1"
    await fight_out(world, world.channel)
    assert "win!" in world.last().content


async def test_a_lobby_refuses_what_it_should(world):
    await world.do(world.dave, "duel open", mode="aspects")
    assert "two sides" in private(await world.press(world.dave, "Start"))
    assert "Press **Join**" in private(await world.press(world.alice, "Leave"))
    for label in ("Start", "Add fighter", "Set up", "Close"):
        assert "who started this" in private(await world.press(world.alice, label))
    await world.press(world.alice, "Join")
    assert "already" in private(await world.press(world.alice, "Join"))
    for _ in range(15):
        await add(world, "MinotaurGuy")
    assert "16 fighters" in private(await world.press(world.bob, "Join"))
    assert "not chosen a fighter" in private(await world.press(world.dave, "Start"))
    panel = await world.press(world.dave, "Set up")
    await world.press(world.alice, "Leave")
    assert "left the lobby" in private(await world.dave.select(panel.response, ["7"]))


async def test_a_host_who_joins_is_no_longer_the_game_master(world):
    await world.do(world.dave, "duel open")
    await add(world, "MinotaurGuy")
    await set_up(world, 0, hp="1")
    assert "scene that you set" in private(await world.press(world.dave, "Join"))
    await set_up(world, 0, hp="30", autopilot=True)
    await world.press(world.dave, "Join")
    await world.dave.select(world.prompt(), ["0"])
    await world.press(world.dave, "Start")
    monster = (await world.stored()).seats[0]
    assert (monster.user_id, monster.autopilot, monster.wounds) == (None, True, 0)


async def test_eight_long_names_each_for_themself_fit_discords_limits(world):
    await world.do(world.dave, "sheet create tgt", name="*" * 100, speed=3, armor=2)
    await world.do(world.dave, "duel open")
    for _ in range(8):
        await add(world, "*" * 100)
    await world.press(world.dave, "Start")
    assert "Fighter" in labels((await world.press(world.dave, "More")).response)
    await world.press(world.dave, "Write and attack")
    for number in range(1, 9):
        await world.do(world.dave, "duel auto", character=f"{'*' * 98} {number}")
    assert "wins!" in world.last().content


async def test_a_thread_that_cannot_be_made_leaves_the_match_in_the_channel(world):
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await world.tgt_duel(thread=True)
    assert world.awaited() is world.alice


async def test_a_deleted_thread_closes_its_match(world):
    await world.tgt_duel(thread=True)
    world.env.backend.delete_channel(world.channel.threads[0].id)
    await world.env.settle()
    assert (await world.stored()).game.outcome.reason == "closed"
