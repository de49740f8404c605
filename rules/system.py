"""The base class of rule systems. Nothing outside a system's folder asks which one it has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from types import MappingProxyType
from typing import Any

from rules.actions import Attack, Choices, Move, Switch, Use
from rules.building import BuildingRules
from rules.checks import CheckRules
from rules.errors import Refusal, about_system, refuse_all
from rules.events import Terms
from rules.house import HouseRules
from rules.items import ItemRules
from rules.layout import Layout
from rules.pad import Pad
from rules.settings import Setting
from rules.sheet import HP, Pools, Sheet, Stat, Stats, Traits
from rules.sheet_reader import SheetReader
from rules.state import Fighter, Match
from rules.system_parts import (
    AbilityRules,
    AimingRules,
    Blow,
    DefenceRules,
    ExperienceRules,
    GearRules,
    Menu,
    OddsRules,
    RecoveryRules,
    Usable,
)

__all__ = ["Blow", "Menu", "Mode", "System", "Usable"]


@dataclass(frozen=True, slots=True)
class Mode:
    """A way to play a system. One without sheets is fought on natural rolls alone."""

    key: str
    uses_sheets: bool = True


class System(ABC):
    """The core of a game is its sheets and its attacks. The rest is in `rules.system_parts`."""

    key: str
    # The version must be raised when the same steps would give another result.
    version: int = 1
    # Each earlier version is a subclass that overrides only what has changed since.
    earlier: tuple["System", ...] = ()
    modes: tuple[Mode, ...]
    stats: tuple[Stat, ...]
    stock: tuple[Sheet, ...]
    initiative_die: int
    settings: tuple[Setting, ...] = ()
    # These settings belong to one match and not to a server. They are kept with its house rules.
    match_settings: tuple[Setting, ...] = ()
    # A match gives no XP or rating if its terms have one of the settings with these keys.
    unrated_terms: tuple[str, ...] = ()
    # The switches with these keys are on, unasked, in a lobby that has a game master.
    game_master_terms: tuple[str, ...] = ()
    # The switch with this key needs a game master, who has a button for it on a lobby's card.
    lobby_switch: str | None = None
    # Each preset is a ready-made set of values for the fields of `HouseRules`.
    presets: Mapping[str, Mapping[str, Any]] = MappingProxyType({})
    # A sheet's traits are typed under these fields. Each key maps to the labels that the field has
    # in a text, in lower case and without accents.
    trait_fields: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    # A system that has traits which depend on the story lists them in `switches`.
    has_story_traits: bool = False
    # These are the words that people write its sheets with, beside the names of its stats.
    reader = SheetReader()
    # A system has a layout if its sheets are written with lists of traits.
    layout: Layout | None = None
    # A sheet may state these maxima in place of those that follow from it.
    hand_set: tuple[Stat, ...] = ()
    # If this is set, fighters may agree to leave stats out, or fight without any against one who
    # has them.
    stats_optional: bool = False
    conditions: tuple[str, ...] = ()
    # An ambush puts a fighter in this condition, and a player may choose to be in it.
    surprise: str | None = None
    # A game master's effect can change these numbers.
    effect_stats: tuple[str, ...] = ()
    # If this is set, such an effect amends a spell of the same name instead of replacing it.
    amends_spells: bool = False
    # `Attack.choices` may have these keys, of which the first is the main one.
    attack_options: tuple[str, ...]

    # The parts are optional, and each default is that of a game which lacks the part.
    checks: CheckRules | None = None
    experience: ExperienceRules = ExperienceRules()
    aiming: AimingRules = AimingRules()
    abilities: AbilityRules = AbilityRules()
    defending: DefenceRules = DefenceRules()
    equipment: GearRules = GearRules()
    between_fights: RecoveryRules = RecoveryRules()
    items: ItemRules = ItemRules()

    def __init__(self) -> None:
        self.odds = OddsRules(self.key)
        self.building = BuildingRules(self)

    # Sheets

    def complete(self, stats: Stats) -> dict[str, int]:
        """Returns every stat in the sheet's order, with 0 for those left out."""
        keys = [stat.key for stat in self.stats]
        if unknown := [key for key in stats if key not in keys]:
            with about_system(self.key):
                raise Refusal("stat-unknown", typed=unknown[0], stats=keys)
        return {key: stats.get(key, 0) for key in keys}

    def check_sheet(
        self,
        stats: Stats,
        house: HouseRules,
        xp: int = 0,
        traits: Traits = (),
        pools: Pools | None = None,
    ) -> None:
        faults = [fault for stat in self.stats for fault in stat.faults(stats[stat.key])]
        faults += self.faults(traits, pools or {}, house)
        points, budget = self.total(stats, house, traits, pools or {}), self.budget(house, xp)
        if budget is not None and points > budget:
            faults.append(Refusal("over-budget", points=points, budget=budget, by=points - budget))
        with about_system(self.key):
            refuse_all(faults)

    def faults(self, traits: Traits, pools: Pools, house: HouseRules, /) -> Iterable[Refusal]:
        """Yields what is wrong with a sheet, apart from its stats and its points."""
        for pool in self.hand_set:
            if not pool.low <= (most := pools.get(pool.key, pool.low)) <= pool.high:
                yield Refusal(
                    "pool-limits", pool=pool.key, value=most, low=pool.low, high=pool.high
                )

    @abstractmethod
    def points(self, stats: Stats, house: HouseRules) -> int:
        """Returns the points that the stats alone cost."""

    def total(self, stats: Stats, house: HouseRules, traits: Traits, pools: Pools, /) -> int:
        """Returns the points of a whole sheet, which its budget must cover."""
        return self.points(stats, house)

    @abstractmethod
    def budget(self, house: HouseRules, xp: int) -> int | None: ...

    @abstractmethod
    def max_hp(self, stats: Stats) -> int: ...

    def maxima(self, stats: Stats, played: Traits, /) -> Pools:
        """Returns the maximum of HP and of each pool, given the traits that `played` returns."""
        return {HP: self.max_hp(stats)}

    def following(self, stats: Stats, traits: Traits, house: HouseRules) -> Pools:
        """Returns the maxima that follow from a sheet's stats and traits."""
        return self.maxima(stats, self.played(traits, house))

    def by_hand(self, stats: Stats, traits: Traits, stated: Pools, house: HouseRules) -> Pools:
        """Returns the stated maxima that differ from those that follow from the sheet."""
        usual = self.following(stats, traits, house) if stated else {}
        return {pool: most for pool, most in stated.items() if most != usual.get(pool)}

    def sheetless_hp(self, house: HouseRules) -> int:
        """Returns the HP of a fighter who has no sheet."""
        return self.max_hp(self.complete({}))

    def read_traits(self, typed: Mapping[str, str], house: HouseRules | None) -> Traits:
        """Reads what is typed in the `trait_fields`.

        A file that is only being read has no `house`.
        """
        return ()

    def write_traits(self, traits: Traits, /) -> Mapping[str, str]:
        """Returns the text of each of the `trait_fields`, in a form that can be read back."""
        return {}

    def reread(self, traits: Traits, house: HouseRules, /) -> Traits:
        """Returns stored traits as they would be read today, under those rules."""
        return traits

    def trait_examples(self, field: str, house: HouseRules) -> Sequence[str]:
        """Returns the values to suggest for one of the `trait_fields`."""
        return ()

    def played(self, traits: Traits, house: HouseRules, /) -> Traits:
        """Returns the traits that bear on a fight. The rest stay out of its log, as names do."""
        return tuple(each for each in traits if each.key)

    def switches(self, played: Traits, /) -> Traits:
        """Returns the traits that depend on the story, and count only while they are `on`."""
        return ()

    # Fighting

    @abstractmethod
    def initiative(self, fighter: Fighter) -> Terms: ...

    def current(self, fighter: Fighter) -> Stats:
        """Returns the fighter's stats as they count just now."""
        return fighter.stats

    def appearance(self, stats: Stats, traits: Traits, /) -> tuple[Stats, Traits]:
        """Returns what anyone can see of a foe whose numbers are hidden.

        The players' menus go by this, so it must allow the attacks that the real sheet does.
        """
        return self.complete({}), ()

    def can_act(self, fighter: Fighter) -> bool:
        return fighter.standing

    def will_act(self, fighter: Fighter) -> bool:
        """Tells whether the fighter can act now or later, with no ruling needed."""
        return self.can_act(fighter)

    def may_pass(self, fighter: Fighter) -> bool:
        return True

    def arrive(self, pad: Pad, seat: int) -> None:
        """Does whatever happens to a fighter as they enter, before initiative."""
        return

    def hp_set(self, pad: Pad, seat: int) -> None:
        """Does whatever follows from a ruling on HP."""
        return

    def switch(self, pad: Pad, switch: Switch) -> None:
        """Does whatever follows from a trait having been switched on or off."""
        return

    @abstractmethod
    def begin_turn(self, pad: Pad, seat: int) -> None: ...

    @abstractmethod
    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        """Returns the values that each attack option can take right now, for a form to show."""

    def attack_choices(self, match: Match, seat: int, target: int) -> Iterable[Choices]:
        """Yields every legal way to fill in the attack menu. By default, any values go together."""
        menu = {
            key: values for key, values in self.attack_menu(match, seat, target).items() if values
        }
        return (dict(zip(menu, values, strict=True)) for values in product(*menu.values()))

    @abstractmethod
    def attack(self, pad: Pad, attack: Attack) -> None:
        """Resolves an attack, or leaves it `incoming` for the defender to answer."""

    def cost(self, match: Match, move: Move) -> Pools:
        """Returns a move's cost.

        It is paid before any die is rolled, and a move that cannot be paid for is refused.
        """
        if not isinstance(move, Use):
            return {}
        return next(a.cost for a in self.abilities.of(match, move.seat) if a.key == move.ability)

    @abstractmethod
    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        """Tells whether any dice at all would let the attacker do damage."""

    # The autopilot

    @abstractmethod
    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        """Makes the autopilot's choice wherever `choices` has none."""

    def spar(self, match: Match, seat: int, target: int) -> Choices:
        """Returns what a practice foe chooses, beyond the plain attacks of the autopilot."""
        return {}
