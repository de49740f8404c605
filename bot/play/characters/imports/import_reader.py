"""Reads an import and holds it to Riposte's limits. It may be slow, so it runs off the loop."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from bot.model.characters import DETAILS
from bot.play import limits
from bot.play.characters import roll_names, tags
from bot.play.characters.imports import picture_hosts
from rules import graphemes, names
from rules.errors import Refusal
from rules.reading import roster_reader
from rules.reading.drafts import Note
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster, Span

# A character gets this name if theirs has nothing to show, which other bots allow. It suits any
# language.
_NAMELESS = "Anon"
_LONGEST_ADDRESS = 2_048
_ORIGIN = re.compile(r"[a-z]{1,20}:[\w-]{1,40}")
_SPAN = re.compile(r"\s*+([0-9]{1,6})\s*+(?:[-–]\s*+([0-9]{1,6})\s*+)?")


def span(typed: str | None) -> Span | None:
    if typed is None:
        return None
    if (found := _SPAN.fullmatch(typed)) and 1 <= int(found[1]) <= int(found[2] or found[1]):
        return int(found[1]), int(found[2] or found[1])
    raise Refusal("import-span", typed=typed)


def read(text: str, system: str | None, only: Span | None = None) -> ImportedRoster:
    """Reads the characters in a text, and leaves their pictures for `import_portraits`."""
    imported = roster_reader.read(text, system, only)
    notes, cleaned = list(imported.notes), []
    for each in imported.characters:
        with each.place.blamed():
            cleaned.append(_cleaned(_mended(each, notes) if imported.bot else each, notes))
    if imported.bot:
        cleaned = _with_unique_groups(_with_unique_names(cleaned, notes), notes)
    else:
        _refuse_namesakes(cleaned)
    return replace(imported, characters=cleaned, notes=list(dict.fromkeys(notes)))


def _mended(character: ImportedCharacter, notes: list[Note]) -> ImportedCharacter:
    """Fixes a blank name or a long description from another bot, so that the import goes ahead."""
    if not limits.visible_name(character.name[: limits.DESCRIPTION]):
        notes.append(Note("nameless", _NAMELESS, value=character.place.number))
        character = replace(character, name=_NAMELESS)
    if len(description := character.description or "") > limits.DESCRIPTION:
        notes.append(Note("description-cut", character.name, value=limits.DESCRIPTION))
        character = replace(character, description=graphemes.head(description, limits.DESCRIPTION))
    return character


def _cleaned(character: ImportedCharacter, notes: list[Note]) -> ImportedCharacter:
    # Normalising a long run of accents takes quadratic time.
    if (length := len(character.name)) > limits.DESCRIPTION:
        raise Refusal("name-too-long", length=length, limit=limits.NAME)
    name = limits.clean_name(character.name)
    lines: dict[str, Any] = {
        key: _line(getattr(character, key), detail.longest, notes)
        for key, detail in DETAILS.items()
        if detail.longest
    }
    if lines["post_name"] == name:
        lines["post_name"] = ""
    return replace(
        named(character, name),
        description=character.description and limits.clean_description(character.description),
        avatar_url=_address(character.avatar_url, name, notes),
        tags=character.tags and _tags(character.tags, name, notes),
        origins=tuple(filter(_ORIGIN.fullmatch, character.origins[:5])),
        group=_line(character.group, limits.NAME, notes) or None,
        group_tag=_line(character.group_tag, limits.GROUP_TAG, notes),
        saved_rolls=_saved_rolls(character.saved_rolls, name, notes),
        **lines,
    )


def named(character: ImportedCharacter, name: str) -> ImportedCharacter:
    sheets = tuple(replace(each, name=name) for each in character.sheets)
    offered = character.offered and replace(character.offered, name=name)
    return replace(character, name=name, sheets=sheets, offered=offered)


def _line(typed: str | None, limit: int, notes: list[Note]) -> str | None:
    if not typed:
        return typed
    if len(line := limits.visible_name(typed[: 4 * limit])) > limit:
        notes.append(Note("line-cut", line, value=limit))
    return graphemes.head(line, limit).rstrip()


def _address(typed: str | None, whose: str, notes: list[Note]) -> str | None:
    if not (address := (typed or "").strip()):
        return None
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    is_plain = len(address) <= _LONGEST_ADDRESS and address.isprintable() and " " not in address
    if not (is_plain and parts.scheme in ("http", "https") and parts.hostname):
        notes.append(Note("no-address", whose))
        return None
    # An attachment's signature expires, and Discord renews one that is left out.
    if parts.hostname in picture_hosts.DISCORDS and parts.path.startswith("/attachments/"):
        return parts._replace(query="").geturl()
    return address


def _tags(
    given: Collection[tuple[str, str]], whose: str, notes: list[Note]
) -> tuple[tuple[str, str], ...]:
    usable = dict.fromkeys(filter(None, (tags.clean(*each) for each in given)))
    kept = [each for each in usable if len(each.prefix + each.suffix) <= limits.TAG]
    kept = kept[: limits.TAGS]
    if len(kept) < len(usable):
        notes.append(Note("tags-cut", whose, value=len(usable) - len(kept)))
    return tuple((each.prefix, each.suffix) for each in kept)


def _saved_rolls(given: Mapping[str, str], whose: str, notes: list[Note]) -> dict[str, str]:
    kept: dict[str, str] = {}
    for name, dice in islice(given.items(), limits.SAVED_ROLLS):
        with suppress(Refusal):
            kept = roll_names.with_roll(kept, name, dice)
    if len(kept) < len(given):
        notes.append(Note("rolls-cut", whose, value=len(given) - len(kept)))
    return kept


class Numbering:
    """Hands out names that nobody has: Wren, Wren 2, Wren 3."""

    def __init__(self, taken: Collection[str]) -> None:
        self._taken = set(taken)
        self._tried: Counter[str] = Counter()

    def apart(self, character: ImportedCharacter, notes: list[Note]) -> ImportedCharacter:
        """Returns the character with a free name. Posts keep the old one, unless it is private."""
        name = character.name
        while name in self._taken:
            self._tried[character.name] += 1
            name = _numbered(character.name, self._tried[character.name] + 1)
        self._taken.add(name)
        notes.append(Note("numbered", name))
        own = "" if "name" in (character.secrets or ()) else character.name
        return replace(named(character, name), post_name=character.post_name or own)


def _with_unique_names(
    characters: list[ImportedCharacter], notes: list[Note]
) -> list[ImportedCharacter]:
    numbering, apart = Numbering([each.name for each in characters]), dict[str, ImportedCharacter]()
    for each in characters:
        unique = numbering.apart(each, notes) if each.name in apart else each
        apart[unique.name] = unique
    return list(apart.values())


def _with_unique_groups(
    characters: list[ImportedCharacter], notes: list[Note]
) -> list[ImportedCharacter]:
    """Numbers the groups that would be taken for an earlier one, and so be given one tag."""
    taken = {names.key(each.group) for each in characters if each.group}
    namesakes: dict[str, dict[tuple[object, ...], str]] = {}
    tried, apart = Counter[str](), []
    for each in characters:
        if not (name := each.group):
            apart.append(each)
            continue
        known = namesakes.setdefault(key := names.key(name), {})
        group = (name, each.group_tag, each.group_private)
        if known and group not in known:
            while names.key(name) in taken:
                tried[key] += 1
                name = _numbered(each.group, tried[key] + 1)
            taken.add(names.key(name))
            notes.append(Note("numbered", name))
        apart.append(replace(each, group=known.setdefault(group, name)))
    return apart


def _numbered(name: str, number: int) -> str:
    return f"{name[: limits.NAME - len(str(number)) - 1].rstrip()} {number}"


def _refuse_namesakes(characters: list[ImportedCharacter]) -> None:
    """Refuses a name given twice. `Ana` and `ana` count as two names only in an export."""
    seen: set[str] = set()
    for each in characters:
        if (key := each.name if each.place.listed else names.key(each.name)) in seen:
            with each.place.blamed():
                raise Refusal("import-name-twice", name=each.name)
        seen.add(key)
