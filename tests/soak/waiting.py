"""Waiting that always ends. Its limits are for a bot that is broken, never for one that is slow."""

import asyncio
import time

PATIENCE = 180


class Stuck(Exception):
    """The run cannot go on."""


async def until(condition, seconds=PATIENCE):
    """Whether it came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.02)
    return True


async def require(condition, what):
    if not await until(condition):
        raise Stuck(f"waited {PATIENCE} s for {what}")


async def insist(action, condition):
    """Does it again while nothing comes of it, as a person would. Whether it worked in the end."""
    for _ in range(PATIENCE // 6):
        await action()
        if await until(condition, 6):
            return True
    return False


async def until_none(question, seconds=PATIENCE):
    """Returns what is left. Gives up only once that stands still, since a backlog takes time."""
    before, deadline = None, 0
    while left := await question():
        if left != before:
            before, deadline = left, time.monotonic() + seconds
        elif time.monotonic() > deadline:
            break
        await asyncio.sleep(0.25)
    return left


async def together(jobs):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
    return [task.result() for task in tasks]
