"""Making, finding, changing and deleting characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play import limits
from bot.play.arena import rewards
from bot.play.context import Caller, Context
from bot.storage import characters, portraits
from bot.storage.arena import ledger
from bot.storage.arena.records import Result
from bot.storage.records import Approval, Character
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Sheet, Stats
from rules.statline import read_stats


@dataclass(frozen=True)
class Profile:
    character: Character
    house: HouseRules
    portrait: bytes | None
    progress: rewards.Progress
    results: Sequence[Result]
    # Whether the server asks for approval at all.
    vetted: bool


@dataclass(frozen=True, kw_only=True)
class Edit:
    name: str
    numbers: str
    description: str
    portrait: bytes | None = None
    remove_portrait: bool = False


def roster(ctx: Context, caller: Caller, user_id: int | None = None) -> list[Character]:
    """Someone's characters, the one that is active here first."""
    user_id = user_id or caller.user_id
    owned = characters.owned_by(ctx.conn, caller.guild_id, user_id)
    picked = characters.picked(ctx.conn, user_id, caller.places)
    return sorted(owned, key=lambda each: [*picked, each.id].index(each.id))


def find(
    ctx: Context, caller: Caller, name: str | None = None, user_id: int | None = None
) -> Character:
    """The character of that name, or the active one."""
    owned = roster(ctx, caller, user_id)
    if not owned:
        own = user_id in (None, caller.user_id)
        raise Refusal("no-characters") if own else Refusal("has-no-characters", user=user_id)
    if name is None:
        return owned[0]
    if character := names.find(name, owned, lambda each: each.name):
        return character
    raise Refusal("character-unknown", typed=name, names=[each.name for each in owned])


def own(ctx: Context, caller: Caller, character_id: int) -> Character:
    for character in characters.owned_by(ctx.conn, caller.guild_id, caller.user_id):
        if character.id == character_id:
            return character
    raise Refusal("character-gone")


def show(ctx: Context, caller: Caller, name: str | None, user_id: int | None = None) -> Profile:
    return profile(ctx, find(ctx, caller, name, user_id))


def create(
    ctx: Context, caller: Caller, system: str, name: str, stats: Stats, template: str | None = None
) -> Profile:
    character = Character(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        name=limits.clean_name(name),
        system=system,
        stats={},
    )
    base = {} if template is None else stock_named(SYSTEMS[system].stock, template).stats
    restat(ctx, character, SYSTEMS[system].complete({**base, **stats}))
    _save(ctx, character)
    characters.unpick(ctx.conn, caller.user_id, [caller.guild_id])
    return profile(ctx, character)


def edit(ctx: Context, caller: Caller, character_id: int, edit: Edit) -> Profile:
    character = own(ctx, caller, character_id)
    old_portrait = character.portrait_id
    character.name = limits.clean_name(edit.name)
    restat(ctx, character, read_stats(SYSTEMS[character.system], edit.numbers))
    character.description = limits.clean_description(edit.description)
    if edit.portrait:
        character.portrait_id = portraits.add(
            ctx.conn, caller.guild_id, caller.user_id, edit.portrait
        )
    elif edit.remove_portrait:
        character.portrait_id = None
    _save(ctx, character)
    portraits.drop_if_unused(ctx.conn, old_portrait)
    return profile(ctx, character)


def use(ctx: Context, caller: Caller, name: str, *, here: bool) -> Character:
    character = find(ctx, caller, name)
    if not here:
        # An older pick for this channel would hide the one being made in it.
        characters.unpick(ctx.conn, caller.user_id, caller.places)
    characters.pick(ctx.conn, character, caller.channel_id if here else caller.guild_id)
    return character


def delete(ctx: Context, caller: Caller, character_id: int) -> Character:
    character = own(ctx, caller, character_id)
    characters.delete(ctx.conn, character)
    portraits.drop_if_unused(ctx.conn, character.portrait_id)
    rewards.review(ctx, caller.guild_id, [caller.user_id])
    return character


def stock_named(stock: Sequence[Sheet], name: str) -> Sheet:
    if sheet := names.find(name, stock, lambda each: each.name):
        return sheet
    raise Refusal("stock-unknown", typed=name, names=[each.name for each in stock])


def restat(ctx: Context, character: Character, stats: Stats) -> None:
    """New numbers must be legal, and need approving again. Old ones outlive new rules."""
    if stats != character.stats:
        house, xp = ctx.arena(character.guild_id).house, ledger.xp(ctx.conn, character.id)
        SYSTEMS[character.system].check_sheet(stats, house, xp)
        character.stats, character.approval, character.remark = stats, Approval.PENDING, ""


def _save(ctx: Context, character: Character) -> None:
    owned = characters.owned_by(ctx.conn, character.guild_id, character.user_id)
    others = [each for each in owned if each.id != character.id]
    if namesake := names.find(character.name, others, lambda each: each.name):
        raise Refusal("name-taken", name=namesake.name)
    if len(others) >= limits.CHARACTERS:
        raise Refusal("too-many-characters", limit=limits.CHARACTERS)
    characters.save(ctx.conn, character)


def profile(ctx: Context, character: Character) -> Profile:
    portrait, arena = portraits.get(ctx.conn, character.portrait_id), ctx.arena(character.guild_id)
    return Profile(
        character,
        arena.house,
        portrait.image if portrait else None,
        rewards.progress(ctx, character),
        ledger.of_character(ctx.conn, character.id),
        arena.approval,
    )
