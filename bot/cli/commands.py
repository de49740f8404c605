"""Declares the subcommands of `riposte` and their flags.

Each subcommand imports what it needs only when it runs, so that the small ones start fast.
"""

import logging
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from bot.cli.machine import check_processor
from bot.text import refusals
from bot.text.catalogues import ENGLISH, LANGUAGES
from rules.errors import Refusal
from rules.registry import SYSTEMS

_SYSTEM = click.Choice(list(SYSTEMS), case_sensitive=False)
_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="riposte-bot")
@click.pass_context
def riposte(context: click.Context) -> None:
    """A Discord bot for play-by-post roleplay, with 3D&T and TGT fights.

    With no command, runs the bot if DISCORD_TOKEN is set, and otherwise the demo.
    """
    if context.invoked_subcommand:
        return
    from bot.cli.environment import load_settings, no_token

    if load_settings().discord_token:
        context.invoke(run)
        return
    click.echo(refusals.message(no_token()))
    if sys.stdin.isatty() and sys.stdout.isatty():
        click.echo("Until then, here is the demo.")
        context.invoke(demo)
    else:
        click.echo("To try it without Discord: riposte demo, or in a clone scripts/start demo")


@riposte.command()
def run() -> None:
    """Run the bot."""
    from bot.cli.environment import load_settings, token_of

    settings = load_settings()
    token = token_of(settings)
    check_processor()

    from bot.cli.serve import serve

    serve(settings, token)


@riposte.command()
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False), default=ENGLISH)
def demo(no_browser: bool, port: int, language: str) -> None:
    """Try the real bot in an imitation of Discord, with no account."""
    if not find_spec("simcord"):
        raise Refusal("demo-missing")
    check_processor()
    from bot.cli.demo import show

    show(port, language, open_browser=not no_browser)


@riposte.command()
@click.argument("system", type=_SYSTEM, metavar="SYSTEM")
@click.argument("first", metavar="SHEET")
@click.argument("second", metavar="SHEET")
@click.option("--seed", type=int, help="The same seed gives the same fight.")
@click.option("--log", type=click.Path(path_type=Path), help="Write the match record to this file.")
def fight(system: str, first: str, second: str, seed: int | None, log: Path | None) -> None:
    """Print an automatic fight.

    SYSTEM is tgt or 3dt. SHEET is a stock fighter's name, a file, or one line such as
    "Ana: strength 4, skill 2, constitution 2".
    """
    from bot.cli.fight import print_fight
    from bot.cli.sheets import load_sheet

    print_fight([load_sheet(system, first), load_sheet(system, second)], seed, log)


@riposte.command()
@click.argument("system", type=_SYSTEM, metavar="SYSTEM")
@click.argument("first", metavar="SHEET")
@click.argument("second", metavar="SHEET")
@_JSON
def odds(system: str, first: str, second: str, as_json: bool) -> None:
    """Print each side's chances on autopilot. The arguments are those of fight."""
    check_processor()
    from bot.cli.odds import print_odds
    from bot.cli.sheets import load_sheet

    print_odds(load_sheet(system, first), load_sheet(system, second), as_json)


# Unknown options are passed through, so that a roll may start with a minus sign.
@riposte.command(context_settings={"ignore_unknown_options": True})
@click.argument("dice", nargs=-1, required=True)
@click.option("--faces", metavar="3,4", help="Fix the dice's faces, in order.")
@_JSON
def roll(dice: tuple[str, ...], faces: str | None, as_json: bool) -> None:
    """Roll dice, such as 4d6kh3, 3d-1 or "1d20+2 to hit"."""
    from bot.cli.roll import print_roll

    print_roll(" ".join(dice), faces, as_json)


@riposte.command()
@click.argument("file", type=click.Path(path_type=Path))
def verify(file: Path) -> None:
    """Replay a match record, and check every die and result in it."""
    from bot.cli.verify import verify_file

    verify_file(file)


@riposte.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--system", type=_SYSTEM, help="For a sheet that could be either.")
@click.option("--only", metavar="FIRST-LAST", help="Take only these positions, such as 1-1000.")
@_JSON
def sheet(file: Path, system: str | None, only: str | None, as_json: bool) -> None:
    """Read a file of characters, as /sheet import would."""
    from bot.cli.sheets import print_sheets

    print_sheets(file, system, only, as_json)


@riposte.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, force: bool) -> None:
    """Copy the database to a file. The bot can keep running."""
    from bot.cli.backups import back_up
    from bot.cli.environment import load_settings

    back_up(load_settings(), file, force=force)


@riposte.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace a database that holds data.")
def restore(file: Path, force: bool) -> None:
    """Fill the database from a backup, or from another installation's SQLite file."""
    from bot.cli.backups import restore_from
    from bot.cli.environment import load_settings

    restore_from(load_settings(), file, force=force)


@riposte.command()
@click.option("--server", type=click.IntRange(1), metavar="ID", help="Of the servers, only this.")
@_JSON
def doctor(server: int | None, as_json: bool) -> None:
    """Check the set-up, and say what to do about each finding.

    Changes nothing, so the bot can keep running. Exits 1 if there is a problem.
    """
    check_processor()
    from bot.cli.doctor import examine

    # The libraries' logs would only repeat some of the findings in other words.
    logging.disable()
    sys.exit(0 if examine(server, as_json) else 1)


@riposte.command()
def health() -> None:
    """Exit 0 if the bot is running and connected to Discord, and 1 if not."""
    from bot.cli.environment import load_settings
    from bot.cli.health import check_health

    check_health(load_settings())
