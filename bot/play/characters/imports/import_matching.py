"""Matches the characters in an imported file with those that the person already has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from bot.model.characters import Character
from rules import names
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster


def origins_of(character: Character) -> list[str]:
    """Returns the character's id in each bot that they came from, which `origin` lists."""
    return (character.origin or "").split()


def bots_of(origins: Iterable[str]) -> set[str]:
    return {each.partition(":")[0] for each in origins}


def origin_with(character: Character, given: Sequence[str]) -> str | None:
    """Returns an `origin` of the given ids and those that the character has from other bots."""
    earlier = [each for each in origins_of(character) if not bots_of([each]) & bots_of(given)]
    return " ".join(sorted([*earlier, *given])) or None


def match(imported: ImportedRoster, owned: Sequence[Character]) -> dict[int, Character]:
    """Maps positions in the file to the existing characters that they stand for.

    The surest evidence is tried first, and nobody is matched twice.
    """
    matcher = _Matcher(imported.characters, owned)
    matcher.pair(lambda each: each.origins, origins_of)
    # A member who was deleted and made again has a new id. But so has a namesake in another part of
    # a split file, so only a whole file is matched despite the ids.
    matcher.pair_by_name(str, despite_ids=not imported.partial)
    if not imported.partial:
        matcher.pair_by_name(names.fold)
        matcher.pair_by_name(names.key)
    return matcher.found


class _Matcher:
    def __init__(self, listed: Sequence[ImportedCharacter], owned: Sequence[Character]) -> None:
        self.found: dict[int, Character] = {}
        self._listed = listed
        self._free = {each.id: each for each in owned}

    def pair_by_name(self, key: Callable[[str], str], *, despite_ids: bool = False) -> None:
        self.pair(lambda new: [key(new.name)], lambda old: [key(old.name)], despite_ids=despite_ids)

    def pair(
        self,
        new_keys: Callable[[ImportedCharacter], Iterable[str]],
        old_keys: Callable[[Character], Iterable[str]],
        *,
        despite_ids: bool = True,
    ) -> None:
        by_key: defaultdict[str, list[Character]] = defaultdict(list)
        for old in self._free.values():
            for key in old_keys(old):
                by_key[key].append(old)
        for index, new in enumerate(self._listed):
            if index in self.found:
                continue
            fitting = (by_key[key][0] for key in new_keys(new) if len(by_key[key]) == 1)
            for old in fitting:
                is_another = bots_of(new.origins) & bots_of(origins_of(old))
                if old.id in self._free and (despite_ids or not is_another):
                    self.found[index] = self._free.pop(old.id)
                    break
