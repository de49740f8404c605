"""A sheet's XP, level and title."""

from dataclasses import dataclass

from bot.model.arena import Award, WinLossRecord
from bot.model.characters import SavedSheet
from bot.play.characters import budgets
from bot.play.context import Context
from bot.storage.arena import ledger, settings
from bot.storage.characters import characters
from rules.registry import SYSTEMS


@dataclass(frozen=True)
class Progress:
    xp: int
    # The level is None in a system that has no levels.
    level: int | None
    title: str | None


@dataclass(frozen=True)
class Career:
    sheet: SavedSheet
    progress: Progress
    record: WinLossRecord
    budget: budgets.Budget
    # A campaign's own sheet has the campaign's name here, and its record is empty.
    campaign: str | None = None


def of(ctx: Context, guild_id: int, sheet: SavedSheet) -> Career:
    so_far = progress(ctx, guild_id, sheet)
    budget = budgets.under(ctx.arena(guild_id).house, so_far.xp, sheet)
    return Career(sheet, so_far, ledger.record(ctx.conn, sheet.id), budget)


def progress(ctx: Context, guild_id: int, sheet: SavedSheet, less: int = 0) -> Progress:
    xp = max(0, ledger.xp(ctx.conn, sheet.id) - less)
    level = SYSTEMS[sheet.system].experience.level(xp, ctx.arena(guild_id).house)
    earned = settings.rewards_of(ctx.conn, guild_id) if level else []
    titles = [each.title for each in earned if each.title and each.level <= (level or 0)]
    return Progress(xp, level, titles[-1] if titles else None)


def award(ctx: Context, guild_id: int, sheet: SavedSheet, gained: int, seat: int = 0) -> Award:
    """Returns a sheet's total XP, and the level, title or point that `gained` has brought."""
    now, before = (progress(ctx, guild_id, sheet, less) for less in (0, gained))
    level = now.level if now.level != before.level else None
    house = ctx.arena(guild_id).house
    # A base that is worked out from the XP would fall as the XP rose, and swallow the new point.
    if budgets.settle(house, before.xp, sheet):
        characters.save_base(ctx.conn, sheet)
    left, left_before = (budgets.under(house, each.xp, sheet).left for each in (now, before))
    points = left if left > max(0, left_before) else 0
    if now.title == before.title:
        return Award(seat, gained, now.xp, level, points=points)
    if gained < 0:
        return Award(seat, gained, now.xp, level, lost_title=before.title)
    return Award(seat, gained, now.xp, level, now.title, points=points)
