"""3D&T: Defensores de Tóquio, 3ª edição."""

from dataclasses import replace

from rules.actions import Attack, Choices, Defend
from rules.defenders import autopilot, combat, scoring, sheet
from rules.defenders.stock import STOCK
from rules.events import Terms
from rules.house import HouseRules
from rules.scene import Scene
from rules.sheet import Stats
from rules.state import Fighter, Match
from rules.system import Blow, Menu, Mode, System


class Defenders(System):
    key = sheet.KEY
    modes = (Mode("3dt"),)
    stats = sheet.CHARACTERISTICS
    stock = STOCK
    initiative_die = check_die = scoring.SIDES
    conditions = (scoring.SURPRISED, scoring.HELPLESS)
    attack_options = ("style",)
    defences = (combat.DODGE, combat.BLOCK)

    def points(self, stats: Stats, house: HouseRules) -> int:
        return sheet.points(stats)

    def budget(self, house: HouseRules, xp: int) -> int | None:
        limit = house.point_limit
        return None if limit is None else limit + xp // house.defenders_xp_point

    def xp(self, outcome: str, house: HouseRules) -> int:
        return house.defenders_xp_win if outcome == "win" else 0

    def next_goal(self, xp: int, house: HouseRules) -> int | None:
        step = house.defenders_xp_point
        return None if house.point_limit is None else (xp // step + 1) * step

    def max_hp(self, stats: Stats) -> int:
        return sheet.max_hp(stats)

    def check_needs(self, level: int) -> int:
        return scoring.needed(level)

    def initiative(self, fighter: Fighter) -> Terms:
        return scoring.initiative(fighter)

    def can_act(self, fighter: Fighter) -> bool:
        return fighter.standing and not fighter.has(scoring.HELPLESS)

    def begin_turn(self, scene: Scene, seat: int) -> None:
        combat.begin_turn(scene, seat)

    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        return {"style": tuple(scoring.STYLES)}

    def attack(self, scene: Scene, attack: Attack) -> None:
        combat.attack(scene, attack)

    def defence_menu(self, match: Match) -> tuple[str, ...]:
        return combat.defences(match)

    def defend(self, scene: Scene, defend: Defend) -> None:
        combat.defend(scene, defend)

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        return combat.can_hurt(attacker, defender)

    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        return {"style": autopilot.best_style(match.fighters[seat]), **choices}

    def choose_defence(self, match: Match) -> str:
        assert match.incoming
        attacker, defender = match.fighters[match.current], match.fighters[match.incoming.target]
        return autopilot.best_defence(attacker, defender, match.incoming.force)

    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        return autopilot.blow(attacker, defender, force)

    def at_rest(self, fighter: Fighter) -> Fighter:
        marks = {mark: count for mark, count in fighter.marks.items() if mark != scoring.SURPRISED}
        return replace(fighter, marks=marks)

    def recovery(self, fighter: Fighter) -> list[int] | None:
        if scoring.regenerated(fighter, 1) == 1:
            return None
        return [scoring.regenerated(fighter, hp) for hp in range(fighter.max_hp + 1)]
