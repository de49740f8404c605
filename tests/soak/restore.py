"""A backup is taken under load, play goes on, and then the backup is restored."""

import asyncio

from tests.soak import stored
from tests.soak.waiting import Stuck, require, until_none
from tests.support.cli import COMMAND, environment

_QUEUED, _TURNS_AFTER = 15, 20
_LIMIT_SECONDS = 0.3


class Restore:
    def __init__(self, discord, town, folder, url, counts):
        self._discord, self._town, self._folder = discord, town, folder
        self._url, self._counts = url, counts
        self._before = {}

    async def back_up(self):
        """Everybody must be playing. Typed posts wait as it is taken, and go out afterwards."""
        desk, turns = self._town.typing.desks[-1], self._town.turns
        bucket = self._discord.buckets[desk.channel_id]
        bucket.closed_for = _LIMIT_SECONDS
        for _ in range(_QUEUED):
            await desk.write_one()
        await until_none(self._too_few_owed)
        await self._riposte("backup", "load.backup")
        bucket.closed_for, goal = 0, turns.total() + _TURNS_AFTER
        await require(lambda: turns.total() >= goal, "play to go on after the backup")

    async def restore(self):
        """The bots must be dead, and must have left nothing owed."""
        self._before = self._prose()
        await self._riposte("restore", "load.backup", "--force")
        self._counts["typed posts owed in the restored backup"] = await self._typed_owed()

    def complaints(self):
        """The bots must have run on the restored database until nothing was owed."""
        after = self._prose()
        if self._counts["typed posts owed in the restored backup"] < _QUEUED:
            yield "vacuous: the backup had no backlog"
        for key in self._before.keys() | after.keys():
            if self._before.get(key) != after.get(key):
                was, now = (str(each.get(key))[:40] for each in (self._before, after))
                yield f"restore: message {key} was {was}, and is now {now}"

    def _prose(self):
        """Gives the text of all that people and their characters have in the channels."""
        return {
            message["id"]: message["content"]
            for channel_id in self._discord.messages
            for message in self._discord.posts(channel_id)
            if "webhook_id" in message or not message["author"]["bot"]
        }

    async def _typed_owed(self):
        return sum(each.owed for each in (await stored.ask(self._url, stored.typed)).values())

    async def _too_few_owed(self):
        return await self._typed_owed() < _QUEUED

    async def _riposte(self, *arguments):
        process = await asyncio.create_subprocess_exec(
            COMMAND,
            *arguments,
            cwd=self._folder,
            env=environment(self._folder, DATABASE_URL=self._url),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        said, _ = await process.communicate()
        if process.returncode:
            raise Stuck(f"riposte {arguments[0]} failed: {said.decode()}")
