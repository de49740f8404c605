"""How the autopilot spends a fighter's own advantages and spells."""

from dataclasses import replace

import pytest

from benchmarks.tactics import BUILDS, against_plain, kits, sheet
from rules.actions import Attack, SetCondition, SetHp, SetPool, Use
from rules.autopilot import decide
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.stock import STOCK
from rules.house import HouseRules
from rules.sheet import Trait
from tests.support.heroes import RULES, Heroes, hero

KITS = dict(kits())
HEALER = hero("13310", "Magia Branca", "Cura Mágica")


@pytest.mark.parametrize("build", ["brawler", "archer"])
def test_no_ability_does_clearly_worse_than_plain_attacks_and_together_they_do_better(build):
    shares = {
        name: against_plain(sheet(BUILDS[build], *traits), 12)[0] for name, traits in KITS.items()
    }
    assert min(shares.values()) >= 0.25, shares
    assert sum(shares.values()) / len(shares) > 0.58


@pytest.mark.parametrize("fighter", STOCK[4:8], ids=lambda each: each.name)
def test_a_stock_fighter_beats_a_plain_attacker_with_its_sheet(fighter):
    assert against_plain(fighter, 60)[0] > 0.6


def test_it_leaves_the_free_manoeuvres_and_the_improvised_move_alone():
    fight = Heroes(hero("13500"), hero("12590"), improvise=1)
    assert {"ataque-especial-0", "ataque-concentrado", "improvise"} <= set(fight.offered)
    assert decide(fight.match) == Attack(0, 1, {"style": "melee"})
    assert decide(Heroes(hero("33500", "Ataque Múltiplo"), hero("12510")).match).ability == (
        "ataque-multiplo"
    )


@pytest.mark.parametrize("hp", [0, 3])
def test_it_heals_an_ally_who_is_down_or_nearly(hp):
    fight = Heroes(HEALER, hero("33310"), hero("33310"), sides=(0, 1, 0))
    assert getattr(decide(fight.match), "ability", "") != "cura-magica"
    fight.do(SetHp(2, hp))
    move = decide(fight.match)
    assert (move.ability, move.targets) == ("cura-magica", (2,))


def test_it_does_not_heal_a_scratch():
    fight = Heroes(HEALER, hero("23310"))
    fight.do(SetHp(0, 14))
    assert getattr(decide(fight.match), "ability", "") != "cura-magica"


def test_it_cures_a_strong_ally_who_is_blind():
    fight = Heroes(hero("00310", "Cura Mágica"), hero("23530"), hero("03535"), sides=(0, 1, 0))
    fight.do(SetCondition(2, "blind", True))
    move = decide(fight.match)
    assert (move.ability, move.targets) == ("cura-magica/cure", (2,))


def test_an_area_spell_takes_in_every_foe():
    foes = [hero("22210")] * 3
    fight = Heroes(hero("03310", "Bola de Fogo"), *foes, sides=(0, 1, 1, 1))
    move = decide(fight.match)
    assert (move.ability, move.targets) == ("bola-de-fogo", (1, 2, 3))


def test_it_casts_no_fire_at_one_who_is_invulnerable_to_it():
    mage = hero("03310", "Magia Elemental", "Bola de Fogo")
    assert decide(Heroes(mage, hero("22310", "Invulnerabilidade: fogo")).match).ability == (
        "ataque-magico"
    )


def test_it_shoots_one_who_is_invulnerable_to_melee_until_it_has_no_shots():
    fight = Heroes(hero("42312", "Munição Limitada"), hero("22310", "Invulnerabilidade: F"))
    assert decide(fight.match).choices == {"style": "ranged"}
    fight.do(SetPool(0, "shots", 0))
    assert decide(fight.match).choices == {"style": "melee"}


def test_it_lets_go_of_a_spell_that_does_no_good():
    fight = Heroes(hero("33310", "Barreira Mística"), hero("22310"))
    fight.use("barreira-mistica", amount=2)
    fight.wait()
    assert decide(fight.match) == Use(0, "release/Barreira Mística")
    fight.do(decide(fight.match))
    assert isinstance(decide(fight.match), Attack)


def test_it_recovers_only_while_nobody_can_interrupt():
    fight = Heroes(hero("22410", "Energia Extra 2"), hero("33410"))
    fight.do(SetHp(0, 3))
    assert isinstance(decide(fight.match), Attack)
    fight.do(SetCondition(1, "helpless", True))
    assert decide(fight.match).ability == "energia-extra"


def test_it_uses_a_servers_own_ability():
    own = """
    [rajada]
    name = "Rajada"
    actions = [{ does = "attack", mp = 2, dice = 3 }]
    """
    played = RULES.played((Trait("Rajada"),), HouseRules(abilities=own))
    fight = Heroes(replace(hero("13310"), traits=played), hero("22310"))
    assert decide(fight.match).ability == "rajada"


@pytest.mark.parametrize("ability", ["Tiro Carregável", "Poder Oculto"])
def test_it_gathers_power_against_heavy_armor_that_cannot_hit_back(ability):
    fight = Heroes(hero("01594", ability), hero("00570"))
    assert decide(fight.match).ability == BUILT_IN.key_of(ability)


def test_it_cancels_a_spell_that_has_blinded_it():
    fight = Heroes(hero("01520", "Cegueira"), hero("04524", "Cancelamento de Magia"))
    fight.use("cegueira", 6)
    assert decide(fight.match).ability.startswith("cancelamento-de-magia")


def test_it_raises_a_barrier_only_against_a_foe_who_has_been_spending_mp():
    fight = Heroes(hero("12910", "Barreira Mística"), hero("03920", "Ataque Mágico"))
    assert isinstance(decide(fight.match), Attack)
    fight.do(SetPool(1, "mp", 40))
    assert decide(fight.match).ability == "barreira-mistica"
