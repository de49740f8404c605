"""Writes and reads a match as JSON that anyone can check.

Every format that was ever written must stay readable.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from rules.dice import Die, commitment
from rules.errors import Refusal
from rules.events import Event
from rules.records.log import RULES_VERSION, Entry, Step, replay
from rules.registry import SYSTEMS, system_of
from rules.state import Match

T = TypeVar("T")

# Told which field names the kind, pydantic tries one class instead of every member of the union.
TaggedEntry = Annotated[Entry, Field(discriminator="kind")]
TaggedEvent = Annotated[Event, Field(discriminator="kind")]

FORMAT = 1

Hex = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
# The id is text, because JavaScript would round a number as large as Discord's ids.
Cause = Annotated[str, Field(pattern="^[1-9][0-9]{0,19}$")]

# The fields are listed by name, so that one added to the state leaves old digests as they were.
_MATCH_FIELDS = ("order", "turn", "round", "decision", "stalled", "paused")
_FIGHTER_FIELDS = ("side", "hp", "max_hp", "left", "attacks", "hits", "dealt")

# Fields that came after the first release are written only when they are used, so a match that
# uses none has the record that it always had.
_LATER_FIELDS = {
    "version": 1,
    "traits": [],
    "pools": {},
    "others": {},
    "source": None,
    "optional": None,
    "abilities": "",
    "rule": "",
    "uses": 0,
    "spent": {},
    "effects": [],
}


@dataclass(frozen=True, slots=True)
class RecordedSeal:
    step: int
    hash: Hex
    secret: Hex | None


@dataclass(frozen=True, slots=True)
class RecordedResult:
    step: int
    winner: int | None
    reason: str


@dataclass(frozen=True, slots=True)
class RecordedStep:
    number: int
    action: TaggedEntry
    cause: Cause | None
    dice: tuple[Die, ...]
    events: tuple[TaggedEvent, ...]
    digest: Hex


@dataclass(frozen=True, slots=True)
class MatchRecord:
    format: int
    rules_version: int
    system: str
    fighters: tuple[str, ...]
    seals: tuple[RecordedSeal, ...]
    result: RecordedResult | None
    steps: tuple[RecordedStep, ...]


_RECORD = TypeAdapter(MatchRecord)


def write(
    names: Sequence[str],
    steps: Sequence[Step],
    secrets: Sequence[tuple[int, bytes]],
    rules_version: int | None = None,
) -> str:
    """Writes a record. `secrets` pairs each secret with the first step that used it."""
    states = replay(steps)
    end = states[-1]
    seals = seals_of(secrets, end)
    system, entries = system_of(end.mode).key, tuple(map(_recorded, steps))
    version = rules_version or end.version
    record = MatchRecord(FORMAT, version, system, tuple(names), seals, result_of(states), entries)
    data = _without_unused(_RECORD.dump_python(record, mode="json"))
    previous: object = data["fighters"]
    for written, state in zip(data["steps"], states, strict=True):
        previous = written["digest"] = digest(previous, written, state)
    return layout(data)


def seals_of(secrets: Sequence[tuple[int, bytes]], end: Match) -> tuple[RecordedSeal, ...]:
    """Returns each seal with its secret. A live match's last secret is left out."""
    shown = secrets if end.outcome else secrets[:-1]
    return tuple(
        RecordedSeal(step, commitment(secret), secret.hex() if place < len(shown) else None)
        for place, (step, secret) in enumerate(secrets)
    )


def read(text: str) -> tuple[MatchRecord, list[dict[str, Any]]]:
    """Returns the record, and its steps as they were written, which is what their digests cover."""
    data = parse(text)
    return validated(_RECORD, text), data["steps"]


def parse(text: str) -> dict[str, Any]:
    """Returns a record's JSON, if it is of a format and of rules that are known."""
    try:
        data: dict[str, Any] = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        raise Refusal("record-not-json") from None
    _check_versions(data)
    return data


def validated(shape: TypeAdapter[T], text: str) -> T:
    try:
        return shape.validate_json(text, strict=True, extra="forbid")
    except ValidationError as error:
        place = error.errors(include_input=False)[0]["loc"]
    if not place:
        raise Refusal("record-not-json")
    raise Refusal("record-malformed", typed=ascii(".".join(map(str, place))))


def result_of(states: Sequence[Match]) -> RecordedResult | None:
    outcome = states[-1].outcome
    return RecordedResult(len(states) - 1, outcome.winner, outcome.reason) if outcome else None


def digest(previous: object, written: dict[str, Any], state: Match) -> str:
    """Hashes the previous digest, the step and the state after it.

    The step is covered because the state forgets things such as the cause of a pass.
    """
    step = {key: value for key, value in written.items() if key != "digest"}
    covered = _whole_numbers([previous, step, _summary(state)])
    text = json.dumps(covered, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def _recorded(step: Step) -> RecordedStep:
    cause = str(step.cause) if step.cause else None
    return RecordedStep(step.number, step.action, cause, step.dice, step.events, "")


def _without_unused(value: Any) -> Any:
    if isinstance(value, dict):
        used = (key for key, each in value.items() if _LATER_FIELDS.get(key, ...) != each)
        return {key: _without_unused(value[key]) for key in used}
    return list(map(_without_unused, value)) if isinstance(value, list) else value


def _summary(state: Match) -> dict[str, object]:
    fighters = [
        {name: getattr(fighter, name) for name in _FIGHTER_FIELDS}
        | {"marks": dict(fighter.marks)}
        | ({"pools": dict(fighter.pools)} if fighter.pools else {})
        | ({"effects": [[e.name, e.turns] for e in fighter.effects]} if fighter.effects else {})
        for fighter in state.fighters
    ]
    return {name: getattr(state, name) for name in _MATCH_FIELDS} | {
        "fighters": fighters,
        "incoming": state.incoming and [state.incoming.target, state.incoming.force],
        "outcome": state.outcome and [state.outcome.winner, state.outcome.reason],
    }


def _whole_numbers(value: object) -> object:
    """Other programs save 2.0 as 2, which is no edit."""
    if isinstance(value, dict):
        return {key: _whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_whole_numbers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def layout(data: dict[str, Any]) -> str:
    """One step to a line keeps the longest match small enough to upload."""
    head = "".join(f'  "{key}": {json.dumps(data[key])},\n' for key in data if key != "steps")
    steps = ",\n".join(f"    {json.dumps(step)}" for step in data["steps"])
    return f'{{\n{head}  "steps": [\n{steps}\n  ]\n}}\n'


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key could show a person one value and the replay another."""
    found = dict(pairs)
    if len(found) < len(pairs):
        raise Refusal("record-repeats")
    return found


def _check_versions(data: object) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise Refusal("record-other")
    system = SYSTEMS.get(str(data.get("system")))
    latest = system.version if system else RULES_VERSION
    for key, known in (("format", FORMAT), ("rules_version", latest)):
        version = data.get(key)
        if not isinstance(version, int) or version < 1:
            raise Refusal("record-malformed", typed=ascii(key))
        if version > known:
            raise Refusal("record-newer")
