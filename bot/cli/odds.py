"""`riposte odds` prints each of two sheets' chances of winning a match on autopilot."""

import json

import click

from bot.text.fights import odds as wording
from rules.house import HouseRules
from rules.names import numbered
from rules.odds import between, switched_off
from rules.sheet import Sheet


def print_odds(first: Sheet, second: Sheet, as_json: bool) -> None:
    odds = between(first, second)
    if as_json:
        chances = {"first": odds.first, "second": odds.second, "draw": odds.draw}
        click.echo(json.dumps(chances | {"margin": odds.margin or 0}))
        return
    names = numbered([first.name, second.name])
    lines = wording.chances(odds, names)
    if odds.is_known:
        lines += [*wording.hits(odds, names), wording.length(odds)]
        lines += wording.left_out(switched_off((first, second), HouseRules()))
    if odds.matches:
        lines.append(wording.basis(odds))
    click.echo("\n".join(lines))
