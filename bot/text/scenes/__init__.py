"""The text of scenes: their posting orders, happenings, checks and XP."""

from bot.text.scenes import checks, experience  # noqa: F401 (importing them registers their lines)
