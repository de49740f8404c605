"""Works out which servers belong to this process, from the shards that it runs."""

import re
from dataclasses import dataclass

from sqlalchemy import BigInteger, ColumnElement, literal, true


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @classmethod
    def chosen(cls, count: int | None, ids: tuple[int, ...] | None) -> "Shards":
        """Returns the shards with these ids, or all of them if no ids are given."""
        return cls(count or 1, ids or tuple(range(count or 1)))

    @property
    def everything(self) -> bool:
        return len(self.ids) == self.count

    @property
    def heartbeat(self) -> str:
        """Returns the key under which the `notes` table holds this process's heartbeat."""
        return "heartbeat" if self.everything else f"heartbeat:{self.count}:{self.ids}"

    @property
    def pulse(self) -> str:
        """Returns the key of this process's last heartbeat while it was connected to Discord."""
        return f"connected-{self.heartbeat}"

    def overlaps(self, heartbeat: str) -> bool:
        """Tells whether the process with that heartbeat key may have served these servers."""
        count, *ids = [int(each) for each in re.findall(r"\d+", heartbeat)] or [1, 0]
        return count != self.count or not set(ids).isdisjoint(self.ids)

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def owns(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids

    def owning(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        if self.everything:
            return true()
        return (guild_id // literal(2**22, BigInteger) % self.count).in_(self.ids)
