"""The forms that change a character."""

import discord

from bot.model.characters import FORM_DETAILS, Character, Detail, Group, SavedSheet
from bot.play import limits
from bot.text.language import N_, _
from bot.text.systems import WORDINGS, editable_pools, editable_stats, editable_traits, system_name
from bot.ui import controls
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.control_ids import Controls
from rules import graphemes
from rules.house import HouseRules

# Discord allows a form five fields, so the Details form's flags share the menu with this key.
FLAGS = "flags"
_LONGEST_COLOUR = 30
_LABELS = {
    "post_name": N_("Name for posts"),
    "pronouns": N_("Pronouns"),
    "colour": N_("Colour"),
    "keeps_tags": N_("Keep tags in their posts"),
    "sticks": N_("/speak sticky may stay with them"),
}
_HINTS = {
    "post_name": N_("Leave this empty to post under their name."),
    "colour": N_("Such as #3A7BD5"),
}


def sheet_fields(
    name: str, sheet: SavedSheet | None, house: HouseRules | None
) -> list[controls.Item]:
    named = controls.field(_("Name"), controls.text_box("name", limits.NAME, name))
    return [named, numbers_field(sheet, house)] if sheet else [named]


def numbers_field(sheet: SavedSheet, house: HouseRules | None) -> controls.Item:
    lines = (
        editable_stats(sheet.system, sheet.stats),
        editable_pools(sheet.system, sheet.pools),
        editable_traits(sheet.system, sheet.traits, house),
    )
    text = "\n".join(filter(None, lines)).strip()
    box = controls.text_box("numbers", limits.STAT_LINE, text, long=True)
    label = _("Numbers ({system})", system=system_name(sheet.system))
    return controls.field(label, box, _(WORDINGS[sheet.system].numbers_hint))


def edit_form(character: Character, house: HouseRules) -> discord.ui.Modal:
    description = controls.text_box(
        "description", limits.DESCRIPTION, character.description, long=True, required=False
    )
    upload: controls.Item = discord.ui.FileUpload(custom_id="portrait", required=False)
    fields = [
        *sheet_fields(character.name, character.main_sheet, house),
        controls.field(_("Description"), description),
        controls.field(_("Portrait"), upload, _("Leave this empty to keep things as they are.")),
    ]
    if character.portrait_id or character.avatar_url:
        fields.append(controls.checkbox(_("Remove the portrait"), "remove_portrait"))
    return controls.form(_title(character), Controls.SAVE_SHEET.id(character.id), fields)


def numbers_form(character: Character, system: str, house: HouseRules) -> discord.ui.Modal:
    sheet = character.sheet_for(system)
    fields = [numbers_field(sheet or SavedSheet(system=system), house)]
    if sheet:
        fields.append(controls.checkbox(_("Remove this sheet"), "remove"))
    return controls.form(_title(character), Controls.SAVE_NUMBERS.id(character.id, system), fields)


def details_form(character: Character) -> discord.ui.Modal:
    flags = [key for key in FORM_DETAILS if isinstance(getattr(character, key), bool)]
    fields = [
        _detail(character, key, each) for key, each in FORM_DETAILS.items() if key not in flags
    ]
    name = character.group.name if character.group else ""
    group = controls.text_box("group", limits.NAME, name, required=False)
    hint = _(
        "One of your groups, or a new one. Their card then has a button for its tag and privacy."
    )
    options = [controls.option(_(_LABELS[k]), k, chosen=getattr(character, k)) for k in flags]
    menu = controls.menu(_("Neither"), FLAGS, options, required=False, most=len(flags))
    fields += [controls.field(_("Group"), group, hint), controls.field(_("Typed posts"), menu)]
    return controls.form(_title(character), Controls.SAVE_DETAILS.id(character.id), fields)


def _detail(character: Character, key: str, detail: Detail) -> controls.Item:
    label, value = _(_LABELS[key]), getattr(character, key)
    longest = detail.longest or limits.DESCRIPTION
    if key == "colour":
        value, longest = "" if value is None else f"#{value:06X}", _LONGEST_COLOUR
    box = controls.text_box(key, longest, graphemes.head(value, longest), required=False)
    return controls.field(label, box, _(_HINTS[key]) if key in _HINTS else None)


def group_form(character_id: int, group: Group) -> discord.ui.Modal:
    tag = controls.text_box("tag", limits.GROUP_TAG, group.tag, required=False)
    hint = _("It follows each member's name on posts, unless the group is private.")
    fields = [
        controls.field(_("Name"), controls.text_box("name", limits.NAME, group.name)),
        controls.field(_("Tag"), tag, hint),
        controls.checkbox(_("Keep this group private"), "private", group.private),
    ]
    custom_id = CharacterControls.SAVE_GROUP.id(character_id, group.id)
    return controls.form(_("Edit {name}", name=group.name), custom_id, fields)


def all_of(character_id: int) -> list[str]:
    """Returns the ids of the forms that hold a character's numbers."""
    numbers = (Controls.SAVE_NUMBERS.id(character_id, system) for system in WORDINGS)
    return [Controls.SAVE_SHEET.id(character_id), *numbers]


def _title(character: Character) -> str:
    return _("Edit {name}", name=character.name)
