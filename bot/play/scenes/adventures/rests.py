"""Lets a game master rest the party between fights, or set a member's values by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.model.adventures import Adjusted, Healed, Rested
from bot.model.scenes import Scene
from bot.play import turn_clock
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup, story_entries, turns
from bot.play.scenes.adventures import party, party_seats
from bot.play.scenes.adventures.party import Member
from rules.errors import Refusal, about_system
from rules.sheet import HP, Pools
from rules.wounds import Rest, WoundChange, levels, maxima


@dataclass(frozen=True)
class Values:
    """The pools and conditions to set. Whatever is left out stays as it is."""

    pools: Pools = field(default_factory=dict)
    conditions: Mapping[str, bool] = field(default_factory=dict)


def party_to_manage(
    ctx: Context, caller: Caller, scene_id: int | None = None
) -> tuple[Scene, list[Member]]:
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    if scene.fighting:
        raise Refusal("rule-in-the-fight")
    if members := party.members(ctx, scene):
        return scene, members
    raise Refusal("party-has-no-sheets")


def member(ctx: Context, caller: Caller, who: str | int, scene_id: int | None = None) -> Member:
    return party.find(*party_to_manage(ctx, caller, scene_id), who)


def rest(
    ctx: Context, caller: Caller, kind: Rest, who: str | None, scene_id: int | None = None
) -> None:
    scene, members = party_to_manage(ctx, caller, scene_id)
    resting = members if who is None else [party.find(scene, members, who)]
    shifts = tuple(
        each.shift(each.system.between_fights.rest(each.fighter, kind)) for each in resting
    )
    if not any(each.left[HP] for each in shifts):
        raise Refusal("too-hurt-to-rest")
    record(ctx, scene, Rested(shifts, kind))


def adjust(
    ctx: Context, caller: Caller, who: str | int, values: Values, scene_id: int | None = None
) -> None:
    scene, members = party_to_manage(ctx, caller, scene_id)
    if not (values.pools or values.conditions):
        raise Refusal("set-what")
    found = party.find(scene, members, who)
    with about_system(found.system.key):
        change = WoundChange(
            maxima(found.fighter),
            to=_pools(found, values.pools),
            conditions=_conditions(found, values),
        )
    if not (change.to or change.conditions):
        raise Refusal("no-change")
    record(ctx, scene, Adjusted((found.shift(change),)))


def record(ctx: Context, scene: Scene, happening: Healed | Rested | Adjusted) -> None:
    story_entries.announce(ctx, scene, happening)
    turn_clock.keep_active(scene.schedule, ctx.now)
    turns.save(ctx, scene)
    party_seats.redraw(ctx, scene)


def _pools(found: Member, wanted: Pools) -> Pools:
    most, now = maxima(found.fighter), levels(found.fighter)
    for pool, value in wanted.items():
        if pool not in most:
            raise Refusal("member-has-no-pool", name=found.name, pool=pool)
        if not 0 <= value <= most[pool]:
            if pool == HP:
                raise Refusal("hp-range", low=0, high=most[pool])
            raise Refusal("pool-range", pool=pool, high=most[pool])
    return {pool: value for pool, value in wanted.items() if value != now[pool]}


def _conditions(found: Member, values: Values) -> dict[str, bool]:
    """Returns the conditions that change. A new fate, which needs 0 HP, replaces any other fate."""
    system, fighter, wanted = found.system, found.fighter, dict(values.conditions)
    if not set(wanted) <= set(system.between_fights.lasting):
        raise Refusal("no-conditions", mode=found.mode)
    if new := [
        each for each in system.between_fights.fates if wanted.get(each) and not fighter.has(each)
    ]:
        if values.pools.get(HP, fighter.hp):
            raise Refusal("only-when-down", name=found.name)
        wanted |= {each: each == new[-1] for each in system.between_fights.fates}
    return {each: on for each, on in wanted.items() if on != fighter.has(each)}
