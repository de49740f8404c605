"""Does what a visitor asks for on the page, as the member whom they are playing.

Each action is named after the address that the page posts to. It returns a dialog to show next, or
the address of a page to go to, or nothing.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from simcord import InteractionResult
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.demo import command_picker, example_server, fields
from bot.demo.command_picker import PickerEntry
from bot.demo.fields import InputField, Posted, typed_text, uploads
from bot.demo.visit import Visit
from bot.text.language import _
from bot.ui.message import CONTENT


@dataclass(frozen=True)
class Fragment:
    """A part of the page, as the name of a macro in `fragments.html` and its arguments."""

    macro: str
    arguments: dict[str, Any] = field(default_factory=dict)


class NotPossible(Exception):
    """The page asked for something that cannot be done. The message is for the visitor."""


Answer = Fragment | str | None
Action = Callable[[Visit, Posted], Awaitable[Answer]]
ACTIONS: dict[str, Action] = {}


def _action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


def _message(visit: Visit, posted: Posted) -> Message:
    if message := visit.message(int(posted["message"])):
        return message
    raise NotPossible(_("That message is gone."))


def _content(visit: Visit, typed: str) -> str:
    if len(text := visit.with_mentions(typed)) > CONTENT:
        raise NotPossible(
            _(
                "Discord takes {limit} characters in a message. Shorten it, or use /say.",
                limit=CONTENT,
            )
        )
    return text


def _command(visit: Visit, typed: str) -> tuple[PickerEntry, str]:
    if found := command_picker.typed_out(visit, typed):
        return found
    raise NotPossible(_("There is no such command here. Type / to see the list."))


def _answer(visit: Visit, result: InteractionResult) -> Fragment | None:
    """Returns the form that the bot opened in answer to an interaction, if it opened one."""
    if not result.acknowledged:
        raise NotPossible(_("Riposte did not answer. The terminal may say why."))
    if not (form := result.modal):
        return None
    visit.simulation.forms[visit.member.id, form["custom_id"]] = result
    inputs = fields.of_form(visit, form)
    return Fragment(
        "form", {"title": form["title"], "form_id": form["custom_id"], "inputs": inputs}
    )


@_action
async def send(visit: Visit, posted: Posted) -> Answer:
    typed = typed_text(posted, "text").strip()
    if typed.startswith("/") and command_picker.matching(visit, typed):
        return await pick_command(visit, posted)
    text, files = _content(visit, typed), uploads(posted.getall("files", []))
    if not (text or files):
        return None
    replied = _message(visit, posted) if posted.get("message") else None
    async with visit.simulation.acting():
        if visit.is_direct:
            stored = visit.backend.store_attachments(visit.channel.id, files)
            reference = replied and {"message_id": str(replied.id)}
            await visit.member.send_dm(text, attachments=stored, reference=reference)
        else:
            reply_to = visit.handle(replied) if replied else None
            await visit.member.send(visit.channel, text, reply_to=reply_to, attachments=files)
    return None


@_action
async def list_commands(visit: Visit, posted: Posted) -> Answer:
    found = command_picker.matching(visit, typed_text(posted, "text"))
    return Fragment("command_list", {"commands": found})


@_action
async def pick_command(visit: Visit, posted: Posted) -> Answer:
    """Opens a command's options, or has the page send it at once if nothing is left to enter."""
    typed = typed_text(posted, "text").strip()
    if not command_picker.typed_out(visit, typed):
        # As in Discord, Enter takes the first command in the list if none was picked.
        first = (each.name for each in command_picker.matching(visit, typed))
        typed = f"/{posted.get('command') or next(first, '')}"
    command, rest = _command(visit, typed)
    inputs = command_picker.fields_of(visit, command, rest)
    is_understood = all(
        any(choice.is_chosen for choice in each.choices)
        if each.choices
        else "file" not in each.kind
        for each in inputs
        if each.text
    )
    was_typed_out = "command" not in posted and typed == typed_text(posted, "text").strip()
    is_complete = not inputs or (is_understood and (was_typed_out or bool(rest)))
    return Fragment("command", {"command": command, "inputs": inputs, "is_complete": is_complete})


def _options(visit: Visit, posted: Posted) -> tuple[PickerEntry, dict[str, Any]]:
    command, _rest = _command(visit, f"/{posted['command']}")
    given = {each.name: each.read(posted) for each in command_picker.fields_of(visit, command)}
    return command, {
        name: visit.with_mentions(value) if isinstance(value, str) else value
        for name, value in given.items()
        if value not in (None, "")
    }


@_action
async def run_command(visit: Visit, posted: Posted) -> Answer:
    command, options = _options(visit, posted)
    async with visit.simulation.acting():
        if visit.is_direct:
            result = await visit.member.user.slash(command.name, **options)
        else:
            result = await visit.member.slash(visit.channel, command.name, **options)
    return _answer(visit, result)


@_action
async def autocomplete(visit: Visit, posted: Posted) -> Answer:
    command, options = _options(visit, posted)
    focused = typed_text(posted, "focused")
    asked = command.name, focused, str(options.pop(focused, ""))
    async with visit.simulation.turn():
        if visit.is_direct:
            found = await visit.member.user.autocomplete(*asked, **options)
        else:
            found = await visit.member.autocomplete(visit.channel, *asked, **options)
    return Fragment("autocomplete_list", {"choices": found})


@_action
async def press(visit: Visit, posted: Posted) -> Answer:
    message = visit.handle(_message(visit, posted))
    async with visit.simulation.acting():
        result = await visit.actor.click(message, custom_id=posted["control"])
    return _answer(visit, result)


def _menu(visit: Visit, posted: Posted) -> InputField:
    for each in walk_components(_message(visit, posted).components):
        if each.get("custom_id") == posted["control"]:
            return fields.of_component(visit, each)
    raise NotPossible(_("That menu is gone."))


@_action
async def open_menu(visit: Visit, posted: Posted) -> Answer:
    return Fragment("menu", {"message": _message(visit, posted), "menu": _menu(visit, posted)})


@_action
async def choose(visit: Visit, posted: Posted) -> Answer:
    message, menu = visit.handle(_message(visit, posted)), _menu(visit, posted)
    async with visit.simulation.acting():
        result = await visit.actor.select(message, menu.read(posted), custom_id=menu.name)
    return _answer(visit, result)


@_action
async def submit_form(visit: Visit, posted: Posted) -> Answer:
    opened = visit.simulation.forms.get((visit.member.id, posted["form"]))
    if not (opened and opened.modal):
        raise NotPossible(_("This form has expired. Copy what you wrote, and open it again."))
    values = {each.name: each.read(posted) for each in fields.of_form(visit, opened.modal)}
    async with visit.simulation.acting():
        result = await visit.actor.submit_modal(opened, values)
    return _answer(visit, result)


@_action
async def open_message_menu(visit: Visit, posted: Posted) -> Answer:
    apps = command_picker.message_menus(visit)
    return Fragment("message_menu", {"message": _message(visit, posted), "apps": apps})


@_action
async def run_app(visit: Visit, posted: Posted) -> Answer:
    message = visit.handle(_message(visit, posted))
    async with visit.simulation.acting():
        result = await visit.member.context_menu(visit.channel, posted["app"], message)
    return _answer(visit, result)


@_action
async def open_editor(visit: Visit, posted: Posted) -> Answer:
    return Fragment("editor", {"message": _message(visit, posted)})


@_action
async def edit(visit: Visit, posted: Posted) -> Answer:
    message, text = (
        visit.handle(_message(visit, posted)),
        _content(visit, typed_text(posted, "text")),
    )
    async with visit.simulation.acting():
        await visit.actor.edit(message, text)
    return None


@_action
async def delete(visit: Visit, posted: Posted) -> Answer:
    message = visit.handle(_message(visit, posted))
    async with visit.simulation.acting():
        await visit.actor.delete(message)
    return None


@_action
async def dismiss(visit: Visit, posted: Posted) -> Answer:
    if (message := _message(visit, posted)).is_ephemeral:
        visit.simulation.dismissed.add(message.id)
    return None


@_action
async def react(visit: Visit, posted: Posted) -> Answer:
    message, emoji = _message(visit, posted), posted["emoji"]
    reaction = message.reaction_for(emoji)
    is_new = not (reaction and visit.member.id in reaction.user_ids)
    async with visit.simulation.acting():
        await visit.actor.set_reaction(visit.handle(message), emoji, reacted=is_new)
    return None


@_action
async def open_thread_form(visit: Visit, posted: Posted) -> Answer:
    return Fragment("thread_form")


@_action
async def start_thread(visit: Visit, posted: Posted) -> Answer:
    name, text = typed_text(posted, "name").strip(), typed_text(posted, "text").strip()
    if not name or visit.kind_of(visit.channel) not in ("text", "forum"):
        raise NotPossible(_("A thread needs a name, and a channel or a forum to be in."))
    async with visit.simulation.acting():
        env = visit.simulation.env
        thread = await example_server.start_thread(env, visit.channel, visit.member, name)
        if text:
            await visit.member.send(thread, visit.with_mentions(text))
    return visit.link(thread.id)


@_action
async def confirm_thread_deletion(visit: Visit, posted: Posted) -> Answer:
    return Fragment("thread_deletion")


@_action
async def delete_thread(visit: Visit, posted: Posted) -> Answer:
    if not (visit.channel.is_thread and visit.permissions.manage_threads):
        raise NotPossible(_("Only staff can delete a thread."))
    parent_id = visit.backend.channels[visit.channel.id].parent_id
    async with visit.simulation.acting():
        visit.backend.delete_channel(visit.channel.id)
        await visit.simulation.env.settle()
    return visit.link(parent_id)


@_action
async def open_members(visit: Visit, posted: Posted) -> Answer:
    return Fragment("members")


@_action
async def confirm_starting_over(visit: Visit, posted: Posted) -> Answer:
    return Fragment("starting_over")


@_action
async def jump(visit: Visit, posted: Posted) -> Answer:
    await visit.simulation.jump(timedelta(days=1) if "day" in posted else timedelta(hours=1))
    return None
