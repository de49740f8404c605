"""A character's tags, and the patterns that people write them as."""

import re

from bot.model.characters import Tag
from bot.play import limits
from rules.errors import Refusal

# A message that starts with one of these is left alone.
OUT_OF_CHARACTER = ("\\", "((", "//")
# The placeholder is first looked for as a whole word, so that `context:text` is read rightly.
_PLACEHOLDERS = (re.compile(r"(?i)\btexto?\b"), re.compile(r"(?i)texto?"))


def clean(prefix: str, suffix: str) -> Tag | None:
    """Returns the tag trimmed as Discord trims a message, or None if nothing is left of it."""
    tag = Tag(prefix.replace("\0", "").lstrip(), suffix.replace("\0", "").rstrip())
    return tag if tag.prefix or tag.suffix else None


def read(pattern: str) -> Tag:
    """Reads a tag from a pattern such as `w:text` or `[text]`."""
    if not (found := next(filter(None, ([*each.finditer(pattern)] for each in _PLACEHOLDERS)), [])):
        raise Refusal("tag-no-text", typed=pattern)
    if not (tag := clean(pattern[: found[-1].start()], pattern[found[-1].end() :])):
        raise Refusal("tag-empty")
    return tag


def check(tag: Tag) -> None:
    if (length := len(tag.prefix + tag.suffix)) > limits.TAG:
        raise Refusal("tag-too-long", length=length, limit=limits.TAG)
    if start := next(filter(tag.prefix.startswith, OUT_OF_CHARACTER), None):
        raise Refusal("tag-out-of-character", typed=start)


def written(tag: Tag, placeholder: str = "text") -> str:
    return f"{tag.prefix}{placeholder}{tag.suffix}"


def bare(tag: Tag) -> Tag:
    """Returns the tag without its outer spaces, which are too little to tell characters apart."""
    return Tag(tag.prefix.strip(), tag.suffix.strip())
