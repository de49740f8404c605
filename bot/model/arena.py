"""A server's settings, rulings, results and tournaments."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.model.activity import Destination
from bot.model.matches import MatchTerms
from rules.brackets import Pairing
from rules.house import HouseRules
from rules.sheet import Pools, Stats, Traits

# What is left once the last channel for posting has been deleted. No channel has this id.
NOWHERE = (0,)


@dataclass(kw_only=True)
class Arena:
    """A server's settings. With these defaults, casual play works."""

    guild_id: int
    moderator_role_id: int | None = None
    # Where matches may be held; anywhere, if empty.
    channels: tuple[int, ...] = ()
    results_channel_id: int | None = None
    timeout: str | None = None
    approval: bool = False
    language: str | None = None
    house: HouseRules = field(default_factory=HouseRules)
    season: int = 1
    # Where people may post in character; anywhere, if empty.
    posting_channels: tuple[int, ...] = ()
    log_channel_id: int | None = None
    # That of whoever chose the log channel, for a server that has none of its own.
    log_language: str = "en"


@dataclass(kw_only=True)
class Bar:
    """Keeps a member from posting in character."""

    guild_id: int
    member_id: int
    # None until a moderator lifts it.
    until: datetime | None = None


@dataclass(frozen=True)
class SettingChange:
    """One setting's old and new value, in no language. An empty value is an unset one."""

    key: str
    before: str
    after: str


@dataclass(kw_only=True)
class Ruling:
    id: int = 0
    guild_id: int
    moderator_id: int | None
    moderator: str
    what: str
    reason: str
    created_at: datetime
    match_id: int | None = None
    # The first step that it made, if it made any.
    step: int | None = None
    # What it is about: a seat in a match, or else a character or tournament by name.
    seat: int | None = None
    subject: str = ""
    # Whose character the subject is, so that the name can be erased with them.
    user_id: int | None = None
    amount: int | None = None
    changes: tuple[SettingChange, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Rating:
    """What a season's rated matches have brought a sheet to."""

    mu: float
    sigma: float
    score: float = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0


@dataclass(kw_only=True)
class LedgerLine:
    """One player's line in the ledger of finished matches."""

    id: int = 0
    guild_id: int
    match_id: int
    seat: int
    system: str
    season: int
    ended_at: datetime
    user_id: int | None
    sheet_id: int | None
    side: int
    outcome: str
    attacks: int
    hits: int
    # The XP that it gives if it counts.
    worth: int
    # Why the match could never count, if it could not.
    flaw: str | None
    # The match's own rule against repeats. None in a tournament.
    repeat_matches: int | None
    repeat_days: int
    counted: bool = False
    # The sheet's after this match, if it counts.
    rating: Rating | None = None
    # Whether that has to be worked out again.
    stale: bool = False


@dataclass(frozen=True)
class WinLossRecord:
    """The sum of a sheet's finished matches, rated or not, in every season."""

    wins: int
    draws: int
    losses: int
    attacks: int
    hits: int

    @property
    def matches(self) -> int:
        return self.wins + self.draws + self.losses


@dataclass(kw_only=True)
class Standing:
    """A sheet's rating in one season. It follows the results until that season ends."""

    sheet_id: int
    season: int
    guild_id: int
    system: str
    mu: float
    sigma: float
    score: float = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    # Set when the season ends, so that its ladder outlives the character.
    name: str | None = None
    user_id: int | None = None


@dataclass(kw_only=True)
class Reward:
    guild_id: int
    level: int
    title: str | None
    role_id: int | None


@dataclass(kw_only=True)
class Contestant:
    """Someone in a tournament, with a copy of the sheet that they entered."""

    user_id: int | None
    player: str
    name: str
    stats: Stats
    traits: Traits = ()
    pools: Pools = field(default_factory=dict)
    character_id: int | None = None
    portrait_id: int | None = None
    natural: bool = False
    withdrawn: bool = False
    # The match that their withdrawal cut short. Undoing that forfeit brings them back.
    forfeited_match_id: int | None = None


@dataclass(kw_only=True)
class Tournament(Destination):
    id: int = 0
    name: str
    format: str
    mode: str
    terms: MatchTerms
    house: HouseRules
    # Whether each round waits for a moderator's word.
    manual: bool
    status: str = "open"
    round: int = 0
    card_id: int | None = None
    # In the order they joined, and by seed once it has started.
    entrants: list[Contestant] = field(default_factory=list)
    pairings: list[Pairing] = field(default_factory=list)

    def seed_of(self, user_id: int) -> int | None:
        seeds = (seed for seed, each in enumerate(self.entrants) if each.user_id == user_id)
        return next(seeds, None)


@dataclass(frozen=True)
class Award:
    """What a fighter got from a match, or else the flaw for which they got nothing."""

    seat: int
    gained: int = 0
    total: int = 0
    # Only if they are new.
    level: int | None = None
    title: str | None = None
    flaw: str | None = None
    # The title that XP which was taken away has cost them.
    lost_title: str | None = None
