"""A page of `/sheet find`, with its controls."""

import discord

from bot.play.characters.directory import DirectoryPage
from bot.play.characters.listing import LONGEST_SEARCH
from bot.storage.characters.directory import DirectoryEntry
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape, mention
from bot.ui import controls
from bot.ui.control_ids import Control, Controls
from bot.ui.message import BLUE, Message


def _plain() -> None: ...
def _page(page: int = 0, search: str = "", /) -> None: ...


class DirectoryControls:
    ASK = Control("directory-ask", _plain)
    # As a form, PAGE takes its search from what was typed.
    PAGE = Control("directory", _page)


def page(shown: DirectoryPage) -> Message:
    nobody = _("No character here has that in their name, group, description or profile.")
    text = "\n".join(map(_line, shown.entries)) or nobody
    embed = discord.Embed(title=f"🔎 {shown.search}".strip(), description=text, colour=BLUE)
    count = ngettext("{n} character", "{n} characters", shown.total)
    place = _("Page {page} of {pages}", page=shown.number + 1, pages=shown.pages)
    embed.set_footer(text=f"{count} · {place}" if shown.pages > 1 else count)
    options = [controls.option(each.name, str(each.id), each.group) for each in shown.entries]
    menu = [controls.menu(_("Open a card"), Controls.OPEN_CARD.id(), options)] if options else []
    buttons = [
        controls.button(label, DirectoryControls.PAGE.id(number, shown.search))
        for label, number in ((_("Previous"), shown.number - 1), (_("Next"), shown.number + 1))
        if 0 <= number < shown.pages
    ]
    buttons += [controls.button(_("Search"), DirectoryControls.ASK.id()), controls.home_button()]
    return Message(embed=embed, view=controls.rows(menu, buttons))


def _line(entry: DirectoryEntry) -> str:
    parts = (bold(clip(entry.name, 60)), escape(clip(entry.group, 40)), mention(entry.user_id))
    return " · ".join(filter(None, parts))


def form() -> discord.ui.Modal:
    box = controls.text_box("search", LONGEST_SEARCH, required=False)
    field = controls.field(_("A name, a group or words of a description"), box)
    return controls.form(_("Find a character"), DirectoryControls.PAGE.id(), [field])
