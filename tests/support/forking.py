"""Starts `riposte run` as a fork of a process that has imported it, which saves two seconds.

The fork is a process of its own that has run none of the bot yet, so killing it is a real crash.
"""

import asyncio
import multiprocessing
import os
import sys

from bot.cli import main
from tests.support import process
from tests.support.cli import environment

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.cli.serve", __name__])


class Fork:
    """This has the part of asyncio's subprocess that the tests use."""

    def __init__(self, child):
        self._child = child
        self.kill, self.terminate = child.kill, child.terminate

    @property
    def returncode(self):
        return self._child.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (multiprocessing has no event to await)
            await asyncio.sleep(0.01)
        return self.returncode


def start(discord, folder, before=(), **settings):
    """Starts the bot as `process.start` does. The fork first calls each function in `before`."""
    variables = environment(folder, **discord.settings | settings)
    child = _FORKS.Process(target=_run, args=(folder, variables, before), daemon=True)
    (folder / "bot.log").touch()
    child.start()
    return Fork(child)


def running(discord, folder, **settings):
    return process.connected(discord, start(discord, folder, **settings))


def _run(folder, variables, before):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with (folder / "bot.log").open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    for each in before:
        each()
    sys.argv[:] = ["riposte", "run"]
    main()
