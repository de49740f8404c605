"""3D&T's words."""

from bot.text.language import N_, _, ngettext, number, percent
from bot.text.systems.scale import benchmark
from bot.text.systems.wording import Wording
from rules.defenders import autopilot, scoring, sheet
from rules.defenders.combat import BLOCK, DODGE
from rules.house import HouseRules
from rules.sheet import Stats
from rules.state import Fighter, Match

_TIERS = {
    "common": N_("Common Person"),
    "novice": N_("Novice"),
    "fighter": N_("Fighter"),
    "champion": N_("Champion"),
    "legend": N_("Legend"),
    None: N_("beyond Legend"),
}


def _points(stats: Stats, house: HouseRules) -> str:
    tier = _(_TIERS[sheet.tier(stats)])
    return ngettext("{n} point, {tier}", "{n} points, {tier}", sheet.points(stats), tier=tier)


def _advice(stats: Stats) -> list[str]:
    if stats["skill"] >= 2:
        return []
    return [_("Skill counts in every attack and defence, so under 2 makes for hard fights.")]


def _hints(match: Match, attacker: Fighter, defender: Fighter) -> dict[str, str]:
    choices = (DODGE, BLOCK) if match.incoming else tuple(scoring.STYLES)
    return {choice: _hint(match, attacker, defender, choice) for choice in choices}


def _hint(match: Match, attacker: Fighter, defender: Fighter, choice: str) -> str:
    if match.incoming:
        blow = autopilot.answer(attacker, defender, match.incoming.force, choice)
        return _(
            "Costs {mean} HP on average; {unharmed} to be unharmed.",
            mean=number(round(blow.mean, 1)),
            unharmed=percent(1 - blow.hit, 0),
        )
    lowest, highest = (scoring.attack_force(attacker, choice, face) for face in (1, scoring.SIDES))
    return _("AF {lowest} to {highest}", lowest=lowest, highest=highest)


WORDING = Wording(
    title="3D&T",
    modes={"3dt": "3D&T"},
    stats={
        "strength": N_("Strength"),
        "skill": N_("Skill"),
        "constitution": N_("Constitution"),
        "armor": N_("Armor"),
        "firepower": N_("Firepower"),
    },
    numbers_hint=N_(
        "0 is an ordinary person, and heroes have 1 to 5. Stock fighters add up to 10."
    ),
    options={"style": N_("Style")},
    choices={
        "melee": N_("Attack in melee"),
        "ranged": N_("Attack at range"),
        "dodge": N_("Dodge"),
        "block": N_("Block"),
    },
    rolls={
        "melee": ("⚔️", N_("{name} rolls {die} attacking in melee & gets {face}.")),
        "ranged": ("🏹", N_("{name} rolls {die} attacking at range & gets {face}.")),
        "dodge": ("🤸", N_("{name} rolls {die} dodging & gets {face}.")),
        "block": ("🛡️", N_("{name} rolls {die} defending & gets {face}.")),
    },
    totals={"af": N_("AF {total}"), "df": N_("DF {total}")},
    happenings={
        "hits": ("🎯", N_("{name} hits {target}!")),
        "blocked": ("💨", N_("{target} blocks the attack and takes no damage.")),
        "dodged": ("💨", N_("{target} dodges clear of the attack.")),
        "surprised-on": ("❗", N_("{name} is caught by surprise.")),
        "surprised-off": ("👀", N_("{name} is no longer surprised.")),
        "helpless-on": ("⛓️", N_("{name} is helpless.")),
        "helpless-off": ("👀", N_("{name} can move again.")),
    },
    marks={"surprised": N_("surprised"), "helpless": N_("helpless")},
    level=lambda stats, stat: str(stats[stat]),
    meaning=lambda stats, stat: benchmark(stat, stats[stat]),
    points=_points,
    advice=_advice,
    hints=_hints,
)
