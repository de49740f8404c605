"""The bestiary's lists of monsters and of groups."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.bestiaries import MonsterGroup
from bot.play.bestiary_access import PAGE
from bot.play.campaigns.bestiary.entries import MOST_MONSTERS, BestiaryPage
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape
from bot.text.systems import system_name
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.card import back_button
from bot.ui.challenges import bestiary_menus
from bot.ui.message import GOLD, Message, fit


def monsters(page: BestiaryPage, search: str = "", note: str = "") -> Message:
    campaign_id = page.campaign.id
    lines = [
        f"{escape(clip(each.name, 50))} · "
        + (system_name(each.system) if each.system else _("A voice only"))
        for each in page.monsters
    ]
    embed = discord.Embed(
        title=_("Bestiary"), description=fit([_about(page, search), *lines]), colour=GOLD
    )
    embed.set_footer(text=_("Only this campaign's game masters can see this."))
    options = list(map(bestiary_menus.monster_option, page.monsters))
    menu = controls.menu(_("Choose an entry"), BestiaryIds.OPEN.id(campaign_id), options)
    paste = BestiaryIds.ASK_IMPORT.id(campaign_id, False)
    adding = [
        controls.button(_("Paste or upload"), paste, ButtonStyle.primary),
        controls.button(_("New entry"), BestiaryIds.ASK_NEW.id(campaign_id)),
    ]
    using = [
        controls.button(_("Send in foes"), BestiaryIds.FOES.id(campaign_id)),
        controls.button(_("Saved groups"), BestiaryIds.GROUPS.id(campaign_id, 0)),
    ]
    download = [controls.button(_("Download"), BestiaryIds.DOWNLOAD.id(campaign_id))]
    if page.campaign.closed:
        adding, using = [], []
    turns = [
        controls.button(label, BestiaryIds.PAGE.id(campaign_id, number, search))
        for label, number in page_turns(page.number, page.has_more)
    ]
    if search or page.total > PAGE:
        turns.append(controls.button(_("Search"), BestiaryIds.ASK_SEARCH.id(campaign_id)))
    view = controls.rows(
        [menu] if options else [],
        adding,
        [*using, *download] if page.total else [],
        [*turns, bestiary_button(campaign_id) if search else back_button(campaign_id)],
    )
    return Message(note, embed, view)


def groups(campaign_id: int, saved: Sequence[MonsterGroup], page: int, note: str = "") -> Message:
    page = min(page, max(0, len(saved) - 1) // PAGE)
    shown = saved[page * PAGE : (page + 1) * PAGE]
    about = _("A group, such as 3 × Goblin and 1 × Ogre, enters a fight in one step.")
    embed = discord.Embed(
        title=_("Saved groups"), description=fit([about, *map(_group_line, shown)]), colour=GOLD
    )
    options = list(map(bestiary_menus.group_option, shown))
    custom_id = BestiaryIds.CHOOSE_GROUP.id(campaign_id)
    turns = [
        controls.button(label, BestiaryIds.GROUPS.id(campaign_id, number))
        for label, number in page_turns(page, bool(saved[(page + 1) * PAGE :]))
    ]
    view = controls.rows(
        [controls.menu(_("Change or delete a group"), custom_id, options)] if options else [],
        [
            controls.button(
                _("New group"), BestiaryIds.ASK_GROUP.id(campaign_id), ButtonStyle.primary
            ),
            controls.button(_("Send in foes"), BestiaryIds.FOES.id(campaign_id)),
        ],
        [*turns, bestiary_button(campaign_id)],
    )
    return Message(note, embed, view)


def page_turns(page: int, has_more: bool) -> list[tuple[str, int]]:
    """Returns the label and the page of each button that leads away from this page."""
    return [(_("Previous"), page - 1)] * bool(page) + [(_("Next"), page + 1)] * has_more


def bestiary_button(campaign_id: int) -> controls.Item:
    return controls.button(_("Bestiary"), BestiaryIds.PAGE.id(campaign_id, 0))


def _about(page: BestiaryPage, search: str) -> str:
    if search:
        return ngettext(
            "{n} entry has “{typed}” in its name.",
            "{n} entries have “{typed}” in their names.",
            page.total,
            typed=escape(search),
        )
    if page.total:
        return _("It holds {count} of at most {most}.", count=page.total, most=MOST_MONSTERS) + "\n"
    return _(
        "The bestiary is empty. Paste many monsters at once, or upload a file of "
        "them. No point limit applies. An entry with no numbers, such as an innkeeper, is a voice "
        "that you can post as."
    )


def _group_line(group: MonsterGroup) -> str:
    listed = escape(clip(bestiary_menus.members(group), 80))
    return f"- {bold(clip(group.name, 40))}: {listed}" if group.name else f"- {listed}"
