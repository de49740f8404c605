"""Matches names in the way that people type them, and tells a name from a sentence."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import TypeVar

from rules.errors import Refusal

T = TypeVar("T")

_SHORT = 100
# A numbered name may be as long as a choice in a menu can be.
_LONGEST_NUMBERED = 100
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
# Only this block counts as accents, so that kana and Indic letters keep their marks.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))

# One keyboard adds these to an emoji or a pasted name, and another does not.
_UNSEEN = dict.fromkeys([*range(0x200B, 0x2010), 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])
# Unicode gives these no plain form, as it does to mathematical letters.
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ", "abcdefghijklmnopqrstuvwyz")
_TYPABLE = _UNSEEN | _SMALL_CAPITALS
SERVER_EMOJI = re.compile(r"<a?:(\w+):\d+>")

_PARTICLES = frozenset({"of", "the", "o", "a", "de", "da", "do", "das", "dos"})


@lru_cache(maxsize=512)
def _fold(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES))
    return " ".join(letters.casefold().translate(_ACCENTS).split())


def fold(name: str) -> str:
    """Returns a key that ignores case, accents, spacing and the kind of apostrophe."""
    # Body parts are looked up over and over; a whole file is not worth remembering.
    return _fold(name) if len(name) <= _SHORT else _fold.__wrapped__(name)


def key(name: str) -> str:
    """Returns a key like `fold`'s that also ignores what a person could not type back.

    `fold` cannot do this itself, because its keys are stored.
    """
    if name.isascii() and "`" not in name and "<" not in name:
        # Most names are so plain, and a search goes through thousands.
        return " ".join(name.lower().split())
    return " ".join(SERVER_EMOJI.sub(" ", fold(name)).translate(_TYPABLE).split()) or fold(name)


def find(typed: str, among: Iterable[T], name: Callable[[T], str]) -> T | None:
    """Returns the item with that whole name. Of several, it takes the one spelt most like it."""
    items = list(among)
    for same in (str.strip, str.casefold, fold, key):
        wanted = same(typed)
        for item in items:
            if same(name(item)) == wanted:
                return item
    return None


def find_part(
    typed: str, among: Iterable[T], name: Callable[[T], str], *, whole_words: bool = False
) -> T | None:
    """Returns the item with that whole name, or else the only one whose name has those words.

    Unless `whole_words` is set, the start of a word is enough.
    """
    items, part = list(among), re.escape(key(typed))
    if (found := find(typed, items, name)) is not None or not part:
        return found
    # The pattern avoids \b, which would find no part of a name that is written without spaces.
    start = f"(?<![a-z0-9]){part}"
    for pattern in [f"{start}(?![a-z0-9])", *([] if whole_words else [start])]:
        fitting: dict[str, T] = {}
        for item in items:
            if re.search(pattern, key(name(item))):
                fitting.setdefault(name(item), item)
        if len(fitting) > 1:
            raise Refusal("name-ambiguous", typed=typed, names=list(map(name, fitting.values())))
        if fitting:
            return fitting.popitem()[1]
    return None


def numbered(names: Sequence[str]) -> list[str]:
    """Tells namesakes apart: Goblin 1, Goblin 2. A long name gives up its end to the number."""
    copies = Counter(map(fold, names))
    taken = set(copies)
    result = []
    for name in names:
        if copies[fold(name)] > 1:
            tries = (f"{name[: _LONGEST_NUMBERED - len(str(n)) - 1]} {n}" for n in count(1))
            name = next(each for each in tries if fold(each) not in taken)
            taken.add(fold(name))
        result.append(name)
    return result


def is_sentence(line: str) -> bool:
    """A sentence is too long or too well punctuated for a name, and not capitalised like one."""
    ending = line.rstrip('"”’)」')
    length = len(line.split())
    if all(word[0].isupper() or word in _PARTICLES for word in line.split()):
        return False
    return length >= 8 or ending.endswith(tuple("。！？" + ".!?…" * (length >= 3)))
