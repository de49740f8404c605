"""Fills in the page's templates for a visit. Jinja escapes every text that is put into them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any
from urllib.parse import quote

import discord
from babel import Locale
from babel.dates import format_skeleton
from jinja2 import Environment, PackageLoader, StrictUndefined
from simcord.backend.models import Message
from simcord.enums import MessageType

from bot.demo import fields
from bot.demo.actions import Fragment
from bot.demo.example_server import MEMBERS
from bot.demo.markup import MarkupDrawer, local_file
from bot.demo.visit import Visit
from bot.text.catalogues import LANGUAGES
from bot.text.language import _, command_name

TEMPLATES = Environment(
    loader=PackageLoader("bot.demo"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals |= {
    "_": _,
    "MEMBERS": MEMBERS,
    "LANGUAGES": {each: Locale.parse(each, sep="-").language_name for each in LANGUAGES},
    "MessageType": MessageType,
    "menu_of": fields.of_component,
    "command_name": command_name,
}
# Discord shows one heading for an author's messages that follow each other this closely.
_ONE_HEADING = timedelta(minutes=7)


def page(visit: Visit, *, is_arrival: bool) -> str:
    """Draws the whole page. A visitor who has just arrived is shown the suggestions."""
    visit.mark_read()
    return TEMPLATES.get_template("page.html").render(_context(visit), is_arrival=is_arrival)


def fragment(visit: Visit, wanted: Fragment) -> str:
    macros = TEMPLATES.get_template("fragments.html").make_module(_context(visit))
    return str(getattr(macros, wanted.macro)(**wanted.arguments))


def _context(visit: Visit) -> dict[str, Any]:
    locale = Locale.parse(visit.simulation.locale, sep="-")

    def when(moment: datetime | str) -> str:
        moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        day, time = (
            format_skeleton(each, moment.astimezone(), locale=locale) for each in ("MMMd", "Hm")
        )
        return f"{day}, {time}"

    return {
        "visit": visit,
        "here": visit.entry(visit.channel),
        "markup": MarkupDrawer(visit),
        "when": when,
        "file_address": _file_address,
        "files_outside_embeds": _files_outside_embeds,
        "is_loading": lambda message: message.flags & discord.MessageFlags.loading.flag,
        "continuing": _continuing(visit.messages),
    }


def _file_address(message: Message, url: str | None) -> str | None:
    """Returns where the page finds a file, which an embed may name as one of its attachments."""
    attached = {f"attachment://{each['filename']}": each["url"] for each in message.attachments}
    path = local_file(attached.get(url or "", url))
    return quote(path) if path else None


def _files_outside_embeds(message: Message) -> list[dict[str, Any]]:
    shown = {
        _file_address(message, embed[key].get(url))
        for embed in message.embeds
        for key, url in (("image", "url"), ("thumbnail", "url"), ("author", "icon_url"))
        if key in embed
    }
    return [
        each for each in message.attachments if _file_address(message, each["url"]) not in shown
    ]


def _continuing(messages: Sequence[Message]) -> set[int]:
    """Returns the ids of the messages that are shown under the heading of the one before."""

    def speaker(message: Message) -> tuple[object, ...]:
        return message.author_id, message.author_name, message.author_avatar, message.is_ephemeral

    return {
        after.id
        for before, after in pairwise(messages)
        if speaker(before) == speaker(after)
        and before.type != MessageType.THREAD_CREATED
        and after.type == MessageType.DEFAULT
        and not after.reference
        and datetime.fromisoformat(after.timestamp) - datetime.fromisoformat(before.timestamp)
        < _ONE_HEADING
    }
