"""Finds anyone's character in a server, by what everyone may know of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from more_itertools import sliced

from bot.model.applications import ProfileField
from bot.model.library import holds_all, words_of
from bot.play.characters.applications import answers
from bot.play.characters.listing import LONGEST_SEARCH, PAGE
from bot.play.context import Caller, Context, UseCaseRunner
from bot.storage.characters import directory
from bot.storage.characters.directory import DirectoryEntry

# A search looks among this many of the server's newest characters.
MOST_SEARCHED = 20_000
# Profiles have no index, so one transaction reads only this many of them.
_PROFILES_AT_ONCE = 200


@dataclass(frozen=True)
class DirectoryPage:
    search: str
    entries: Sequence[DirectoryEntry]
    # Pages are numbered from 0.
    number: int
    pages: int
    total: int


def page(ctx: Context, caller: Caller, typed: str, number: int) -> DirectoryPage:
    search = " ".join(words_of(typed))[:LONGEST_SEARCH].strip()
    # A name may have no letter or digit, and is then looked for as it is.
    found = _fitting(ctx, caller, search) if search or not typed else _named(ctx, caller, typed)
    pages = max(1, -(-len(found) // PAGE)) if search or not typed else 1
    number = max(0, min(number, pages - 1))
    return DirectoryPage(search, found[number * PAGE :][:PAGE], number, pages, len(found))


def names(ctx: Context, caller: Caller, _options: object) -> list[str]:
    return [each.name for each in _everyone(ctx, caller)]


def _everyone(ctx: Context, caller: Caller) -> list[DirectoryEntry]:
    return directory.entries(ctx.conn, caller.guild_id, MOST_SEARCHED)


def _named(ctx: Context, caller: Caller, typed: str) -> list[DirectoryEntry]:
    return [each for each in _everyone(ctx, caller) if typed.strip() in each.name]


def _fitting(ctx: Context, caller: Caller, search: str) -> list[DirectoryEntry]:
    """Returns those whose names or group fit, the shortest name first, and then the described."""
    everyone, words = _everyone(ctx, caller), search.split()
    if not words:
        return everyone
    answered: set[int] = set()
    # The profiles come first, because whatever precedes `slowly` is done twice.
    if fields := ctx.arena(caller.guild_id).profile_fields:
        ids = [each.id for each in everyone]
        answered = ctx.slowly("profiles", partial(_search_profiles, ids, fields, words))
    named = [e for e in everyone if holds_all(f"{e.name} {e.post_name} {e.group}", words)]
    described = answered | directory.described_with(ctx.conn, caller.guild_id, words)
    described -= {each.id for each in named}
    named.sort(key=lambda each: len(each.name))
    return named + [each for each in everyone if each.id in described]


async def _search_profiles(
    ids: Sequence[int], fields: Sequence[ProfileField], words: Sequence[str], engine: UseCaseRunner
) -> set[int]:
    found: set[int] = set()
    for some in sliced(ids, _PROFILES_AT_ONCE):
        found |= await engine.ask(_answered_with, some, fields, words)
    return found


def _answered_with(
    ctx: Context, ids: Sequence[int], fields: Sequence[ProfileField], words: Sequence[str]
) -> set[int]:
    """Returns the ids of those whose answers, as their cards show them, have all the words."""
    return {
        character_id
        for character_id, profile in directory.profiles(ctx.conn, ids).items()
        if set(words) <= set(words_of(" ".join(answers.in_profile(profile, fields).values())))
    }
