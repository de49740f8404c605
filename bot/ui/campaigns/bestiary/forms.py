"""The bestiary's forms."""

from collections.abc import Sequence

import discord

from bot.model.bestiaries import Monster, MonsterGroup
from bot.model.scenes import Scene
from bot.play import limits
from bot.play.campaigns.bestiary import entries
from bot.text.language import _
from bot.text.systems import editable_pools, editable_stats, editable_traits
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.challenges import bestiary_menus
from rules import belongings
from rules.belongings import Belongings
from rules.house import HouseRules

# A search travels in the ids of the page's buttons, where escaping can make it three times as long.
_LONGEST_SEARCH = 20


def search(campaign_id: int) -> discord.ui.Modal:
    box = controls.text_box("search", _LONGEST_SEARCH)
    fields = [controls.field(_("Part of a name"), box)]
    return controls.form(_("Search"), BestiaryIds.SEARCH.id(campaign_id), fields)


def paste(campaign_id: int, text: str = "") -> discord.ui.Modal:
    box = controls.text_box("text", limits.STAT_LINE, text, long=True, required=False)
    upload: controls.Item = discord.ui.FileUpload(custom_id="file", required=False)
    fields = [
        controls.field(
            _("Monsters"), box, _("Each is a name and its numbers. A known name is updated.")
        ),
        controls.field(_("Or a file"), upload, _("Text, CSV, or a bestiary that you downloaded.")),
    ]
    return controls.form(_("Add to the bestiary"), BestiaryIds.IMPORT.id(campaign_id), fields)


def new(campaign_id: int) -> discord.ui.Modal:
    fields = _monster_fields(Monster(campaign_id=campaign_id, name=""), "")
    return controls.form(_("New entry"), BestiaryIds.NEW.id(campaign_id), fields)


def edit(monster: Monster, house: HouseRules) -> discord.ui.Modal:
    fields = _monster_fields(monster, _numbers(monster, house))
    if monster.portrait_id:
        fields.append(controls.checkbox(_("Remove the portrait"), "remove_portrait"))
    custom_id = BestiaryIds.EDIT.id(monster.id, entries.fingerprint(monster))
    return controls.form(_("Edit {name}", name=monster.name), custom_id, fields)


def speak(monster: Monster, chapters: Sequence[Scene]) -> discord.ui.Modal:
    scene_id, which = _chapter_field(chapters)
    return controls.form(
        _("Write as {name}", name=monster.name),
        BestiaryIds.SPEAK.id(monster.id, scene_id),
        [*which, controls.post_field()],
    )


def send(monster: Monster, chapters: Sequence[Scene]) -> discord.ui.Modal:
    scene_id, which = _chapter_field(chapters)
    fields = [
        *which,
        controls.field(_("Copies"), controls.text_box("copies", 2, "1")),
        controls.checkbox(_("Leave to the autopilot"), "autopilot", ticked=True),
        controls.checkbox(_("Fight on the party's side"), "allies"),
    ]
    return controls.form(monster.name, BestiaryIds.SEND_COPIES.id(monster.id, scene_id), fields)


def group(saved: MonsterGroup) -> discord.ui.Modal:
    listed = bestiary_menus.members(saved, "\n")
    fields = [
        controls.field(
            _("Monsters"),
            controls.text_box("members", limits.STAT_LINE, listed, long=True),
            _("Names from the bestiary, such as 3 Goblin, 1 Ogre"),
        ),
        controls.field(
            _("Name"),
            controls.text_box("name", limits.NAME, saved.name, required=False),
            _("Without one, the group goes by its monsters."),
        ),
        controls.checkbox(_("Leave to the autopilot"), "autopilot", saved.autopilot),
    ]
    if saved.id:
        fields.append(controls.checkbox(_("Delete this group"), "delete"))
    custom_id = BestiaryIds.SAVE_GROUP.id(saved.campaign_id, saved.id)
    return controls.form(_("Saved group") if saved.id else _("New group"), custom_id, fields)


def _monster_fields(monster: Monster, numbers: str) -> list[controls.Item]:
    description = controls.text_box(
        "description", limits.DESCRIPTION, monster.description, long=True, required=False
    )
    upload: controls.Item = discord.ui.FileUpload(custom_id="portrait", required=False)
    fields = [
        controls.field(_("Name"), controls.text_box("name", limits.NAME, monster.name)),
        controls.field(_("Description"), description, _("Only game masters see it.")),
        controls.field(_("Portrait"), upload),
    ]
    # A sheet from a file may be too long for a form, which must not save a part of it.
    if len(numbers) <= limits.STAT_LINE:
        box = controls.text_box(
            "numbers", limits.STAT_LINE, numbers, long=True, required=bool(numbers)
        )
        hint = None if numbers else _("Leave this empty for a voice only.")
        fields.insert(1, controls.field(_("Numbers"), box, hint))
    return fields


def _numbers(monster: Monster, house: HouseRules) -> str:
    if not (sheet := monster.sheet):
        return ""
    lines = (
        editable_stats(sheet.system, sheet.stats),
        editable_pools(sheet.system, sheet.pools),
        editable_traits(sheet.system, sheet.traits, house),
        *_belongings(monster.belongings),
    )
    return "\n".join(filter(None, lines)).strip()


def _belongings(owned: Belongings) -> list[str]:
    items = [_("Items: {item}", item=each) for each in belongings.written(owned.items).splitlines()]
    return items if owned.money is None else [*items, _("Money: {sum}", sum=str(owned.money))]


def _chapter_field(chapters: Sequence[Scene]) -> tuple[int, list[controls.Item]]:
    """Returns the only chapter's id, or else 0 and a field that asks which is meant."""
    if len(chapters) == 1:
        return chapters[0].id, []
    menu = controls.menu(_("Choose a chapter"), "chapter", map(chapter_option, chapters))
    return 0, [controls.field(_("Chapter"), menu)]


def chapter_option(chapter: Scene) -> discord.SelectOption:
    return controls.option(
        chapter.title, str(chapter.id), ", ".join(each.name for each in chapter.party)
    )
