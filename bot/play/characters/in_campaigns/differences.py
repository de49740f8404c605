"""Works out what a change does to a sheet."""

from bot.model.campaign_sheets import SheetDifference, SheetNumbers
from bot.model.characters import SavedSheet
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Traits


def between(old: SavedSheet, new: SavedSheet, house: HouseRules) -> SheetDifference:
    before, after = _traits(old, house), _traits(new, house)
    return SheetDifference(
        old.system,
        _numbers(old, house),
        _numbers(new, house),
        gained=_without(after, before),
        lost=_without(before, after),
    )


def _numbers(sheet: SavedSheet, house: HouseRules) -> SheetNumbers:
    system = SYSTEMS[sheet.system]
    stats = system.complete(sheet.stats)
    maxima = {**system.following(stats, sheet.traits, house), **sheet.pools}
    return SheetNumbers(stats, maxima)


def _traits(sheet: SavedSheet, house: HouseRules) -> Traits:
    """Returns the sheet's traits, apart from any that only states its total."""
    system = SYSTEMS[sheet.system]
    traits = system.reread(sheet.traits, house)
    return tuple(each for each in traits if system.experience.stated_points((each,)) is None)


def _without(traits: Traits, others: Traits) -> Traits:
    """Takes each of the others out once, since a sheet can hold the same trait twice."""
    left = list(traits)
    for each in others:
        if each in left:
            left.remove(each)
    return tuple(left)
