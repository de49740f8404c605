"""Puts a finished draft on its sheet, or makes a new character of it."""

from dataclasses import replace

from bot.model.characters import Character, SavedSheet
from bot.play import limits
from bot.play.characters import profiles, roster, sheet_writing
from bot.play.characters.builder import drafts
from bot.play.characters.builder.build import Build
from bot.play.characters.in_campaigns import cards, changes
from bot.play.characters.in_campaigns.cards import MemberCard
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.characters.profiles import Profile
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.characters import sheet_drafts
from rules import names
from rules.errors import Refusal, about_system, refuse_all
from rules.sheet import Sheet

Saved = Profile | MemberCard


def save(ctx: Context, caller: Caller, draft_id: int, revision: int) -> Build | Saved | None:
    """Saves a draft, or returns None if it is ready and its new character has yet to be named."""
    build = drafts.get(ctx, caller, draft_id)
    if build.draft.revision != revision:
        return build.as_stale()
    if build.character or build.in_campaign:
        return write(ctx, caller, build)
    _check(build)
    return None


def save_as(ctx: Context, caller: Caller, draft_id: int, name: str) -> Profile:
    """Saves a new character, or gives the sheet to a namesake who has none of its system."""
    build, name = drafts.get(ctx, caller, draft_id), limits.clean_name(name)
    if build.in_campaign:
        raise Refusal("build-gone")
    if namesake := names.find(name, roster.listed(ctx, caller), lambda each: each.name):
        character = roster.own(ctx, caller, namesake.id)
        if character.sheet_for(build.draft.system):
            raise Refusal("build-name-taken", name=character.name, system=build.draft.system)
    else:
        character = Character(guild_id=caller.guild_id, user_id=caller.user_id, name=name)
    return _write_on(ctx, build, character)


def write(ctx: Context, caller: Caller, build: Build) -> Saved:
    if build.in_campaign:
        return cards.card(ctx, caller, _write_in_campaign(ctx, caller, build, build.in_campaign))
    assert build.character
    return _write_on(ctx, build, build.character)


def _check(build: Build) -> None:
    with about_system(build.draft.system):
        refuse_all(build.faults)


def _finished(build: Build) -> Sheet:
    """Returns the sheet to store, and refuses a draft that has any fault."""
    _check(build)
    traits = build.rules.advanced(build.sheet, build.before, build.house)
    if build.saved and traits == build.draft.original.traits:
        # The draft's traits were read afresh, which is no change of the player's.
        traits = build.saved.traits
    return replace(build.sheet, traits=traits)


def _write_in_campaign(
    ctx: Context, caller: Caller, build: Build, found: MemberSheet
) -> MemberSheet:
    draft = build.draft
    if draft.is_changed:
        found = changes.advance(ctx, caller, found, _finished(build))
    if draft.is_changed and build.needs_approval:
        # The draft stays, so that a player who is refused need not begin again.
        drafts.store(ctx, draft)
    else:
        sheet_drafts.delete(ctx.conn, draft)
    return found


def _write_on(ctx: Context, build: Build, character: Character) -> Profile:
    draft, budget, saved = build.draft, build.budget, build.saved
    if saved and not draft.is_changed:
        sheet_drafts.delete(ctx.conn, draft)
        return profiles.profile(ctx, character, saved)
    new, sheet = _finished(build), saved or SavedSheet(system=draft.system)
    if build.system.experience.tiers and not (saved and budget.limited):
        sheet.base_points = budget.base
    if not saved:
        character.sheets.append(sheet)
    changed = sheet_writing.rewrite(ctx, character, sheet, new.stats, new.traits, new.pools)
    is_known = bool(character.id)
    roster.save(ctx, character)
    if is_known:
        ctx.signal(CharacterChanged(character, changed, draft.system))
    sheet_drafts.delete(ctx.conn, draft)
    return profiles.profile(ctx, character, sheet)
