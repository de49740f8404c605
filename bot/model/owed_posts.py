"""Defines an owed post, and the payload of each kind. `delivery.outbox.handlers` sends them.

A kind's name and field names are stored, so none may change without a migration.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import ClassVar, Generic, TypeVar

from bot.model.prose import InlineRoll

KINDS: dict[str, type["Payload"]] = {}


@dataclass(frozen=True)
class Payload:
    """A payload says only what a post is about. The post is worded when it is sent."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str | None) -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls


N = TypeVar("N", bound=Payload, covariant=True)


@dataclass(kw_only=True)
class OwedPost(Generic[N]):
    """A post that is saved in the outbox until it is known to have reached Discord."""

    id: int = 0
    guild_id: int
    # A post queues under this number. One that must not hold up a channel's posts has a number that
    # is no channel's here, such as `quotation_queue` gives, and its handler finds where it goes.
    channel_id: int
    match_id: int | None
    payload: N
    language: str = "en"
    created_at: datetime

    @property
    def kind(self) -> str:
        return self.payload.kind


def quotation_queue(channel_id: int) -> int:
    """Returns the number of the queue in which a channel's quotations wait to be edited.

    One edit can change many quotations, so they wait apart from the channel's own posts.
    """
    return -channel_id


def revision_queue(prose_id: int) -> int:
    """Returns the number of the queue in which a post's edits wait.

    Discord rations edits of old messages, so each post's edits wait in a queue of their own.
    """
    return -prose_id


# Challenges


@dataclass(frozen=True)
class CardPost(Payload, kind="card"):
    """Edits a challenge's card, or reposts it if `anew` is set or it must ping `called` seats."""

    called: tuple[int, ...] = ()
    anew: bool = False
    # The last of a lobby's players has accepted a change, so its host is called on to start.
    accepted: bool = False
    # The first card of an open challenge may ping this role.
    role_id: int | None = None


@dataclass(frozen=True)
class OwnThread(Payload, kind="thread"):
    """Creates the thread in which a match is to be played."""


# Fights


@dataclass(frozen=True)
class TurnPost(Payload, kind="turn"):
    """Shows a range of a match's steps."""

    first_step: int
    last_step: int
    timed_out: bool = False
    ruling_id: int | None = None


@dataclass(frozen=True)
class PromptAgain(Payload, kind="prompt"):
    """Posts the turn's controls again, when no step has been taken since `step`."""

    step: int
    overdue: bool = False
    ruling_id: int | None = None
    # If a typed post was refused as too long, the turn's prose would have had this many words.
    refused_words: int = 0


@dataclass(frozen=True)
class Notice(Payload, kind="notice"):
    what: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Proposed(Payload, kind="proposal"):
    what: str
    proposer: int
    # An undo would take back this seat's move.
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
    """The base of payloads that post prose. A writer may have only so much waiting in a channel."""

    # This is 0 for a move's prose, which waits with its rolls and counts towards no limit.
    writer_id: int = 0
    speakers: int = 1


@dataclass(frozen=True)
class InCharacter(ProsePayload, kind="prose"):
    prose_id: int


@dataclass(frozen=True)
class Illustrate(Payload, kind="illustrate"):
    """Stores small copies of a post's pictures for its story. It sends nothing."""

    prose_id: int


class LogAction(StrEnum):
    POSTED = "posted"
    EDITED = "edited"
    DELETED = "deleted"
    # Some of its messages were deleted, and others stand.
    CUT = "cut"
    # A typed message's copy was given up after its dice were rolled, and the message stands.
    LEFT_AS_TYPED = "left-as-typed"


@dataclass(frozen=True, kw_only=True)
class LogEntry(Payload, kind="log"):
    """An entry for the staff's log. It has the words, since the post may change or go first."""

    deed: LogAction
    prose_id: int
    user_id: int
    name: str
    channel_id: int
    parent_id: int | None
    text: str
    # An edit replaced this text.
    before: str = ""
    # This person deleted the post. Discord does not say who deletes a message directly.
    deleter_id: int | None = None
    flagged: bool = False
    borrowed: bool = False
    has_files: bool = False
    rolls: tuple[InlineRoll, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DeletedRollsLine(Payload, kind="deleted-rolls"):
    """Tells a channel what a deleted post had rolled, if no scene's story keeps that."""

    user_id: int
    name: str
    rolls: tuple[InlineRoll, ...]
    left_as_typed: bool = False


@dataclass(frozen=True)
class TypedCopy(ProsePayload, kind="typed"):
    """Posts the in-character copy of a typed message."""

    original_id: int


@dataclass(frozen=True)
class RemoveOriginal(Payload, kind="remove-original"):
    """Deletes a typed message once its whole copy has been posted."""

    original_id: int


@dataclass(frozen=True)
class Retraction(Payload, kind="retraction"):
    """Deletes messages from a channel, such as those of a deleted post or an abandoned copy."""

    parent_id: int | None
    # Each pair holds the id of a message and that of the webhook that sent it, if any.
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
    """Posts the line that says whose turn it is. A reminder posts it again."""

    scene_id: int
    decision: int
    # This role's turn has just run out.
    late: int | None = None
    reminder: str | None = None
    # These name a role that has passed its own turn, and one that someone else has passed over.
    passed: int | None = None
    passed_over: int | None = None


@dataclass(frozen=True)
class HappeningPost(Payload, kind="happened"):
    scene_id: int
    entry_id: int


@dataclass(frozen=True)
class CheckPost(Payload, kind="check"):
    """Posts the call for a check, or edits it to show the results so far."""

    scene_id: int
    entry_id: int


@dataclass(frozen=True)
class XpPost(Payload, kind="scene-xp"):
    scene_id: int
    entry_id: int


# The arena


@dataclass(frozen=True)
class ResultLine(Payload, kind="result"):
    """Announces a finished match in the results channel."""

    step: int


@dataclass(frozen=True)
class RoleChange(Payload, kind="roles"):
    """Brings one person's reward roles up to date."""

    user_id: int


@dataclass(frozen=True)
class RoleReview(Payload, kind="role-review"):
    """Reviews the reward roles of everyone whose user id is greater than `after`."""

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
    """Announces an event in a tournament."""

    tournament_id: int
    what: str
    round: int
    # If the bulletin is about one entrant, this is their seed.
    seed: int | None = None


@dataclass(frozen=True)
class NewSeason(Payload, kind="season"):
    ruling_id: int


@dataclass(frozen=True)
class Welcome(Payload, kind="welcome"):
    """Tells a server that the bot has just joined how to begin."""


# A person's account


@dataclass(frozen=True)
class Letters(Payload, kind="letter"):
    """Delivers the letters that are waiting for a person."""

    user_id: int
