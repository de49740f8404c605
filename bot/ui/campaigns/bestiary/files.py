"""What the bestiary says about a paste or a file that it has read, and the file that it gives."""

from collections.abc import Callable

import discord
from discord import ButtonStyle

from bot.model.bestiaries import Monster
from bot.play.campaigns.bestiary.imports import ImportReport
from bot.play.characters.exports import CharacterFile
from bot.text import refusals
from bot.text.characters import belongings, imports
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.bestiary.pages import bestiary_button
from bot.ui.message import GOLD, Message, Upload, fit
from rules.errors import Refusal

_LONGEST_LINE = 300


def report(campaign_id: int, done: ImportReport, *, may_mend: bool) -> Message:
    """Says what went wrong, what was assumed and what was saved. It may be slow for many sheets."""
    counts = _(
        "Added: {added}. Updated: {updated}.", added=len(done.added), updated=len(done.updated)
    )
    if done.groups:
        counts += " " + _("Saved groups: {count}.", count=done.groups)
    if done.bad:
        counts += " " + ngettext(
            "{n} block was left out.", "{n} blocks were left out.", len(done.bad)
        )
    lines = [clip(each, _LONGEST_LINE) for each in _lines(done, escape)]
    shown = fit(lines)
    message = Message(
        counts, discord.Embed(title=_("How I read it"), description=shown, colour=GOLD)
    )
    if shown != "\n".join(lines):
        message.uploads = [Upload("report.txt", "\n".join(_lines(done, str)).encode())]
    again = controls.button(
        _("Mend the text") if may_mend else _("Paste or upload"),
        BestiaryIds.ASK_IMPORT.id(campaign_id, may_mend),
        ButtonStyle.primary if may_mend else ButtonStyle.secondary,
    )
    message.view = controls.rows([again, bestiary_button(campaign_id)])
    return message


def download(file: CharacterFile) -> Message:
    if file.number is None:
        text = _("Here is the bestiary. **Paste or upload** reads it in any campaign.")
        return Message(text, uploads=[Upload("bestiary.json", file.data)])
    text = _(
        "Here is part {number} of the bestiary. Give the parts to **Paste or upload** in order.",
        number=file.number,
    )
    return Message(text, uploads=[Upload(f"bestiary-{file.number}.json", file.data)])


def _lines(done: ImportReport, safe: Callable[[str], str]) -> list[str]:
    """Returns the report's lines, in which `safe` has been applied to people's own text."""
    return [
        *(_trouble("", each, safe) for each in done.troubles),
        *(_trouble(each.name, each.fault, safe) for each in done.bad),
        *(f"💡 {safe(imports.note(each))}" for each in dict.fromkeys(done.notes)),
        *(safe(_saved(each)) for each in (*done.added, *done.updated)),
    ]


def _saved(monster: Monster) -> str:
    parts = [imports.summary(monster.sheet)] if monster.sheet else [monster.name, _("A voice only")]
    return "✅ " + " · ".join(filter(None, [*parts, belongings.listed(monster.belongings)]))


def _trouble(name: str, fault: Refusal, safe: Callable[[str], str]) -> str:
    # A name from a file may hold half of a character, which cannot be sent.
    known = safe(clip(name, 50).encode(errors="replace").decode())
    return " ".join(
        ["⚠️", *([f"{known}:"] if known else []), *refusals.message(fault, safe).split()]
    )
