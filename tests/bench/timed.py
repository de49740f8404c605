"""Runs the bot, and logs the CPU seconds of each stretch of work that nothing can interrupt.

Those are the event loop's callbacks. A use case runs within them, a part between each two of its
statements, so it needs no timing of its own.
"""

import asyncio
import sys
import time
from functools import wraps
from pathlib import Path

from bot.cli import main


def _timed(work, log):
    @wraps(work)
    def run(*args):
        began = time.thread_time()
        try:
            return work(*args)
        finally:
            print(time.thread_time() - began, file=log, flush=True)

    return run


if __name__ == "__main__":
    with Path("stretches.log").open("a") as stretches:
        asyncio.Handle._run = _timed(asyncio.Handle._run, stretches)
        sys.argv[1:] = ["run"]
        main()
