"""Checks and rolls outside any match. A scene's story stores them, by their field names."""

from dataclasses import dataclass

from rules.checks import CheckRules, SkillTest
from rules.notation import Roll
from rules.notation.faces import list_faces
from rules.registry import SYSTEMS

_KEPT_FACES = 300


@dataclass(frozen=True)
class CheckRequest:
    """What a check asks for, before it is applied to anyone's sheet."""

    stat: str | None
    modifier: int
    skill: str | None
    difficulty: str | None


@dataclass(frozen=True)
class Check:
    name: str
    system: str
    stat: str
    level: int
    modifier: int
    sides: int
    test: SkillTest | None = None
    # This is the total of the dice, or None if the test called for no roll.
    face: int | None = None

    @property
    def target(self) -> int:
        added = (
            [self.test.modifier or 0, *(n for _name, n in self.test.bonuses)] if self.test else []
        )
        return self.level + self.modifier + sum(added)

    @property
    def rules(self) -> CheckRules:
        rules = SYSTEMS[self.system].checks
        assert rules, "Only a system that has checks can have made one."
        return rules

    @property
    def passed(self) -> bool:
        if self.face is None:
            return bool(self.test and self.test.trained)
        return self.rules.passes(self.face, self.target)


@dataclass(frozen=True)
class RollSummary:
    """What is worth keeping of a `/roll`, in no language."""

    dice: str
    label: str
    # Each total is a whole number, or a fraction such as 7/2.
    totals: tuple[str, ...]
    faces: str
    # If the roll used a character's stats, this is their name.
    character: str = ""


def summary(roll: Roll, character: str) -> RollSummary:
    totals = tuple(str(outcome.total) for outcome in roll.outcomes)
    faces = " | ".join(map(list_faces, roll.outcomes))
    if len(faces) > _KEPT_FACES:
        faces = faces[:_KEPT_FACES].rpartition(" ")[0] + " …"
    return RollSummary(roll.notation, roll.label, totals, faces, character)
