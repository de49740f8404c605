"""A page of `/sheet list`, with the controls that turn pages, search and open a card."""

import discord

from bot.model.characters import Character
from bot.play.characters.listing import LONGEST_SEARCH, PAGE, CharacterPage
from bot.text.characters import details
from bot.text.language import _, ngettext
from bot.text.markup import bold, escape, mention
from bot.text.systems import system_name
from bot.ui import controls
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, DESCRIPTION, Message

_LINE = DESCRIPTION // PAGE - 1


def page(shown: CharacterPage) -> Message:
    lines = [_line(each, each.id == shown.active_id) for each in shown.characters]
    nobody = _("No name holds that. Search for something else, or for nothing to see them all.")
    embed = discord.Embed(description="\n".join(lines) or nobody, colour=BLUE)
    if shown.search:
        embed.title = "🔎 " + escape(shown.search)
    count = ngettext("{n} character", "{n} characters", shown.total)
    place = _("Page {page} of {pages}", page=shown.number + 1, pages=shown.pages)
    embed.set_footer(text=f"{count} · {place}" if shown.pages > 1 else count)
    player = mention(shown.user_id)
    heading = _("Characters of {player}", player=player)
    if shown.group:
        heading = _("Characters of {player} in {group}", player=player, group=bold(shown.group))
    return Message(heading, embed, controls.rows(_menu(shown), _buttons(shown)))


def _line(character: Character, active: bool) -> str:
    name = f"▶️ {bold(character.name)}" if active else escape(character.name)
    parts = [name, *(system_name(each.system) for each in character.sheets)]
    parts += [_("active here")] if active else []
    line = " · ".join(parts)
    alias = character.post_name if character.post_name != character.name else ""
    group = character.group.name if character.group else ""
    for extra in filter(None, (alias, group, details.patterns(character.tags[:1]))):
        if len(longer := f"{line} · {escape(extra)}") <= _LINE:
            line = longer
    return line


def _menu(shown: CharacterPage) -> list[controls.Item]:
    options = [controls.option(each.name, str(each.id)) for each in shown.characters]
    return [controls.menu(_("Open a card"), Controls.OPEN_CARD.id(), options)] if options else []


def _buttons(shown: CharacterPage) -> list[controls.Item]:
    """Returns the paging and search buttons. Paging wraps round from the last page to the first."""
    if shown.pages == 1 and not shown.search:
        return []
    # A page number may be out of range by one at either end. It is not wrapped here, so that the
    # two buttons have different ids even when there are only two pages.
    steps = ((_("Previous"), shown.number - 1), (_("Next"), shown.number + 1))
    turns = [
        controls.button(label, _page_id(shown, number))
        for label, number in (steps if shown.pages > 1 else ())
    ]
    if shown.group:
        return turns
    return [*turns, controls.button(_("Search"), Controls.ASK_SEARCH.id(shown.user_id))]


def _page_id(shown: CharacterPage, number: int) -> str:
    if shown.group:
        return CharacterControls.GROUP_PAGE.id(shown.group_id, number, shown.search)
    return Controls.ROSTER.id(shown.user_id, number, shown.search)


def search_form(custom_id: str) -> discord.ui.Modal:
    box = controls.text_box("search", LONGEST_SEARCH, required=False)
    return controls.form(_("Search"), custom_id, [controls.field(_("Part of a name"), box)])
