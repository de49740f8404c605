"""Posts that are owed, and the news that each kind carries. `delivery.outbox.handlers` sends them.

A kind's name and field names are stored, so none may change without a migration.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import ClassVar, Generic, TypeVar

KINDS: dict[str, type["Payload"]] = {}


@dataclass(frozen=True)
class Payload:
    """Only what a post is about. It is worded when it is sent, from how things stand then."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str | None) -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls


N = TypeVar("N", bound=Payload, covariant=True)


@dataclass(kw_only=True)
class OwedPost(Generic[N]):
    id: int = 0
    guild_id: int
    channel_id: int
    match_id: int | None
    payload: N
    language: str = "en"
    created_at: datetime

    @property
    def kind(self) -> str:
        return self.payload.kind


# Challenges


@dataclass(frozen=True)
class CardPost(Payload, kind="card"):
    """An edit of the card, unless it calls on seats (an edit pings nobody) or is wanted anew."""

    called: tuple[int, ...] = ()
    anew: bool = False
    # The last of a lobby's players has accepted a change, so its host is called on to start.
    accepted: bool = False


@dataclass(frozen=True)
class OwnThread(Payload, kind="thread"):
    pass


# Fights


@dataclass(frozen=True)
class TurnPost(Payload, kind="turn"):
    first_step: int
    last_step: int
    timed_out: bool = False
    ruling_id: int | None = None


@dataclass(frozen=True)
class PromptAgain(Payload, kind="prompt"):
    """The controls once more, with no step taken since `step`."""

    step: int
    overdue: bool = False
    ruling_id: int | None = None
    # How long the turn's prose would have been with a typed post that was refused for that.
    refused_words: int = 0


@dataclass(frozen=True)
class Notice(Payload, kind="notice"):
    what: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Proposed(Payload, kind="proposal"):
    what: str
    proposer: int
    # Whose move an undo would take back.
    mover: int


# Deadlines


@dataclass(frozen=True)
class Reminder(Payload, kind="reminder"):
    decision: int
    by_dm: bool


@dataclass(frozen=True)
class Absence(Payload, kind="absence"):
    seat: int


# Prose


@dataclass(frozen=True, kw_only=True)
class ProsePayload(Payload, kind=None):
    """Prose, of which one writer may have only so much waiting in a channel."""

    # This is 0 for a move's prose, which waits with its rolls and counts towards no limit.
    writer_id: int = 0
    speakers: int = 1


@dataclass(frozen=True)
class InCharacter(ProsePayload, kind="prose"):
    prose_id: int


@dataclass(frozen=True)
class Illustrate(Payload, kind="illustrate"):
    """The keeping of a post's pictures for its story. It sends nothing."""

    prose_id: int


class LogAction(StrEnum):
    POSTED = "posted"
    EDITED = "edited"
    DELETED = "deleted"
    # Some of its messages were deleted, and others stand.
    CUT = "cut"


@dataclass(frozen=True, kw_only=True)
class LogEntry(Payload, kind="log"):
    """For the staff's log. It carries the words, since the post may change or go first."""

    deed: LogAction
    prose_id: int
    user_id: int
    name: str
    channel_id: int
    parent_id: int | None
    text: str
    # The text that an edit replaced.
    before: str = ""
    # Who deleted it. Discord does not say who deletes a message directly.
    deleter_id: int | None = None
    flagged: bool = False
    borrowed: bool = False
    has_files: bool = False


@dataclass(frozen=True)
class TypedCopy(ProsePayload, kind="typed"):
    """The copy of a typed message."""

    original_id: int


@dataclass(frozen=True)
class RemoveOriginal(Payload, kind="remove-original"):
    """The removal of a typed message whose whole copy stands."""

    original_id: int


@dataclass(frozen=True)
class Retraction(Payload, kind="retraction"):
    """What was posted of a copy that has been given up, as (message, webhook)."""

    parent_id: int | None
    shown: tuple[tuple[int, int | None], ...]


@dataclass(frozen=True)
class Revision(Payload, kind="revision"):
    """A post has been edited, and its messages must show the new words."""

    prose_id: int


@dataclass(frozen=True)
class Requote(Payload, kind="requote"):
    """The message that this reply quotes has been edited or deleted."""

    prose_id: int


@dataclass(frozen=True)
class ChannelCleanup(Payload, kind="channel-cleanup"):
    """A deleted channel has more posts left to erase. Nothing is sent."""

    channel_id: int


# Scenes


@dataclass(frozen=True)
class SceneCard(Payload, kind="scene-card"):
    scene_id: int
    anew: bool = False


@dataclass(frozen=True)
class NextUp(Payload, kind="next-up"):
    """The line that says whose post it is. As a reminder it is posted again."""

    scene_id: int
    decision: int
    # The role whose turn has just run out.
    late: int | None = None
    reminder: str | None = None
    # The role that has passed its own turn, or that someone else has passed over.
    passed: int | None = None
    passed_over: int | None = None


@dataclass(frozen=True)
class HappeningPost(Payload, kind="happened"):
    scene_id: int
    entry_id: int


@dataclass(frozen=True)
class CheckPost(Payload, kind="check"):
    """The call for a check, or an edit that shows its results so far."""

    scene_id: int
    entry_id: int


@dataclass(frozen=True)
class XpPost(Payload, kind="scene-xp"):
    scene_id: int
    entry_id: int


# The arena


@dataclass(frozen=True)
class ResultLine(Payload, kind="result"):
    """For the results channel."""

    step: int


@dataclass(frozen=True)
class RoleChange(Payload, kind="roles"):
    user_id: int


@dataclass(frozen=True)
class RoleReview(Payload, kind="role-review"):
    """Of everyone whose id comes after this one."""

    after: int


@dataclass(frozen=True)
class MoreMatches(Payload, kind="more-matches"):
    """A tournament has matches left to begin, or to close."""

    tournament_id: int


@dataclass(frozen=True)
class SignUp(Payload, kind="sign-up"):
    tournament_id: int


@dataclass(frozen=True)
class Bulletin(Payload, kind="bulletin"):
    tournament_id: int
    what: str
    round: int
    # The entrant that it is about, if any.
    seed: int | None = None


@dataclass(frozen=True)
class NewSeason(Payload, kind="season"):
    ruling_id: int


# A person's account


@dataclass(frozen=True)
class Letters(Payload, kind="letter"):
    user_id: int
