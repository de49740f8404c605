"""Copies someone's characters from another server into this one."""

import zlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.model.characters import Character, SavedSheet, Secret, Tag
from bot.play import limits
from bot.play.characters import (
    budgets,
    disk_shares,
    groups,
    public_view,
    roll_names,
    roster,
    roster_snapshot,
    sheet_writing,
    tags,
)
from bot.play.characters.imports import portrait_downloads
from bot.play.characters.imports.import_matching import bots_of, origin_with, origins_of
from bot.play.characters.roster_snapshot import Rewrite, RosterSnapshot
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.characters import characters, other_servers, portraits
from bot.storage.characters.characters import Listed, Snapshot
from bot.storage.characters.other_servers import SourceServer as SourceServer
from bot.storage.fights import matches
from rules import names
from rules.errors import Refusal


@dataclass(frozen=True)
class CopyRequest:
    source: int
    # An id of 0 asks for all of the person's characters.
    character_id: int = 0
    with_sheets: bool = True


@dataclass(frozen=True)
class Sides:
    there: Snapshot
    here: RosterSnapshot


@dataclass(frozen=True)
class Copy:
    # The character is as they would be saved, except that a new portrait is not set yet.
    character: Character
    # The copy would overwrite this character of the present server.
    old: Character | None
    # This portrait is in the other server, and has yet to be copied.
    new_portrait: int | None
    # These tags are left out, because another character has them here.
    lost_tags: Sequence[Tag]


@dataclass(frozen=True)
class CopyPlan:
    sides: Sides
    new: Sequence[Copy]
    changed: Sequence[Copy]

    @property
    def copies(self) -> list[Copy]:
        return [*self.changed, *self.new]

    @property
    def new_portraits(self) -> set[int]:
        return {each.new_portrait for each in self.copies if each.new_portrait}

    @property
    def old_portraits(self) -> set[int]:
        return {each.old.portrait_id for each in self.changed if each.old and each.old.portrait_id}

    @property
    def fingerprint(self) -> int:
        """Returns a checksum for the button, so that it overwrites only those listed above it."""
        return zlib.crc32(repr([each.character.id for each in self.changed]).encode())


def source_servers(ctx: Context, caller: Caller) -> list[SourceServer]:
    """Returns the other servers in which the caller has characters."""
    found = other_servers.source_servers(ctx.conn, caller.user_id)
    if others := [each for each in found if each.guild_id != caller.guild_id]:
        return others
    raise Refusal("bring-nothing")


def listed(ctx: Context, caller: Caller, source: int) -> list[Listed]:
    if source not in (each.guild_id for each in source_servers(ctx, caller)):
        raise Refusal("bring-server-unknown")
    return characters.listed(ctx.conn, source, caller.user_id, public=False)


def request(
    ctx: Context, caller: Caller, source: int, name: str | None, sheets: bool
) -> CopyRequest:
    theirs = listed(ctx, caller, source)
    return CopyRequest(source, 0 if name is None else roster.meant(name, theirs).id, sheets)


def sides(ctx: Context, caller: Caller, source: int) -> Sides:
    _require_home(ctx, caller, source)
    return Sides(
        characters.snapshot(ctx.conn, source, caller.user_id), roster_snapshot.of(ctx, caller)
    )


def portraits_to_compare(both: Sides, asked: CopyRequest) -> list[tuple[int, int]]:
    """Returns the pairs of portrait ids of the characters who have one name in both servers."""
    ours = {each.name: each.portrait_id for each in both.here.characters}
    wanted = (each for each in both.there.characters if asked.character_id in (0, each.id))
    pairs = ((each.portrait_id, ours.get(each.name)) for each in wanted)
    return [(theirs, own) for theirs, own in pairs if theirs and own]


def same_portraits(ctx: Context, pairs: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    return other_servers.same_portraits(ctx.conn, pairs)


def plan(both: Sides, asked: CopyRequest, same: set[tuple[int, int]], overwrite: bool) -> CopyPlan:
    """Works out what a copy would change. It is slow for a large roster, and needs no database."""
    # The oldest are copied first, so that their copies keep the order.
    theirs, here = reversed(both.there.characters), both.here.characters
    there = [each if asked.with_sheets else replace(each, sheets=[]) for each in theirs]
    twins = _paired(there, here)
    wanted = [each for each in there if asked.character_id in (0, each.id)]
    if not wanted:
        raise Refusal("character-gone")
    wanted = [each for each in wanted if overwrite or each.id not in twins]
    if len(here) + sum(each.id not in twins for each in wanted) > limits.CHARACTERS:
        raise Refusal("bring-too-many", limit=limits.CHARACTERS)
    replaced = {twins[each.id].id for each in wanted if each.id in twins}
    taken = {tags.bare(tag) for each in here if each.id not in replaced for tag in each.tags}
    copies = [_copy(both.here, each, twins.get(each.id), taken, same) for each in wanted]
    grouped = zip(copies, wanted, strict=True)
    groups.merge(here, [(copy.character, each.group) for copy, each in grouped if each.group])
    both.here.check_tags([each.character for each in copies])
    new = [each for each in copies if not each.old]
    changed = [e for e in copies if e.old and (e.new_portrait or e.character != e.old)]
    return CopyPlan(both, new, changed)


def copy_portraits(ctx: Context, caller: Caller, ids: Collection[int]) -> dict[int, int]:
    """Copies portraits ahead of `bring`. No character has the copies until then."""
    copied = portraits.copy(ctx.conn, ids, caller.guild_id)
    disk_shares.check_portraits(ctx, *caller.member)
    return copied


def rewrite(planned: CopyPlan, copied: Mapping[int, int]) -> Rewrite:
    for each in planned.copies:
        if each.new_portrait:
            each.character.portrait_id = copied.get(each.new_portrait)
    return roster_snapshot.rewrite_of([(each.old, each.character) for each in planned.copies])


def bring(
    ctx: Context, caller: Caller, asked: CopyRequest, planned: CopyPlan, rows: Rewrite
) -> None:
    _require_home(ctx, caller, asked.source)
    if roster_snapshot.of(ctx, caller) != planned.sides.here:
        raise Refusal("bring-stale")
    roster_snapshot.save(ctx, caller, rows)
    portrait_downloads.request(ctx, caller, rows.changes)
    _signal_changes(ctx, caller, planned.changed)


def _require_home(ctx: Context, caller: Caller, source: int) -> None:
    if source not in (each.guild_id for each in source_servers(ctx, caller)):
        raise Refusal("bring-server-unknown")


def _paired(there: Sequence[Character], here: Sequence[Character]) -> dict[int, Character]:
    """Maps the id of each character in the other server to the same character in this one."""
    pairs: dict[int, Character] = {}

    def pair(keys: Callable[[Character], Iterable[str]], *, despite_ids: bool = True) -> None:
        claimed = {each.id for each in pairs.values()}
        free = {key: each for each in here if each.id not in claimed for key in keys(each)}
        for original in (each for each in there if each.id not in pairs):
            for twin in filter(None, map(free.get, keys(original))):
                is_another = bots_of(origins_of(original)) & bots_of(origins_of(twin))
                if twin.id not in claimed and (despite_ids or not is_another):
                    pairs[original.id] = twin
                    claimed.add(twin.id)
                    break

    pair(lambda each: [each.name])
    pair(origins_of)
    pair(lambda each: [names.key(each.name)], despite_ids=False)
    return pairs


def _copy(
    here: RosterSnapshot,
    original: Character,
    old: Character | None,
    taken: set[Tag],
    same_portraits: set[tuple[int, int]],
) -> Copy:
    was = old or Character(guild_id=here.guild_id, user_id=here.user_id, name=original.name)
    keeps_portrait = (original.portrait_id, was.portrait_id) in same_portraits
    character = replace(
        original,
        id=was.id,
        guild_id=here.guild_id,
        portrait_id=was.portrait_id if keeps_portrait else None,
        sheets=[replace(each) for each in was.sheets],
        tags=tuple(each for each in original.tags if tags.bare(each) not in taken),
        # Whatever is private in either server stays private.
        secrets=tuple(each for each in Secret if each in (*original.secrets, *was.secrets)),
        origin=origin_with(was, origins_of(original)),
        saved_rolls=roll_names.merged(was.saved_rolls, original.saved_rolls),
        group=was.group,
        profile=original.profile or was.profile,
        standing=was.standing,
        review=was.review,
    )
    public_view.keep_alias(was, character)
    for sheet in original.sheets:
        _copy_sheet(here, character, sheet)
    lost = [each for each in original.tags if each not in character.tags]
    return Copy(character, old, None if keeps_portrait else original.portrait_id, lost)


def _copy_sheet(here: RosterSnapshot, character: Character, original: SavedSheet) -> None:
    if not (sheet := character.sheet_for(original.system)):
        base = budgets.carried(here.house, original.named(character.name), original.base_points)
        character.sheets.append(sheet := SavedSheet(system=original.system, base_points=base))
    if sheet.named("") == original.named(""):
        return
    try:
        given = original.named(character.name)
        sheet_writing.rewrite_under(here.house, here.xp.get(sheet.id, 0), sheet, given)
    except Refusal as fault:
        refusal = Refusal("bring-illegal", name=character.name, system=sheet.system)
        refusal.also = [fault]
        raise refusal from None


def _signal_changes(ctx: Context, caller: Caller, changed: Sequence[Copy]) -> None:
    """Signals a change only for characters who are in a match, since each signal costs a query."""
    stored_matches = matches.unfinished_of(ctx.conn, caller.user_id)
    seated = {seat.character_id for stored_match in stored_matches for seat in stored_match.seats}
    for each in changed:
        if each.old and each.old.id in seated:
            ctx.signal(CharacterChanged(each.character, each.character.sheets != each.old.sheets))
