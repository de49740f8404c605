"""Reads PluralKit's export, in each of the shapes that it has had since 2019."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, Field, model_validator

from rules.names import fold
from rules.reading import birthdays
from rules.reading.bots import left_out
from rules.reading.bots.fields import Id, Listed, Text, checked, origins
from rules.reading.drafts import Note, SourcePosition
from rules.reading.imported_characters import (
    ImportedCharacter,
    ImportedRoster,
    Private,
    Span,
    chosen,
)

BOT = "PluralKit"

_COLOUR = re.compile("#?([0-9a-fA-F]{6})")
_USUAL_NAME_FORMAT = "{name} {tag}"
_PLACEHOLDER = re.compile(r"\{(name|tag)\}")
# No real format, name or tag is this long. Uncut, a format could multiply a name a million times.
_LONGEST = 200


class _Privacy(BaseModel):
    """The privacy settings. Older exports have them on the member, newer ones under `privacy`."""

    visibility: Text = ""
    member_list_privacy: Text = ""
    group_list_privacy: Text = ""
    list_privacy: Text = ""
    name_privacy: Text = ""
    description_privacy: Text = ""
    pronoun_privacy: Text = ""
    birthday_privacy: Text = ""
    avatar_privacy: Text = ""
    proxy_privacy: Text = ""
    privacy: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _flattened(cls, item: Any) -> Any:
        privacy = item.get("privacy") if isinstance(item, dict) else None
        if not isinstance(privacy, dict):
            return item
        return item | {key: privacy[key] for key in _Privacy.model_fields if privacy.get(key)}


class _ProxyTag(BaseModel):
    prefix: Text = ""
    suffix: Text = ""


class _Member(_Privacy, _ProxyTag):
    id: Id = ""
    name: Text
    display_name: Text = ""
    description: Text = ""
    pronouns: Text = ""
    birthday: Text = ""
    color: Text = ""
    webhook_avatar_url: Text = ""
    avatar_url: Text = ""
    proxy_tags: Annotated[list[_ProxyTag], Field(fail_fast=True)] | None = None
    keep_proxy: bool | None = None
    autoproxy_enabled: bool | None = None


class _Group(_Privacy):
    name: Text = ""
    members: Annotated[list[Id], Field(fail_fast=True)] | None = None


class _Config(BaseModel):
    name_format: Text = ""


class _System(_Privacy):
    members: Listed
    groups: Annotated[list[_Group], Field(fail_fast=True)] | None = None
    tag: Text = ""
    avatar_url: Text = ""
    config: _Config | None = None


def read(document: dict[str, Any], only: Span | None) -> ImportedRoster:
    system, found, notes = checked(_System, document, BOT), [], []
    unread = left_out.unread(_System, document)
    if system.config and left_out.unread(_Config, document["config"]):
        unread.append("settings")
    if any(left_out.unread(_Group, each) for each in document.get("groups") or ()):
        unread.append("group-details")
    groups = _groups_by_member(system)
    for place, item in chosen(system.members, only):
        with place.blamed():
            member = checked(_Member, item, BOT)
        own = groups.get(member.id, [])
        found.append(_character(place, member, system, next(iter(own), None)))
        if len(own) > 1:
            notes.append(Note("one-group", member.name, value=len(own)))
        unread += left_out.unread(_Member, item)
        if member.webhook_avatar_url and member.avatar_url:
            unread.append("second-avatars")
        if member.color and found[-1].colour is None:
            notes.append(Note("no-colour", member.name))
    return ImportedRoster(found, [*left_out.notes(unread), *notes], BOT)


def _groups_by_member(system: _System) -> dict[str, list[_Group]]:
    found: dict[str, list[_Group]] = {}
    for group in system.groups or ():
        for member_id in filter(None, dict.fromkeys(group.members or ())):
            found.setdefault(member_id, []).append(group)
    return found


def _is_private_group(group: _Group, system: _System) -> bool:
    levels = (group.visibility, group.name_privacy, group.list_privacy, system.group_list_privacy)
    return any(map(_is_private, levels))


def _character(
    place: SourcePosition, member: _Member, system: _System, group: _Group | None
) -> ImportedCharacter:
    colour = _COLOUR.fullmatch(member.color)
    return ImportedCharacter(
        place=place,
        name=member.name,
        description=member.description or None,
        post_name=_post_name(member, system),
        pronouns=member.pronouns or None,
        birthday=birthdays.read(member.birthday),
        colour=int(colour[1], 16) if colour else None,
        avatar_url=member.webhook_avatar_url or member.avatar_url or system.avatar_url,
        # In 2019, a member had one tag, among their own fields.
        tags=tuple((each.prefix, each.suffix) for each in member.proxy_tags or [member]),
        keeps_tags=bool(member.keep_proxy),
        sticks=member.autoproxy_enabled is not False,
        secrets=_secrets(member, system),
        origins=origins(BOT, member.id),
        group=group.name if group else None,
        group_private=_is_private_group(group, system) if group else None,
    )


def _post_name(member: _Member, system: _System) -> str:
    if _is_private(member.name_privacy) and not member.display_name:
        return ""
    name_format = (system.config and system.config.name_format) or _USUAL_NAME_FORMAT
    parts = {"name": member.display_name or member.name, "tag": system.tag}
    filled = _PLACEHOLDER.sub(lambda found: parts[found[1]][:_LONGEST], name_format[:_LONGEST])
    return filled.strip()


def _secrets(member: _Member, system: _System) -> tuple[Private, ...]:
    borrows = system.avatar_url and not (member.webhook_avatar_url or member.avatar_url)
    levels: dict[Private, list[str]] = {
        "character": [member.visibility, system.member_list_privacy],
        "name": [member.name_privacy],
        "description": [member.description_privacy],
        "pronouns": [member.pronoun_privacy],
        "portrait": [member.avatar_privacy, system.avatar_privacy if borrows else ""],
        "tags": [member.proxy_privacy],
        "birthday": [member.birthday_privacy],
    }
    return tuple(key for key, said in levels.items() if any(map(_is_private, said)))


def _is_private(level: str) -> bool:
    """Tells whether a privacy level is private. A level that is not known counts as private."""
    return fold(level[:20]) not in ("", "public")
