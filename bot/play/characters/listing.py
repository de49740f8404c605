"""Lists someone's characters, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.characters import Character
from bot.play.characters import groups, roster
from bot.play.context import Caller, Context
from bot.storage.characters.characters import Listed
from rules import graphemes, names
from rules.errors import Refusal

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
    # If the list is of one group, these are its name and its id.
    group: str = ""
    group_id: int = 0


def page(
    ctx: Context, caller: Caller, user_id: int | None, search: str, number: int
) -> CharacterPage:
    if not (theirs := roster.listed(ctx, caller, user_id)):
        raise roster.nobody(caller, user_id)
    return _page(ctx, caller, user_id or caller.user_id, theirs, theirs[0].id, search, number)


def group_page(
    ctx: Context, caller: Caller, group_id: int, search: str, number: int
) -> CharacterPage:
    owner = groups.owner_of(ctx, caller, group_id)
    theirs = roster.listed(ctx, caller, owner)
    if not (members := [each for each in theirs if each.group_id == group_id]):
        raise Refusal("group-gone")
    shown = _page(ctx, caller, owner, members, theirs[0].id, search, number)
    return replace(shown, group=members[0].group or "", group_id=group_id)


def _page(
    ctx: Context,
    caller: Caller,
    user_id: int,
    theirs: Sequence[Listed],
    active_id: int,
    search: str,
    number: int,
) -> CharacterPage:
    # In a control's id, a colon or a percent sign would be escaped as three characters.
    search = " ".join(search.replace(":", " ").replace("%", " ").split())
    search = graphemes.head(search, LONGEST_SEARCH)
    found = _fitting(search, theirs) if search else theirs
    pages = max(1, -(-len(found) // PAGE))
    number %= pages
    shown = roster.load(ctx, caller, [each.id for each in found[number * PAGE :][:PAGE]])
    return CharacterPage(user_id, search, shown, active_id, number, pages, len(found))


def _fitting(search: str, among: Sequence[Listed]) -> list[Listed]:
    words = names.key(search).split()
    keyed = ((each, f"{names.key(each.label)} {names.key(each.posts_as)}") for each in among)
    return [each for each, key in keyed if all(word in key for word in words)]
