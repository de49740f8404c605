"""Works out who meets whom in a tournament. Entrants are seeds, counted from 0."""

from collections.abc import Sequence
from dataclasses import dataclass

ELIMINATION = "elimination"
ROUND_ROBIN = "round-robin"
FEWEST = 3
MOST = {ELIMINATION: 64, ROUND_ROBIN: 16}
WIN_POINTS, DRAW_POINTS = 3, 1

# None stands for an empty place, which is a bye or a match that nobody came out of.
Pair = tuple[int | None, int | None]


@dataclass(kw_only=True)
class Pairing:
    # Rounds count from 1, and slots from 0.
    round: int
    slot: int
    first: int | None
    second: int | None
    match_id: int | None = None
    decided: bool = False
    drawn: bool = False
    # In an elimination, this seed goes on to the next round, even after a draw.
    winner: int | None = None


@dataclass(frozen=True)
class Row:
    seed: int
    wins: int
    draws: int
    losses: int

    @property
    def points(self) -> int:
        return WIN_POINTS * self.wins + DRAW_POINTS * self.draws


def round_count(form: str, entrants: int) -> int:
    if form == ELIMINATION:
        return (entrants - 1).bit_length()
    return entrants - 1 + entrants % 2


def pairs(form: str, entrants: int, number: int, played: Sequence[Pairing]) -> list[Pair | None]:
    """Returns a round's pairs by slot, with None for a slot that depends on an open match."""
    if form == ROUND_ROBIN:
        return [*_round_robin_pairs(entrants, number)]
    if number == 1:
        line = [
            seed if seed < entrants else None for seed in _seed_order(round_count(form, entrants))
        ]
        return list(zip(line[::2], line[1::2], strict=True))
    before = {
        each.slot: each.winner for each in played if each.round == number - 1 and each.decided
    }
    return [
        (before[2 * slot], before[2 * slot + 1])
        if {2 * slot, 2 * slot + 1} <= before.keys()
        else None
        for slot in range(2 ** (round_count(form, entrants) - number))
    ]


def table(entrants: int, played: Sequence[Pairing]) -> list[Row]:
    """Ranks the entrants by points, then points among those who are level, then wins, then seed."""
    rows = [_row(seed, played) for seed in range(entrants)]

    def rank(row: Row) -> tuple[int, ...]:
        level = {other.seed for other in rows if other.points == row.points}
        between = [each for each in played if {each.first, each.second} <= level]
        return -row.points, -_row(row.seed, between).points, -row.wins, row.seed

    return sorted(rows, key=rank)


def _row(seed: int, played: Sequence[Pairing]) -> Row:
    met = [each for each in played if each.decided and None not in (each.first, each.second)]
    own = [each for each in met if seed in (each.first, each.second)]
    draws = sum(each.drawn for each in own)
    wins = sum(each.winner == seed and not each.drawn for each in own)
    return Row(seed, wins, draws, len(own) - wins - draws)


def _seed_order(rounds: int) -> list[int]:
    """Orders the seeds down the bracket, so that the best ones meet last and get the byes."""
    line = [0]
    for _ in range(rounds):
        line = [each for seed in line for each in (seed, 2 * len(line) - 1 - seed)]
    return line


def _round_robin_pairs(entrants: int, number: int) -> list[Pair]:
    """Pairs a round by the circle method.

    The first seed stays put and the rest turn, so the top two meet in the last round.
    """
    rest: list[int | None] = [*range(1, entrants), *[None] * (entrants % 2)]
    turn = len(rest) - number + 1
    ring = [0, *rest[turn:], *rest[:turn]]
    return [(ring[place], ring[-1 - place]) for place in range(len(ring) // 2)]
