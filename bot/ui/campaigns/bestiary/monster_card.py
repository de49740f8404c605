"""A monster's card, which only game masters see."""

import discord
from discord import ButtonStyle

from bot.model.bestiaries import Monster
from bot.play.campaigns.bestiary.entries import MonsterProfile
from bot.text.characters import belongings, imports
from bot.text.language import _
from bot.text.markup import bold, clip, escape, without_masked_links
from bot.text.systems import WORDINGS, stat_list, system_name, trait_list
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.bestiary.pages import bestiary_button
from bot.ui.message import CONTENT, DESCRIPTION, GOLD, Message, Upload
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import HP, Sheet

_PORTRAIT = "portrait.png"


def card(profile: MonsterProfile, note: str = "") -> Message:
    monster, sheet = profile.monster, profile.monster.sheet
    lines = _sheet_lines(sheet, profile.house) if sheet else [_("A voice only")]
    if monster.belongings:
        lines.append("💰 " + escape(belongings.listed(monster.belongings)))
    text = "\n".join([*lines, "", without_masked_links(monster.description)]).strip()
    embed = discord.Embed(
        title=escape(monster.name), description=clip(text, DESCRIPTION), colour=GOLD
    )
    told = [note, *(escape(imports.note(each)) for each in profile.notes)]
    message = Message(clip("\n".join(told), CONTENT), embed, _controls(monster))
    if profile.portrait:
        embed.set_thumbnail(url=f"attachment://{_PORTRAIT}")
        alt = _("Portrait of {name}", name=monster.name)
        message.uploads = [Upload(_PORTRAIT, profile.portrait, alt)]
    return message


def ask_delete(monster: Monster) -> Message:
    question = _(
        "Delete {name} from the bestiary, and from any saved group? Fights and posts keep it.",
        name=bold(monster.name),
    )
    buttons = [
        controls.button(_("Delete"), BestiaryIds.DELETE.id(monster.id), ButtonStyle.danger),
        controls.button(_("Cancel"), BestiaryIds.SHOW.id(monster.id)),
    ]
    return Message(question, view=controls.rows(buttons))


def _sheet_lines(sheet: Sheet, house: HouseRules) -> list[str]:
    wording = WORDINGS[sheet.system]
    maxima = {**SYSTEMS[sheet.system].following(sheet.stats, sheet.traits, house), **sheet.pools}
    totals = [_("HP {hp}", hp=maxima.pop(HP))]
    totals += [f"{wording.pool(key)} {most}" for key, most in maxima.items()]
    return [
        f"**{system_name(sheet.system)}** · " + " · ".join(stat_list(sheet.system, sheet.stats)),
        "❤️ " + " · ".join(totals),
        *map(escape, trait_list(sheet.system, sheet.traits, house=house)),
    ]


def _controls(monster: Monster) -> discord.ui.View | None:
    return controls.rows(
        [
            controls.button(_("Speak"), BestiaryIds.ASK_SPEAK.id(monster.id), ButtonStyle.primary),
            controls.button(_("Send into a fight"), BestiaryIds.ASK_SEND.id(monster.id)),
        ],
        [
            controls.button(_("Edit"), BestiaryIds.ASK_EDIT.id(monster.id)),
            controls.button(_("Delete"), BestiaryIds.ASK_DELETE.id(monster.id)),
            bestiary_button(monster.campaign_id),
        ],
    )
