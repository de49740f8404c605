"""Which side a non-player fighter joins."""

import re

from bot.model.matches import ALONE, TEAMS, StoredMatch
from rules import names
from rules.errors import Refusal

ALONE_WORD = "alone"

_ALONE = {ALONE_WORD, "on their own", "sozinho", "sozinha", "por conta propria"}
# As it is suggested, a team is followed by its members.
_TEAM = re.compile(r"(?:team|equipe|time)? ?([0-9])(?::.*)?")


def open_to(stored_match: StoredMatch) -> list[int]:
    """The teams, the side of each who has been fighting on their own, and a new one."""
    own = {seat.side for seat in stored_match.cast if seat.side >= TEAMS}
    return [*range(TEAMS), *sorted(own), ALONE]


def members(stored_match: StoredMatch, side: int) -> list[str]:
    return [seat.name for seat in stored_match.cast if seat.side == side != ALONE]


def read(stored_match: StoredMatch, typed: str) -> int:
    """A team's number, a fighter to stand beside, or a word for nobody's side."""
    if (team := _TEAM.fullmatch(names.fold(typed))) and 1 <= int(team[1]) <= TEAMS:
        return int(team[1]) - 1
    if names.fold(typed) in _ALONE:
        return ALONE
    sided = [seat for seat in stored_match.cast if seat.side != ALONE]
    if ally := names.find_part(typed, sided, lambda each: each.name):
        return ally.side
    raise Refusal("side-unknown", typed=typed, limit=TEAMS)


def of_monsters(stored_match: StoredMatch) -> int:
    """The latest team with no player in it, or else an empty one."""
    players = {seat.side for seat in stored_match.cast if not seat.npc or seat.role is not None}
    teams = [seat.side for seat in reversed(stored_match.cast) if 0 <= seat.side < TEAMS]
    return next((side for side in (*teams, *range(TEAMS)) if side not in players), ALONE)
