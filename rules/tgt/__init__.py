"""The TGT Battle Dice System, by Weremagnus, with changes by Quietus Redux."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from rules.actions import Attack, Choices
from rules.events import Terms
from rules.house import DEFAULT_BODY, BodyPart, HouseRules
from rules.pad import Pad
from rules.sheet import Stats, Traits
from rules.state import Fighter, Match
from rules.system import Menu, Mode, System
from rules.tgt import autopilot, body, combat, gear, scoring, sheet, traits
from rules.tgt.body import TRADE_OFFS
from rules.tgt.parts import TgtAiming, TgtExperience, TgtGear, TgtOdds, TgtRecovery
from rules.tgt.settings import DISARM_WOUNDS, SETTINGS
from rules.tgt.sheet import READER
from rules.tgt.stock import STOCK


class Tgt(System):
    key = sheet.KEY
    version = 2
    modes = (Mode("aspects"), Mode("standard", uses_sheets=False))
    stats = sheet.ASPECTS
    stock = STOCK
    initiative_die = 20
    settings = SETTINGS
    presets = MappingProxyType(
        {"default": {"body": DEFAULT_BODY}, "trade-offs": {"body": TRADE_OFFS}}
    )
    trait_fields = traits.FIELDS
    reader = READER
    stats_optional = True
    attack_options = ("aim", "move", "second_aim")
    experience = TgtExperience()
    equipment = TgtGear()
    between_fights = TgtRecovery()

    def __init__(self) -> None:
        super().__init__()
        self.aiming = TgtAiming(self.body_of)
        self.odds = TgtOdds(self.body_of)

    def points(self, stats: Stats, house: HouseRules) -> int:
        return sheet.points(stats, house)

    def budget(self, house: HouseRules, xp: int) -> int:
        return sheet.BUDGET

    def max_hp(self, stats: Stats) -> int:
        return sheet.max_hp(stats)

    def sheetless_hp(self, house: HouseRules) -> int:
        return house.standard_hp

    def read_traits(self, typed: Mapping[str, str], house: HouseRules | None) -> Traits:
        return traits.read(typed, house)

    def write_traits(self, held: Traits, /) -> Mapping[str, str]:
        return traits.write(held)

    def trait_examples(self, field: str, house: HouseRules) -> Sequence[str]:
        parts = [part.name for part in house.body if body.is_optional(part)]
        return [*parts, ", ".join(parts[:2])] if field == "body" and parts else ()

    def played(self, held: Traits, house: HouseRules, /) -> Traits:
        return tuple(each for each in held if each.key == body.PART)

    def body_of(self, fighter: Fighter, house: HouseRules) -> Sequence[BodyPart]:
        return body.parts_of(fighter.traits, house)

    def disarm_wounds(self, house: HouseRules) -> bool:
        return bool(DISARM_WOUNDS.value(house))

    def initiative(self, fighter: Fighter) -> Terms:
        return scoring.initiative(gear.aspects(fighter))

    def current(self, fighter: Fighter) -> Stats:
        return {
            **fighter.stats,
            **{item: gear.in_use(fighter, item) for item in gear.ITEMS},
        }

    def appearance(self, stats: Stats, held: Traits, /) -> tuple[Stats, Traits]:
        """Anyone can see a tail, or that there is a sword to knock away, but not how good it is."""
        return self.complete({item: min(1, stats.get(item, 0)) for item in gear.ITEMS}), held

    def begin_turn(self, pad: Pad, seat: int) -> None:
        gear.begin_turn(pad, seat)

    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        return combat.menu(match, seat, target, self.body_of(match.fighters[target], match.house))

    def attack_choices(self, match: Match, seat: int, target: int) -> Iterator[Choices]:
        return combat.every_choice(self.attack_menu(match, seat, target))

    def attack(self, pad: Pad, attack: Attack) -> None:
        combat.attack(pad, attack, disarm_wounds=self.disarm_wounds(pad.match.house))

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        return combat.can_hurt(attacker, defender, house)

    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        parts = self.body_of(match.fighters[target], match.house)
        return autopilot.fill_in(match, seat, target, choices, parts)

    def spar(self, match: Match, seat: int, target: int) -> Choices:
        moves = self.attack_menu(match, seat, target)["move"]
        return autopilot.special_move(match, moves, disarms=self.disarm_wounds(match.house))


class FirstTgt(Tgt):
    """Version 1 of the rules, where everybody has every part and a disarm deals no damage."""

    version = 1

    def body_of(self, fighter: Fighter, house: HouseRules) -> Sequence[BodyPart]:
        return house.body

    def disarm_wounds(self, house: HouseRules) -> bool:
        return False


Tgt.earlier = (FirstTgt(),)
