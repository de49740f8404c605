"""A person, apart from any server."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(kw_only=True)
class Person:
    """Someone's own settings, which hold in every server."""

    user_id: int
    reminders: str = "channel"
    away_until: datetime | None = None
    # A typed message has no locale, so this is that of the command that set their tags.
    language: str | None = None
    # They have been told that a post in character cannot show every server's emoji.
    told_of_emoji: bool = False


@dataclass(kw_only=True)
class Letter:
    """Something that one person must get, and that is kept until they have."""

    id: int = 0
    guild_id: int
    channel_id: int
    user_id: int
    # "prose" that could not be posted, or the `Approval` that a sheet was given.
    kind: str
    # The character's.
    name: str = ""
    # The prose, or the moderator's reason.
    text: str
