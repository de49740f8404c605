"""Shows a server's house rules."""

from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.play.arena.settings.house_rules_text import SETTINGS
from bot.text.language import N_, _
from bot.text.systems import WORDINGS
from bot.text.systems.tgt.body_table import body_table
from bot.text.times import duration
from bot.ui.message import BLUE
from rules.house import HouseRules

_DEFAULT = HouseRules()
_CHANGED = " ✎"
_SECTIONS: dict[str, Mapping[str, str]] = {
    N_("Matches"): {
        "round_limit": N_("Draw after round"),
        "deadline": N_("Time for a turn"),
    },
    N_("Experience"): {
        "xp_from_round": N_("A yield, draw or timeout earns XP from round"),
        "xp_repeat_matches": N_("Matches with the same opponents that earn XP"),
        "xp_repeat_days": N_("Days over which those are counted"),
    },
}
_WORDS = {
    "none": N_("no limit"),
    "yes": N_("yes"),
    "no": N_("no"),
    "defender": N_("defender"),
    "attacker": N_("attacker"),
}


def embed(house: HouseRules) -> discord.Embed:
    intro = _("These are house rules, not the games' own. They fill gaps in the published rules.")
    # The body table goes in the description, because a field could not hold the largest one.
    shown = discord.Embed(
        title=_("House rules"), description=f"{intro}\n\n{body_table(house, _CHANGED)}", colour=BLUE
    )
    of_systems = {each.title: each.settings for each in WORDINGS.values() if each.settings}
    for title, labels in (_SECTIONS | of_systems).items():
        lines = (_setting(house, key, _(label)) for key, label in labels.items() if key in SETTINGS)
        shown.add_field(name=_(title), value="\n".join(lines), inline=False)
    if replace(house, abilities="") != _DEFAULT:
        shown.set_footer(text=_("{mark} differs from the default", mark=_CHANGED.strip()))
    return shown


def _setting(house: HouseRules, key: str, label: str) -> str:
    setting = SETTINGS[key]
    value = setting.write(house)
    if key == "deadline" and house.deadline is not None:
        value = duration(house.deadline)
    elif value in _WORDS:
        value = _(_WORDS[value])
    mark = _CHANGED if setting.value(house) != setting.value(_DEFAULT) else ""
    return f"{label}: **{value}**{mark} · `{key}`"
