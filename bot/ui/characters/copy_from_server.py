"""The messages of `/sheet bring`, which copies a person's characters from another server."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.play.characters.copy_from_server import CopyPlan, CopyRequest, SourceServer
from bot.text.characters import details
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, Message, Upload

_FIELD = 1_024


def label(home: SourceServer, name: str | None) -> str:
    """Returns a server's label for the menu.

    Only the process that serves a server knows its name. Without the name, the label identifies the
    server by the person's newest character there.
    """
    server = name or _("The server with {name}", name=clip(home.newest, 40))
    return f"{clip(server, 75)} · {ngettext('{n} character', '{n} characters', home.size)}"


def ask_server(labels: Mapping[int, str], sheets: bool) -> Message:
    options = (controls.option(text, str(guild_id)) for guild_id, text in labels.items())
    menu = controls.menu(_("Choose a server"), Controls.BRING_FROM.id(sheets), options)
    return Message(_("Which server's characters shall I copy?"), view=controls.rows([menu]))


def preview(server: str, asked: CopyRequest, plan: CopyPlan) -> Message:
    if not plan.copies:
        return Message(_("There is nothing to copy: they are already the same here."))
    lists = {
        _("New here"): [each.character.name for each in plan.new],
        "⚠️ " + _("To be overwritten"): [(each.old or each.character).name for each in plan.changed],
        _("Tags left behind, since another character has them here"): _lost_tags(plan),
    }
    question = _("Copy these from {server}? Nothing changes there.", server=bold(server))
    if any(each.character.sheets for each in plan.copies):
        question += " " + _("XP, results and approval stay behind.")
    message = _listing(question, {title: items for title, items in lists.items() if items})
    message.view = controls.rows(_buttons(asked, plan))
    return message


def _lost_tags(plan: CopyPlan) -> list[str]:

    return [
        f"{details.pattern(tag)} ({each.character.name})"
        for each in plan.copies
        for tag in each.lost_tags
    ]


def _listing(question: str, lists: Mapping[str, Sequence[str]]) -> Message:
    embed, whole = discord.Embed(colour=BLUE), True
    for title, items in lists.items():
        text = escape(", ".join(items[:_FIELD]))
        whole &= len(text) <= _FIELD
        embed.add_field(name=f"{title} ({len(items)})", value=clip(text, _FIELD), inline=False)
    if whole:
        return Message(question, embed)
    blocks = ("\n".join([title, *items]) for title, items in lists.items())
    return Message(
        question, embed, uploads=[Upload("characters.txt", "\n\n".join(blocks).encode())]
    )


def _buttons(asked: CopyRequest, plan: CopyPlan) -> list[controls.Item]:
    ref = (asked.source, asked.character_id, asked.with_sheets)
    buttons = []
    if plan.changed:
        agreed = Controls.BRING.id(*ref, plan.fingerprint)
        buttons.append(controls.button(_("Copy and overwrite"), agreed, ButtonStyle.danger))
    if plan.new:
        text = _("Copy only the new") if plan.changed else _("Copy")
        buttons.append(controls.button(text, Controls.BRING.id(*ref), ButtonStyle.primary))
    return [*buttons, controls.button(_("Cancel"), Controls.CANCEL.id())]


def brought(plan: CopyPlan) -> str:
    return ngettext(
        "Copied {n} character. `/sheet list` shows yours.",
        "Copied {n} characters. `/sheet list` shows yours.",
        len(plan.copies),
    )
