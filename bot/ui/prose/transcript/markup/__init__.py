"""Parses Discord's markup and writes it as HTML or Markdown, to be read outside Discord.

Dates, and the words that stand in for unknown names, are in the current language.
"""

from collections.abc import Callable

from bot.ui.prose.transcript.markup.mentions_and_times import Mentioned, Names, mentioned
from bot.ui.prose.transcript.markup.parsing import parse
from bot.ui.prose.transcript.markup.tree import Parts

__all__ = ["Mentioned", "Names", "Read", "mentioned", "parse"]

# A `Read` is `parse` with its names already given. The HTML and Markdown writers share one that
# caches, so that each post is parsed once.
Read = Callable[[str], Parts]
