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
    system, spent, xp = SYSTEMS[sheet.system], _spent(house, sheet), max(0, xp)
    limit, most = system.budget(house, 0), system.budget(house, xp)
    if limit is not None and most is not None:
        return Budget(limit, most - limit, spent, limited=True)
    return Budget(built_to(house, sheet), system.experience.points_for(xp, house), spent)


def built_to(house: HouseRules, sheet: SavedSheet) -> int:
    """Returns the sheet's stored base, or else the points of the lowest tier that holds it."""
    if sheet.base_points is not None:
        return sheet.base_points
    spent, tiers = _spent(house, sheet), SYSTEMS[sheet.system].experience.tiers
    return next((most for most in tiers if spent <= most), spent)


def settle(house: HouseRules, xp: int, sheet: SavedSheet) -> None:
    """Stores the base of a sheet, in a game that has tiers, so that spending cannot move it.

    A sheet that is rewritten beyond its budget rises to the highest tier that it fills without its
    XP, and so never gains a point to spend.
    """
    experience = SYSTEMS[sheet.system].experience
    tiers, earned = experience.tiers, experience.points_for(max(0, xp), house)
    # A blank sheet has yet to be built, so its first numbers choose its tier.
    is_blank = not (any(sheet.stats.values()) or sheet.traits or earned)
    if is_blank or not tiers:
        return
    unearned = _spent(house, sheet) - earned
    filled = [unearned] if unearned > tiers[-1] else [most for most in tiers if most <= unearned]
    sheet.base_points = max([built_to(house, sheet), *filled])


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


def _spent(house: HouseRules, sheet: SavedSheet) -> int:
    system = SYSTEMS[sheet.system]
    return system.total(system.complete(sheet.stats), house, sheet.traits, sheet.pools)
