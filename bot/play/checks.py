"""A characteristic check, outside any match."""

from dataclasses import dataclass

from bot.play import characters
from bot.play.context import Caller, Context
from rules.dice import Dice
from rules.errors import Refusal
from rules.registry import SYSTEMS
from rules.statline import stat_key

MAX_MODIFIER = 1_000


@dataclass(frozen=True)
class Check:
    name: str
    stat: str
    level: int
    modifier: int
    sides: int
    face: int
    needed: int

    @property
    def passed(self) -> bool:
        return self.face <= self.needed


def check(
    ctx: Context, caller: Caller, stat: str, modifier: int, name: str | None, dice: Dice
) -> Check:
    if abs(modifier) > MAX_MODIFIER:
        raise Refusal("modifier-range", limit=MAX_MODIFIER)
    character = characters.find(ctx, caller, name)
    if name is None:
        able = (each for each in characters.roster(ctx, caller) if SYSTEMS[each.system].check_die)
        character = next(able, character)
    system = SYSTEMS[character.system]
    if not system.check_die:
        raise Refusal("no-checks", name=character.name, system=system.key)
    stat = stat_key(system, stat)
    level, face = character.stats[stat], dice.roll(system.check_die)
    needed = system.check_needs(level + modifier)
    return Check(character.name, stat, level, modifier, system.check_die, face, needed)
