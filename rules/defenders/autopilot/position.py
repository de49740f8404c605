"""How a fight stands for the fighter whose turn it is, and what a change to it would be worth.

Everything is counted in damage dealt: harm avoided is worth the damage that its time buys.
"""

from dataclasses import replace
from math import prod

from rules.defenders.autopilot import forecast
from rules.defenders.autopilot.cache_key import CacheKey
from rules.defenders.combat import lasting_effects
from rules.defenders.sheet import MP
from rules.state import Fighter, Match

# Further ahead than this, a fight is too uncertain to invest in.
_HORIZON = 8.0
_LEAST_PACE = 0.25
_MOST_EXCHANGE = 3.0
_LATE_SPENDING = 0.25


class Position:
    def __init__(self, match: Match) -> None:
        self.seat, fighters = match.current, match.fighters
        self.own = fighters[self.seat]
        self.looks = [CacheKey(each) for each in fighters]
        self.foes = sorted(match.foes_of(self.seat), key=lambda each: fighters[each].hp)
        self.allies = [each for each in match.standing if each not in self.foes]
        # The weakest foe, who is the next to be struck.
        self.prey = self.foes[0]

        settled = {each: CacheKey(_settled(fighters[each])) for each in match.standing}
        threats = {each: self._harm(settled[each], settled[self.seat]) for each in self.foes}
        self._rival = settled[max(threats, key=threats.__getitem__)]
        paces = [forecast.pace(settled[s], settled[self.prey], spending=True) for s in self.allies]
        plain = sum(forecast.blow(settled[s], settled[self.prey]).mean for s in self.allies)
        ours, theirs = max(_LEAST_PACE, sum(paces)), max(_LEAST_PACE, sum(threats.values()))
        # What the foes could do to one of this side in a round.
        self.threat = theirs
        # What an HP of this side's is worth. The time that it buys comes last, when MP are low.
        late = max(_LEAST_PACE, plain + (ours - plain) * _LATE_SPENDING)
        self.exchange = min(_MOST_EXCHANGE, max(1 / _MOST_EXCHANGE, late / theirs))
        winning = sum(fighters[each].hp for each in self.foes) / ours
        losing = sum(fighters[each].hp for each in self.allies) / theirs
        left = match.house.round_limit - match.round + 1
        # How many turns are likely to be left, with this one.
        self.turns = max(1.0, min(_HORIZON, left, winning + 0.5, losing + 0.5))

    def dealing(self, ally: CacheKey) -> float:
        """The damage of their plain attack."""
        return 0 if ally.is_helpless else forecast.blow(ally, self.looks[self.prey]).mean

    def change(self, seat: int, after: Fighter) -> tuple[float, float]:
        """Were `after` in that seat: the gain in each turn of this side's, and of the foes'."""
        old, new, own = self.looks[seat], CacheKey(after), self.looks[self.seat]
        if seat not in self.foes:
            spared = self._harm(self._rival, old) - self._harm(self._rival, new)
            share = len(self.foes) / len(self.allies)
            return self.dealing(new) - self.dealing(old), spared * share * self.exchange
        opened = forecast.blow(own, new).mean - forecast.blow(own, old).mean
        spared = self._harm(old, own) - self._harm(new, own)
        return min(opened, after.hp) * (seat == self.prey), spared * self.exchange

    def exposure(self) -> float:
        """What it costs to drop one's guard until the next turn."""
        own, exposed = (
            self.looks[self.seat],
            CacheKey(lasting_effects.under(self.own, lasting_effects.EXPOSED)),
        )
        foes = (self.looks[each] for each in self.foes)
        more = sum(self._harm(each, exposed) - self._harm(each, own) for each in foes)
        return more / len(self.allies) * self.exchange

    def undisturbed(self, *, exposed: bool) -> float:
        """The chance of taking no damage until the next turn."""
        own = CacheKey(
            lasting_effects.under(self.own, lasting_effects.EXPOSED) if exposed else self.own
        )
        able = (self.looks[each] for each in self.foes if not self.looks[each].is_helpless)
        return prod(1 - forecast.blow(each, own).hit / len(self.allies) for each in able)

    @staticmethod
    def _harm(foe: CacheKey, victim: CacheKey) -> float:
        """A foe is judged by plain attacks until seen to spend MP."""
        spending = foe.fighter.pools[MP] < foe.fighter.max_pools[MP]
        return 0 if foe.is_helpless else forecast.pace(foe, victim, spending=spending)


def _settled(fighter: Fighter) -> Fighter:
    """Without what the next blow or the next turn will end."""
    lasts = tuple(each for each in fighter.effects if not each.ends and each.turns != 0)
    return fighter if lasts == fighter.effects else replace(fighter, effects=lasts)
