"""The menus that send a bestiary's groups and monsters into a chapter's fight."""

import discord

from bot.model.bestiaries import Monster, MonsterGroup
from bot.model.matches import StoredMatch
from bot.play import bestiary_access
from bot.play.bestiary_access import Foes
from bot.text.language import _
from bot.text.systems import stat_list
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds


def rows(scene_id: int, fight: StoredMatch | None, foes: Foes) -> list[list[controls.Item]]:
    ref = (scene_id, bestiary_access.count_seated(fight))
    menus = (
        (_("Send in a group"), BestiaryIds.SEND_GROUP, list(map(group_option, foes.groups))),
        (
            _("Send in a monster"),
            BestiaryIds.SEND_MONSTER,
            list(map(monster_option, foes.monsters)),
        ),
    )
    return [
        [controls.menu(label, act.id(*ref), options)] for label, act, options in menus if options
    ]


def monster_option(monster: Monster) -> discord.SelectOption:
    sheet = monster.sheet
    hint = ", ".join(stat_list(sheet.system, sheet.stats)) if sheet else _("A voice only")
    return controls.option(monster.name, str(monster.id), hint)


def group_option(group: MonsterGroup) -> discord.SelectOption:
    listed = members(group)
    return controls.option(group.name or listed, str(group.id), listed if group.name else "")


def members(group: MonsterGroup, between: str = ", ") -> str:
    return between.join(f"{each.copies} × {each.name}" for each in group.members)
