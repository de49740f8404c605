"""Makes a new character, or a further sheet for one who exists."""

from collections.abc import Mapping, Sequence

from bot.model.characters import Character, SavedSheet
from bot.play import limits
from bot.play.characters import disk_shares, tag_editing
from bot.play.characters.profiles import Profile, profile
from bot.play.characters.roster import (
    listed,
    own,
    save,
)
from bot.play.characters.sheet_writing import retyped, rewrite
from bot.play.context import Caller, Context
from bot.storage.characters import portraits
from rules import names
from rules.errors import Refusal
from rules.registry import SYSTEMS
from rules.sheet import Pools, Sheet, Stats


def create_story(
    ctx: Context, caller: Caller, name: str, tag: str | None = None, portrait: bytes | None = None
) -> Profile:
    """Makes a character with no sheet. If the tag or the portrait is refused, nothing is kept."""
    character = _blank(caller, limits.clean_name(name))
    if portrait:
        character.portrait_id = portraits.add(ctx.conn, *caller.member, portrait)
    save(ctx, character)
    if portrait:
        disk_shares.check_portraits(ctx, *caller.member)
    if tag:
        tag_editing.give(ctx, caller, character, tag)
    return profile(ctx, character)


def _blank(caller: Caller, name: str) -> Character:
    return Character(guild_id=caller.guild_id, user_id=caller.user_id, name=name)


def lacking(ctx: Context, caller: Caller, system: str) -> list[str]:
    """Returns the names of the caller's characters who have no sheet of that system."""
    have = set(listed(ctx, caller, system=system))
    return [each.name for each in listed(ctx, caller) if each not in have]


def create(
    ctx: Context,
    caller: Caller,
    system: str,
    name: str,
    stats: Stats,
    template: str | None = None,
    trait_fields: Mapping[str, str] | None = None,
    pools: Pools | None = None,
    base_points: int | None = None,
) -> Profile:
    """Makes a new character, or a further sheet for the caller's character of that name."""
    rules, sheet = SYSTEMS[system], SavedSheet(system=system, base_points=base_points)
    name = limits.clean_name(name)
    namesake = names.find(name, listed(ctx, caller), lambda each: each.name)
    character = own(ctx, caller, namesake.id) if namesake else _blank(caller, name)
    if character.sheet_for(system):
        raise Refusal("sheet-taken", name=character.name, system=system)
    character.sheets.append(sheet)
    base = Sheet(name, system, {}) if template is None else stock_named(rules.stock, template)
    traits = retyped(ctx, caller, system, base.traits, trait_fields or {})
    rewrite(
        ctx, character, sheet, rules.complete({**base.stats, **stats}), traits, pools or base.pools
    )
    save(ctx, character)
    return profile(ctx, character)


def stock_named(stock: Sequence[Sheet], name: str) -> Sheet:
    if sheet := names.find_part(name, stock, lambda each: each.name):
        return sheet
    raise Refusal("stock-unknown", typed=name, names=[each.name for each in stock])
