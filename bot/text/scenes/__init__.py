"""The text of scenes: their posting orders, happenings, checks and XP."""

# Importing these modules registers their lines.
from bot.text.scenes import campaign_sheets, checks, experience, random_tables  # noqa: F401
