"""Waiting that always ends."""

import asyncio
import time


class Stuck(Exception):
    """The run cannot go on."""


async def until(condition, seconds):
    """Whether it came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.02)
    return True
