"""Changing and deleting characters."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.model.characters import Character, SavedSheet
from bot.play import limits
from bot.play.characters import (
    creation,
    disk_shares,
    profiles,
    public_view,
    roster,
    sheet_writing,
    tag_cache_updates,
)
from bot.play.characters.profiles import Profile
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged, CharacterLeaving, SheetRemoved
from bot.storage.arena import tournaments
from bot.storage.characters import characters as stored
from bot.storage.characters import groups, portraits
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Stats
from rules.single_sheet import read_typed


@dataclass(frozen=True, kw_only=True)
class Edit:
    name: str
    # This text holds the first sheet's numbers. It is None if the form had no box for them.
    numbers: str | None
    description: str
    portrait: bytes | None = None
    remove_portrait: bool = False


def create(
    ctx: Context,
    caller: Caller,
    system: str,
    name: str,
    stats: Stats,
    template: str | None,
    trait_fields: Mapping[str, str],
) -> tuple[Profile, bool]:
    """Calls `creation.create`, and also tells whether the character is new.

    A new sheet for an existing character is signalled, so that cards can follow it.
    """
    before = {each.id for each in roster.listed(ctx, caller)}
    profile = creation.create(ctx, caller, system, name, stats, template, trait_fields)
    if not (new := profile.character.id not in before):
        ctx.signal(CharacterChanged(profile.character, new_sheet=True, system=system))
    return profile, new


def to_edit(ctx: Context, caller: Caller, character_id: int) -> tuple[Character, HouseRules]:
    """Returns the character with the house rules, which a form needs for custom abilities."""
    return roster.own(ctx, caller, character_id), ctx.arena(caller.guild_id).house


def named_to_edit(ctx: Context, caller: Caller, name: str | None) -> tuple[Character, HouseRules]:
    return roster.find(ctx, caller, name), ctx.arena(caller.guild_id).house


def edit(ctx: Context, caller: Caller, character_id: int, edit: Edit) -> Profile:
    character = roster.own(ctx, caller, character_id)
    old_portrait, changed = character.portrait_id, CharacterChanged(character)
    name = limits.clean_name(edit.name)
    public_view.require_alias(character, replace(character, name=name))
    character.name = name
    character.description = limits.clean_description(edit.description)
    if edit.numbers is not None:
        changed = _retype(ctx, caller, character, roster.main_sheet(character), edit.numbers)
    if edit.portrait:
        added = portraits.add(ctx.conn, caller.guild_id, caller.user_id, edit.portrait)
        character.portrait_id, character.avatar_url = added, None
    elif edit.remove_portrait:
        character.portrait_id = character.avatar_url = None
    roster.save(ctx, character)
    ctx.signal(changed)
    portraits.drop_if_unused(ctx.conn, old_portrait)
    if edit.portrait:
        disk_shares.check_portraits(ctx, *caller.member)
    return profiles.profile(ctx, character)


def edit_sheet(
    ctx: Context, caller: Caller, character_id: int, system: str, numbers: str
) -> Profile:
    """Saves the typed sheet, and adds it if the character has none of that system."""
    character = roster.own(ctx, caller, character_id)
    if not (sheet := character.sheet_for(system)):
        character.sheets.append(sheet := SavedSheet(system=system))
    changed = _retype(ctx, caller, character, sheet, numbers)
    roster.save(ctx, character)
    ctx.signal(changed)
    return profiles.profile(ctx, character)


def _retype(
    ctx: Context, caller: Caller, character: Character, sheet: SavedSheet, numbers: str
) -> CharacterChanged:
    house = ctx.arena(caller.guild_id).house
    typed = read_typed(SYSTEMS[sheet.system], numbers, house=house, takes_description=True)
    if typed.description not in character.description:
        both = f"{character.description}\n\n{typed.description}"
        character.description = limits.clean_description(both.strip())
    if typed.belongings is not None:
        character.belongings = typed.belongings
    traits = sheet_writing.retyped(ctx, caller, sheet.system, sheet.traits, typed.fields)
    new = sheet_writing.rewrite(ctx, character, sheet, typed.stats, traits, typed.pools)
    return CharacterChanged(character, new, sheet.system)


def one_sheet(ctx: Context, caller: Caller, character_id: int, system: str) -> Profile:
    character = roster.own(ctx, caller, character_id)
    return profiles.profile(ctx, character, roster.sheet_of(character, system))


def remove_sheet(ctx: Context, caller: Caller, sheet_id: int) -> Profile:
    found = stored.with_sheet(ctx.conn, caller.guild_id, sheet_id)
    if not found or found[0].user_id != caller.user_id:
        raise Refusal("sheet-gone")
    character, sheet = found
    stored.delete_sheet(ctx.conn, sheet)
    character.sheets.remove(sheet)
    ctx.signal(CharacterChanged(character))
    ctx.signal(SheetRemoved(character))
    return profiles.profile(ctx, character)


def is_signed_up(ctx: Context, caller: Caller, character_id: int) -> bool:
    """Tells whether a tournament that has yet to start holds a copy of the character's sheet."""
    return any(
        each.status == "open" and entrant.character_id == character_id
        for each in tournaments.entered_by(ctx.conn, caller.user_id)
        for entrant in each.entrants
    )


def delete(ctx: Context, caller: Caller, character_id: int) -> Character:
    character = roster.own(ctx, caller, character_id)
    ctx.signal(CharacterLeaving(character))
    stored.delete(ctx.conn, character)
    if character.group:
        groups.drop_empty(ctx.conn, caller.member)
    portraits.drop_if_unused(ctx.conn, character.portrait_id)
    tag_cache_updates.changed(ctx, caller)
    return character
