"""One shard's process, through all its lives."""

import sys
import time
from pathlib import Path

from tests.soak.waiting import Stuck, until
from tests.support import process
from tests.support.cli import COMMAND

_ROOT = Path(__file__).parents[2]
_START_SECONDS = 60


class Bot:
    def __init__(self, discord, folder, url, shard, sabotage):
        self.shard = shard
        # Seconds that the last whole start took.
        self.start_up = 0
        self._discord, self._folder = discord, folder
        self._process = self._stale_session = None
        self._command = (COMMAND, "run")
        self._settings = {"DATABASE_URL": url}
        if discord.shard_count > 1:
            self._settings |= {"SHARD_COUNT": str(discord.shard_count), "SHARD_IDS": str(shard)}
        if sabotage:
            self._command = (sys.executable, "-m", "tests.soak.sabotage", sabotage)
            self._settings["PYTHONPATH"] = str(_ROOT)

    @property
    def up(self):
        """Stays true while a dropped gateway is being resumed."""
        return bool(self._process) and self._session() is not self._stale_session

    async def launch(self):
        self._stale_session = self._session()
        self._process = await process.start(
            self._discord, self._folder, self._command, **self._settings
        )

    async def start(self):
        began = time.monotonic()
        await self.launch()
        await until(lambda: self.up or self._process.returncode is not None, _START_SECONDS)
        self.require_alive()
        if not self.up:
            raise Stuck(f"shard {self.shard} did not connect in {_START_SECONDS} s")
        self.start_up = time.monotonic() - began

    def require_alive(self):
        if (code := self._process.returncode) is not None:
            raise Stuck(f"shard {self.shard} exited by itself, with status {code}")

    async def kill(self):
        doomed, self._process = self._process, None
        if doomed and doomed.returncode is None:
            doomed.kill()
            await doomed.wait()

    def _session(self):
        return self._discord.gateway.sessions.get(self.shard)
