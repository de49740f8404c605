"""What is stored, as plain values. Each field is a column of the same name in `tables`."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from rules.sheet import Sheet, Stats
from rules.state import Match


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
    wake_at: datetime | None = None
    ended_at: datetime | None = None
    seats: list[Seat] = field(default_factory=list)

    @property
    def match(self) -> Match:
        assert self.state, "the match has not begun"
        return self.state

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def awaited(self) -> Seat | None:
        seat = self.state.waiting_on if self.state else None
        return None if seat is None else self.seats[seat]

    def seats_of(self, user_id: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id == user_id]


@dataclass(frozen=True, kw_only=True)
class Detail:
    """What an owed post is about. Which fields matter depends on its kind."""

    first_step: int = 0
    last_step: int = -1
    seats: tuple[int, ...] = ()
    what: str = ""


@dataclass(kw_only=True)
class Post:
    """A message that is owed to a channel. It is worded only when it is sent."""

    id: int = 0
    guild_id: int
    channel_id: int
    match_id: int | None
    kind: str
    detail: Detail
    created_at: datetime
