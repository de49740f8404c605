"""The doctor's checks of the database, the bot's heartbeat, stuck posts and free disk space."""

import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.cli.doctor.report import Report, counted
from bot.cli.doctor.settings import SettingsReport
from bot.cli.health import FRESH_SECONDS
from bot.play.characters.imports import picture_hosts
from bot.play.prose.staff_log import log_queue
from bot.storage import Connection, backups, diagnostics, schema
from bot.storage.database import Database
from bot.storage.diagnostics import Backlog, ServerUsage
from bot.text.times import duration
from rules.errors import Refusal

_STUCK_AFTER = timedelta(minutes=10)
_BACKLOGS_SHOWN = 10
_MB = 10**6
_LEAST_ROOM = 20 * _MB
_SPARE_ROOM = 200 * _MB


async def check(report: Report, config: SettingsReport) -> dict[int, ServerUsage] | None:
    """Checks the database, and returns what each server has set up, or None if that is unknown."""
    database, shards = Database(config.settings.database_url), config.shards
    if database.url.get_backend_name() == "sqlite":
        if not shards.everything:
            report.refused(Refusal("shards-need-postgres"))
        _check_file(report, database.path)
    try:
        return await backups.read(database, lambda conn: _inspect(report, conn, database, config))
    except Refusal as refusal:
        if diagnostics.is_damage(refusal.__cause__):
            raise Refusal("database-damaged", path=database.location) from refusal
        if refusal.code != "database-absent":
            raise
    report.warn(
        "database-absent",
        f"There is no Riposte database at {database.location} yet: the first start makes it. "
        "If there should be one, check DATABASE_URL and the folder that you are in.",
    )
    return {}


def check_disk(report: Report, config: SettingsReport) -> None:
    try:
        path = Database(config.settings.database_url).path
    except Refusal:
        path = None
    if path is None:
        report.skip("DATABASE_URL names no file here. Watch a database server's disk yourself.")
        return
    folder = _nearest(path.parent)
    free, size = shutil.disk_usage(folder).free, sum(each.stat().st_size for each in _files(path))
    room = f"{free // _MB:,} MB are free in {folder}, and the database takes {size / _MB:,.1f} MB."
    if free < _LEAST_ROOM:
        report.problem("disk-full", f"{room} Make room: on a full disk, no move can be saved.")
    elif free < size + _SPARE_ROOM:
        report.warn("disk-low", f"{room} Make room: an upgrade or a backup needs a whole copy.")
    else:
        report.ok("disk", room)


def _check_file(report: Report, path: Path | None) -> None:
    if path is None:
        raise Refusal("database-fleeting")
    folder = _nearest(path.parent)
    if path.is_dir() or not folder.is_dir():
        raise Refusal("database-unusable", path=str(path), cause="no file can be made there")
    # SQLite keeps its log in files beside the database.
    if closed := [each for each in (folder, *_files(path)) if not os.access(each, os.W_OK)]:
        report.problem(
            "database-read-only",
            f"This user cannot write to {closed[0]}. Change its owner or its permissions, "
            "or run the doctor as the user who runs the bot.",
        )


def _nearest(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))


def _files(path: Path) -> list[Path]:
    parts = (Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm"))
    return [each for each in parts if os.access(each, os.F_OK)]


def _inspect(
    report: Report, conn: Connection, database: Database, config: SettingsReport
) -> dict[int, ServerUsage] | None:
    revision, shards = schema.known_revision(conn), config.shards
    if database.path and not diagnostics.is_sound(conn):
        raise Refusal("database-damaged", path=database.location)
    state = "is sound" if database.path else "answers"
    report.ok("database", f"{database.location} {state}, at revision {revision}.")
    if not database.path and not diagnostics.takes_writes(conn):
        report.problem(
            "database-read-only",
            "It takes no writes from this user. In DATABASE_URL, name the primary server and "
            "the user who owns Riposte's tables.",
        )
    running = _check_heartbeat(report, diagnostics.seconds_since_connected(conn, shards))
    if revision != schema.revisions()[0]:
        first = "keeping a copy" if database.path else "so run riposte backup first"
        report.warn(
            "database-older",
            f"It is from an older version. The next start upgrades it, {first}.",
        )
        return None
    waiting = diagnostics.backlogs(conn, shards, datetime.now(UTC) - _STUCK_AFTER)
    _check_backlogs(report, waiting, running)
    _check_downloads(report, conn, config)
    return diagnostics.server_usage(conn)


def _check_downloads(report: Report, conn: Connection, config: SettingsReport) -> None:
    """Warns of imported pictures that wait because downloads are off by default.

    A host who uses a proxy has downloads turned off without having chosen that.
    """
    settings = config.settings
    if settings.downloads_portraits or settings.download_portraits is False:
        return
    if held := sum(
        map(picture_hosts.is_allowed, diagnostics.waiting_pictures(conn, config.shards))
    ):
        report.warn(
            "portraits-held",
            f"{counted(held, 'imported picture')} cannot be downloaded, since DISCORD_API_URL is "
            "set. Set DOWNLOAD_PORTRAITS=true to allow that, or false to keep them as links.",
        )


def _check_heartbeat(report: Report, seconds: int | None) -> bool:
    if seconds is None:
        report.warn(
            "heartbeat-missing",
            "The bot has never connected with these settings. Start it.",
        )
    elif seconds > FRESH_SECONDS:
        report.warn(
            "heartbeat-stale",
            f"The bot was last connected {_roughly(seconds)} ago. "
            "Start it or, if it is running, see its log.",
        )
    else:
        report.ok("heartbeat", f"The bot was connected {seconds} s ago.")
        return True
    return False


def _check_backlogs(report: Report, backlogs: list[Backlog], running: bool) -> None:
    if not backlogs:
        report.ok("posts", "No post is stuck.")
        return
    if not running:
        owed = counted(sum(each.posts for each in backlogs), "post")
        report.warn("posts-owed", f"The bot owes {owed}, and sends what it owes once connected.")
        return
    for each in backlogs[:_BACKLOGS_SHOWN]:
        waited = _roughly(int((datetime.now(UTC) - each.since).total_seconds()))
        report.warn(
            "posts-stuck", f"{counted(each.posts, 'post')} stuck for {waited} {_where(each)}"
        )
    if others := backlogs[_BACKLOGS_SHOWN:]:
        report.warn("posts-stuck", f"And more in {counted(len(others), 'other place')}.")


def _where(backlog: Backlog) -> str:
    server = backlog.guild_id
    if backlog.channel_id == log_queue(server):
        return f"in the staff's log of server {server}. /arena posting there says what it lacks."
    if backlog.channel_id < 0:
        return f"as edits of posts in server {server}. An archived thread takes none."
    if backlog.channel_id == server:
        return f"as changes of reward roles in server {server}. The bot's log says why."
    return (
        f"in https://discord.com/channels/{server}/{backlog.channel_id} . Use /arena check "
        "there, and unlock it if it is a thread. The bot tries again when the channel is used."
    )


def _roughly(seconds: int) -> str:
    unit = 3600 if seconds >= 3600 else 60
    return duration(seconds // unit * unit)
