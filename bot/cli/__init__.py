"""The entry point of the `riposte` command, which prints a refusal as a one-line error."""

import gc
import io
import sys

import click

from bot.cli import machine
from bot.cli.commands import riposte
from bot.text import refusals
from rules.errors import Refusal

BAD_INPUT = 2


def main() -> None:
    # The garbage collector can run rarely, since imports leave no garbage and reference counts free
    # nearly all of a turn's.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal cannot show is no reason to fail.
            stream.reconfigure(errors="replace")
    machine.provide_certificates()
    try:
        sys.exit(riposte.main(prog_name="riposte", standalone_mode=False))
    except Refusal as refusal:
        problem = refusals.message(refusal)
    except click.ClickException as error:
        problem = f"{error.format_message().rstrip('.')}. See 'riposte --help'."
    except click.Abort:
        sys.exit(130)
    click.echo(f"riposte: {' '.join(problem.split())}", err=True)
    sys.exit(BAD_INPUT)
