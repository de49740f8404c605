"""The limits on what one person may hand in, and the cleaning of names, posts and reasons."""

import unicodedata

import regex

from bot.model.characters import LONGEST_NAME
from rules.errors import Refusal
from rules.names import SERVER_EMOJI

NAME = LONGEST_NAME
# A scene's title may also name its thread, so it keeps to Discord's limit for that.
TITLE = 100
DESCRIPTION = 2_000
POST = 4_000
REASON = 400
CHARACTERS = 1_000
# A character may have `TAGS` tags, and a tag's two sides may be `TAG` characters long together.
TAGS, TAG = 100, 100
# One person may have this many tags in a server, since any change sorts them all again.
ALL_TAGS = 3_000
# A character may have `SAVED_ROLLS` saved rolls, which is as many as one menu can list.
SAVED_ROLLS, ROLL_NAME = 25, 32
GROUP_TAG = 50
STAT_LINE = 4_000
# A match's record can hold no more HP or MP than this.
POOL = 100_000

# These characters would reverse the direction of the rest of a roll line, numbers and all.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])

# Hangul fillers and the empty Braille cell count as letters and symbols, and show nothing.
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")
# A post needs one character that shows. Zero-width spaces, joiners and fillers do not.
_VISIBLE = regex.compile(r"[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")


def visible_name(typed: str) -> str:
    """Returns the name on one line, or "" if there is nothing in it to see."""
    # A server's emoji would show as its code in a name, so it is dropped. If nothing else is left,
    # the emoji's own name is used.
    for emoji in (" ", r" \1 "):
        text = unicodedata.normalize("NFC", SERVER_EMOJI.sub(emoji, typed))
        words = text.translate(_DIRECTION_CONTROLS).translate(_BLANKS).split()
        name = "".join(char for char in " ".join(words) if unicodedata.category(char) != "Cc")
        if any(unicodedata.category(char)[0] in "LNPS" for char in name):
            return name
    return ""


def clean_name(typed: str) -> str:
    name = visible_name(typed)
    if not name:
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
    if not _VISIBLE.search(text):
        raise Refusal("post-empty")
    if len(text) > POST:
        raise Refusal("post-too-long", length=len(text), limit=POST)
    return text


def clean_reason(typed: str) -> str:
    if len(typed) > REASON:
        raise Refusal("reason-too-long", length=len(typed), limit=REASON)
    return " ".join(typed.replace("\0", "").split())
