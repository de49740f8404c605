"""Lists every way that the dice can fall in some part of a match, by playing each one."""

from collections.abc import Callable, Iterator
from math import prod
from typing import TypeVar

from rules.dice import Dice, Die

T = TypeVar("T")


class _Branch:
    """Dice that show the given faces, and then only ones."""

    def __init__(self, faces: list[int]) -> None:
        self._faces = iter(faces)
        self.rolled: list[Die] = []

    def roll(self, sides: int) -> int:
        self.rolled.append(Die(sides, next(self._faces, 1)))
        return self.rolled[-1].face


def branches(play: Callable[[Dice], T]) -> Iterator[tuple[T, float]]:
    """Yields each result of `play`, with its chance."""
    faces: list[int] = []
    while True:
        result, rolled = play(dice := _Branch(faces)), dice.rolled
        yield result, 1 / prod(die.sides for die in rolled)
        while rolled and rolled[-1].face == rolled[-1].sides:
            rolled.pop()
        if not rolled:
            return
        faces = [*(die.face for die in rolled[:-1]), rolled[-1].face + 1]
