"""One loop serves every deadline. It sleeps until the earliest, and never polls."""

import asyncio
import logging
from datetime import datetime, timedelta

from bot.delivery.courier import Courier
from bot.play import timers
from bot.play.context import Engine

log = logging.getLogger(__name__)

_IDLE = timedelta(days=30)
_AFTER_ERROR = timedelta(minutes=1)


class Clock:
    def __init__(self, engine: Engine, courier: Courier) -> None:
        self._engine = engine
        self._courier = courier
        self._task: asyncio.Task[None] | None = None
        self._next = engine.now()
        self._asleep = False
        self._roused = False
        engine.on_wake = self.wake_by

    def start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run(), name="riposte-clock")

    async def stop(self) -> None:
        if self._task:
            self._roused = self._asleep = False
            self._task.cancel()
            await asyncio.wait([self._task])

    def wake_by(self, when: datetime) -> None:
        if when >= self._next:
            return
        self._next = when
        if self._task and self._asleep and not self._roused:
            self._roused = True
            self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._next = self._engine.now() + _IDLE
            try:
                await self._serve()
                if due := await self._engine.ask(timers.next_due):
                    self.wake_by(due)
            except Exception:
                log.exception("Could not serve a deadline")
                self._next = self._engine.now() + _AFTER_ERROR
            await self._sleep()

    async def _serve(self) -> None:
        for match_id in await self._engine.ask(timers.due):
            done = await self._engine.run(timers.wake, match_id)
            await self._courier.deliver(done.owed)

    async def _sleep(self) -> None:
        # A plain sleep that is cancelled to wake it: unlike an Event, simcord can fast-forward it.
        while (delay := (self._next - self._engine.now()).total_seconds()) > 0:
            self._asleep = True
            try:
                await asyncio.sleep(delay)
            except asyncio.CancelledError:
                assert self._task
                if not self._roused or self._task.uncancel():
                    raise
            finally:
                self._asleep = self._roused = False
