"""Exports characters to files, each of which fits in an upload and can be imported alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.model.characters import DETAILS, Character, default_of
from bot.play import text_files
from bot.play.characters import budgets, roster
from bot.play.characters.imports import import_matching
from bot.play.context import Caller, Context
from bot.storage.characters import characters, rosters
from bot.storage.characters.characters import Snapshot
from rules.house import HouseRules
from rules.reading import character_json
from rules.reading.drafts import SourcePosition
from rules.reading.imported_characters import ImportedCharacter

# One transaction reads the portraits of this many characters.
BATCH = 25


@dataclass(frozen=True)
class CharacterFile:
    data: bytes
    # The number is None if this file is the whole export.
    number: int | None
    is_last: bool


def everyone(ctx: Context, caller: Caller) -> Snapshot:
    if (stored := characters.snapshot(ctx.conn, *caller.member)).rows:
        return stored
    raise roster.nobody(caller, None)


def portraits_of(ctx: Context, _caller: Caller, batch: Sequence[Character]) -> dict[int, bytes]:
    return rosters.images(ctx.conn, [each.portrait_id for each in batch if each.portrait_id])


class Packer:
    """Packs characters into files, and keeps only one file in memory however large the export."""

    def __init__(self, beside: Mapping[str, object] | None = None) -> None:
        """The last file also gets the keys in `beside`."""
        self._further = character_json.further_keys(beside or {})
        self._entries: list[bytes] = []
        self._size = self._frame = character_json.FRAME + len(self._further)
        self._done = 0

    def add(
        self, batch: Sequence[Character], portraits: Mapping[int, bytes]
    ) -> list[CharacterFile]:
        """Adds the characters, and returns the files that are now full."""
        full = []
        for character in batch:
            entry = character_json.entry(
                _written(character, portraits.get(character.portrait_id or 0))
            )
            if self._size + len(entry) > text_files.MAX_IMPORT_BYTES:
                full.append(self._close(is_last=False))
            self._entries.append(entry)
            self._size += len(entry) + character_json.GAP
        return full

    def finish(self) -> CharacterFile:
        return self._close(is_last=True)

    def _close(self, *, is_last: bool) -> CharacterFile:
        number = None if is_last and not self._done else self._done + 1
        data = character_json.joined(self._entries, number, self._further if is_last else b"")
        self._entries, self._size, self._done = [], self._frame, self._done + 1
        return CharacterFile(data, number, is_last)


def _written(character: Character, portrait: bytes | None) -> ImportedCharacter:
    """Returns the character as exported, without details at their default but the description."""
    details = {
        key: value for key in DETAILS if (value := getattr(character, key)) != default_of(key)
    }
    details["description"] = character.description
    if group := character.group:
        details |= {
            "group": group.name,
            "group_tag": group.tag or None,
            "group_private": group.private or None,
        }
    return ImportedCharacter(
        place=SourcePosition(0),
        name=character.name,
        sheets=tuple(each.named(character.name) for each in character.sheets),
        base_points=_base_points(character),
        portrait=portrait,
        tags=tuple((each.prefix, each.suffix) for each in character.tags),
        secrets=tuple(each.value for each in character.secrets) or None,
        origins=tuple(import_matching.origins_of(character)),
        saved_rolls=character.saved_rolls,
        **details,
    )


def _base_points(character: Character) -> dict[str, int]:
    """Returns each sheet's base, unless an import would work out the same from its numbers."""
    return {
        each.system: each.base_points
        for each in character.sheets
        if each.base_points is not None
        and each.base_points != budgets.built_to(HouseRules(), 0, replace(each, base_points=None))
    }
