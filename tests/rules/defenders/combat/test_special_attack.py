"""Ataque Especial with its options, and the worked values."""

import pytest

from rules.events import Rolled
from tests.support.fights import refused
from tests.support.heroes import Heroes, hero

AE = "ataque-especial"
ONI = hero("31420")
NIMBLE = hero("05420")


def kai(options="", numbers="23210", level=1, **more):
    return hero(numbers, f"Ataque Especial {level}: {options or 'F'}", "F: corte", **more)


def test_the_worked_special_attack():
    fight = Heroes(kai(), ONI)
    fight.use(AE, 4, 3)
    assert (fight.totals, fight.hp, fight.mp) == ({"af": 11, "df": 6}, [10, 15], [9, 20])
    assert fight.lines[:4] == [
        "Kai uses Ataque Especial (F) on Oni.",
        "Kai spends 1 MP. MP 9/10",
        "Kai rolls 1d6 attacking in melee & gets 4.",
        "Kai +3 Skill +2 Strength +2 Ataque Especial = AF 11",
    ]


@pytest.mark.parametrize(("options", "force", "mp"), [("F", 17, 9), ("F; poderoso", 21, 8)])
def test_the_worked_criticals(options, force, mp):
    fight = Heroes(kai(options), ONI)
    fight.use(AE, 6, 3)
    assert (fight.totals["af"], fight.mp[0]) == (force, mp)


@pytest.mark.parametrize(
    ("trait", "defence"),
    [
        ("Armadura Extra: corte", 13),
        ("Vulnerabilidade: corte", 7),
        ("Armadura Extra: Força", 13),
        ("Armadura Extra: fogo e magia", 11),
        ("Armadura Extra: Poder de Fogo", 11),
        ("Armadura Extra", 11),
        ("Armadura Extra: tudo, exceto fogo", 13),
        ("Armadura Extra: tudo menos corte", 11),
        ("Armadura Extra: Força (exceto armas mágicas)", 13),
        ("Armadura Extra: ataques não mágicos", 13),
        ("Armadura Extra: corte mágico", 11),
        ("Armadura Extra: todo dano de fogo", 11),
        ("Demônio: Infravisão; Vulnerabilidade: Elétrico e Corte", 7),
    ],
)
def test_the_worked_damage_types(trait, defence):
    fight = Heroes(kai(), hero("31420", trait))
    fight.strike(5, 6)
    assert fight.totals == {"af": 10, "df": defence}


def test_the_worked_invulnerability():
    fight = Heroes(kai("F, poderoso"), hero("31420", "Invulnerabilidade: corte"))
    fight.use(AE, 6, 3)
    assert (fight.totals, fight.hp[1]) == ({"af": 21, "df": 6}, 19)


def test_the_worked_spell_doubles_nothing():
    fight = Heroes(hero("23210", "Magia Negra"), ONI)
    fight.use("ataque-magico", 6, 3, amount=3)
    assert (fight.totals["af"], fight.mp[0]) == (12, 7)


def test_each_level_adds_two_and_costs_one():
    fight = Heroes(kai(level=3), ONI)
    fight.use(AE, 4, 3)
    assert (fight.totals["af"], fight.mp[0]) == (15, 7)


def test_its_style_is_fixed_when_it_is_bought():
    with refused("choice-unknown"):
        Heroes(kai("PdF"), ONI).use(AE, style="melee")


@pytest.mark.parametrize(
    "details", ["F: Golpe Lento", "F; Punho Poderoso", "F, amplo", "F: Rajada de PdF"]
)
def test_neither_its_name_nor_an_option_for_the_other_style_changes_it(details):
    fight = Heroes(kai(details), ONI)
    fight.use(AE, 6, 3)
    assert (fight.totals["af"], fight.mp[0]) == (17, 9)


def test_a_sheet_with_no_damage_type_deals_crushing():
    fight = Heroes(hero("23210"), hero("31420", "Armadura Extra: contusão"))
    fight.strike(5, 1)
    assert fight.totals == {"af": 10, "df": 6}


@pytest.mark.parametrize(
    ("option", "face", "force", "defence", "cost"),
    [
        ("Poderoso", 5, 12, 6, 2),
        ("Perigoso", 5, 16, 6, 2),
        ("Perigoso", 4, 11, 6, 2),
        ("Penetrante", 4, 11, 4, 2),
        # Oni has Skill 1, and no penalty takes it under 0.
        ("Preciso", 4, 11, 5, 1),
    ],
)
def test_options_that_change_a_sum(option, face, force, defence, cost):
    fight = Heroes(kai(f"F, {option}"), ONI)
    fight.use(AE, face, 3)
    assert (fight.totals, fight.mp[0]) == ({"af": force, "df": defence}, 10 - cost)


@pytest.mark.parametrize(("option", "needed"), [("Lento", 4), ("Preciso", 2), ("Teleguiado", 0)])
def test_options_and_dodges(option, needed):
    fight = Heroes(kai(f"PdF, {option}"), NIMBLE)
    fight.use(AE, 4, *[1] * (not needed))
    if needed:
        fight.meet("dodge", 1)
    assert [e.needed for e in fight.of(Rolled) if e.purpose == "dodge"] == [needed] * bool(needed)


def test_amplo_is_one_roll_that_each_target_meets():
    fight = Heroes(kai("PdF, Amplo"), ONI, NIMBLE, ONI, sides=[0, 1, 1, 1])
    fight.use(AE, 5, 1, 2, on=[1, 2, 3])
    assert (fight.hp, fight.mp[0], fight.match.waiting_on) == ([10, 14, 20, 15], 7, 2)
    fight.meet("block", 1)
    assert (fight.hp[2], fight.match.current) == (18, 1)


def test_paralisante_wounds_and_then_paralyses():
    fight = Heroes(kai("F, Paralisante"), ONI)
    fight.use(AE, 4, 3, 5, amount=2)
    assert (fight.hp[1], fight.mp[0], fight.under(1)) == (15, 6, ["Paralisante"])
    assert "cannot-act" in fight.told


def test_perto_da_morte_unlocks_it_and_it_never_costs_nothing():
    assert AE not in Heroes(kai("F, Perto da Morte", wounds=7), ONI).offered
    fight = Heroes(kai("F, Perto da Morte", wounds=8), ONI)
    fight.use(AE, 4, 3)
    assert fight.mp[0] == 9


def test_a_move_that_cannot_be_paid_for_rolls_no_die():
    fight = Heroes(kai("F, Poderoso", pools={"mp": 1}), ONI)
    assert AE not in fight.offered
    with refused("cannot-pay"):
        fight.use(AE)


def test_everyone_has_ataque_especial_0():
    fight = Heroes(hero("23010"), ONI)
    fight.use("ataque-especial-0", 4, 3)
    assert (fight.totals["af"], fight.mp[0]) == (10, 0)


def test_everyone_can_concentrate_up_to_their_constitution():
    fight = Heroes(hero("23210"), ONI)
    for _ in range(2):
        fight.use("ataque-concentrado")
        fight.wait()
    assert "ataque-concentrado" not in fight.offered
    fight.strike(4, 3)
    assert (fight.totals["af"], fight.under(0)) == (11, [])


def test_whoever_concentrates_has_armor_alone_and_loses_it_to_damage():
    fight = Heroes(hero("23210"), ONI)
    fight.use("ataque-concentrado")
    fight.strike(1)
    assert (fight.totals["df"], fight.under(0)) == (1, [])
