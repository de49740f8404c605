"""Lists what an export holds that Riposte does not keep, so that nothing is dropped unsaid."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from rules.reading.drafts import Note

NOTE = "left-out"
# These are the kinds of thing that are left out, in the order that they are listed, with the keys
# that the bots use for each.
KINDS = {
    "banners": ("banner",),
    "second-avatars": (),
    "group-details": (),
    "switches": ("switches",),
    "accounts": ("accounts",),
    "profile": ("name", "description", "pronouns", "color"),
    "settings": ("config", "webhook_url", "timezone", "tts"),
    "statistics": (
        "created",
        "created_at",
        "last_used",
        "last_message_timestamp",
        "message_count",
        "posts",
    ),
}
_KIND_OF = {key: kind for kind, keys in KINDS.items() for key in keys}
# These mean something only to the other bot's own database.
_INTERNAL = {"version", "id", "uuid", "system", "user_id", "position", "group_pos", "avatar"}
_MOST_UNKNOWN, _LONGEST_KEY = 5, 30


def unread(shape: type[BaseModel], item: dict[str, Any]) -> list[str]:
    """Returns the kind of each value that `shape` does not read, or its key if it is unknown."""
    read = shape.model_fields.keys() | _INTERNAL
    keys = (key for key, value in item.items() if value and key not in read)
    return [_KIND_OF.get(key, key) for key in keys if not key.endswith("_privacy")]


def notes(found: Iterable[str]) -> list[Note]:
    """Returns one note for the whole file, or none if all of it is kept."""
    distinct = dict.fromkeys(found)
    unknown = [each for each in distinct if each not in KINDS and each.isprintable()]
    listed = [kind for kind in KINDS if kind in distinct]
    listed += [key[:_LONGEST_KEY] for key in unknown[:_MOST_UNKNOWN]]
    more = max(0, len(unknown) - _MOST_UNKNOWN)
    return [Note(NOTE, "", stats=tuple(listed), value=more)] if listed else []
