"""Protections that do not hold against some attacks, such as `Regeneração (exceto fogo)`."""

import pytest

from rules.actions import SetHp
from tests.support.heroes import RULES, Heroes, hero


def troll_after(attacker, exception="exceto fogo", **choices):
    """Returns a fight in which the troll has taken 6 damage, and its turn has begun."""
    fight = Heroes(attacker, hero("00400", f"Regeneração: {exception}"))
    fight.strike(4, 1, **choices)
    return fight


@pytest.mark.parametrize(
    ("kind", "exception", "hp"),
    [
        ("fogo", "exceto fogo", 14),
        ("corte", "exceto fogo", 15),
        ("quimico", "recupera 1 PV por turno, menos fogo ou ácido", 14),
        ("fogo", "não funciona contra fogo", 14),
        ("corte", "exceto Força", 14),
        ("fogo", "exceto fogo mágico", 15),
        ("fogo", "troll, “não regenera dano de fogo”", 14),
        ("fogo", "sofre menos com o fogo", 15),
        ("fogo", "não teme o fogo", 15),
    ],
)
def test_an_excepted_wound_is_not_regenerated(kind, exception, hp):
    fight = troll_after(hero("30200", f"F: {kind}"), exception)
    assert fight.hp[1] == hp
    assert ("Oni will not regenerate this wound." in fight.lines) == (hp == 14)


def test_other_wounds_still_close_but_only_as_far_as_the_burns():
    fight = troll_after(hero("30200", "F: fogo"))
    fight.wait()
    fight.strike(1, 1, type="corte")
    for _ in range(10):
        fight.wait()
    assert fight.hp[1] == 14


def test_burns_that_were_healed_hold_nothing_back():
    fight = troll_after(hero("30200", "F: fogo"))
    fight.do(SetHp(1, 20))
    fight.wait()
    fight.strike(1, 1, type="corte")
    fight.wait()
    fight.wait()
    assert fight.hp[1] == 20


def test_an_attacker_with_two_types_uses_the_one_that_is_excepted():
    assert troll_after(hero("30200", "F: corte, fogo")).hp[1] == 14


def test_the_odds_of_an_exception_are_estimated():
    fight = troll_after(hero("30200", "F: fogo"))
    assert [RULES.odds.is_exact(each) for each in fight.match.fighters] == [True, False]


@pytest.mark.parametrize(
    ("kind", "faces", "answers"), [("fogo", (4, 1), []), ("frio", (4,), ["deflect", "block"])]
)
def test_a_defence_is_not_offered_against_its_exception(kind, faces, answers):
    fight = Heroes(hero("02203", f"PdF: {kind}"), hero("02400", "Deflexão: exceto fogo"))
    fight.strike(*faces, style="ranged")
    assert fight.answers == answers
