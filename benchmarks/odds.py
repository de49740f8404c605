"""Times the exact odds beside icepool. Riposte keeps nothing between questions."""

import platform
from collections.abc import Callable
from functools import partial
from itertools import combinations
from statistics import median
from time import perf_counter

from benchmarks import icepool_odds
from rules.house import HouseRules
from rules.odds import win_chances
from rules.registry import SYSTEMS

_REPEATS = 200
_TITANS = (
    {"strength": 1000, "skill": 1000, "constitution": 1000, "armor": 900, "firepower": 1000},
    {"strength": 990, "skill": 997, "constitution": 1000, "armor": 950, "firepower": 0},
)


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}")
    ours, theirs = [], []
    for first, second in combinations(SYSTEMS["tgt"].stock, 2):
        question = partial(win_chances, "tgt", first.stats, second.stats)
        ours.append(median(seconds(question) for _ in range(_REPEATS)))
        theirs.append(seconds(partial(icepool_odds.tgt, first.stats, second.stats)))
        print(
            f"{first.name} vs {second.name}: Riposte {ours[-1] * 1e3:.2f} ms, "
            f"icepool {theirs[-1] * 1e3:.0f} ms, {theirs[-1] / ours[-1]:.0f} times"
        )
    print(f"All stock pairs: {sum(theirs) / sum(ours):.0f} times as fast")
    largest = partial(win_chances, "3dt", *_TITANS, HouseRules(round_limit=200))
    print(f"Largest sheets, 200 rounds: {median(seconds(largest) for _ in range(5)) * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
