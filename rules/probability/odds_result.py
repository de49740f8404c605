"""The answer to a question about odds."""

from dataclasses import dataclass

import numpy as np

from rules.probability.survival import Curve


@dataclass(frozen=True)
class Odds:
    first: float
    second: float
    draw: float
    # Each fighter's attack gets through with this chance.
    hit: tuple[float, float]
    # Each fighter has a curve of their chances of winning in each round from now on.
    by_round: tuple[Curve, Curve]
    # Each of an estimate's three chances is within this margin, 19 times in 20. It is 0 when exact.
    margin: float = 0.0
    # An estimate rests on this many matches.
    matches: int = 0

    @property
    def is_known(self) -> bool:
        """Returns False if the fight is too long for even one match to be played out."""
        return self.margin < 1

    def rounds(self, share: float) -> int:
        """Returns the round by which that share of matches is over.

        The current round counts as 1.
        """
        decided = np.cumsum(self.by_round[0] + self.by_round[1])
        return min(int(np.searchsorted(decided, share)) + 1, len(decided))
