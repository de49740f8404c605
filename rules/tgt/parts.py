"""The optional parts of a rule system that TGT has."""

from collections.abc import Callable, Sequence

from rules.actions import ChangeGear, Choices, SetGear
from rules.house import BodyPart, HouseRules
from rules.pad import Pad
from rules.state import Fighter, Match
from rules.system_parts import (
    AimingRules,
    Blow,
    ExperienceRules,
    GearRules,
    OddsRules,
    RecoveryRules,
)
from rules.tgt import aiming, autopilot, body, combat, gear, sheet

# Which body parts a fighter has depends on the version of the rules.
BodyOf = Callable[[Fighter, HouseRules], Sequence[BodyPart]]


class TgtExperience(ExperienceRules):
    def xp(self, outcome: str, house: HouseRules) -> int:
        return {"win": house.tgt_xp_win, "draw": house.tgt_xp_draw}.get(outcome, house.tgt_xp_loss)

    def level(self, xp: int, house: HouseRules) -> int:
        return sheet.level(xp, house)

    def campaign_points_for(self, xp: int, house: HouseRules) -> int:
        """TGT's five points never grow, so this is a house rule: each new level buys one."""
        return sheet.level(xp, house) - 1

    def next_goal(self, xp: int, house: HouseRules) -> int:
        return sheet.xp_for(sheet.level(xp, house) + 1, house)


class TgtAiming(AimingRules):
    option = "aim"

    def __init__(self, body_of: BodyOf) -> None:
        self._body_of = body_of

    def values(self, house: HouseRules) -> list[str]:
        return [part.name for part in house.body]

    def named_in(self, match: Match, target: int, text: str) -> list[str]:
        parts = self._body_of(match.fighters[target], match.house)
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


class TgtGear(GearRules):
    items = gear.ITEMS

    def menu(self, match: Match, seat: int) -> tuple[ChangeGear, ...]:
        return gear.menu(match, seat)

    def change(self, pad: Pad, change: ChangeGear) -> None:
        gear.change(pad, change)

    def rule(self, pad: Pad, ruling: SetGear) -> None:
        gear.rule(pad, ruling)


class TgtRecovery(RecoveryRules):
    lasting = gear.LOST


class TgtOdds(OddsRules):
    def __init__(self, body_of: BodyOf) -> None:
        super().__init__(sheet.KEY)
        self._body_of = body_of

    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        parts = self._body_of(defender, house)
        return autopilot.blow(gear.aspects(attacker), gear.aspects(defender), house, parts)
