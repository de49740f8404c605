"""Decides who a seat is fought by."""

from dataclasses import dataclass

from bot.play import characters, limits
from bot.play.context import Caller, Context
from bot.storage.arena import ledger
from bot.storage.records import Approval, Bout, Character, Seat
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import MODES, SHEETLESS_MODE, STOCK, stock_fighter, system_of, usual_mode
from rules.sheet import Sheet


def choose_mode(
    ctx: Context, caller: Caller, mode: str | None, name: str | None, user_id: int | None = None
) -> str:
    """The mode asked for, or else that of the character named, or else of the active one."""
    if mode:
        return mode
    owned = characters.roster(ctx, caller, user_id)
    if name is None:
        return usual_mode(owned[0].system) if owned else SHEETLESS_MODE
    if named := names.find(name, owned, lambda each: each.name) or stock_fighter(name):
        return usual_mode(named.system)
    if owned:
        raise Refusal("character-unknown", typed=name, names=[each.name for each in owned])
    return SHEETLESS_MODE


@dataclass(frozen=True)
class Casting:
    ctx: Context
    caller: Caller
    mode: str
    house: HouseRules
    regulated: bool = False

    @classmethod
    def of(cls, ctx: Context, caller: Caller, bout: Bout) -> "Casting":
        return cls(ctx, caller, bout.mode, bout.rules, bout.regulated)

    def suitable(self, user_id: int | None = None) -> list[Character]:
        owned = characters.roster(self.ctx, self.caller, user_id)
        if not MODES[self.mode].uses_sheets:
            return owned
        return [each for each in owned if each.system == system_of(self.mode).key]

    def default(self, seat: Seat) -> Refusal | None:
        """Seats the person's first character who may fight. If none may, says why not."""
        if not MODES[self.mode].uses_sheets:
            seat.stats = {}
            return None
        objections = []
        for character in self.suitable(seat.user_id):
            try:
                self.cast(seat, character)
            except Refusal as objection:
                objections.append(objection)
            else:
                return None
        stock = [each.name for each in system_of(self.mode).stock]
        return next(iter(objections), Refusal("no-fighter", mode=self.mode, names=stock))

    def named(self, seat: Seat, name: str) -> None:
        """Seats one of the person's characters, a stock fighter or, without sheets, anyone."""
        system = system_of(self.mode)
        known: list[Character | Sheet] = [*self.suitable(seat.user_id), *system.stock]
        # Those of another system come last, to be refused for what they are.
        everyone = [*known, *characters.roster(self.ctx, self.caller, seat.user_id), *STOCK]
        if named := names.find(name, everyone, lambda each: each.name):
            self.cast(seat, named)
        elif not MODES[self.mode].uses_sheets:
            self.cast(seat, Sheet(limits.clean_name(name), system.key, {}))
        else:
            raise Refusal("character-unknown", typed=name, names=[each.name for each in known])

    def cast(self, seat: Seat, who: Character | Sheet) -> None:
        uses_sheets = MODES[self.mode].uses_sheets
        if uses_sheets and who.system != system_of(self.mode).key:
            raise Refusal("wrong-system", name=who.name, system=who.system, mode=self.mode)
        # A monster is as strong as its game master likes.
        if uses_sheets and isinstance(who, Character) and not seat.npc:
            self._check(who)
        seat.name, seat.wounds = who.name, 0
        seat.stats = who.stats if uses_sheets else {}
        seat.character_id = who.id if isinstance(who, Character) else None
        seat.portrait_id = who.portrait_id if isinstance(who, Character) else None

    def _check(self, character: Character) -> None:
        xp = ledger.xp(self.ctx.conn, character.id)
        system_of(self.mode).check_sheet(character.stats, self.house, xp)
        needs_approval = self.regulated and self.ctx.arena(character.guild_id).approval
        if needs_approval and character.approval != Approval.APPROVED:
            raise Refusal("not-approved", name=character.name)
