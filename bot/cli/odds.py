"""`riposte odds`."""

import json

import click

from bot.text import odds as wording
from rules.names import numbered
from rules.odds import win_chances
from rules.sheet import Sheet


def print_odds(first: Sheet, second: Sheet, as_json: bool) -> None:
    odds = win_chances(first.system, first.stats, second.stats)
    if as_json:
        click.echo(json.dumps({"first": odds.first, "second": odds.second, "draw": odds.draw}))
        return
    names = numbered([first.name, second.name])
    click.echo(
        "\n".join([*wording.chances(odds, names), *wording.hits(odds, names), wording.length(odds)])
    )
