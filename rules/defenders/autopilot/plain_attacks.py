"""Chooses the autopilot's plain attacks and its defences, and gives the chances of a blow."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from math import inf

from rules.defenders.autopilot.cache_key import CacheKey
from rules.defenders.combat import attacks, costs, kit, scoring
from rules.defenders.combat.kit import Technique, kit_of
from rules.defenders.combat.scoring import (
    BLIND,
    CRITICAL,
    FACES,
    SIDES,
    STEP,
    STYLES,
    Clash,
    Strike,
)
from rules.defenders.sheet import MP, SHOTS
from rules.events import total
from rules.sheet import HP
from rules.state import Fighter, Match
from rules.system import Blow

# A defence is at most two dice: the dodge, and then the block.
_WAYS = SIDES * SIDES
# An MP that is paid for a defence must save this much HP. The first number applies if the fighter
# has other uses for MP, and the second if they have none.
_NEEDED_MP, _SPARE_MP = 0.7, 0.2


class Prospect:
    """The damage that a clash does for any attack force (AF), given one way of defending."""

    def __init__(self, clash: Clash, *, dodging: bool = False) -> None:
        self._struck = SIDES - clash.dodge_needs if dodging else SIDES
        self._divisor = STEP ** len(clash.tenths())
        if clash.rolls_defence:
            usual, best = (int(total(clash.defence(f, off_balance=dodging))) for f in (1, CRITICAL))
            self.defences = [*(face + usual for face in FACES[:-1]), CRITICAL + best]
        else:
            self.defences = [int(total(clash.defence(0)))] * SIDES

    def wounds(self, force: int) -> Counter[int]:
        """Counts in how many of the 36 ways each amount of damage comes about."""
        ways = Counter({0: _WAYS - self._struck * SIDES})
        for defence in self.defences:
            ways[scoring.damage(force, defence) // self._divisor] += self._struck
        return ways

    def total_damage(self, force: int) -> int:
        """Returns the damage of all 36 ways together."""
        return self._struck * sum(max(0, force - each) // self._divisor for each in self.defences)


def best_style(fighter: Fighter) -> str:
    return "ranged" if fighter.stats["firepower"] > fighter.stats["strength"] else "melee"


def plain_strike(
    attacker: Fighter, defender: Fighter, version: int, styles: Iterable[str] = STYLES
) -> Strike:
    """Attacks with the higher of Strength and Firepower, unless traits make the other better."""
    open_now = (each for each in styles if each != "ranged" or attacker.pools.get(SHOTS) != 0)
    return _plain_strike(CacheKey(attacker), CacheKey(defender), version, tuple(open_now))


@lru_cache(maxsize=1_024)
def _plain_strike(one: CacheKey, other: CacheKey, version: int, styles: tuple[str, ...]) -> Strike:
    attacker, defender = one.fighter, other.fighter
    usual_first = sorted(styles, key=lambda each: each != best_style(attacker))
    strikes = [attacks.typed_for(attacker, defender, Strike(each)) for each in usual_first]
    if not any(each.traits or each.effects or each.has(BLIND) for each in (attacker, defender)):
        return strikes[0]
    return max(strikes, key=lambda each: outcome(Clash(attacker, defender, each, version)).mean)


def outcome(clash: Clash, force: int | None = None) -> Blow:
    """Returns the blow's chances if the defender dodges only to lower the expected damage."""
    met = [Prospect(clash)]
    if clash.dodge_needs:
        met.append(Prospect(clash, dodging=True))
    ways: Counter[int] = Counter()
    for each, times in (_forces(clash) if force is None else {force: 1}).items():
        for amount, count in min(met, key=lambda way: way.total_damage(each)).wounds(each).items():
            ways[amount] += count * times
    return _blow(ways)


def _forces(clash: Clash) -> Counter[int]:
    usual = int(total(clash.attack(0)))
    best = int(total(clash.attack(CRITICAL))) if clash.is_critical(CRITICAL) else usual
    forces: Counter[int] = Counter()
    for rolled, count in _rolls(clash.strike.dice).items():
        forces[rolled + (best if clash.is_critical(rolled) else usual)] += count
    return forces


@cache
def _rolls(dice: int) -> Counter[int]:
    """Counts in how many ways that many dice make each sum."""
    rolls = Counter([0])
    for _die in range(dice):
        before, rolls = rolls, Counter()
        for (so_far, count), face in product(before.items(), FACES):
            rolls[so_far + face] += count
    return rolls


def force_range(clash: Clash) -> tuple[int, int]:
    return min(forces := _forces(clash)), max(forces)


def prospect(match: Match, how: str) -> Prospect:
    """Returns the prospect of meeting the incoming attack with that defence."""
    assert match.incoming
    clash = attacks.clash_of(match, match.incoming, how)
    return Prospect(clash, dodging=attacks.is_dodge(clash.defender, how))


def defence_outcome(match: Match, how: str) -> Blow:
    assert match.incoming
    return _blow(prospect(match, how).wounds(match.incoming.force))


def choose_defence(match: Match) -> str:
    # The plain defence stands last, and wins a tie.
    return min(reversed(attacks.defences(match)), key=lambda how: _loss(match, how))


def _loss(match: Match, how: str) -> float:
    """Returns the HP lost in all 36 ways together, plus what is paid, less what is reflected."""
    assert match.incoming
    defender, force = match.fighters[match.incoming.target], match.incoming.force
    way, guard = prospect(match, how), attacks.guard_of(defender, how)
    if not guard:
        return way.total_damage(force)
    if kit.is_common(guard):
        return inf
    cost = costs.price(defender, costs.mp_of(defender, guard))
    loss = way.total_damage(force) + _WAYS * (
        cost.get(HP, 0) + cost.get(MP, 0) * _worth_of_mp(defender)
    )
    if guard.action.reflects:
        back = Clash(defender, match.fighters[match.current], Strike("ranged"), match.version)
        loss -= (
            sum(each >= force for each in way.defences) / SIDES * Prospect(back).total_damage(force)
        )
    return loss


def _worth_of_mp(fighter: Fighter) -> float:
    own = (each for each in kit_of(fighter.traits).techniques.values() if is_own(each))
    return _NEEDED_MP if any(each.action.does != "defend" for each in own) else _SPARE_MP


def is_own(technique: Technique) -> bool:
    """Tells whether the autopilot may use the technique.

    It leaves alone those that everyone has and those that only a game master can judge, and never
    uses up a player's items.
    """
    common = kit.is_common(technique) or kit.is_common(technique.joined or technique)
    return not (common or technique.supply or technique.is_by_name)


def blow(attacker: Fighter, defender: Fighter, force: int | None, version: int = 1) -> Blow:
    return outcome(
        Clash(attacker, defender, plain_strike(attacker, defender, version), version), force
    )


def _blow(ways: Counter[int]) -> Blow:
    damage = {amount: count / ways.total() for amount, count in ways.items() if count}
    return Blow(1 - damage.get(0, 0), damage)
