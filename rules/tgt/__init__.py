"""The TGT Battle Dice System, by Weremagnus, with changes by Quietus Redux."""

from rules.actions import Attack, ChangeGear, Choices
from rules.events import Terms
from rules.house import HouseRules
from rules.scene import Scene
from rules.sheet import Stats
from rules.state import Fighter, Match
from rules.system import Menu, Mode, System
from rules.tgt import autopilot, combat, gear, scoring, sheet
from rules.tgt.stock import STOCK


class Tgt(System):
    key = sheet.KEY
    modes = (Mode("aspects"), Mode("standard", uses_sheets=False))
    stats = sheet.ASPECTS
    stock = STOCK
    initiative_die = 20
    gear = gear.ITEMS
    attack_options = ("aim", "move", "second_aim")
    narrated_option = "aim"

    def points(self, stats: Stats, house: HouseRules) -> int:
        return sheet.points(stats, house)

    def budget(self, house: HouseRules) -> int:
        return sheet.BUDGET

    def max_hp(self, stats: Stats) -> int:
        return sheet.max_hp(stats)

    def initiative(self, fighter: Fighter) -> Terms:
        return scoring.initiative(gear.aspects(fighter))

    def begin_turn(self, scene: Scene, seat: int) -> None:
        gear.begin_turn(scene, seat)

    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        return combat.menu(match, seat, target)

    def attack(self, scene: Scene, attack: Attack) -> None:
        combat.attack(scene, attack)

    def gear_menu(self, match: Match, seat: int) -> tuple[ChangeGear, ...]:
        return gear.menu(match, seat)

    def change_gear(self, scene: Scene, change: ChangeGear) -> None:
        gear.change(scene, change)

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        return combat.can_hurt(attacker, defender, house)

    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        return autopilot.fill_in(match, seat, target, choices)
