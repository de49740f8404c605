"""Plays autopilots' moves in the background, when there are too many for one transaction."""

import asyncio
import logging
from datetime import timedelta

from bot import workers
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.play.deadlines import timeouts
from bot.play.engine import Engine
from bot.play.fights import referee
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

# This many matches are played at once, since each takes memory and a place in the worker's queue.
# Matches take turns, one batch of moves at a time.
_AT_ONCE = 2
_AFTER_FAULT = timedelta(minutes=10)


class AutopilotRuns:
    """Keeps a task for each match that has a run, which is a series of automatic moves to make.

    A run that is cut short, by a stop or a fault, is taken up again when the scheduler wakes its
    match.
    """

    def __init__(self, engine: Engine, dispatcher: Dispatcher) -> None:
        self._engine = engine
        self._dispatcher = dispatcher
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._wanted: set[int] = set()
        self._turn = asyncio.Semaphore(_AT_ONCE)
        self._closed = False
        engine.on_run = self.play_on

    def play_on(self, match_id: int) -> None:
        self._wanted.add(match_id)
        if match_id not in self._tasks and not self._closed:
            self._tasks[match_id] = asyncio.create_task(self._play(match_id))

    async def stop(self) -> None:
        """Returns once the batches of moves that are under way are stored."""
        self._closed = True
        await asyncio.gather(*self._tasks.values())

    async def _play(self, match_id: int) -> None:
        try:
            while match_id in self._wanted and not self._closed:
                async with self._turn:
                    self._wanted.discard(match_id)
                    if not self._closed:
                        await self._play_batch(match_id)
        except Unavailable:
            pass  # The database has already logged the cause.
        except Exception:
            log.exception("Could not play on match %s", match_id)
            await self._engine.ask(timeouts.postpone, match_id, _AFTER_FAULT)
        finally:
            del self._tasks[match_id]

    async def _play_batch(self, match_id: int) -> None:
        if stored_match := await self._engine.ask(referee.running, match_id):
            ahead = await workers.MATCHES.run(referee.look_ahead, self._engine.dice, stored_match)
            self._dispatcher.dispatch((await self._engine.run(referee.play_on, ahead)).owed)
