"""Checks a server's own abilities before they are kept. See docs/reference/abilities.md."""

from rules.defenders.custom_abilities.loader import LONGEST_FILE, MOST_ABILITIES, check, check_one

__all__ = ["LONGEST_FILE", "MOST_ABILITIES", "check", "check_one"]
