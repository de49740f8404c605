"""Adds up 3D&T's attacks, defences and other rolls, for one face of the die at a time.

Matches, the autopilot and the odds all use these sums.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.defenders.combat import bonus_terms, kit
from rules.defenders.combat.kit import PLAIN, Technique, kit_of
from rules.defenders.traits import SCALES
from rules.effects import Bonus
from rules.events import Term, Terms, total
from rules.state import Fighter

SIDES = 6
FACES = range(1, SIDES + 1)
CRITICAL = 6
STYLES = kit.STYLES
SURPRISED = "surprised"
HELPLESS = "helpless"
BLIND = "blind"
REGENERATES_FROM = 50
OTHER_TYPE = "other-type"
# This mark counts the HP that were lost to attacks which the fighter's regeneration excepts.
UNHEALING = "unhealing"
# Each step of scale multiplies by this number, and Invulnerabilidade divides by it.
STEP = 10


@dataclass(frozen=True)
class Edition:
    """What differs between the versions of these rules."""

    limits_dodges: bool = True
    surprised_roll_defence: bool = False
    names_poisons: bool = True


EDITIONS = {
    1: Edition(limits_dodges=False, surprised_roll_defence=True, names_poisons=False),
    2: Edition(names_poisons=False),
    3: Edition(),
    4: Edition(),
}


@dataclass(frozen=True, slots=True)
class Strike:
    """One blow, as it was declared. A spell has no style."""

    style: str | None
    technique: Technique = PLAIN
    amount: int = 1
    damage_type: str | None = None
    skilled: bool = True
    # If this is set, the amount is rolled as dice instead of being added.
    house_dice: bool = False
    improvised: tuple[Bonus, ...] = ()

    @property
    def dice(self) -> int:
        action = self.technique.action
        if self.house_dice:
            return self.amount
        return action.dice * (self.amount if action.dice_per else 1)


class Clash:
    """A blow, and the fighter that it comes at. `guard` is what they meet it with."""

    def __init__(
        self,
        attacker: Fighter,
        defender: Fighter,
        strike: Strike,
        version: int = 1,
        guard: Technique | None = None,
    ) -> None:
        self.attacker, self.defender, self.strike = attacker, defender, strike
        self.edition = EDITIONS[version]
        attackers, defenders = kit_of(attacker.traits), kit_of(defender.traits)
        theirs, ours = attackers.states_of(attacker), defenders.states_of(defender)
        self._states = ours
        magic = strike.technique.is_spell or (strike.style == "melee" and "magical" in theirs)
        self._now = {each for each in (strike.style, strike.damage_type, "magic" * magic) if each}
        if theirs.isdisjoint(("flying", "reach")):
            self._now.add("grounded")
        self._gap = attackers.scale - defenders.scale

        used = strike.technique.bonuses(
            strike.amount * (not strike.house_dice), skilled=strike.skilled
        )
        attacking = [*attackers.bonuses_of(attacker), *used, *strike.improvised]
        attacking += self._other_type(theirs)
        defending = [*defenders.bonuses_of(defender), *(guard.bonuses(1) if guard else ())]
        attacking += self._unseeing(theirs, ours)
        defending += self._unseeing(ours, theirs)
        self._attacking = [b for b in attacking if not b.foe] + [b for b in defending if b.foe]
        self._defending = [b for b in defending if not b.foe] + [b for b in attacking if b.foe]

    def is_critical(self, face: int) -> bool:
        return bool(self.strike.style) and self.strike.dice == 1 and face >= self._critical_from

    @cached_property
    def _critical_from(self) -> float:
        return CRITICAL - total(
            bonus_terms.flat("critical", self._attacking, {*self._now, "attack"})
        )

    def attack(self, face: int) -> Terms:
        now, strike, terms = {*self._now, "attack"}, self.strike, list[Term]()
        for stat in strike.technique.action.force if strike.skilled else ():
            added = bonus_terms.level(self.attacker, stat, self._attacking, now)
            terms += added if stat == "skill" else self._scaled(added, self.attacker, self._gap)
        if strike.style:
            rolled = now | {"critical"} if self.is_critical(face) else now
            power = bonus_terms.level(
                self.attacker, STYLES[strike.style], self._attacking, rolled, power=True
            )
            terms += self._scaled(power, self.attacker, self._gap)
        return (*terms, *bonus_terms.flat("attack", self._attacking, now))

    @property
    def hindered(self) -> bool:
        """Tells whether the defender is without Skill, and has no choice of defence."""
        return SURPRISED in self._states or not self.rolls_defence

    @property
    def rolls_defence(self) -> bool:
        caught = SURPRISED in self._states and not self.edition.surprised_roll_defence
        helpless = HELPLESS in self._states or "exposed" in self._states
        return not (caught or helpless or self.strike.technique.action.unavoidable)

    def defence(self, face: int, *, off_balance: bool = False) -> Terms:
        """Returns the terms of the defence force.

        A failed dodge leaves the defender `off_balance`. The helpless roll no die, so their face is
        0.
        """
        now = {*self._now, "defence"}
        skilled = not (off_balance or self.hindered)
        skill = bonus_terms.level(self.defender, "skill", self._defending, now) if skilled else ()
        rolled = now | {"critical"} if face == CRITICAL else now
        armor = bonus_terms.level(self.defender, "armor", self._defending, rolled)
        others = bonus_terms.flat("defence", self._defending, now) if self.rolls_defence else ()
        return (*skill, *self._scaled(armor, self.defender, -self._gap), *others)

    @property
    def tries(self) -> float:
        """Returns how many dodges the defender has in a round."""
        if not self.edition.limits_dodges:
            return float("inf")
        return characteristic(self.defender, "skill")

    def dodge(self) -> Terms:
        now = {*self._now, "dodge"}
        against = bonus_terms.level(self.attacker, "skill", self._attacking, {*self._now, "attack"})
        return (
            *bonus_terms.level(self.defender, "skill", self._defending, now),
            *bonus_terms.flat("dodge", self._defending, now),
            Term("skill", -total(against), "opponent"),
        )

    @property
    def dodge_needs(self) -> int:
        """Returns the highest face that dodges, or 0 when no dodge is offered."""
        undodgeable = self.strike.technique.action.undodgeable
        if undodgeable or self.hindered or "raging" in self._states or not self.tries:
            return 0
        return max(0, needed(int(total(self.dodge()))))

    def tenths(self) -> list[str]:
        """Returns the name of each thing that divides the damage by ten."""
        found = bonus_terms.counting(self._defending, ("damage",), self._now)
        larger = SCALES[kit_of(self.defender.traits).scale].title()
        return [each.source for each in found if each.does == "tenths"] + [larger] * -self._gap

    @property
    def stops_regeneration(self) -> bool:
        """Tells whether the defender regenerates, but not from this kind of attack."""
        healing = [b for b in self._defending if b.to == "regeneration" and b.amount > 0]
        counted = bonus_terms.counting(healing, ("regeneration",), self._now)
        return any(each.against for each in healing) and not counted

    def can_be_met_by(self, guard: Technique) -> bool:
        return not guard.against or bonus_terms.holds(guard.against, self._now)

    @staticmethod
    def _scaled(terms: Terms, fighter: Fighter, steps: int) -> Terms:
        if steps <= 0:
            return terms
        name = SCALES[kit_of(fighter.traits).scale].title()
        return (*terms, Term(terms[0].stat, total(terms) * (STEP**steps - 1), source=name))

    def _other_type(self, states: frozenset[str]) -> list[Bonus]:
        style, wanted = self.strike.style, self.strike.damage_type
        if not (style and wanted) or "adaptable" in states:
            return []
        own = kit_of(self.attacker.traits).types[style]
        return [] if wanted in own else [Bonus(OTHER_TYPE, "power", -1)]

    def _unseeing(self, own: frozenset[str], foe: frozenset[str]) -> list[Bonus]:
        hidden = "invisible" in foe and "revealed" not in foe and "sees-invisible" not in own
        if not (BLIND in own or hidden):
            return []
        name = "Cegueira" if BLIND in own else "Invisibilidade"
        near, far = (0, -1) if "keen" in own else (-1, -3)
        distant = self.strike.style == "ranged" or self.strike.technique.is_spell
        aim = Bonus(name, "skill", far if distant else near, when=("attack",))
        return [aim, Bonus(name, "dodge", far)]


def characteristic(fighter: Fighter, stat: str) -> int:
    """Returns a characteristic as it counts just now, outside any one attack."""
    return int(total(bonus_terms.level(fighter, stat, _own(fighter))))


def is_near_death(fighter: Fighter) -> bool:
    return 0 < fighter.hp <= characteristic(fighter, "constitution")


def initiative(fighter: Fighter) -> Terms:
    return (
        *bonus_terms.level(fighter, "skill", _own(fighter)),
        *bonus_terms.flat("initiative", _own(fighter)),
    )


def resistance(fighter: Fighter, foe: Fighter | None, *, magic: bool) -> Terms:
    """Returns the terms of a test of Constitution.

    A bonus that resists a foe is no help against the fighter's own temper, where `foe` is None.
    """
    if foe is None:
        return bonus_terms.level(fighter, "constitution", _own(fighter))
    bonuses = _own(fighter) + [each for each in kit.bonuses(foe) if each.foe]
    now = ("magic",) * magic
    return (
        *bonus_terms.level(fighter, "constitution", bonuses, now),
        *bonus_terms.flat("resist", bonuses, now),
    )


def damage(attack_force: int, defence_force: int) -> int:
    return max(0, attack_force - defence_force)


def needed(target: int) -> int:
    """Returns the highest face that passes a check. A 6 always fails."""
    return min(target, SIDES - 1)


def regenerated(fighter: Fighter, hp: int) -> int:
    """Returns what `hp` becomes at the start of a turn. A poison never takes the last HP."""
    return next(all_regenerated(fighter, [hp]))


def all_regenerated(fighter: Fighter, amounts: Iterable[int]) -> Iterator[int]:
    usual = int(total(bonus_terms.flat("regeneration", _own(fighter))))
    is_huge = fighter.stats["constitution"] >= REGENERATES_FROM
    most = fighter.max_hp - fighter.marks.get(UNHEALING, 0)
    for hp in amounts:
        gained = max(min(0, 1 - hp), usual) + (max(hp // 2, 50) if is_huge else 0)
        yield min(fighter.max_hp, max(most, hp), hp + gained)


def poisons(fighter: Fighter) -> list[str]:
    """Returns the names of whatever takes HP from the fighter as their turn begins."""
    return [t.source or "" for t in bonus_terms.flat("regeneration", _own(fighter)) if t.value < 0]


def _own(fighter: Fighter) -> list[Bonus]:
    return [each for each in kit.bonuses(fighter) if not each.foe]
