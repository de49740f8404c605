"""Works out which roles a game master means by a list such as `Wren, Marrow`."""

import re
from collections.abc import Mapping, Sequence

from bot.model.scenes import Role
from bot.play.scenes.joining import MOST_ROLES
from rules import names
from rules.errors import Refusal

LONGEST_LIST = 2_000
# A `Who` is names as they were typed, or role numbers from a menu. An empty one means the party.
Who = str | Sequence[int] | None

_EVERYONE = ("all", "everyone", "todos", "todas")
_MENTION = re.compile(r"<@!?(\d{1,20})>")


def labelled(among: Sequence[Role]) -> dict[str, Role]:
    """Returns the roles by name, with namesakes numbered."""
    return dict(zip(names.numbered([each.name for each in among]), among, strict=True))


def meant(who: Who, among: Sequence[Role]) -> list[Role]:
    if not among:
        raise Refusal("no-party")
    if not who:
        numbers = _everyone(among)
    elif isinstance(who, str):
        numbers = _read(who, labelled(among))
    else:
        numbers = set(who)
    found = [each for each in among if each.number in numbers]
    if not found or len(found) < len(numbers):
        raise Refusal("party-changed" if who else "no-party")
    return found


def _everyone(among: Sequence[Role]) -> set[int]:
    return {each.number for each in among if not each.left}


def _read(typed: str, known: Mapping[str, Role]) -> set[int]:
    numbers, rest = set(), _MENTION.sub(r",\g<0>,", typed)
    # A name may itself hold a comma.
    for label in sorted((each for each in known if "," in each), key=len, reverse=True):
        rest, count = re.subn(rf"(?i)(?:^|,)\s*{re.escape(label)}\s*(?=,|$)", "", rest)
        if count:
            numbers.add(known[label].number)
    parts = dict.fromkeys(filter(None, map(str.strip, rest.split(","))))
    if len(parts) > MOST_ROLES or not (parts or numbers):
        raise Refusal("who-unknown", typed=typed, names=list(known))
    return numbers.union(*(_one(part, known) for part in parts))


def _one(typed: str, known: Mapping[str, Role]) -> set[int]:
    """Returns the roles that one item means: a character, all of one member's, or everyone."""
    if label := names.find(typed, known, str):
        return {known[label].number}
    if names.key(typed) in _EVERYONE:
        return _everyone(list(known.values()))
    if member := _MENTION.fullmatch(typed):
        if theirs := _everyone([each for each in known.values() if each.user_id == int(member[1])]):
            return theirs
        raise Refusal("none-in-party", user=int(member[1]))
    if label := names.find_part(typed, known, str):
        return {known[label].number}
    raise Refusal("who-unknown", typed=typed, names=list(known))
