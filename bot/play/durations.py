"""Reads lengths of time and dates as people type them."""

import re
from datetime import UTC, date, datetime, time, timedelta

from rules.errors import Refusal
from rules.names import fold

MINUTE, HOUR, DAY = 60, 3_600, 86_400
LONGEST_TURN = 14 * DAY
_LONGEST_ABSENCE = timedelta(days=366)

_UNITS = {
    word: seconds
    for seconds, words in {
        1: "s sec secs second seconds segundo segundos",
        MINUTE: "m min mins minute minutes minuto minutos",
        HOUR: "h hr hrs hour hours hora horas",
        DAY: "d day days dia dias",
        7 * DAY: "w week weeks semana semanas",
    }.items()
    for word in words.split()
}
_NONE = {"none", "no limit", "off", "never", "nenhum", "sem limite", "sem prazo"}
_BACK = {*_NONE, "back", "now", "voltei", "agora"}
_PART = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?([a-z]+)(?:,? ?(?:and |e )?)")


def read_duration(typed: str) -> int:
    """Reads a duration such as "1h 30m", and returns it in seconds."""
    text = fold(typed[:100])
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        raise Refusal("duration-unreadable", typed=typed)
    return round(sum(float(count.replace(",", ".")) * _UNITS[unit] for count, unit in parts))


def read_deadline(typed: str) -> int | None:
    if fold(typed) in _NONE:
        return None
    seconds = read_duration(typed)
    if not MINUTE <= seconds <= LONGEST_TURN:
        raise Refusal("deadline-range", typed=typed)
    return seconds


def read_return(typed: str, now: datetime) -> datetime | None:
    """Returns when an absence ends, or None for someone who is back. A date includes its day."""
    if fold(typed) in _BACK:
        return None
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", typed.strip()):
            until = datetime.combine(date.fromisoformat(typed.strip()), time(23, 59), UTC)
        else:
            until = now + timedelta(seconds=read_duration(typed))
    except (Refusal, ValueError, OverflowError):
        raise Refusal("date-unreadable", typed=typed) from None
    if not now < until <= now + _LONGEST_ABSENCE:
        raise Refusal("date-range", typed=typed)
    return until
