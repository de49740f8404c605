"""A message that is ready to send, by whichever route."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord

from bot.text.language import _, ngettext

# Discord's limits.
CONTENT = 2_000
DESCRIPTION = 4_096
CHOICES = 25
LABEL = 100

RED = discord.Colour(0xC0392B)
GOLD = discord.Colour(0xF1C40F)
BLUE = discord.Colour(0x5865F2)
GREY = discord.Colour(0x80848E)
_ROOM = 3_900


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    alt: str | None = None


class _ClosingFile(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, which keeps its megabytes until a collection."""
        super().close()
        self.fp.close()


@dataclass
class Message:
    content: str = ""
    embed: discord.Embed | None = None
    view: discord.ui.View | None = None
    uploads: Sequence[Upload] = field(default_factory=tuple)
    # The only people whom it may ping.
    ping: Sequence[int] = ()

    def drop_uploads(self) -> None:
        if self.uploads:
            self.uploads = ()
            if self.embed:
                self.embed.set_image(url=None).set_thumbnail(url=None)
            self.content += "\n-# " + _("A file is left out: I lack Attach Files here.")

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's ways to send."""
        parts = {
            "content": self.content,
            "embed": self.embed,
            "view": self.view,
            "files": self._files(),
            "allowed_mentions": self._mentions(),
        }
        return {key: part for key, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        """Arguments that replace all of an existing message."""
        return {
            "content": self.content or None,
            "embed": self.embed,
            "view": self.view,
            "attachments": self._files(),
            "allowed_mentions": self._mentions(),
        }

    def _files(self) -> list[discord.File]:
        # A File can be read once, so each attempt gets its own.
        return [
            _ClosingFile(BytesIO(each.data), each.name, description=each.alt)
            for each in self.uploads
        ]

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in dict.fromkeys(self.ping)]
        return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


def fit(lines: Sequence[str]) -> str:
    """As many of the first lines as an embed holds."""
    room = _ROOM
    for count, line in enumerate(lines):
        if (room := room - len(line) - 1) < 0:
            rest = ngettext("…and {n} more.", "…and {n} more.", len(lines) - count)
            return "\n".join([*lines[:count], rest])
    return "\n".join(lines)
