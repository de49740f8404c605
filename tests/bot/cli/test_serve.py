import asyncio
from urllib.parse import parse_qs, urlparse

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery.permissions import USED, invite_link
from tests.support.cli import complaint, riposte

TOKEN = "not.a.real-token"


def test_with_no_token_the_bare_command_explains_and_run_fails(tmp_path):
    bare = riposte(tmp_path)
    assert bare.returncode == 0
    assert "discord.com/developers" in bare.stdout
    assert "DISCORD_TOKEN is not set" in complaint(riposte(tmp_path, "run"))


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "Cannot reach Discord at 127.0.0.1"),
        ({"DATABASE_URL": "sqlite:///.env/riposte.db"}, "Cannot write to the database"),
        ({"DATABASE_URL": "sqlite:///.env"}, "not a database"),
        ({"DATABASE_URL": "mysql://me:hunter2@127.0.0.1/db"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://me:hunter2@127.0.0.1:1/db?odd=1"}, "odd"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "0-2"}, "from 0 to 1"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "1"}, "Use a PostgreSQL"),
        ({"DEV_GUILD_ID": "mine"}, "DEV_GUILD_ID is not valid"),
    ],
)
def test_a_failure_to_start_is_one_clear_line(tmp_path, settings, said):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\n", encoding="utf-8-sig")
    line = complaint(riposte(tmp_path, **settings))
    assert said in line
    assert "hunter2" not in line


async def test_a_rejected_token_is_one_line_and_is_never_shown(tmp_path):
    async def unauthorised(request):
        return web.json_response(
            {"message": f"401: {request.headers['Authorization']}"}, status=401
        )

    app = web.Application()
    app.router.add_get("/api/v10/users/@me", unauthorised)
    async with TestServer(app, host="127.0.0.1") as server:
        settings = {"DISCORD_TOKEN": TOKEN, "DISCORD_API_URL": str(server.make_url("/"))}
        result = await asyncio.to_thread(riposte, tmp_path, "run", LOG_LEVEL="debug", **settings)
    assert "rejected DISCORD_TOKEN" in complaint(result)
    assert TOKEN not in result.stdout + result.stderr


def test_the_invite_asks_for_nothing_but_what_is_used():
    query = parse_qs(urlparse(invite_link(1)).query)
    assert query["permissions"] == [str(USED.value)]
    assert not USED.administrator
