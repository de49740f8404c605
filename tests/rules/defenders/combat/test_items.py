"""Abilities that a fighter brings from items: those that last, and those that are used up."""

from dataclasses import replace

import pytest

from rules import autopilot, items
from rules.actions import Attack
from rules.errors import Refusal
from rules.house import HouseRules
from rules.items import Tie
from rules.registry import SYSTEMS
from tests.support.fights import refused
from tests.support.heroes import RULES, Heroes, hero

ONI = hero("31420")
EXAMPLES = RULES.items.examples
OWN = HouseRules(abilities='[runa]\nname = "Runa"\nbonuses = [{ to = "attack", add = 3 }]')


def bearer(name, tie, uses=0, *traits, **more):
    ability = RULES.items.named(RULES.items.read(tie, OWN), name)
    plain = hero("23210", *traits, **more)
    return replace(plain, traits=(items.carried(ability, 7, uses), *plain.traits))


@pytest.mark.parametrize(
    ("tie", "bonus"),
    [
        (EXAMPLES["sword"], 1),
        (Tie("runa"), 3),
        (Tie('[lamina]\nname = "Lâmina"\nbonuses = [{ to = "attack", add = 2 }]'), 2),
    ],
)
def test_a_sword_adds_to_the_roll_under_its_own_name(tie, bonus):
    fight = Heroes(bearer("Fio da Lua", tie), ONI)
    fight.strike(4, 3)
    assert f"Kai +3 Skill +2 Strength +{bonus} Fio da Lua = AF {9 + bonus}" in fight.lines


def test_a_potion_costs_no_mp_and_runs_out():
    fight = Heroes(bearer("Poção", EXAMPLES["healing"], 2, wounds=9), ONI)
    for left in (2, 1):
        assert RULES.abilities.of(fight.match, 0)[0].left == left
        fight.use("item.7", 3)
        assert "Poção" in fight.lines[0]
        fight.wait()
    kai = fight.match.fighters[0]
    assert (kai.hp, kai.pools["mp"], items.used(kai, kai.traits[0])) == (7, 10, 2)
    with refused("ability-unknown"):
        fight.use("item.7", 3)


def test_a_scroll_costs_what_its_spell_does():
    fight = Heroes(bearer("Pergaminho", Tie("Bola de Fogo", used_up=True), 1), ONI)
    fight.use("item.7", 6, 1, amount=4)
    fight.wait()
    assert (fight.mp[0], "item.7" in fight.offered) == (6, False)


def test_an_item_that_is_used_up_is_not_added_to_each_of_several_blows():
    oil = Tie("Ataque Especial (F)", used_up=True)
    fight = Heroes(bearer("Óleo", oil, 1, "Ataque Múltiplo"), ONI)
    assert [each for each in fight.offered if "item.7" in each] == ["item.7"]


def test_a_shield_is_a_defence_of_its_own_whatever_it_is_called():
    fight = Heroes(hero("00202"), bearer("block", Tie("Deflexão")))
    fight.strike(3, style="ranged")
    assert fight.answers == ["dodge", "Block", "block"]


def test_the_autopilot_uses_nothing_up():
    fight = Heroes(bearer("Bomba", EXAMPLES["bomb"], 5), ONI, ONI, sides=[0, 1, 1])
    assert isinstance(autopilot.decide(fight.match), Attack)


def test_every_example_passes_the_checks():
    assert all(RULES.items.read(each, HouseRules()).rule for each in EXAMPLES.values())


@pytest.mark.parametrize(
    ("tie", "code"),
    [
        (Tie("Regenerassão"), "tie-misspelt"),
        (Tie("Xyzzy"), "tie-unknown"),
        (Tie("Deflexão, Teleporte"), "tie-several"),
        (Tie("Armadura Extra"), "tie-needs-type"),
        (Tie("Boa Fama"), "tie-idle"),
        (Tie("Arena"), "tie-story"),
        (Tie("Pontos de Vida Extras"), "tie-maxima"),
        (Tie("Regeneração", used_up=True), "tie-always-on"),
    ],
)
def test_what_an_item_cannot_be_tied_to(tie, code):
    with refused(code):
        RULES.items.read(tie, HouseRules())


def test_written_lines_are_checked_as_a_servers_abilities_are():
    with pytest.raises(Refusal) as caught:
        RULES.items.read(Tie('# A ring\n\nbonuses = [{ to = "luck", add = 1 }]'), HouseRules())
    assert (caught.value.code, caught.value.facts["line"]) == ("abilities-value", 3)


def test_a_game_without_the_part_ties_nothing():
    with refused("items-untied"):
        SYSTEMS["tgt"].items.read(EXAMPLES["sword"], HouseRules())
