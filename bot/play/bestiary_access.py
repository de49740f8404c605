"""Opens a campaign's bestiary to its game masters alone, for the features below campaigns.

To anyone else, and outside campaigns, the bestiary is empty.
"""

from dataclasses import dataclass

from bot.model.bestiaries import ListedMonster, Monster, MonsterGroup
from bot.model.matches import StoredMatch
from bot.play.context import Caller, Context
from bot.storage.campaigns import campaigns, monster_groups, monsters
from rules.registry import MODES, system_of

# A page is as long as a menu can be.
PAGE = 25


@dataclass(frozen=True)
class Foes:
    """A page of the groups and the monsters that could enter a fight."""

    groups: list[MonsterGroup]
    monsters: list[Monster]
    has_more: bool


def _runs(ctx: Context, caller: Caller, campaign_id: int) -> bool:
    return caller.user_id in campaigns.game_masters_of(ctx.conn, campaign_id)


def listed(
    ctx: Context, caller: Caller, campaign_id: int | None, mode: str | None = None
) -> list[ListedMonster]:
    """Lists the monsters, or with `mode` those that can fight in it."""
    if not (campaign_id and _runs(ctx, caller, campaign_id)):
        return []
    found = monsters.listed(ctx.conn, campaign_id)
    if mode and MODES[mode].uses_sheets:
        return [each for each in found if each.system == system_of(mode).key]
    return found


def named(ctx: Context, caller: Caller, campaign_id: int | None, name: str) -> Monster | None:
    """Finds a monster by its whole name."""
    if not (campaign_id and _runs(ctx, caller, campaign_id)):
        return None
    return monsters.named(ctx.conn, campaign_id, name)


def foes(ctx: Context, caller: Caller, campaign_id: int | None, mode: str, page: int = 0) -> Foes:
    if not (campaign_id and (able := listed(ctx, caller, campaign_id, mode))):
        return Foes([], [], has_more=False)
    ids = {each.id for each in able}
    groups = [
        group
        for group in monster_groups.of_campaign(ctx.conn, campaign_id)
        if ids.issuperset(each.monster_id for each in group.members)
    ]
    start, end = page * PAGE, (page + 1) * PAGE
    shown = monsters.several(ctx.conn, [each.id for each in able[start:end]])
    return Foes(groups[start:end], shown, has_more=bool(groups[end:] or able[end:]))


def count_seated(fight: StoredMatch | None) -> int:
    """Counts a fight's non-player fighters, apart from a game master's own in the party."""
    return len(fight.foes) if fight else 0
