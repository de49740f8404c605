"""The parts that every system's character sheet is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules.errors import Refusal

Stats = Mapping[str, int]

# This maps each pool, such as magic points, to an amount. Where it holds maxima, HP is among them.
Pools = Mapping[str, int]
HP = "hp"


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    low: int
    high: int
    aliases: tuple[str, ...] = ()

    def faults(self, value: int) -> Iterator[Refusal]:
        beyond = max(self.low - value, value - self.high)
        if beyond > 0:
            yield Refusal(
                "stat-range", stat=self.key, value=value, low=self.low, high=self.high, by=beyond
            )


@dataclass(frozen=True, slots=True)
class Trait:
    """Anything on a sheet that is not a number: an advantage, a spell, a tail."""

    name: str
    # The system knows the trait by this key. A trait without one is kept and shown but never
    # played.
    key: str | None = None
    level: int = 1
    details: str = ""
    # Where the system cannot tell the trait's kind, this says what the sheet listed it under.
    kind: str | None = None
    # In a match, this says whether a trait that depends on the story is switched on.
    on: bool = False
    # In a match, this holds a copy of the definition if the trait is a server's own.
    rule: str = ""
    # In a match, an item that runs out has this many uses. Buttons that are already posted carry a
    # checksum of the traits' `repr`, so this stays out of it.
    uses: int = field(default=0, repr=False)


Traits = tuple[Trait, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    system: str
    stats: Stats
    traits: Traits = ()
    # These maxima were set by hand, in place of those that follow from the rest.
    pools: Pools = field(default_factory=dict)


@dataclass(frozen=True)
class Note:
    """Something that a reader assumed or left out, in a way that `kind` names."""

    kind: str
    text: str
    line: int = 0
    stats: tuple[str, ...] = ()
    value: int = 0
