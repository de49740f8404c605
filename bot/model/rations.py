"""Limits how often something may happen. The count is in memory, so a restart clears it."""

from collections.abc import Hashable
from datetime import datetime, timedelta

from cachetools import LRUCache

_REMEMBERED = 10_000


class Ration:
    """Allows each key `most` uses within any `period`."""

    def __init__(self, most: int, period: timedelta) -> None:
        self._most, self._period = most, period
        self._uses: LRUCache[Hashable, list[datetime]] = LRUCache(_REMEMBERED)

    def free_at(self, key: Hashable, now: datetime) -> datetime | None:
        """Returns when the key may next be used, or None if it may be used now."""
        uses = self._uses.get(key, [])
        if len(uses) < self._most or uses[0] + self._period <= now:
            return None
        return uses[0] + self._period

    def use(self, key: Hashable, now: datetime) -> None:
        self._uses[key] = [*self._uses.get(key, []), now][-self._most :]

    def take(self, key: Hashable, now: datetime) -> bool:
        """Uses the key if it may be used now, and tells whether it could."""
        if self.free_at(key, now):
            return False
        self.use(key, now)
        return True
