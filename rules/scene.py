"""The scratch pad on which one step is worked out."""

from dataclasses import replace
from typing import Any

from rules.dice import Dice, Die
from rules.events import Event, Happened, HpChanged, Rolled, Scored, Terms, total
from rules.state import Fighter, Match


class Scene:
    """Collects a step's dice, events and new state. A refusal simply throws it away."""

    def __init__(self, match: Match, dice: Dice) -> None:
        self.match = match
        self.events: list[Event] = []
        self.rolled: list[Die] = []
        self._dice = dice

    def __getitem__(self, seat: int) -> Fighter:
        return self.match.fighters[seat]

    def change(self, **changes: Any) -> None:
        self.match = replace(self.match, **changes)

    def update(self, seat: int, **changes: Any) -> None:
        fighters = list(self.match.fighters)
        fighters[seat] = replace(fighters[seat], **changes)
        self.change(fighters=tuple(fighters))

    def mark(self, seat: int, mark: str, value: int = 1) -> None:
        """Sets a mark; 0 removes it."""
        if self[seat].marks.get(mark, 0) == value:
            return
        marks = {**self[seat].marks, mark: value}
        self.update(seat, marks={key: count for key, count in marks.items() if count})

    def tell(
        self, what: str, seat: int | None = None, target: int | None = None, part: str | None = None
    ) -> None:
        self.events.append(Happened(what, seat, target, part))

    def throw(self, sides: int) -> int:
        """Rolls a die without announcing it."""
        face = self._dice.roll(sides)
        self.rolled.append(Die(sides, face))
        return face

    def roll(self, seat: int, purpose: str, sides: int, part: str | None = None) -> int:
        face = self.throw(sides)
        self.events.append(Rolled(seat, purpose, sides, face, part))
        return face

    def score(self, seat: int, purpose: str, face: int, terms: Terms) -> float:
        result = face + total(terms)
        if shown := tuple(term for term in terms if term.value):
            self.events.append(Scored(seat, purpose, shown, result))
        return result

    def count_attack(self, seat: int) -> None:
        self.update(seat, attacks=self[seat].attacks + 1)

    def count_hit(self, seat: int) -> None:
        self.update(seat, hits=self[seat].hits + 1)

    def hurt(self, seat: int, target: int, damage: int) -> None:
        hp = max(0, self[target].hp - damage)
        self.update(seat, dealt=self[seat].dealt + damage)
        self.update(target, hp=hp)
        self.events.append(HpChanged(target, "damage", damage, hp, self[target].max_hp))
        if not hp:
            self.tell("out", target)
