"""The gateway: identify, heartbeats, shards, and resuming with the events that were missed."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.support.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass
class Session:
    id: str
    socket: web.WebSocketResponse
    sequence: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=1_000))


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        # The latest session of each shard.
        self.sessions = {}
        self.identifies = self.resumes = 0

    def is_up(self, shard):
        return shard in self.sessions and not self.sessions[shard].socket.closed

    async def ready(self, seconds=60):
        async with asyncio.timeout(seconds):
            while not all(map(self.is_up, range(self._discord.shard_count))):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def drop(self):
        """Closes every connection with a code that allows resuming."""
        await asyncio.gather(*(each.socket.close(code=4000) for each in self.sessions.values()))

    async def dispatch(self, shard, event, data):
        """With no session, the event is lost, as it is on Discord."""
        if session := self.sessions.get(shard):
            session.sequence += 1
            frame = json.dumps({"op": DISPATCH, "t": event, "s": session.sequence, "d": data})
            session.recent.append((session.sequence, frame))
            with suppress(ConnectionError):
                await session.socket.send_str(frame)

    async def serve(self, request):
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, frame.json())
        return socket

    async def _receive(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif frame["op"] == IDENTIFY:
            await self._identify(socket, frame["d"].get("shard", [0, 1]))
        elif frame["op"] == RESUME:
            await self._resume(socket, frame["d"])

    async def _identify(self, socket, shard):
        discord, number = self._discord, shard[0]
        assert shard[1] == discord.shard_count
        self.identifies += 1
        session = self.sessions[number] = Session(f"session-{self.identifies}", socket)
        own = [each for each in discord.guilds if discord.shard_of(each) == number]
        await self.dispatch(
            number, "READY", payloads.ready(session.id, shard, own, discord.address)
        )
        for guild_id in own:
            await self.dispatch(
                number, "GUILD_CREATE", payloads.guild(guild_id, discord.guilds[guild_id])
            )

    async def _resume(self, socket, data):
        for shard, session in self.sessions.items():
            if session.id == data["session_id"]:
                self.resumes += 1
                session.socket = socket
                for frame in [
                    frame for sequence, frame in session.recent if sequence > data["seq"]
                ]:
                    await socket.send_str(frame)
                await self.dispatch(shard, "RESUMED", {})
                return
        await socket.send_json({"op": INVALID_SESSION, "d": False})
