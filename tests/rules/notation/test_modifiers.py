"""What people bring from d20, Dice Maiden and rollem is rolled as meant, or refused."""

import pytest

from bot.text.dice.rolls import plain_roll_text
from bot.text.refusals import message
from rules.dice import ScriptedDice
from rules.notation import evaluate, limits, parse
from rules.notation.formula import Hint
from tests.support.fights import refused


def roll(typed, *faces):
    dice = ScriptedDice(faces)
    result = evaluate(parse(typed), dice)
    assert not dice.faces
    return result


@pytest.mark.parametrize(
    ("spellings", "faces", "total"),
    [
        (["2d6!5", "2d6e5", "2d6 E5", "2d6 ie5", "2d6e>4", "2d6 e >= 5"], [5, 6, 4, 1], 16),
        (["2d6 ie", "2d6 ie6", "2d6e6"], [6, 6, 5, 1], 18),
        (["2d6e=5"], [5, 6, 1], 12),
        (["2d6eo5"], [5, 6, 1], 12),
        (["1d8 ie + 1d6 ie - 2"], [8, 1, 6, 2], 15),
        (["2d6r2", "2d6 r2", "2d6ro<3", "2d6 ro <= 2", "2d6r≤2"], [1, 2, 3], 5),
        (["2d6ro2"], [1, 2, 2], 3),
        (["2d6ir2", "2d6rr<3"], [1, 2, 3, 4], 7),
        (["2d6rr2"], [1, 2, 2, 4], 5),
        (["3d10t7", "3d10 t7", "3d10>=7", "3d10 > 6", "3d10≥7", "3d10 >> 7"], [6, 7, 10], 2),
        (["3d10<7", "3d10<=6", "3d10<<6", "3d10=7", "3d10==10", "3d10t<7"], [6, 7, 10], 1),
        (["3d10t7+2", "(3d10>=7)+2", "2*(3d10>=7)"], [6, 7, 10], 4),
        (["2d10 t8 ie10", "2d10!t8", "2d10! >= 8", "2d10!>>8"], [10, 8, 7], 2),
        (["3d t5"], [1, 2, 3], 0),
        (["4dF", "4df", "4 dF", "dF+3dF"], [1, 1, 2, 1], -3),
        (["4dFkh2+1", "4dFd2+1"], [1, 3, 2, 1], 2),
        (["4d6 d1", "4d6 D1", "4d6! d1", "4d6!d1"], [1, 2, 3, 4], 9),
        (["3d6ro1!kh2", "3d6 r1 e6 k2"], [1, 6, 2, 3, 4], 10),
        (["2d6ro6kh1"], [6, 2, 3], 3),
        (["2d6ro1dl1"], [1, 2, 3], 3),
        (["3d6kl2t5"], [6, 5, 1], 1),
        (["1d6ro1!"], [6, 1], 7),
        ([f"1d6 {sign} 2" for sign in "✕✖⨯∗＊"], [4], 8),
        ([f"1d6 {sign} 2" for sign in "∕／➗－➖"], [4], 2),
        (["1d20+5 adv", "1d20adv+5", "ADV 1d20+5", "d20+5 (adv)", "d20+5, advantage"], [3, 9], 14),
        (["d20 with advantage", "d20 w/ adv", "d20 vantagem", "d20 com vantagem"], [9, 3], 9),
        (["d20 dis", "d20 disadv", "d20 at disadvantage", "d20 com desvantagem"], [9, 3], 3),
        (["1d20+1d4 adv", "1d20 vant + 1d4"], [3, 9, 4], 13),
        (["1d20ro1 adv"], [1, 5, 4], 5),
    ],
)
def test_a_modifier_is_rolled_as_meant_with_or_without_a_label(spellings, faces, total):
    for typed in spellings:
        for label in ("", "to hit", "dano"):
            result = roll(f"{typed} {label}", *faces)
            assert (result.total, result.label) == (total, label), typed


UNKNOWN_MODIFIERS = [
    *["p", "s", "t", "x", "b", "c", "i", "nr", "ul", "ns", "unsort", "daro", "aro", "taro"],
    *["cpr", "gb", "hsn", "ww", "wwc2", "dF", "explode", "i1", "f1", "b1", "c5", "km2", "rg2"],
    *["irg2", "tl3", "ds6", "adv1", "dis1", "ex1", "mi2", "ma5", "min2", "ra1", "ph1", "pl1"],
    *["rol1", "k>2", "x2", "r 2", "e 6", "p sword", "exploding dice", "explode on 5"],
    *["\u200bp", "ｐ", "！", "²", "· 2", "х 2", "❌ 2", "≠ 2", "& 2", "⋅ (2)", "divided by 2"],
    *["dividido por 2", "manter os 3 maiores", "descartar o menor", "rerrolar 1"],
]


@pytest.mark.parametrize("before", ["4d6", "(4d6+2)", "4d6kh3"])
def test_a_modifier_that_we_lack_is_never_a_label(before):
    for modifier in UNKNOWN_MODIFIERS:
        with refused("roll-unreadable"):
            parse(f"{before} {modifier}")
        assert parse(f"{before} # {modifier}").label == modifier


@pytest.mark.parametrize(
    ("spellings", "code"),
    [
        (["3d6 e", "3d6e", "3d6 e + 2", "3d6 e k2", "3d6 e ! fire", "3d6+1 e"], "roll-bare-e"),
        (["3d6+2 ie6", "4d6r1 r2", "4d6t4 t5", "4dF!", "4dF t1", "8d10>=2d6"], "roll-unreadable"),
        (["1d20+5>=15", "1d20 adv dis", "4d6 ! 5 goblins"], "roll-unreadable"),
        (["2d6>=7", "3d6<=10", "5+1d20>=15", "1d20>=10+5", "d20+d4>2"], "roll-compares-total"),
        (["6d10!>=8", "1d20!=5", "1d20 != 5"], "roll-explode-or-count"),
        (["4d6kh3e6", "4d6kh3ro1", "4d6!r1"], "roll-order"),
        (["d6!1", "d6e<7", "d6rr<7", "d6ir6", "d1rr1", "d6t1"], "roll-every-face"),
        (["d6!7", "d6ro7", "d6r0", "d6t7", "d6e=0"], "roll-no-face"),
        (
            ["2d6 adv", "d20+d20 adv", "d6+d8 adv", "d20! adv", "1d+H com vantagem"],
            "roll-advantage",
        ),
        (["2d20kh1 with disadvantage", "adv 4d6kh3"], "roll-advantage"),
        (["4d6 stats kh3", "1d8 damage x2", "6d10 ataque t7", "d6 and 4dF"], "roll-label-dice"),
        (["d20 hide with advantage", "d20 hide (adv)", "d20 tiro vantagem"], "roll-label-dice"),
        (["d20 adv hide with disadvantage", "4d6 stats drop lowest"], "roll-label-dice"),
    ],
)
def test_a_roll_that_could_be_another_is_refused_with_its_place(spellings, code):
    for typed in spellings:
        with refused(code) as caught:
            parse(typed)
        assert f"character {caught.value.facts['place']}" in message(caught.value)


ORDINARY_LABELS = [
    *["disarm", "advance", "reflex", "trap", "Max", "DC15", "T-rex", "desvio", "tiro"],
    *["reflexos", "esquiva", "DF", "FA", "H", "R", "I attack", "I'm hiding", "I hit 2"],
    *["a trap", "explode the door", "room T7", "vs AC 15", "press the advantage"],
    *["no advantage", "take advantage of him", "sem vantagem", "e corre", "ir embora"],
    *["o golpe", "é agora", "p/ acertar", "ferido por 2 flechas", "CD 15", "<@123>", "🔥 2"],
    *["⚔️ attack", "→ attack", "[fire]", '"2 swords"', "(de novo)"],
]


@pytest.mark.parametrize("dice", ["1d20", "1d+2", "4d6kh3", "4d6!", "6d10t7", "4dF"])
def test_ordinary_words_are_still_a_label(dice):
    for label in ORDINARY_LABELS:
        formula = parse(f"{dice} {label}")
        assert (formula.steps, formula.label) == (parse(dice).steps, label)


@pytest.mark.parametrize(
    ("dice", "label"),
    [
        ("2d20kh1", "with advantage"),
        ("2d20kl1+3", "ataque com desvantagem"),
        ("1d+H", "com Vantagem Aceleração"),
    ],
)
def test_advantage_that_only_describes_the_roll_is_a_label(dice, label):
    formula = parse(f"{dice} {label}")
    assert (formula.steps, formula.label) == (parse(dice).steps, label)


def test_advantage_counts_towards_the_most_dice():
    with refused("roll-too-many"):
        parse(f"1d20+{limits.MAX_DICE - 1}d6 adv")


def test_a_die_stops_being_rerolled_at_the_bound():
    result = roll("d6rr1", *[1] * (limits.MAX_REROLLS + 1))
    assert result.total == 1
    assert f"rerolled {limits.MAX_REROLLS} times at most" in plain_roll_text(result)


@pytest.mark.parametrize(("typed", "faces"), [("d6ro1", [1, 1]), ("d6eo6", [6, 6])])
def test_once_only_is_not_said_to_be_cut_short(typed, faces):
    assert "at most" not in plain_roll_text(roll(typed, *faces))


@pytest.mark.parametrize(
    ("spellings", "faces", "total", "hint"),
    [
        (["1d6 ! sword", "1d6 ! Hello World!"], [6, 1], 7, Hint.COMMENT),
        (["2d6++2", "2d6 -- 2", "2d6++1++1"], [1, 2], 5, Hint.DOUBLE_SIGN),
        (["+d20", "+1d20", "+d%", "1#+d20"], [7], 7, Hint.LEADING_SIGN),
        (["-d20"], [7], -7, Hint.LEADING_SIGN),
        (["1d6e5"], [5, 1], 6, Hint.EXPLOSION),
        (["1d6r2"], [1, 2], 2, Hint.REROLL),
        (["1d6 e corre"], [6], 6, Hint.AND),
    ],
)
def test_what_other_bots_read_otherwise_has_a_hint(spellings, faces, total, hint):
    for typed in spellings:
        result = roll(typed, *faces)
        assert (result.total, result.hints) == (total, [hint]), typed


@pytest.mark.parametrize(
    "typed",
    ["4d6! sword", "4d6 !", "4d6 ! + 2", "4d6 ! k3", "4d6 ! # x", "d6 - -1", "2+d20", "d6r1"],
)
def test_a_plain_spelling_has_no_hint(typed):
    assert parse(typed).hints == []
