"""Shows a server's belts to anyone, and lets its staff make, change, vacate and delete them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.belts import Belt, BeltCause, Holder, LineEntry
from bot.play import authority, limits
from bot.play.arena.belts import holders
from bot.play.arena.moderation import audit_log
from bot.play.context import Caller, Context
from bot.storage.arena import belts
from rules import names
from rules.errors import Refusal

MOST_BELTS = 20
FEWEST_IDLE_DAYS, MOST_IDLE_DAYS = 3, 365
PAGE = 10


@dataclass(frozen=True)
class BeltList:
    belts: Sequence[tuple[Belt, Holder]]
    manages: bool


@dataclass(frozen=True)
class BeltPage:
    belt: Belt
    holder: Holder
    line: Sequence[LineEntry]
    page: int
    more: bool
    is_contested: bool
    moderates: bool
    manages: bool


def get(ctx: Context, caller: Caller, belt_id: int) -> Belt:
    belt = belts.get(ctx.conn, belt_id)
    if belt is None or belt.guild_id != caller.guild_id:
        raise Refusal("belt-unknown")
    return belt


def listed(ctx: Context, caller: Caller) -> BeltList:
    found = belts.of_server(ctx.conn, caller.guild_id)
    return BeltList([(e, belts.holder(ctx.conn, e.holder_id)) for e in found], caller.manages)


def show(ctx: Context, caller: Caller, belt_id: int, page: int = 0) -> BeltPage:
    belt = get(ctx, caller, belt_id)
    line = belts.line(ctx.conn, belt.id, page * PAGE, PAGE + 1)
    return BeltPage(
        belt,
        belts.holder(ctx.conn, belt.holder_id),
        line[:PAGE],
        page,
        more=len(line) > PAGE,
        is_contested=belts.is_contested(ctx.conn, belt.id),
        moderates=authority.is_moderator(ctx, caller),
        manages=caller.manages,
    )


def to_change(ctx: Context, caller: Caller, belt_id: int) -> Belt:
    """Returns a belt to a manager. The id 0 stands for a new one, which is not yet stored."""
    authority.require_manager(ctx, caller)
    if belt_id:
        return get(ctx, caller, belt_id)
    if len(belts.of_server(ctx.conn, caller.guild_id)) >= MOST_BELTS:
        raise Refusal("belts-limit", limit=MOST_BELTS)
    return Belt(**vars(ctx.destination(caller)), name="")


def save(ctx: Context, caller: Caller, belt_id: int, name: str, idle_days: int | None) -> BeltPage:
    belt = to_change(ctx, caller, belt_id)
    belt.name = limits.clean_name(name)
    if (namesake := _named(ctx, caller, belt.name)) and namesake.id != belt.id:
        raise Refusal("belt-name-taken", name=namesake.name)
    if idle_days is not None and not FEWEST_IDLE_DAYS <= idle_days <= MOST_IDLE_DAYS:
        raise Refusal("belt-idle-range", low=FEWEST_IDLE_DAYS, high=MOST_IDLE_DAYS)
    if idle_days != belt.idle_days:
        belt.idle_days = idle_days
        holders.restart_clock(ctx, belt)
    belts.save(ctx.conn, belt)
    audit_log.note(ctx, caller, "belt-changed" if belt_id else "belt-made", None, subject=belt.name)
    return show(ctx, caller, belt.id)


def set_role(ctx: Context, caller: Caller, belt_id: int, role_id: int | None) -> BeltPage:
    belt = to_change(ctx, caller, belt_id)
    if role_id != belt.role_id:
        belt.role_id = role_id
        belts.save(ctx.conn, belt)
        audit_log.note(ctx, caller, "belt-changed", None, subject=belt.name)
        holders.review_roles(ctx, belt, belt.holder_id)
    return show(ctx, caller, belt.id)


def make_or_change(ctx: Context, caller: Caller, name: str, role_id: int | None) -> BeltPage:
    """Makes the belt if there is none of that name. A role that is not given stays as it was."""
    belt = _named(ctx, caller, name) or save(ctx, caller, 0, name, None).belt
    return set_role(ctx, caller, belt.id, role_id or belt.role_id)


def find(ctx: Context, caller: Caller, name: str) -> Belt:
    if belt := _named(ctx, caller, name):
        return belt
    raise Refusal("belt-unknown")


def delete(ctx: Context, caller: Caller, belt_id: int) -> BeltList:
    belt = to_change(ctx, caller, belt_id)
    if belts.is_contested(ctx.conn, belt.id):
        raise Refusal("belt-contested", name=belt.name)
    belts.delete(ctx.conn, belt.id)
    audit_log.note(ctx, caller, "belt-deleted", None, subject=belt.name)
    holders.review_roles(ctx, belt, belt.holder_id)
    return listed(ctx, caller)


def to_vacate(ctx: Context, caller: Caller, belt_id: int, holder_id: int) -> Belt:
    """Returns a belt to a moderator, as long as it has the holder whom they saw."""
    authority.require_moderator(ctx, caller)
    belt = get(ctx, caller, belt_id)
    if belt.holder_id != holder_id:
        raise Refusal("belt-changed-hands")
    return belt


def vacate(ctx: Context, caller: Caller, belt_id: int, holder_id: int, reason: str) -> BeltPage:
    belt = to_vacate(ctx, caller, belt_id, holder_id)
    ruling = audit_log.note(ctx, caller, "belt-vacated", reason, subject=belt.name)
    if not ruling.reason:
        raise Refusal("belt-reason-needed")
    holders.vacate(ctx, belt, BeltCause.STAFF, ruling.id)
    return show(ctx, caller, belt.id)


def _named(ctx: Context, caller: Caller, name: str) -> Belt | None:
    found = belts.of_server(ctx.conn, caller.guild_id)
    return next((each for each in found if names.key(each.name) == names.key(name)), None)
