"""Lets someone with Manage Server change a server's setup, house rules, rewards and season."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bot.model.arena import Arena, Reward
from bot.model.owed_posts import NewSeason
from bot.play import authority, limits, played_systems
from bot.play.arena.ladder import rewards
from bot.play.arena.moderation import audit_log, sheet_approval
from bot.play.arena.moderation.audit_log import (
    ability_values,
    note_changes,
    reward_values,
    rule_values,
    setup_values,
)
from bot.play.context import Caller, Context
from bot.play.durations import read_deadline
from bot.storage.arena import ledger, rated_lines, settings
from rules.errors import Refusal
from rules.house import HouseRules

HIGHEST_LEVEL = 100


@dataclass(frozen=True, kw_only=True)
class ChannelChanges:
    """Changes to a list of channels."""

    added: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()
    # This channel is added, or taken off if it is on the list.
    toggled: int | None = None

    def applied_to(self, channels: Iterable[int]) -> tuple[int, ...]:
        toggled = {self.toggled} if self.toggled else set()
        return tuple(sorted(({*channels, *self.added} - self.removed) ^ toggled))


@dataclass(frozen=True, kw_only=True)
class SetupChanges:
    """Changes to a server's setup. A field that is None leaves its setting as it is."""

    plays: tuple[str, ...] | None = None
    moderator_role_id: int | None = None
    channels: ChannelChanges | None = None
    results_channel_id: int | None = None
    challenge_role_id: int | None = None
    deadline: str | None = None
    timeout: str | None = None
    approval: bool | None = None
    language: str | None = None
    # The setting of this name is put back to its default.
    clear: str | None = None


def current(ctx: Context, caller: Caller) -> Arena:
    authority.require_manager(ctx, caller)
    return ctx.arena(caller.guild_id)


def house_rules(ctx: Context, guild_id: int) -> HouseRules:
    """Returns a server's house rules, which anyone may read."""
    return ctx.arena(guild_id).house


def change(ctx: Context, caller: Caller, changes: SetupChanges) -> Arena:
    arena = current(ctx, caller)
    before, asked_for_approval = setup_values(arena), arena.approval
    if caller.guild_id in (changes.moderator_role_id, changes.challenge_role_id):
        raise Refusal("role-everyone")
    if changes.clear:
        setattr(arena, changes.clear, getattr(Arena(guild_id=0), changes.clear))
    for name in ("moderator_role_id", "results_channel_id", "timeout", "approval", "language"):
        if (value := getattr(changes, name)) is not None:
            setattr(arena, name, value)
    arena.challenge_role_id = changes.challenge_role_id or arena.challenge_role_id
    if changes.language:
        settings.set_language(ctx.conn, caller.guild_id, changes.language)
    if changes.plays is not None:
        everything = played_systems.activities()
        played = tuple(each for each in everything if each in changes.plays)
        # A server that plays everything also plays whatever system is added later.
        arena.plays = () if played == everything else played
    if changes.channels:
        arena.channels = changes.channels.applied_to(arena.channels)
    if changes.deadline is not None:
        arena.house = replace(arena.house, deadline=read_deadline(changes.deadline))
    settings.save(ctx.conn, arena)
    note_changes(ctx, caller, "setup", before, setup_values(arena))
    if arena.approval and not asked_for_approval:
        sheet_approval.begin_asking(ctx, caller)
    return arena


def change_rules(
    ctx: Context, caller: Caller, edit: Callable[[HouseRules], HouseRules]
) -> HouseRules:
    """Applies `edit` to the house rules, but never to the server's own abilities.

    If `edit` refuses, the old rules stay.
    """
    arena = current(ctx, caller)
    before = arena.house
    arena.house = replace(edit(before), abilities=before.abilities)
    if arena.house != before:
        settings.save(ctx.conn, arena)
        note_changes(ctx, caller, "rules", rule_values(before), rule_values(arena.house))
        rewards.review_everyone(ctx, caller.guild_id)
    return arena.house


def change_abilities(ctx: Context, caller: Caller, text: str) -> str:
    """Saves a file of abilities that has already been checked, and returns the one it replaces."""
    arena = current(ctx, caller)
    before, arena.house = arena.house.abilities, replace(arena.house, abilities=text)
    settings.save(ctx.conn, arena)
    note_changes(ctx, caller, "rules", ability_values(before), ability_values(text))
    return before


def list_rewards(ctx: Context, caller: Caller) -> list[Reward]:
    authority.require_manager(ctx, caller)
    return settings.rewards_of(ctx.conn, caller.guild_id)


def set_reward(
    ctx: Context, caller: Caller, level: int, title: str | None, role_id: int | None, remove: bool
) -> list[Reward]:
    """Sets or removes a level's reward. A title or role that is not given stays as it was."""
    existing = {each.level: each for each in list_rewards(ctx, caller)}
    if not 2 <= level <= HIGHEST_LEVEL:
        raise Refusal("level-range", limit=HIGHEST_LEVEL)
    blank = Reward(guild_id=caller.guild_id, level=level, title=None, role_id=None)
    old = existing.get(level, blank)
    title = old.title if title is None else limits.clean_name(title)
    reward = blank if remove else replace(old, title=title, role_id=role_id or old.role_id)
    settings.save_reward(ctx.conn, reward)
    note_changes(ctx, caller, "reward", reward_values(old), reward_values(reward), level)
    rewards.review_everyone(ctx, caller.guild_id)
    return list_rewards(ctx, caller)


def new_season(ctx: Context, caller: Caller, ending: int) -> int:
    arena = current(ctx, caller)
    if arena.season != ending:
        raise Refusal("season-over", season=arena.season)
    if rated_lines.any_stale(ctx.conn, caller.guild_id):
        raise Refusal("ratings-pending")
    ledger.archive(ctx.conn, caller.guild_id, ending)
    arena.season += 1
    settings.save(ctx.conn, arena)
    ruling = audit_log.note(ctx, caller, "season", None, amount=arena.season)
    ctx.owe(ctx.destination(caller), NewSeason(ruling.id), channel_id=arena.results_channel_id)
    return arena.season
