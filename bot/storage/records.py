"""What is stored, as plain values. Each field is a column of the same name in `tables`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from rules.house import HouseRules
from rules.sheet import Sheet, Stats
from rules.state import Match


class Approval(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"


@dataclass(kw_only=True)
class Character:
    id: int = 0
    guild_id: int
    user_id: int
    name: str
    system: str
    stats: Stats
    description: str = ""
    portrait_id: int | None = None
    approval: str = Approval.PENDING
    # Why it was rejected.
    remark: str = ""

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.name, self.system, self.stats)


@dataclass(kw_only=True)
class Seat:
    """Who is behind one of a match's fighters. It is a copy: the character may change or go."""

    number: int
    side: int
    name: str
    user_id: int | None = None
    character_id: int | None = None
    portrait_id: int | None = None
    # None until a fighter has been chosen.
    stats: Stats | None = None
    npc: bool = False
    ready: bool = False
    autopilot: bool = False
    stance: str = "ask"
    # The person's own name, for places where a mention cannot stand.
    player: str | None = None
    away_until: datetime | None = None
    # What a game master set before initiative.
    wounds: int = 0
    ambushed: bool = False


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


class Timeout(StrEnum):
    WAIT = "wait"
    AUTOPILOT = "autopilot"
    SKIP = "skip"
    FORFEIT = "forfeit"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What the players agree to besides the sheets."""

    # Seconds for each decision; None is no limit.
    deadline: int | None = None
    timeout: Timeout = Timeout.WAIT
    thread: bool = False
    teams: bool = False
    min_words: int = 0
    max_words: int | None = None


@dataclass(kw_only=True)
class TurnClock:
    """What goes with `Bout.due_at`."""

    reminders: int = 0
    overdue: bool = False
    # While it stands still for an unknown time: since when.
    stopped_at: datetime | None = None
    locked: bool = False
    # While it stands still for an absence: until when. `due_at` has been moved already.
    held_until: datetime | None = None
    # Seconds of absence granted in the whole match.
    away_spent: float = 0


class Status(StrEnum):
    OFFERED = "offered"
    LIVE = "live"
    OVER = "over"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


class Kind(StrEnum):
    CHALLENGE = "challenge"
    PRACTICE = "practice"
    LOBBY = "lobby"
    REGULATED = "regulated"
    TOURNAMENT = "tournament"


@dataclass(kw_only=True)
class Bout:
    """A match with all that surrounds it, from the challenge on. `state` is the game itself."""

    id: int = 0
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    host_id: int | None
    kind: str
    mode: str
    created_at: datetime
    status: str = Status.OFFERED
    automatic: bool = False
    language: str = "en"
    # Counts changes to the card, so that nobody accepts sheets that they have not seen.
    revision: int = 0
    state: Match | None = None
    step: int = -1
    rules_version: int | None = None
    seals: tuple[Seal, ...] = ()
    proposal: Proposal | None = None
    # The messages that carry live controls.
    card_id: int | None = None
    prompt_id: int | None = None
    proposal_id: int | None = None
    # The last decision whose prompt was really posted.
    prompted: int = 0
    terms: Terms = field(default_factory=Terms)
    # The house rules on offer. From the first step on, `state` holds them instead.
    house: HouseRules | None = None
    # When the awaited decision is due. None until its prompt has really been posted.
    due_at: datetime | None = None
    clock: TurnClock = field(default_factory=TurnClock)
    # When a person last did something.
    active_at: datetime | None = None
    # Begun, and holding no channel until its own thread exists.
    awaiting_thread: bool = False
    wake_at: datetime | None = None
    ended_at: datetime | None = None
    seats: list[Seat] = field(default_factory=list)
    # Not a column. False saves every move a look for a draft.
    has_drafts: bool = True

    @property
    def match(self) -> Match:
        assert self.state, "the match has not begun"
        return self.state

    @property
    def rules(self) -> HouseRules:
        return self.state.house if self.state else self.house or HouseRules()

    @property
    def regulated(self) -> bool:
        return self.kind in (Kind.REGULATED, Kind.TOURNAMENT)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def awaited(self) -> Seat | None:
        seat = self.state.waiting_on if self.state else None
        return None if seat is None else self.seats[seat]

    @property
    def game_master(self) -> int | None:
        """A lobby's host, for as long as they have no player fighter in it."""
        hosts_only = self.kind == Kind.LOBBY and self.host_id and not self.player(self.host_id)
        return self.host_id if hosts_only else None

    def player(self, user_id: int) -> Seat | None:
        """The person's own fighter. Running non-player fighters is not fighting."""
        return next((seat for seat in self.seats_of(user_id) if not seat.npc), None)

    def seats_of(self, user_id: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id == user_id]


@dataclass(frozen=True, kw_only=True)
class Detail:
    """What an owed post is about. Which fields matter depends on its kind."""

    first_step: int = 0
    last_step: int = -1
    seats: tuple[int, ...] = ()
    what: str = ""
    prose_id: int | None = None
    decision: int = 0
    ruling_id: int | None = None
    user_id: int | None = None
    tournament_id: int | None = None
    round: int = 0


@dataclass(kw_only=True)
class Post:
    """A message that is owed to a channel. It is worded only when it is sent."""

    id: int = 0
    guild_id: int
    channel_id: int
    match_id: int | None
    kind: str
    detail: Detail
    language: str = "en"
    created_at: datetime


@dataclass(kw_only=True)
class Prose:
    """Something written in character."""

    id: int = 0
    guild_id: int
    channel_id: int
    parent_id: int | None
    user_id: int
    name: str
    portrait_id: int | None
    text: str
    created_at: datetime
    match_id: int | None = None
    seat: int | None = None
    # The step that it comes before, and whether that step is the move it tells of.
    step: int | None = None
    of_move: bool = False


@dataclass(kw_only=True)
class Piece:
    """One of the Discord messages that show a piece of prose."""

    message_id: int
    prose_id: int
    part: int
    webhook_id: int | None = None
    # The writer's own message, which Riposte did not post.
    adopted: bool = False


@dataclass(frozen=True, kw_only=True)
class Writing:
    """Prose on its way to becoming a move's post."""

    text: str
    # Set when it already stands in the channel as the writer's own message.
    message_id: int | None = None
    # Other messages of theirs that come before it, as (id, text).
    earlier: tuple[tuple[int, str], ...] = ()
    target: str | None = None
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(kw_only=True)
class Draft:
    match_id: int
    user_id: int
    # The decision whose move it will go out with; None when it only refills the form.
    decision: int | None
    writing: Writing


@dataclass(kw_only=True)
class Portrait:
    id: int
    image: bytes
    # The bot's message that hosts it, and the attachment's address without its signature.
    channel_id: int | None = None
    message_id: int | None = None
    url: str | None = None


@dataclass(kw_only=True)
class Person:
    """Someone's own settings, which hold in every server."""

    user_id: int
    reminders: str = "channel"
    away_until: datetime | None = None
