"""House rules as text that people write and edit."""

from bot.play.arena.settings.house_rules_text.export import write, write_body
from bot.play.arena.settings.house_rules_text.parser import change, read, read_body
from bot.play.arena.settings.house_rules_text.single_values import BODY, SETTINGS, apply_preset

__all__ = ["BODY", "SETTINGS", "apply_preset", "change", "read", "read_body", "write", "write_body"]
