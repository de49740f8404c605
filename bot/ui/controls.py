"""Builds buttons, menus and forms without callbacks. `cogs.control_router` answers them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.model.activity import Destination
from bot.play import limits
from bot.text.language import _
from bot.text.markup import clip
from bot.ui.control_ids import Controls
from bot.ui.message import CHOICES, LABEL, Message

Item = ui.Item[Any]
Option = discord.SelectOption


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
) -> Item:
    return ui.Button(label=clip(label, 80), custom_id=custom_id, style=style, emoji=emoji)


def home_button() -> Item:
    return button(_("Home"), Controls.HOME.id(), emoji="🏠")


def link_button(label: str, url: str) -> Item:
    return ui.Button(label=clip(label, 80), url=url)


def address(place: Destination, message_id: int | None) -> str:
    """Returns the URL of a message, or of its channel if there is no message."""
    channel = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def option(label: str, value: str, hint: str = "", *, chosen: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(label, LABEL), value=value, description=clip(hint, LABEL) or None, default=chosen
    )


def menu(
    placeholder: str,
    custom_id: str,
    options: Iterable[discord.SelectOption],
    *,
    required: bool = True,
    most: int = 1,
) -> Item:
    return ui.Select(
        custom_id=custom_id,
        placeholder=placeholder,
        options=list(options)[:CHOICES],
        min_values=int(required),
        max_values=most,
        required=required,
    )


def member_menu(placeholder: str, custom_id: str) -> Item:
    return ui.UserSelect(custom_id=custom_id, placeholder=placeholder)


class _SentView(ui.View):
    """discord.py keeps every running view in memory for good, and only sends a finished one."""

    def is_finished(self) -> bool:
        # `stop` would not do, since it has no effect on a view that a worker's thread has made.
        return True


def rows(*lines: Sequence[Item]) -> ui.View | None:
    view = _SentView(timeout=None)
    for row, items in enumerate(filter(None, lines)):
        for item in items:
            item.row = row
            view.add_item(item)
    return view if view.children else None


def pager(id_of: Callable[[int], str], page: int, more: bool) -> ui.View | None:
    back = [button(_("Previous"), id_of(page - 1))] if page else []
    on = [button(_("Next"), id_of(page + 1))] if more else []
    return rows(back + on)


def field(label: str, item: Item, hint: str | None = None) -> Item:
    return ui.Label(text=clip(label, 45), component=item, description=hint and clip(hint, LABEL))


def checkbox(label: str, key: str, ticked: bool = False, hint: str | None = None) -> Item:
    return field(label, ui.Checkbox(custom_id=key, default=ticked), hint)


def text_box(
    key: str, limit: int, value: str = "", *, long: bool = False, required: bool = True
) -> Item:
    return ui.TextInput(
        custom_id=key,
        default=value or None,
        max_length=limit,
        required=required,
        style=discord.TextStyle.paragraph if long else discord.TextStyle.short,
    )


def form(title: str, custom_id: str, fields: Iterable[Item]) -> ui.Modal:
    modal = ui.Modal(title=clip(title, 45), custom_id=custom_id, timeout=None)
    for each in fields:
        modal.add_item(each)
    modal.stop()
    return modal


def refill(form: ui.Modal, typed: Mapping[str, str], fresh: Collection[str]) -> None:
    """Puts what was typed back into a form's text boxes, except those named in `fresh`."""
    for item in form.walk_children():
        if isinstance(item, ui.TextInput) and item.custom_id not in fresh:
            item.default = typed.get(item.custom_id)


def confirmation(question: str, label: str, custom_id: str) -> Message:
    buttons = [
        button(label, custom_id, ButtonStyle.danger),
        button(_("Cancel"), Controls.CANCEL.id()),
    ]
    return Message(question, view=rows(buttons))


def with_way_home(text: str) -> Message:
    return Message(text, view=rows([home_button()]))


def post_field(text: str = "", *, required: bool = True) -> Item:
    box = text_box("post", limits.POST, text, long=True, required=required)
    return field(_("Your post"), box)
