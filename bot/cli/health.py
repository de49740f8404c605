"""`riposte health`."""

import asyncio
import sys
from datetime import UTC, datetime

import click

from bot.app import shards_of
from bot.settings import Settings
from bot.storage import backups, notes
from bot.storage.database import Database
from bot.text import refusals
from rules.errors import Refusal

# Three beats, so that one reconnection is no alarm.
_FRESH_SECONDS = 90


def check_health(settings: Settings) -> None:
    try:
        seconds = _silence(settings)
        if seconds > _FRESH_SECONDS:
            raise Refusal("heartbeat-stale", seconds=seconds)
    except Refusal as refusal:
        click.echo(f"riposte: {' '.join(refusals.word(refusal).split())}", err=True)
        sys.exit(1)
    click.echo(f"Healthy: the last heartbeat was {seconds} s ago.")


def _silence(settings: Settings) -> int:
    database, key = Database(settings.database_url), shards_of(settings).pulse
    last = asyncio.run(backups.read(database, lambda conn: notes.read(conn, key)))
    if not last:
        raise Refusal("heartbeat-missing")
    return int((datetime.now(UTC) - datetime.fromisoformat(last)).total_seconds())
