"""Lists, shows, edits and deletes the monsters in a bestiary."""

import zlib
from dataclasses import dataclass, replace

from bot.model.bestiaries import Monster
from bot.model.campaigns import Campaign
from bot.play import limits
from bot.play.bestiary_access import PAGE
from bot.play.campaigns import campaign_lookup
from bot.play.challenges.monsters import checked
from bot.play.characters import disk_shares
from bot.play.context import Caller, Context
from bot.storage.campaigns import monster_groups, monsters
from bot.storage.characters import portraits
from rules import current_house, names, reading
from rules.belongings import Belongings
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading.drafts import Found, Note
from rules.reading.sheet_builder import WHICH_SYSTEM, build_sheet

MOST_MONSTERS = 500


@dataclass(frozen=True)
class BestiaryPage:
    campaign: Campaign
    monsters: list[Monster]
    number: int
    has_more: bool
    # This many monsters fit the search, on all pages together.
    total: int


@dataclass(frozen=True)
class MonsterProfile:
    monster: Monster
    portrait: bytes | None
    house: HouseRules
    # These notes say what was assumed in reading numbers that have just been typed.
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MonsterEdit:
    name: str
    # With None, the monster keeps the sheet that it has, if it has one.
    numbers: str | None = None
    description: str = ""
    portrait: bytes | None = None
    remove_portrait: bool = False


def page(ctx: Context, caller: Caller, campaign_id: int, number: int, search: str) -> BestiaryPage:
    """Returns a page, or the last one if the bestiary has shrunk since it was asked for."""
    campaign, part = campaign_lookup.to_run(ctx, caller, campaign_id), names.key(search)
    ids = [
        each.id for each in monsters.listed(ctx.conn, campaign_id) if part in names.key(each.name)
    ]
    number = min(number, max(0, len(ids) - 1) // PAGE)
    shown = monsters.several(ctx.conn, ids[number * PAGE : (number + 1) * PAGE])
    return BestiaryPage(campaign, shown, number, len(ids) > (number + 1) * PAGE, len(ids))


def to_see(ctx: Context, caller: Caller, monster_id: int) -> Monster:
    monster = _stored(ctx, monster_id)
    campaign_lookup.to_run(ctx, caller, monster.campaign_id)
    return monster


def to_change(ctx: Context, caller: Caller, monster_id: int) -> Monster:
    monster = _stored(ctx, monster_id)
    campaign_lookup.to_change(ctx, caller, monster.campaign_id)
    return monster


def profile(ctx: Context, caller: Caller, monster_id: int) -> MonsterProfile:
    return _profile(ctx, caller, to_see(ctx, caller, monster_id))


def to_edit(ctx: Context, caller: Caller, monster_id: int) -> tuple[Monster, HouseRules]:
    return to_change(ctx, caller, monster_id), ctx.arena(caller.guild_id).house


def create(ctx: Context, caller: Caller, campaign_id: int, wanted: MonsterEdit) -> MonsterProfile:
    campaign_lookup.to_change(ctx, caller, campaign_id)
    require_room(ctx, campaign_id, 1)
    return _rewrite(ctx, caller, Monster(campaign_id=campaign_id, name=""), wanted)


def edit(
    ctx: Context, caller: Caller, monster_id: int, seen: int, wanted: MonsterEdit
) -> MonsterProfile:
    """Saves a form. `seen` is the monster's `fingerprint` when that form was opened."""
    monster = to_change(ctx, caller, monster_id)
    if seen != fingerprint(monster):
        raise Refusal("monster-changed", name=monster.name)
    return _rewrite(ctx, caller, monster, wanted)


def delete(ctx: Context, caller: Caller, monster_id: int) -> Monster:
    """Deletes a monster, and any group that had no other. Fights keep their own copies of it."""
    monster = to_change(ctx, caller, monster_id)
    monsters.delete(ctx.conn, monster.id)
    monster_groups.delete_empty(ctx.conn, monster.campaign_id)
    portraits.drop_if_unused(ctx.conn, monster.portrait_id)
    return monster


def fingerprint(monster: Monster) -> int:
    shown = (monster.name, monster.sheet, monster.belongings, monster.description)
    return zlib.crc32(repr(shown).encode())


def room(ctx: Context, campaign_id: int) -> int:
    return MOST_MONSTERS - monsters.count(ctx.conn, campaign_id)


def require_room(ctx: Context, campaign_id: int, needed: int) -> None:
    if needed > room(ctx, campaign_id):
        raise Refusal("bestiary-full", limit=MOST_MONSTERS)


def _stored(ctx: Context, monster_id: int) -> Monster:
    if monster := monsters.get(ctx.conn, monster_id):
        return monster
    raise Refusal("monster-gone")


def _profile(ctx: Context, caller: Caller, monster: Monster, *notes: Note) -> MonsterProfile:
    portrait = portraits.get(ctx.conn, monster.portrait_id)
    house = ctx.arena(caller.guild_id).house
    return MonsterProfile(monster, portrait.image if portrait else None, house, notes)


def _rewrite(ctx: Context, caller: Caller, monster: Monster, wanted: MonsterEdit) -> MonsterProfile:
    monster.name = limits.clean_name(wanted.name)
    namesake = monsters.named(ctx.conn, monster.campaign_id, monster.name)
    if namesake and namesake.id != monster.id:
        raise Refusal("monster-name-taken", name=namesake.name)
    monster.description = limits.clean_description(wanted.description)
    notes: list[Note] = []
    if wanted.numbers and wanted.numbers.strip():
        with current_house.use(ctx.arena(caller.guild_id).house):
            found = _read_numbers(monster, wanted.numbers, notes)
            monster.bring(checked(replace(found.sheet, name=monster.name)))
        monster.belongings = found.belongings or Belongings()
        monster.description = monster.description or limits.clean_description(
            found.description or ""
        )
    old_portrait = monster.portrait_id
    if wanted.portrait:
        monster.portrait_id = portraits.add(ctx.conn, *caller.member, wanted.portrait)
    elif wanted.remove_portrait:
        monster.portrait_id = None
    monsters.save(ctx.conn, monster)
    portraits.drop_if_unused(ctx.conn, old_portrait)
    if wanted.portrait:
        disk_shares.check_portraits(ctx, *caller.member)
    return _profile(ctx, caller, monster, *notes)


def _read_numbers(monster: Monster, typed: str, notes: list[Note]) -> Found:
    """Reads one sheet of any system. Numbers that fit several stay in the monster's own."""
    drafts = reading.read_drafts(typed.replace("\0", ""), notes, monster.system)
    if not drafts:
        raise Refusal("monster-unreadable")
    if drafts[1:]:
        raise Refusal("sheet-several", names=[each.name for each in drafts])
    (draft,) = drafts
    named = draft if draft.name else replace(draft, name=monster.name, titled=False)
    try:
        return build_sheet(named, monster.system, notes)
    except Refusal as refusal:
        raise reworded(refusal) from None


def reworded(refusal: Refusal) -> Refusal:
    """Returns a reader's refusal, or another if its advice is only for the command line."""
    if refusal.code != WHICH_SYSTEM:
        return refusal
    own = Refusal("monster-which-system")
    own.also = refusal.also
    return own
