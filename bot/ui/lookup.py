"""The answer to `/lookup` and its suggestions, which are gathered from every game's `Lookup`."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, zip_longest

import discord

from bot.model.arena import Arena
from bot.text.markup import clip
from bot.text.systems import WORDINGS, system_name
from bot.text.systems.lookup import Definition
from bot.ui.message import BLUE, DESCRIPTION, Message
from rules.errors import Refusal
from rules.house import HouseRules
from rules.names import fold

LONGEST_NAME = 100
_NEAREST = 5
# A misspelt word is suggested if it is at least this much like the real one.
_LIKENESS = 0.8


def page(name: str, arena: Arena) -> Message:
    """Explains a name in the games that the server plays, or else in any other that has it."""
    found = {key: each for key in WORDINGS if (each := list(_entries(key, name, arena.house)))}
    if not (systems := list(filter(arena.offers, found)) or list(found)):
        if near := [each for _label, each in suggestions(name, arena)[:_NEAREST]]:
            raise Refusal("lookup-near", typed=name, names=near)
        raise Refusal("lookup-unknown", typed=name)
    entries = [entry for key in systems for entry in found[key]]
    room = DESCRIPTION // len(entries) - 1
    embed = discord.Embed(description="\n".join(clip(each, room) for each in entries), colour=BLUE)
    sources = (WORDINGS[key].lookup.credit(name, arena.house) for key in systems)
    return Message(embed=embed.set_footer(text=" ".join(filter(None, sources)) or None))


def _entries(system: str, name: str, house: HouseRules) -> Iterator[str]:
    lookup = WORDINGS[system].lookup
    for word in lookup.glossary(house):
        if fold(name) in _spellings(word):
            yield f"### {word.title} · {system_name(system)}\n{word.text}"
    yield from map("\n".join, lookup.entries(name, house))


def _spellings(word: Definition) -> list[str]:
    return [fold(each) for each in (word.title, *word.spellings)]


def suggestions(typed: str, arena: Arena) -> list[tuple[str, str]]:
    """Returns (label, name) pairs from the games that the server plays, the likeliest first."""
    lookups = {key: each.lookup for key, each in WORDINGS.items() if arena.offers(key)}
    listed = [pair for each in lookups.values() for pair in each.suggestions(typed, arena.house)]
    glossaries = ([(key, w) for w in each.glossary(arena.house)] for key, each in lookups.items())
    # The games take turns, so that each one's first words are among the few that Discord shows.
    words = list(filter(None, chain.from_iterable(zip_longest(*glossaries))))
    if not (part := fold(typed)):
        return [*listed, *_labelled(words)]
    whole = [(key, w) for key, w in words if part in _spellings(w)]
    begun = [(key, w) for key, w in words if any(f" {part}" in f" {s}" for s in _spellings(w))]
    if begun:
        return [*_labelled([*whole, *begun]), *listed]
    alike = [(key, w) for key, w in words if get_close_matches(part, _spellings(w), 1, _LIKENESS)]
    return [*listed, *_labelled(alike)]


def _labelled(words: Sequence[tuple[str, Definition]]) -> list[tuple[str, str]]:
    """Labels each title once, with the games that have it."""
    games: dict[str, dict[str, None]] = {}
    for system, word in words:
        games.setdefault(word.title, {})[system_name(system)] = None
    return [(f"{title} · {', '.join(names)}", title) for title, names in games.items()]
