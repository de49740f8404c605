"""Sparks: a small third rule system, which nothing in `bot/` or `rules/` knows of.

It has a pool, a heal, a trait, a setting, an attack that puts a question to several foes, and an
earlier version of its rules.
"""

from contextlib import contextmanager
from types import MappingProxyType

from bot.text.systems import WORDINGS
from bot.text.systems.wording import Wording
from rules import registry
from rules.errors import Refusal
from rules.events import Term
from rules.settings import NumberSetting
from rules.sheet import HP, Sheet, Stat, Trait
from rules.state import Incoming
from rules.system import Mode, System
from rules.system_parts import AbilityRules, DefenceRules, ExperienceRules, Usable

MEND = NumberSetting("sparks_mend", "Sparks: HP that mending gives", 1, 20, default=4)
FIERCE = Trait("Fierce", "fierce")


class SparksExperience(ExperienceRules):
    def xp(self, outcome, house):
        return 7 * (outcome == "win")


class SparksAbilities(AbilityRules):
    def of(self, match, seat):
        foes = tuple(match.foes_of(seat))
        friends = tuple(each for each in match.standing if each not in foes)
        return [Usable("mend", {"sparks": 2}, friends), Usable("flare", {"sparks": 1}, foes, 3)]

    def use(self, pad, use):
        for target in use.targets:
            if use.ability == "mend":
                pad.heal(target, MEND.value(pad.match.house))
            else:
                pad.ask(Incoming(target, 3, "flare"))

    def choose(self, match, legal):
        hurt = match.fighters[match.current].hp <= 4
        mends = (each for each in legal if each.ability == "mend" and each.seat in each.targets)
        return next(mends, None) if hurt else None


class SparksDefences(DefenceRules):
    def menu(self, match):
        return ("ward", "endure")

    def defend(self, pad, defend):
        if defend.how not in self.menu(pad.match):
            raise Refusal("choice-unknown", typed=defend.how, names=["ward", "endure"])
        force = pad.match.incoming.force
        pad.change(incoming=None)
        if defend.how == "endure":
            pad.hurt(pad.match.current, defend.seat, force)

    def choose(self, match):
        return "endure"


class Sparks(System):
    key = "sparks"
    version = 2
    modes = (Mode("sparks"),)
    # The first has the same key as the other systems' Strength, and another name.
    stats = (Stat("strength", 0, 5, ("might",)), Stat("spirit", 0, 5))
    stock = (
        Sheet("Ember", "sparks", {"strength": 2, "spirit": 1}),
        Sheet("Moth", "sparks", {"strength": 1, "spirit": 2}, (FIERCE,)),
    )
    initiative_die = 6
    settings = (MEND,)
    trait_fields = MappingProxyType({"traits": ("traits",)})
    attack_options = ("blow",)
    experience = SparksExperience()
    abilities = SparksAbilities()
    defending = SparksDefences()

    def points(self, stats, house):
        return sum(stats.values())

    def budget(self, house, xp):
        return 6

    def max_hp(self, stats):
        return 12

    def maxima(self, stats, traits):
        return {HP: self.max_hp(stats), "sparks": 2 * stats["spirit"]}

    def read_traits(self, typed, house):
        names = filter(None, (name.strip() for name in typed.get("traits", "").split(",")))
        return tuple(FIERCE if name == FIERCE.name else Trait(name) for name in names)

    def write_traits(self, traits):
        return {"traits": ", ".join(each.name for each in traits)}

    def initiative(self, fighter):
        return ()

    def begin_turn(self, pad, seat):
        pass

    def can_hurt(self, attacker, defender, house):
        return True

    def attack_menu(self, match, seat, target):
        return {"blow": ("jab",)}

    def fill_in(self, match, seat, target, choices):
        return {"blow": "jab", **choices}

    def attack(self, pad, attack):
        if attack.choices.get("blow") != "jab":
            raise Refusal("choice-unknown", typed=attack.choices.get("blow", ""), names=["jab"])
        fighter = pad[attack.seat]
        fierce = Term("strength", 2 * (FIERCE in fighter.traits), source=FIERCE.key)
        terms = (Term("strength", fighter.stats["strength"]), fierce)
        damage = pad.score(attack.seat, "jab", pad.roll(attack.seat, "jab", 4), terms)
        pad.count_attack(attack.seat)
        pad.hurt(attack.seat, attack.target, int(damage))

    def cost(self, match, move):
        return {"sparks": 1} if getattr(move, "how", None) == "ward" else super().cost(match, move)


class FirstSparks(Sparks):
    version = 1

    def max_hp(self, stats):
        return 10


Sparks.earlier = (FirstSparks(),)

WORDING = Wording(
    title="Sparks",
    modes={"sparks": "Sparks"},
    help=("Sparks rules", "Jab, mend or flare."),
    settings={MEND.key: "HP that mending gives"},
    stats={"strength": "Might", "spirit": "Spirit"},
    pools={"sparks": "Sparks"},
    create="Make a Sparks character",
    create_options={"strength": "Adds to a jab", "spirit": "2 Sparks each", "traits": "A list"},
    trait_fields={"traits": "Traits"},
    numbers_hint="Up to 6 points.",
    points=lambda stats, house, *rest: f"{sum(stats.values())} of 6 points",
    options={"blow": "Blow"},
    choices={key: key.title() for key in ("jab", "mend", "flare", "ward", "endure", "fierce")},
    questions={"flare": "{player}, a flare of {force} comes at {name}."},
    rolls={"jab": ("👊", "{name} rolls {die} jabbing & gets {face}.")},
    happenings={},
)


@contextmanager
def registered(system=None):
    WORDINGS["sparks"] = WORDING
    registry.register(system or Sparks())
    try:
        yield
    finally:
        registry.unregister("sparks")
        del WORDINGS["sparks"]


def first_release():
    """The system as it was before it had a second version."""
    system = FirstSparks()
    system.earlier = ()
    return system
