"""`riposte health` tells from the stored heartbeat whether the bot is connected to Discord."""

import asyncio
import sys

import click

from bot.settings import Settings
from bot.storage import backups, diagnostics
from bot.storage.database import Database
from bot.storage.shards import Shards
from bot.text import refusals
from rules.errors import Refusal

# This is the time of three heartbeats, so that one reconnection raises no alarm.
FRESH_SECONDS = 90


def check_health(settings: Settings) -> None:
    try:
        seconds = _silence(settings)
        if seconds > FRESH_SECONDS:
            raise Refusal("heartbeat-stale", seconds=seconds)
    except Refusal as refusal:
        click.echo(f"riposte: {' '.join(refusals.message(refusal).split())}", err=True)
        sys.exit(1)
    click.echo(f"Healthy: the last heartbeat was {seconds} s ago.")


def _silence(settings: Settings) -> int:
    database = Database(settings.database_url)
    shards = Shards.chosen(settings.shard_count, settings.shard_ids)
    seconds = asyncio.run(
        backups.read(database, lambda conn: diagnostics.seconds_since_connected(conn, shards))
    )
    if seconds is None:
        raise Refusal("heartbeat-missing")
    return seconds
