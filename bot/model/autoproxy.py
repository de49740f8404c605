"""Whom someone's untagged messages are posted as."""

from dataclasses import dataclass
from enum import StrEnum


class AutoproxyMode(StrEnum):
    OFF = "off"
    CHARACTER = "character"
    STICKY = "sticky"


@dataclass(kw_only=True)
class Autoproxy:
    """What `/speak` holds for one person in a thread, a channel or a whole server."""

    guild_id: int
    user_id: int
    place_id: int
    # None where a wider place decides.
    mode: str | None = None
    # The one that was chosen, or else the last one that was used there.
    character_id: int | None = None
