"""Reads the English or Portuguese words that ask for a roll with advantage or disadvantage."""

import re

from rules.errors import Refusal
from rules.notation.formula import Pool, Step

WORDS = r"(?:(?:dis)?adv(?:antage)?|dis|(?:des)?vant(?:agem)?|desv)"
_WITH = r"(?:(?:with|at|com|em) |[wc]/ ?)"
ADVANTAGE = re.compile(rf"(?:, )?(?P<open>\()?{_WITH}?(?P<word>{WORDS})\b(?(open)\))", re.I)
# In a label, this matches `stealth with advantage` and `stealth (adv)`, but not `press the
# advantage`.
_MENTION = re.compile(
    rf"\b(?:{_WITH}|(?<=[(\[])|(?=(?:dis)?adv\b)"
    r"|(?<!\bthe )(?<!\bsem )(?<!\b(?:an|no|my|de|da) )(?<!\ba )(?=\w{8,}$))"
    rf"(?P<word>{WORDS})\b",
    re.I,
)


def request_in_label(text: str, start: int, steps: list[Step]) -> re.Match[str] | None:
    """Finds words in a label that ask for an advantage or disadvantage which the dice lack."""
    while found := _MENTION.search(text, start):
        if not is_remark(found, steps):
            return found
        start = found.end()
    return None


def is_remark(found: re.Match[str], steps: list[Step]) -> bool:
    """Tells whether the words ask for nothing: the dice already do it, or they name a trait.

    In 3D&T, "vantagem" and "desvantagem" are also the words for two kinds of trait.
    """
    pools = [step for step in steps if isinstance(step, Pool)]
    if all(pool.bare for pool in pools):
        return found["word"].lower().endswith("vantagem") and found.end() < len(found.string)
    ways = ("kl", "dh") if _selector(found) == "kl" else ("kh", "dl")
    return any(pool.dice > 1 and pool.selector in ways for pool in pools)


def grant(found: re.Match[str], steps: list[Step]) -> None:
    """Rolls one die twice and keeps the higher face, or the lower for a disadvantage.

    That die must be the only one among `steps`, or the only d20, as in `1d20+1d4 adv`.
    """
    pools = [step for step in steps if isinstance(step, Pool)]
    if len(pools) > 1:
        pools = [pool for pool in pools if pool.sides == 20]
    if len(pools) != 1 or not _is_one_die(pools[0]):
        raise Refusal("roll-advantage", typed=found["word"], place=found.start("word") + 1)
    pools[0].dice, pools[0].selector, pools[0].selected = 2, _selector(found), 1


def _selector(found: re.Match[str]) -> str:
    return "kl" if found["word"][0] in "dD" else "kh"


def _is_one_die(pool: Pool) -> bool:
    return pool.dice == 1 and not (pool.bare or pool.selector or pool.explosion)
