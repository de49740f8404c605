"""What every system's character sheet is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.errors import Refusal

Stats = Mapping[str, int]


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
class Sheet:
    name: str
    system: str
    stats: Stats
