"""Puts lengths of time into words, and writes moments as Discord's timestamps."""

from datetime import datetime

from bot.play.durations import DAY, HOUR, MINUTE
from bot.text.language import ngettext


def duration(seconds: int) -> str:
    # People say "48 hours", and count in days only from three days on.
    days = seconds // DAY if seconds >= 3 * DAY else 0
    hours, rest = divmod(seconds - days * DAY, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    parts = (
        days and ngettext("{n} day", "{n} days", days),
        hours and ngettext("{n} hour", "{n} hours", hours),
        minutes and ngettext("{n} minute", "{n} minutes", minutes),
        rest and ngettext("{n} second", "{n} seconds", rest),
    )
    return " ".join(part for part in parts if part)


def moment(when: datetime, style: str = "R") -> str:
    """Returns a timestamp in Discord's markup, which each reader sees in their own time zone."""
    return f"<t:{int(when.timestamp())}:{style}>"
