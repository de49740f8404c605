"""The TGT Battle Dice System, by Weremagnus, with changes by Quietus Redux."""

from rules.actions import Attack, ChangeGear, Choices, SetGear
from rules.events import Terms
from rules.house import HouseRules
from rules.scene import Scene
from rules.sheet import Stats
from rules.state import Fighter, Match
from rules.system import Blow, Menu, Mode, System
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

    def budget(self, house: HouseRules, xp: int) -> int:
        return sheet.BUDGET

    def max_hp(self, stats: Stats) -> int:
        return sheet.max_hp(stats)

    def xp(self, outcome: str, house: HouseRules) -> int:
        return {"win": house.tgt_xp_win, "draw": house.tgt_xp_draw}.get(outcome, house.tgt_xp_loss)

    def level(self, xp: int, house: HouseRules) -> int:
        return sheet.level(xp, house)

    def next_goal(self, xp: int, house: HouseRules) -> int:
        return sheet.xp_for(sheet.level(xp, house) + 1, house)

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

    def set_gear(self, scene: Scene, ruling: SetGear) -> None:
        gear.rule(scene, ruling)

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        return combat.can_hurt(attacker, defender, house)

    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        return autopilot.fill_in(match, seat, target, choices)

    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        return autopilot.blow(gear.aspects(attacker), gear.aspects(defender), house)
