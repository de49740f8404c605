"""What a host does first. scripts/check-wheel runs these against a freshly installed wheel."""

import subprocess
from pathlib import Path

from tests.support.cli import COMMAND
from tests.support.process import running
from tests.support.standin import StandIn
from tests.wire.test_running_bot import awaited, begin, channel, press

IMPORT_EVERYTHING = """
import importlib, pkgutil, bot, rules, pyvips, asyncpg
for package in (bot, rules):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
"""


async def test_a_duel_is_played_to_its_end_on_the_bot(tmp_path):
    async with StandIn() as discord:
        discord.add_guild()
        async with running(discord, tmp_path):
            await begin(discord)
            while "wins!" not in discord.posts(channel(discord))[-1]["content"]:
                assert await (await press(discord, awaited(discord), "Attack")).answered()
    assert "ERROR" not in (tmp_path / "bot.log").read_text()


def test_every_module_finds_its_libraries(tmp_path):
    python = Path(COMMAND).with_name("python")
    subprocess.run([python, "-c", IMPORT_EVERYTHING], cwd=tmp_path, check=True)
