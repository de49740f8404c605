"""Matches a character's answers to a server's profile fields."""

import zlib
from collections.abc import Mapping, Sequence

from bot.model.applications import LONGEST_ANSWER, ProfileField
from bot.model.characters import Character
from rules.errors import Refusal
from rules.reading.pasted_profiles import label_key

# Discord allows a form this many boxes.
FIELDS_IN_A_FORM = 5


def of(character: Character, fields: Sequence[ProfileField]) -> dict[ProfileField, str]:
    return in_profile(character.profile, fields)


def in_profile(
    profile: Mapping[str, str], fields: Sequence[ProfileField]
) -> dict[ProfileField, str]:
    """Returns the answer to each field, which is empty if there is none."""
    given = {label_key(label): answer for label, answer in profile.items()}
    return {each: given.get(label_key(each.label), "").strip() for each in fields}


def missing(character: Character, fields: Sequence[ProfileField]) -> list[str]:
    return [
        each.label for each, said in of(character, fields).items() if each.required and not said
    ]


def in_form(fields: Sequence[ProfileField], page: int) -> Sequence[ProfileField]:
    return fields[page * FIELDS_IN_A_FORM : (page + 1) * FIELDS_IN_A_FORM]


def checksum(fields: Sequence[ProfileField]) -> int:
    """Returns a number for a form to carry, so that no answer is saved under another label."""
    return zlib.crc32("\n".join(each.label for each in fields).encode())


def put(character: Character, fields: Sequence[ProfileField], given: dict[str, str]) -> None:
    """Sets the answers under these labels. Answers to fields that the server lacks are dropped."""
    before = {each.label: said for each, said in of(character, fields).items()}
    after = before | {label: said.replace("\0", "").strip() for label, said in given.items()}
    for label, said in after.items():
        if len(said) > LONGEST_ANSWER:
            raise Refusal("answer-too-long", typed=label, length=len(said), limit=LONGEST_ANSWER)
    if after != before:
        character.profile = {label: said for label, said in after.items() if said}
