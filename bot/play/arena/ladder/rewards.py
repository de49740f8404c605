"""Works out the Discord roles that people's levels and belts have earned, and owes the changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.model.activity import Destination
from bot.model.owed_posts import RoleChange, RoleReview
from bot.play.context import Context
from bot.play.signals import CharacterLeaving, SheetRemoved
from bot.storage.arena import belts, ledger, settings
from rules.registry import SYSTEMS

AT_A_TIME = 16


@dataclass(frozen=True)
class Entitlement:
    """The roles that someone has earned, and those that the bot has given them."""

    guild_id: int
    user_id: int
    earned: set[int]
    granted: set[int]
    moderator_role_id: int | None


def review(ctx: Context, guild_id: int, user_ids: Iterable[int | None]) -> None:
    """Owes a change of roles to each of these people whose roles are not the ones earned."""
    for due in _entitlements(ctx, guild_id, sorted(filter(None, set(user_ids)))):
        if due.earned != due.granted:
            _owe(ctx, guild_id, RoleChange(due.user_id))


def review_everyone(ctx: Context, guild_id: int, after: int = 0) -> None:
    """Reviews the next few people in order of id, and owes a review of the rest."""
    people = settings.reward_candidates(ctx.conn, guild_id, after, AT_A_TIME)
    review(ctx, guild_id, people)
    if len(people) == AT_A_TIME:
        _owe(ctx, guild_id, RoleReview(people[-1]))


def review_owner(ctx: Context, leaving: CharacterLeaving | SheetRemoved) -> None:
    character = leaving.character
    ctx.later.append(partial(review, ctx, character.guild_id, [character.user_id]))


def entitlement(ctx: Context, guild_id: int, user_id: int) -> Entitlement:
    return _entitlements(ctx, guild_id, [user_id])[0]


def note_role(ctx: Context, due: Entitlement, role_id: int, held: bool) -> None:
    settings.set_granted(ctx.conn, due.guild_id, due.user_id, role_id, held)


def _entitlements(ctx: Context, guild_id: int, user_ids: Sequence[int]) -> list[Entitlement]:
    arena = ctx.arena(guild_id)
    rewards = settings.rewards_of(ctx.conn, guild_id)
    offered = [(each.level, each.role_id) for each in rewards if each.role_id]
    earned: defaultdict[int, set[int]] = defaultdict(set)
    for user_id, system, xp in ledger.most_xp(ctx.conn, guild_id, user_ids) if offered else ():
        reached = SYSTEMS[system].experience.level(xp, arena.house) or 0
        earned[user_id] |= {role_id for level, role_id in offered if level <= reached}
    for user_id, role_id in belts.roles_held(ctx.conn, guild_id, user_ids):
        earned[user_id].add(role_id)
    granted = settings.granted(ctx.conn, guild_id, user_ids)
    return [
        Entitlement(guild_id, each, earned[each], granted[each], arena.moderator_role_id)
        for each in user_ids
    ]


def _owe(ctx: Context, guild_id: int, payload: RoleChange | RoleReview) -> None:
    # Roles belong to no channel, so they queue under the server's own id.
    ctx.owe(Destination(guild_id=guild_id, channel_id=guild_id), payload)
