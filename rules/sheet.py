"""What every system's character sheet is made of."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.errors import Refusal

Stats = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    low: int
    high: int
    aliases: tuple[str, ...] = ()

    def check(self, value: int) -> None:
        beyond = max(self.low - value, value - self.high)
        if beyond > 0:
            raise Refusal(
                "stat-range", stat=self.key, value=value, low=self.low, high=self.high, by=beyond
            )


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    system: str
    stats: Stats
