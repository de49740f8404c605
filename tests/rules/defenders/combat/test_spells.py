"""The twelve commonest spells, the death test, and the improvised move."""

import pytest

from rules.actions import EndEffect, SetEffect, SetHp
from tests.support.fights import refused
from tests.support.heroes import Heroes, hero

ONI = hero("31420")


def mage(*spells, **more):
    return hero("03400", *spells, **more)


def party(*spells, wounds=0, **settings):
    return Heroes(mage(*spells), ONI, hero("21310", wounds=wounds), sides=[0, 1, 0], **settings)


@pytest.mark.parametrize("school", ["Magia Branca", "Magia Elemental", "Magia Negra", "Arcano"])
def test_every_caster_knows_the_common_spells_and_no_others(school):
    assert Heroes(mage(school), ONI).offered == [
        "ataque-magico",
        "protecao-magica",
        "deteccao-de-magia",
        "forca-magica",
        "pequenos-desejos",
        "ataque-especial-0",
        "ataque-concentrado",
    ]


@pytest.mark.parametrize(
    ("spell", "key", "amount", "faces", "force", "defence", "cost"),
    [
        ("Bola de Fogo", "bola-de-fogo", 10, (6, 1), 19, 4, 10),
        ("Enxame de Trovões", "enxame-de-trovoes", 1, (2, 5, 6), 10, 7, 4),
        ("Lança Infalível", "a-lanca-infalivel-de-talude", 4, (), 8, 2, 4),
    ],
)
def test_spells_that_attack(spell, key, amount, faces, force, defence, cost):
    fight = Heroes(mage(spell), ONI)
    fight.use(key, *faces, amount=amount)
    assert (fight.totals, fight.mp[0]) == ({"af": force, "df": defence}, 20 - cost)


@pytest.mark.parametrize(("element", "cost"), [("fogo", 3), ("água", 5)])
def test_elementalista_halves_its_elements_costs(element, cost):
    fight = Heroes(
        mage("Bola de Fogo", f"Elementalista: {element}"), hero("31420", "Vulnerabilidade: fogo")
    )
    fight.use("bola-de-fogo", 1, 1, amount=5)
    assert (fight.mp[0], fight.totals["df"]) == (20 - cost, 2)


def test_protecao_magica_is_paid_for_each_turn_until_it_cannot_be():
    fight = Heroes(mage("Arcano"), ONI)
    fight.use("protecao-magica", amount=4)
    fight.strike(1)
    fight.meet("block", 1)
    assert (fight.totals["df"], fight.mp[0]) == (8, 4)
    fight.wait()
    fight.wait()
    assert (fight.under(0), fight.mp[0]) == ([], 4)


def test_letting_a_spell_go_is_free_and_it_lasts_for_what_was_paid():
    fight = Heroes(mage("Arcano"), ONI)
    fight.use("protecao-magica")
    fight.wait()
    decision = fight.match.decision
    fight.use("release/Proteção Mágica")
    assert (fight.match.decision, fight.under(0)) == (decision, ["Proteção Mágica"])
    fight.wait()
    fight.wait()
    assert (fight.under(0), fight.mp[0]) == ([], 16)


def test_a_spell_ends_when_its_caster_falls():
    fight = party("Arcano")
    fight.use("protecao-magica", on=[2])
    fight.do(SetHp(0, 0))
    assert fight.under(2) == []


def test_aumento_de_dano_makes_a_blow_stronger_and_magical():
    fight = Heroes(mage("Aumento de Dano"), hero("31420", "Armadura Extra: magia"))
    fight.use("aumento-de-dano", amount=3)
    fight.wait()
    fight.strike(1, 1)
    assert fight.totals == {"af": 7, "df": 6}


@pytest.mark.parametrize(("magic", "defence"), [(True, 8), (False, 4)])
def test_barreira_mistica_stops_only_magic(magic, defence):
    fight = Heroes(mage("Barreira Mística"), mage("Arcano"))
    fight.use("barreira-mistica", amount=2)
    fight.use("ataque-magico", 1, 1) if magic else fight.strike(1, 1)
    assert fight.totals["df"] == defence


def test_cancelamento_costs_twice_the_spell():
    fight = Heroes(mage("Arcano"), mage("Arcano"))
    fight.use("protecao-magica", amount=2)
    fight.use("cancelamento-de-magia/0")
    assert (fight.under(0), fight.mp) == ([], [16, 12])


def test_cura_magica_heals_a_die_for_two_mp_up_to_the_maximum():
    assert "cura-magica" not in party("Cura Mágica").offered
    fight = party("Cura Mágica", wounds=8)
    fight.use("cura-magica", 4, 6, amount=2)
    assert (fight.hp[2], fight.mp[0]) == (15, 16)


def test_cura_magica_brings_a_fallen_ally_back():
    fight = party("Cura Mágica")
    fight.do(SetHp(2, 0))
    fight.use("cura-magica", 3)
    fight.wait()
    assert (fight.hp[2], fight.match.current) == (3, 2)


def test_cegueira_blinds_and_cura_magica_ends_it():
    fight = Heroes(mage("Cegueira"), hero("24200", "Cura Mágica"))
    fight.use("cegueira", 3)
    fight.strike(1, 1)
    assert (fight.totals["af"], fight.mp[0]) == (6, 17)
    fight.wait()
    fight.use("cura-magica/cure")
    assert (fight.under(1), fight.mp[1]) == ([], 6)


@pytest.mark.parametrize(
    ("spell", "key", "cost", "wakes"),
    [("Paralisia (magia)", "paralisia-magia", 2, True), ("Sono", "sono", 3, False)],
)
def test_paralisia_ends_with_an_attack_and_sono_with_damage(spell, key, cost, wakes):
    fight = Heroes(mage(spell), hero("00290"), hero("00290"), sides=[0, 1, 1])
    fight.use(key, 3, 2, on=[1, 2])
    assert (fight.mp[0], fight.match.current) == (20 - 2 * cost, 2)
    fight.wait()
    fight.strike(1, target=1)
    assert (fight.under(1) == []) == wakes


@pytest.mark.parametrize(
    ("face", "fate"),
    [(1, "very-weak"), (2, "unconscious"), (3, "unconscious"), (4, "nearly-dead"), (6, "dead")],
)
def test_the_death_test(face, fate):
    fight = Heroes(ONI, hero("00100"), death_test=True)
    fight.strike(5, 1, face)
    assert fight.told[-2:] == ["out", fate]


def test_damage_at_0_hp_forces_another_test_and_the_worse_stands():
    fight = Heroes(ONI, mage("Cura Mágica"), hero("00100"), sides=[0, 1, 1], death_test=True)
    fight.do(SetHp(2, 0), 4)
    for face, fate in ((1, "nearly-dead"), (6, "dead")):
        fight.use("golpe-final", 1, face)
        assert fight.told[-1] == fate
        assert ("cura-magica" in fight.offered) == (fate != "dead")
        fight.wait()
    assert "golpe-final" not in fight.offered


def test_an_improvised_move_is_only_where_it_is_allowed():
    with refused("ability-unknown"):
        Heroes(mage(), ONI).use("improvise", on=[1], bonus="+2 Giro")


@pytest.mark.parametrize(
    "bonus",
    [
        "+2 Giro duplo",
        "Giro duplo +2",
        "2, Giro duplo",
        "Giro duplo 2",
        "FA+2 Giro duplo",
        "Giro duplo (+2)",
    ],
)
def test_an_improvised_bonus_stands_under_its_name_and_is_not_doubled(bonus):
    fight = Heroes(hero("13400"), ONI, improvise=True)
    fight.use("improvise", 6, 1, bonus=bonus, amount=7)
    assert "Kai +3 Skill +2 (Double 1) Strength +2 Giro duplo = AF 13" in fight.lines
    assert fight.mp[0] == 13


@pytest.mark.parametrize(
    ("bonus", "force"), [("F+2 Giro", 15), ("Golpe 2 mãos +3", 14), ("H-1", 10)]
)
def test_an_improvised_bonus_is_read_as_players_write_it(bonus, force):
    fight = Heroes(hero("13400"), ONI, improvise=True)
    fight.use("improvise", 6, 1, bonus=bonus)
    assert fight.totals["af"] == force


def test_an_improvised_guard_lasts_until_its_bearers_turn():
    fight = party(improvise=True)
    fight.use("improvise", on=[2], style="guard", bonus="+3 Escudo")
    fight.strike(1, 1, target=2)
    assert (fight.totals["df"], fight.under(2)) == (6, [])


def test_an_improvised_guard_is_not_for_a_foe_and_ends_no_spell():
    fight = Heroes(mage("Cegueira"), ONI, improvise=True)
    with refused("guarding-a-foe"):
        fight.use("improvise", style="guard", bonus="+3 Escudo")
    fight.use("cegueira", 6)
    fight.use("improvise", on=[1], style="guard", bonus="+1 Cegueira")
    fight.wait()
    assert fight.under(1) == ["Cegueira"]


@pytest.mark.parametrize(
    "bonus", ["", "+101 Giro", "+1 " + "x" * 33, "+1d Fogo", "Giro", "+1 F +2 H"]
)
def test_a_bonus_that_cannot_be_read_is_refused(bonus):
    with refused("bonus-unreadable"):
        Heroes(mage(), ONI, improvise=True).use("improvise", bonus=bonus)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_game_masters_effect_lasts_for_that_many_of_the_fighters_turns(seat):
    fight = Heroes(hero("11910"), hero("11910"))
    fight.do(SetEffect(seat, "Bênção", "attack", 2, turns=2))
    blessed = 0
    for _ in range(8):
        fight.strike(1, 1)
        blessed += fight.totals["af"] == 5
    assert blessed == 2
    with refused("effect-unknown"):
        fight.do(EndEffect(seat, "Bênção"))
