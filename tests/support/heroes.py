"""3D&T fights under the latest rules, between fighters with traits."""

from dataclasses import replace

from bot.text.fights.narration import Narrator
from rules import legal_moves
from rules.actions import Begin, Defend, Entrant, Pass, Use
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.traits import SCALE, TYPES
from rules.dice import ScriptedDice
from rules.house import HouseRules
from rules.match import begin
from rules.registry import SYSTEMS
from rules.sheet import Trait
from tests.support.fights import Fight

RULES = SYSTEMS["3dt"]
NAMES = ("Kai", "Oni", "Bia", "Duda")
_RESERVED = {"F": TYPES["melee"], "PdF": TYPES["ranged"], "escala": SCALE}


def trait(written):
    """Parses a trait written as `Name level: details`. A star in front switches the trait on."""
    name, _, details = written.lstrip("*").partition(": ")
    level = int(name[-1]) if name[-1].isdigit() else 1
    name = name.rstrip(" 123456789")
    key = _RESERVED.get(name) or BUILT_IN.key_of(name)
    assert key, name
    return Trait(name, key, level, details, on=written.startswith("*"))


def hero(numbers, *traits, **more):
    """Returns a 3D&T entrant. `numbers` is five digits, for F, H, R, A and PdF."""
    stats = {stat.key: int(digit) for stat, digit in zip(RULES.stats, numbers, strict=True)}
    return Entrant(0, stats, traits=RULES.played(tuple(map(trait, traits)), HouseRules()), **more)


class Heroes(Fight):
    """A 3D&T fight whose fighters act in the order given.

    `first` holds the faces of any dice that are rolled before initiative.
    """

    def __init__(self, *entrants, sides=None, first=(), initiative=None, **settings):
        sides = sides or range(len(entrants))
        entrants = tuple(replace(e, side=side) for e, side in zip(entrants, sides, strict=True))
        setup = Begin("3dt", entrants, HouseRules(others=settings), version=RULES.version)
        dice = ScriptedDice([*first, *(initiative or [1] * 8)])
        result = begin(setup, dice)
        dice.faces.clear()
        self._keep(result, dice)
        if not initiative:
            self.match = replace(self.match, order=tuple(range(len(entrants))))

    def use(self, ability, *faces, on=None, **choices):
        seat = self.match.current
        known = {each.key: each.targets[:1] for each in RULES.abilities.of(self.match, seat)}
        targets = known.get(ability, ()) if on is None else tuple(on)
        self.do(Use(seat, ability, targets, {k: str(v) for k, v in choices.items()}), *faces)

    def strike(self, *faces, style="melee", **choices):
        self.attack(*faces, style=style, **choices)

    def meet(self, how, *faces):
        self.do(Defend(self.match.waiting_on, how), *faces)

    def wait(self):
        self.do(Pass(self.match.current))

    @property
    def mp(self):
        return [fighter.pools["mp"] for fighter in self.match.fighters]

    @property
    def offered(self):
        return [each.key for each in legal_moves.abilities(self.match)]

    @property
    def answers(self):
        return [each.how for each in legal_moves.defences(self.match)]

    def under(self, seat):
        return [each.name for each in self.match.fighters[seat].effects]

    @property
    def lines(self):
        narrator = Narrator(self.match, NAMES)
        return [line.text for event in self.events for line in narrator.lines(event)]
