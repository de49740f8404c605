"""Sheets and servers' files that were stored before the spells were known go on as they did."""

import pytest

from rules.defenders import catalogue, custom_abilities, played_traits
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Trait

SYSTEM = SYSTEMS["3dt"]
STATS = SYSTEM.complete({})
SCHOOL = Trait("Magia Negra", "magia-negra")


def keys(*held, abilities=""):
    return [each.key for each in SYSTEM.reread(held, HouseRules(abilities=abilities))]


@pytest.mark.parametrize(
    ("stored", "key"),
    [
        (Trait("Arpão", kind="spell"), "arpao"),
        (Trait("cranio voador"), "cranio-voador-de-vladislav"),
        (Trait("Voo", kind="spell"), "voo-magia"),
        (Trait("Roubo de Vida", kind="advantage"), "roubo-de-vida"),
        (Trait("Dragão"), "dragao"),
        (Trait("Velocidade", kind="advantage"), None),
        (Trait("Surdez", kind="disadvantage"), None),
    ],
)
def test_a_stored_name_is_recognised_unless_its_heading_says_otherwise(stored, key):
    assert keys(stored) == [key]


def test_a_spell_in_the_brackets_of_its_school_is_recognised():
    assert keys(Trait("Magia Branca", "magia-branca", details="Luz")) == ["magia-branca", "luz"]


@pytest.mark.parametrize(
    ("held", "free", "limited"),
    [
        ((SCHOOL, Trait("Arpão", kind="spell")), 2, 2),
        ((SCHOOL, Trait("Arpão", details="1 ponto", kind="spell")), 3, 3),
        ((Trait("Arpão", kind="spell"),), 0, 0),
        ((Trait("Magia Negra", "magia-negra", details="Arpão (2 pts)"),), 2, 2),
        ((Trait("Dragão", kind="race"), Trait("Elfo", "elfo")), 1, 1),
        ((Trait("Kobold", details="-2"),), -2, 0),
        ((Trait("Dragão"), Trait("Radar", "radar")), 1, 1),
        ((Trait("Dragão", kind="race"), Trait("Radar", "radar")), 0, 0),
        ((Trait("Demônio", "demonio", details="Voo"),), 1, 1),
    ],
)
def test_its_points_are_the_same(held, free, limited):
    houses = (HouseRules(), HouseRules(point_limit=12))
    assert [SYSTEM.total(STATS, house, held, {}) for house in houses] == [free, limited]
    assert not list(SYSTEM.faults(held, {}, houses[1]))


def test_a_disability_gives_no_spell_of_its_name():
    deaf = Trait("Deficiência Física", "deficiencia-fisica", details="surdez")
    assert SYSTEM.played((deaf,), HouseRules()) == ()


def test_elemental_among_the_schools_is_a_school():
    read = SYSTEM.read_traits({"traits": "Magia Branca, Elemental e Negra"}, HouseRules())
    assert [each.key for each in read] == ["magia-branca", "magia-elemental", "magia-negra"]


def test_a_servers_own_abilities_keep_the_names_that_are_now_built_in():
    text = """
        glow = { name = "Luz", points = 1, states = ["keen"] }
        torch = { name = "Light", states = ["keen"] }
        haste = { name = "Pressa", aliases = ["Velocidade"], states = ["keen"] }
        force = { name = "Força Mágica", states = ["keen"] }
        mend = { name = "Regeneração", kind = "spell", states = ["keen"] }
    """
    custom_abilities.check(text)
    house = HouseRules(abilities=text)
    stored = [Trait("Luz", "glow"), Trait("Light", "torch"), Trait("Velocidade")]
    stored += [Trait("Força Mágica", "force"), Trait("Regeneração", "regeneracao")]
    played = SYSTEM.played(tuple(stored), house)
    assert [each.name for each in played] == [
        "Luz",
        "Light",
        "Pressa",
        "Força Mágica",
        "Regeneração",
    ]
    assert {played_traits.ability_of(each).states for each in played} == {("keen",)}
    assert SYSTEM.total(STATS, house, (stored[0],), {}) == 1
    assert catalogue.of_server(text).key_of("Arpão") == "arpao"
