import asyncio
import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from discord import Permissions
from discord.gateway import DiscordWebSocket
from discord.http import Route
from sqlalchemy import text

from bot.cli import doctor
from bot.model.arena import Arena, Reward
from bot.model.characters import Character, PortraitDownload
from bot.model.owed_posts import OwedPost, RoleChange
from bot.settings import Settings
from bot.storage import notes, owed_posts, schema
from bot.storage.arena import settings
from bot.storage.characters import characters, portrait_downloads
from bot.storage.database import Database
from bot.storage.shards import Shards
from tests.support.cli import environment, riposte
from tests.support.forking import running
from tests.support.standin import Fault, StandIn, payloads
from tests.support.standin.portal import USER_INSTALL


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def examine(discord, database_url, tmp_path, monkeypatch, capsys):
    """The doctor in this process, which spares each test the imports. Returns its findings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Route, "BASE", f"http://{discord.address}/api/v10")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)

    async def examine(server=None, **given):
        given = environment(tmp_path, **discord.settings | {"DATABASE_URL": database_url} | given)
        for name in map(str.upper, Settings.model_fields):
            monkeypatch.setenv(name, given.get(name, ""))
        await asyncio.to_thread(doctor.examine, server, as_json=True)
        return json.loads(capsys.readouterr().out)["findings"]

    return examine


def codes(findings, level):
    return [each["code"] for each in findings if each["level"] == level]


def said(findings, code):
    return " ".join(each["text"] for each in findings if each["code"] == code)


async def store(url, work=lambda conn: None, prepare=schema.prepare):
    database = Database(url)
    await database.open(prepare)
    await database.transact(work)
    await database.close()


def denied(**permissions):
    rule = {"id": payloads.BOT_ID, "type": 0, "allow": 0, "deny": Permissions(**permissions).value}
    return {"permission_overwrites": [rule]}


async def test_beside_a_running_bot_it_only_reads_and_finds_a_live_matchs_channel(
    discord, database_url, tmp_path
):
    _, (arena, _) = discord.add_guild(channels=2)
    given = {"DATABASE_URL": database_url, "MESSAGE_CONTENT": "true"}
    async with running(discord, tmp_path, **given):
        assert await (await discord.command(arena, 7, "scene open", title="Inn")).answered()
        discord.portal.channels[arena] = denied(attach_files=True)
        next(each for each in discord.commands if each["name"] == "duel")["options"].pop()
        result = await asyncio.to_thread(riposte, tmp_path, "doctor", **discord.settings | given)
        assert await (await discord.command(arena, 7, "roll", dice="1d6")).answered()
    words = " ".join(result.stdout.split())
    assert (result.returncode, result.stderr) == (0, "")
    assert "not as in this version: duel. " in words
    assert "live match or scene, the bot lacks Attach Files (no portraits" in words
    assert discord.gateway.identifies == 1


async def test_every_bad_setting_is_named_and_the_rest_is_still_checked(discord, tmp_path):
    lines = ["LOG_LEVEL=loud", "MESAGE_CONTENT=true", "", "my.pasted.token", "DISCORD_TOKEN=o.l.d"]
    lines += ["GUILD_ID=1", "POSTGRES_PASSWORD=hunter2", "set LOG_LEVEL=INFO"]
    (tmp_path / ".env").write_text("\n".join(lines))
    discord.add_guild()
    given = discord.settings | {"SHARD_COUNT": "two"}
    result = await asyncio.to_thread(riposte, tmp_path, "doctor", "--json", **given)
    report = json.loads(result.stdout)
    found = report["findings"]
    assert (result.returncode, report["ok"], result.stderr) == (1, False, "")
    assert codes(found, "problem") == ["setting-invalid"] * 2
    for code, words in [
        ("setting-invalid", "LOG_LEVEL"),
        ("setting-invalid", "SHARD_COUNT"),
        ("setting-misspelt", "meant MESSAGE_CONTENT"),
        ("setting-misspelt", "meant DEV_GUILD_ID"),
        ("setting-overridden", "DISCORD_TOKEN"),
        ("line-ignored", "Line 4 "),
        ("permissions", "1 server"),
    ]:
        assert words in said(found, code)
    for secret in ("my.pasted.token", "o.l.d", "hunter2", given["DISCORD_TOKEN"]):
        assert secret not in result.stdout
    assert [each.name for each in tmp_path.iterdir()] == [".env"]
    assert {method for method, _ in discord.requests} == {"GET"}


@pytest.mark.parametrize(
    ("given", "status", "code"),
    [
        ({"DISCORD_TOKEN": ""}, 0, "token-missing"),
        ({}, 401, "token-rejected"),
        ({"DISCORD_TOKEN": "client-secret"}, 401, "token-shapeless"),
        ({"DISCORD_TOKEN": "<a.b.c>"}, 401, "token-wrapped"),
        ({"DISCORD_TOKEN": "Bot a.b.c"}, 401, "token-wrapped"),
        ({"DISCORD_TOKEN": "“a.b.c”"}, 0, "token-wrapped"),
        ({}, 503, "discord-refused"),
    ],
)
async def test_without_a_login_the_database_is_still_checked(examine, discord, given, status, code):
    discord.fault = lambda method, route: Fault(status)
    found = await examine(**given)
    assert codes(found, "problem") == [code]
    assert codes(found, "warning") == ["database-absent"]
    assert found[-1]["level"] == "skipped"


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("DISCORD_TOKEN=a.b.c\n\nDISCORD_TOKEN=", "Line 1 of .env is ignored. Line 3 sets"),
        ("\n# DISCORD_TOKEN=a.b.c", "Line 2 of .env is ignored. Take away the #"),
        ("#DISCORD_TOKEN=o.l.d\nDISCORD_TOKEN=\nDISCORD_TOKEN=a.b.c", ""),
    ],
)
async def test_a_token_that_is_written_but_not_read(examine, tmp_path, written, words):
    (tmp_path / ".env").write_text(written)
    found = said(await examine(DISCORD_TOKEN=""), "line-ignored")
    assert found.startswith(words) if words else not found


async def test_a_mistyped_proxy_is_not_passed_over_for_discord_itself(examine):
    found = await examine(DISCORD_API_URL="my proxy", DISCORD_TOKEN="")
    assert codes(found, "problem") == ["setting-invalid"]
    assert "sent nowhere" in said(found, "skipped")


async def test_the_portals_switches_and_another_programs_commands(examine, discord):
    discord.grants_content = False
    discord.portal.application = {
        "interactions_endpoint_url": "https://example.invalid/hook",
        "bot_require_code_grant": True,
    }
    discord.commands = [{"id": "1", "application_id": "1", "name": "ping", "description": ""}]
    found = await examine(MESSAGE_CONTENT="true")
    assert codes(found, "problem") == ["endpoint-set", "code-grant", "intent-refused"]
    assert "ping, privacy" in said(found, "commands-differ")
    assert "permissions=" in said(found, "servers-none")


async def test_an_application_that_no_server_can_install(examine, discord):
    discord.portal.installs = {USER_INSTALL}
    assert codes(await examine(), "problem") == ["guild-install-off"]


async def test_a_dev_server_that_lacks_the_bot(examine):
    assert codes(await examine(DEV_GUILD_ID="5"), "problem") == ["dev-guild-closed"]


async def test_each_server_is_held_to_what_it_has_set_up(examine, discord, database_url):
    discord.add_guild()
    guild, (arena, hidden, results, log, _) = discord.add_guild(channels=5)
    closed, (only,) = discord.add_guild()
    portal, usual = discord.portal, payloads.guild(guild, [])["roles"]
    roles = [*usual[:1], usual[1] | {"position": 2}]
    roles += [payloads.role(11, "Low", "0", 1), payloads.role(12, "High\x1b", "0", 3)]
    portal.guilds[guild] = {"mfa_level": 1, "roles": roles}
    portal.channels[arena] = denied(manage_webhooks=True)
    portal.channels[results] = denied(embed_links=True)
    portal.channels[log] = denied(attach_files=True)
    portal.hidden = {hidden, only}
    portal.guilds[closed] = {"roles": [payloads.role(closed, "@everyone", "0")]}

    def set_up(conn):
        places = {"channels": (arena, hidden), "results_channel_id": results, "log_channel_id": log}
        settings.save(conn, Arena(guild_id=guild, moderator_role_id=14, **places))
        for level, role in enumerate((11, 12, 13, None), 2):
            settings.save_reward(conn, Reward(guild_id=guild, level=level, title="T", role_id=role))

    await store(database_url, set_up)
    found = await examine()
    assert [(int(each["server"]), each["code"]) for each in found if each["server"]] == [
        (guild, "2fa-required"),
        (guild, "channel-lacks"),
        (guild, "channel-hidden"),
        (guild, "channel-closed"),
        (guild, "channel-closed"),
        (guild, "role-gone"),
        (guild, "role-above-bot"),
        (guild, "role-gone"),
        (closed, "role-lacks"),
        (closed, "channels-closed"),
    ]
    assert "Manage Roles and Manage Webhooks" in said(found, "2fa-required")
    assert "level 3, @High ," in said(found, "role-above-bot")
    assert "1 server" in said(found, "permissions")
    portal.user = {"mfa_enabled": True}
    assert "2fa-required" not in codes(await examine(guild), "problem")


async def test_servers_are_listed_by_the_page_and_one_can_be_chosen(examine, discord):
    *_, (last, _) = (discord.add_guild() for _ in range(2_501))
    found = await examine(last)
    assert "2,501 servers" in said(found, "servers")
    assert codes(found, "problem") == ["shards-few"]
    assert discord.requests["GET", "/guilds/{guild}"] == 1


async def test_it_stops_asking_after_three_failures_in_a_row(examine, discord):
    for _ in range(10):
        discord.add_guild()
    discord.fault = lambda method, route: Fault(403) if route == "/guilds/{guild}" else None
    assert "10 servers could not be checked" in said(await examine(), "skipped")
    assert discord.requests["GET", "/guilds/{guild}"] == 3


async def test_only_old_posts_are_stuck_and_only_while_the_bot_runs(examine, database_url):
    now = datetime.now(UTC)

    def owe(conn):
        for channel, hours in ((2, 3), (2, 0), (3, 0)):
            place = {"guild_id": 1, "channel_id": channel, "match_id": None, "language": "en"}
            since = now - timedelta(hours=hours)
            owed_posts.add(conn, OwedPost(payload=RoleChange(7), created_at=since, **place))

    await store(database_url, owe)
    assert "owes 2 posts" in said(await examine(DISCORD_TOKEN=""), "posts-owed")
    await store(database_url, lambda conn: notes.write(conn, Shards().pulse, now.isoformat()))
    found = await examine(DISCORD_TOKEN="")
    assert codes(found, "warning") == ["posts-stuck"]
    assert "2 posts stuck for 3 hours in https" in said(found, "posts-stuck")


async def test_another_versions_database_is_named_and_not_migrated(examine, database_url):
    await store(database_url, prepare=lambda conn: schema.upgrade(conn, "0001"))
    for _ in range(2):
        assert "database-older" in codes(await examine(DISCORD_TOKEN=""), "warning")
    newer = text("UPDATE alembic_version SET version_num = '9999'")
    await store(database_url, prepare=lambda conn: conn.execute(newer))
    assert "database-newer" in codes(await examine(DISCORD_TOKEN=""), "problem")


@pytest.mark.sqlite
async def test_a_damaged_file_is_found_and_left_as_it_is(examine, database_url, tmp_path):
    await store(database_url)
    file = tmp_path / "riposte.db"
    with closing(sqlite3.connect(file)) as raw:
        query = (
            "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name=?"
        )
        (table,) = raw.execute(query, ["steps"]).fetchone()
    data = bytearray(file.read_bytes())
    for start in (table, 0):
        data[start : start + 16] = b"\xff" * 16
        file.write_bytes(data)
        assert "database-damaged" in codes(await examine(DISCORD_TOKEN=""), "problem")
        assert file.read_bytes() == data


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("sqlite://", "database-fleeting"),
        ("sqlite:///.", "database-unusable"),
        ("postgresql://me:open@hunter2@127.0.0.1:1/riposte", "database-url-at"),
    ],
)
async def test_a_bad_address_does_not_keep_discord_from_being_checked(examine, url, code):
    found = await examine(DATABASE_URL=url)
    assert codes(found, "problem") == [code]
    assert "token" in codes(found, "ok")
    assert "hunter2" not in str(found)


async def test_a_database_that_takes_no_writes(examine, database_url, tmp_path, monkeypatch):
    await store(database_url)
    if database_url.startswith("sqlite"):
        # The tests may run as root, whom no file's mode stops.
        access = os.access
        monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK and access(path, mode))
    else:
        database_url += "?options=-c%20default_transaction_read_only%3Don"
    found = await examine(DISCORD_TOKEN="", DATABASE_URL=database_url)
    assert "database-read-only" in codes(found, "problem")


@pytest.mark.sqlite
@pytest.mark.parametrize(("free", "level"), [(1, "problem"), (100, "warning"), (1_000, "ok")])
async def test_the_disk(examine, tmp_path, monkeypatch, free, level):
    usage = shutil.disk_usage(tmp_path)._replace(free=free * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    found = await examine(DISCORD_TOKEN="")
    assert [each["level"] for each in found if each["topic"] == "disk"] == [level]


async def test_imported_pictures_that_wait_for_downloads_to_be_turned_on_are_counted(
    examine, database_url
):
    def leave(conn):
        # The second was queued by an upgrade, and would never be downloaded.
        for name, host in (("Ash", "cdn.pluralkit.me"), ("Elm", "pictures.example.invalid")):
            made = Character(guild_id=1, user_id=1, name=name, avatar_url=f"https://{host}/a.png")
            characters.save(conn, made)
            waiting = PortraitDownload(
                character_id=made.id,
                guild_id=1,
                user_id=1,
                address=made.avatar_url,
                due_at=datetime.now(UTC),
            )
            portrait_downloads.put(conn, [waiting])

    await store(database_url, leave)
    behind_a_proxy = await examine()
    assert "portraits-held" in codes(behind_a_proxy, "warning")
    assert "1 imported picture" in said(behind_a_proxy, "portraits-held")
    assert "DOWNLOAD_PORTRAITS=true" in said(behind_a_proxy, "portraits-held")
    # The doctor downloads nothing itself, whatever the setting says.
    for chosen in ("true", "false"):
        assert "portraits-held" not in codes(await examine(DOWNLOAD_PORTRAITS=chosen), "warning")
