"""Reads all of someone's characters in a server, and saves a change that a worker planned."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from more_itertools import sliced

from bot.model.characters import Character
from bot.play import limits
from bot.play.characters import disk_shares, roster, tag_cache_updates
from bot.play.characters.applications import material_changes
from bot.play.context import Caller, Context
from bot.storage.characters import characters, groups, portraits, rosters
from bot.storage.characters.characters import Snapshot
from bot.storage.characters.rosters import Rewrite as Rewrite
from rules.errors import Refusal
from rules.house import HouseRules

T = TypeVar("T")

# A thousand portraits can come to 200 MB, so a transaction writes or drops this many.
_PORTRAITS_PER_BATCH = 8


@dataclass(frozen=True, kw_only=True)
class RosterSnapshot:
    """All that an import or a copy depends on: what someone has, and their server's rules."""

    guild_id: int = 0
    user_id: int = 0
    stored: Snapshot = field(default_factory=Snapshot)
    # The XP is keyed by sheet id.
    xp: Mapping[int, int] = field(default_factory=dict)
    house: HouseRules = field(default_factory=HouseRules)

    @property
    def characters(self) -> list[Character]:
        return self.stored.characters

    def check_tags(self, changed: Collection[Character]) -> None:
        """Refuses to let the tags grow past their limit."""
        before = {each.id: len(each.tags) for each in self.characters}
        added = sum(len(each.tags) - before.get(each.id, 0) for each in changed)
        if added > 0 and (count := sum(before.values()) + added) > limits.ALL_TAGS:
            raise Refusal("too-many-tags-in-all", count=count, limit=limits.ALL_TAGS)


def of(ctx: Context, caller: Caller) -> RosterSnapshot:
    return RosterSnapshot(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        stored=characters.snapshot(ctx.conn, *caller.member),
        xp=rosters.xp(ctx.conn, caller.member),
        house=ctx.arena(caller.guild_id).house,
    )


def rewrite_of(changes: Sequence[tuple[Character | None, Character]]) -> Rewrite:
    """Prepares the rows, after sending whoever has changed materially back for review."""
    for old, new in changes:
        if old:
            material_changes.reopen(old, new)
    return Rewrite(changes)


def save(ctx: Context, caller: Caller, rewrite: Rewrite) -> None:
    groups_before = groups.of(ctx.conn, caller.member) if rewrite.regrouped else []
    rosters.save(ctx.conn, caller.member, rewrite)
    reopened = [new.id for old, new in rewrite.changes if old and old.standing != new.standing]
    reopened += material_changes.reopen_retagged(ctx, caller, groups_before)
    material_changes.post_first_for_review(ctx, caller, reopened)
    roster.pass_over_hidden(ctx, caller, [new for old, new in rewrite.changes if not old])
    tag_cache_updates.changed(ctx, caller)


def batches(faces: Iterable[T]) -> list[list[T]]:
    return list(sliced(list(faces), _PORTRAITS_PER_BATCH))


def add_portraits(ctx: Context, caller: Caller, images: Sequence[bytes]) -> list[int]:
    """Stores portraits ahead of `save`. No character has them until then."""
    added = rosters.add_portraits(ctx.conn, caller.member, images)
    disk_shares.check_portraits(ctx, *caller.member)
    return added


def drop_unused(ctx: Context, portrait_ids: Collection[int]) -> None:
    portraits.drop_if_unused(ctx.conn, *portrait_ids)
