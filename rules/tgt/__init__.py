"""The TGT Battle Dice System, by Weremagnus, with changes by Quietus Redux."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from rules.actions import Attack, ChangeGear, Choices, SetGear
from rules.events import Terms
from rules.house import DEFAULT_BODY, BodyPart, HouseRules
from rules.pad import Pad
from rules.sheet import Stats, Traits
from rules.state import Fighter, Match
from rules.system import Blow, Menu, Mode, System
from rules.tgt import aiming, autopilot, body, combat, gear, scoring, sheet, traits
from rules.tgt.presets import TRADE_OFFS
from rules.tgt.reader import READER
from rules.tgt.settings import DISARM_WOUNDS, SETTINGS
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
    lasting = gear.LOST
    gear = gear.ITEMS
    attack_options = ("aim", "move", "second_aim")
    narrated_option = "aim"

    def points(self, stats: Stats, house: HouseRules) -> int:
        return sheet.points(stats, house)

    def budget(self, house: HouseRules, xp: int) -> int:
        return sheet.BUDGET

    def max_hp(self, stats: Stats) -> int:
        return sheet.max_hp(stats)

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

    def xp(self, outcome: str, house: HouseRules) -> int:
        return {"win": house.tgt_xp_win, "draw": house.tgt_xp_draw}.get(outcome, house.tgt_xp_loss)

    def level(self, xp: int, house: HouseRules) -> int:
        return sheet.level(xp, house)

    def next_goal(self, xp: int, house: HouseRules) -> int:
        return sheet.xp_for(sheet.level(xp, house) + 1, house)

    def initiative(self, fighter: Fighter) -> Terms:
        return scoring.initiative(gear.aspects(fighter))

    def current(self, fighter: Fighter) -> Stats:
        return {
            **fighter.stats,
            **{item: gear.in_use(fighter, item) for item in gear.ITEMS},
        }

    def begin_turn(self, pad: Pad, seat: int) -> None:
        gear.begin_turn(pad, seat)

    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        return combat.menu(match, seat, target, self.body_of(match.fighters[target], match.house))

    def attack_choices(self, match: Match, seat: int, target: int) -> Iterator[Choices]:
        return combat.every_choice(self.attack_menu(match, seat, target))

    def narrated_values(self, house: HouseRules) -> list[str]:
        return [part.name for part in house.body]

    def named_in(self, match: Match, target: int, text: str) -> list[str]:
        parts = self.body_of(match.fighters[target], match.house)
        return [part.name for part in aiming.named_in(text, tuple(parts))]

    def follow_prose(self, choices: Choices, named: Sequence[str]) -> Choices:
        if choices.get("move") != combat.DOUBLE or "aim" not in choices:
            return choices
        first = body.part_key(choices["aim"])
        if any(body.part_key(part) != first for part in named):
            # Another part may be the second blow's aim, or may be the writer's own.
            return choices
        return {"second_aim": choices["aim"], **choices}

    def missing_aim(self, choices: Choices) -> str | None:
        aims = ("aim", "second_aim") if choices.get("move") == combat.DOUBLE else ("aim",)
        return next((aim for aim in aims if aim not in choices), None)

    def attack(self, pad: Pad, attack: Attack) -> None:
        combat.attack(pad, attack, disarm_wounds=self.disarm_wounds(pad.match.house))

    def gear_menu(self, match: Match, seat: int) -> tuple[ChangeGear, ...]:
        return gear.menu(match, seat)

    def change_gear(self, pad: Pad, change: ChangeGear) -> None:
        gear.change(pad, change)

    def set_gear(self, pad: Pad, ruling: SetGear) -> None:
        gear.rule(pad, ruling)

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        return combat.can_hurt(attacker, defender, house)

    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        parts = self.body_of(match.fighters[target], match.house)
        return autopilot.fill_in(match, seat, target, choices, parts)

    def spar(self, match: Match, seat: int, target: int) -> Choices:
        moves = self.attack_menu(match, seat, target)["move"]
        return autopilot.special_move(match, moves, disarms=self.disarm_wounds(match.house))

    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        parts = self.body_of(defender, house)
        return autopilot.blow(gear.aspects(attacker), gear.aspects(defender), house, parts)


class FirstTgt(Tgt):
    """Everybody has every part, and a disarm deals no damage."""

    version = 1

    def body_of(self, fighter: Fighter, house: HouseRules) -> Sequence[BodyPart]:
        return house.body

    def disarm_wounds(self, house: HouseRules) -> bool:
        return False


Tgt.earlier = (FirstTgt(),)
