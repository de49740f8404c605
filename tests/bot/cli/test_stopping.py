import asyncio

from tests.support.process import running
from tests.support.standin import Fault, StandIn
from tests.wire.test_running_bot import WEBHOOK, awaited, begin, channel


async def test_a_second_sigterm_does_not_cut_the_last_move_short(tmp_path):
    """A service manager signals both the bot and uv, which passes its own signal on."""
    faults = [Fault(500, after=True)]

    def fail_once_and_stop(method, route):
        if route == WEBHOOK and faults:
            bot.terminate()
            asyncio.get_running_loop().call_later(0.2, bot.terminate)
            return faults.pop()
        return None

    async with StandIn() as discord:
        discord.add_guild(channels=1)
        async with running(discord, tmp_path) as bot:
            await begin(discord)
            discord.fault = fail_once_and_stop
            await discord.command(
                channel(discord), awaited(discord), "attack", aim="Head", post="Have at you!"
            )
            assert await bot.wait() == 0
    assert "attacking Head" in discord.posts(channel(discord))[-1]["embeds"][0]["description"]
    assert "Traceback" not in (tmp_path / "bot.log").read_text()
