"""`riposte fight` plays a match between two autopilots and prints it."""

import hashlib
import secrets
from collections.abc import Sequence
from pathlib import Path

import click

from bot.text.fights.narration import Narrator, plain
from bot.text.systems import stat_list, trait_list
from rules.errors import Refusal
from rules.match import duel
from rules.names import numbered
from rules.records.log import Step, fight_out
from rules.sheet import Sheet


def print_fight(sheets: Sequence[Sheet], seed: int | None, log: Path | None) -> None:
    secret = secrets.token_bytes(32) if seed is None else hashlib.sha256(b"%d" % seed).digest()
    fought = list(fight_out(duel(sheets), secret))
    names = numbered([sheet.name for sheet in sheets])
    if log:
        _save(log, names, [step for step, _state in fought], secret)
    narrator = Narrator(fought[-1][1], names, [sheet.traits for sheet in sheets])
    for name, sheet in zip(names, sheets, strict=True):
        numbers = ", ".join(stat_list(sheet.system, sheet.stats))
        click.echo(" · ".join([f"{name}: {numbers}", *trait_list(sheet.system, sheet.traits)]))
    click.echo("\n" + plain(narrator.steps(step for step, _state in fought)))
    click.echo("\n".join(["", "Final scores", *narrator.final_scores()]))


def _save(file: Path, names: Sequence[str], steps: Sequence[Step], secret: bytes) -> None:
    # Loading pydantic would slow down every fight that keeps no record.
    from rules.records import match_record

    try:
        file.write_bytes(match_record.write(names, steps, [(0, secret)]).encode())
    except OSError as error:
        raise Refusal("file-unusable", path=str(file), cause=error.strerror) from None
