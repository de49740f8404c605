"""A match with all that surrounds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.model.activity import Activity, Participant
from rules.house import HouseRules
from rules.registry import MODES, system_of
from rules.sheet import Pools, Sheet, Stats, Traits
from rules.state import Match
from rules.system import System

# Keys among `System.match_settings`, in the systems that have them.
DEATH_TEST, IMPROVISE = "death_test", "improvise"

TEAMS = 4
# The side of a fighter who is in no team, until the start gives them one of their own.
ALONE = -1


@dataclass(kw_only=True)
class Seat(Participant):
    """Who is behind one of a match's fighters, with the sheet that they brought."""

    side: int
    # None until a fighter has been chosen.
    stats: Stats | None = None
    traits: Traits = ()
    pools: Pools = field(default_factory=dict)
    # Whether they roll natural dice, in a match where others may use their sheets.
    natural: bool = False
    npc: bool = False
    ready: bool = False
    autopilot: bool = False
    stance: str = "ask"
    # What a game master set before initiative.
    wounds: int = 0
    ambushed: bool = False
    # In a lobby, whether a person picked the side. If not, it may change as others arrive.
    chose_side: bool = False
    # In a scene's fight: the role that it is fought for, and what that brought besides `wounds`.
    role: int | None = None
    spent: Pools = field(default_factory=dict)
    conditions: tuple[str, ...] = ()

    def sheet(self, system: str) -> Sheet:
        return Sheet(self.name, system, self.stats or {}, self.traits, self.pools)

    def bring(self, sheet: Sheet) -> None:
        self.stats, self.traits, self.pools = sheet.stats, sheet.traits, sheet.pools


@dataclass(frozen=True)
class Seal:
    """The secret behind the dice from `step` on, in hex."""

    step: int
    secret: str = field(repr=False)


@dataclass(frozen=True)
class Proposal:
    """Something that needs every player's consent. The next move sweeps it away."""

    kind: str
    decision: int
    agreed: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Run:
    """A move and the steps that follow from it by themselves, which one post tells."""

    first_step: int
    cause: int | None
    timed_out: bool = False
    ruling_id: int | None = None
    undoes: bool = False


class Timeout(StrEnum):
    WAIT = "wait"
    AUTOPILOT = "autopilot"
    SKIP = "skip"
    FORFEIT = "forfeit"


@dataclass(frozen=True, kw_only=True)
class MatchTerms:
    """What the players agree to besides the sheets."""

    # Seconds for each decision; None is no limit.
    deadline: int | None = None
    timeout: Timeout = Timeout.WAIT
    thread: bool = False
    teams: bool = False
    min_words: int = 0
    max_words: int | None = None
    # The stats that count. None is all of them.
    counted: tuple[str, ...] | None = None
    # House rules that were agreed for this match, by key. Its own copy of the rules has them.
    agreed: Mapping[str, int] = field(default_factory=dict)
    # In practice: whether the foe keeps silent, and whether the controls are taught.
    quiet: bool = False
    teaches: bool = False
    # The scene that it is a part of.
    scene_id: int | None = None


class Status(StrEnum):
    OFFERED = "offered"
    LIVE = "live"
    OVER = "over"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


class MatchKind(StrEnum):
    CHALLENGE = "challenge"
    PRACTICE = "practice"
    LOBBY = "lobby"
    REGULATED = "regulated"
    TOURNAMENT = "tournament"


@dataclass(kw_only=True)
class StoredMatch(Activity[Seat]):
    """A stage with a match on it, from the challenge on. `state` is the game itself."""

    kind: str
    mode: str
    status: str = Status.OFFERED
    terms: MatchTerms = field(default_factory=MatchTerms)
    automatic: bool = False
    # The house rules on offer. From the first step on, `state` holds them instead, and these stay
    # only if the card needs the server's own abilities.
    house: HouseRules | None = None
    # Counts changes to the card, so that nobody accepts sheets that they have not seen.
    revision: int = 0
    card_id: int | None = None
    # Begun, and holding no channel until its own thread exists.
    awaiting_thread: bool = False
    state: Match | None = None
    step: int = -1
    seals: tuple[Seal, ...] = ()
    proposal: Proposal | None = None
    proposal_id: int | None = None
    # One that was too long for a transaction, until it is finished and its post is owed.
    run: Run | None = None
    # Not a column. False saves every move a look for a kept post.
    has_drafts: bool = True
    # Its row as last read or written, so that a save can leave out what has not changed.
    stored: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)

    @property
    def match(self) -> Match:
        assert self.state, "the match has not begun"
        return self.state

    @property
    def system(self) -> System:
        """In the version that the match began with, or else the latest."""
        return system_of(self.mode, self.state.version if self.state else None)

    @property
    def rules(self) -> HouseRules:
        return self.state.house if self.state else self.house or HouseRules()

    @property
    def offered_rules(self) -> HouseRules:
        """As `rules`, with the abilities that the sheets were entered under."""
        return self.house or self.rules

    @property
    def regulated(self) -> bool:
        return self.kind in (MatchKind.REGULATED, MatchKind.TOURNAMENT)

    @property
    def under_way(self) -> bool:
        return self.status == Status.LIVE

    @property
    def decision(self) -> int:
        return self.match.decision

    @property
    def awaited(self) -> Seat | None:
        seat = self.state.waiting_on if self.state else None
        return None if seat is None else self.seats[seat]

    @property
    def time_limit(self) -> int | None:
        return self.terms.deadline

    @property
    def paused(self) -> bool:
        return self.match.paused

    @property
    def busy(self) -> bool:
        return self.run is not None

    @property
    def only_autopilots(self) -> bool:
        return all(self.seats[each].autopilot for each in self.match.standing)

    @property
    def game_master(self) -> int | None:
        """A lobby's host, for as long as they have no player fighter in it."""
        hosts_only = self.kind == MatchKind.LOBBY and self.host_id and not self.player(self.host_id)
        return self.host_id if hosts_only else None

    @property
    def cast(self) -> list[Seat]:
        """Every seat but those of reinforcements whose arrival was undone."""
        return [seat for seat in self.seats if not self.state or seat.number in self.state.order]

    def offers(self, setting: str) -> bool:
        """Whether its system has that switch for a single match."""
        return any(each.key == setting for each in self.system.match_settings)

    def player(self, user_id: int) -> Seat | None:
        """The person's own fighter. Running non-player fighters is not fighting."""
        return next((seat for seat in self.seats_of(user_id) if not seat.npc), None)

    def uses_sheet(self, seat: Seat) -> bool:
        return MODES[self.mode].uses_sheets and not seat.natural

    def counted(self, stats: Stats) -> Stats:
        """As they count under the terms."""
        kept = self.terms.counted
        return {key: value * (kept is None or key in kept) for key, value in stats.items()}
