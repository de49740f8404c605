"""Draws Discord's markup with the stories' renderer, and keeps its links inside the demo."""

import re
from dataclasses import replace
from datetime import timedelta

from babel import Locale
from babel.dates import format_timedelta
from markupsafe import Markup
from simcord.backend.cdn import CDN_BASE

from bot.demo.visit import Visit
from bot.ui.prose.transcript.markup import Names, html, parse
from bot.ui.prose.transcript.markup.tree import (
    Chip,
    HeadingBlock,
    Link,
    ListBlock,
    Part,
    Parts,
    QuoteBlock,
    Small,
    Styled,
)

_MESSAGE_LINK = re.compile(r"https://discord\.com/channels/(?:\d+|@me)/(\d{1,20})(?:/(\d{1,20}))?")
_CHANNEL = re.compile(r"<#(\d+)>")
_RELATIVE_TIME = re.compile(r"<t:(-?\d+):R>")


def local_file(url: str | None) -> str | None:
    """Returns where the demo serves an attachment, or None for a file on any other host."""
    is_ours = url and url.startswith(f"{CDN_BASE}/attachments/")
    return url.removeprefix(CDN_BASE) if url and is_ours else None


class MarkupDrawer:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._names = Names(
            {key: user.name for key, user in visit.backend.users.items()},
            {role.id: role.name for role in visit.server.guild.roles.values()},
            {each.id: each.name for each in visit.channels if each.name},
        )

    def __call__(self, text: str) -> Markup:
        return html.write(self._adapted(parse(text, self._names)))

    def address(self, url: str) -> str:
        """Returns where a link leads. One to a message or a file of Discord's stays in the demo."""
        if found := _MESSAGE_LINK.fullmatch(url):
            return self._visit.link(int(found[1])) + (f"#m{found[2]}" if found[2] else "")
        return local_file(url) or url

    def _adapted(self, parts: Parts) -> Parts:
        return tuple(map(self._adapt, parts))

    def _adapt(self, part: Part) -> Part:
        match part:
            case Styled() | QuoteBlock() | HeadingBlock() | Small():
                return replace(part, parts=self._adapted(part.parts))
            case ListBlock():
                return replace(part, items=tuple(map(self._adapted, part.items)))
            case Link(url, ()) if found := _MESSAGE_LINK.fullmatch(url):
                label = f"<#{found[1]}>" + (" › 💬" if found[2] else "")
                return Link(self.address(url), parse(label, self._names))
            case Link():
                return replace(part, url=self.address(part.url))
            case Chip(source=source) if found := _CHANNEL.fullmatch(source):
                return Link(self._visit.link(int(found[1])), (part,))
            case Chip(source=source) if found := _RELATIVE_TIME.fullmatch(source):
                return replace(part, text=self._relative(int(found[1])))
        return part

    def _relative(self, timestamp: int) -> str:
        simulation = self._visit.simulation
        ahead = timedelta(seconds=timestamp - simulation.now.timestamp())
        locale = Locale.parse(simulation.locale, sep="-")
        return format_timedelta(ahead, threshold=0.95, add_direction=True, locale=locale)
