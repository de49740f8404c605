"""Reads Tupperbox's export."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from rules.reading import birthdays
from rules.reading.bots import left_out
from rules.reading.bots.fields import Id, Listed, Text, checked, origins
from rules.reading.drafts import SourcePosition
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster, Span, chosen

BOT = "Tupperbox"


def _paired(brackets: list[str]) -> list[str]:
    if len(brackets) % 2:
        raise ValueError("a prefix has no suffix")
    return brackets


class _Tupper(BaseModel):
    id: Id = ""
    name: Text
    nick: Text = ""
    tag: Text = ""
    group_id: Id = ""
    brackets: Annotated[list[Text], Field(fail_fast=True), AfterValidator(_paired)] | None = None
    show_brackets: bool | None = None
    avatar_url: Text = ""
    description: Text = ""
    birthday: Text = ""


class _TupperGroup(BaseModel):
    id: Id = ""
    name: Text = ""
    tag: Text = ""


class _Export(BaseModel):
    tuppers: Listed
    groups: Annotated[list[_TupperGroup], Field(fail_fast=True)] | None = None


def read(document: dict[str, Any], only: Span | None) -> ImportedRoster:
    export, found = checked(_Export, document, BOT), []
    groups = {group.id: group for group in export.groups or () if group.id}
    unread = left_out.unread(_Export, document)
    if any(left_out.unread(_TupperGroup, each) for each in document.get("groups") or ()):
        unread.append("group-details")
    for place, item in chosen(export.tuppers, only):
        with place.blamed():
            tupper = checked(_Tupper, item, BOT)
        found.append(_character(place, tupper, groups.get(tupper.group_id, _TupperGroup())))
        unread += left_out.unread(_Tupper, item)
    return ImportedRoster(found, left_out.notes(unread), BOT)


def _character(place: SourcePosition, tupper: _Tupper, group: _TupperGroup) -> ImportedCharacter:
    brackets = tupper.brackets or []
    return ImportedCharacter(
        place=place,
        name=tupper.name,
        description=tupper.description or None,
        birthday=birthdays.read(tupper.birthday),
        post_name=" ".join(filter(None, (tupper.nick or tupper.name, tupper.tag))),
        avatar_url=tupper.avatar_url,
        tags=tuple(zip(brackets[::2], brackets[1::2], strict=True)),
        keeps_tags=bool(tupper.show_brackets),
        origins=origins(BOT, tupper.id),
        group=group.name.strip() or group.tag or None,
        group_tag=group.tag or None,
    )
