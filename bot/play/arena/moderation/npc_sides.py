"""Decides which side a non-player fighter joins."""

import re
from collections.abc import Sequence

from bot.model.matches import ALONE, TEAMS, Seat
from rules import names
from rules.errors import Refusal

ALONE_WORD = "alone"

_ALONE = {ALONE_WORD, "on their own", "sozinho", "sozinha", "por conta propria"}
# Autocomplete puts a colon and the team's members after its number, and they are ignored.
_TEAM = re.compile(r"(?:team|equipe|time)? ?([0-9])(?::.*)?")


def open_to(cast: Sequence[Seat]) -> list[int]:
    """Returns the teams, the side of each fighter who is on their own, and a new such side."""
    own = {seat.side for seat in cast if seat.side >= TEAMS}
    return [*range(TEAMS), *sorted(own), ALONE]


def members(cast: Sequence[Seat], side: int) -> list[str]:
    return [seat.name for seat in cast if seat.side == side != ALONE]


def read(cast: Sequence[Seat], typed: str) -> int:
    """Reads a side from a team's number, an ally's name, or a word for fighting alone."""
    if (team := _TEAM.fullmatch(names.fold(typed))) and 1 <= int(team[1]) <= TEAMS:
        return int(team[1]) - 1
    if names.fold(typed) in _ALONE:
        return ALONE
    sided = [seat for seat in cast if seat.side != ALONE]
    if ally := names.find_part(typed, sided, lambda each: each.name):
        return ally.side
    raise Refusal("side-unknown", typed=typed, limit=TEAMS)


def of_monsters(cast: Sequence[Seat]) -> int:
    """Returns the latest team to have fighters but no player, or else an empty one, or `ALONE`."""
    players = {seat.side for seat in cast if not seat.npc or seat.role is not None}
    teams = [seat.side for seat in reversed(cast) if 0 <= seat.side < TEAMS]
    return next((side for side in (*teams, *range(TEAMS)) if side not in players), ALONE)
