"""The autoproxy setting, which posts someone's untagged messages as a character."""

from dataclasses import dataclass
from enum import StrEnum


class AutoproxyMode(StrEnum):
    OFF = "off"
    CHARACTER = "character"
    STICKY = "sticky"


@dataclass(kw_only=True)
class Autoproxy:
    """One person's `/speak` setting for a thread, a channel or a whole server."""

    guild_id: int
    user_id: int
    place_id: int
    # None leaves the mode to the setting of the channel or server around this place.
    mode: str | None = None
    # The person chose this character, or else used it last in this place.
    character_id: int | None = None
