"""Gathers a scene's status, as one reader is to see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.model.owed_posts import NextUp
from bot.model.scenes import Scene
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup
from bot.play.scenes.adventures import camp, conditions, xp_awards


@dataclass(frozen=True)
class Overview:
    scene: Scene
    now: datetime
    user_id: int
    # This is true if the reader is the scene's game master or a moderator.
    runs: bool
    party: Sequence[conditions.Bearer]
    may_heal: bool
    may_cast: bool
    # The XP is keyed by role number.
    xp: Mapping[int, int]

    @property
    def directs(self) -> bool:
        return self.runs or self.scene.is_shared_with(self.user_id)


def overview(ctx: Context, caller: Caller, scene_id: int | None = None) -> Overview:
    """Returns the status, and posts the line that says who is next if it is missing or deleted."""
    scene = scene_lookup.any_state(ctx, caller, scene_id)
    if scene.under_way and scene.awaited and not scene.fighting and scene.lacks_line:
        ctx.owe(scene, NextUp(scene.id, scene.decision))
    party = conditions.bearers(ctx, scene)
    casters = camp.casters(ctx, scene, party, caller.user_id)
    heals = {each.heals for caster in casters for each in caster.abilities}
    may_heal, may_cast = True in heals, False in heals
    runs = scene_lookup.runs(ctx, caller, scene)
    return Overview(
        scene,
        ctx.now,
        caller.user_id,
        runs,
        party,
        may_heal,
        may_cast,
        xp_awards.earned(ctx, scene),
    )
