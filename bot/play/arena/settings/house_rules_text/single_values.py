"""The house rules that are a single value: those of every match, and each system's own."""

import re
from dataclasses import replace

from bot.play.durations import DAY, HOUR, MINUTE, read_deadline
from rules import registry
from rules.errors import Refusal
from rules.house import HouseRules
from rules.names import fold
from rules.settings import NumberSetting, Setting

BODY = "body"


class DeadlineSetting(Setting):
    @property
    def allowed(self) -> str:
        return "1m–14d / none"

    def read(self, typed: str) -> int | None:
        try:
            return read_deadline(typed)
        except Refusal as refusal:
            raise ValueError(typed) from refusal

    def write(self, house: HouseRules) -> str:
        if house.deadline is None:
            return "none"
        parts, rest = [], house.deadline
        for unit, size in (("d", DAY), ("h", HOUR), ("m", MINUTE), ("s", 1)):
            count, rest = divmod(rest, size)
            if count:
                parts.append(f"{count}{unit}")
        return " ".join(parts)


def _number(key: str, about: str, high: int) -> Setting:
    return NumberSetting(key, about, 1, high, field=key)


_OF_EVERY_MATCH = (
    _number("round_limit", "A match is a draw after this round", 200),
    DeadlineSetting(
        "deadline", "Time for a turn, unless a match chooses its own", field="deadline"
    ),
    _number("xp_from_round", "Ending early earns XP from this round", 200),
    _number("xp_repeat_matches", "Same-opponent matches with XP", 100),
    _number("xp_repeat_days", "Days over which those are counted", 365),
)
SETTINGS: dict[str, Setting] = {}


def _list_settings() -> None:
    of_systems = (each for system in registry.SYSTEMS.values() for each in system.settings)
    SETTINGS.clear()
    SETTINGS.update({each.key: each for each in (*_OF_EVERY_MATCH, *of_systems)})


registry.watch(_list_settings)


def find_setting(typed: str) -> Setting | None:
    name = re.sub("[ -]", "_", fold(typed)).replace("&", "")
    return next((each for each in SETTINGS.values() if name in (each.key, each.field)), None)


def apply_preset(house: HouseRules, key: str) -> HouseRules:
    presets = {k: v for system in registry.SYSTEMS.values() for k, v in system.presets.items()}
    if key not in presets:
        raise Refusal("choice-unknown", typed=key, names=list(presets))
    return replace(house, **presets[key])
