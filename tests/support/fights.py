"""Matches played on the real engine with scripted dice."""

from contextlib import contextmanager

import pytest

from rules.actions import Attack, Begin, Entrant
from rules.dice import ScriptedDice
from rules.errors import Refusal
from rules.events import Happened, Rolled, Scored
from rules.house import HouseRules
from rules.match import apply, begin
from rules.registry import system_of


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code


class Fight:
    """A match and the events of its latest step. Each step must use exactly the faces given."""

    def __init__(self, mode, *sheets, sides=None, initiative=None, **house):
        """Begins a match, in which earlier seats roll higher initiative by default.

        A sheet may hold `wounds` and `conditions` as well as stats.
        """
        entrants = tuple(
            _entrant(side, **sheet)
            for side, sheet in zip(sides or range(len(sheets)), sheets, strict=True)
        )
        if initiative is None:
            initiative = [system_of(mode).initiative_die, *range(len(sheets) - 1, 0, -1)]
        dice = ScriptedDice(initiative)
        self._keep(begin(Begin(mode, entrants, HouseRules(**house)), dice), dice)

    def do(self, action, *faces):
        dice = ScriptedDice(faces)
        self._keep(apply(self.match, action, dice), dice)

    def attack(self, *faces, target=None, **choices):
        seat = self.match.current
        self.do(Attack(seat, 1 - seat if target is None else target, choices), *faces)

    @property
    def hp(self):
        return [fighter.hp for fighter in self.match.fighters]

    @property
    def told(self):
        return [event.what for event in self.of(Happened)]

    @property
    def dice(self):
        return [event.sides for event in self.of(Rolled)]

    @property
    def totals(self):
        return {event.purpose: event.total for event in self.of(Scored)}

    def terms(self, purpose):
        (scored,) = (event for event in self.of(Scored) if event.purpose == purpose)
        return [(term.stat, term.value, term.form) for term in scored.terms]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _keep(self, result, dice):
        assert not dice.faces, f"faces left over: {list(dice.faces)}"
        self.match, self.events = result.match, result.events


def _entrant(side, wounds=0, conditions=(), **stats):
    return Entrant(side, stats, wounds, conditions)
