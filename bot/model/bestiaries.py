"""The records of a campaign's bestiary: its monsters, and the groups that they fight in."""

from dataclasses import dataclass, field

from rules.belongings import Belongings
from rules.sheet import Pools, Sheet, Stats, Traits


@dataclass(kw_only=True)
class Monster:
    """An entry in a bestiary. One with no sheet is only a voice, such as an innkeeper."""

    id: int = 0
    campaign_id: int
    name: str
    description: str = ""
    portrait_id: int | None = None
    system: str | None = None
    stats: Stats | None = None
    traits: Traits = ()
    pools: Pools = field(default_factory=dict)
    # A fight's loot begins as what its foes had.
    belongings: Belongings = field(default_factory=Belongings)

    @property
    def sheet(self) -> Sheet | None:
        if self.system is None:
            return None
        return Sheet(self.name, self.system, self.stats or {}, self.traits, self.pools)

    def bring(self, sheet: Sheet) -> None:
        self.system, self.stats = sheet.system, sheet.stats
        self.traits, self.pools = sheet.traits, sheet.pools


@dataclass(frozen=True)
class ListedMonster:
    """As much of a monster as it takes to find it by name."""

    id: int
    name: str
    system: str | None


@dataclass(frozen=True)
class MonsterCount:
    monster_id: int
    name: str
    copies: int


@dataclass(kw_only=True)
class MonsterGroup:
    """Monsters that enter a fight together."""

    id: int = 0
    campaign_id: int
    # A group with an empty name goes by its members.
    name: str = ""
    autopilot: bool = True
    members: list[MonsterCount] = field(default_factory=list)
