"""Saves, lists and deletes the groups of monsters that enter a fight together."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.model.bestiaries import ListedMonster, MonsterCount, MonsterGroup
from bot.play import limits
from bot.play.campaigns import campaign_lookup
from bot.play.context import Caller, Context
from bot.storage.campaigns import monster_groups, monsters
from rules import names
from rules.errors import Refusal
from rules.state import MOST_FIGHTERS

MOST_GROUPS = 100
# A fight needs one seat for somebody to face the group.
MOST_MEMBERS = MOST_FIGHTERS - 1

_COUNT_FIRST = re.compile(r"(?i)(?P<copies>[0-9]{1,9})(?:\s*[×*]\s*|\s*x\s+|\s+|x)(?P<name>.+)")
_COUNT_LAST = re.compile(r"(?i)(?P<name>.+?)(?:\s*[×*]|\sx)\s*(?P<copies>[0-9]{1,9})")
_BETWEEN = re.compile(r"[,;+]")


@dataclass(frozen=True, kw_only=True)
class GroupRequest:
    name: str
    # The members are typed text, or else pairs of a name and a number of copies.
    members: Sequence[tuple[str, int]] | str
    autopilot: bool = True


def listed(ctx: Context, caller: Caller, campaign_id: int) -> list[MonsterGroup]:
    campaign_lookup.to_run(ctx, caller, campaign_id)
    return monster_groups.of_campaign(ctx.conn, campaign_id)


def to_change(ctx: Context, caller: Caller, campaign_id: int, group_id: int) -> MonsterGroup:
    """Returns a group, or a new and empty one if its id is 0."""
    campaign_lookup.to_change(ctx, caller, campaign_id)
    if not group_id:
        return MonsterGroup(campaign_id=campaign_id)
    group = monster_groups.get(ctx.conn, group_id)
    if not (group and group.campaign_id == campaign_id):
        raise Refusal("monster-group-gone")
    return group


def save(
    ctx: Context, caller: Caller, campaign_id: int, group_id: int, wanted: GroupRequest
) -> MonsterGroup:
    """Saves a group. A new one takes the place of any that goes by the same name."""
    group = to_change(ctx, caller, campaign_id, group_id)
    group.name = limits.clean_name(wanted.name) if limits.visible_name(wanted.name) else ""
    group.members = _members(monsters.listed(ctx.conn, campaign_id), wanted.members)
    group.autopilot = wanted.autopilot
    others = [
        each for each in monster_groups.of_campaign(ctx.conn, campaign_id) if each.id != group.id
    ]
    if same := next((each for each in others if _is_same(each, group)), None):
        if group.id:
            raise Refusal("monster-group-taken")
        group.id = same.id
    elif len(others) >= MOST_GROUPS:
        raise Refusal("too-many-monster-groups", limit=MOST_GROUPS)
    monster_groups.save(ctx.conn, group)
    return group


def delete(ctx: Context, caller: Caller, campaign_id: int, group_id: int) -> None:
    monster_groups.delete(ctx.conn, to_change(ctx, caller, campaign_id, group_id).id)


def _is_same(one: MonsterGroup, other: MonsterGroup) -> bool:
    same_name = names.key(one.name) == names.key(other.name)
    return same_name and bool(one.name or one.members == other.members)


def _members(
    known: list[ListedMonster], wanted: Sequence[tuple[str, int]] | str
) -> list[MonsterCount]:
    counts = Counter[ListedMonster]()
    for name, copies in _read(known, wanted) if isinstance(wanted, str) else wanted:
        counts[_meant(known, name)] += copies
        if copies < 1 or counts.total() > MOST_MEMBERS:
            raise Refusal("monster-group-size", limit=MOST_MEMBERS)
    if not counts:
        raise Refusal("monster-group-size", limit=MOST_MEMBERS)
    if len({each.system for each in counts} - {None}) > 1:
        raise Refusal("monster-group-mixed")
    return [MonsterCount(each.id, each.name, copies) for each, copies in counts.items()]


def _read(known: list[ListedMonster], typed: str) -> Iterator[tuple[str, int]]:
    """Reads `3 × Goblin, Ogre`. A known name may itself have a comma or a number in it."""
    whole_names = {names.key(each.name) for each in known}

    def counted(text: str) -> tuple[str, int]:
        found = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
        if names.key(text) in whole_names or not found:
            return text, 1
        return found["name"], int(found["copies"])

    for line in typed.splitlines():
        is_one = names.key(counted(line.strip())[0]) in whole_names
        parts = [line] if is_one else _BETWEEN.split(line)
        yield from map(counted, filter(None, map(str.strip, parts)))


def _meant(known: list[ListedMonster], typed: str) -> ListedMonster:
    # People also write "3 Goblins".
    for name in (typed, typed.removesuffix("s")):
        if found := names.find_part(name, known, lambda each: each.name):
            return found
    raise Refusal("monster-unknown", typed=typed)
