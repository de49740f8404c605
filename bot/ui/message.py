"""A message that is ready to send or to edit in, with Discord's limits and the bot's colours."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord

from bot.text.language import _, ngettext

# Discord sets these limits on a message's text, an embed's description, and a menu's options.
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
        """Closes the buffer too.

        discord.py leaves it in a reference cycle, which would keep its megabytes in memory until
        the garbage collector runs.
        """
        super().close()
        self.fp.close()


@dataclass
class Message:
    content: str = ""
    embed: discord.Embed | None = None
    view: discord.ui.View | None = None
    uploads: Sequence[Upload] = field(default_factory=tuple)
    # The message may ping only the users and the roles with these ids.
    ping: Sequence[int] = ()
    ping_roles: Sequence[int] = ()

    def drop_uploads(self) -> None:
        if self.uploads:
            self.uploads = ()
            if self.embed:
                self.embed.set_image(url=None).set_thumbnail(url=None)
            self.content += "\n-# " + _("A file is left out: I lack Attach Files here.")

    def to_send(self) -> dict[str, Any]:
        """Returns keyword arguments that suit any of discord.py's ways to send a message."""
        parts = {
            "content": self.content,
            "embed": self.embed,
            "view": self.view,
            "files": self._files(),
            "allowed_mentions": self._mentions(),
        }
        return {key: part for key, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        """Returns keyword arguments for an edit that replaces all of an existing message."""
        return {
            "content": self.content or None,
            "embed": self.embed,
            "view": self.view,
            "attachments": self._files(),
            "allowed_mentions": self._mentions(),
        }

    def _files(self) -> list[discord.File]:
        # A File can be read only once, so each attempt to send gets its own.
        return [
            _ClosingFile(BytesIO(each.data), each.name, description=each.alt)
            for each in self.uploads
        ]

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in dict.fromkeys(self.ping)]
        roles = [discord.Object(role_id) for role_id in self.ping_roles] or False
        return discord.AllowedMentions(everyone=False, roles=roles, users=users, replied_user=False)


def as_many_as_fit(lines: Iterable[str]) -> list[str]:
    """Returns as many of the first lines as an embed holds."""
    room, kept = _ROOM, []
    for line in lines:
        if (room := room - len(line) - 1) < 0:
            break
        kept.append(line)
    return kept


def fit(lines: Sequence[str]) -> str:
    """Joins as many of the first lines as an embed holds, and says how many are left out."""
    kept = as_many_as_fit(lines)
    if left_out := len(lines) - len(kept):
        kept.append(ngettext("…and {n} more.", "…and {n} more.", left_out))
    return "\n".join(kept)
