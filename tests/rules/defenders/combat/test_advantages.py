"""Every advantage and disadvantage that is played, besides Ataque Especial."""

import pytest

from rules.actions import Pass, SetCondition, Skip, Switch
from rules.events import Rolled, Scored
from tests.support.fights import refused
from tests.support.heroes import Heroes, hero

ONI = hero("31420")
KAI = hero("23212")


def needed(fight):
    return [each.needed for each in fight.of(Rolled) if each.needed is not None]


def forces(fight):
    return [each.total for each in fight.of(Scored) if each.purpose == "af"]


@pytest.mark.parametrize(
    ("numbers", "traits", "hp", "mp"),
    [
        ("00000", [], 1, 1),
        ("00300", [], 15, 15),
        ("00100", ["Pontos de Vida Extras", "Pontos de Magia Extras 2"], 15, 25),
    ],
)
def test_hp_and_mp(numbers, traits, hp, mp):
    fight = Heroes(hero(numbers, *traits), ONI)
    assert (fight.hp[0], fight.mp[0]) == (hp, mp)


def test_aceleracao_is_paid_for_once_and_helps_initiative_and_dodges():
    fight = Heroes(KAI, hero("03200", "Aceleração"), initiative=[6, 1])
    assert (fight.totals["initiative"], fight.mp[1]) == (5, 9)
    fight.strike(3)
    fight.meet("dodge", 1)
    assert (needed(fight), fight.mp[1]) == ([1], 9)


def test_teleporte_is_paid_for_each_time_and_does_not_add_to_aceleracao():
    fight = Heroes(KAI, hero("03200", "Teleporte", "Aceleração"), initiative=[6, 1])
    assert fight.totals["initiative"] == 6
    fight.strike(3)
    assert fight.answers == ["dodge", "teleport", "block"]
    fight.meet("teleport", 2)
    assert (needed(fight), fight.mp[1], fight.told) == ([2], 8, ["dodged"])


@pytest.mark.parametrize(
    ("traits", "choices", "force", "defence"),
    [
        (["F: corte"], {}, 9, 6),
        (["F: corte"], {"type": "fogo"}, 8, 4),
        (["F: corte ou calor"], {}, 9, 4),
        (["F: corte", "Adaptador"], {}, 9, 4),
        (["F: corte", "Adaptador"], {"type": "frio"}, 9, 6),
    ],
)
def test_another_damage_type_costs_one_without_adaptador(traits, choices, force, defence):
    fight = Heroes(hero("23210", *traits), hero("31420", "Vulnerabilidade: fogo"))
    fight.strike(4, 3, **choices)
    assert fight.totals == {"af": force, "df": defence}


@pytest.mark.parametrize(
    ("own", "foe", "force"),
    [(["Arena"], [], 11), (["Inimigo"], [], 11), (["Devoção"], [], 7), ([], ["Ponto Fraco"], 10)],
)
@pytest.mark.parametrize("star", ["", "*"])
def test_what_depends_on_the_story_counts_only_when_switched_on(own, foe, force, star):
    fight = Heroes(hero("23210", *(star + t for t in own)), hero("31420", *(star + t for t in foe)))
    fight.strike(4, 3)
    assert fight.totals["af"] == (force if star else 9)


@pytest.mark.parametrize(("face", "defence"), [(4, 6), (5, 5)])
def test_torcida_cheers_one_and_may_daunt_the_other_until_it_is_switched_off(face, defence):
    fight = Heroes(hero("23210", "Torcida"), ONI)
    fight.do(Switch(0, "torcida", on=True), face)
    fight.strike(4, 3)
    assert fight.totals == {"af": 10, "df": defence}
    fight.do(Switch(0, "torcida", on=False))
    assert fight.under(1) == []


@pytest.mark.parametrize(("trait", "key"), [("Ataque", "ataque"), ("Tiro", "tiro")])
def test_multiple_blows_go_up_to_skill_and_are_each_resolved_alone(trait, key):
    fight = Heroes(hero("23212", f"{trait} Múltiplo"), ONI, ONI, sides=[0, 1, 1])
    with refused("choice-unknown"):
        fight.use(f"{key}-multiplo", amount=4)
    fight.use(f"{key}-multiplo", 1, 1, 2, 1, 3, 1, amount=3, on=[1, 2])
    assert (forces(fight), fight.hp, fight.mp[0]) == ([6, 7, 8], [10, 14, 17], 7)


def test_blows_that_have_nobody_left_to_strike_are_said_to_be_lost():
    fight = Heroes(hero("53212", "Ataque Múltiplo"), hero("00100"), ONI, sides=[0, 1, 1])
    fight.use("ataque-multiplo", 5, 1, amount=3, on=[1])
    assert (forces(fight), fight.mp[0]) == ([13], 7)
    assert [getattr(each, "what", None) for each in fight.events].count("blows-lost") == 1


def test_ataque_especial_is_paid_for_with_each_blow():
    fight = Heroes(hero("23210", "Ataque Múltiplo", "Ataque Especial: F"), ONI)
    fight.use("ataque-multiplo+ataque-especial", 1, 1, 2, 1, amount=2)
    assert (forces(fight), fight.mp[0]) == ([8, 9], 6)


def test_a_fighter_has_skill_many_tries_a_round_and_deflections_count():
    fight = Heroes(hero("03201", "Tiro Múltiplo"), hero("02900", "Deflexão"))
    fight.use("tiro-multiplo", 1, 1, 1, amount=3)
    for _ in range(2):
        fight.meet("deflect", 1)
        assert fight.totals["df"] == 5
    assert (fight.answers, fight.mp[1]) == (["block"], 41)
    fight.meet("block", 1)
    fight.wait()
    fight.strike(1, style="ranged")
    assert fight.answers == ["deflect", "block"]


def test_dodges_run_out_too():
    fight = Heroes(hero("10200"), hero("10200"), hero("01200"), sides=[0, 0, 1])
    fight.strike(1, target=2)
    fight.meet("dodge", 1)
    fight.strike(1, 1, target=2)
    assert fight.told == ["blocked"]


def test_deflexao_does_not_meet_melee():
    fight = Heroes(KAI, hero("02200", "Deflexão"))
    fight.strike(1, 1)
    assert fight.match.current == 1


@pytest.mark.parametrize(("faces", "hp"), [((2, 1), [7, 10]), ((1,), [10, 9])])
def test_reflexao_sends_back_what_it_stops(faces, hp):
    fight = Heroes(KAI, hero("03200", "Reflexão"))
    fight.strike(3, style="ranged")
    fight.meet("reflect", *faces)
    assert (fight.hp, fight.mp[1]) == (hp, 8)


def test_the_surprised_have_armor_alone_and_roll_nothing():
    fight = Heroes(KAI, hero("05420", "Deflexão", conditions=("surprised",)), initiative=[6, 1])
    fight.strike(1, style="ranged")
    assert fight.totals["df"] == 2


@pytest.mark.parametrize(("level", "wounds", "open_"), [(1, 7, False), (1, 8, True), (2, 1, True)])
def test_energia_extra_restores_everything_after_a_turn(level, wounds, open_):
    fight = Heroes(hero("23210", f"Energia Extra {level}", wounds=wounds), ONI)
    assert ("energia-extra" in fight.offered) == open_
    if open_:
        fight.use("energia-extra")
        fight.wait()
        assert (fight.hp[0], fight.mp[0], fight.under(0)) == (10, 8, [])


def test_energia_extra_is_lost_to_damage():
    fight = Heroes(hero("23210", "Energia Extra 2", wounds=1), ONI)
    fight.use("energia-extra")
    fight.strike(1)
    assert fight.hp[0] == 5


def test_energia_vital_makes_up_for_missing_mp_but_never_with_the_last_hp():
    mage = ("23210", "Energia Vital", "Arcano")
    fight = Heroes(hero(*mage, pools={"mp": 1}), ONI)
    fight.use("ataque-magico", 1, 1, amount=3)
    assert (fight.hp[0], fight.mp[0]) == (6, 0)
    fight.wait()
    with refused("cannot-pay-hp"):
        fight.use("ataque-magico", amount=3)


def test_poder_vingativo_takes_an_hp_for_each_use_of_mp():
    fight = Heroes(hero("23210", "Poder Vingativo", "Arcano"), ONI)
    fight.use("ataque-magico", 1, 1, amount=3)
    assert (fight.hp[0], fight.mp[0]) == (9, 7)


@pytest.mark.parametrize(
    ("senses", "melee", "ranged"),
    [
        ([], 6, 4),
        (["Sentidos Especiais: faro aguçado e audição aguçada"], 7, 6),
        (["Radar"], 7, 6),
        (["Sentidos Especiais: todos"], 7, 7),
        (["Ver o Invisível"], 7, 7),
        (["Xamã"], 7, 7),
    ],
)
def test_foes_of_the_invisible_fight_as_the_blind_do(senses, melee, ranged):
    fight = Heroes(hero("00900", "Invisibilidade"), hero("33203", *senses))
    fight.use("invisibilidade")
    for style, force in (("melee", melee), ("ranged", ranged)):
        fight.strike(1, 1, style=style)
        assert fight.totals["af"] == force
        fight.wait()
    assert fight.mp[0] == 42


@pytest.mark.parametrize("blind", ["Cego", "Deficiência Física: cega"])
def test_the_blind_dodge_at_three_less(blind):
    fight = Heroes(hero("11200"), hero("05200", blind))
    fight.strike(1)
    fight.meet("dodge", 1)
    assert needed(fight) == [1]


def test_membros_extras_strike_without_skill_or_else_defend():
    fight = Heroes(hero("23910", "Membros Extras 2"), hero("33420"))
    fight.use("membros-extras", 1, 1, 2, 1, 3, 1)
    assert (forces(fight), fight.mp[0]) == ([6, 4, 5], 45)
    fight.strike(1, 1)
    assert fight.totals["df"] == 5
    fight.wait()
    fight.strike(1, 1)
    assert fight.totals["df"] == 7


def test_paralisia_does_no_damage_and_lasts_a_turn_for_each_mp():
    fight = Heroes(hero("23210", "Paralisia"), ONI)
    fight.use("paralisia", 4, 3, 5, amount=3)
    assert (fight.hp[1], fight.mp[0]) == (20, 7)
    for _ in range(3):
        assert "cannot-act" in fight.told
        fight.wait()
    assert (fight.match.current, fight.under(1)) == (1, [])


def test_damage_ends_paralysis():
    fight = Heroes(hero("23210", "Paralisia"), ONI)
    fight.use("paralisia", 4, 3, 5, amount=5)
    fight.strike(1)
    assert (fight.hp[1], fight.match.current) == (16, 1)


@pytest.mark.parametrize(
    ("own", "foe", "ability", "faces", "expected"),
    [
        ("Paralisia", "Resistência à Magia", "paralisia", (4, 1, 1), 4),
        ("Sono", "Resistência à Magia", "sono", (1,), 4),
        ("Sono", "Voo", "sono", (1,), 2),
    ],
)
@pytest.mark.parametrize("irresistible", [False, True])
def test_resisting(own, foe, ability, faces, expected, irresistible):
    extra = ["Magia Irresistível"] * irresistible
    fight = Heroes(hero("23210", own, *extra), hero("00200", foe))
    fight.use(ability, *faces)
    assert needed(fight) == [expected - (irresistible and ability == "sono")]
    assert "resists" in fight.told


def test_poder_oculto_gives_up_to_five_for_the_fight():
    fight = Heroes(hero("23210", "Poder Oculto"), ONI)
    for stat in ("strength", "strength", "skill", "armor", "armor"):
        fight.use("poder-oculto", stat=stat)
        assert "exposed" in fight.under(0)
        fight.wait()
    assert "poder-oculto" not in fight.offered
    fight.strike(1, 1)
    assert (fight.totals["af"], fight.mp[0], fight.under(0)) == (9, 5, ["Poder Oculto"])


def test_regeneracao_gives_one_a_turn():
    fight = Heroes(ONI, hero("23210", "Regeneração", wounds=5), initiative=[6, 1])
    fight.wait()
    assert fight.hp[1] == 6


@pytest.mark.parametrize(("face", "force"), [(1, 8), (6, 15)])
def test_tiro_carregavel_doubles_the_next_shot(face, force):
    fight = Heroes(hero("23212", "Tiro Carregável"), ONI)
    fight.use("tiro-carregavel")
    fight.wait()
    assert "tiro-carregavel" not in fight.offered
    fight.strike(face, 1, style="ranged")
    assert (fight.totals["af"], fight.mp[0], fight.under(0)) == (force, 8, [])


@pytest.mark.parametrize(("dice", "faces", "force"), [(False, [6], 11), (True, [6, 2], 11)])
def test_toque_de_energia_strikes_all_with_armor(dice, faces, force):
    setting = {"3dt_touch_dice": dice}
    fight = Heroes(hero("23230", "Toque de Energia"), ONI, ONI, sides=[0, 1, 1], **setting)
    with refused("choice-unknown"):
        fight.use("toque-de-energia", amount=4)
    fight.use("toque-de-energia", *faces, 1, 2, amount=2, on=[1, 2])
    assert (fight.totals["af"], fight.hp, fight.mp[0]) == (force, [10, 13, 14], 8)


@pytest.mark.parametrize(("face", "force", "mp"), [(3, 6, 8), (4, 5, 6)])
def test_assombrado_is_rolled_for_at_the_start(face, force, mp):
    fight = Heroes(hero("23210", "Assombrado", "Arcano"), ONI, first=[face])
    fight.use("ataque-magico", 1, 1, amount=2)
    assert (fight.totals["af"], fight.mp[0]) == (force, mp)


def test_in_a_rage_a_fighter_can_only_attack():
    fight = Heroes(ONI, hero("25200", "Fúria", "Ataque Especial: F", "Arcano"))
    fight.strike(4)
    fight.meet("block", 1, 3)
    assert (fight.told[-1], fight.offered) == ("raging-on", [])
    with refused("must-attack"):
        fight.do(Pass(1))
    fight.do(Skip(1))
    fight.strike(4, 1)
    assert fight.hp[1] == 6


def test_a_passed_test_keeps_the_temper():
    fight = Heroes(ONI, hero("21200", "Fúria"))
    fight.strike(1, 1, 2)
    assert fight.under(1) == []


def test_municao_limitada_gives_three_shots_a_level():
    fight = Heroes(hero("03201", "Munição Limitada", "Tiro Múltiplo"), ONI)
    fight.use("tiro-multiplo", *[1] * 6, amount=3)
    fight.wait()
    assert "tiro-multiplo" not in fight.offered
    with refused("cannot-pay"):
        fight.strike(style="ranged")


@pytest.mark.parametrize(
    ("own", "foe", "force", "defence", "hp"),
    [
        ("sugoi", "ningen", 27, 4, 22),
        ("kiodai", "sugoi", 27, 4, 22),
        ("sugoi", "sugoi", 9, 4, 40),
        ("ningen", "sugoi", 9, 22, 45),
        ("ningen", "kiodai", 9, 202, 45),
    ],
)
def test_only_the_gap_between_scales_counts(own, foe, force, defence, hp):
    fight = Heroes(hero("23210", f"escala: {own}"), hero("31920", f"escala: {foe}"))
    fight.strike(4, 1)
    assert (fight.totals, fight.hp[1]) == ({"af": force, "df": defence}, hp)


def test_damage_to_the_larger_is_divided_by_ten():
    fight = Heroes(hero("93210"), hero("00900", "escala: sugoi"))
    fight.strike(6, 1)
    assert fight.hp[1] == 43


def test_a_game_master_can_blind_a_fighter():
    fight = Heroes(KAI, ONI)
    fight.do(SetCondition(0, "blind", on=True))
    fight.strike(4, 1)
    assert "Kai +3 Skill -1 Cegueira +2 Strength = AF 8" in fight.lines


@pytest.mark.parametrize(("weakness", "over"), [("fogo", False), ("magia", True)])
def test_a_match_is_no_stalemate_while_some_damage_type_would_hurt(weakness, over):
    spent = {"pools": {"mp": 0}}
    foe = hero("00090", f"Vulnerabilidade: {weakness}", **spent)
    assert bool(Heroes(hero("00090", "F: fogo", **spent), foe).match.outcome) == over
