"""The text of scenes: their posting orders, happenings, checks and XP."""

# Importing these modules registers their lines.
# Importing these registers their lines.
from bot.text.scenes import (  # noqa: F401
    campaign_sheets,  # noqa: F401
    checks,
    experience,
    random_tables,
)
