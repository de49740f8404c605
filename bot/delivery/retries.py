"""Notices when discord.py repeats a request that may have gone through the first time.

It does so by itself after a 5xx or a reset connection, and tells nobody. How long a request took
is no sign of it, since discord.py also sleeps inside one to keep to a rate limit. That sleep holds
the webhook's lock and the request's files, so a caller can ask to be told of the limit instead.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import aiohttp
import discord

# A request sleeps through a rate limit of up to this many seconds, and is not given up.
_BRIEF = 0.25


class NotRepeated(aiohttp.ClientError):
    """Raised in place of repeating a request that may already have created something."""


@dataclass
class Watch:
    may_repeat: bool = True
    # This is told the seconds for which Discord will take no more such requests. Where it is
    # given, a request that meets a rate limit raises `discord.RateLimited`.
    on_limit: Callable[[float], None] | None = None
    # A request was sent, and Riposte never learned whether it went through.
    in_doubt: bool = False


_watch: ContextVar[Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watching(
    *, may_repeat: bool = True, on_limit: Callable[[float], None] | None = None
) -> Iterator[Watch]:
    watch = Watch(may_repeat, on_limit)
    token = _watch.set(watch)
    try:
        yield watch
    finally:
        _watch.reset(token)


def trace() -> aiohttp.TraceConfig:
    """Returns the hooks that watch requests, to be passed as the client's `http_trace`."""
    config = aiohttp.TraceConfig()
    config.on_request_start.append(_starting)
    config.on_request_end.append(_ended)
    config.on_request_exception.append(_failed)
    return config


async def _starting(_session: object, _context: object, _start: object) -> None:
    if (watch := _watch.get()) and watch.in_doubt and not watch.may_repeat:
        raise NotRepeated("Discord did not say whether the first request went through")


async def _ended(_session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
    if not (watch := _watch.get()):
        return
    response = end.response
    watch.in_doubt |= response.status >= 500
    if not watch.on_limit:
        return
    if response.status == 429 and response.content_type == "application/json":
        if (seconds := float((await response.json())["retry_after"])) > _BRIEF:
            watch.on_limit(seconds)
            raise discord.RateLimited(seconds)
    elif response.headers.get("X-RateLimit-Remaining") == "0":
        watch.on_limit(float(response.headers.get("X-RateLimit-Reset-After", 0)))


async def _failed(
    _session: object, _context: object, end: aiohttp.TraceRequestExceptionParams
) -> None:
    if (watch := _watch.get()) and not isinstance(end.exception, discord.RateLimited):
        watch.in_doubt = True
