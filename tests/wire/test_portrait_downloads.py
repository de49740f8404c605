"""The real `riposte run` takes up waiting downloads once it connects, if its settings allow."""

import asyncio
from datetime import UTC, datetime

import pytest

from bot.model.characters import Character, PortraitDownload
from bot.storage.characters import characters, portrait_downloads
from bot.storage.database import Database
from tests.support.forking import running
from tests.support.standin import StandIn


async def leave_a_download(folder, address):
    def save(conn):
        ash = Character(guild_id=1, user_id=1, name="Ash", avatar_url=address)
        characters.save(conn, ash)
        waiting = PortraitDownload(
            character_id=ash.id, guild_id=1, user_id=1, address=address, due_at=datetime.now(UTC)
        )
        portrait_downloads.put(conn, [waiting])

    database = Database(f"sqlite:///{folder}/riposte.db")
    await database.open()
    await database.transact(save)
    await database.close()


@pytest.mark.parametrize("setting", ["true", ""])
async def test_beside_a_stand_in_downloads_begin_only_when_asked_for(tmp_path, setting):
    def refused():
        return "its host is not allowed" in (tmp_path / "bot.log").read_text(encoding="utf-8")

    async with StandIn() as discord:
        discord.add_guild()
        # The only address in this database is the stand-in's own, which is not an allowed host.
        await leave_a_download(tmp_path, f"https://{discord.address}/a.png")
        async with running(discord, tmp_path, DOWNLOAD_PORTRAITS=setting) as process:
            async with asyncio.timeout(60):
                while setting and not refused():  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
            process.terminate()
            assert await process.wait() == 0
    assert refused() == bool(setting)
    assert "Unclosed" not in (tmp_path / "bot.log").read_text(encoding="utf-8")
