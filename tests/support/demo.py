"""Starts the real `riposte demo`, and drives it with the requests that its web page makes."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp

from tests.support.cli import COMMAND, environment
from tests.support.discord_limits import walk


class Page:
    def __init__(self, session):
        self._session = session

    async def open(self, viewer_id=None):
        """Returns the view of that person, or of the demo's first person if none is given."""
        async with self._session.post("/api/pages", json={"viewer_id": viewer_id}) as response:
            return await response.json()

    async def close(self, view):
        context = view["context"]["id"]
        await self._session.delete(f"/api/pages/{context}", headers={"X-Simcord-Context": context})

    async def latest(self):
        view = await self.open()
        await self.close(view)
        return view["messages"][view["timeline"][-1]]

    async def press(self, viewer_id, message, label):
        view = await self.open(viewer_id)
        button = next(each for each in walk(message["components"]) if each.get("label") == label)
        click = {
            "kind": "click",
            "target_id": message["id"],
            "control_key": button["control_key"],
            "sequence": 1,
            "request_id": "click",
            "protocol_version": view["protocolVersion"],
            "generation": view["context"]["generation"],
            "bot_generation": view["botGeneration"],
            "published_revision": view["publishedRevision"],
        }
        headers = {"X-Simcord-Context": view["context"]["id"]}
        async with self._session.post("/api/action", json=click, headers=headers) as response:
            result = await response.json()
        assert not result["rejected"], result
        await self.close(view)


@asynccontextmanager
async def demo(folder):
    process = await asyncio.create_subprocess_exec(
        *(COMMAND, "demo", "--no-browser"),
        cwd=folder,
        env=environment(folder),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        line = (await process.stdout.readline()).decode()
        assert line, "the demo did not start"
        address, capability = line.split()[-1].split("#")
        async with aiohttp.ClientSession(
            address, headers={"X-Simcord-Capability": capability}, raise_for_status=True
        ) as session:
            yield Page(session)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
