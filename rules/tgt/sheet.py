"""A TGT sheet: its Aspects (stats), their cost, its HP and level, and its reader's words."""

from itertools import count

from rules.house import HouseRules
from rules.sheet import Stat, Stats
from rules.sheet_reader import SheetReader

KEY = "tgt"
BUDGET = 5
ASPECTS = (
    Stat("speed", -3, 3, ("spd", "velocidade", "vel")),
    Stat("strength", -3, 3, ("str", "forca")),
    Stat("stamina", -3, 3, ("sta", "stam", "vigor")),
    Stat("weapon", 0, 3, ("weapons", "wpn", "arma", "armas")),
    Stat("armor", 0, 3, ("armour", "armadura")),
)

_SPEED_CAPS = {2: 2, 3: 1}

READER = SheetReader(
    headings=("aspects", "aspectos"),
    # "Force" is no alias of Strength, because it is also a name.
    lookalikes={"force": "forca"},
    bracket_fields={"weapon": "weapon_name", "armor": "armor_name"},
    reads_jointly=True,
)


def points(stats: Stats, house: HouseRules) -> int:
    return sum(value for value in stats.values() if value > 0 or house.negatives_refund)


def max_hp(stats: Stats) -> int:
    return 30 + 7 * stats["stamina"]


def capped_speed(speed: int, armor: int) -> int:
    return min(speed, _SPEED_CAPS.get(armor, speed))


def xp_for(level: int, house: HouseRules) -> int:
    return house.tgt_xp_level * level * (level - 1)


def level(xp: int, house: HouseRules) -> int:
    return next(level for level in count(1) if xp < xp_for(level + 1, house))
