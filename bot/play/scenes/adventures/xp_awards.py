"""Records a game master's awards of XP.

A lone scene keeps them until a moderator grants them. A chapter gives them to its campaign.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.model.adventures import XpAwarded, XpTally
from bot.model.owed_posts import XpPost
from bot.model.scenes import Role, Scene, SceneEntry
from bot.play import limits, turn_clock
from bot.play.arena.moderation.moderator_lists import MOST_XP
from bot.play.context import Caller, Context
from bot.play.scenes import role_lookup, scene_lookup, story_entries, turns
from bot.play.scenes.adventures import campaign_xp
from bot.storage.campaigns import campaigns, sheets
from bot.storage.scenes import happenings
from rules.errors import Refusal


def earned(ctx: Context, scene: Scene) -> Mapping[int, int]:
    """Returns the XP of each role that has ever been awarded any, by role number."""
    if scene.campaign_id:
        members = {each.number: each.member_id for each in scene.seats if each.member_id}
        xp = sheets.xp_of(ctx.conn, members.values())
        return {role: xp[member_id] for role, member_id in members.items()}
    return {role: entry.happening.earned for role, entry in tallies(ctx, scene).items()}


def tallies(ctx: Context, scene: Scene) -> dict[int, SceneEntry[XpTally]]:
    return {each.happening.role: each for each in happenings.of_kinds(ctx.conn, scene.id, XpTally)}


def candidates(ctx: Context, scene: Scene) -> list[Role]:
    """Returns the party, and those who left with XP that may need correcting."""
    held = earned(ctx, scene)
    return [*scene.party, *(each for each in scene.seats if each.left and held.get(each.number))]


def begin(ctx: Context, caller: Caller, scene_id: int) -> tuple[Scene, list[Role]]:
    """Returns the scene and the roles that the form for an award offers."""
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    if not (among := candidates(ctx, scene)):
        raise Refusal("no-party")
    return scene, among


def award(
    ctx: Context,
    caller: Caller,
    amount: int,
    who: role_lookup.Who,
    reason: str | None,
    scene_id: int | None = None,
) -> None:
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    check_amount(amount)
    roles = role_lookup.meant(who, candidates(ctx, scene))
    told = XpAwarded(
        tuple(each.number for each in roles), amount, limits.clean_reason(reason or "")
    )
    entry = story_entries.note(ctx, scene, told, user_id=caller.user_id)
    if scene.campaign_id and (campaign := campaigns.get(ctx.conn, scene.campaign_id)):
        members = [member for each in roles if (member := campaign.member(each.member_id))]
        campaign_xp.add(ctx, campaign, members, amount, told.reason, scene)
    else:
        before = tallies(ctx, scene)
        for role in roles:
            _add(ctx, scene, role, before.get(role.number), amount)
        ctx.owe(scene, XpPost(scene.id, entry.id))
    turn_clock.keep_active(scene.schedule, ctx.now)
    turns.save(ctx, scene)


def check_amount(amount: int) -> None:
    if not 0 < abs(amount) <= MOST_XP:
        raise Refusal("scene-xp-amount", limit=MOST_XP)


def _add(
    ctx: Context, scene: Scene, role: Role, entry: SceneEntry[XpTally] | None, amount: int
) -> None:
    entry = entry or story_entries.note(ctx, scene, XpTally(role.number), user_id=role.user_id)
    tally = entry.happening
    if not 0 <= tally.earned + amount <= MOST_XP:
        raise Refusal("scene-xp-range", name=role.name, xp=tally.earned, limit=MOST_XP)
    happenings.save(
        ctx.conn, replace(entry, happening=replace(tally, earned=tally.earned + amount))
    )
