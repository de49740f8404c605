"""Replays a match record, and refuses at the first thing that does not follow."""

from collections.abc import Sequence
from typing import Any

from rules.actions import Begin, Entrant, Join, Undo
from rules.dice import CheckableDice, commitment
from rules.errors import Refusal
from rules.house import HouseRules
from rules.match import Result
from rules.records.log import take
from rules.records.match_record import (
    MatchRecord,
    RecordedSeal,
    RecordedStep,
    digest,
    read,
    result_of,
)
from rules.registry import MODES, system_of
from rules.state import MOST_FIGHTERS, Match

# These limits are wider than anything a server can set. They only keep a made-up record from
# running for ever.
_MOST_OF_ANYTHING = 1_000

_LARGEST_POOL = 100_000


def verify(text: str) -> tuple[MatchRecord, Match]:
    """Returns the record and its last state, if all of it holds."""
    record, written = read(text)
    if record.result is None:
        raise Refusal("record-live")
    _check_setup(record)
    states = _replay(record, written)
    if states[-1].outcome is None or result_of(states) != record.result:
        raise Refusal("record-result", step=len(states) - 1)
    return record, states[-1]


def _replay(record: MatchRecord, written: list[dict[str, Any]]) -> list[Match]:
    states: list[Match] = []
    used, secret = 0, b""
    previous: object = list(record.fighters)
    for number, step in enumerate(record.steps):
        if step.number != number:
            raise Refusal("record-order", step=number)
        if not states or (isinstance(step.action, Undo) and states[-1].outcome):
            secret = unseal(record.seals, used, number)
            used += 1
        states.append(_follow(states, step, secret))
        if digest(previous, written[number], states[-1]) != step.digest:
            raise Refusal("record-edited" if number else "record-sheet", step=number)
        previous = step.digest
    if used < len(record.seals):
        raise Refusal("record-seal-spare", step=len(states) - 1)
    return states


def unseal(seals: Sequence[RecordedSeal], place: int, step: int) -> bytes:
    seal = seals[place] if place < len(seals) else None
    if seal is None or seal.step != step or seal.secret is None:
        raise Refusal("record-seal-missing", step=step)
    secret = bytes.fromhex(seal.secret)
    if commitment(secret) != seal.hash:
        raise Refusal("record-secret", step=step)
    return secret


def _follow(states: list[Match], step: RecordedStep, secret: bytes) -> Match:
    result = _take(states, step, secret)
    if result is None:
        raise Refusal("record-move" if states else "record-sheet", step=step.number)
    if result.dice != step.dice:
        raise Refusal("record-die", step=step.number)
    if result.events != step.events:
        raise Refusal("record-events" if states else "record-sheet", step=step.number)
    return result.match


def _take(states: list[Match], step: RecordedStep, secret: bytes) -> Result | None:
    if states and not 0 <= getattr(step.action, "seat", 0) < len(states[-1].fighters):
        return None
    dice = CheckableDice(secret, step.number, int(step.cause or 0))
    try:
        return take(states, step.action, dice)
    # The rules trust the bot to offer only choices that exist. A file can hold any.
    except (Refusal, LookupError, ValueError, ArithmeticError):
        return None


def _check_setup(record: MatchRecord) -> None:
    setup = record.steps[0].action if record.steps else None
    if not isinstance(setup, Begin):
        raise Refusal("record-order", step=0)
    joined = (each.action.entrant for each in record.steps if isinstance(each.action, Join))
    entrants = [*setup.entrants, *joined]
    if not (
        setup.mode in MODES
        and system_of(setup.mode).key == record.system
        and setup.version == record.rules_version
        and len(entrants) == len(record.fighters) <= MOST_FIGHTERS
        and all(_possible_sheet(setup.mode, entrant) for entrant in entrants)
        and _possible_house(setup.house)
    ):
        raise Refusal("record-sheet", step=0)


def _possible_sheet(mode: str, entrant: Entrant) -> bool:
    stats = system_of(mode).stats
    in_range = all(stat.low <= entrant.stats.get(stat.key, 0) <= stat.high for stat in stats)
    return in_range and all(0 <= most <= _LARGEST_POOL for most in entrant.pools.values())


def _possible_house(house: HouseRules) -> bool:
    dice = [sides for part in house.body for sides in (part.attack, part.defence, part.severity)]
    sizes = (house.round_limit, house.standard_hp, len(house.body), *dice)
    return all(1 <= size <= _MOST_OF_ANYTHING for size in sizes)
