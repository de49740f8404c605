"""House rules as text that people write and edit."""

from bot.play.rulebook.reading import change, read, read_body
from bot.play.rulebook.settings import BODY, SETTINGS, Setting
from bot.play.rulebook.writing import write, write_body

__all__ = ["BODY", "SETTINGS", "Setting", "change", "read", "read_body", "write", "write_body"]
