"""Finds custom emoji, which Discord turns into `:name:` in a post that may not use them."""

import re

_EMOJI = re.compile(r"<a?(:\w{1,32}:)\d+>")


def by_name(text: str) -> str:
    """Gives the text as it would stand if none of its emoji could be shown."""
    return _EMOJI.sub(r"\1", text)


def count(text: str) -> int:
    return len(_EMOJI.findall(text))


def reads_as(shown: str, sent: str) -> bool:
    """Tells whether a message shows that text, allowing for what Discord changes in it."""
    return by_name(shown).strip() == by_name(sent).strip()
