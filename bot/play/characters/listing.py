"""Lists someone's characters, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.characters import Character
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.storage.characters.characters import Listed
from rules import graphemes, names

PAGE = 15
# A search is short because it is carried in the ids of the page's controls.
LONGEST_SEARCH = 60


@dataclass(frozen=True)
class CharacterPage:
    user_id: int
    search: str
    characters: Sequence[Character]
    active_id: int
    # Pages are numbered from 0.
    number: int
    pages: int
    # This many characters fit the search.
    total: int


def page(
    ctx: Context, caller: Caller, user_id: int | None, search: str, number: int
) -> CharacterPage:
    if not (theirs := roster.listed(ctx, caller, user_id)):
        raise roster.nobody(caller, user_id)
    # In a control's id, a colon or a percent sign would be escaped as three characters.
    search = " ".join(search.replace(":", " ").replace("%", " ").split())
    search = graphemes.head(search, LONGEST_SEARCH)
    found = _fitting(search, theirs) if search else theirs
    pages = max(1, -(-len(found) // PAGE))
    number %= pages
    shown = roster.load(ctx, caller, [each.id for each in found[number * PAGE :][:PAGE]])
    return CharacterPage(
        user_id or caller.user_id, search, shown, theirs[0].id, number, pages, len(found)
    )


def _fitting(search: str, among: Sequence[Listed]) -> list[Listed]:
    words = names.key(search).split()
    keyed = ((each, f"{names.key(each.name)} {names.key(each.posts_as)}") for each in among)
    return [each for each, key in keyed if all(word in key for word in words)]
