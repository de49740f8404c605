"""Where a server's own abilities, its point limit and a game master's table meet other features."""

import re

import pytest

from tests.support.game_master import GOBLIN
from tests.support.world import private, text

OWN = """
[couro]
name = "Couro"
points = 3
bonuses = [{ to = "armor", add = 4 }]

[veneno]
name = "Veneno"
points = 1
[[veneno.actions]]
does = "affect"
effect = { bonuses = [{ to = "regeneration", add = -6 }], turns = 3 }
"""
EVEN = {"strength": 2, "skill": 2, "constitution": 2, "armor": 1}


async def pair(world, traits):
    await world.do(world.admin, "arena abilities", file=("own.toml", OWN.encode()))
    await world.do(world.alice, "sheet create 3dt", name="Ana", traits=traits, **EVEN)
    await world.do(world.bob, "sheet create 3dt", name="Rex", **EVEN)


async def test_a_card_keeps_its_odds_and_points_once_the_match_has_begun(world):
    await pair(world, "Couro")
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    figures = re.compile(r"[\d.]+%|\d+ points")
    before = figures.findall(text(world.posts()[0]))
    await world.press(world.bob, "Accept")
    (card,) = (each for each in world.posts() if "Challenge" in text(each))
    assert "10 points" in before
    assert figures.findall(text(card)) == before


async def test_a_poison_takes_hp_each_turn_but_not_the_last(world):
    await pair(world, "Veneno")
    await world.duel()
    await world.do(world.alice, "use", ability="Veneno")
    assert "Rex takes 6 damage from Veneno. HP 4/10" in text(world.last())
    for player in (world.bob, world.alice):
        await world.press(player, "Pass")
    assert "Rex · HP 1/10" in text(world.last())


@pytest.mark.parametrize(
    ("traits", "said"),
    [
        ("Invulnerabilidade (fogo)", "not sold: Invulnerabilidade"),
        ("Elfo (Armadura Extra: Força)", "not sold: Armadura Extra"),
        ("Goblin, Zumbi", "one race"),
        ("Bola de Fogo", "need a school"),
        ("Voo, Teleporte, Feio (-3)", "11"),
        ("Demônio (Invulnerabilidade: fogo), Magia Negra, Sono", "Riposte plays"),
    ],
)
async def test_a_point_limit_cannot_be_got_round_with_traits(world, traits, said):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="10")
    made = await world.do(world.alice, "sheet create 3dt", name="Ana", traits=traits, **EVEN)
    assert said in private(made)
    assert bool(await world.sql("SELECT id FROM sheets")) == (said == "Riposte plays")


async def test_monsters_do_not_follow_an_ally_into_the_players_team(world):
    await world.defenders_pair()
    await world.do(world.dave, "duel open", mode="3dt", teams=True)
    await world.press(world.alice, "Join")
    await world.do(world.dave, "mod npc", character="Sálvia", side="Ana")
    await world.do(world.dave, "mod npc", character=GOBLIN, copies=2)
    assert [seat.side for seat in (await world.stored()).seats] == [0, 0, 1, 1]
    assert "begun" in private(await world.do(world.dave, "mod pm", fighter="Ana", value=1))
    assert "no name" in private(await world.do(world.dave, "mod npc", character="F2 H2 R2 A1"))


async def test_a_moderator_switches_story_traits_on_the_card_that_they_host(world):
    await pair(world, "Devoção")
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    assert "Devoção" in str((await world.press(world.admin, "Story traits")).response.components)
