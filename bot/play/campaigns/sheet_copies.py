"""Gives a campaign its own copy of each member's sheets, and the XP of its first chapter."""

from dataclasses import replace
from functools import partial

from bot.model.adventures import XpTally
from bot.model.campaign_sheets import CampaignSheet, SheetEvent
from bot.model.campaigns import Campaign, CampaignMember
from bot.model.characters import Character
from bot.play.characters import budgets
from bot.play.characters.in_campaigns import changes, member_sheets
from bot.play.context import Context
from bot.play.scenes.adventures import party_announcements, xp_awards
from bot.play.signals import CharacterChanged, FightCalled, MemberJoined, SceneBecameChapter
from bot.storage.arena import ledger
from bot.storage.campaigns import campaigns, sheets
from bot.storage.characters import characters
from bot.storage.scenes import happenings, scenes
from rules.registry import SYSTEMS


def follow_joining(ctx: Context, signal: MemberJoined) -> None:
    campaign, member = signal.campaign, signal.member
    if character := characters.get(ctx.conn, campaign.guild_id, member.character_id or 0):
        _copy_missing(ctx, campaign, member, character)
    # The member has no role in their chapter yet, and may have XP still to come from it.
    ctx.later.append(partial(changes.report_any_over, ctx, campaign, [member]))


def follow_character(ctx: Context, signal: CharacterChanged) -> None:
    """Copies a member's first sheet in a system. No later edit of it reaches the campaign."""
    character = signal.character
    systems = [each.system for each in character.sheets]
    for campaign_id in sheets.campaigns_lacking(ctx.conn, character.id, systems):
        campaign = campaigns.get(ctx.conn, campaign_id)
        assert campaign
        _copy_new(ctx, campaign, character)


def follow_reopening(ctx: Context, campaign: Campaign) -> None:
    """Copies the sheets that the party has gained while the campaign was closed."""
    ids = [each.character_id for each in campaign.party if each.character_id]
    for character in characters.several(ctx.conn, campaign.guild_id, ids):
        _copy_new(ctx, campaign, character)


def follow_first_chapter(ctx: Context, signal: SceneBecameChapter) -> None:
    """Moves the scene's XP to the campaign's members, so that none is left to be granted."""
    scene, moved = signal.scene, {}
    for number, entry in xp_awards.tallies(ctx, scene).items():
        if member := signal.campaign.member(scene.seats[number].member_id):
            tally = entry.happening
            # Someone who has left is copied on their return, with whatever granted XP has bought.
            moved[member.id] = max(0, tally.due) if member.left else tally.earned
            _discount_granted(ctx, signal.campaign, member, tally)
            emptied = replace(entry.happening, earned=0, granted=0)
            happenings.save(ctx.conn, replace(entry, happening=emptied))
    if moved:
        sheets.set_xp(ctx.conn, moved)


def follow_fight(ctx: Context, signal: FightCalled) -> None:
    """Says who was left out of a lobby for being over their points, with the ways to mend that."""
    scene, lobby = signal.scene, signal.stored_match
    if not (scene.campaign_id and (campaign := campaigns.get(ctx.conn, scene.campaign_id))):
        return
    seated = {each.role for each in lobby.seats}
    out = {each.member_id for each in scene.party if each.number not in seated}
    for found in member_sheets.of_members(
        ctx, campaign, [e for e in campaign.party if e.id in out]
    ):
        if found.sheet.system == lobby.system.key and found.budget.left < 0:
            changes.report(ctx, found, SheetEvent.OVER_LIMIT)


def _copy_new(ctx: Context, campaign: Campaign, character: Character) -> None:
    """Copies a member's missing sheets, and tells their chapter."""
    member = next((each for each in campaign.party if each.character_id == character.id), None)
    if not (member and (systems := _copy_missing(ctx, campaign, member, character))):
        return
    for chapter in scenes.open_chapters(ctx.conn, campaign.id):
        if role := chapter.role_of(member.id):
            for system in systems:
                party_announcements.announce_sheet(ctx, chapter, role, system)
    changes.report_any_over(ctx, campaign, [member])


def _copy_missing(
    ctx: Context, campaign: Campaign, member: CampaignMember, character: Character
) -> list[str]:
    """Copies each sheet of a system in which the member has none, and returns those systems."""
    held = {each.system for each in sheets.of_members(ctx.conn, [member.id])}
    missing = [each for each in character.sheets if each.system not in held]
    for saved in missing:
        copy = CampaignSheet(
            member_id=member.id,
            system=saved.system,
            stats=saved.stats,
            traits=saved.traits,
            pools=saved.pools,
            base_points=changes.points_brought(ctx, campaign, saved),
        )
        sheets.save(ctx.conn, copy)
    return [each.system for each in missing]


def _discount_granted(
    ctx: Context, campaign: Campaign, member: CampaignMember, tally: XpTally
) -> None:
    """Takes out of a copy's base the points that the scene's XP has already bought on the server.

    That XP is now the campaign's too, and would otherwise buy the same points again.
    """
    if not (granted := characters.with_sheet(ctx.conn, campaign.guild_id, tally.sheet_id or 0)):
        return
    saved, house = granted[1], ctx.arena(campaign.guild_id).house
    xp = ledger.xp(ctx.conn, saved.id)
    now, without = (budgets.under(house, each, saved) for each in (xp, xp - tally.granted))
    spent = min(now.spent, now.total) - without.total
    for found in member_sheets.of_members(ctx, campaign, [member]):
        if found.sheet.system == saved.system and spent > 0:
            again = SYSTEMS[saved.system].experience.campaign_points_for(tally.earned, found.house)
            base = (found.sheet.base_points or 0) - min(spent, again)
            sheets.save(ctx.conn, replace(found.sheet, base_points=base))
