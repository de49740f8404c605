"""Changes a campaign's sheet, at once or when a game master consents."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.campaign_sheets import (
    CampaignSheet,
    SheetDifference,
    SheetEvent,
    SheetReport,
    SheetRequest,
)
from bot.model.campaigns import Campaign, CampaignMember
from bot.model.characters import SavedSheet
from bot.play.characters import budgets, sheet_writing
from bot.play.characters.in_campaigns import differences, member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.context import Caller, Context
from bot.play.signals import CampaignSheetChanged
from bot.storage.campaigns import sheets
from bot.storage.characters import characters, sheet_drafts
from rules.errors import Refusal, about_system, refuse_all
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.single_sheet import read_typed


def points_brought(ctx: Context, campaign: Campaign, saved: SavedSheet) -> int:
    """Returns a sheet's budget in a campaign with no limit, which is what it costs as it is.

    A blank sheet has yet to be built, so it gets the points of a new character.
    """
    house = member_sheets.house_for(ctx, campaign, saved.system)
    system = SYSTEMS[saved.system]
    if any(saved.stats.values()):
        return budgets.points_spent(house, saved)
    for_new = saved.base_points or system.building.first_tier or system.budget(house, 0) or 0
    return max(for_new, budgets.points_spent(house, saved))


def advance(ctx: Context, caller: Caller, found: MemberSheet, built: Sheet) -> MemberSheet:
    """Saves what was made in the builder, or asks for approval if the campaign wants that."""
    new = _tidied(found, built)
    if not found.is_played_by(caller):
        return _correct(ctx, found, new)
    if found.campaign.approves_advances and not found.is_run_by(caller):
        return _ask(ctx, found, new, SheetEvent.ASKED)
    return _write(ctx, found, new, SheetEvent.ADVANCED)


def retype(ctx: Context, caller: Caller, sheet_id: int, text: str) -> bool:
    """Corrects a sheet from its text, and tells whether items or money in it were left out."""
    found = member_sheets.to_rule_on(ctx, caller, sheet_id)
    old = found.sheet
    typed = read_typed(SYSTEMS[old.system], text, house=found.house)
    traits = sheet_writing.retyped(ctx, caller, old.system, old.traits, typed.fields)
    new = _tidied(found, Sheet("", old.system, typed.stats, traits, typed.pools))
    if new != old:
        _correct(ctx, found, new)
    return typed.belongings is not None


def allow(ctx: Context, caller: Caller, sheet_id: int) -> MemberSheet:
    """Lets a sheet that is over the campaign's limit play as it is."""
    found = member_sheets.to_rule_on(ctx, caller, sheet_id)
    if found.budget.left >= 0:
        raise Refusal("campaign-sheet-fits", name=found.member.name)
    found = replace(found, sheet=_covered(found, found.sheet))
    sheets.save(ctx.conn, found.sheet)
    report(ctx, found, SheetEvent.ALLOWED)
    return found


def take_afresh(ctx: Context, caller: Caller, sheet_id: int) -> MemberSheet:
    """Asks to replace a campaign's sheet by the server's. A game master need not ask."""
    found = member_sheets.to_change(ctx, caller, sheet_id)
    if not found.is_played_by(caller):
        raise Refusal("campaign-sheet-not-yours")
    if not (saved := on_server(ctx, found)):
        raise Refusal("campaign-sheet-same", name=found.member.name)
    base = points_brought(ctx, found.campaign, saved)
    new = replace(
        found.sheet, stats=saved.stats, traits=saved.traits, pools=saved.pools, base_points=base
    )
    if found.is_run_by(caller):
        return _write(ctx, found, new, SheetEvent.TAKEN_AFRESH)
    return _ask(ctx, found, new, SheetEvent.ASKED_AFRESH)


def on_server(ctx: Context, found: MemberSheet) -> SavedSheet | None:
    """Returns the character's sheet in the server, if it differs from the campaign's."""
    character = characters.get(ctx.conn, found.campaign.guild_id, found.member.character_id or 0)
    saved = character.sheet_for(found.sheet.system) if character else None
    return saved if saved and saved.named("") != found.sheet.named("") else None


def approve(ctx: Context, caller: Caller, request_id: int) -> MemberSheet:
    request = _waiting(ctx, request_id)
    found = member_sheets.to_rule_on(ctx, caller, request.sheet_id)
    new = as_requested(found, request)
    if request.is_afresh:
        return _write(ctx, found, new, SheetEvent.TAKEN_AFRESH)
    # The XP or the limit may have been lowered since the player asked.
    if (budget := found.budget_of(new)).left < 0:
        raise Refusal("sheet-request-over", points=budget.spent, budget=budget.total)
    sheet_drafts.delete_finished(ctx.conn, found.sheet.id, found.member.user_id, request.created_at)
    return _write(ctx, found, new, SheetEvent.APPROVED)


def refuse(ctx: Context, caller: Caller, request_id: int) -> MemberSheet:
    """Drops a request, for a game master who refuses it or for the player who made it."""
    found = member_sheets.to_change(ctx, caller, _waiting(ctx, request_id).sheet_id)
    sheets.drop_request(ctx.conn, found.sheet.id)
    report(ctx, found, SheetEvent.WITHDRAWN if found.is_played_by(caller) else SheetEvent.REFUSED)
    return found


def as_requested(found: MemberSheet, request: SheetRequest) -> CampaignSheet:
    return replace(
        found.sheet,
        stats=request.stats,
        traits=request.traits,
        pools=request.pools,
        base_points=request.base_points if request.is_afresh else found.sheet.base_points,
    )


def report(
    ctx: Context,
    found: MemberSheet,
    event: SheetEvent,
    difference: SheetDifference | None = None,
    request_id: int | None = None,
) -> None:
    budget = found.budget
    told = SheetReport(event, found.sheet.id, budget.spent, budget.total, difference, request_id)
    ctx.signal(CampaignSheetChanged(found.campaign, found.member, told))


def report_any_over(ctx: Context, campaign: Campaign, members: Sequence[CampaignMember]) -> None:
    """Reports each of these members' sheets that is over its points."""
    for found in member_sheets.of_members(ctx, campaign, members):
        if found.budget.left < 0:
            report(ctx, found, SheetEvent.OVER_LIMIT)


def _waiting(ctx: Context, request_id: int) -> SheetRequest:
    if request := sheets.find_request(ctx.conn, id=request_id):
        return request
    raise Refusal("sheet-request-gone")


def _tidied(found: MemberSheet, given: Sheet) -> CampaignSheet:
    """Returns the sheet with the given values, which may break no rule but that of points."""
    system, house = SYSTEMS[given.system], found.house
    stats, traits, pools = sheet_writing.tidied(house, found.sheet, given)
    faults = [fault for stat in system.stats for fault in stat.faults(stats[stat.key])]
    with about_system(system.key):
        refuse_all([*faults, *system.faults(traits, pools, house)])
    return replace(found.sheet, stats=stats, traits=traits, pools=pools)


def _correct(ctx: Context, found: MemberSheet, new: CampaignSheet) -> MemberSheet:
    return _write(ctx, found, _covered(found, new), SheetEvent.CORRECTED)


def _covered(found: MemberSheet, sheet: CampaignSheet) -> CampaignSheet:
    """Returns the sheet with as many points allowed as it needs, so that later XP is not lost."""
    budget = found.budget_of(sheet)
    needed = budget.spent - budget.earned
    return replace(sheet, allowed_points=needed) if budget.left < 0 else sheet


def _ask(ctx: Context, found: MemberSheet, new: CampaignSheet, event: SheetEvent) -> MemberSheet:
    waiting = sheets.find_request(ctx.conn, sheet_id=new.id)
    if waiting and as_requested(found, waiting) == new:
        return found
    request = SheetRequest(
        sheet_id=new.id,
        stats=new.stats,
        traits=new.traits,
        pools=new.pools,
        base_points=new.base_points if event == SheetEvent.ASKED_AFRESH else None,
        created_at=ctx.now,
    )
    sheets.add_request(ctx.conn, request)
    difference = differences.between(found.sheet, new, found.house)
    report(ctx, replace(found, sheet=new), event, difference, request.id)
    return found


def _write(ctx: Context, found: MemberSheet, new: CampaignSheet, event: SheetEvent) -> MemberSheet:
    sheets.save(ctx.conn, new)
    # A request was shown as a change to the old sheet, so it must not be applied to the new one.
    sheets.drop_request(ctx.conn, new.id)
    changed = replace(found, sheet=new)
    report(ctx, changed, event, differences.between(found.sheet, new, found.house))
    return changed
