"""Writes out names such as `Mag. Branca`, where only one in the catalogue fits."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rules.defenders import catalogue
from rules.defenders.catalogue import Catalogue, is_recent, stem
from rules.defenders.sheet_parser.vocabulary import HEADINGS, STATS
from rules.names import fold

_WORD = r"[^\W\d_]{1,20}+"
# Up to five words from the start of an item, with a full stop after one of the first four.
_OPENING = re.compile(
    rf"(?:^|(?<=[\n,;:.(|•/+)-])|(?<= e)(?= )|(?<=\dx)) ?+(?=(?:{_WORD}[ -]){{0,3}}+{_WORD}\.)"
    rf"(?=((?:{_WORD}(?:\. ?|[ -]|\b)){{1,5}}+))"
)
_TOKEN = re.compile(rf"({_WORD})(\.?)")
_SHORTEST_ALONE = 3


def found_in(text: str) -> Iterator[tuple[int, int, str]]:
    """Yields where each abbreviated name starts and ends, and the name in full."""
    end = 0
    for opening in _OPENING.finditer(text) if "." in text else ():
        if opening.end() >= end and (fit := _longest(opening[1], catalogue.current())):
            end = opening.end() + fit[0]
            yield opening.end(), end, fit[1]


def written_out(text: str) -> str:
    pieces, at = list[str](), 0
    for start, end, name in found_in(text):
        following = re.match(r" [^,;.()\n]{1,60}", text[end : end + 61])
        ends_item = text[end - 1] == "." and following and catalogue.current().key_of(following[0])
        pieces += [text[at:start], name, "." * bool(ends_item)]
        at = end
    return "".join([*pieces, text[at:]])


def begins_a_name(word: str) -> bool:
    """Tells whether the word is the first word of a known name, cut short.

    `Mag` is one, even though `Mag. Sombria` is not in the catalogue.
    """
    word, known = fold(word), catalogue.current()
    names = (each for length in (2, 3) for each in _names(word[:1], length, known))
    openings = (words[0] for key, words in names if not is_recent(key))
    return not _is_no_name(word) and any(
        each.startswith(word) and stem(each) != stem(word) for each in openings
    )


@lru_cache(maxsize=1024)
def _longest(opening: str, known: Catalogue) -> tuple[int, str] | None:
    tokens = [each for each in _TOKEN.finditer(opening) if stem(each[1])]
    for length in range(len(tokens), 0, -1):
        typed = [(fold(each[1]), bool(each[2])) for each in tokens[:length]]
        if length == 1 and _is_no_name(typed[0][0]):
            return None
        fitting = {
            key: words
            for key, words in _names(typed[0][0][:1], length, known)
            if _fits(typed, words)
        }
        # Of the few that fit, a sheet far more often means a trait than one of the many spells.
        fitting = {k: words for k, words in fitting.items() if not is_recent(k)} or fitting
        # Namesakes, such as the advantage and the spell Paralisia, are told apart by the heading.
        if len({tuple(map(stem, words)) for words in fitting.values()}) == 1:
            key, words = next(iter(fitting.items()))
            is_cut = any(
                cut and stem(word) != stem(whole)
                for (word, cut), whole in zip(typed, words, strict=True)
            )
            has_inner_stop = any(cut for _word, cut in typed[:-1])
            return (
                (tokens[length - 1].end(), known.abilities[key].name)
                if is_cut or has_inner_stop
                else None
            )
    return None


def _is_no_name(word: str) -> bool:
    return len(word) < _SHORTEST_ALONE or word in HEADINGS or word in STATS


def _fits(typed: list[tuple[str, bool]], words: tuple[str, ...]) -> bool:
    return all(
        stem(word) == stem(whole) or (is_cut and whole.startswith(word))
        for (word, is_cut), whole in zip(typed, words, strict=True)
    )


@lru_cache(maxsize=1024)
def _names(initial: str, length: int, known: Catalogue) -> list[tuple[str, tuple[str, ...]]]:
    """Lists the names of that initial and length, each as its key and all but its small words."""
    names = (
        (key, tuple(word for word in re.findall(r"\w+", fold(name)) if stem(word)))
        for key, each in known.abilities.items()
        for name in each.names
    )
    return [(key, words) for key, words in names if len(words) == length and words[0][0] == initial]
