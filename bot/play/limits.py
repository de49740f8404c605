"""How much text and how many things one person may hand in."""

import unicodedata

from rules.errors import Refusal

NAME = 80
DESCRIPTION = 2_000
POST = 4_000
REASON = 400
CHARACTERS = 100

# These would turn the rest of a roll line around, numbers and all.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def clean_name(typed: str) -> str:
    """A name on one line, with something in it to see."""
    words = unicodedata.normalize("NFC", typed).translate(_DIRECTION_CONTROLS).split()
    name = "".join(char for char in " ".join(words) if unicodedata.category(char) != "Cc")
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise Refusal("name-empty")
    if len(name) > NAME:
        raise Refusal("name-too-long", length=len(name), limit=NAME)
    return name


def clean_description(typed: str) -> str:
    if len(typed) > DESCRIPTION:
        raise Refusal("description-too-long", length=len(typed), limit=DESCRIPTION)
    return typed.replace("\0", "").strip()


def clean_post(typed: str) -> str:
    text = typed.replace("\0", "").strip()
    if not text:
        raise Refusal("post-empty")
    if len(text) > POST:
        raise Refusal("post-too-long", length=len(text), limit=POST)
    return text


def clean_reason(typed: str) -> str:
    if len(typed) > REASON:
        raise Refusal("reason-too-long", length=len(typed), limit=REASON)
    return " ".join(typed.replace("\0", "").split())
