"""What comes before and after the builder's panel: which sheet, its name, and the saved card."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.characters import LONGEST_NAME
from bot.play.characters.builder.build import Build
from bot.play.characters.builder.drafts import CampaignSheetsToBuild, Opened, SheetsToBuild
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.characters.profiles import Profile
from bot.text.language import N_, _
from bot.text.markup import bold
from bot.text.systems import WORDINGS, system_name
from bot.text.systems.building import points_text
from bot.ui import controls
from bot.ui.characters import sheets
from bot.ui.characters.builder.builder_ids import BuilderControls
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from bot.ui.characters.builder.panel import BuilderPage, panel
from bot.ui.control_ids import Controls
from bot.ui.message import CHOICES, Message


def opened(what: Opened) -> Message:
    match what:
        case Build():
            return panel(what, BuilderPage())
        case SheetsToBuild():
            return _which_sheet(what)
        case CampaignSheetsToBuild():
            return _which_campaign_sheet(what.among)


def campaign_sheet_menu(among: Sequence[MemberSheet], custom_id: str) -> controls.Item:
    options = (
        controls.option(
            each.member.name,
            str(each.sheet.id),
            f"{system_name(each.sheet.system)} · {points_text(each.budget.spent)}",
        )
        for each in among
    )
    return controls.menu(_("Choose a sheet"), custom_id, options)


def _which_campaign_sheet(among: Sequence[MemberSheet]) -> Message:
    text = _(
        "Which of your sheets in {campaign} would you like to build?",
        campaign=bold(among[0].campaign.name),
    )
    others = controls.button(_("Other sheets"), BuilderControls.CHOOSE.id())
    menu = campaign_sheet_menu(among, CampaignSheetIds.BUILD.id())
    return Message(text, view=controls.rows([menu], [others]))


def _which_sheet(found: SheetsToBuild) -> Message:
    character = found.character

    def system_button(system: str) -> controls.Item:
        if not character:
            label = N_("New {system} character")
        elif character.sheet_for(system):
            label = N_("{system} sheet")
        else:
            label = N_("Add a {system} sheet")
        custom_id = Controls.BUILD.id(character.id if character else 0, system)
        return controls.button(_(label, system=system_name(system)), custom_id, ButtonStyle.primary)

    if not found.systems:
        lines = [_("This server plays no game that has sheets, so no new one can be built here.")]
    elif character:
        lines = [_("Which sheet of {name} would you like to build?", name=bold(character.name))]
    else:
        lines = [_("Build a sheet by menus. You type only a name, at the end.")]
    if len(found.systems) > 1:
        abouts = {each: WORDINGS[each].building.about_the_game for each in found.systems}
        lines += [f"{bold(system_name(key))}: {_(about)}" for key, about in abouts.items() if about]
    if len(found.others) > CHOICES:
        lines.append("-# " + _("For a character who is not listed, name them in `/sheet build`."))
    options = [controls.option(each.name, str(each.id)) for each in found.others[:CHOICES]]
    others = controls.menu(
        _("Or choose one of your characters"), BuilderControls.CHOOSE.id(), options
    )
    buttons = [*map(system_button, found.systems), controls.button(_("Home"), Controls.HOME.id())]
    return Message("\n".join(lines), view=controls.rows(buttons, [others] if options else []))


def name_form(draft_id: int) -> discord.ui.Modal:
    box = controls.field(_("Name"), controls.text_box("name", LONGEST_NAME))
    return controls.form(_("Name your character"), BuilderControls.NAME.id(draft_id), [box])


def saved(profile: Profile, note: str) -> Message:
    """Shows the card of the sheet that was saved, with a button for each likely next step."""
    character, system = profile.character, profile.careers[0].sheet.system
    message = sheets.own_card(profile, note)
    message.view = controls.rows(
        [
            controls.button(
                _("Practice fight"), Controls.PRACTICE.id(character.id, system), ButtonStyle.primary
            ),
            controls.button(_("Keep building"), Controls.BUILD.id(character.id, system)),
            controls.button(_("Home"), Controls.HOME.id()),
        ]
    )
    return message
