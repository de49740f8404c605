"""The gateway: identify, intents, heartbeats, shards, and resuming with the missed events."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from discord import Intents

from tests.support.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
DISALLOWED_INTENTS = 4014
IDENTIFIES_A_DAY = 1_000


@dataclass
class Session:
    id: str
    socket: web.WebSocketResponse
    intents: Intents
    sequence: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=1_000))
    unsent: deque = field(default_factory=deque)


async def _begin_closing(socket, code):
    """Sends a close frame, and leaves the connection up until the bot has answered it.

    From another task, aiohttp's `close` drops the connection at once. A bot that is busy then fails
    to answer, takes the code for 1006 instead, and resumes.
    """
    await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        # This holds the latest session of each shard.
        self.sessions = {}
        self.identifies = self.resumes = 0
        # Refused identifies count too. Discord resets the token when none is left.
        self.identifies_left = IDENTIFIES_A_DAY
        self._beat = asyncio.Event()
        # While `door` is clear, an identify goes unanswered. `knocks` counts every identify that
        # has come.
        self.door = asyncio.Event()
        self.door.set()
        self.knocks = 0

    def is_up(self, shard):
        return shard in self.sessions and not self.sessions[shard].socket.closed

    def intents(self, shard):
        return self.sessions[shard].intents if shard in self.sessions else Intents.none()

    async def ready(self, seconds=60):
        async with asyncio.timeout(seconds):
            while not all(map(self.is_up, range(self._discord.shard_count))):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def drop(self, shard=None):
        """Closes that shard's connection, or else every one, with a code that allows resuming."""
        dropped = (each for key, each in self.sessions.items() if shard in (None, key))
        await asyncio.gather(*(each.socket.close(code=4000) for each in dropped))

    async def revoke_content(self):
        """Turns the portal's switch off, which closes the sessions that have the intent."""
        self._discord.grants_content = False
        for session in list(self.sessions.values()):
            if session.intents.message_content:
                await _begin_closing(session.socket, DISALLOWED_INTENTS)

    def queue(self, shard, event, data):
        """Queues an event for the shard. If it has no session the event is lost, as on Discord."""
        if session := self.sessions.get(shard):
            session.sequence += 1
            frame = json.dumps({"op": DISPATCH, "t": event, "s": session.sequence, "d": data})
            session.recent.append((session.sequence, frame))
            session.unsent.append(frame)

    async def flush(self):
        for session in list(self.sessions.values()):
            while session.unsent:
                with suppress(ConnectionError):
                    await session.socket.send_str(session.unsent.popleft())

    async def dispatch(self, shard, event, data):
        self.queue(shard, event, data)
        await self.flush()

    async def caught_up(self, shard=0):
        """Returns once the bot has read every event, since it is asked for a heartbeat last."""
        await self.flush()
        self._beat.clear()
        await self.sessions[shard].socket.send_json({"op": HEARTBEAT, "d": None})
        async with asyncio.timeout(60):
            await self._beat.wait()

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
            self._beat.set()
            await socket.send_json({"op": ACK})
        elif frame["op"] == IDENTIFY:
            await self._identify(socket, frame["d"].get("shard", [0, 1]), frame["d"]["intents"])
        elif frame["op"] == RESUME:
            await self._resume(socket, frame["d"])

    async def _identify(self, socket, shard, asked):
        discord, number = self._discord, shard[0]
        assert shard[1] == discord.shard_count
        self.identifies_left -= 1
        intents = Intents._from_value(asked)
        if intents.message_content and not discord.grants_content:
            await socket.close(code=DISALLOWED_INTENTS, message=b"Disallowed intent(s).")
            return
        self.knocks += 1
        await self.door.wait()
        self.identifies += 1
        session = self.sessions[number] = Session(f"session-{self.identifies}", socket, intents)
        own = [each for each in discord.guilds if discord.shard_of(each) == number]
        await self.dispatch(
            number, "READY", payloads.ready(session.id, shard, own, discord.address)
        )
        for guild_id in own:
            await self.dispatch(number, "GUILD_CREATE", discord.guild(guild_id))

    async def _resume(self, socket, data):
        for shard, session in self.sessions.items():
            if session.id == data["session_id"]:
                self.resumes += 1
                session.socket = socket
                session.unsent = deque(
                    frame for sequence, frame in session.recent if sequence > data["seq"]
                )
                await self.dispatch(shard, "RESUMED", {})
                return
        await socket.send_json({"op": INVALID_SESSION, "d": False})
