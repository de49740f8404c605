"""Each mode, from making the characters to the final scores."""

import hashlib
import re

import pytest

from bot.storage.fights import steps
from rules.dice import CheckableDice
from rules.records.log import replay
from tests.support.world import DAY, attached, controls, labels, private, text

MODES = ["aspects", "standard", "3dt"]


async def by_command(world):
    if "Dodge" in labels(world.prompt()):
        return await world.do(world.awaited(), "defend", how="dodge")
    return await world.do(world.awaited(), "attack")


async def by_control(world):
    first = controls(world.prompt())[0]
    if "options" in first:
        return await world.awaited().select(world.prompt(), ["Ankle"])
    return await world.press(world.awaited(), first["label"])


@pytest.mark.parametrize("move", [by_command, by_control])
@pytest.mark.parametrize("mode", MODES)
async def test_a_match_plays_to_its_end_across_a_restart(world, mode, move):
    if mode != "standard":
        await (world.tgt_pair() if mode == "aspects" else world.defenders_pair())
    await world.duel()
    await move(world)
    await world.restart()
    while "Final scores" not in text(world.last()):
        assert [post for post in world.posts() if post.components] == [world.last()]
        assert world.pinged(world.last()) == [world.awaited().id]
        await move(world)

    stored_match = await world.stored()
    winner, loser = sorted(stored_match.game.fighters, key=lambda fighter: -fighter.hp)
    final = text(world.last())
    assert (stored_match.mode, loser.hp) == (mode, 0)
    assert f"{stored_match.names[winner.side]} wins!" in final
    assert f"HP {winner.hp}/{winner.max_hp}" in final
    assert re.search(rf"{winner.hits} hits? in \d+ attacks?, {winner.dealt} damage dealt", final)
    assert [each for post in world.posts() for each in labels(post)] == ["Rematch"]
    log = await world.bot.database.transact(
        lambda conn: steps.read(conn, 1, 0, stored_match.log.step)
    )
    assert replay(log)[-1] == stored_match.game


async def test_the_games_own_round_reads_the_same_in_a_channel(world):
    await world.do(world.alice, "sheet create tgt", name="Lil'Beasty", strength=1, weapon=1)
    await world.do(world.bob, "sheet create tgt", name="Speedy McGee", speed=3, weapon=1, armor=1)
    await world.duel()
    world.dice.load(3, 4)
    await world.do(world.alice, "attack", aim="ankle")
    assert world.last().embeds[0].description.splitlines()[:2] == [
        "-# ⚔️ Lil'Beasty rolls 1d12 attacking Ankle & gets 3. Lil'Beasty +1 Strength +1 Weapon = 5",
        "-# 🛡️ Speedy McGee rolls 1d12 defending Ankle & gets 4. Speedy McGee +3 Speed +1 Armor = 8",
    ]


async def test_the_secret_is_kept_until_the_end_and_then_explains_every_die(world):
    world.bot.engine.dice = CheckableDice
    await world.tgt_duel()
    seal = re.search(r"Dice seal: `(\w+)`", world.story())[1]
    await by_command(world)
    secret = (await world.stored()).log.seals[0].secret
    assert secret not in str([request.json for request in world.env.http_requests])

    await world.do(world.alice, "duel yield")
    shown = bytes.fromhex(re.search(r"Dice secret: `(\w+)`", text(world.last()))[1])
    assert hashlib.sha256(shown).hexdigest() == seal
    for step in await world.bot.database.transact(lambda conn: steps.read(conn, 1, 0, 1)):
        dice = CheckableDice(shown, step.number, step.cause)
        assert step.cause in world.env.backend.interactions
        assert [dice.roll(die.sides) for die in step.dice] == [die.face for die in step.dice]


async def test_an_attack_waits_for_its_defence_across_a_restart(world):
    await world.defenders_duel()
    world.dice.load(6)
    await world.press(world.alice, "Attack in melee")
    await world.restart()
    assert "AF 16" in private(await world.do(world.bob, "duel status"))
    world.dice.load(2, 3)
    await world.press(world.bob, "Dodge")
    assert "Rex takes 12 damage. HP 3/15" in text(world.last())


@pytest.mark.parametrize("wait", [16 * 60, 16 * DAY])
async def test_a_late_reply_works(world, wait):
    await world.tgt_duel()
    await world.env.advance_time(wait)
    await world.press(world.alice, "Attack")
    assert "Lil'Beasty rolls" in text(world.last())


async def test_a_hundred_automatic_rounds_take_one_post_and_a_file(world):
    for member in (world.alice, world.bob):
        await world.do(member, "sheet create 3dt", name="Troll", strength=2, constitution=50)
    await world.duel(auto=True)
    log = (await attached(world.last(), ".txt")).decode()
    assert len(world.posts()) == 2
    assert "The match is a draw" in world.last().content
    assert log.count("attacking in melee") == 200
    assert "Troll 2: HP" in log
    assert [each for post in world.posts() for each in labels(post)] == ["Rematch"]


async def test_a_practice_foe_answers_in_the_same_post(world):
    await world.tgt_pair()
    world.dice.load(20, 1)
    await world.do(world.alice, "duel practice", foe="minotaurguy")
    await world.press(world.alice, "Attack")
    assert re.search(
        r"Lil'Beasty rolls.*attacking(.|\n)*MinotaurGuy rolls.*attacking", text(world.last())
    )
    assert world.awaited() is world.alice


@pytest.mark.parametrize("foe", [{}, {"foe": "Kaede"}, {"foe": "Speedy McGee"}])
async def test_practice_needs_no_character(world, foe):
    await world.do(world.alice, "duel practice", auto=True, **foe)
    assert "Final scores" in text(world.last())


async def test_editing_or_deleting_a_character_leaves_the_match_alone(world):
    await world.tgt_duel()
    before = (await world.stored()).game
    form = await world.do(world.alice, "sheet edit")
    await world.alice.submit_modal(form, {"name": "Other", "numbers": "speed 3"})
    asked = await world.do(world.bob, "sheet delete", character="speedy mcgee")
    await world.bob.click(asked.response, label="Delete")
    assert (await world.stored()).game == before
    await world.press(world.alice, "Attack")
    assert "Lil'Beasty rolls" in text(world.last())
    assert "Speedy McGee rolls" in text(world.last())
