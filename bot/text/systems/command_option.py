"""How a rule system adds an option to a shared command, such as `/attack`, or describes one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Offered(Enum):
    """Where the values that Discord offers for an option come from."""

    NOTHING = auto()
    # These are fixed choices, from the `Wording` tables `listed`, `gear_levels` and `stances`.
    LISTED = auto()
    GEAR_LEVELS = auto()
    STANCES = auto()
    # This suggests lists of the stats of the system that has `stats_optional`.
    STAT_LISTS = auto()
    # The others are suggested from the match, as the person types.
    ATTACK_MENU = auto()
    AIMS = auto()
    ATTACK_ABILITIES = auto()
    ABILITY_MENU = auto()


@dataclass(frozen=True)
class CommandOption:
    """A system's option on a shared command. It is optional, since other systems do not use it."""

    name: str
    description: str
    kind: type[str] | type[int] | type[bool] = str
    offered: Offered = Offered.NOTHING
    # The value reaches the rules under each of these keys, or under the name if there are none.
    fills: tuple[str, ...] = ()
    # The values come from this part of the attack menu, where that is not the option's own key.
    menu: str = ""
    # The option goes at this index among all of the command's options, or last if it has none.
    position: int | None = None
    # An attack that is given this option is made as the use of an ability.
    uses_ability: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return self.fills or (self.name,)


@dataclass(frozen=True)
class Descriptions:
    """A system's words for a shared command and its options. What is left out stays as it is."""

    command: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
