"""Sparks: a small third rule system, which nothing in `bot/` or `rules/` knows of.

It has a heal, a trait, a setting, an attack that puts a question to several foes, and an
earlier version of its rules. It is awkward on purpose: it reuses other systems' stat keys, has
three pools, adds three dice for a check that wants a high total, and brings command options
and terms of its own.
"""

from contextlib import contextmanager
from types import MappingProxyType

from bot.text.systems import WORDINGS
from bot.text.systems.command_option import CommandOption, Offered
from bot.text.systems.wording import Wording
from rules import registry
from rules.checks import CheckRules
from rules.errors import Refusal
from rules.events import Term
from rules.settings import NumberSetting, SwitchSetting
from rules.sheet import HP, Sheet, Stat, Trait
from rules.state import Incoming
from rules.system import Mode, System
from rules.system_parts import AbilityRules, DefenceRules, ExperienceRules, Usable

MEND = NumberSetting("sparks_mend", "Sparks: HP that mending gives", 1, 20, default=4)
WIND = NumberSetting("wind", "Sparks: what the wind adds to a jab", 0, 3, default=0)
WILDFIRE = SwitchSetting("wildfire", "Sparks: a jab deals double damage", default=False)
FIERCE = Trait("Fierce", "fierce")
POOLS = {"sparks": "Sparks", "grit": "Grit", "luck": "Luck"}
HEATS = ("warm", "blazing")
CHECK_GOAL = 12


class SparksChecks(CheckRules):
    sides = 6
    count = 3

    def passes(self, rolled, level):
        return rolled + level >= CHECK_GOAL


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
    # Every stat but Spirit has the key of another system's stat, and a name of its own.
    stats = (
        Stat("strength", 0, 5, ("might",)),
        Stat("spirit", 0, 5),
        Stat("skill", 0, 5, ("knack",)),
        Stat("constitution", 0, 5, ("vigour",)),
    )
    stock = (
        Sheet("Ember", "sparks", {"strength": 2, "spirit": 1, "skill": 1, "constitution": 2}),
        Sheet(
            "Moth", "sparks", {"strength": 1, "spirit": 2, "skill": 2, "constitution": 1}, (FIERCE,)
        ),
    )
    initiative_die = 6
    settings = (MEND,)
    match_settings = (WIND, WILDFIRE)
    unrated_terms = (WILDFIRE.key,)
    lobby_switch = WILDFIRE.key
    trait_fields = MappingProxyType({"traits": ("traits",)})
    attack_options = ("blow", "heat")
    checks = SparksChecks()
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
        return {
            HP: self.max_hp(stats),
            "sparks": 2 * stats["spirit"],
            "grit": 4 + 2 * stats["constitution"],
            "luck": 1 + stats["skill"],
        }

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
        return {"blow": ("jab",), "heat": HEATS}

    def fill_in(self, match, seat, target, choices):
        return {"blow": "jab", "heat": "warm", **choices}

    def attack(self, pad, attack):
        if attack.choices.get("blow") != "jab":
            raise Refusal("choice-unknown", typed=attack.choices.get("blow", ""), names=["jab"])
        if (heat := attack.choices.get("heat", "warm")) not in HEATS:
            raise Refusal("choice-unknown", typed=heat, names=HEATS)
        fighter = pad[attack.seat]
        blazing = Term("strength", 3 * (heat == "blazing"), source="blazing")
        fierce = Term("strength", 2 * (FIERCE in fighter.traits), source=FIERCE.key)
        wind = Term("strength", WIND.value(pad.match.house), source=WIND.key)
        terms = (Term("strength", fighter.stats["strength"]), fierce, blazing, wind)
        damage = pad.score(attack.seat, "jab", pad.roll(attack.seat, "jab", 4), terms)
        if WILDFIRE.value(pad.match.house):
            damage *= 2
        pad.count_attack(attack.seat)
        pad.count_hit(attack.seat)
        pad.hurt(attack.seat, attack.target, int(damage))

    def cost(self, match, move):
        if getattr(move, "choices", {}).get("heat") == "blazing":
            return {"grit": 2}
        return {"sparks": 1} if getattr(move, "how", None) == "ward" else super().cost(match, move)


class FirstSparks(Sparks):
    version = 1

    def max_hp(self, stats):
        return 10


Sparks.earlier = (FirstSparks(),)

WILDFIRE_OPTION = CommandOption("wildfire", "Sparks: double damage", kind=bool)
WIND_OPTION = CommandOption("wind", "Sparks: what the wind adds to a jab", kind=int)
WORDING = Wording(
    title="Sparks",
    modes={"sparks": "Sparks"},
    help=("Sparks rules", "Jab, mend or flare."),
    settings={MEND.key: "HP that mending gives", WIND.key: "Wind", WILDFIRE.key: "Wildfire"},
    terms={
        "wildfire-on": "Start a wildfire",
        "wildfire-off": "Put out the wildfire",
        "wildfire-unrated": "Nobody earns anything in a wildfire.",
    },
    stats={"strength": "Might", "spirit": "Spirit", "skill": "Knack", "constitution": "Vigour"},
    pools=POOLS,
    command_options={
        "duel challenge": [WIND_OPTION],
        "duel open": [WIND_OPTION, WILDFIRE_OPTION],
        "mod host": [WIND_OPTION, WILDFIRE_OPTION],
        "tournament create": [WIND_OPTION],
        "scene fight": [WIND_OPTION],
        "attack": [CommandOption("heat", "Sparks: how hot the jab is", offered=Offered.LISTED)],
        "mod pm": [CommandOption("pool", "Sparks: which pool", offered=Offered.LISTED)],
        "scene set": [
            CommandOption(key, f"Sparks: their {name}", kind=int) for key, name in POOLS.items()
        ],
    },
    listed={"heat": HEATS, "pool": tuple(POOLS)},
    check_needed=lambda rolled, level: f"Needed {CHECK_GOAL - level} or more.",
    create="Make a Sparks character",
    create_options={
        "strength": "Adds to a jab",
        "spirit": "2 Sparks each",
        "skill": "1 Luck each",
        "constitution": "2 Grit each",
        "traits": "A list",
    },
    trait_fields={"traits": "Traits"},
    numbers_hint="Up to 6 points.",
    points=lambda stats, house, *rest: f"{sum(stats.values())} of 6 points",
    options={"blow": "Blow", "heat": "Heat", "wind": "Wind", "wildfire": "Wildfire"},
    choices={
        key: key.title()
        for key in ("jab", "mend", "flare", "ward", "endure", "fierce", "wind", *HEATS)
    },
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
    """Returns the system as it was before it had a second version."""
    system = FirstSparks()
    system.earlier = ()
    return system
