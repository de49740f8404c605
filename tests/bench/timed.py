"""Runs the bot, and logs the CPU seconds of each stretch of work that nothing can interrupt.

Those are the event loop's callbacks and the database's transactions, since others wait for both.
"""

import asyncio
import sys
import time
from functools import wraps
from pathlib import Path

from bot.cli import main
from bot.storage.database import Database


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
        transact = Database.transact
        Database.transact = lambda database, work: transact(database, _timed(work, stretches))
        asyncio.Handle._run = _timed(asyncio.Handle._run, stretches)
        sys.argv[1:] = ["run"]
        main()
