"""Works out what an import would change. It needs no database, so it runs off the loop."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.model.characters import DETAILS, Character, Group, SavedSheet, Secret, Tag
from bot.play import limits
from bot.play.characters import budgets, groups, public_view, roll_names, sheet_writing, tags
from bot.play.characters.imports import import_matching
from bot.play.characters.imports.import_reader import Numbering
from bot.play.characters.roster_snapshot import RosterSnapshot
from rules.errors import Refusal
from rules.reading.drafts import Note
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster
from rules.sheet import Sheet


@dataclass(frozen=True)
class ImportChange:
    # The sheet that it offers is kept only if it is legal here and of a system that the character
    # has no sheet for.
    source: ImportedCharacter
    old: Character | None
    new: Character


@dataclass(frozen=True)
class ImportPlan:
    snapshot: RosterSnapshot
    changes: list[ImportChange]
    notes: list[Note]

    @property
    def overwrites(self) -> list[int]:
        return [each.old.id for each in self.changes if each.old]

    @property
    def old_portraits(self) -> list[int | None]:
        return [each.old.portrait_id for each in self.changes if each.old]


def plan(
    imported_roster: ImportedRoster, snapshot: RosterSnapshot, *, take_offers: bool = False
) -> ImportPlan:
    matched, notes, changes = (
        import_matching.match(imported_roster, snapshot.characters),
        list(imported_roster.notes),
        [],
    )
    _check_room(len(snapshot.characters), len(imported_roster.characters) - len(matched))
    updated = {each.id for each in matched.values()}
    others = {each.name: each for each in snapshot.characters if each.id not in updated}
    numbering = Numbering([*others, *(each.name for each in imported_roster.characters)])
    for index, listed in enumerate(imported_roster.characters):
        source = numbering.apart(listed, notes) if listed.name in others else listed
        with source.place.blamed():
            changes.append(_change(source, matched.get(index), snapshot, take_offers, notes))
    _put_in_groups(snapshot, changes)
    snapshot.check_tags([each.new for each in changes])
    notes += _tag_warnings(others.values(), [each.new for each in changes])
    return ImportPlan(snapshot, changes, notes)


def _put_in_groups(snapshot: RosterSnapshot, changes: list[ImportChange]) -> None:
    arrivals = [
        (each.new, Group(name, each.source.group_tag or "", bool(each.source.group_private)))
        for each in changes
        if (name := each.source.group)
    ]
    groups.merge(snapshot.characters, arrivals)


def _check_room(owned: int, added: int) -> None:
    if added and owned + added > limits.CHARACTERS:
        room = max(0, limits.CHARACTERS - owned)
        raise Refusal("import-no-room", count=added, room=room, limit=limits.CHARACTERS)


def _change(
    source: ImportedCharacter,
    old: Character | None,
    snapshot: RosterSnapshot,
    take_offers: bool,
    notes: list[Note],
) -> ImportChange:
    blank = Character(guild_id=snapshot.guild_id, user_id=snapshot.user_id, name=source.name)
    new = _merged(old or blank, source)
    if old and set(old.tags) - set(new.tags):
        notes.append(Note("tags-lost", new.name))
    if public_view.lacks_alias(new):
        public_view.keep_alias(old or blank, new)
        source = replace(source, post_name=new.untagged_name)
        if new.post_name:
            notes.append(Note("alias-kept", new.name))
    for sheet in source.sheets:
        saved = _put_sheet(new, sheet, snapshot, source.base_points.get(sheet.system))
        notes += _misstated(new.name, saved, snapshot)
    if source.offered and not _can_take(new, source.offered, snapshot, notes):
        source = replace(source, offered=None)
    if source.offered and take_offers:
        _put_sheet(new, source.offered, snapshot)
    return ImportChange(source, old, new)


def _merged(old: Character, source: ImportedCharacter) -> Character:
    """Returns the character with the file's details. Whatever the file leaves out stays.

    No file can make a private detail public again.
    """
    known = import_matching.origins_of(old)
    is_only_source = bool(known) and set(known) <= set(source.origins)
    given = {key: value for key in DETAILS if (value := getattr(source, key)) is not None}
    if not (source.post_name or is_only_source):
        # Only the bots that a character came from can take their name for posts away.
        given.pop("post_name", None)
    new = replace(old, name=source.name, sheets=[replace(each) for each in old.sheets], **given)
    if source.tags is not None:
        both = [*(Tag(*each) for each in source.tags), *(() if is_only_source else old.tags)]
        if set(both) != set(old.tags):
            new.tags = tuple(dict.fromkeys(both))[: limits.TAGS]
    if source.group_tag and "post_name" not in given:
        # An earlier import may have written the group's tag into the name for posts.
        new.post_name = new.post_name.removesuffix(f" {source.group_tag}")
    new.saved_rolls = roll_names.merged(old.saved_rolls, source.saved_rolls)
    new.secrets = tuple(dict.fromkeys([*old.secrets, *map(Secret, source.secrets or ())]))
    new.origin = import_matching.origin_with(old, source.origins)
    return new


def _put_sheet(
    character: Character, given: Sheet, snapshot: RosterSnapshot, base: int | None = None
) -> SavedSheet:
    """Writes a sheet. One that the character already has keeps its own base, as it does its XP."""
    if not (sheet := character.sheet_for(given.system)):
        base = budgets.carried(snapshot.house, given, base)
        character.sheets.append(sheet := SavedSheet(system=given.system, base_points=base))
    given = replace(given, traits=given.traits or sheet.traits)
    sheet_writing.rewrite_under(snapshot.house, snapshot.xp.get(sheet.id, 0), sheet, given)
    return sheet


def _misstated(name: str, sheet: SavedSheet, snapshot: RosterSnapshot) -> list[Note]:
    budget = budgets.under(snapshot.house, snapshot.xp.get(sheet.id, 0), sheet)
    if (stated := budgets.misstated(sheet, budget)) is None:
        return []
    return [Note("misstated", name, stats=(str(stated),), value=budget.spent)]


def _can_take(
    character: Character, offer: Sheet, snapshot: RosterSnapshot, notes: list[Note]
) -> bool:
    if character.sheet_for(offer.system):
        return False
    # Anyone can see a sheet, and its traits would repeat the description's words.
    if Secret.DESCRIPTION in character.secrets:
        notes.append(Note("offer-private", character.name))
        return False
    with suppress(Refusal):
        _put_sheet(replace(character, sheets=[]), offer, snapshot)
        return True
    notes.append(Note("offer-illegal", character.name))
    return False


def _tag_warnings(others: Iterable[Character], imported: Iterable[Character]) -> list[Note]:
    owners, notes = {tags.bare(tag): each.name for each in others for tag in each.tags}, []
    for character in imported:
        for tag in character.tags:
            if (owner := owners.setdefault(tags.bare(tag), character.name)) != character.name:
                notes.append(Note("tag-shared", tags.written(tag), stats=(owner, character.name)))
            if tag.prefix.startswith(tags.OUT_OF_CHARACTER):
                notes.append(Note("tag-aside", tags.written(tag)))
    return notes
