"""The format of an ability, in the catalogue or a server's own. See docs/reference/abilities.md."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, with_config

from rules.effects import Bonus

Characteristic = Literal["strength", "skill", "constitution", "armor", "firepower"]
DamageType = Literal[
    "corte", "perfuracao", "esmagamento", "fogo", "frio", "eletrico", "quimico", "sonico"
]
Kind = Literal["advantage", "disadvantage", "race", "skill", "spell", "option", "manoeuvre"]
# "power" is whichever of Strength and Firepower an attack uses, and "every" is all five.
Number = (
    Characteristic
    | Literal[
        "power",
        "every",
        "attack",
        "defence",
        "damage",
        "dodge",
        "initiative",
        "resist",
        "critical",
        "regeneration",
        "hp",
        "mp",
    ]
)
AttackKind = DamageType | Literal["melee", "ranged", "magic"]
# "grounded" holds when the attacker neither flies nor has reach.
Circumstance = AttackKind | Literal["attack", "defence", "dodge", "critical", "grounded"]
State = Literal[
    "helpless",
    "exposed",
    "blind",
    "invisible",
    "raging",
    "recovering",
    "magical",
    "keen",
    "sees-invisible",
    "adaptable",
    "caster",
    "elementalist",
    "costly-spells",
    "pays-with-hp",
    "vengeful",
    "limited-shots",
    "costly-powers",
    "flying",
    "reach",
    "quick",
    "silenced",
    "silent-caster",
    "revealed",
    "poisoned",
]
Ending = Literal["damage", "attacked", "attack", "ranged", "spell"]
# "elemental" is any one of the five elements, and "any" is any school at all.
School = Literal["branca", "negra", "agua", "ar", "fogo", "terra", "espirito", "elemental", "any"]
Duration = Literal["instant", "sustained", "timed", "until-cancelled", "permanent"]

Name = Annotated[str, Field(min_length=1, max_length=40)]
Small = Annotated[int, Field(ge=0, le=100)]
Signed = Annotated[int, Field(ge=-100, le=100)]
# A menu holds 25 choices.
Count = Annotated[int, Field(ge=1, le=25)]
_FEW = Field(max_length=8)
_strict = with_config(ConfigDict(extra="forbid"))


@_strict
@dataclass(frozen=True, slots=True)
class Modifier:
    to: Number | Literal["chosen"]
    add: Signed = 0
    # "level" multiplies by the trait's level, and "amount" by what its user chooses to put in.
    per: Literal["level", "amount"] | None = None
    # "raises" brings a characteristic up to the number, and leaves a higher one alone.
    does: Literal["adds", "doubles", "cancels", "tenths", "raises"] = "adds"
    foe: bool = False
    when: Annotated[tuple[Circumstance, ...], _FEW] = ()
    # If this is set, the bonus counts only against the types that the sheet lists after the trait.
    # In an effect, it counts against the one of the action's `picks` that its user chose.
    listed: bool = False
    group: Name | None = None

    def bonus(
        self,
        source: str,
        level: int = 1,
        amount: int = 1,
        listed: tuple[str, ...] = (),
        chosen: str = "",
    ) -> Bonus:
        add = self.add * {"level": level, "amount": amount, None: 1}[self.per]
        to = chosen if self.to == "chosen" else self.to
        against = (listed or ("nothing",)) if self.listed else ()
        return Bonus(source, to, add, self.does, self.foe, self.when, against, self.group or "")


Modifiers = Annotated[tuple[Modifier, ...], _FEW]


@_strict
@dataclass(frozen=True, slots=True)
class Lasting:
    """An effect that an action or a trigger leaves on someone."""

    on: Literal["target", "self", "foes"] = "target"
    bonuses: Modifiers = ()
    states: Annotated[tuple[State, ...], _FEW] = ()
    # If this is set, a test of Constitution avoids the effect.
    resisted: bool = False
    resist_at: Signed = 0
    # If this is set, a target whose Constitution is above its user's Skill is immune.
    spares_tougher: bool = False
    turns: Small | Literal["amount"] | None = None
    ends: Annotated[tuple[Ending, ...], _FEW] = ()
    # If this is set, the effect's cost is paid again each turn.
    sustained: bool = False
    # If this is set, that cost is paid once a turn for all targets, instead of once for each.
    shared: bool = False
    # If this is set, the effect is paid for once, and lasts for as long as its user keeps it up.
    held: bool = False
    stacks: Count | Characteristic = 1
    # If this is set, the chosen characteristic trades places with the highest of `picks`.
    trades: bool = False


@_strict
@dataclass(frozen=True, slots=True)
class Drain:
    """What an attack that beats DF takes from a pool. With no amount, that equals the damage."""

    pool: Literal["hp", "mp"]
    add: Small = 0
    dice: Annotated[int, Field(ge=0, le=10)] = 0
    # If this is set, the attacker gains what was taken.
    keeps: bool = False


@_strict
@dataclass(frozen=True, slots=True)
class Action:
    does: Literal["attack", "defend", "affect", "heal", "cure", "cancel"]
    # The second of an ability's actions needs a key, and so does a defence that a command can name.
    key: Annotated[str, Field(pattern="^[a-z-]{1,12}$")] | None = None
    targets: Literal["foe", "foes", "self", "ally", "allies", "anyone", "fallen"] = "foe"
    # If this is set, the action cannot reach anyone who is flying.
    spares_flyers: bool = False
    at_level: Count | None = None
    near_death: bool = False
    # If this is set, the user is helpless against attacks until their next turn.
    exposes: bool = False

    least: Count = 1
    most: Count | Characteristic = 1
    mp: Signed = 0
    mp_per: Literal["level", "amount", "target"] | None = None
    # This is added to the cost after `mp_per` has multiplied it.
    mp_base: Signed = 0
    # The user chooses one of these, for an effect that is to "chosen", is `listed`, or `trades`.
    picks: Annotated[tuple[Characteristic | AttackKind, ...], _FEW] = ()

    # Without a style, an attack uses neither Strength nor Firepower. A defence meets only its own.
    style: Literal["melee", "ranged", "either", "listed"] | None = None
    force: Annotated[tuple[Characteristic, ...], _FEW] = ("skill",)
    dice: Annotated[int, Field(ge=0, le=10)] = 1
    dice_per: Literal["amount"] | None = None
    # Healing restores this many HP besides its dice.
    restores: Small | Literal["all"] = 0
    # If this is set, the house rule `3dt_touch_dice` turns the action's amount into dice.
    house_dice: bool = False
    damage_type: DamageType | None = None
    # "level" adds as many blows as the trait has levels, and those blows have no Skill.
    blows: Literal["amount", "level"] | None = None
    # If this is set, the action can be added to each blow of another action.
    joins: bool = False
    harmless: bool = False
    unavoidable: bool = False
    undodgeable: bool = False
    # If this is set, a test of Constitution halves the damage.
    halved: bool = False
    drain: Drain | None = None
    dodges: bool = False
    reflects: bool = False

    bonuses: Modifiers = ()
    effect: Lasting | None = None

    @property
    def takes_several(self) -> bool:
        """Tells whether the action can be aimed at more than one fighter."""
        paid_for_each = self.targets == "anyone" and self.mp_per == "target"
        return self.targets in ("foes", "allies") or paid_for_each


@_strict
@dataclass(frozen=True, slots=True)
class Trigger:
    on: Literal["start", "damage"]
    effect: Lasting
    # If a number is given, a die is rolled and must show at least that.
    roll: Annotated[int, Field(ge=2, le=6)] | None = None
    mp: Small = 0


@_strict
@dataclass(frozen=True, slots=True)
class Cost:
    """A spell's cost in MP, as a list of spells states it."""

    mp: Small
    # Where the caster chooses, the cost runs from `mp` to this, by `step`. "any" sets no limit.
    most: Small | Literal["any"] | None = None
    step: Annotated[int, Field(ge=1, le=100)] = 1
    # "spell" is each MP of the spell that this one ends.
    per: Annotated[tuple[Literal["target", "turn", "minute", "hour", "spell"], ...], _FEW] = ()
    # If this is set, the MP never come back. A game master sees to that.
    for_good: bool = False


@_strict
@dataclass(frozen=True, slots=True)
class Ability:
    name: Name
    kind: Kind = "advantage"
    # The first alias is the ability's English name, where it has one.
    aliases: Annotated[tuple[Name, ...], _FEW] = ()
    about: Annotated[str, Field(max_length=500)] = ""
    # The price is None if the ability is not sold. With several levels, it is the price of each.
    points: Signed | None = None
    # Where the price varies, it runs from `points` to this number.
    points_to: Signed | None = None
    levels: Small = 1
    # If this is set, what the sheet lists after the ability are traits too, as with a race.
    holds: bool = False
    # An option names here the key of the ability that it belongs to.
    of: Name | None = None
    known_by: Literal["everyone", "caster"] | None = None
    element: Name | None = None
    # An ability that depends on the story counts only in a match where it is switched on.
    story: bool = False

    # One of a spell's schools is enough to learn it, unless `all_schools` is set.
    schools: Annotated[tuple[School, ...], _FEW] = ()
    all_schools: bool = False
    # A spell that has a cost and no actions is cast by name, and a game master rules on it.
    cost: Cost | None = None
    duration: Duration | None = None
    # If this is set, the actions play only part of a spell, and a game master rules on the rest.
    partly: bool = False
    # If this is set, only one source gives the spell's facts, or the sources disagree on them.
    one_source: bool = False

    bonuses: Modifiers = ()
    states: Annotated[tuple[State, ...], _FEW] = ()
    actions: Annotated[tuple[Action, ...], Field(max_length=3)] = ()
    trigger: Trigger | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    @property
    def played(self) -> bool:
        return bool(self.bonuses or self.states or self.actions or self.trigger)

    @property
    def is_cast_by_name(self) -> bool:
        return bool(self.cost) and not self.actions

    @property
    def is_lasting(self) -> bool:
        return self.duration in ("until-cancelled", "permanent")

    @property
    def enters_fights(self) -> bool:
        return self.played or self.is_cast_by_name
