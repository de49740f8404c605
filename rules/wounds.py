"""The wounds and conditions that a fighter carries from one fight to the next."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.effects import Effect
from rules.sheet import HP, Pools
from rules.state import Fighter

# Between fights the party is put into a match, with a seat for each role. This one, the narrator's,
# stands for anyone or anything outside the party.
ELSEWHERE = 0
# Those with numbers in the match's system are on the first side. The rest are onlookers, on whom an
# effect can stand only by name.
PARTY, ONLOOKERS = 0, 1


class Rest(StrEnum):
    SHORT = "short"
    CAMP = "camp"
    SHELTER = "shelter"


@dataclass(frozen=True, slots=True)
class NamedCondition:
    """A condition that a game master has named, or a spell that stands between fights."""

    effect: Effect
    # A passing condition ends with its bearer's next rest or fight. Any other has to be lifted.
    passing: bool = False
    # This is the id of the character who keeps a spell up.
    keeper: int | None = None
    # The spell is on something outside the party, so it is its keeper who bears its name.
    elsewhere: bool = False

    @property
    def name(self) -> str:
        return self.effect.name

    def kept_up_by(self, seat: int | None) -> Effect:
        """Returns the effect in a match. Without its keeper there, only its name is left."""
        if self.keeper is not None and seat is None:
            return Effect(self.name, magic=self.effect.magic)
        return replace(self.effect, by=None if self.keeper is None else seat)


@dataclass(frozen=True, slots=True)
class WoundChange:
    """What a fight, a spell, a rest or a ruling did. It can be applied after any earlier wounds."""

    # The fighter had these maxima at the time. Here HP is one of the pools. A change of named
    # conditions alone has none, since a character needs no sheet to bear those.
    most: Pools
    # Each amount in `by` is added to its pool, and each pool in `to` is set to its amount.
    by: Pools = field(default_factory=dict)
    to: Pools = field(default_factory=dict)
    # A condition maps to True if it is gained, and to False if it is lifted.
    conditions: Mapping[str, bool] = field(default_factory=dict)
    needs_hp: bool = False
    # Each named condition that is gained replaces any of the same name.
    gained: tuple[NamedCondition, ...] = ()
    ended: tuple[str, ...] = ()
    ends_passing: bool = False


@dataclass(frozen=True, slots=True)
class Hidden:
    """Damage that a smaller sheet had no room for, and that healing there did not mend.

    It counts again on a sheet whose maximum is greater than `above`.
    """

    amount: int
    above: int


_NONE = Hidden(0, 0)


@dataclass(frozen=True, slots=True)
class Wounds:
    """A fighter's wounds, counted as what is missing so that they still fit an edited sheet."""

    lost: Pools = field(default_factory=dict)
    conditions: tuple[str, ...] = ()
    # A fighter at 0 HP is down. A change of sheet neither fells a fighter nor raises one.
    down: bool = False
    # Healing on a smaller sheet does not mend what that sheet had no room for.
    hidden: Mapping[str, Hidden] = field(default_factory=dict)
    named: tuple[NamedCondition, ...] = ()

    def left(self, most: Pools) -> dict[str, int]:
        left = {pool: max(0, each - self._missing(pool, each)) for pool, each in most.items()}
        return left | {HP: 0 if self.down else max(1, left[HP])}

    def on(self, unhurt: Fighter) -> Fighter:
        left = self.left(maxima(unhurt))
        return replace(unhurt, hp=left.pop(HP), pools=left, marks=dict.fromkeys(self.conditions, 1))

    def after(self, change: WoundChange, fates: Collection[str]) -> "Wounds":
        if self.down and change.needs_hp:
            return self
        if not change.most:
            return replace(self, named=self._named_after(change))
        lost, hidden, left = dict(self.lost), dict(self.hidden), self.left(change.most)
        for pool, most in change.most.items():
            was, by = left[pool], change.by.get(pool, 0)
            left[pool] = max(0, min(most, change.to.get(pool, was + by)))
            if by <= 0 and pool not in change.to:
                # A loss adds to all that was missing, even to what this sheet had no room for.
                lost[pool] = lost.get(pool, 0) + was - left[pool]
                continue
            unseen = lost.get(pool, 0) + hidden.pop(pool, _NONE).amount - (most - was)
            if unseen > 0 and by < most and pool not in change.to:
                hidden[pool] = Hidden(unseen, most)
            lost[pool] = most - left[pool]
        held = dict.fromkeys(self.conditions, True) | dict(change.conditions)
        kept = [each for each, on in held.items() if on and not (left[HP] and each in fates)]
        return Wounds(lost, tuple(kept), not left[HP], hidden, self._named_after(change))

    def _named_after(self, change: WoundChange) -> tuple[NamedCondition, ...]:
        gone = {*change.ended, *(each.name for each in change.gained)}
        gone |= {each.name for each in self.named if each.passing and change.ends_passing}
        return (*(each for each in self.named if each.name not in gone), *change.gained)

    def _missing(self, pool: str, most: int) -> int:
        hidden = self.hidden.get(pool, _NONE)
        return self.lost.get(pool, 0) + max(0, min(hidden.amount, most - hidden.above))


def maxima(fighter: Fighter) -> dict[str, int]:
    return {HP: fighter.max_hp, **fighter.max_pools}


def levels(fighter: Fighter) -> dict[str, int]:
    return {HP: fighter.hp, **fighter.pools}


def since(start: Wounds, fighter: Fighter, conditions: Collection[str]) -> WoundChange:
    """Returns what a fight has done to a fighter, who leaves it with those conditions."""
    under = {each.name for each in fighter.effects}
    ended = tuple(each for each in fighter.brought if each not in under)
    gained = tuple(
        NamedCondition(Effect(each.name, magic=each.magic))
        for each in fighter.effects
        if each.outlasts and each.name not in fighter.brought
    )
    change = difference(start, fighter, conditions)
    return replace(change, gained=gained, ended=ended, ends_passing=True)


def difference(start: Wounds, fighter: Fighter, conditions: Collection[str]) -> WoundChange:
    """Returns the change from how a fighter began to how they stand, with those conditions."""
    most = maxima(fighter)
    before = start.left(most)
    by = {pool: left - before[pool] for pool, left in levels(fighter).items()}
    lifted = {each: False for each in start.conditions if each not in conditions}
    gained = {each: True for each in conditions if each not in start.conditions}
    return WoundChange(most, by, conditions=lifted | gained)
