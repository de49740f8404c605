"""Lets a game master rest the party between fights, or set anyone's values and conditions."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.model.adventures import Adjusted, Healed, Rested
from bot.model.scenes import Scene
from bot.play import turn_clock
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup, story_entries, turns
from bot.play.scenes.adventures import conditions, party, party_seats
from bot.play.scenes.adventures.conditions import Bearer, Shifts
from bot.play.scenes.adventures.party import Member
from rules.errors import Refusal, about_system
from rules.sheet import HP, Pools
from rules.wounds import Rest, WoundChange, levels, maxima


@dataclass(frozen=True)
class Values:
    """The pools and conditions to set. Whatever is left out stays as it is."""

    pools: Pools = field(default_factory=dict)
    # These are the system's own conditions, by key. Those to `give` and `lift` go by any name.
    conditions: Mapping[str, bool] = field(default_factory=dict)
    give: str | None = None
    lift: tuple[str, ...] = ()


def party_to_manage(
    ctx: Context, caller: Caller, scene_id: int | None = None
) -> tuple[Scene, list[Bearer]]:
    return _between_fights(ctx, scene_lookup.to_run(ctx, caller, scene_id))


def _between_fights(ctx: Context, scene: Scene) -> tuple[Scene, list[Bearer]]:
    if scene.fighting:
        raise Refusal("rule-in-the-fight")
    if everyone := conditions.bearers(ctx, scene):
        return scene, everyone
    raise Refusal("party-is-empty")


def party_to_rest(
    ctx: Context, caller: Caller, scene_id: int | None = None
) -> tuple[Scene, list[Bearer]]:
    scene, everyone = _between_fights(ctx, scene_lookup.to_direct(ctx, caller, scene_id))
    if not conditions.members_among(everyone):
        raise Refusal("party-has-no-sheets")
    return scene, everyone


def bearer(ctx: Context, caller: Caller, who: str | int, scene_id: int | None = None) -> Bearer:
    return conditions.find(*party_to_manage(ctx, caller, scene_id), who)


def rest(
    ctx: Context, caller: Caller, kind: Rest, who: str | None, scene_id: int | None = None
) -> None:
    scene, everyone = party_to_rest(ctx, caller, scene_id)
    members = conditions.members_among(everyone)
    resting = members if who is None else [party.find(scene, members, who)]
    shifts = tuple(
        each.shift(each.system.between_fights.rest(each.fighter, kind)) for each in resting
    )
    if not any(each.left[HP] for each in shifts):
        raise Refusal("too-hurt-to-rest")
    roles = scene.party if who is None else [resting[0].role]
    ended = conditions.end_passing(everyone, on=roles, kept_by=roles)
    record(ctx, scene, Rested((*shifts, *ended), kind))


def adjust(
    ctx: Context, caller: Caller, who: str | int, values: Values, scene_id: int | None = None
) -> None:
    scene, everyone = party_to_manage(ctx, caller, scene_id)
    if values == Values():
        raise Refusal("set-what")
    found = conditions.find(scene, everyone, who)
    if not (shifts := (*_numbers(found, values), *_named(found, values))):
        raise Refusal("no-change")
    if values.pools.get(HP) == 0:
        shifts += conditions.end_passing(everyone, kept_by=[found.role])
    record(ctx, scene, Adjusted(shifts))


def record(ctx: Context, scene: Scene, happening: Healed | Rested | Adjusted) -> int:
    """Tells the scene of a change to its party, and returns the id of the story's entry."""
    entry = story_entries.announce(ctx, scene, happening)
    turn_clock.keep_active(scene.schedule, ctx.now)
    turns.save(ctx, scene)
    party_seats.redraw(ctx, scene)
    return entry.id


def _numbers(found: Bearer, values: Values) -> Shifts:
    if not (values.pools or values.conditions):
        return ()
    if not (member := found.member):
        raise Refusal("member-has-no-sheet", name=found.name)
    with about_system(member.system.key):
        change = WoundChange(
            maxima(member.fighter),
            to=_pools(member, values.pools),
            conditions=_conditions(member, values),
        )
    return (member.shift(change),) if change.to or change.conditions else ()


def _named(found: Bearer, values: Values) -> Shifts:
    ended = [name for typed in values.lift if (name := found.bears(typed))]
    if values.lift and not ended and values == Values(lift=values.lift):
        raise Refusal("condition-not-borne", name=found.name, typed=values.lift[0])
    given = [] if values.give is None else [conditions.named(values.give)]
    # A name that is lifted and given at once is kept, in its new spelling.
    return found.shifts([e for e in given if found.bears(e.name) in (None, *ended)], ended)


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
