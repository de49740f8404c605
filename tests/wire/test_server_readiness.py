"""The real process, asked before Discord has described the server."""

import asyncio
from datetime import UTC, datetime

from bot.play.characters import creation
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.storage.database import Database
from tests.support.forking import running
from tests.support.standin import StandIn

DEFERRED = 5


async def test_a_request_is_deferred_until_its_server_arrives_and_then_done_rightly(tmp_path):
    async with StandIn() as discord:
        guild_id, (channel_id,) = discord.add_guild()
        engine = Engine(Database(f"sqlite:///{tmp_path}/riposte.db"), lambda: datetime.now(UTC))
        await engine.database.open()
        writer = Caller(user_id=7, name="Alice", guild_id=guild_id, channel_id=channel_id)
        await engine.run(creation.create, writer, "tgt", "Ana", {}, "Lil'Beasty")
        await engine.database.close()
        dispatch, early, posted = discord.gateway.dispatch, [], asyncio.Queue()

        async def ask_first(shard, event, data):
            if event == "GUILD_CREATE":
                early.append(await discord.command(channel_id, 7, "say", post="She bows."))
                await early[0].answered()
            await dispatch(shard, event, data)

        discord.gateway.dispatch, discord.on_message = ask_first, posted.put_nowait
        async with running(discord, tmp_path):
            post = await asyncio.wait_for(posted.get(), 30)
    assert early[0].answer["type"] == DEFERRED
    assert (post["author"]["username"], post["content"]) == ("Ana", "She bows.")
