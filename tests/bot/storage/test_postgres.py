"""PostgreSQL as services offer it: behind a password, TLS and a real PgBouncer."""

import asyncio
import os

import pytest
from sqlalchemy import text

from bot.storage.database import Database
from rules.errors import Refusal
from tests.support.cli import complaint, riposte
from tests.support.pgbouncer import PROGRAM, pgbouncer
from tests.support.process import running
from tests.support.standin import StandIn
from tests.wire.test_running_bot import awaited, begin, channel, press

SERVER = os.environ.get("TEST_DATABASE_URL")

pytestmark = pytest.mark.skipif(
    not (SERVER and PROGRAM), reason="needs pgbouncer, and scripts/with-postgres"
)


@pytest.fixture
def pooler(request):
    with pgbouncer(SERVER, getattr(request, "param", "transaction")) as pooler:
        yield pooler


async def ask(url, query):
    database = Database(url)
    await database.open(prepare=lambda conn: None)
    try:
        return await database.transact(lambda conn: conn.scalar(text(query)))
    finally:
        await database.close()


@pytest.mark.parametrize("pooler", ["session", "transaction"], indirect=True)
async def test_the_bot_plays_a_match_through_a_pooler(pooler, database_url, tmp_path, monkeypatch):
    url = f"{pooler.before(database_url)}?sslmode=require&channel_binding=require"
    monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
    async with StandIn() as discord:
        discord.add_guild(channels=1)
        async with running(discord, tmp_path, DATABASE_URL=url, LOG_LEVEL="DEBUG"):
            await begin(discord)
            while "wins!" not in discord.posts(channel(discord))[-1]["content"]:
                assert await (await press(discord, awaited(discord), "Attack")).answered()
            # A quick match can be over before the first heartbeat.
            for _try in range(10):
                health = await asyncio.to_thread(riposte, tmp_path, "health", DATABASE_URL=url)
                if not health.returncode:
                    break
            for command in (["health"], ["backup", "copy.db"]):
                result = await asyncio.to_thread(riposte, tmp_path, *command, DATABASE_URL=url)
                assert (result.returncode, result.stderr) == (0, "")
    assert "wins!" in discord.posts(channel(discord))[-1]["content"]
    assert await ask(f"sqlite:///{tmp_path}/copy.db", "SELECT count(*) FROM matches") == 1
    log = (tmp_path / "bot.log").read_text()
    assert not [word for word in ("ERROR", "WARNING", "sesame") if word in log]


@pytest.mark.parametrize("pooler", ["statement"], indirect=True)
@pytest.mark.parametrize("command", [["run"], ["backup", "copy.db"]])
async def test_statement_pooling_is_named(pooler, database_url, tmp_path, command):
    settings = {"DATABASE_URL": pooler.before(database_url), "DISCORD_TOKEN": "a.b.c"}
    assert "pool_mode to transaction" in complaint(riposte(tmp_path, *command, **settings))


async def test_the_parameters_that_services_hand_out_connect(pooler, database_url):
    for parameters in [
        f"sslmode=require&channel_binding=require&sslrootcert={pooler.certificate}",
        "sslmode=require&connect_timeout=10&options=endpoint%3Dep-quiet-lake",
        "sslmode=require&supa=base-pooler.x&pgbouncer=true&connection_limit=1&pool_timeout=0",
        "workaround=supabase-pooler.vercel&uselibpqcompat=true&schema=public",
        "keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
        "gssencmode=disable&sslsni=1&client_encoding=utf8&tcp_user_timeout=1000",
        "target_session_attrs=read-write&application_name=riposte&connect_timeout=0",
        "prepared_statement_cache_size=0&statement_cache_size=0&command_timeout=2.5",
        f"sslmode=verify-full&sslrootcert={pooler.certificate}&ssl_min_protocol_version=TLSv1.3",
        f"sslmode=verify-ca&sslrootcert={pooler.certificate}&sslnegotiation=postgres",
        *("ssl=true", "ssl=require", "sslmode=no-verify", "sslmode=disable"),
    ]:
        assert await ask(f"{pooler.before(database_url)}?{parameters}", "SELECT 1"), parameters


@pytest.mark.parametrize(
    ("parameters", "setting", "value"),
    [
        ("application_name=a+b", "application_name", "a b"),
        ("options=-c%20search_path%3Darena", "search_path", "arena"),
        ("schema=arena", "search_path", "arena"),
    ],
)
async def test_parameters_reach_the_server(database_url, parameters, setting, value):
    assert await ask(f"{database_url}?{parameters}", f"SHOW {setting}") == value


@pytest.mark.parametrize(
    "parameters",
    [
        *("sslmode=verify-full", "sslrootcert=system"),
        *("sslmode=require&channel_binding=require", "channel_binding=require"),
    ],
)
async def test_a_certificate_is_checked_against_the_system(
    pooler, database_url, monkeypatch, parameters
):
    url = f"{pooler.before(database_url)}?{parameters}"
    with pytest.raises(Refusal, match="database-unverified") as refused:
        await ask(url, "SELECT 1")
    assert "certificate verify failed" in refused.value.facts["cause"]
    monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
    assert await ask(url, "SELECT 1")


async def test_channel_binding_may_be_asked_for_in_the_environment(
    pooler, database_url, monkeypatch
):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(Refusal, match="database-unverified"):
        await ask(pooler.before(database_url), "SELECT 1")


@pytest.mark.parametrize("mode", ["require", "verify-ca"])
async def test_channel_binding_refuses_a_trusted_certificate_for_another_name(
    pooler, database_url, mode
):
    url = pooler.before(database_url).replace("127.0.0.1", "localhost")
    url += f"?sslmode={mode}&sslrootcert={pooler.certificate}"
    assert await ask(url, "SELECT 1")
    with pytest.raises(Refusal, match="database-unverified"):
        await ask(f"{url}&channel_binding=require", "SELECT 1")


@pytest.mark.parametrize("parameters", ["channel_binding=require", "ssl=true", "sslmode=require"])
async def test_a_server_without_tls_is_refused_when_it_is_asked_for(database_url, parameters):
    with pytest.raises(Refusal) as refused:
        await ask(f"{database_url}?{parameters}", "SELECT 1")
    assert "SSL" in refused.value.facts["cause"]


async def test_a_missing_certificate_is_named(database_url, tmp_path):
    with pytest.raises(Refusal, match="database-certificate") as refused:
        await ask(f"{database_url}?sslmode=verify-full&sslrootcert={tmp_path}/ca.pem", "SELECT 1")
    assert refused.value.facts == {"name": "sslrootcert"}


async def test_a_wrong_password_is_named_and_not_shown(pooler, database_url, tmp_path):
    url = pooler.before(database_url).replace("sesame", "barley")
    line = complaint(riposte(tmp_path, "run", DATABASE_URL=url, DISCORD_TOKEN="a.b.c"))
    assert "refused the user or the password" in line
    assert "barley" not in line


async def test_every_transaction_gives_up_on_a_lock(pooler, database_url):
    assert await ask(pooler.before(database_url), "SHOW lock_timeout") == "1500ms"
