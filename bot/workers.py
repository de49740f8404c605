"""Threads that keep slow work off the event loop, and limits on memory and heavy requests."""

import asyncio
import threading
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")

RUNNING = 2
# This many heavy requests may be running or waiting, from one server and from all servers.
FROM_A_SERVER, FROM_ALL = 5, 40
# A request waits for its turn for this many seconds at most. Discord takes an answer for 15
# minutes, and the work must fit in them too.
PATIENCE = 300


class Worker:
    """One thread that takes its jobs in order. More threads would only share one interpreter."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a job on the thread, with the caller's context variables, such as the language."""
        work = partial(copy_context().run, job, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


# This worker takes jobs that a post waits for and that last a fraction of a second, such as exact
# odds or a chart.
BRIEF = Worker("brief")
# This worker plays or replays whole matches.
MATCHES = Worker("matches")
# This worker reads and writes imports, exports and stories.
FILES = Worker("files")
# This worker decodes people's pictures, so that only one is ever in memory.
PICTURES = Worker("pictures")


# A worker waits this long at most for a transaction, so that a busy bot still gets its work done.
_GIVE_WAY_SECONDS = 0.01
_no_transaction = threading.Event()
_no_transaction.set()


@contextmanager
def right_of_way() -> Iterator[None]:
    """Makes workers that call `give_way` wait, for as long as a transaction runs.

    The loop and aiosqlite's thread hand over several times for each statement, and must win the
    interpreter back from a busy worker every time.
    """
    _no_transaction.clear()
    try:
        yield
    finally:
        _no_transaction.set()


def give_way() -> None:
    """Waits for the transaction that is under way. A long job calls this between its steps."""
    _no_transaction.wait(_GIVE_WAY_SECONDS)


class ByteSemaphore:
    """Bounds the bytes of people's files that are in memory at once.

    One server may hold only half of it, so its members cannot keep another server waiting.
    """

    def __init__(self, size: int) -> None:
        self._size, self._share = size, size // 2
        self._held: Counter[int] = Counter()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def holding(self, size: int, guild_id: int) -> AsyncIterator[None]:
        """Waits until this many bytes are free, and reserves them.

        A file that fits goes at once. One that is larger than a server's share takes the whole
        share.
        """
        size = min(size, self._share)
        while size > min(self._share - self._held[guild_id], self._size - self._held.total()):
            self._freed.clear()
            await self._freed.wait()
        self._held += Counter({guild_id: size})
        try:
            yield
        finally:
            self._held -= Counter({guild_id: size})
            self._freed.set()


class HeavyRequestQueue:
    """Lets heavy requests run a few at a time, so that their memory does not add up.

    A server has one running at most, so its members cannot keep other servers waiting.
    """

    def __init__(self) -> None:
        self._running = asyncio.Semaphore(RUNNING)
        self._servers: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._askers: dict[int, int] = {}

    @asynccontextmanager
    async def turn(self, user_id: int, guild_id: int | None) -> AsyncIterator[None]:
        server = guild_id or user_id
        if user_id in self._askers:
            raise Refusal("still-working")
        if len(self._askers) >= FROM_ALL or [*self._askers.values()].count(server) >= FROM_A_SERVER:
            raise Refusal("queue-full")
        self._askers[user_id] = server
        try:
            async with AsyncExitStack() as held:
                try:
                    async with asyncio.timeout(PATIENCE):
                        await held.enter_async_context(self._servers[server])
                        await held.enter_async_context(self._running)
                except TimeoutError:
                    raise Refusal("queue-full") from None
                yield
        finally:
            del self._askers[user_id]
            if server not in self._askers.values():
                del self._servers[server]
