"""Writes a bestiary in the format of `/sheet export`, and reads back the groups that it adds."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.model.bestiaries import Monster, MonsterGroup
from bot.model.characters import Character, SavedSheet
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.bestiary.groups import MOST_GROUPS, MOST_MEMBERS, GroupRequest
from bot.play.context import Caller, Context
from bot.storage.campaigns import monster_groups, monsters
from bot.storage.characters import rosters
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading.imported_characters import BoundedText

_GROUPS = "monster_groups"


class _WrittenCount(BaseModel):
    name: BoundedText
    copies: int = 1


class _WrittenGroup(BaseModel):
    name: BoundedText = ""
    autopilot: bool = True
    monsters: Annotated[list[_WrittenCount], Field(max_length=MOST_MEMBERS)]


_WRITTEN_GROUPS: TypeAdapter[list[_WrittenGroup]] = TypeAdapter(
    Annotated[list[_WrittenGroup], Field(max_length=MOST_GROUPS, fail_fast=True)]
)


def contents(
    ctx: Context, caller: Caller, campaign_id: int
) -> tuple[list[int], dict[str, object], HouseRules]:
    """Returns the monsters' ids, the keys that go beside them, and the rules to write under."""
    campaign_lookup.to_run(ctx, caller, campaign_id)
    if not (ids := [each.id for each in monsters.listed(ctx.conn, campaign_id)]):
        raise Refusal("bestiary-empty")
    groups = reversed(monster_groups.of_campaign(ctx.conn, campaign_id))
    return (
        ids,
        {_GROUPS: [_written(each).model_dump() for each in groups]},
        ctx.arena(caller.guild_id).house,
    )


def as_characters(
    ctx: Context, caller: Caller, ids: Sequence[int]
) -> tuple[list[Character], dict[int, bytes]]:
    """Returns monsters from `contents` as characters to export, with their portraits by id."""
    found = monsters.several(ctx.conn, ids)
    portraits = rosters.images(ctx.conn, [each.portrait_id for each in found if each.portrait_id])
    return [_character(caller, each) for each in found], portraits


def groups_in(document: Mapping[str, object]) -> list[GroupRequest]:
    try:
        written = _WRITTEN_GROUPS.validate_python(document.get(_GROUPS, []))
    except ValidationError:
        raise Refusal("monster-groups-unreadable") from None
    return [
        GroupRequest(
            name=group.name,
            members=[(each.name, each.copies) for each in group.monsters],
            autopilot=group.autopilot,
        )
        for group in written
    ]


def _written(group: MonsterGroup) -> _WrittenGroup:
    counts = [_WrittenCount(name=each.name, copies=each.copies) for each in group.members]
    return _WrittenGroup(name=group.name, autopilot=group.autopilot, monsters=counts)


def _character(caller: Caller, monster: Monster) -> Character:
    sheets = [
        SavedSheet(system=each.system, stats=each.stats, traits=each.traits, pools=each.pools)
        for each in filter(None, [monster.sheet])
    ]
    return Character(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        name=monster.name,
        description=monster.description,
        portrait_id=monster.portrait_id,
        sheets=sheets,
        belongings=monster.belongings,
    )
