"""Worked values for casting by name, for each hook that several spells share, and for flight."""

from dataclasses import replace

import pytest

from rules.actions import EndEffect, SetEffect, SetHp, Switch, Use
from rules.defenders.combat import casting_by_name
from rules.events import Rolled
from tests.support.fights import refused
from tests.support.heroes import RULES, Heroes, hero

ONI = hero("31420")


def mage(*spells, **more):
    return hero("03400", *spells, **more)


def party(*spells):
    return Heroes(mage(*spells), ONI, hero("21310"), sides=[0, 1, 0])


def rest_of_round(fight):
    while fight.match.current:
        fight.wait()


def test_a_spell_without_numbers_is_paid_for_kept_up_and_let_go():
    fight = party("Círculo de Raios")
    fight.use("circulo-de-raios", on=[1], amount=1)
    assert fight.lines[-1] == "Oni is under Círculo de Raios."
    rest_of_round(fight)
    assert (fight.mp[0], fight.under(1)) == (10, ["Círculo de Raios"])
    fight.use("release/Círculo de Raios")
    fight.wait()
    assert (fight.mp[0], fight.under(1)) == (10, [])


def test_its_cost_follows_the_amount_or_the_targets():
    fight = party("Acordar", "Pânico")
    uses = [Use(0, "acordar", (2,), {"amount": each}) for each in "12"] + [Use(0, "panico", (1, 2))]
    assert [RULES.cost(fight.match, each)["mp"] for each in uses] == [1, 5, 4]


def test_one_that_is_paid_for_once_ends_when_its_caster_falls():
    fight = party("Luz")
    fight.use("luz", on=[2])
    rest_of_round(fight)
    assert (fight.mp[0], fight.under(2)) == (19, ["Luz"])
    fight.do(SetHp(0, 0))
    assert fight.under(2) == []


def test_the_game_master_lifts_it_and_a_caster_cancels_it():
    fight = Heroes(mage("Escuridão"), mage("Arcano"))
    fight.use("escuridao", on=[1])
    before = fight.match
    fight.do(EndEffect(1, "Escuridão"))
    assert fight.under(1) == []
    fight.match = before
    fight.use("cancelamento-de-magia/0")
    assert (fight.under(1), fight.mp) == ([], [18, 16])


def test_an_effect_of_its_name_gives_it_a_number_and_it_is_still_kept_up():
    fight = party("Círculo de Raios")
    fight.use("circulo-de-raios", on=[1], amount=1)
    for amount in (-2, -1):
        fight.do(SetEffect(1, "Círculo de Raios", "armor", amount))
    rest_of_round(fight)
    assert (fight.mp[0], RULES.current(fight.match.fighters[1])["armor"]) == (10, 1)
    fight.use("release/Círculo de Raios")
    fight.wait()
    assert fight.under(1) == []


def test_in_version_3_an_effect_replaces_the_spell_of_its_name():
    fight = party("Arcano")
    fight.match = replace(fight.match, version=3)
    fight.use("protecao-magica", on=[2], amount=1)
    fight.do(SetEffect(2, "Proteção Mágica", "armor", 3))
    rest_of_round(fight)
    assert fight.mp[0] == 18


def test_an_instant_one_stands_for_a_turn_and_cannot_be_cancelled():
    fight = Heroes(mage("Comando de Khalmyr"), mage("Arcano"))
    fight.use("comando-de-khalmyr", on=[1])
    assert fight.under(1) == ["Comando de Khalmyr"]
    assert "cancelamento-de-magia/0" not in fight.offered
    fight.wait()
    fight.wait()
    assert fight.under(1) == []


def test_it_can_be_cast_on_the_fallen_but_not_on_a_crowded_board():
    fight = party("Ressurreição")
    fight.do(SetHp(2, 0))
    for number in range(casting_by_name.MOST_EFFECTS):
        fight.do(SetEffect(1, f"Curse {number}"))
    with refused("ability-targets"):
        fight.use("ressurreicao", on=[1])
    fight.use("ressurreicao", on=[2])
    assert (fight.mp[0], fight.under(2), fight.hp[2]) == (19, [], 0)


def test_it_leaves_the_odds_exact():
    assert RULES.odds.is_exact(party("Luz").match.fighters[0])


def test_a_spell_that_is_played_in_part_can_also_be_cast_by_name():
    assert party("Silêncio").offered[:2] == ["silencio", "silencio/by-name"]


def test_a_shared_upkeep_is_paid_once_and_any_other_for_each_target():
    for spell, key, left in [
        ("Marcha da Batalha", "marcha-da-batalha", 16),
        ("Barreira de Vento", "barreira-de-vento", 0),
    ]:
        fight = party(spell)
        fight.use(key, on=[0, 2])
        rest_of_round(fight)
        assert (fight.mp[0], fight.under(0), fight.under(2)) == (left, [spell], [spell])


def test_healing_reaches_several_allies_for_one_price():
    fight = Heroes(mage("Círculo de Cura", wounds=9), ONI, hero("21310", wounds=9), sides=[0, 1, 0])
    fight.use("circulo-de-cura", 4, 2, on=[0, 2])
    assert (fight.hp, fight.mp[0]) == ([15, 20, 8], 15)


@pytest.mark.parametrize(("face", "hp"), [(4, 17), (5, 13)])
def test_a_test_of_constitution_halves_a_thunderbolt(face, hp):
    fight = Heroes(mage("Trovão"), ONI)
    fight.use("trovao", 5, 2, face, amount=2)
    assert (fight.totals["af"], fight.totals["df"], fight.hp[1]) == (10, 3, hp)


def test_an_explosion_cannot_be_dodged():
    fight = Heroes(mage("Explosão"), hero("05400"))
    fight.use("explosao", 6, 6, 1, amount=2)
    assert (fight.match.incoming, fight.hp[1]) == (None, 11)


@pytest.mark.parametrize(
    ("spell", "key", "faces", "hp", "mp"),
    [
        ("Brilho de Espírito", "brilho-de-espirito", (2, 2, 2, 1), [10, 15], [5, 15]),
        ("Roubo de Vida", "roubo-de-vida", (5, 1, 3), [13, 17], [14, 20]),
        ("Roubo de Magia", "roubo-de-magia", (5, 1), [10, 20], [17, 18]),
        ("Roubo de Magia", "roubo-de-magia", (1, 5), [10, 20], [15, 20]),
    ],
)
def test_a_hit_drains_a_pool(spell, key, faces, hp, mp):
    fight = Heroes(mage(spell, wounds=10, spent={"mp": 5}), ONI)
    fight.use(key, *faces)
    assert (fight.hp, fight.mp) == (hp, mp)


def test_a_poison_is_resisted_at_a_penalty_and_can_be_cured():
    fight = Heroes(mage("Ferrões Venenosos"), hero("31420", "Cura Mágica"))
    fight.use("ferroes-venenosos", 2, 2, 1, 4)
    assert (fight.of(Rolled)[-1].needed, fight.hp[1]) == (3, 20 - 3 - 1)
    fight.use("cura-magica/cure")
    assert fight.under(1) == []


def test_whoever_is_tougher_than_the_casters_skill_is_immune():
    fight = Heroes(mage("Desmaio"), ONI)
    fight.use("desmaio")
    assert (fight.lines[-1], fight.mp[0]) == ("Oni is too tough for Desmaio.", 18)


def test_a_spell_that_raises_armor_leaves_a_higher_one_alone():
    fight = Heroes(hero("03430", "Armadura de Allihanna"), ONI)
    fight.use("armadura-de-allihanna", amount=2)
    assert RULES.current(fight.match.fighters[0])["armor"] == 3


@pytest.mark.parametrize(("against", "defence"), [("strength", 7), ("firepower", 4)])
def test_a_protection_holds_only_against_what_was_picked(against, defence):
    fight = Heroes(hero("00430", "Armadura Extra (magia)"), ONI)
    fight.use("armadura-extra-magia/broad", against=against)
    fight.strike(1, 1)
    assert fight.totals["df"] == defence


def test_silence_stops_every_spell_but_the_one_that_overcomes_it():
    fight = Heroes(mage("Silêncio"), mage("Arcano", "Mágica Silenciosa"))
    fight.use("silencio", 6)
    assert fight.offered[:2] == ["magica-silenciosa-de-talude", "ataque-especial-0"]
    fight.use("magica-silenciosa-de-talude")
    fight.wait()
    assert "ataque-magico" in fight.offered


def test_the_spell_of_invisibility_ends_when_its_bearer_casts_another():
    fight = Heroes(mage("Invisibilidade (magia)", "Luz"), ONI)
    fight.use("invisibilidade-magia")
    fight.wait()
    fight.use("luz")
    assert fight.under(0) == ["Luz"]


def test_faerie_fire_shows_the_invisible():
    fight = Heroes(hero("00100", "Invisibilidade"), mage("Fogo das Fadas"))
    fight.use("invisibilidade")
    fight.use("fogo-das-fadas", 6)
    fight.wait()
    fight.strike(1, 3)
    assert fight.totals["af"] == 1 + 3


def test_the_quick_make_a_plain_attack_twice():
    fight = Heroes(mage("Velocidade"), ONI)
    fight.use("velocidade")
    fight.wait()
    fight.strike(5, 1, 4, 1)
    assert fight.hp[1] == 20 - 4 - 3


@pytest.mark.parametrize(
    ("element", "costs"), [("ar", [5, 2, 1]), ("fogo", [10, 4, 1]), ("", [10, 4, 2])]
)
def test_an_elementalist_pays_half_for_the_spells_of_that_school(element, costs):
    spells = ("Ataque Vibratório", "Enxame de Trovões", "Explosão")
    match = Heroes(mage(f"Elementalista: {element}", *spells), ONI).match
    assert [each.cost["mp"] for each in RULES.abilities.of(match, 0)[:3]] == costs


@pytest.mark.parametrize(
    ("traits", "style", "force"),
    [
        ((), "melee", 3),
        ((), "ranged", 5),
        (("Membros Elásticos",), "melee", 5),
        (("*Voo",), "melee", 5),
    ],
)
def test_a_flyer_is_hard_to_reach_in_melee_from_the_ground(traits, style, force):
    fight = Heroes(hero("13401", *traits), hero("00400", "*Voo"))
    fight.strike(1, 1, style=style)
    assert fight.totals["af"] == force


def test_an_earthquake_spares_a_flyer_only_while_flight_is_switched_on():
    fight = Heroes(mage("Terremoto"), hero("00400", "Voo"))
    assert "terremoto" in fight.offered
    fight.do(Switch(1, "voo", True))
    assert "terremoto" not in fight.offered


def test_restricao_de_poder_doubles_every_cost():
    fight = Heroes(mage("*Restrição de Poder", "Proteção Mágica"), ONI)
    fight.use("protecao-magica", amount=2)
    fight.wait()
    assert fight.mp[0] == 20 - 8 - 8


def test_forma_alternativa_trades_two_characteristics_until_it_is_let_go():
    fight = Heroes(hero("41500", "Forma Alternativa"), ONI)
    fight.use("forma-alternativa", stat="armor")
    assert list(RULES.current(fight.match.fighters[0]).values()) == [0, 1, 5, 4, 0]
    fight.wait()
    fight.use("release/Forma Alternativa")
    fight.wait()
    fight.wait()
    assert (fight.under(0), fight.mp[0]) == ([], 25)
