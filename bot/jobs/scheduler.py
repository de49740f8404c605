"""The loop that serves every reminder and deadline, and sleeps until the earliest is due.

It also stores the heartbeat, rates matches again, and erases servers that the bot has left.
"""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Protocol

from bot.delivery.outages import OutageProbe
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.play.account import servers
from bot.play.arena.belts import idle_belts
from bot.play.arena.ladder import rerating
from bot.play.arena.tournaments import rounds
from bot.play.context import Context
from bot.play.deadlines import timeouts
from bot.play.engine import Engine
from bot.play.library import compaction
from bot.play.scenes import scene_timeouts
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

_IDLE = timedelta(days=30)
_AFTER_ERROR = timedelta(seconds=10)
_AFTER_FAULT = timedelta(minutes=10)
_HEARTBEAT = timedelta(seconds=30)
# When more than _FEW deadlines fall together, they are served _PACE seconds apart. Their posts then
# stay within Discord's 50 requests a second.
_FEW, _PACE = 10, 0.06
# This many batches of re-rating are done between two looks at the deadlines.
_RERATING_BATCHES = 25
# This many batches of a server's data are erased between two looks at the deadlines.
_PURGE_BATCHES = 100


class _Clocks(Protocol):
    """The use cases that run the clocks of one kind of thing: matches, scenes or belts."""

    def due(self, ctx: Context, /) -> list[int]: ...
    def next_due(self, ctx: Context, /) -> datetime | None: ...
    def wake(self, ctx: Context, key: int, /) -> None: ...
    def postpone(self, ctx: Context, key: int, by: timedelta, /) -> None: ...


_CLOCKS: dict[str, _Clocks] = {"match": timeouts, "scene": scene_timeouts, "belt": idle_belts}


class Scheduler:
    def __init__(
        self,
        engine: Engine,
        dispatcher: Dispatcher,
        probe: OutageProbe,
        servers: Callable[[], set[int]],
    ) -> None:
        self._probe = probe
        self._in_outage = False
        self._servers = servers
        self._engine = engine
        self._dispatcher = dispatcher
        self._task: asyncio.Task[None] | None = None
        self._next = engine.now()
        self._compact_at: datetime | None = datetime.min.replace(tzinfo=UTC)
        self._asleep = False
        self._woken = False
        self._rerated: int | None = None
        self._lacks_champions = True
        self._connected: Callable[[], bool] | None = None
        engine.on_wake = self.wake_by

    def watch(self, connected: Callable[[], bool]) -> None:
        """Adds a regular heartbeat, so that a crash or a lost connection counts as downtime too."""
        self._connected = connected

    async def catch_up(self) -> None:
        """Gives every clock back the time for which the bot was down."""
        await self._engine.ask(timeouts.heartbeat, timedelta())

    def start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run(), name="riposte-scheduler")

    async def stop(self) -> None:
        if self._task:
            self._woken = self._asleep = False
            self._task.cancel()
            await asyncio.wait([self._task])

    def wake_by(self, when: datetime) -> None:
        if when >= self._next:
            return
        self._next = when
        if self._task and self._asleep and not self._woken:
            self._woken = True
            self._task.cancel()

    async def _run(self) -> None:
        try:
            while True:
                self._next = self._engine.now() + (_HEARTBEAT if self._connected else _IDLE)
                try:
                    await self._serve()
                except Exception as error:
                    log.error(
                        "Could not serve the deadlines", exc_info=not isinstance(error, Unavailable)
                    )
                    self._next = self._engine.now() + _AFTER_ERROR
                await self._sleep()
        finally:
            if not (self._connected or self._in_outage):
                await self._engine.ask(timeouts.heartbeat, None)

    async def _serve(self) -> None:
        if self._connected and not self._connected():
            return
        # Nobody can move while the API is down, so that is downtime too. No heartbeat is stored,
        # and no deadline is served.
        if not await self._probe.answers():
            self._in_outage = True
            self.wake_by(self._engine.now() + _HEARTBEAT)
            return
        if self._in_outage:
            await self.catch_up()
            self._in_outage = False
            self._dispatcher.resume()
        await self._engine.ask(timeouts.heartbeat, 2 * _HEARTBEAT if self._connected else None)
        for what, clocks in _CLOCKS.items():
            await self._wake_due(what, clocks)
        await self._rerate()
        await self._keep_champions()
        await self._compact()
        # With PostgreSQL, other processes can leave posts owed, and a commit can succeed without
        # being confirmed.
        if self._connected and not self._engine.database.path:
            await self._dispatcher.adopt()
        purge = await self._purge()
        coming = [await self._engine.ask(each.next_due) for each in _CLOCKS.values()]
        for due in filter(None, (purge, *coming)):
            self.wake_by(due)

    async def _wake_due(self, what: str, clocks: _Clocks) -> None:
        due = await self._engine.ask(clocks.due)
        for key in due:
            if len(due) > _FEW:
                await asyncio.sleep(_PACE)
            try:
                self._dispatcher.dispatch((await self._engine.run(clocks.wake, key)).owed)
            except Unavailable:
                raise
            except Exception:
                log.exception("Could not serve the deadline of %s %s", what, key)
                await self._engine.ask(clocks.postpone, key, _AFTER_FAULT)

    async def _rerate(self) -> None:
        """Does some re-rating, with servers taking turns, and leaves the rest for the next pass."""
        for _ in range(_RERATING_BATCHES):
            self._rerated = await self._engine.ask(rerating.go_on, self._rerated or 0)
            if not self._rerated:
                return
        self.wake_by(self._engine.now())

    async def _keep_champions(self) -> None:
        """Works out the champion of each finished tournament that has none stored, one a pass."""
        if self._lacks_champions:
            self._lacks_champions = await self._engine.ask(rounds.keep_earlier_champion)
        if self._lacks_champions:
            self.wake_by(self._engine.now())

    async def _compact(self) -> None:
        """Compacts the search index at the start and then daily. While it does, no time is set."""
        now = self._engine.now()
        if self._compact_at:
            if self._compact_at > now:
                return
            await self._engine.ask(compaction.begin)
            self._compact_at = None
        if await self._engine.ask(compaction.go_on):
            self.wake_by(now + timedelta(seconds=_PACE))
        else:
            self._compact_at = now + compaction.INTERVAL

    async def _purge(self) -> datetime | None:
        for _ in range(_PURGE_BATCHES):
            due = await self._engine.ask(servers.purge, self._servers())
            if due is None or due > self._engine.now():
                break
        return due

    async def _sleep(self) -> None:
        # The loop is woken by cancelling a plain sleep, because simcord can fast-forward a sleep
        # and cannot fast-forward an Event.
        while (delay := (self._next - self._engine.now()).total_seconds()) > 0:
            self._asleep = True
            try:
                await asyncio.sleep(delay)
            except asyncio.CancelledError:
                assert self._task
                if not self._woken or self._task.uncancel():
                    raise
            finally:
                self._asleep = self._woken = False
