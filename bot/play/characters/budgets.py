"""The points that a sheet may spend: those that it was built to, and those that XP has bought."""

from dataclasses import dataclass

from bot.model.characters import SavedSheet
from bot.play.context import Context
from bot.storage.arena import ledger
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Sheet


@dataclass(frozen=True)
class Budget:
    base: int
    earned: int
    spent: int
    # This is true if the base is a limit that the game or the server sets, and not a tier.
    limited: bool = False

    @property
    def total(self) -> int:
        return self.base + self.earned

    @property
    def left(self) -> int:
        """Returns the points that wait to be spent, or a negative number if the sheet is over."""
        return self.total - self.spent


def of(ctx: Context, guild_id: int, sheet: SavedSheet) -> Budget:
    """Returns the budget of a sheet, which need not have been saved."""
    xp = ledger.xp(ctx.conn, sheet.id) if sheet.id else 0
    return under(ctx.arena(guild_id).house, xp, sheet)


def under(house: HouseRules, xp: int, sheet: SavedSheet) -> Budget:
    system, spent, xp = SYSTEMS[sheet.system], points_spent(house, sheet), max(0, xp)
    limit, most = system.budget(house, 0), system.budget(house, xp)
    if limit is not None and most is not None:
        return Budget(limit, most - limit, spent, limited=True)
    return Budget(built_to(house, xp, sheet), system.experience.points_for(xp, house), spent)


def built_to(house: HouseRules, xp: int, sheet: SavedSheet) -> int:
    """Returns the sheet's stored base, or else the lowest tier that holds what XP did not buy."""
    if sheet.base_points is not None:
        return sheet.base_points
    system, spent = SYSTEMS[sheet.system], points_spent(house, sheet)
    experience = system.experience
    # Few sheets begin below the first tier, so XP that would take one there is yet to be spent.
    least = min(spent, system.building.first_tier or 0)
    unearned = max(least, spent - experience.points_for(max(0, xp), house))
    tier = next((most for most in experience.tiers if unearned <= most), unearned)
    # A sheet that adds up to the total that it states is finished, even between two tiers.
    return min(tier, spent) if experience.stated_points(sheet.traits) == spent else tier


def settle(house: HouseRules, xp: int, sheet: SavedSheet, *, is_new: bool = False) -> bool:
    """Gives a base to a sheet that lacks one, in a game with tiers, and tells whether it did.

    Neither XP nor an edit moves the base after that.
    """
    system = SYSTEMS[sheet.system]
    # A blank sheet has yet to be built, so its first numbers choose its tier.
    is_blank = not (any(sheet.stats.values()) or points_spent(house, sheet))
    if sheet.base_points is not None or not system.experience.tiers or is_blank:
        return False
    limit = system.budget(house, 0) if is_new else None
    sheet.base_points = built_to(house, xp, sheet) if limit is None else limit
    return True


def carried(house: HouseRules, given: Sheet, base: int | None) -> int | None:
    """Returns the base for a new copy of a sheet that had this `base` in a file or another server.

    XP does not travel with a sheet, so the points that it bought become part of the base.
    """
    system = SYSTEMS[given.system]
    if base is None or not (tiers := system.experience.tiers):
        return None
    return max(min(base, tiers[-1]), system.total(given.stats, house, given.traits, given.pools))


def misstated(sheet: SavedSheet, budget: Budget) -> int | None:
    """Returns the total that a sheet states, if it is wrong.

    A sheet may go on stating its base once XP has bought it more.
    """
    stated = SYSTEMS[sheet.system].experience.stated_points(sheet.traits)
    has_grown = stated == budget.base and budget.base < budget.spent <= budget.total
    return None if stated == budget.spent or has_grown else stated


def points_spent(house: HouseRules, sheet: SavedSheet) -> int:
    system = SYSTEMS[sheet.system]
    return system.total(system.complete(sheet.stats), house, sheet.traits, sheet.pools)
