"""The whole list of spells: the numbers of those played in full, and that any can be cast.

The tables give the values that the sources lead to. A spell counts as played in full only if it has
a row here, or is one of the twelve in test_spells.py.
"""

from dataclasses import replace
from random import Random

import pytest

from bot.text.systems import wording_of
from rules import legal_moves
from rules.actions import Begin, Entrant, Use
from rules.defenders.catalogue import BUILT_IN, FORMER
from rules.defenders.combat.kit import kit_of
from rules.dice import CheckableDice, ScriptedDice
from rules.events import Rolled, Scored
from rules.house import HouseRules
from rules.match import apply, begin
from rules.records.log import fight_out, replay
from rules.sheet import Trait
from tests.support.heroes import RULES, Heroes, hero

SPELLS = {key: each for key, each in BUILT_IN.abilities.items() if each.kind == "spell"}

# Each row is the amount, the MP, the AF and the DF when every die shows 3. The caster is F2 H3, and
# the target H1 A2, whose usual DF is 6.
ATTACKS = {
    "arpao": (1, 15, 21, 6),
    "ataque-vibratorio": (1, 10, 18, 6),
    "bolas-explosivas": (1, 1, 5, 6),
    "bomba-aerea": (10, 10, 16, 6),
    "bomba-de-luz": (5, 5, 8, 6),
    "bomba-de-terra": (1, 10, 18, 6),
    "brilho-de-espirito": (1, 10, 12, 6),
    "brilho-explosivo": (1, 25, 30, 4),
    "chicote-de-fogo": (1, 2, 11, 6),
    "chicote-de-trevas": (1, 2, 11, 6),
    "cranio-voador-de-vladislav": (1, 3, 9, 4),
    "dardos-da-agonia": (1, 5, 6, 6),
    "erupcao-de-aleph": (1, 5, 9, 4),
    "explosao": (5, 10, 18, 6),
    "ferroes-venenosos": (1, 3, 9, 6),
    "flecha-de-vento": (1, 0, 2, 6),
    "furia-de-beluhga": (1, 30, 30, 6),
    "inferno-de-gelo": (1, 5, 9, 4),
    "onda-de-choque": (1, 4, 14, 6),
    "raio-espiritual": (1, 10, 18, 6),
    "rajada-de-forca": (5, 5, 11, 6),
    "roubo-de-magia": (1, 0, 8, 6),
    "roubo-de-vida": (1, 1, 8, 6),
    "seta-infalivel-de-talude": (5, 4, 5, 2),
    "soco-de-arsenal": (3, 6, 11, 6),
    "terremoto": (2, 8, 20, 6),
    "toque-de-beluhga": (2, 4, 11, 6),
    "trovao": (5, 10, 11, 4),
}
# Each row is the amount, the MP, the MP in each later turn, and what the target is then under.
EFFECTS = {
    "agilidade": (2, 4, 4, "skill+2 dodge+2"),
    "ao-alcance-da-mao": (1, 2, 0, "reach"),
    "arma-de-allihanna": (5, 5, 5, "strength+3 magical"),
    "armadura-de-allihanna": (4, 4, 4, "armor+3"),
    "armadura-extra-magia/energy": (1, 2, 2, "armor-doubles"),
    "barreira-de-vento": (1, 5, 5, "defence+10"),
    "bencao": (1, 1, 0, "attack+1"),
    "criar-pantano": (1, 1, 0, "strength-1 skill-1 dodge-1"),
    "desespero": (1, 1, 0, "attack-1 defence-1 dodge-1 resist-1"),
    "desmaio": (1, 2, 0, "helpless"),
    "desvio-de-disparos": (3, 3, 0, "attack-3"),
    "escudo-da-fe": (2, 4, 4, "armor+2"),
    "fios-de-gelo": (1, 10, 0, "helpless"),
    "fogo-das-fadas": (1, 1, 0, "revealed"),
    "furia-guerreira": (1, 2, 0, "skill+1 strength+1 firepower+1 raging"),
    "garras-de-atavus": (1, 5, 0, "strength+2"),
    "imagem-turva": (1, 3, 0, "skill-1 dodge-1"),
    "impulso": (1, 2, 0, "armor-1 resist-1"),
    "invulnerabilidade-magia/broad": (1, 6, 6, "damage-tenths"),
    "magica-silenciosa-de-talude": (1, 1, 0, "silent-caster"),
    "marcha-da-batalha": (3, 6, 6, "attack+3 defence+3"),
    "nevoeiro-de-hyninn": (1, 1, 1, "blind"),
    "protecao-contra-o-elemento": (2, 4, 4, "armor+2 armor-doubles"),
    "protecao-magica-superior": (3, 3, 3, "armor+6"),
    "regeneracao-magia": (1, 2, 2, "regeneration+1"),
}
# Each row is the amount, the MP and the HP healed, of 20 that are missing, when every die shows 3.
HEALING = {
    "circulo-de-cura": (2, 10, 6),
    "cura-magica-minima": (1, 0, 1),
    "cura-magica-superior": (4, 4, 12),
    "cura-total": (1, 10, 20),
}


def cast(key, amount, face, wounds=0):
    """Returns the caster, the target and the totals after a spell is cast on its first target."""
    name = SPELLS[key.partition("/")[0]].name
    fight = Heroes(hero("23910", name, wounds=wounds), hero("31320", pools={"hp": 99}))
    usable = next(each for each in legal_moves.abilities(fight.match) if each.key == key)
    use = Use(0, key, usable.targets[:1], {"amount": str(amount)})
    # A helpless foe's turn is passed over, and the round limit keeps any upkeep from being paid.
    last_round = replace(fight.match, house=HouseRules(round_limit=1))
    result = apply(last_round, use, ScriptedDice([face] * 30))
    # An AF of dice alone is not added up in an event.
    rolled = (each for each in result.events if isinstance(each, Rolled))
    totals = {"af": sum(each.face for each in rolled if each.purpose == "power")}
    totals |= {each.purpose: each.total for each in result.events if isinstance(each, Scored)}
    return result.match.fighters[0], result.match.fighters[(*use.targets, 0)[0]], totals


def described(effect):
    changes = (
        f"{each.to}{each.amount:+}" if each.does == "adds" else f"{each.to}-{each.does}"
        for each in effect.bonuses
    )
    return " ".join([*changes, *effect.states])


def test_the_spells_that_attack():
    found = {}
    for key, (amount, *_rest) in ATTACKS.items():
        caster, _target, totals = cast(key, amount, 3)
        found[key] = amount, 45 - caster.pools["mp"], totals["af"], totals["df"]
    assert found == ATTACKS


def test_the_spells_that_leave_an_effect():
    found = {}
    for key, (amount, *_rest) in EFFECTS.items():
        caster, target, _totals = cast(key, amount, 6)
        (effect,) = target.effects
        found[key] = amount, 45 - caster.pools["mp"], effect.upkeep, described(effect)
    assert found == EFFECTS


def test_the_spells_that_heal():
    found = {}
    for key, (amount, *_rest) in HEALING.items():
        caster, _target, _totals = cast(key, amount, 3, wounds=20)
        found[key] = amount, 45 - caster.pools["mp"], caster.hp - 25
    assert found == HEALING


def test_cancelamento_superior_costs_only_what_the_spell_did():
    fight = Heroes(hero("03400", "Garras de Atavus"), hero("03400", "Cancelamento Superior"))
    fight.use("garras-de-atavus")
    fight.use("cancelamento-superior/0")
    assert (fight.mp, fight.under(0)) == ([15, 15], [])


def test_the_spells_that_are_said_to_be_played_in_full_are_those_worked_out_here():
    worked = {key.partition("/")[0] for key in (*ATTACKS, *EFFECTS, *HEALING)}
    worked |= {"cancelamento-superior", *(SPELLS.keys() & FORMER.abilities.keys())}
    assert {key for key, each in SPELLS.items() if each.played and not each.partly} == worked
    assert (len(worked), len(SPELLS)) == (70, 286)


def test_every_spell_has_its_facts_and_is_found_by_each_of_its_names():
    for key, spell in SPELLS.items():
        assert all((spell.schools, spell.cost, spell.duration, spell.aliases)), key
        assert {BUILT_IN.key_of(name, "spell") for name in spell.names} == {key}


def test_no_way_to_cast_a_spell_costs_less_or_more_than_its_list_says():
    for key, spell in SPELLS.items():
        cost = spell.cost
        most = float("inf") if cost.most == "any" else cost.most or cost.mp
        for technique in kit_of((Trait("", key),)).techniques.values():
            if technique.ability is spell:
                ends = (technique.action.least, technique.action.most)
                assert all(cost.mp <= technique.mp(each, 1) <= most for each in ends), key


def party(chance, keys):
    """Sets up a fight of two against two, in which everyone knows these spells."""
    held = RULES.played(
        tuple(Trait(BUILT_IN.abilities[key].name, key) for key in ("arcano", *keys)), HouseRules()
    )
    entrants = (
        Entrant(
            seat % 2,
            {stat.key: chance.randint(1, 5) for stat in RULES.stats},
            wounds=5,
            conditions=("blind",),
            traits=held,
            pools={"hp": 400, "mp": 900},
        )
        for seat in range(4)
    )
    return Begin("3dt", tuple(entrants), HouseRules(round_limit=4), version=RULES.version)


@pytest.mark.parametrize("part", range(4))
def test_every_spell_can_be_cast_in_every_way_and_the_fight_goes_on(part):
    chance = Random(part)
    for key in list(SPELLS)[part::4]:
        match = begin(party(chance, [key]), CheckableDice(key.encode(), 0, None)).match
        # Something must be in force for a cancellation to be offered.
        match = apply(match, Use(match.current, "deteccao-de-magia", (0,)), ScriptedDice([])).match
        ways = [each for each in legal_moves.abilities(match) if each.key.split("/")[0] == key]
        assert ways, key
        for way in ways:
            count = chance.randint(1, way.most_targets) * bool(way.targets)
            choices = {option: chance.choice(values) for option, values in way.options.items()}
            use = Use(match.current, way.key, tuple(chance.sample(way.targets, count)), choices)
            assert wording_of("3dt").use_hint(match, use) or "cancel" in key
            after = apply(match, use, CheckableDice(key.encode(), 1, None)).match
            paid = 900 - after.fighters[use.seat].pools["mp"]
            assert paid >= RULES.cost(match, use).get("mp", 0), key
            assert all(all(wording_of("3dt").effects(each)) for each in after.fighters)
            play_on(after, chance)


def play_on(match, chance):
    """Makes random plain moves for long enough that every upkeep and duration comes round."""
    for step in range(2, 12):
        for fighter in match.fighters:
            assert 0 <= fighter.hp <= fighter.max_hp
            assert 0 <= fighter.pools["mp"] <= fighter.max_pools["mp"]
        if match.outcome:
            return
        move = chance.choice(legal_moves.defences(match) or list(legal_moves.attacks(match)))
        match = apply(match, move, CheckableDice(b"on", step, None)).match


@pytest.mark.parametrize("seed", range(6))
def test_the_autopilot_fights_with_any_spells_and_casts_none_by_name(seed):
    played = [key for key, each in SPELLS.items() if each.played][seed::6]
    setup = party(Random(seed), [*played, "luz", "santuario"])
    steps, states = zip(*fight_out(setup, b"spells"), strict=True)
    known = kit_of(setup.entrants[0].traits).techniques
    used = {step.action.ability for step in steps if isinstance(step.action, Use)} & known.keys()
    assert used
    assert not any(known[key].is_by_name for key in used)
    assert replay(steps) == list(states)
