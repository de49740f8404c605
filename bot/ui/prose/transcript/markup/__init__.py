"""Discord's markup, shown outside Discord. Dates and stand-ins are in the current language."""

from collections.abc import Callable

from bot.ui.prose.transcript.markup.mentions_and_times import mentioned
from bot.ui.prose.transcript.markup.names import Mentioned, Names
from bot.ui.prose.transcript.markup.parsing import parse
from bot.ui.prose.transcript.markup.tree import Parts

__all__ = ["Mentioned", "Names", "Read", "mentioned", "parse"]

# `parse`, with its names given. Both formats share one, so that a post is parsed once.
Read = Callable[[str], Parts]
