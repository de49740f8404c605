"""Rolls one pool of dice: it rerolls, then explodes, then keeps or drops, and then counts."""

from rules.dice import Dice
from rules.notation.formula import FaceCondition, Pool
from rules.notation.result import Throw


def throw_pool(pool: Pool, dice: Dice) -> Throw:
    if pool.fate:
        throw = Throw(pool.sides, tuple([dice.roll(3) - 2 for _ in range(pool.dice)]), fate=True)
    elif pool.reroll or pool.explosion:
        throw = _with_more_dice(pool, dice)
    else:
        throw = Throw(pool.sides, tuple([dice.roll(pool.sides) for _ in range(pool.dice)]))
    if pool.selector:
        throw.dropped |= _unselected(pool, throw)
    if counted := pool.successes:
        throw.successes = frozenset(at for at in _kept(throw) if throw.faces[at] in counted)
    return throw


def _with_more_dice(pool: Pool, dice: Dice) -> Throw:
    faces: list[int] = []

    def roll_again(condition: FaceCondition, places: list[int]) -> bool:
        """Rolls again while the last face meets the condition, noting those faces in `places`.

        Returns whether the limit on repeats stopped it early.
        """
        for _ in range(condition.times):
            if faces[-1] not in condition.faces:
                return False
            places.append(len(faces) - 1)
            faces.append(dice.roll(pool.sides))
        return condition.times > 1 and faces[-1] in condition.faces

    rerolled: list[int] = []
    exploded: list[int] = []
    throw = Throw(pool.sides, ())
    for _ in range(pool.dice):
        faces.append(dice.roll(pool.sides))
        if pool.reroll:
            throw.rerolls_capped |= roll_again(pool.reroll, rerolled)
        if pool.explosion:
            throw.capped |= roll_again(pool.explosion, exploded)
    throw.faces, throw.exploded = tuple(faces), frozenset(exploded)
    throw.dropped = throw.rerolled = frozenset(rerolled)
    return throw


def _kept(throw: Throw) -> list[int]:
    return [place for place in range(len(throw.faces)) if place not in throw.dropped]


def _unselected(pool: Pool, throw: Throw) -> frozenset[int]:
    action, end = pool.selector[0], pool.selector[1]
    ranked = sorted(_kept(throw), key=throw.faces.__getitem__, reverse=end == "h")
    return frozenset(ranked[pool.selected :] if action == "k" else ranked[: pool.selected])
