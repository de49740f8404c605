"""The optional parts of a rule system that 3D&T has, such as its checks and abilities."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.actions import Defend, Use
from rules.checks import CheckRules, Skills
from rules.defenders import between_fights, recovery, sheet, skills
from rules.defenders.autopilot import plain_attacks, tactics
from rules.defenders.combat import ability_use, attacks, kit, scoring
from rules.defenders.combat.kit import kit_of
from rules.defenders.combat.scoring import SURPRISED
from rules.defenders.sheet import SHOTS
from rules.defenders.traits import stated_points
from rules.house import HouseRules
from rules.pad import Pad
from rules.sheet import Traits
from rules.state import Fighter, Match
from rules.system_parts import (
    AbilityRules,
    Blow,
    DefenceRules,
    ExperienceRules,
    OddsRules,
    RecoveryRules,
    Usable,
)
from rules.wounds import Rest, WoundChange


class DefendersExperience(ExperienceRules):
    tiers = tuple(sheet.TIERS.values())

    def xp(self, outcome: str, house: HouseRules) -> int:
        return house.defenders_xp_win if outcome == "win" else 0

    def points_for(self, xp: int, house: HouseRules) -> int:
        return xp // house.defenders_xp_point

    def without_point_limit(self, house: HouseRules) -> HouseRules:
        return replace(house, point_limit=None)

    def stated_points(self, traits: Traits) -> int | None:
        return stated_points(traits)

    def next_goal(self, xp: int, house: HouseRules) -> int:
        return (self.points_for(xp, house) + 1) * house.defenders_xp_point


class DefendersAbilities(AbilityRules):
    typed_option = "bonus"
    variant_option = "style"

    def of(self, match: Match, seat: int) -> Sequence[Usable]:
        return ability_use.usable(match, seat)

    def use(self, pad: Pad, use: Use) -> None:
        ability_use.use(pad, use)

    def choose(self, match: Match, legal: Iterable[Use]) -> Use | None:
        return tactics.choose(match)


class DefendersDefences(DefenceRules):
    answers = (attacks.DODGE, "deflect", "reflect", "teleport", attacks.BLOCK)

    def menu(self, match: Match) -> tuple[str, ...]:
        return attacks.defences(match)

    def defend(self, pad: Pad, defend: Defend) -> None:
        attacks.defend(pad, defend)

    def choose(self, match: Match) -> str:
        return plain_attacks.choose_defence(match)


class DefendersRecovery(RecoveryRules):
    lasting = recovery.LASTING
    fates = recovery.FATES

    def lasting_on(self, fighter: Fighter) -> tuple[str, ...]:
        return recovery.lasting_on(fighter)

    def rest(self, fighter: Fighter, kind: Rest) -> WoundChange:
        return recovery.rest(fighter, kind)

    def abilities(self, in_fights: AbilityRules, party: Match, seat: int) -> Sequence[Usable]:
        return list(between_fights.usable(party, seat))

    def check(self, party: Match, use: Use) -> None:
        between_fights.check(party, use)

    def use(self, in_fights: AbilityRules, pad: Pad, use: Use) -> None:
        between_fights.use(pad, use)

    def is_lasting(self, party: Match, use: Use) -> bool:
        return between_fights.is_lasting(party, use)

    def needs_ruling(self, party: Match, use: Use) -> bool:
        return between_fights.needs_ruling(party, use)


class DefendersOdds(OddsRules):
    def __init__(self, version: int) -> None:
        super().__init__(sheet.KEY)
        self._version = version

    def is_exact(self, fighter: Fighter) -> bool:
        return is_steady(fighter)

    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        return plain_attacks.blow(attacker, defender, force, self._version)

    def at_rest(self, fighter: Fighter) -> Fighter:
        marks = {mark: count for mark, count in fighter.marks.items() if mark != SURPRISED}
        return replace(fighter, marks=marks)

    def recovery(self, fighter: Fighter) -> list[int] | None:
        if all(scoring.regenerated(fighter, hp) == hp for hp in (1, fighter.max_hp)):
            return None
        return [0, *scoring.all_regenerated(fighter, range(1, fighter.max_hp + 1))]


def is_steady(fighter: Fighter) -> bool:
    """Tells whether the fighter's numbers stay the same on autopilot, once the fight has begun."""
    own = kit_of(fighter.traits)
    return (
        all(kit.is_common(t) or t.supply or t.is_by_name for t in own.techniques.values())
        and all(trigger.on == "start" for _trait, trigger in own.triggers)
        and all(e.turns is None and not (e.ends or e.upkeep or e.held) for e in fighter.effects)
        and not any(b.against for b in own.bonuses if b.to == "regeneration")
        and SHOTS not in fighter.pools
    )


class DefendersChecks(CheckRules):
    sides = scoring.SIDES
    skills = Skills(skills.skill_test, skills.names)

    def passes(self, rolled: int, level: int) -> bool:
        return rolled <= scoring.needed(level)
