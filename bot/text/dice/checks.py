"""The text of a check's result, as `/check` and scenes show it."""

from collections.abc import Callable

from bot.model.dice import Check
from bot.text.language import N_, _, signed
from bot.text.markup import bold, clip, escape
from bot.text.systems import WORDINGS, stat_name
from rules.checks import SkillTest

DIFFICULTIES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}

_LONGEST_LIST = 300


def check_text(check: Check) -> str:
    lines = [f"{bold(check.test.name)} · {_terms(check.test)}"] if check.test else []
    lines.append(("" if check.face is None else "🎲 ") + _attempt(check, escape))
    lines.append(f"{mark(check)} {bold(_verdict(check))}")
    if check.test and check.test.partly:
        names = escape(clip(", ".join(check.test.partly), _LONGEST_LIST))
        lines.append(
            "-# " + _("Trained only in: {names}. If one applies, check that instead.", names=names)
        )
    return "\n".join(lines)


def plain_check(check: Check) -> str:
    """Returns the check and its result as one line of plain text."""
    test = f" ({check.test.name} · {_terms(check.test)})" if check.test else ""
    return f"{_attempt(check, str)} {_verdict(check)}{test}"


def mark(check: Check) -> str:
    return "✅" if check.passed else "❌"


def _verdict(check: Check) -> str:
    return _("Success!") if check.passed else _("Failure.")


def _attempt(check: Check, escape: Callable[[str], str]) -> str:
    if check.face is not None:
        needed = WORDINGS[check.system].check_needed(check.face, check.target)
        return f"{_roll(check, escape)} {needed}"
    if check.passed:
        return _("{name} needs no roll.", name=escape(check.name))
    return _("{name} cannot try.", name=escape(check.name))


def _terms(test: SkillTest) -> str:
    training = _("trained") if test.trained else _("untrained")
    return f"{_(DIFFICULTIES[test.difficulty])} · {training}"


def _roll(check: Check, escape: Callable[[str], str]) -> str:
    terms = [f"{stat_name(check.stat, check.system)} {check.level}"]
    if test := check.test:
        named = ((_(DIFFICULTIES[test.difficulty]), test.modifier or 0), *test.bonuses)
        terms += [f"{signed(amount)} {escape(name)}" for name, amount in named]
    if check.modifier:
        terms.append(signed(check.modifier))
    return _(
        "{name} rolls {die} checking {stat} & gets {face}.",
        name=escape(check.name),
        die=f"{check.rules.count}d{check.sides}",
        stat=" ".join(terms),
        face=check.face,
    )
