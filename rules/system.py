"""What a rule system provides. Nothing outside a system's folder asks which one it has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from rules.actions import Attack, ChangeGear, Choices, Defend, SetGear
from rules.errors import Refusal, refuse_all
from rules.events import Terms
from rules.house import HouseRules
from rules.scene import Scene
from rules.sheet import Sheet, Stat, Stats
from rules.state import Fighter, Match

Menu = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Mode:
    """A way to play a system. One without sheets is fought on natural rolls alone."""

    key: str
    uses_sheets: bool = True


@dataclass(frozen=True, slots=True)
class Blow:
    """What one attack comes to: the chance that it hits, and the chance of each damage."""

    hit: float
    damage: Mapping[int, float]

    @property
    def mean(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())


class System(ABC):
    key: str
    modes: tuple[Mode, ...]
    stats: tuple[Stat, ...]
    stock: tuple[Sheet, ...]
    initiative_die: int
    # None in a system that has no checks.
    check_die: int | None = None
    # Stats that may differ from one fight to the next, and can be put away during one.
    gear: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    # The keys of `Attack.choices`, the main one first.
    attack_options: tuple[str, ...]
    # The option that prose describes, and that is therefore never guessed for a writer.
    narrated_option: str | None = None
    # What a defender may answer in mid-attack, the plain defence last.
    defences: tuple[str, ...] = ()

    # Sheets

    def complete(self, stats: Stats) -> dict[str, int]:
        """Every stat in the sheet's order, with 0 for those left out."""
        keys = [stat.key for stat in self.stats]
        if unknown := [key for key in stats if key not in keys]:
            raise Refusal("stat-unknown", typed=unknown[0], stats=keys)
        return {key: stats.get(key, 0) for key in keys}

    def check_sheet(self, stats: Stats, house: HouseRules, xp: int = 0) -> None:
        faults = [fault for stat in self.stats for fault in stat.faults(stats[stat.key])]
        points, budget = self.points(stats, house), self.budget(house, xp)
        if budget is not None and points > budget:
            faults.append(Refusal("over-budget", points=points, budget=budget, by=points - budget))
        refuse_all(faults)

    @abstractmethod
    def points(self, stats: Stats, house: HouseRules) -> int: ...

    @abstractmethod
    def budget(self, house: HouseRules, xp: int) -> int | None: ...

    @abstractmethod
    def max_hp(self, stats: Stats) -> int: ...

    def check_needs(self, level: int) -> int:
        """The highest face of `check_die` that passes a check."""
        return level

    # Experience

    @abstractmethod
    def xp(self, outcome: str, house: HouseRules) -> int:
        """For a "win", a "draw", or a "loss" fought to the end."""

    def level(self, xp: int, house: HouseRules) -> int | None:
        return None

    @abstractmethod
    def next_goal(self, xp: int, house: HouseRules) -> int | None:
        """The XP at which a character next gains something."""

    # Fighting

    @abstractmethod
    def initiative(self, fighter: Fighter) -> Terms: ...

    def can_act(self, fighter: Fighter) -> bool:
        return fighter.standing

    @abstractmethod
    def begin_turn(self, scene: Scene, seat: int) -> None: ...

    @abstractmethod
    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        """The values that each attack option can take right now."""

    @abstractmethod
    def attack(self, scene: Scene, attack: Attack) -> None:
        """Resolves an attack, or leaves it `incoming` for the defender to answer."""

    def defence_menu(self, match: Match) -> tuple[str, ...]:
        return ()

    def defend(self, scene: Scene, defend: Defend) -> None:
        raise Refusal("nothing-to-defend")

    def gear_menu(self, match: Match, seat: int) -> tuple[ChangeGear, ...]:
        return ()

    def change_gear(self, scene: Scene, change: ChangeGear) -> None:
        raise Refusal("no-gear", mode=scene.match.mode)

    def set_gear(self, scene: Scene, ruling: SetGear) -> None:
        raise Refusal("no-gear", mode=scene.match.mode)

    @abstractmethod
    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        """Whether any dice at all would let the attacker do damage."""

    # The autopilot

    @abstractmethod
    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        """Makes the autopilot's choice wherever `choices` has none."""

    def choose_defence(self, match: Match) -> str:
        raise Refusal("nothing-to-defend")

    # The odds

    @abstractmethod
    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        """An attack with both on autopilot. `force` is that of one already rolled."""

    def at_rest(self, fighter: Fighter) -> Fighter:
        """The fighter without whatever lasts for one attack only."""
        return fighter

    def recovery(self, fighter: Fighter) -> list[int] | None:
        """For each HP, what a new turn makes of it. None for a fighter who never heals."""
        return None
