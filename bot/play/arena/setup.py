"""What someone with Manage Server decides."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.play import limits
from bot.play.arena import authority, rewards, rulings
from bot.play.context import Caller, Context
from bot.play.durations import read_deadline
from bot.storage import characters
from bot.storage.arena import settings
from bot.storage.arena.records import Arena, Reward
from rules.errors import Refusal
from rules.house import HouseRules

HIGHEST_LEVEL = 100


@dataclass(frozen=True, kw_only=True)
class Changes:
    """None leaves a setting as it is."""

    moderator_role_id: int | None = None
    # Added to where matches may be held, or taken off if it is there.
    channel_id: int | None = None
    results_channel_id: int | None = None
    deadline: str | None = None
    timeout: str | None = None
    approval: bool | None = None
    language: str | None = None
    # The setting to put back to its default.
    clear: str | None = None


def current(ctx: Context, caller: Caller) -> Arena:
    authority.require_manager(ctx, caller)
    return ctx.arena(caller.guild_id)


def house_rules(ctx: Context, guild_id: int) -> HouseRules:
    """Anyone may read these."""
    return ctx.arena(guild_id).house


def change(ctx: Context, caller: Caller, changes: Changes) -> Arena:
    arena = current(ctx, caller)
    if changes.moderator_role_id == caller.guild_id:
        raise Refusal("role-everyone")
    if changes.clear:
        setattr(arena, changes.clear, getattr(Arena(guild_id=0), changes.clear))
    for name in ("moderator_role_id", "results_channel_id", "timeout", "approval", "language"):
        if (value := getattr(changes, name)) is not None:
            setattr(arena, name, value)
    if changes.language:
        settings.set_language(ctx.conn, caller.guild_id, changes.language)
    if changes.channel_id:
        arena.channels = tuple(sorted(set(arena.channels) ^ {changes.channel_id}))
    if changes.deadline is not None:
        arena.house = replace(arena.house, deadline=read_deadline(changes.deadline))
    settings.save(ctx.conn, arena)
    return arena


def change_rules(
    ctx: Context, caller: Caller, edit: Callable[[HouseRules], HouseRules]
) -> HouseRules:
    """`edit` may refuse, and then the old rules stay."""
    arena = current(ctx, caller)
    before, arena.house = arena.house, edit(arena.house)
    if arena.house != before:
        settings.save(ctx.conn, arena)
        rulings.note(ctx, caller, "rules", None)
        _review_everyone(ctx, caller)
    return arena.house


def list_rewards(ctx: Context, caller: Caller) -> list[Reward]:
    authority.require_manager(ctx, caller)
    return settings.rewards_of(ctx.conn, caller.guild_id)


def set_reward(
    ctx: Context, caller: Caller, level: int, title: str | None, role_id: int | None, remove: bool
) -> list[Reward]:
    """Keeps whichever of the level's title and role is not given."""
    existing = {each.level: each for each in list_rewards(ctx, caller)}
    if not 2 <= level <= HIGHEST_LEVEL:
        raise Refusal("level-range", limit=HIGHEST_LEVEL)
    blank = Reward(guild_id=caller.guild_id, level=level, title=None, role_id=None)
    reward = blank if remove else existing.get(level, blank)
    reward.title = reward.title if title is None else limits.clean_name(title)
    reward.role_id = role_id or reward.role_id
    settings.save_reward(ctx.conn, reward)
    _review_everyone(ctx, caller)
    return list_rewards(ctx, caller)


def new_season(ctx: Context, caller: Caller, ending: int) -> int:
    arena = current(ctx, caller)
    if arena.season != ending:
        raise Refusal("season-over", season=arena.season)
    arena.season += 1
    settings.save(ctx.conn, arena)
    rulings.note(ctx, caller, "season", None, amount=arena.season)
    return arena.season


def _review_everyone(ctx: Context, caller: Caller) -> None:
    people = characters.owners(ctx.conn, caller.guild_id) | settings.grantees(
        ctx.conn, caller.guild_id
    )
    rewards.review(ctx, caller.guild_id, people)
