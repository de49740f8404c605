"""Reads a SHEET argument, or a whole file of characters."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

import click

from bot.play import decoding, imports
from bot.play.limits import clean_name
from bot.text.imports import note, summary
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading.drafts import Note
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.statline import read_sheet


def load_sheet(system_key: str, argument: str) -> Sheet:
    system = SYSTEMS[system_key]
    if stock := names.find(argument, system.stock, lambda each: each.name):
        return stock
    notes: list[Note] = []
    sheet = read_sheet(system, _contents(Path(argument)) if _is_file(argument) else argument, notes)
    system.check_sheet(sheet.stats, HouseRules())
    _print_notes(notes)
    return replace(sheet, name=clean_name(sheet.name))


def print_sheets(file: Path, system: str | None, as_json: bool) -> None:
    found = imports.read(_contents(file), system)
    for each in found.characters:
        with each.place.blamed():
            SYSTEMS[each.sheet.system].check_sheet(each.sheet.stats, HouseRules())
    _print_notes(found.notes)
    sheets = [each.sheet for each in found.characters]
    if as_json:
        click.echo(json.dumps([asdict(sheet) for sheet in sheets], indent=2))
    else:
        click.echo("\n".join(map(summary, sheets)))


def _print_notes(notes: list[Note]) -> None:
    for each in notes:
        click.echo(note(each), err=True)


def _is_file(argument: str) -> bool:
    # A one-line sheet may be too long, or too odd, to be a path at all.
    with suppress(OSError):
        return Path(argument).is_file()
    return False


def _contents(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decoding.decode(file.read(decoding.MAX_BYTES + 1))
    except OSError as error:
        raise Refusal("file-unusable", path=str(path), cause=error.strerror) from None
