"""Starts a real bot process that talks to the stand-in for Discord."""

import asyncio
from contextlib import asynccontextmanager

from tests.support.cli import COMMAND, environment


async def start(discord, folder, command=(COMMAND, "run"), **settings):
    """Starts the bot, and appends its output to bot.log in `folder`."""
    with (folder / "bot.log").open("ab") as log:
        return await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env=environment(folder, **discord.settings | settings),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )


@asynccontextmanager
async def running(discord, folder, command=(COMMAND, "run"), **settings):
    async with connected(discord, await start(discord, folder, command, **settings)) as process:
        yield process


@asynccontextmanager
async def connected(discord, process):
    """Waits for a bot that has been started to connect, and kills it afterwards."""
    try:
        await discord.gateway.ready()
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
