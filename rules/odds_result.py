"""The answer to a question about odds."""

from dataclasses import dataclass

import numpy as np

from rules.survival import Curve


@dataclass(frozen=True)
class Odds:
    first: float
    second: float
    draw: float
    # Each fighter's chance that an attack gets through.
    hit: tuple[float, float]
    # Each fighter's chance of winning in each round from now on.
    by_round: tuple[Curve, Curve]
    # 0 when exact. Each of an estimate's three chances is within this, 19 times in 20.
    margin: float = 0.0
    # How many matches an estimate rests on.
    matches: int = 0

    @property
    def is_known(self) -> bool:
        """Not if the fight is too long for even one match to be played out."""
        return self.margin < 1

    def rounds(self, share: float) -> int:
        """By which round, counting the current one as 1, that share of matches is over."""
        decided = np.cumsum(self.by_round[0] + self.by_round[1])
        return min(int(np.searchsorted(decided, share)) + 1, len(decided))
