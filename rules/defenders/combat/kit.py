"""Works out and caches a 3D&T fighter's kit: the bonuses and techniques that their traits give."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rules.defenders import played_traits, traits
from rules.defenders.abilities import Ability, Action, Lasting, Trigger
from rules.defenders.catalogue import BUILT_IN, FORMER
from rules.defenders.combat import casting_by_name
from rules.defenders.combat.bonus_terms import ANY, NOT
from rules.defenders.played_traits import EXCEPTED
from rules.defenders.traits import DAMAGE_TYPES, SCALE, SCALES, TYPES
from rules.effects import Bonus
from rules.sheet import Trait, Traits
from rules.state import Fighter

STYLES = {"melee": "strength", "ranged": "firepower"}

# A sheet that states no damage type deals this one.
_USUAL_TYPE = "esmagamento"
_SHORT = {"melee": "F", "ranged": "PdF"}


@dataclass(frozen=True, eq=False)
class Technique:
    """One of an ability's actions as a fighter has it: at their level, with their options."""

    key: str = ""
    name: str = ""
    # The label is the name, followed by whatever tells this technique from others of that name.
    label: str = ""
    ability: Ability = Ability("-")  # noqa: RUF009
    action: Action = Action("attack")  # noqa: RUF009
    level: int = 1
    styles: tuple[str, ...] = ()
    # The parts are the action and each of its options, every one with its own name.
    parts: tuple[tuple[str, Action], ...] = ()
    # A joined technique is added to each blow of this one, and is paid for with each.
    joined: "Technique | None" = None
    # A defence that has exceptions meets only these attacks, as `Bonus.against` lists them.
    against: tuple[str, ...] = ()
    # Each use of the technique takes one of this item's uses.
    supply: Trait | None = None

    @property
    def is_spell(self) -> bool:
        return self.ability.kind == "spell"

    @property
    def is_by_name(self) -> bool:
        return casting_by_name.casts(self.action)

    @property
    def pick(self) -> str | None:
        """Returns the option in which its user chooses what its effect changes or withstands."""
        effect = self.action.effect or Lasting()
        if effect.trades or any(each.to == "chosen" for each in effect.bonuses):
            return "stat"
        return "against" if self.action.picks else None

    @property
    def effect_name(self) -> str:
        return next((name for name, each in reversed(self.parts) if each.effect), self.name)

    def blows(self, amount: int) -> list[bool]:
        """Returns one entry for each blow, which tells whether Skill is added to that blow."""
        if self.action.blows == "level":
            return [True] + [False] * self.level
        return [True] * (amount if self.action.blows else 1)

    def mp(self, amount: int, targets: int) -> int:
        times = {"level": self.level, "amount": amount, "target": targets, None: 1}
        own = sum(action.mp * times[action.mp_per] for _name, action in self.parts)
        own += self.action.mp_base
        # An option may lower the cost, but never below 1 MP.
        own = max(own, len(self.parts) > 1)
        return own + (self.joined.mp(1, 1) * sum(self.blows(amount)) if self.joined else 0)

    def bonuses(self, amount: int, *, skilled: bool = True) -> list[Bonus]:
        own = [m.bonus(name, self.level, amount) for name, a in self.parts for m in a.bonuses]
        return own + (self.joined.bonuses(1) if self.joined and skilled else [])


PLAIN = Technique(styles=tuple(STYLES))


@dataclass(frozen=True, eq=False)
class Kit:
    """Everything that a fighter's traits give them in a fight."""

    bonuses: tuple[Bonus, ...]
    states: frozenset[str]
    techniques: Mapping[str, Technique]
    triggers: tuple[tuple[Trait, Trigger], ...]
    # For each style of attack, these damage types can be used without a penalty.
    types: Mapping[str, tuple[str, ...]]
    elements: frozenset[str]
    scale: int

    def states_of(self, fighter: Fighter) -> frozenset[str]:
        """Returns the kit's states, with those of the fighter's effects and conditions."""
        return self.states.union(fighter.marks, *(effect.states for effect in fighter.effects))

    def bonuses_of(self, fighter: Fighter) -> list[Bonus]:
        return [*self.bonuses, *(bonus for effect in fighter.effects for bonus in effect.bonuses)]


# Recent kits are cached by the `id` of their traits. Each entry also holds on to the traits, so
# that no other object can be given that id.
_kits_by_id: dict[int, tuple[Traits, Kit]] = {}
_MOST_CACHED = 256


def kit_of(played: Traits) -> Kit:
    """Returns the kit that these traits give.

    One decision may ask thousands of times, and comparing traits would be its slowest part, so they
    are first looked up by identity.
    """
    if not (known := _kits_by_id.get(id(played))):
        if len(_kits_by_id) >= _MOST_CACHED:
            _kits_by_id.clear()
        known = _kits_by_id[id(played)] = played, _kit_of(played)
    return known[1]


@lru_cache(maxsize=1_024)
def _kit_of(played: Traits) -> Kit:
    details = {each.key: each.details for each in played}
    known = [(trait, ability) for trait in played if (ability := played_traits.ability_of(trait))]
    options = {key: each for key, each in BUILT_IN.abilities.items() if each.of}
    options |= {trait.key or "": ability for trait, ability in known if ability.of}
    held = [
        (replace(trait, level=max(1, min(trait.level, ability.levels))), ability)
        for trait, ability in known
        if not ability.of and (trait.on or not ability.story)
    ]
    states = frozenset(state for _trait, ability in held for state in ability.states)
    return Kit(
        tuple(each for trait, ability in held for each in _bonuses(trait, ability)),
        states,
        _techniques([*held, *_common(played, caster="caster" in states)], options),
        tuple((trait, ability.trigger) for trait, ability in held if ability.trigger),
        {
            style: tuple(each for each in details.get(key, "").split() if each in DAMAGE_TYPES)
            or (_USUAL_TYPE,)
            for style, key in TYPES.items()
        },
        frozenset(
            w for t, each in held if "elementalist" in each.states for w in t.details.split()
        ),
        SCALES.index(details.get(SCALE, SCALES[0])),
    )


def _bonuses(trait: Trait, ability: Ability) -> Iterator[Bonus]:
    for each in ability.bonuses:
        bonus = each.bonus(ability.name, trait.level, listed=tuple(trait.details.split()))
        against = _unexcepted(trait) if traits.is_protection(each) else ()
        yield replace(bonus, against=against) if against else bonus


def _unexcepted(trait: Trait) -> tuple[str, ...]:
    """Returns every attack but those that the trait excepts, or nothing if it excepts none."""
    words = (each for each in trait.details.split() if each.startswith(EXCEPTED))
    excepted = [NOT + each.removeprefix(EXCEPTED) for each in words]
    return (ANY, *excepted) if excepted else ()


def distinguished_attacks(fighter: Fighter) -> list[str]:
    """Returns the kinds of attack that the fighter's bonuses or defences treat specially."""
    guards = kit_of(fighter.traits).techniques.values()
    every: list[Bonus | Technique] = [*bonuses(fighter), *guards]
    return [kind for each in every for kind in each.against]


def states(fighter: Fighter) -> frozenset[str]:
    return kit_of(fighter.traits).states_of(fighter)


def is_silenced(fighter: Fighter, technique: Technique) -> bool:
    """Tells whether silence stops the technique. It never stops the spell that overcomes it."""
    if not technique.is_spell or "silenced" not in (held := states(fighter)):
        return False
    return "silent-caster" not in (*held, *(technique.action.effect or Lasting()).states)


def bonuses(fighter: Fighter) -> list[Bonus]:
    return kit_of(fighter.traits).bonuses_of(fighter)


def _common(played: Traits, *, caster: bool) -> list[tuple[Trait, Ability]]:
    """Returns the abilities that a fighter knows without having them on their sheet."""
    listed = {each.key for each in played}
    return [
        (Trait(each.name, key), each)
        for group in (["caster"] * caster + ["everyone"])
        for key, each in FORMER.abilities.items()
        if each.known_by == group and key not in listed
    ]


def _techniques(
    held: Sequence[tuple[Trait, Ability]], options: Mapping[str, Ability]
) -> dict[str, Technique]:
    found, seen = [], Counter[str]()
    for trait, ability in held:
        chosen = [options[key] for key in trait.details.split() if key in options]
        actions = casting_by_name.actions_of(ability)
        for action in (each for each in actions if each.at_level in (None, trait.level)):
            key = "/".join(filter(None, (trait.key, action.key)))
            if action.does == "defend":
                key = action.key or ability.name
            seen[key] += 1
            key += f"/{seen[key]}" * (seen[key] > 1)
            found.append(_technique(key, trait, ability, action, chosen))
    lasting = [each for each in found if not each.supply]
    # What everyone has comes last in a menu, after the spells that are cast by name.
    every = sorted(
        [*found, *_pairs(lasting)],
        key=lambda each: (is_common(each.joined or each), each.is_by_name),
    )
    return {each.key: each for each in every}


def is_common(technique: Technique) -> bool:
    """Tells whether every fighter has this technique, whatever their sheet says."""
    return technique.ability.known_by == "everyone"


def _technique(
    key: str, trait: Trait, ability: Ability, action: Action, options: Sequence[Ability]
) -> Technique:
    parts = ((ability.name, action), *((o.name, each) for o in options for each in o.actions))
    styles = _styles(action, trait)
    notes = [_SHORT[styles[0]]] if action.style == "listed" and len(styles) == 1 else []
    for _name, option in parts[1:]:
        styles = _styles(option, trait) or styles
        action = replace(action, near_death=action.near_death or option.near_death)
        if option.targets == "foes":
            action = replace(action, targets="foes")
        if option.effect:
            action = replace(action, effect=option.effect, least=option.least, most=option.most)
    notes += [each.name for each in options]
    label = ability.name + f" {trait.level}" * (trait.level > 1)
    label += f" ({', '.join(notes)})" * bool(notes)
    technique = Technique(key, ability.name, label, ability, action, trait.level, styles, parts)
    return replace(technique, against=_unexcepted(trait), supply=trait if trait.uses else None)


def _styles(action: Action, trait: Trait) -> tuple[str, ...]:
    if action.style == "listed":
        return tuple(each for each in STYLES if each in trait.details.split()) or tuple(STYLES)
    return tuple(each for each in STYLES if action.style in (each, "either"))


def _pairs(techniques: Sequence[Technique]) -> Iterator[Technique]:
    """Yields each technique of several blows, joined with each that can boost a single blow."""
    boosts = [
        each
        for each in techniques
        if each.action.joins and each.action.targets == "foe" and not each.action.effect
    ]
    for flurry in (each for each in techniques if each.action.blows):
        for boost in boosts:
            if styles := tuple(each for each in flurry.styles if each in boost.styles):
                near_death = flurry.action.near_death or boost.action.near_death
                yield replace(
                    flurry,
                    key=f"{flurry.key}+{boost.key}",
                    label=f"{flurry.label} + {boost.label}",
                    action=replace(flurry.action, near_death=near_death),
                    styles=styles,
                    joined=boost,
                )
