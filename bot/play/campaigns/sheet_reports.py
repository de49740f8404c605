"""Tells a campaign's table and its story what becomes of a member's sheet."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from bot.model.campaign_sheets import SheetEvent, SheetReported, SheetReportPost
from bot.model.campaigns import CampaignMember
from bot.model.scenes import Role, Scene
from bot.play.challenges import lineup, lobbies
from bot.play.characters.in_campaigns import member_sheets, substitution
from bot.play.context import Context
from bot.play.scenes import story_entries
from bot.play.scenes.adventures import party_seats
from bot.play.signals import CampaignSheetChanged
from bot.storage.campaigns import sheets
from bot.storage.scenes import scenes


def follow_sheet(ctx: Context, signal: CampaignSheetChanged) -> None:
    campaign, member, report = signal.campaign, signal.member, signal.report
    chapter, role = next(latest_roles(ctx, [member]), (None, None))
    if chapter and role and report.event.changes_sheet:
        story_entries.note(ctx, chapter, SheetReported(role.number, report), user_id=member.user_id)
    if not (chapter and role and is_playing(chapter, role)):
        ctx.owe(campaign, SheetReportPost(campaign.id, member.id, report))
        return
    ctx.owe(chapter, SheetReportPost(campaign.id, member.id, report, chapter.fighting))
    if report.difference and report.event.changes_sheet:
        _reseat(ctx, chapter, role, report.difference.system)
    elif report.event == SheetEvent.OVER_LIMIT:
        _unseat(ctx, chapter, role, report.sheet_id)


def latest_roles(ctx: Context, members: Iterable[CampaignMember]) -> Iterator[tuple[Scene, Role]]:
    """Yields each member's role in the open chapter that they are in, or else in their last one."""
    load = cache(partial(scenes.get, ctx.conn))
    for member in members:
        found = sheets.latest_role(ctx.conn, member.campaign_id, member.id)
        if found and (chapter := load(found[0])):
            yield chapter, chapter.seats[found[1]]


def is_playing(chapter: Scene, role: Role) -> bool:
    return chapter.under_way and not role.left


def _reseat(ctx: Context, chapter: Scene, role: Role, system: str) -> None:
    """Brings the chapter's lobby up to date. A stand-in in the member's seat stays as they are."""
    if not ((lobby := party_seats.lobby_of(ctx, chapter)) and lobby.system.key == system):
        return
    character = substitution.of_roles(ctx, chapter.guild_id, [role])[role.number]
    for seat in lobby.seats:
        is_own = seat.character_id == role.character_id or seat.stats is None
        if seat.role == role.number and is_own:
            lineup.reseat(ctx, lobby, seat, character, new_sheet=True)
            return


def _unseat(ctx: Context, chapter: Scene, role: Role, sheet_id: int) -> None:
    """Takes a member out of the chapter's lobby, if they would fight with that sheet."""
    lobby = party_seats.lobby_of(ctx, chapter)
    system = member_sheets.get(ctx, chapter.guild_id, sheet_id).sheet.system
    if not (lobby and lobby.system.key == system):
        return
    for seat in lobby.seats:
        is_own = seat.role == role.number and seat.character_id == role.character_id
        if is_own and lobby.uses_sheet(seat):
            lobbies.unseat(lobby, seat)
            lobbies.changed(ctx, lobby)
            return
