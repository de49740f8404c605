"""Tells a sentence from a name, for the shared sheet reader and for the games' own."""

_PARTICLES = frozenset({"of", "the", "o", "a", "de", "da", "do", "das", "dos"})


def is_sentence(line: str) -> bool:
    """A sentence is too long or too well punctuated for a name, and not capitalised like one."""
    ending = line.rstrip('"”’)」')
    length = len(line.split())
    if all(word[0].isupper() or word in _PARTICLES for word in line.split()):
        return False
    return length >= 8 or ending.endswith(tuple("。！？" + ".!?…" * (length >= 3)))
