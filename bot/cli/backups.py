"""`riposte backup` and `riposte restore` copy the database to a file and back."""

import asyncio
import logging
import sys
from pathlib import Path

import click

from bot.settings import Settings
from bot.storage import backups, leases
from bot.storage.database import Database


def back_up(settings: Settings, file: Path, *, force: bool) -> None:
    database = Database(settings.database_url)
    asyncio.run(backups.back_up(database, file, force=force))
    click.echo(f"Backed up {database.location} to {file}.")


def restore_from(settings: Settings, file: Path, *, force: bool) -> None:
    # The wait for a bot that may still be running is announced in this log.
    leases.log.setLevel(logging.INFO)
    leases.log.addHandler(logging.StreamHandler(sys.stdout))
    database = Database(settings.database_url)
    asyncio.run(backups.restore(database, file, force=force))
    click.echo(f"Restored {database.location} from {file}.")
