"""Puts characters in groups, changes a group, and finds the groups that someone may see."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.model.characters import Character, Group
from bot.play import limits
from bot.play.characters import profiles, roster
from bot.play.characters.applications import material_changes
from bot.play.characters.profiles import Profile
from bot.play.context import Caller, Context
from bot.storage.characters import groups as stored
from bot.storage.characters.characters import Listed
from rules import names
from rules.errors import Refusal


def put_in(ctx: Context, caller: Caller, character: Character, typed: str) -> None:
    """Saves a character in the group of that name, which may be new, or in none if it is blank."""
    group = None
    if typed.strip():
        name = limits.clean_name(typed)
        group = _named(ctx, caller, name) or Group(name)
    is_moving, character.group = group != character.group, group
    # The character is saved first, while the group that they were approved in is still stored.
    roster.save(ctx, character)
    if is_moving:
        stored.save_members(ctx.conn, caller.member, [character])


def own(ctx: Context, caller: Caller, group_id: int) -> Group:
    for group in stored.of(ctx.conn, caller.member):
        if group.id == group_id:
            return group
    raise Refusal("group-gone")


def of_character(ctx: Context, caller: Caller, character_id: int) -> Group:
    if group := roster.own(ctx, caller, character_id).group:
        return group
    raise Refusal("group-gone")


def change(ctx: Context, caller: Caller, character_id: int, typed: Group) -> Profile:
    """Saves a group's form, and returns the card of the character that it was opened from."""
    before = own(ctx, caller, typed.id)
    name, tag = limits.clean_name(typed.name), limits.visible_name(typed.tag)
    if len(tag) > limits.GROUP_TAG:
        raise Refusal("group-tag-too-long", length=len(tag), limit=limits.GROUP_TAG)
    if (namesake := _named(ctx, caller, name)) and namesake.id != typed.id:
        raise Refusal("group-name-taken", name=namesake.name)
    stored.update(ctx.conn, replace(typed, name=name, tag=tag))
    reopened = material_changes.reopen_retagged(ctx, caller, [before])
    material_changes.post_first_for_review(ctx, caller, reopened)
    return profiles.profile(ctx, roster.own(ctx, caller, character_id))


def names_among(listed: Sequence[Listed]) -> dict[str, int]:
    """Returns the id of each group that these characters are in, by name."""
    return {each.group: each.group_id for each in listed if each.group and each.group_id}


def meant(ctx: Context, caller: Caller, user_id: int | None, typed: str) -> int:
    """Returns the id of someone's group of that name, if the caller may see it."""
    known = names_among(roster.listed(ctx, caller, user_id))
    if name := names.find_part(typed, known, str):
        return known[name]
    if known:
        raise Refusal("group-unknown", typed=typed, names=list(known))
    raise Refusal("no-groups")


def owner_of(ctx: Context, caller: Caller, group_id: int) -> int:
    if owner := stored.owner_of(ctx.conn, caller.guild_id, group_id):
        return owner
    raise Refusal("group-gone")


def merge(here: Iterable[Character], arrivals: Sequence[tuple[Character, Group]]) -> None:
    """Puts characters from a file or another server in their groups, joining any namesake here.

    A group here keeps its tag if the other has none, and stays private if either is.
    """
    merged = {names.key(each.group.name): each.group for each in here if each.group}
    for _character, given in arrivals:
        old = merged.get(key := names.key(given.name), given)
        merged[key] = Group(old.name, given.tag or old.tag, given.private or old.private)
    for character, given in arrivals:
        character.group = merged[names.key(given.name)]


def _named(ctx: Context, caller: Caller, name: str) -> Group | None:
    return names.find(name, stored.of(ctx.conn, caller.member), lambda each: each.name)
