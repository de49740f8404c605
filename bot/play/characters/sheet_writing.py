"""Puts new numbers and traits on a sheet, if the server's rules allow them."""

from collections.abc import Mapping

from bot.model.characters import Approval, Character, SavedSheet
from bot.play.characters import budgets
from bot.play.context import Caller, Context
from bot.storage.arena import ledger
from rules import current_house
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Pools, Sheet, Stats, Traits


def retyped(
    ctx: Context, caller: Caller, system: str, traits: Traits, typed: Mapping[str, str]
) -> Traits:
    """Returns the traits with the typed fields replaced. The other fields stay as they are."""
    rules = SYSTEMS[system]
    with current_house.use(house := ctx.arena(caller.guild_id).house):
        before = rules.write_traits(rules.reread(traits, house))
        changed = {key: text for key, text in typed.items() if text != before.get(key)}
        # Only what is new is held to the server's rules, which may have changed since the rest.
        reread = rules.write_traits(rules.read_traits(changed, house))
        changed = {key: text for key, text in reread.items() if text or key in changed}
        return rules.read_traits({**before, **changed}, None) if changed else traits


def rewrite(
    ctx: Context,
    character: Character,
    sheet: SavedSheet,
    stats: Stats,
    traits: Traits,
    stated: Pools,
) -> bool:
    xp = ledger.xp(ctx.conn, sheet.id) if sheet.id else 0
    new = Sheet(character.name, sheet.system, stats, traits, stated)
    return rewrite_under(ctx.arena(character.guild_id).house, xp, sheet, new)


def rewrite_under(house: HouseRules, xp: int, sheet: SavedSheet, given: Sheet) -> bool:
    """Puts the given values on a sheet, and returns whether they changed it.

    New numbers must be legal and need approving again, but old ones outlive new rules. A sheet may
    have been rejected for anything on it, so any edit resubmits a rejected sheet.
    """
    system, old = SYSTEMS[sheet.system], (sheet.stats, sheet.traits, sheet.pools)
    stats, traits, _pools = new = tidied(house, sheet, given)
    if changed := old not in (new, (stats, traits, given.pools)):
        system.check_sheet(stats, house, xp, *new[1:])
        # The tier is that of the sheet as it stood, unless these are its first numbers.
        budgets.settle(house, xp, sheet)
        sheet.stats, sheet.traits, sheet.pools = new
        budgets.settle(house, xp, sheet, is_new=True)
    if changed or sheet.approval == Approval.REJECTED:
        sheet.approval, sheet.remark = Approval.PENDING, ""
    return changed


def tidied(house: HouseRules, sheet: SavedSheet, given: Sheet) -> tuple[Stats, Traits, Pools]:
    """Returns the given values as they would be stored on the sheet."""
    system, stats, traits = SYSTEMS[sheet.system], given.stats, given.traits
    if system.layout and traits != sheet.traits:
        with current_house.use(house):
            traits = system.layout.settled(system.reread(traits, house), stats, [])
    return stats, traits, system.by_hand(stats, traits, given.pools, house)
