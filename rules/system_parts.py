"""The optional parts of a rule system.

Each class here behaves as a game without that part does. A game that has the part subclasses it,
and sets an instance on its `System`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from rules.actions import ChangeGear, Choices, Defend, SetGear, Use
from rules.errors import Refusal
from rules.house import HouseRules
from rules.pad import Pad
from rules.sheet import Pools, Traits
from rules.state import Fighter, Match
from rules.wounds import Rest, WoundChange, maxima

Menu = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Blow:
    """What one attack comes to: the chance that it hits, and the chance of each damage."""

    hit: float
    damage: Mapping[int, float]

    @property
    def mean(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())


@dataclass(frozen=True, slots=True)
class Usable:
    """One of a fighter's abilities, as they could use it just now."""

    key: str
    # The ability costs at least this much.
    cost: Pools = field(default_factory=dict)
    # The ability may be used on these seats, and on `most_targets` of them at once. With no seats
    # listed, it takes no target.
    targets: tuple[int, ...] = ()
    most_targets: int = 1
    # The name is given only where it is not the usual wording of the key.
    name: str = ""
    # Each of `Use.choices` may take these values. As with targets, the first is the default.
    options: Menu = field(default_factory=dict)
    # These choices are typed freely.
    typed: tuple[str, ...] = ()
    # A `free` ability leaves the turn still to be taken, and one that `attacks` is a way to attack.
    free: bool = False
    attacks: bool = False
    # An ability that restores HP or cures can be used between fights.
    heals: bool = False
    # An item that runs out has this many uses left.
    left: int | None = None


class ExperienceRules:
    """The rules for what a match earns a character, and what that XP leads to."""

    # A sheet is built to one of these numbers of points, which are in rising order. That is its
    # budget wherever `System.budget` sets none.
    tiers: tuple[int, ...] = ()

    def xp(self, outcome: str, house: HouseRules) -> int:
        """Returns the XP for a "win", a "draw", or a "loss" that was fought to the end."""
        return 0

    def level(self, xp: int, house: HouseRules) -> int | None:
        return None

    def points_for(self, xp: int, house: HouseRules) -> int:
        """Returns the points that this much XP adds to a sheet's tier."""
        return 0

    def campaign_points_for(self, xp: int, house: HouseRules) -> int:
        """Returns the points that this much of a campaign's XP buys on the campaign's sheet."""
        return self.points_for(xp, house)

    def without_point_limit(self, house: HouseRules) -> HouseRules:
        """Returns the house rules as they are for a sheet that no server's limit binds."""
        return house

    def stated_points(self, traits: Traits) -> int | None:
        """Returns the total that a sheet's writer gave for it, if they gave one."""
        return None

    def next_goal(self, xp: int, house: HouseRules) -> int | None:
        """Returns the XP at which a character next gains something."""
        return None


class AimingRules:
    """The rules for reading from a writer's prose where their attack is aimed."""

    # Prose describes this attack option, so it is never guessed for a writer.
    option: str | None = None

    def values(self, house: HouseRules) -> Sequence[str]:
        """Lists all that the option can be typed as, whether or not a menu offers it."""
        return ()

    def named_in(self, match: Match, target: int, text: str) -> Sequence[str]:
        """Lists the option's values that a piece of prose names, the likeliest first."""
        return ()

    def follow_prose(self, choices: Choices, named: Sequence[str]) -> Choices:
        """Completes a writer's choices from those that they made and those that they `named`."""
        return choices

    def missing_aim(self, choices: Choices) -> str | None:
        """Returns the next option that a writer must choose, since their prose may imply it."""
        return None if self.option in choices else self.option


class AbilityRules:
    """The rules for spells and any other moves that are not plain attacks."""

    # A player who fills in this option, and names no ability, means the one that has it as `typed`.
    typed_option: str | None = None
    # A fighter may have one ability twice, as `key` and `key/2`. This option says which is meant,
    # and a form shows what each of its values would do.
    variant_option: str | None = None

    def of(self, match: Match, seat: int) -> Sequence[Usable]:
        """Lists a fighter's abilities, whether or not they can be paid for."""
        return ()

    def use(self, pad: Pad, use: Use) -> None:
        """Resolves a use whose targets and choices have been checked, and which is paid for."""
        raise NotImplementedError

    def choose(self, match: Match, legal: Iterable[Use]) -> Use | None:
        """Returns the autopilot's choice of ability, or None if it should attack instead."""
        return None


class DefenceRules:
    """The rules for the questions that a move puts to its targets with `Pad.ask`."""

    # The commands list these answers, with the plain defence last.
    answers: tuple[str, ...] = ()

    def menu(self, match: Match) -> tuple[str, ...]:
        """Lists the answers to what is incoming. The last is given for whoever does not answer."""
        return ()

    def defend(self, pad: Pad, defend: Defend) -> None:
        raise Refusal("nothing-to-defend")

    def choose(self, match: Match) -> str:
        """Returns the autopilot's answer."""
        raise Refusal("nothing-to-defend")


class GearRules:
    """The rules for gear that a fighter can put away, take up or lose."""

    # These stats may differ from one fight to the next, and can be put away during one.
    items: tuple[str, ...] = ()

    def menu(self, match: Match, seat: int) -> tuple[ChangeGear, ...]:
        return ()

    def change(self, pad: Pad, change: ChangeGear) -> None:
        raise Refusal("no-gear", mode=pad.match.mode)

    def rule(self, pad: Pad, ruling: SetGear) -> None:
        raise Refusal("no-gear", mode=pad.match.mode)


class RecoveryRules:
    """The rules for what outlasts a fight in a scene, and what a party can do between fights."""

    # These marks outlast a fight, and the `fates` among them hold only at 0 HP.
    lasting: tuple[str, ...] = ()
    fates: tuple[str, ...] = ()

    def lasting_on(self, fighter: Fighter) -> tuple[str, ...]:
        """Lists those of `lasting` that the fighter would take out of the fight."""
        return tuple(filter(fighter.has, self.lasting))

    def rest(self, fighter: Fighter, kind: Rest) -> WoundChange:
        """A rest restores a quarter, a half or all of each pool. Shelter also lifts what lasts."""
        most, parts = maxima(fighter), {Rest.SHORT: 4, Rest.CAMP: 2, Rest.SHELTER: 1}[kind]
        by = {pool: ceil(each / parts) for pool, each in most.items()}
        lifted = self.lasting if kind == Rest.SHELTER else ()
        return WoundChange(most, by, conditions=dict.fromkeys(lifted, False))

    def abilities(self, in_fights: AbilityRules, party: Match, seat: int) -> Sequence[Usable]:
        """Lists what can be used between fights, whether or not it can be paid for."""
        return [each for each in in_fights.of(party, seat) if each.heals]

    def check(self, party: Match, use: Use) -> None:
        """Refuses a use of one of `abilities` that only a fight allows, before it is paid for."""

    def use(self, in_fights: AbilityRules, pad: Pad, use: Use) -> None:
        """Resolves one of `abilities`, which is paid for. The effects that it leaves carry on."""
        in_fights.use(pad, use)

    def is_lasting(self, party: Match, use: Use) -> bool:
        """Tells whether the effects of a use outlast rests and fights."""
        return False

    def needs_ruling(self, party: Match, use: Use) -> bool:
        """Tells whether it is for the game master to say what a use does."""
        return False


class OddsRules:
    """The rules that give the chances of one attack, from which a match's odds are worked out."""

    def __init__(self, system: str) -> None:
        self.system = system

    def is_exact(self, fighter: Fighter) -> bool:
        """Says whether every attack by or on this fighter is the same `blow`."""
        return True

    def blow(
        self, attacker: Fighter, defender: Fighter, house: HouseRules, force: int | None
    ) -> Blow:
        """Weighs an attack with both on autopilot. `force` is that of one already rolled."""
        raise Refusal("odds-unknown-system", system=self.system)

    def at_rest(self, fighter: Fighter) -> Fighter:
        """Returns the fighter without whatever lasts for one attack only."""
        return fighter

    def recovery(self, fighter: Fighter) -> list[int] | None:
        """Lists what a new turn makes of each HP, or returns None if the fighter never heals."""
        return None
