"""Chooses a match's mode, and fills each fighter's seat with a character or a stock fighter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.model.campaign_sheets import CampaignSheet
from bot.model.characters import Approval, Character, SavedSheet
from bot.model.matches import NATURAL, Seat, StoredMatch
from bot.play import limits
from bot.play.challenges.terms import has_optional_stats
from bot.play.characters import budgets, roster
from bot.play.characters.in_campaigns import member_sheets, substitution
from bot.play.characters.public_view import is_hidden, without_secrets
from bot.play.context import Caller, Context
from bot.storage.arena import ledger
from bot.storage.campaigns import campaigns
from bot.storage.campaigns import sheets as campaign_sheets
from bot.storage.characters import characters
from bot.storage.characters.characters import Listed
from rules import names
from rules.errors import Refusal, about_system, refuse_all
from rules.house import HouseRules
from rules.registry import (
    MODES,
    SHEETLESS_MODE,
    all_stock,
    stock_fighter,
    system_of,
    usual_mode,
)
from rules.sheet import Sheet, Stats

# This many characters are loaded: one more than a menu holds, to show that there are more.
_MOST_LOADED = 26


def choose_mode(
    ctx: Context, caller: Caller, mode: str | None, name: str | None, user_id: int | None = None
) -> str:
    """Returns the mode asked for, or else that of the character named, or else the active one's."""
    if mode:
        return mode
    if name is None:
        active = roster.active(ctx, caller, user_id)
        return _usual_mode(active) if active else SHEETLESS_MODE
    if not (owned := roster.listed(ctx, caller, user_id)):
        stock = stock_fighter(name)
        return usual_mode(stock.system) if stock else SHEETLESS_MODE
    if named := _meant(name, owned, all_stock()):
        return _usual_mode(_load(ctx, caller, named))
    raise Refusal("character-unknown", typed=name, names=[each.name for each in owned])


def may_roll_natural(mode: str, wanted: bool) -> bool:
    """Returns whether a seat rolls natural dice, and refuses if the system has no such option.

    The answer is False in a mode without sheets, where there are no stats to leave out.
    """
    if wanted and not system_of(mode).stats_optional:
        raise Refusal("option-not-in-mode", option=NATURAL, mode=mode)
    return wanted and has_optional_stats(mode)


def _usual_mode(who: Character | Sheet) -> str:
    sheet = who if isinstance(who, Sheet) else who.main_sheet
    return usual_mode(sheet.system) if sheet else SHEETLESS_MODE


def _meant(name: str, *groups: Sequence[Listed | Sheet]) -> Listed | Sheet | None:
    """Finds a whole name in any group, or else a part of one in the first group that has it."""
    whole = names.find(name, chain(*groups), _name)
    return whole or next(filter(None, (names.find_part(name, g, _name) for g in groups)), None)


def _name(who: Listed | Sheet) -> str:
    return who.name


def _load(ctx: Context, caller: Caller, who: Listed | Sheet) -> Character | Sheet:
    return who if isinstance(who, Sheet) else roster.get(ctx, caller, who.id)


@dataclass(frozen=True)
class Seating:
    ctx: Context
    caller: Caller
    mode: str
    house: HouseRules
    regulated: bool = False
    # This is False when a seat is filled on the caller's behalf. Their hidden characters are then
    # never chosen by default.
    present: bool = True
    # In a campaign's fight, its sheets and its limit take the place of the server's.
    campaign_id: int | None = None

    @classmethod
    def of(cls, ctx: Context, caller: Caller, stored_match: StoredMatch) -> "Seating":
        return cls(
            ctx,
            caller,
            stored_match.mode,
            stored_match.rules,
            stored_match.regulated,
            campaign_id=stored_match.terms.campaign_id,
        )

    @classmethod
    def for_seat(cls, ctx: Context, stored_match: StoredMatch, seat: Seat) -> "Seating":
        """Returns a `Seating` that acts for the seat's player, when they are not the one asking."""
        player = Caller(
            user_id=seat.user_id or 0,
            name=seat.player or "",
            guild_id=stored_match.guild_id,
            channel_id=stored_match.channel_id,
            parent_id=stored_match.parent_id,
        )
        return replace(cls.of(ctx, player, stored_match), present=False)

    def suitable(self, seat: Seat | None = None) -> list[Character]:
        """Returns the first few suitable characters of the seat's player, or else of the caller."""
        ids = [each.id for each in self._listed(seat)[:_MOST_LOADED]]
        found = roster.load(self.ctx, self.caller, ids)
        return substitution.in_campaign(self.ctx, self.campaign_id, found)

    def _listed(self, seat: Seat | None) -> list[Listed]:
        system = system_of(self.mode).key if self._uses_sheet(seat) else None
        user_id = seat.user_id if seat else None
        listed = roster.listed(self.ctx, self.caller, user_id, system)
        if not (system and self.campaign_id):
            return listed
        # A member keeps the campaign's sheet after the server's has been deleted.
        copies = campaign_sheets.by_character(self.ctx.conn, self.campaign_id)
        able = {key for key, own in copies.items() if any(each.system == system for each in own)}
        able |= {each.id for each in listed}
        return [each for each in roster.listed(self.ctx, self.caller, user_id) if each.id in able]

    def _by_default(self, seat: Seat) -> Iterator[Character]:
        """Yields the player's characters with a sheet in this system, in the order to try them.

        Where no sheet is needed, an active character who has none comes first.
        """
        found = roster.owned(self.ctx, self.caller, seat.user_id, system_of(self.mode).key)
        if not self._uses_sheet(seat):
            active = roster.active(self.ctx, self.caller, seat.user_id)
            found = chain([active], found) if active and not active.sheets else found
        return (each for each in found if self.present or not is_hidden(each))

    def _uses_sheet(self, seat: Seat | None) -> bool:
        return MODES[self.mode].uses_sheets and not (seat and seat.natural)

    def default(self, seat: Seat) -> Refusal | None:
        """Seats the person's first character who may fight. If none may, it returns the reason."""
        objections: list[Refusal] = []
        for character in self._by_default(seat):
            # One reason is enough, and a thousand sheets may be waiting.
            if objections and self._is_barred(character, seat):
                continue
            try:
                self.place(seat, character)
            except Refusal as objection:
                objections.append(objection)
            else:
                return None
        if not self._uses_sheet(seat):
            seat.stats = {}
            return None
        stock = [each.name for each in system_of(self.mode).stock]
        return next(iter(objections), Refusal("no-fighter", mode=self.mode, names=stock))

    def named(self, seat: Seat, name: str) -> None:
        """Seats one of the person's characters, a stock fighter or, without sheets, anyone."""
        system, own = system_of(self.mode), self._listed(seat)
        listed: list[Listed | Sheet] = [*own, *system.stock]
        if not self._uses_sheet(seat):
            # Any name will do here, so "Ann" is not taken for "Annabel".
            known = names.find(name, [*listed, *all_stock()], _name)
            known = known or names.find_part(name, own, _name, whole_words=True)
            known = known or Sheet(limits.clean_name(name), system.key, {})
            self.place(seat, _load(self.ctx, self.caller, known))
            return
        # Characters of another system come last, so that the refusal can name their system.
        others = roster.listed(self.ctx, self.caller, seat.user_id)
        if not (named := _meant(name, own, system.stock, others, all_stock())):
            raise Refusal("character-unknown", typed=name, names=list(map(_name, listed)))
        self.place(seat, _load(self.ctx, self.caller, named))

    def take(self, seat: Seat, who: str | Sheet) -> None:
        if isinstance(who, str):
            self.named(seat, who)
        else:
            self.place(seat, who)

    def place(self, seat: Seat, who: Character | Sheet) -> None:
        key, uses_sheets = system_of(self.mode).key, self._uses_sheet(seat)
        if isinstance(who, Character):
            (who,) = substitution.in_campaign(self.ctx, self.campaign_id, [without_secrets(who)])
        sheet = who if isinstance(who, Sheet) else self._sheet_of(who, seat)
        if uses_sheets and sheet.system != key:
            raise Refusal("wrong-system", name=who.name, system=sheet.system, mode=self.mode)
        seat.name, seat.wounds = who.name, 0
        # A fighter who uses no stats still keeps their traits, which describe their body.
        traits = (
            system_of(self.mode).played(sheet.traits, self.house) if sheet.system == key else ()
        )
        seat.bring(sheet if uses_sheets else Sheet(who.name, key, {}, traits))
        seat.character_id = (who.id or None) if isinstance(who, Character) else None
        seat.portrait_id = who.portrait_id if isinstance(who, Character) else None

    def check_gear(self, seat: Seat, stats: Stats) -> None:
        """Refuses stats with gear that is out of range, or that the fighter cannot pay for."""
        system = system_of(self.mode)
        copies = (
            campaign_sheets.by_character(self.ctx.conn, self.campaign_id)
            if self.campaign_id
            else {}
        )
        own = (each for each in copies.get(seat.character_id or 0, ()) if each.system == system.key)
        if not (sheet := next(own, None)):
            system.check_sheet(stats, self.house)
            return
        with about_system(system.key):
            refuse_all([fault for stat in system.stats for fault in stat.faults(stats[stat.key])])
        self._check_in_campaign(seat.name, replace(sheet, stats=stats))

    def require_approved(self, seat: Seat) -> None:
        """Where approval is asked for, a seat may leave gear behind, but bring nothing more."""
        if not (self._needs_approval() and self._uses_sheet(seat)):
            return
        system, approved = system_of(self.mode), self._approved_sheet(seat)
        if approved is None:
            raise Refusal("not-approved", name=seat.name)
        for stat, level in (seat.stats or {}).items():
            if stat in system.equipment.items and level > (most := approved.stats[stat]):
                with about_system(system.key):
                    raise Refusal("gear-not-approved", name=seat.name, stat=stat, value=most)

    def is_approved(self, seat: Seat) -> bool:
        try:
            self.require_approved(seat)
        except Refusal:
            return False
        return True

    def _approved_sheet(self, seat: Seat) -> Sheet | None:
        """Returns the seat's sheet if it is approved. A stock fighter counts as approved."""
        if seat.character_id is None:
            return stock_fighter(seat.name)
        character = characters.get(self.ctx.conn, self.caller.guild_id, seat.character_id)
        saved = character.sheet_for(system_of(self.mode).key) if character else None
        return saved.named(seat.name) if saved and saved.approval == Approval.APPROVED else None

    def _needs_approval(self) -> bool:
        is_bound = self.regulated and not self.campaign_id
        return is_bound and self.ctx.arena(self.caller.guild_id).approval

    def _sheet_of(self, character: Character, seat: Seat) -> Sheet:
        key = system_of(self.mode).key
        if not (character.sheets or self._uses_sheet(seat)):
            return Sheet(character.name, key, {})
        saved = character.sheet_for(key) or roster.main_sheet(character)
        # A monster is as strong as its game master likes.
        if not seat.npc:
            self._check(character, saved, seat)
        return saved.named(character.name)

    def _check(self, character: Character, sheet: SavedSheet, seat: Seat) -> None:
        system = system_of(self.mode)
        is_used = self._uses_sheet(seat) and sheet.system == system.key
        if is_used and self.campaign_id:
            self._check_in_campaign(character.name, sheet)
        elif is_used:
            xp = ledger.xp(self.ctx.conn, sheet.id)
            system.check_sheet(sheet.stats, self.house, xp, sheet.traits, sheet.pools)
        if self._is_barred(character, seat):
            code = "hidden-not-approved" if is_hidden(character) else "not-approved"
            raise Refusal(code, name=character.name)

    def _check_in_campaign(self, name: str, sheet: SavedSheet) -> None:
        """Holds a member to their own budget, and a stand-in to the campaign's limit."""
        if isinstance(sheet, CampaignSheet):
            found = member_sheets.get(self.ctx, self.caller.guild_id, sheet.id)
            member_sheets.require_within_limit(found, sheet)
            return
        campaign = campaigns.get(self.ctx.conn, self.campaign_id or 0)
        limit = campaign.points if campaign else None
        points = budgets.points_spent(self.house, sheet)
        if limit is not None and points > limit:
            raise Refusal("stand-in-over-limit", name=name, points=points, budget=limit)

    def _is_barred(self, character: Character, seat: Seat) -> bool:
        if not self._needs_approval():
            return False
        own = character.sheet_for(system_of(self.mode).key)
        if own and self._uses_sheet(seat):
            return own.approval != Approval.APPROVED
        # Without sheets nothing needs approving, but a name that was rejected stays out.
        sheet = own or character.main_sheet
        return sheet is not None and sheet.approval == Approval.REJECTED
