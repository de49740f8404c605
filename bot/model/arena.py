"""A server's settings, rulings, results and tournaments."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.model.activity import Destination
from bot.model.applications import ProfileField
from bot.model.matches import MatchTerms
from rules.brackets import Pairing
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Pools, Stats, Traits

# The list of posting channels becomes this when its last one is deleted, since an empty list would
# mean anywhere. No channel has this id.
NOWHERE = (0,)
# This stands beside the systems' keys among the things that a server can play.
WRITING = "writing"


@dataclass(kw_only=True)
class Arena:
    """A server's settings. With these defaults, casual play works."""

    guild_id: int
    moderator_role_id: int | None = None
    # Matches may be held in these channels, or anywhere if there are none.
    channels: tuple[int, ...] = ()
    results_channel_id: int | None = None
    # An open challenge pings this role.
    challenge_role_id: int | None = None
    timeout: str | None = None
    approval: bool = False
    language: str | None = None
    house: HouseRules = field(default_factory=HouseRules)
    season: int = 1
    # People may post in character in these channels, or anywhere if there are none.
    posting_channels: tuple[int, ...] = ()
    log_channel_id: int | None = None
    # A server with no language of its own gets its log in that of whoever chose the log channel.
    log_language: str = "en"
    # The server plays these, of `WRITING` and the systems' keys, or everything if there are none.
    plays: tuple[str, ...] = ()
    profile_fields: tuple[ProfileField, ...] = ()
    # Applications are posted in this channel, in the server's language or else in this one.
    review_channel_id: int | None = None
    review_language: str = "en"
    # Only characters whom the staff have approved may post.
    approved_only: bool = False
    # Prose may come only from typed messages, which have passed the server's AutoMod.
    typed_only: bool = False

    @property
    def takes_applications(self) -> bool:
        return self.approved_only or self.review_channel_id is not None

    @property
    def chosen_channels(self) -> list[int]:
        """Returns the id of every channel that a setting names."""
        single = (self.results_channel_id, self.review_channel_id, self.log_channel_id)
        return [each for each in (*self.channels, *self.posting_channels, *single) if each]

    def offers(self, activity: str) -> bool:
        """Tells whether the home, the help and suggestions should mention writing or a system."""
        return not self.plays or activity in self.plays

    @property
    def systems(self) -> list[str]:
        """Returns the keys of the systems that the server offers, in the registry's order."""
        return [key for key in SYSTEMS if self.offers(key)]


@dataclass(kw_only=True)
class Bar:
    """Keeps a member from posting in character."""

    guild_id: int
    member_id: int
    # A bar with no end lasts until a moderator lifts it.
    until: datetime | None = None


@dataclass(frozen=True)
class SettingChange:
    """One setting's old and new value, in no language. An empty value is an unset one."""

    key: str
    before: str
    after: str


@dataclass(kw_only=True)
class Ruling:
    """A moderator's act, as the audit log records it."""

    id: int = 0
    guild_id: int
    moderator_id: int | None
    moderator: str
    what: str
    reason: str
    created_at: datetime
    match_id: int | None = None
    # If the ruling added steps to a match's log, this is the number of the first.
    step: int | None = None
    # A ruling is about a seat in a match, or else about a character or tournament by name.
    seat: int | None = None
    subject: str = ""
    # The subject is this person's character, so its name is erased with their data.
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
    # The line gives this much XP if it counts.
    worth: int
    # If the match can never count, this code says why.
    flaw: str | None
    # These copy the match's own rule against repeats. A tournament's match has None here.
    repeat_matches: int | None
    repeat_days: int
    counted: bool = False
    # If the line counts, this is the sheet's rating after the match.
    rating: Rating | None = None
    # A stale line's rating has to be worked out again.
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
    # These are set when the season ends, so that its ladder outlives the character.
    name: str | None = None
    user_id: int | None = None


@dataclass(kw_only=True)
class Reward:
    """The title and the Discord role that a server gives for reaching a level."""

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
    # Their withdrawal cut this match short. Undoing that forfeit brings them back.
    forfeited_match_id: int | None = None


@dataclass(kw_only=True)
class Tournament(Destination):
    id: int = 0
    name: str
    format: str
    mode: str
    terms: MatchTerms
    house: HouseRules
    # In a manual tournament, each round waits for a moderator to start it.
    manual: bool
    status: str = "open"
    round: int = 0
    # This counts only while the tournament is finished. None means that it is not worked out.
    champion_seed: int | None = None
    card_id: int | None = None
    # Entrants are in the order in which they joined, and in order of seed after the start.
    entrants: list[Contestant] = field(default_factory=list)
    pairings: list[Pairing] = field(default_factory=list)

    def seed_of(self, user_id: int) -> int | None:
        seeds = (seed for seed, each in enumerate(self.entrants) if each.user_id == user_id)
        return next(seeds, None)


@dataclass(frozen=True)
class Award:
    """The XP that a fighter got from a match, or else the reason (`flaw`) why they got none."""

    seat: int
    gained: int = 0
    total: int = 0
    # The level and the title are set only if they are new.
    level: int | None = None
    title: str | None = None
    flaw: str | None = None
    # The fighter has lost this title, because XP was taken away.
    lost_title: str | None = None
    # If the XP has bought a point, this many now wait to be spent.
    points: int = 0
