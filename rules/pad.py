"""The scratch pad on which one step is worked out."""

from dataclasses import replace
from typing import Any

from rules.dice import Dice, Die
from rules.errors import Refusal
from rules.events import Event, Happened, HpChanged, PoolChanged, Rolled, Scored, Terms, total
from rules.sheet import HP, Pools
from rules.state import Fighter, Incoming, Match


class Pad:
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
        """Rolls a die, and shows it in the turn's post under the wording of `purpose`."""
        face = self.throw(sides)
        self.events.append(Rolled(seat, purpose, sides, face, part))
        return face

    def score(self, seat: int, purpose: str, face: int, terms: Terms) -> float:
        """Adds the terms to a face, and shows the sum if any term is not zero."""
        result = face + total(terms)
        if shown := tuple(term for term in terms if term.value):
            self.events.append(Scored(seat, purpose, shown, result))
        return result

    def count_attack(self, seat: int) -> None:
        """Counts an attack for the final scores. A system calls this for every attack."""
        self.update(seat, attacks=self[seat].attacks + 1)

    def count_hit(self, seat: int) -> None:
        """Counts a hit for the final scores. A system calls this for every attack that lands."""
        self.update(seat, hits=self[seat].hits + 1)

    def hurt(self, seat: int, target: int, damage: int) -> None:
        """Takes HP from `target`, and credits the damage to `seat`."""
        hp = max(0, self[target].hp - damage)
        self.update(seat, dealt=self[seat].dealt + damage)
        self.update(target, hp=hp)
        self.events.append(HpChanged(target, "damage", damage, hp, self[target].max_hp))
        if not hp:
            self.tell("out", target)

    def heal(self, seat: int, amount: int) -> None:
        fighter = self[seat]
        hp = min(fighter.max_hp, fighter.hp + amount)
        self.update(seat, hp=hp)
        self.events.append(HpChanged(seat, "healing", hp - fighter.hp, hp, fighter.max_hp))

    def pay(self, seat: int, cost: Pools) -> None:
        for pool, amount in cost.items():
            if amount > (left := self[seat].can_spend(pool)):
                code = "cannot-pay-hp" if pool == HP else "cannot-pay"
                raise Refusal(code, pool=pool, cost=amount, left=left)
            if pool != HP:
                self.add_to(seat, pool, -amount)
            elif amount:
                self.update(seat, hp=(hp := self[seat].hp - amount))
                self.events.append(HpChanged(seat, "cost", amount, hp, self[seat].max_hp))

    def add_to(self, seat: int, pool: str, amount: int) -> None:
        """Adds as much as the pool has room for, or takes away as much as it has left."""
        before, most = self[seat].pools[pool], self[seat].max_pools[pool]
        if (left := max(0, min(most, before + amount))) != before:
            self.update(seat, pools={**self[seat].pools, pool: left})
            self.events.append(PoolChanged(seat, pool, left - before, left, most))

    def ask(self, incoming: Incoming) -> None:
        """Makes the turn wait for an answer to this question, after any earlier ones."""
        if self.match.incoming:
            self.change(queued=(*self.match.queued, incoming))
        else:
            self.change(incoming=incoming)
