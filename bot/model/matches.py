"""These records hold what the bot stores about a match, around the game's own state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.model.activity import Activity, Participant
from bot.model.owed_posts import TurnPost
from rules.house import HouseRules
from rules.registry import MODES, system_of
from rules.sheet import Pools, Sheet, Stats, Traits
from rules.state import Match
from rules.system import System
from rules.wounds import NamedCondition

# In a system with `stats_optional`, the options that fill these keys say which stats count, and
# that the person who asks will roll natural dice.
COUNTED, NATURAL = "counted", "natural"

TEAMS = 4
# A fighter who is in no team has this side, until the start gives them one of their own.
ALONE = -1


@dataclass(kw_only=True)
class Seat(Participant):
    """A seat says who is behind one of a match's fighters, and which sheet they brought."""

    side: int
    # The stats are None until a fighter has been chosen.
    stats: Stats | None = None
    traits: Traits = ()
    pools: Pools = field(default_factory=dict)
    # A fighter may roll natural dice in a match where others use their sheets.
    natural: bool = False
    npc: bool = False
    ready: bool = False
    autopilot: bool = False
    stance: str = "ask"
    # A game master sets these two before initiative.
    wounds: int = 0
    ambushed: bool = False
    # In a lobby, a side that no person picked may change as others arrive.
    chose_side: bool = False
    # In a scene's fight, a seat stands for a role, which brings its spent pools and conditions.
    role: int | None = None
    spent: Pools = field(default_factory=dict)
    conditions: tuple[str, ...] = ()
    named_conditions: tuple[NamedCondition, ...] = ()
    # In a campaign's fight, these are the abilities that the role's items give.
    carried: Traits = ()

    def sheet(self, system: str) -> Sheet:
        return Sheet(self.name, system, self.stats or {}, self.traits, self.pools)

    def bring(self, sheet: Sheet) -> None:
        self.stats, self.traits, self.pools = sheet.stats, sheet.traits, sheet.pools


@dataclass(frozen=True)
class Seal:
    """A seal holds the secret, in hex, from which the dice are drawn from `step` on."""

    step: int
    secret: str = field(repr=False)


@dataclass(frozen=True)
class Proposal:
    """A proposal, such as a draw, needs every player's consent. The next move cancels it."""

    kind: str
    decision: int
    agreed: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class MoveSteps:
    """A move and the steps that follow from it by themselves, all of which one post tells."""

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
    """The terms are what the players agree to besides the sheets."""

    # Each decision may take this many seconds. None means that there is no limit.
    deadline: int | None = None
    timeout: Timeout = Timeout.WAIT
    thread: bool = False
    teams: bool = False
    min_words: int = 0
    max_words: int | None = None
    # Only these stats count. None means that all of them do.
    counted: tuple[str, ...] | None = None
    # These house rules were agreed for this match. Its own copy of the rules includes them.
    agreed: Mapping[str, int] = field(default_factory=dict)
    # The challenge named no opponent, so that anyone could take it.
    open_to_all: bool = False
    is_rematch: bool = False
    # This belt is at stake.
    belt_id: int | None = None
    # Only game masters see the foes' numbers, except those of the seats that they have revealed.
    hides_foes: bool = False
    revealed: tuple[int, ...] = ()
    # In a practice match, the foe may keep silent, and the controls may be taught.
    quiet: bool = False
    teaches: bool = False
    # A fight in a scene has the scene's id here.
    scene_id: int | None = None
    campaign_id: int | None = None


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
class ChallengeCard:
    """The card is the message that shows a match before it begins, for the players to accept."""

    message_id: int | None = None
    # This counts changes to the card, so that nobody accepts sheets that they have not seen.
    revision: int = 0
    # The card proposes these house rules. Once the match begins, the game's state has its own
    # copy, and these stay only if the card needs the server's own abilities.
    house: HouseRules | None = None


@dataclass(kw_only=True)
class LogProgress:
    """How far a match's log has got, and what its next step needs."""

    # This is the number of the last step. The first step is number 0.
    step: int = -1
    seals: tuple[Seal, ...] = ()
    # A run that is too long for one transaction stays here until it is finished.
    run: MoveSteps | None = None


@dataclass(kw_only=True)
class Vote:
    """A vote is the pending proposal, if there is one, and the message that asks for consent."""

    proposal: Proposal | None = None
    # The message outlasts its proposal, until the next post has cleared its buttons.
    message_id: int | None = None


@dataclass(kw_only=True)
class StoredMatch(Activity[Seat]):
    """A match from its challenge on. It is saved in one row, apart from its seats."""

    kind: str
    mode: str
    status: str = Status.OFFERED
    terms: MatchTerms = field(default_factory=MatchTerms)
    automatic: bool = False
    # A player was suspended from rated play when the match began. No later change alters this.
    unrated: bool = False
    card: ChallengeCard = field(default_factory=ChallengeCard)
    # A match that has begun occupies no channel until its own thread exists.
    awaiting_thread: bool = False
    # The game's state is None until the match begins.
    state: Match | None = None
    log: LogProgress = field(default_factory=LogProgress)
    # The prompt's message tells these steps, and is drawn again without its board once it is past.
    prompt_post: TurnPost | None = None
    vote: Vote = field(default_factory=Vote)
    # False means that no player has prose waiting for a move, which saves each move a query.
    has_drafts: bool = True
    # This is the latest rematch that one of the players has asked for.
    rematch_id: int | None = None

    @property
    def game(self) -> Match:
        """Returns `state` to callers who know that the match has begun."""
        assert self.state, "the match has not begun"
        return self.state

    @property
    def system(self) -> System:
        """Returns the system in the version that the match began with, or else the latest."""
        return system_of(self.mode, self.state.version if self.state else None)

    @property
    def rules(self) -> HouseRules:
        return self.state.house if self.state else self.card.house or HouseRules()

    @property
    def offered_rules(self) -> HouseRules:
        """Returns `rules` with the abilities that the sheets were entered under."""
        return self.card.house or self.rules

    @property
    def regulated(self) -> bool:
        return self.kind in (MatchKind.REGULATED, MatchKind.TOURNAMENT)

    @property
    def is_open(self) -> bool:
        """Tells whether this is an open challenge that anyone can take just now."""
        is_offered = self.terms.open_to_all and self.status == Status.OFFERED
        return is_offered and self.seats[1].user_id is None

    @property
    def under_way(self) -> bool:
        return self.status == Status.LIVE

    @property
    def decision(self) -> int:
        return self.game.decision

    @property
    def awaited(self) -> Seat | None:
        seat = self.state.waiting_on if self.state else None
        return None if seat is None else self.seats[seat]

    @property
    def time_limit(self) -> int | None:
        return self.terms.deadline

    @property
    def paused(self) -> bool:
        return self.game.paused

    @property
    def busy(self) -> bool:
        return self.log.run is not None

    @property
    def only_autopilots(self) -> bool:
        return all(self.seats[each].autopilot for each in self.game.standing)

    @property
    def game_master(self) -> int | None:
        """A lobby's host is its game master for as long as they have no player fighter in it."""
        if self.terms.campaign_id:
            return self.host_id
        hosts_only = self.kind == MatchKind.LOBBY and self.host_id and not self.player(self.host_id)
        return self.host_id if hosts_only else None

    @property
    def game_masters(self) -> tuple[int, ...]:
        """Returns all who run the match. In a campaign, they are its game masters."""
        if self.terms.campaign_id:
            return self.campaign_masters
        return (self.game_master,) if self.game_master else ()

    def is_hosted_by(self, user_id: int | None) -> bool:
        return user_id in (self.game_masters or (self.host_id,))

    @property
    def cast(self) -> list[Seat]:
        """Returns every seat but those of reinforcements whose arrival was undone."""
        return [seat for seat in self.seats if not self.state or seat.number in self.state.order]

    @property
    def foes(self) -> list[Seat]:
        """Returns the non-player fighters who are not of a scene's party."""
        return [seat for seat in self.seats if seat.npc and seat.role is None]

    @property
    def hidden_foes(self) -> list[Seat]:
        foes = self.foes if self.terms.hides_foes else ()
        return [seat for seat in foes if seat.number not in self.terms.revealed]

    @property
    def hidden_seats(self) -> list[int]:
        return [seat.number for seat in self.hidden_foes]

    @property
    def unrated_by_terms(self) -> bool:
        return any(key in self.terms.agreed for key in self.system.unrated_terms)

    def player(self, user_id: int) -> Seat | None:
        """Returns the person's own fighter, and never a non-player fighter that they control."""
        return next((seat for seat in self.seats_of(user_id) if not seat.npc), None)

    def is_barred_from_ruling(self, user_id: int) -> bool:
        """Nobody rules on their own fight, unless they are a game master of its campaign."""
        return bool(self.player(user_id)) and user_id not in self.campaign_masters

    def uses_sheet(self, seat: Seat) -> bool:
        return MODES[self.mode].uses_sheets and not seat.natural

    def counted(self, stats: Stats) -> Stats:
        """Returns the stats with 0 for each that the terms leave out."""
        kept = self.terms.counted
        return {key: value * (kept is None or key in kept) for key, value in stats.items()}
