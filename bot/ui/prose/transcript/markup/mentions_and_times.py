"""Turns Discord's mentions, commands, server emoji and timestamps into readable words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time

from bot.text.language import N_, _
from bot.ui.prose.transcript.markup.tree import Chip

_PAGES = {
    "browse": N_("Browse Channels"),
    "customize": N_("Channels & Roles"),
    "guide": N_("Server Guide"),
    "linked-roles": N_("Linked Roles"),
}
_ID = "[0-9]{1,20}"
PATTERN = re.compile(
    rf"""<(?: @!?(?P<user>{_ID})
            | @&(?P<role>{_ID})
            | \#(?P<channel>{_ID})
            | (?P<command>/[^<>:\n]{{1,100}}):{_ID}
            | id:(?P<page>{"|".join(_PAGES)})(?::{_ID})?
            | a?(?P<emoji>:\w{{1,32}}:){_ID}
            | t:(?P<time>-?[0-9]{{1,17}}(?::[tTdDfFsSR])?)
         )>""",
    re.VERBOSE,
)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# Each of Discord's timestamp styles has a date format and a time format. The relative style (R) is
# written in full, because "in an hour" would be wrong in a file that is read years later.
_STYLES = {
    "t": (None, "short"),
    "T": (None, "medium"),
    "d": ("digits", None),
    "D": ("long", None),
    "f": ("long", "short"),
    "F": ("full", "short"),
    "s": ("digits", "short"),
    "S": ("digits", "medium"),
    "R": ("long", "short"),
}


@dataclass(frozen=True)
class Names:
    """The names to show for the users, roles and channels that a text mentions."""

    users: Mapping[int, str] = field(default_factory=dict)
    roles: Mapping[int, str] = field(default_factory=dict)
    channels: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Mentioned:
    """The ids that some texts mention, in the order of their first mention."""

    users: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()
    channels: tuple[int, ...] = ()


def mentioned(texts: Iterable[str]) -> Mentioned:
    found = dict.fromkeys(_reading(each) for text in texts for each in PATTERN.finditer(text))

    def ids(wanted: str) -> tuple[int, ...]:
        return tuple(int(value) for kind, value in found if kind == wanted)

    return Mentioned(ids("user"), ids("role"), ids("channel"))


def chip(found: re.Match[str], names: Names) -> Chip | str:
    match _reading(found):
        case "user", key:
            return _mention("@", names.users.get(int(key)) or _("unknown user"))
        case "role", key:
            return _mention("@", names.roles.get(int(key)) or _("unknown role"))
        case "channel", key:
            return _mention("#", names.channels.get(int(key)) or _("unknown channel"))
        case "page", key:
            return _mention("", _(_PAGES[key]))
        case "command", name:
            return _mention("", name)
        case "time", stamp:
            return _time(stamp) or found[0]
        case kind, name:
            return Chip(kind, name)


def _reading(found: re.Match[str]) -> tuple[str, str]:
    assert found.lastgroup
    return found.lastgroup, found[found.lastgroup]


def _mention(sign: str, name: str) -> Chip:
    return Chip("mention", sign + " ".join(name.removeprefix(sign).split()))


def _time(stamp: str) -> Chip | None:
    seconds, _colon, style = stamp.partition(":")
    try:
        when = _EPOCH + timedelta(seconds=int(seconds))
    except OverflowError:
        return None
    date, time = _STYLES[style or "f"]
    locale = Locale.parse(_("en"), sep="-")
    words = []
    if date == "digits":
        words.append(format_skeleton("yMd", when, locale=locale))
    elif date:
        words.append(format_date(when, date, locale))
    if time:
        words.append(f"{format_time(when, time, locale=locale)} UTC")
    return Chip("time", ", ".join(words))
