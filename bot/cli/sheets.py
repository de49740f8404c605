"""Reads the SHEET argument of `fight` and `odds`, and the file that `riposte sheet` prints."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from bot.play import text_files
from bot.play.characters.imports import import_plan, import_portraits, import_reader
from bot.play.characters.roster_snapshot import RosterSnapshot
from bot.play.limits import clean_name
from bot.text.characters.imports import note, offer, overview
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading import character_json
from rules.reading.drafts import Note
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.single_sheet import read_sheet


def load_sheet(system_key: str, argument: str) -> Sheet:
    system = SYSTEMS[system_key]
    if stock := names.find(argument, system.stock, lambda each: each.name):
        return stock
    notes: list[Note] = []
    sheet = read_sheet(system, _contents(Path(argument)) if _is_file(argument) else argument, notes)
    _check(sheet)
    _print_notes(notes)
    return replace(sheet, name=clean_name(sheet.name))


def print_sheets(file: Path, system: str | None, only: str | None, as_json: bool) -> None:
    text = text_files.decode_import(_bytes(file, text_files.MAX_IMPORT_BYTES))
    cast = asyncio.run(
        import_portraits.with_portraits(import_reader.read(text, system, import_reader.span(only)))
    )
    plan = import_plan.plan(cast, RosterSnapshot())
    _print_notes(plan.notes)
    characters = [each.source for each in plan.changes]
    if as_json:
        click.echo(json.dumps(list(map(character_json.outline, characters)), indent=2))
        return
    for each in characters:
        click.echo(overview(each))
        if each.offered:
            click.echo(f"    {offer(each.offered)}")


def _check(sheet: Sheet) -> None:
    SYSTEMS[sheet.system].check_sheet(sheet.stats, HouseRules(), 0, sheet.traits, sheet.pools)


def _print_notes(notes: list[Note]) -> None:
    for each in notes:
        click.echo(note(each), err=True)


def _is_file(argument: str) -> bool:
    # A one-line sheet may be too long, or too odd, to be a path at all.
    with suppress(OSError):
        return Path(argument).is_file()
    return False


def _contents(path: Path) -> str:
    return text_files.decode(_bytes(path, text_files.MAX_BYTES))


def _bytes(path: Path, limit: int) -> bytes:
    """Reads at most one byte past the limit, which is enough to refuse a file as too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal("file-unusable", path=str(path), cause=error.strerror) from None
