"""Decides who a seat is fought by."""

from collections.abc import Sequence

from bot.play import characters, limits
from bot.play.context import Caller, Context
from bot.storage.records import Character, Seat
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import MODES, SHEETLESS_MODE, STOCK, stock_fighter, system_of, usual_mode
from rules.sheet import Sheet


def choose_mode(ctx: Context, caller: Caller, mode: str | None, name: str | None) -> str:
    """The mode asked for, or else that of the character named, or else of the active one."""
    if mode:
        return mode
    owned = characters.roster(ctx, caller)
    if name is None:
        return usual_mode(owned[0].system) if owned else SHEETLESS_MODE
    if named := names.find(name, owned, lambda each: each.name) or stock_fighter(name):
        return usual_mode(named.system)
    if owned:
        raise Refusal("character-unknown", typed=name, names=[each.name for each in owned])
    return SHEETLESS_MODE


def suitable(ctx: Context, caller: Caller, mode: str, user_id: int | None) -> list[Character]:
    owned = characters.roster(ctx, caller, user_id)
    if not MODES[mode].uses_sheets:
        return owned
    return [each for each in owned if each.system == system_of(mode).key]


def cast_default(ctx: Context, caller: Caller, mode: str, seat: Seat) -> None:
    """Seats the person's active character, if they have one that may fight."""
    if not MODES[mode].uses_sheets:
        seat.stats = {}
        return
    for character in suitable(ctx, caller, mode, seat.user_id):
        try:
            cast(mode, seat, character)
        except Refusal:
            continue
        return


def cast_named(ctx: Context, caller: Caller, mode: str, seat: Seat, name: str) -> None:
    """Seats one of the caller's characters, a stock fighter or, without sheets, anyone."""
    known: list[Character | Sheet] = [*suitable(ctx, caller, mode, None), *system_of(mode).stock]
    # Those of another system come last, to be refused for what they are.
    everyone = [*known, *characters.roster(ctx, caller), *STOCK]
    if named := names.find(name, everyone, lambda each: each.name):
        cast(mode, seat, named)
    elif not MODES[mode].uses_sheets:
        cast(mode, seat, Sheet(limits.clean_name(name), system_of(mode).key, {}))
    else:
        raise Refusal("character-unknown", typed=name, names=[each.name for each in known])


def cast(mode: str, seat: Seat, who: Character | Sheet) -> None:
    system = system_of(mode)
    if MODES[mode].uses_sheets:
        if who.system != system.key:
            raise Refusal("wrong-system", name=who.name, system=who.system, mode=mode)
        system.check_sheet(who.stats, HouseRules())
    seat.name, seat.wounds = who.name, 0
    seat.stats = who.stats if MODES[mode].uses_sheets else {}
    seat.character_id = who.id if isinstance(who, Character) else None
    seat.portrait_id = who.portrait_id if isinstance(who, Character) else None


def stock_named(stock: Sequence[Sheet], name: str) -> Sheet:
    if sheet := names.find(name, stock, lambda each: each.name):
        return sheet
    raise Refusal("stock-unknown", typed=name, names=[each.name for each in stock])
