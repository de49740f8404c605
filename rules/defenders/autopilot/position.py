"""Estimates how a fight stands for the fighter whose turn it is, and what a change is worth.

Everything is measured in damage dealt. Harm that is avoided keeps a fighter standing for longer, so
it is worth the damage that they can deal in that time.
"""

from dataclasses import replace
from math import prod

from rules.defenders.autopilot import forecast
from rules.defenders.autopilot.cache_key import CacheKey
from rules.defenders.combat import lasting_effects
from rules.defenders.sheet import MP
from rules.state import Fighter, Match

# The autopilot looks at most this many turns ahead, since a fight is too uncertain after that.
_HORIZON = 8.0
_LEAST_PACE = 0.25
_MOST_HP_WORTH = 3.0
_LATE_SPENDING = 0.25


class Position:
    def __init__(self, match: Match) -> None:
        self.seat, fighters = match.current, match.fighters
        self.own = fighters[self.seat]
        self.keys = [CacheKey(each) for each in fighters]
        self.foes = sorted(match.foes_of(self.seat), key=lambda each: fighters[each].hp)
        self.allies = [each for each in match.standing if each not in self.foes]
        # The foe with the fewest HP is the next to be attacked.
        self.weakest_foe = self.foes[0]

        settled = {
            each: CacheKey(_without_brief_effects(fighters[each])) for each in match.standing
        }
        threats = {each: self._harm(settled[each], settled[self.seat]) for each in self.foes}
        self._strongest_foe = settled[max(threats, key=threats.__getitem__)]
        paces = [
            forecast.pace(settled[s], settled[self.weakest_foe], spending=True) for s in self.allies
        ]
        plain = sum(forecast.blow(settled[s], settled[self.weakest_foe]).mean for s in self.allies)
        ours, theirs = max(_LEAST_PACE, sum(paces)), max(_LEAST_PACE, sum(threats.values()))
        # The foes could deal this much damage to one fighter of this side in a round.
        self.threat = theirs
        # `hp_worth` is the damage that one HP of this side's is worth. The time that an HP buys
        # comes at the end of the fight, when MP are low, so abilities count for less in it.
        late = max(_LEAST_PACE, plain + (ours - plain) * _LATE_SPENDING)
        self.hp_worth = min(_MOST_HP_WORTH, max(1 / _MOST_HP_WORTH, late / theirs))
        winning = sum(fighters[each].hp for each in self.foes) / ours
        losing = sum(fighters[each].hp for each in self.allies) / theirs
        left = match.house.round_limit - match.round + 1
        # This many turns are likely to be left, including the current one.
        self.turns = max(1.0, min(_HORIZON, left, winning + 0.5, losing + 0.5))

    def plain_damage(self, ally: CacheKey) -> float:
        """Returns the mean damage of this ally's plain attack on the weakest foe."""
        return 0 if ally.is_helpless else forecast.blow(ally, self.keys[self.weakest_foe]).mean

    def change(self, seat: int, after: Fighter) -> tuple[float, float]:
        """Returns what this side would gain if the fighter in `seat` became `after`.

        The first number is the gain in each of this side's turns, and the second in each of the
        foes'.
        """
        old, new, own = self.keys[seat], CacheKey(after), self.keys[self.seat]
        if seat not in self.foes:
            spared = self._harm(self._strongest_foe, old) - self._harm(self._strongest_foe, new)
            share = len(self.foes) / len(self.allies)
            return self.plain_damage(new) - self.plain_damage(old), spared * share * self.hp_worth
        opened = forecast.blow(own, new).mean - forecast.blow(own, old).mean
        spared = self._harm(old, own) - self._harm(new, own)
        return min(opened, after.hp) * (seat == self.weakest_foe), spared * self.hp_worth

    def exposure(self) -> float:
        """Returns what it costs the fighter to drop their guard until their next turn."""
        own, exposed = (
            self.keys[self.seat],
            CacheKey(lasting_effects.under(self.own, lasting_effects.EXPOSED)),
        )
        foes = (self.keys[each] for each in self.foes)
        more = sum(self._harm(each, exposed) - self._harm(each, own) for each in foes)
        return more / len(self.allies) * self.hp_worth

    def undisturbed(self, *, exposed: bool) -> float:
        """Returns the chance that the fighter takes no damage until their next turn."""
        own = CacheKey(
            lasting_effects.under(self.own, lasting_effects.EXPOSED) if exposed else self.own
        )
        able = (self.keys[each] for each in self.foes if not self.keys[each].is_helpless)
        return prod(1 - forecast.blow(each, own).hit / len(self.allies) for each in able)

    @staticmethod
    def _harm(foe: CacheKey, victim: CacheKey) -> float:
        """Returns a foe's mean damage in a turn, from plain attacks alone until they spend MP."""
        spending = foe.fighter.pools[MP] < foe.fighter.max_pools[MP]
        return 0 if foe.is_helpless else forecast.pace(foe, victim, spending=spending)


def _without_brief_effects(fighter: Fighter) -> Fighter:
    """Returns the fighter without the effects that the next blow or the next turn will end."""
    lasts = tuple(each for each in fighter.effects if not each.ends and each.turns != 0)
    return fighter if lasts == fighter.effects else replace(fighter, effects=lasts)
