"""Works out a fighter's chance of still standing after each attack, and who outlasts whom."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Curve = NDArray[np.float64]

# Up to this much HP, an attack is quickest as one matrix. Beyond it, shifted copies are quicker.
_MATRIX_HP = 200
# A chance this small is far below the promised precision, even when summed over every round.
_NEGLIGIBLE = 1e-15


def race(leader: Curve, follower: Curve) -> tuple[Curve, Curve]:
    """Returns each fighter's chance of winning in each round, from their survival curves."""
    return (follower[:-1] - follower[1:]) * leader[:-1], (leader[:-1] - leader[1:]) * follower[1:]


def survival(
    start: int,
    opening: Mapping[int, float],
    later: Mapping[int, float],
    recovery: Sequence[int] | None,
    attacks: int,
) -> Curve:
    """Returns the chance of still standing after each number of attacks.

    `hp` holds the chance of being on each HP. Whoever falls simply drops out of it.
    """
    healed = None if recovery is None else np.array(recovery)
    hp = np.zeros(start + 1 if healed is None else len(healed))
    hp[start] = 1
    matrix = _matrix(later, len(hp)) if len(hp) <= _MATRIX_HP else None
    curve = np.zeros(attacks + 1)
    curve[0] = 1
    for number in range(1, attacks + 1):
        if number == 1 and opening is not later:
            hp = _strike(hp, opening)
        else:
            hp = _strike(hp, later) if matrix is None else matrix.dot(hp)
        if healed is not None:
            hp = np.bincount(healed, hp, len(hp)).astype(np.float64, copy=False)
        curve[number] = left = hp.sum()
        if left < _NEGLIGIBLE:
            break
    return curve


def _strike(hp: Curve, damage: Mapping[int, float]) -> Curve:
    after = np.zeros_like(hp)
    for amount, chance in damage.items():
        if amount < len(hp) - 1:
            after[1 : len(hp) - amount] += chance * hp[1 + amount :]
    return after


def _matrix(damage: Mapping[int, float], size: int) -> Curve:
    """Returns a matrix of the chances of going from a column's HP to a row's."""
    chances = np.zeros(2 * size)
    for amount, chance in damage.items():
        if amount < size:
            chances[amount] = chance
    places = np.arange(size)
    # A negative difference wraps round into the zeros at the end.
    matrix: Curve = chances[places - places[:, None]]
    matrix[0] = 0
    return matrix
