"""How a scene stands, for one reader."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.model.owed_posts import NextUp
from bot.model.scenes import Scene
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup
from bot.play.scenes.adventures import healing, party, xp_awards


@dataclass(frozen=True)
class Overview:
    scene: Scene
    now: datetime
    user_id: int
    # Whether they are its game master, or a moderator.
    runs: bool
    members: Sequence[party.Member]
    may_heal: bool
    # By role.
    xp: Mapping[int, int]


def overview(ctx: Context, caller: Caller, scene_id: int | None = None) -> Overview:
    """It also posts the turn's line, if that never got through or has been deleted."""
    scene = scene_lookup.any_state(ctx, caller, scene_id)
    if scene.under_way and scene.awaited and not scene.fighting and scene.lacks_line:
        ctx.owe(scene, NextUp(scene.id, scene.decision))
    members = party.members(ctx, scene)
    may_heal = bool(healing.among(ctx, scene, members, caller.user_id))
    runs = scene_lookup.runs(ctx, caller, scene)
    return Overview(
        scene, ctx.now, caller.user_id, runs, members, may_heal, xp_awards.earned(ctx, scene)
    )
