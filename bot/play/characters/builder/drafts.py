"""Opens, resumes and discards drafts, and keeps each one in step with the sheet that it is for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.characters import Approval, Character, SavedSheet
from bot.model.sheet_drafts import SheetDraft, SheetValues
from bot.play.characters import budgets, roster
from bot.play.characters.builder.build import Build, DraftNotice
from bot.play.characters.in_campaigns import member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.context import Caller, Context
from bot.storage.arena import ledger
from bot.storage.characters import sheet_drafts
from bot.storage.characters.characters import Listed
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS


@dataclass(frozen=True)
class SheetsToBuild:
    """The sheets that someone may choose between, when it is not plain which they mean."""

    systems: Sequence[str]
    # The systems are for this character. Without one, they are for a new character.
    character: Character | None = None
    others: Sequence[Listed] = ()


@dataclass(frozen=True)
class CampaignSheetsToBuild:
    """Someone's sheets in one campaign, when it is not plain which they mean."""

    among: Sequence[MemberSheet]


Opened = Build | SheetsToBuild | CampaignSheetsToBuild


def begin(ctx: Context, caller: Caller, character_id: int, system: str) -> Build | SheetsToBuild:
    """Opens the sheet that is meant. With neither a character nor a system, it resumes a draft."""
    if character_id:
        return _begin_for(ctx, caller, roster.own(ctx, caller, character_id), system)
    if system:
        return _open(ctx, caller, None, system)
    if draft := sheet_drafts.latest(ctx.conn, *caller.member):
        build = _loaded(ctx, caller, draft)
        return replace(build, notice=build.notice or DraftNotice.RESUMED)
    found = choices(ctx, caller)
    if len(found.systems) == 1 and not found.others:
        return _open(ctx, caller, None, found.systems[0])
    return found


def begin_named(ctx: Context, caller: Caller, name: str | None) -> Opened:
    """Opens the sheet that `/sheet build` means, which in a chapter is the campaign's."""
    here = member_sheets.played_here(ctx, caller, caller.user_id)
    if name is None:
        return begin_among(ctx, caller, here) if here else begin(ctx, caller, 0, "")
    character = roster.find(ctx, caller, name)
    if theirs := [each for each in here if each.member.character_id == character.id]:
        return begin_among(ctx, caller, theirs)
    return _begin_for(ctx, caller, character, "")


def begin_among(ctx: Context, caller: Caller, among: Sequence[MemberSheet]) -> Opened:
    """Opens the only one of a campaign's sheets, or the only one with points to spend or mend."""
    meant = [each for each in among if each.budget.left] or among
    if len(meant) == 1:
        return begin_in_campaign(ctx, caller, meant[0].sheet.id)
    return CampaignSheetsToBuild(among)


def begin_in_campaign(ctx: Context, caller: Caller, sheet_id: int) -> Build:
    found = member_sheets.to_change(ctx, caller, sheet_id)
    if draft := sheet_drafts.find(ctx.conn, *caller.member, campaign_sheet_id=sheet_id):
        return _resumed(_in_step_with_campaign(ctx, draft, found))
    draft = _new_draft(ctx, caller, found.sheet.system, _campaign_values(found))
    draft.campaign_sheet_id = sheet_id
    sheet_drafts.save(ctx.conn, draft)
    return _in_step_with_campaign(ctx, draft, found)


def choices(ctx: Context, caller: Caller) -> SheetsToBuild:
    return SheetsToBuild(_systems(ctx, caller, None), others=roster.listed(ctx, caller))


def get(ctx: Context, caller: Caller, draft_id: int) -> Build:
    if draft := sheet_drafts.find(ctx.conn, *caller.member, id=draft_id):
        return _loaded(ctx, caller, draft)
    raise Refusal("build-gone")


def discard(ctx: Context, caller: Caller, draft_id: int, revision: int) -> Opened:
    build = get(ctx, caller, draft_id)
    if build.draft.revision != revision:
        return build.as_stale()
    sheet_drafts.delete(ctx.conn, build.draft)
    if build.in_campaign:
        return begin_in_campaign(ctx, caller, build.in_campaign.sheet.id)
    return choices(ctx, caller)


def store(ctx: Context, draft: SheetDraft) -> None:
    draft.revision, draft.changed_at = draft.revision + 1, ctx.now
    sheet_drafts.save(ctx.conn, draft)


def _systems(ctx: Context, caller: Caller, character: Character | None) -> list[str]:
    """Lists the systems that the server plays, and any in which the character has a sheet."""
    arena = ctx.arena(caller.guild_id)
    return [key for key in SYSTEMS if arena.offers(key) or (character and character.sheet_for(key))]


def _begin_for(
    ctx: Context, caller: Caller, character: Character, system: str
) -> Build | SheetsToBuild:
    if system:
        return _open(ctx, caller, character, system)
    systems = _systems(ctx, caller, character)
    meant = [each.system for each in character.sheets] or systems
    if len(meant) == 1:
        return _open(ctx, caller, character, meant[0])
    return SheetsToBuild(systems, character)


def _open(ctx: Context, caller: Caller, character: Character | None, system: str) -> Build:
    if system not in SYSTEMS:
        raise Refusal("control-unknown")
    character_id = character.id if character else None
    draft = sheet_drafts.find(
        ctx.conn, *caller.member, character_id=character_id, system=system, campaign_sheet_id=None
    )
    if draft:
        return _resumed(_in_step(ctx, draft, character))
    if system not in _systems(ctx, caller, character):
        raise Refusal("build-not-played", system=system)
    saved = character.sheet_for(system) if character else None
    values = _values(system, saved, ctx.arena(caller.guild_id).house, _xp(ctx, saved))
    draft = _new_draft(ctx, caller, system, values)
    draft.character_id, draft.sheet_id = character_id, saved.id if saved else None
    sheet_drafts.save(ctx.conn, draft)
    return _in_step(ctx, draft, character)


def _new_draft(ctx: Context, caller: Caller, system: str, values: SheetValues) -> SheetDraft:
    return SheetDraft(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        system=system,
        original=values,
        chosen=values,
        changed_at=ctx.now,
    )


def _resumed(build: Build) -> Build:
    resumed = DraftNotice.RESUMED if build.draft.is_changed else None
    return replace(build, notice=build.notice or resumed)


def _loaded(ctx: Context, caller: Caller, draft: SheetDraft) -> Build:
    if draft.campaign_sheet_id:
        found = member_sheets.to_change(ctx, caller, draft.campaign_sheet_id)
        return _in_step_with_campaign(ctx, draft, found)
    character = roster.own(ctx, caller, draft.character_id) if draft.character_id else None
    return _in_step(ctx, draft, character)


def _in_step(ctx: Context, draft: SheetDraft, character: Character | None) -> Build:
    """Brings into the draft whatever has been done to its sheet in some other way."""
    house = ctx.arena(draft.guild_id).house
    saved = character.sheet_for(draft.system) if character else None
    xp = _xp(ctx, saved)
    now, notice = _values(draft.system, saved, house, xp), None
    if saved and (now, saved.id) != (draft.original, draft.sheet_id):
        draft.sheet_id = saved.id
        notice = _take_edit(ctx, draft, now)
    is_tier_fixed = saved is not None and _is_tier_fixed(ctx, saved, xp)
    if is_tier_fixed and draft.chosen.base_points != now.base_points:
        draft.chosen = replace(draft.chosen, base_points=now.base_points)
        store(ctx, draft)
    return Build(draft, character, house, xp, is_tier_fixed, notice)


def _in_step_with_campaign(ctx: Context, draft: SheetDraft, found: MemberSheet) -> Build:
    now = _campaign_values(found)
    notice = _take_edit(ctx, draft, now) if now != draft.original else None
    return Build(draft, None, found.house, found.xp, True, notice, found)


def _take_edit(ctx: Context, draft: SheetDraft, now: SheetValues) -> DraftNotice | None:
    notice = DraftNotice.EDITED if draft.is_changed else None
    draft.chosen, draft.original = _merged(draft.original, draft.chosen, now), now
    store(ctx, draft)
    return notice


def _campaign_values(found: MemberSheet) -> SheetValues:
    sheet, rules = found.sheet, SYSTEMS[found.sheet.system]
    traits = rules.reread(sheet.traits, found.house)
    return SheetValues(rules.complete(sheet.stats), traits, sheet.base_points)


def _xp(ctx: Context, saved: SavedSheet | None) -> int:
    return ledger.xp(ctx.conn, saved.id) if saved else 0


def _is_tier_fixed(ctx: Context, saved: SavedSheet, xp: int) -> bool:
    """Tells whether the sheet is in play, so that a higher tier would be points for nothing."""
    return bool(SYSTEMS[saved.system].experience.tiers) and (
        xp > 0 or saved.approval == Approval.APPROVED or ledger.has_rated(ctx.conn, saved.id)
    )


def _values(system: str, saved: SavedSheet | None, house: HouseRules, xp: int) -> SheetValues:
    rules = SYSTEMS[system]
    if not saved:
        return SheetValues(rules.complete({}), (), rules.building.first_tier)
    base = budgets.built_to(house, xp, saved) if rules.experience.tiers else None
    return SheetValues(rules.complete(saved.stats), rules.reread(saved.traits, house), base)


def _merged(original: SheetValues, chosen: SheetValues, now: SheetValues) -> SheetValues:
    """Makes the draft's changes to the sheet as it is now. Where both changed, the sheet wins."""
    stats = {
        key: chosen.stats[key] if value == original.stats[key] else value
        for key, value in now.stats.items()
    }
    edited = {each.key for each in set(original.traits) ^ set(now.traits)}
    kept = (each for each in now.traits if each in chosen.traits or each not in original.traits)
    added = (t for t in chosen.traits if t not in original.traits and t.key not in edited)
    is_same_tier = now.base_points == original.base_points
    return SheetValues(stats, (*kept, *added), (chosen if is_same_tier else now).base_points)
