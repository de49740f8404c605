"""A 3D&T check rolls one die, which must not be above the number that is checked."""

from rules.checks import CheckRules, Skills
from rules.defenders import skills
from rules.defenders.combat import scoring


class DefendersChecks(CheckRules):
    sides = scoring.SIDES
    skills = Skills(skills.skill_test, skills.names)

    def passes(self, rolled: int, level: int) -> bool:
        return rolled <= scoring.needed(level)
