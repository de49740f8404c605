import asyncio
import json
import re
import threading
from collections import OrderedDict
from dataclasses import replace
from math import ceil

import numpy as np

from bot import workers
from bot.cli.odds import print_odds
from bot.play.fights.odds import MatchUp
from bot.ui.fights import odds as drawn
from rules.odds import Odds, between, line_up
from rules.probability import estimated_odds
from rules.registry import stock_fighter
from rules.sheet import Trait
from tests.support.cli import riposte
from tests.support.world import controls, private, text


async def test_odds_name_chances_hits_and_length_with_a_chart(world):
    await world.do(world.bob, "sheet create tgt", name="Bull", template="MinotaurGuy")
    answer = (await world.do(world.alice, "odds", first="speedy mcgee", second="bull")).response
    assert all(
        part in text(answer)
        for part in ("Speedy McGee: 38.9%", "Bull: 61.1%", "hits with", "rounds")
    )
    assert "38.9%" in answer.attachments[0].description


async def test_in_a_live_match_the_odds_are_from_here(world):
    await world.tgt_duel()
    await world.do(world.admin, "mod hp", fighter="Lil'Beasty", value=1)
    said = text(await world.do(world.carol, "odds"))
    assert "from here" in said
    assert "Speedy McGee: 9" in said


async def test_the_card_has_the_odds_and_suggests_standard_dice_to_equals(world):
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge", opponent=world.bob, character="MinotaurGuy")
    assert "MinotaurGuy: 61.1%" in text(world.last())
    assert "Standard Dice" not in text(world.last())
    await world.do(world.alice, "duel challenge", opponent=world.bob, character="Speedy McGee")
    assert "Standard Dice" in text(world.last())


async def test_the_aim_menu_has_each_parts_hit_chance(world):
    await world.duel()
    hints = {each["label"]: each["description"] for each in controls(world.last())[0]["options"]}
    assert hints["Torso"].startswith("47.5%")
    assert hints["Ankle"].startswith("45.8%")


async def test_the_dodge_prompt_has_the_likely_cost_of_each_choice(world):
    await world.defenders_duel()
    world.dice.load(6)
    await world.do(world.alice, "attack")
    costs = dict(re.findall(r"-# \*\*(\w+)\*\*: (.+)", text(world.last())))
    assert "9.4 HP" in costs["Dodge"]
    assert "8.3 HP" in costs["Block"]


async def test_odds_that_cannot_be_given_are_refused(world):
    assert "Name two" in private(await world.do(world.alice, "odds"))
    assert "different systems" in private(
        await world.do(world.alice, "odds", first="MinotaurGuy", second="Kaede")
    )
    assert "“Nobody”" in private(
        await world.do(world.alice, "odds", first="Nobody", second="Kaede")
    )


def test_the_command_line_gives_json(tmp_path):
    printed = riposte(
        tmp_path, "odds", "3dt", "A: F3 H2 R2 A1 PdF0", "B: F1 H4 R2 A1 PdF0", "--json"
    )
    assert round(json.loads(printed.stdout)["first"], 9) == 0.216485459
    assert json.loads(printed.stdout)["margin"] == 0


def test_the_command_line_gives_an_estimates_margin(tmp_path):
    given = json.loads(riposte(tmp_path, "odds", "3dt", "Navalha", "Zefira", "--json").stdout)
    assert 0 < given["margin"] < 0.1
    said = riposte(tmp_path, "odds", "3dt", "Navalha", "Zefira").stdout
    assert f"Navalha: about {given['first']:.0%} (±{ceil(100 * given['margin'])})" in said
    assert "Estimated from" in said


async def test_an_estimate_has_its_margin_in_the_answer_the_chart_and_the_card(world):
    answer = (await world.do(world.alice, "odds", first="Navalha", second="Zefira")).response
    figure = re.search(r"Navalha: about \d+% \(±\d+\)", text(answer))[0]
    assert answer.embeds[0].footer.text.startswith("Estimated from")
    assert figure in answer.attachments[0].description
    await world.do(world.bob, "sheet create 3dt", name="Bia", template="Zefira")
    await world.do(world.alice, "duel challenge", opponent=world.bob, character="Navalha")
    assert figure in text(world.last()).replace("\\", "")


async def test_an_estimate_in_portuguese(world):
    world.locales[world.alice.id] = "pt-BR"
    answer = (await world.do(world.alice, "odds", first="Navalha", second="Zefira")).response
    assert re.search(r"Navalha: cerca de \d+% \(±\d+\)", text(answer))


def test_story_traits_that_are_left_out_are_named(capsys):
    kaede = stock_fighter("Kaede")
    print_odds(replace(kaede, traits=(Trait("Arena", "arena"),)), kaede, as_json=False)
    said = capsys.readouterr().out
    assert said.count(": 50%") == 2
    assert "depend on the story: Arena." in said


def test_a_fight_that_is_too_long_shows_no_figure_and_no_chart():
    unknown = Odds(0.5, 0.5, 0, (0, 0), (np.zeros(1), np.zeros(1)), margin=1)
    message = drawn.answer(MatchUp("3dt", ("Kai", "Oni"), None), unknown)
    assert message.embed.description == "This fight is too long to estimate."
    assert not message.uploads


async def test_a_card_defers_for_an_estimate_and_keeps_it_when_automod_rejects_the_names(
    world, monkeypatch
):
    monkeypatch.setattr(estimated_odds, "_answers", OrderedDict())
    monkeypatch.setattr(estimated_odds, "_WORK", 1_000)
    await world.do(world.bob, "sheet create 3dt", name="Bia", template="Zefira")
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await world.do(world.alice, "duel challenge", opponent=world.bob, character="Navalha")
    odds = between(stock_fighter("Navalha"), stock_fighter("Zefira"))
    assert f"Fighter 1: about {odds.first:.0%}" in text(world.last())


async def test_no_card_and_no_exact_odds_wait_behind_a_queue_of_slow_ones(world):
    free = threading.Event()
    plain = line_up(stock_fighter("Kaede"), stock_fighter("Zefira"))
    slow = [world.bot.engine.odds_calculator.slowly(plain) for _ in range(2)]
    queue = asyncio.gather(workers.MATCHES.run(free.wait), *slow)
    try:
        await world.tgt_pair()
        await world.do(world.alice, "duel challenge", opponent=world.bob, character="MinotaurGuy")
        assert "MinotaurGuy: 61.1%" in text(world.last())
        assert "%" in text(await world.do(world.alice, "odds", first="Kaede", second="Zefira"))
        await world.do(world.carol, "sheet create 3dt", name="Bia", template="Fagulha", armor=0)
        await world.do(world.dave, "duel challenge", opponent=world.carol, character="Navalha")
        assert "Bia" in text(world.last())
        assert "%" not in text(world.last())
    finally:
        free.set()
        await queue
