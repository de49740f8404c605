"""Loads, finds and saves characters with their sheets, and each person's active character."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Text,
    bindparam,
    case,
    exists,
    func,
    select,
    type_coerce,
)

from bot.model.applications import ReviewStatus
from bot.model.campaign_sheets import CampaignSheet
from bot.model.characters import ANONYMOUS, Approval, Character, Group, SavedSheet, Secret
from bot.storage import rows
from bot.storage.characters.tables import characters, group_members, groups, picks, sheets

_GROUP = groups.c["name", "tag", "private", "id"]
_WHOLE = (
    select(characters, sheets, *_GROUP)
    .select_from(characters.outerjoin(sheets).outerjoin(group_members).outerjoin(groups))
    .order_by(characters.c.id.desc(), sheets.c.id)
)
_HERE = _WHOLE.where(characters.c.guild_id == bindparam("guild_id"))
_THEIRS = (characters.c.guild_id == bindparam("guild_id")) & (
    characters.c.user_id == bindparam("user_id")
)
_OWNED = _WHOLE.where(_THEIRS)
_BY_ID = _HERE.where(characters.c.id == bindparam("character_id"))
_OWNER = select(sheets.c.character_id).filter_by(id=bindparam("sheet_id")).correlate(None)
# With IN instead of =, the planner would go through all of the server's characters.
_BY_SHEET = _HERE.where(characters.c.id == _OWNER.scalar_subquery())
_PICKS = select(picks).where(
    picks.c.user_id == bindparam("user_id"), picks.c.place_id.in_(bindparam("places"))
)
_SYSTEMS = select(sheets.c.system).join(characters).where(_THEIRS).distinct()


def has_secret(secret: Secret) -> ColumnElement[bool]:
    return type_coerce(characters.c.secrets, Text).contains(f'"{secret}"')


HIDDEN = has_secret(Secret.CHARACTER)
_POSTS_AS = func.coalesce(
    func.nullif(characters.c.post_name, ""),
    case((has_secret(Secret.NAME), ANONYMOUS), else_=characters.c.name),
)
PUBLIC_NAME = case((has_secret(Secret.NAME), _POSTS_AS), else_=characters.c.name)
_NAMES = select(PUBLIC_NAME).where(~HIDDEN)
_FIGHTERS_NAMES = _NAMES.where(exists().where(sheets.c.character_id == characters.c.id))


class Listed(NamedTuple):
    """A character's id and names, which are far quicker to read in bulk than whole characters."""

    id: int
    name: str
    posts_as: str
    group: str | None
    group_id: int | None

    @property
    def label(self) -> str:
        """Returns the name that is suggested, which lets a group's name find its members."""
        return f"{self.name} · {self.group}" if self.group else self.name


@dataclass(frozen=True)
class Snapshot:
    """The stored rows of someone's characters, which are quick to read and to compare."""

    rows: Sequence[Sequence[Any]] = ()

    @cached_property
    def characters(self) -> list[Character]:
        """Builds the characters from the rows, the newest first."""
        return _from_rows(self.rows)


def snapshot(conn: Connection, guild_id: int, user_id: int) -> Snapshot:
    return Snapshot(conn.execute(_OWNED, {"guild_id": guild_id, "user_id": user_id}).all())


def listed(
    conn: Connection, guild_id: int, user_id: int, *, public: bool, system: str | None = None
) -> list[Listed]:
    """Lists a person's characters, the newest first.

    With `public` they are listed as others see them. With `system`, only those with a sheet for
    that system are listed.
    """
    query = _listing(public)
    if system:
        query = query.join_from(characters, sheets).where(sheets.c.system == system)
    found = conn.execute(query, {"guild_id": guild_id, "user_id": user_id})
    return [Listed(*row) for row in found.all()]


@cache
def _listing(public: bool) -> Select[int, str, str, str, int]:
    name = PUBLIC_NAME if public else characters.c.name
    is_theirs = groups.c.id == group_members.c.group_id
    query = select(characters.c.id, name, _POSTS_AS, groups.c.name, groups.c.id).select_from(
        characters.outerjoin(group_members).outerjoin(
            groups, is_theirs & ~groups.c.private if public else is_theirs
        )
    )
    return query.where(_owned(public)).order_by(characters.c.id.desc())


def systems_of(conn: Connection, guild_id: int, user_id: int) -> set[str]:
    """Returns the keys of the systems in which a person's characters have sheets."""
    return set(conn.scalars(_SYSTEMS, {"guild_id": guild_id, "user_id": user_id}))


def newest(conn: Connection, guild_id: int, user_id: int, *, public: bool) -> Character | None:
    last = select(func.max(characters.c.id)).where(_owned(public))
    query = _HERE.where(characters.c.id == last.correlate(None).scalar_subquery())
    return next(iter(_load(conn, query, guild_id=guild_id, user_id=user_id)), None)


def _owned(public: bool) -> ColumnElement[bool]:
    return _THEIRS & ~HIDDEN if public else _THEIRS


def save(conn: Connection, character: Character) -> None:
    row = rows.values(characters, character)
    character.id = rows.put(conn, characters, character.id, row)
    for sheet in character.sheets:
        # A character who was read for a chapter holds the campaign's sheets, which stay there.
        if isinstance(sheet, CampaignSheet):
            continue
        sheet.character_id = character.id
        sheet.id = rows.put(conn, sheets, sheet.id, rows.values(sheets, sheet))


def save_base(conn: Connection, sheet: SavedSheet) -> None:
    conn.execute(sheets.update().filter_by(id=sheet.id).values(base_points=sheet.base_points))


def delete(conn: Connection, character: Character) -> None:
    conn.execute(characters.delete().filter_by(id=character.id))


def delete_sheet(conn: Connection, sheet: SavedSheet) -> None:
    conn.execute(sheets.delete().filter_by(id=sheet.id))


def picked(conn: Connection, user_id: int, places: Sequence[int]) -> list[int]:
    """Returns the ids of the person's active characters in `places`, in that order."""
    stored = conn.execute(_PICKS, {"user_id": user_id, "places": places})
    found = {row.place_id: row.character_id for row in stored}
    return [found[place] for place in places if place in found]


def pick(conn: Connection, character: Character, place_id: int) -> None:
    unpick(conn, character.user_id, [place_id])
    row = {"user_id": character.user_id, "place_id": place_id, "character_id": character.id}
    conn.execute(picks.insert(), row)


def unpick(conn: Connection, user_id: int, places: Sequence[int]) -> None:
    conn.execute(picks.delete().where(picks.c.user_id == user_id, picks.c.place_id.in_(places)))


def get(conn: Connection, guild_id: int, character_id: int) -> Character | None:
    return next(iter(_load(conn, _BY_ID, guild_id=guild_id, character_id=character_id)), None)


def several(conn: Connection, guild_id: int, ids: Sequence[int]) -> list[Character]:
    """Returns the characters in the order of `ids`."""
    # Given the server too, the planner would read all of its characters to find a few dozen.
    loaded = _load(conn, _WHOLE.where(characters.c.id.in_(ids))) if ids else []
    found = {each.id: each for each in loaded if each.guild_id == guild_id}
    return [found[each] for each in ids if each in found]


def with_sheet(
    conn: Connection, guild_id: int, sheet_id: int
) -> tuple[Character, SavedSheet] | None:
    if not (found := _load(conn, _BY_SHEET, guild_id=guild_id, sheet_id=sheet_id)):
        return None
    (character,) = found
    return character, next(each for each in character.sheets if each.id == sheet_id)


def awaiting_approval(conn: Connection, guild_id: int, but_for: int) -> list[int]:
    """Returns the ids of pending sheets, except those of hidden characters and of `but_for`.

    A sheet whose character has applied is left out too, since it is judged with the application.
    """
    query = select(sheets.c.id).filter_by(approval=Approval.PENDING).join(characters).where(~HIDDEN)
    theirs = query.where(characters.c.guild_id == guild_id, characters.c.user_id != but_for)
    theirs = theirs.where(characters.c.standing != ReviewStatus.WAITING)
    return list(conn.scalars(theirs.order_by(sheets.c.id)))


def named(conn: Connection, guild_id: int, name: str) -> list[Character]:
    """Returns everyone's characters who are publicly known by exactly that name."""
    query = _HERE.where(PUBLIC_NAME.in_([name]), ~HIDDEN)
    return _load(conn, query, guild_id=guild_id)


def newest_names(conn: Connection, guild_id: int, among: int, *, with_sheet: bool) -> list[str]:
    """Returns the public names among the server's newest characters."""
    ids = select(characters.c.id).filter_by(guild_id=guild_id).order_by(characters.c.id.desc())
    query = _FIGHTERS_NAMES if with_sheet else _NAMES
    query = query.where(characters.c.id.in_(ids.limit(among).correlate(None)))
    return list(conn.scalars(query.order_by(characters.c.id)))


def names_containing(
    conn: Connection, guild_id: int, part: str, most: int, *, with_sheet: bool
) -> list[str]:
    """Returns the public names that contain `part`, shortest first."""
    holds = PUBLIC_NAME.icontains(part, autoescape=True)
    query = _FIGHTERS_NAMES if with_sheet else _NAMES
    query = query.where(characters.c.guild_id == guild_id, holds)
    return list(conn.scalars(query.order_by(func.length(PUBLIC_NAME)).limit(most)))


def aliases(conn: Connection, sheet_ids: Collection[int]) -> dict[int, str]:
    """Returns the public name of each character whose own name is private, by sheet id."""
    query = select(sheets.c.id, _POSTS_AS).join_from(sheets, characters)
    found = conn.execute(query.where(sheets.c.id.in_(sheet_ids), has_secret(Secret.NAME)))
    return {row[0]: row[1] for row in found}


def any_hidden(conn: Connection, character_ids: Collection[int]) -> bool:
    return bool(conn.scalar(select(exists().where(characters.c.id.in_(character_ids), HIDDEN))))


def _load(conn: Connection, query: Select[Any], **parameters: int) -> list[Character]:
    return _from_rows(conn.execute(query, parameters).all())


def _from_rows(joined: Iterable[Sequence[Any]]) -> list[Character]:
    found: dict[int, Character] = {}
    make_character = rows.maker(Character, characters.c.keys())
    make_sheet = rows.maker(SavedSheet, sheets.c.keys())
    for row in joined:
        character = found.setdefault(row[0], make_character(row))
        if (group := row[-len(_GROUP) :])[-1]:
            character.group = Group(*group)
        if (sheet := make_sheet(row[len(characters.c) :])).id:
            character.sheets.append(sheet)
    return list(found.values())
