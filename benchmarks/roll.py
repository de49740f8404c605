"""Times parsing, rolling and formatting dice against d20: `python -m benchmarks.roll`."""

import platform
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial
from importlib.metadata import version

import d20

from bot.play.dice.unrecorded_dice import UnrecordedDice
from bot.text.dice.rolls import roll_text
from rules.dice import Dice
from rules.notation import evaluate, parse

# Each of Riposte's rolls maps to d20's spelling of the same roll.
ROLLS = {
    "1d20": "1d20",
    "1d20+5": "1d20+5",
    "4d6kh3": "4d6kh3",
    "2d20kl1+7": "2d20kl1+7",
    "3d6!": "3d6e6",
    "(2d8+1d6+3)*2": "(2d8+1d6+3)*2",
    "2d6ro<3": "2d6ro<3",
    "1d20+5 adv": "2d20kh1+5",
    "1d20+5 to hit": "1d20+5 [to hit]",
    "8d6": "8d6",
    "100d6": "100d6",
}
TARGET = 2
CALLS = 50
ROUNDS = 40


def ours(typed: str, dice: Dice) -> str:
    return roll_text("Alice", evaluate(parse(typed), dice))


def theirs(typed: str) -> str:
    # Given a tree rather than text, d20 neither reads nor fills its parse cache.
    return str(d20.roll(d20.diceast.parser.parse(typed, start="expr")))


def microseconds(*contenders: Callable[[], str]) -> list[float]:
    """Returns each contender's CPU time for one call, in its best round.

    The contenders take turns, so that a busy machine slows them all alike.
    """
    timers = [timeit.Timer(each, timer=time.process_time) for each in contenders]
    rounds = [[timer.timeit(CALLS) for timer in timers] for _ in range(ROUNDS)]
    return [min(times) / CALLS * 1e6 for times in zip(*rounds, strict=True)]


def main() -> int:
    print(
        f"Python {platform.python_version()}, d20 {version('d20')}; no parse cache on either side"
    )
    print(f"{'µs a roll':15}{'d20':>8}{'riposte':>9}{'ratio':>7}")
    ratios = []
    for typed, spelling in ROLLS.items():
        other, own = microseconds(partial(theirs, spelling), partial(ours, typed, UnrecordedDice()))
        ratios.append(other / own)
        print(f"{typed:15}{other:8.1f}{own:9.1f}{ratios[-1]:7.1f}")
    print(f"Lowest ratio: {min(ratios):.1f}; the target is {TARGET}")
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
