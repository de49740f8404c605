"""What is stored about a person apart from any server: their settings and their letters."""

from dataclasses import dataclass
from datetime import datetime

from bot.model.dice import Check, RollSummary


@dataclass(kw_only=True)
class Person:
    """Someone's own settings, which hold in every server."""

    user_id: int
    reminders: str = "channel"
    away_until: datetime | None = None
    # A typed message has no locale, so it takes this one, from the command that set their tags.
    language: str | None = None
    # They have been told that a post in character cannot show every server's emoji.
    told_of_emoji: bool = False
    # A reply to one of their characters notifies them.
    reply_notices: bool = True


@dataclass(kw_only=True)
class Letter:
    """Something that one person must get, and that is kept until they have."""

    id: int = 0
    guild_id: int
    channel_id: int
    user_id: int
    # The kind is "prose" for prose that could not be posted, or else the `Approval` of a sheet.
    kind: str
    # The letter is about the character of this name.
    name: str = ""
    # The text is the prose, or the moderator's reason.
    text: str
    # A game master's letter about a player's secret roll has that roll.
    roll: Check | RollSummary | None = None
    # A letter about a suspension has its end here, and the server's name in `name`.
    until: datetime | None = None
