"""The records of a scene, in which people write in turn: its roles and its happenings."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import ClassVar, Generic, TypeVar

from bot.model.activity import Activity, Participant
from bot.model.prose import InlineRoll, Prose
from rules.names import key


class Order(StrEnum):
    FREE = "free"
    ROTATION = "rotation"
    PASS = "pass"


class SceneStatus(StrEnum):
    OPEN = "open"
    RESTING = "resting"
    CLOSED = "closed"


@dataclass(kw_only=True)
class Role(Participant):
    """A character in a scene, or its narrator. One who leaves is kept, for the story's sake."""

    # All of one player's roles share this place in the posting order.
    place: int
    narrates: bool = False
    left: bool = False
    # A role that the game master has removed cannot join again.
    removed: bool = False
    # Their player last had the turn at this decision.
    last_turn: int = 0
    # These show their player's bar from posting in character, which may have run out or have no
    # end.
    barred: bool = False
    barred_until: datetime | None = None
    # In a chapter, this is the id of the campaign's member whom the role stands for.
    member_id: int | None = None


@dataclass(kw_only=True)
class Scene(Activity[Role]):
    title: str
    order: str
    deadline: int | None
    status: str = SceneStatus.OPEN
    card_id: int | None = None
    # It is the turn of this place in the order. None means that anyone may post.
    turn: int | None = None
    turns: int = 0
    turn_since: datetime | None = None
    # The player in this place last posted in turn, and `skipped` turns have run out since.
    last_writer: int | None = None
    skipped: int = 0
    # The post with this id last moved the turn on, so one written before it was out of turn.
    turn_after: int = 0
    # While one of its fights is under way, the order waits.
    fighting: bool = False
    # A scene that belongs to a campaign is one of its chapters.
    campaign_id: int | None = None
    # The scene has no game master by choice, and its cast shares the running of it.
    leaderless: bool = False

    @property
    def game_masters(self) -> tuple[int, ...]:
        if self.campaign_id:
            return self.campaign_masters
        return (self.host_id,) if self.host_id else ()

    @property
    def under_way(self) -> bool:
        return self.status == SceneStatus.OPEN

    @property
    def decision(self) -> int:
        return self.turns

    @property
    def awaited(self) -> Role | None:
        return next((each for each in self.people if each.place == self.turn), None)

    @property
    def time_limit(self) -> int | None:
        return self.deadline

    @property
    def paused(self) -> bool:
        return self.fighting

    @property
    def lacks_line(self) -> bool:
        """Tells whether the line that says who is next is still unposted, or has been deleted."""
        return self.prompt.decision != self.decision or self.prompt.message_id is None

    @property
    def cast(self) -> list[Role]:
        return sorted((each for each in self.seats if not each.left), key=lambda each: each.place)

    @property
    def party(self) -> list[Role]:
        return [each for each in self.cast if not each.narrates]

    @property
    def people(self) -> list[Role]:
        """Returns one role for each player, in the order of posting."""
        return list({each.place: each for each in self.cast}.values())

    @property
    def narrator(self) -> Role:
        return self.seats[0]

    def is_narration(self, prose: Prose) -> bool:
        """Tells whether a post is the narrator's."""
        # Only a character can have a tag, so a game master may have made one for the narrator.
        masters = (self.narrator.user_id, self.host_id, *self.game_masters)
        is_masters = prose.character_id is None or prose.user_id in masters
        return is_masters and prose.seat is None and key(prose.name) == key(self.narrator.name)

    def person(self, user_id: int) -> Role | None:
        return next((each for each in self.people if each.user_id == user_id), None)

    def role_of(self, member_id: int) -> Role | None:
        """Returns the role of a campaign's member, if they are in this chapter now."""
        return next((each for each in self.party if each.member_id == member_id), None)

    def is_shared_with(self, user_id: int) -> bool:
        """Tells whether a person is one of a cast that runs its scene with no game master."""
        return self.leaderless and self.person(user_id) is not None

    def includes(self, user_id: int) -> bool:
        """Tells whether a person is in the scene. The game master is, even outside the order."""
        return user_id in self.game_masters or self.person(user_id) is not None


HAPPENINGS: dict[str, type["Happening"]] = {}


@dataclass(frozen=True)
class Happening:
    """Anything in a scene's story but its prose. It names roles by number, and never people.

    A kind's name and field names are stored, so none may change without a migration.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str) -> None:
        cls.kind, HAPPENINGS[kind] = kind, cls


H = TypeVar("H", bound=Happening, covariant=True)


@dataclass(kw_only=True)
class SceneEntry(Generic[H]):
    """A happening as it is stored, with its scene and its place in the story."""

    id: int = 0
    scene_id: int
    happening: H
    created_at: datetime
    # The entry follows this post in the story. It was the channel's latest at the time.
    after_prose: int
    # The entry is exported and deleted with this person's data.
    user_id: int | None = None
    match_id: int | None = None


@dataclass(frozen=True)
class Arrival(Happening, kind="arrival"):
    role: int


@dataclass(frozen=True)
class Departure(Happening, kind="departure"):
    roles: tuple[int, ...]


@dataclass(frozen=True)
class Invitation(Happening, kind="invitation"):
    """Someone who posted without joining has been asked to join. Its entry names them."""


@dataclass(frozen=True)
class Fight(Happening, kind="fight"):
    """A fight has begun. Its entry names the match."""


@dataclass(frozen=True)
class DeletedRolls(Happening, kind="deleted-rolls"):
    """The rolls of a post that has been deleted. Its entry belongs to the post's writer."""

    rolls: tuple[InlineRoll, ...]
    left_as_typed: bool = False


@dataclass(frozen=True)
class SteppedDown(Happening, kind="stepped-down"):
    """The game master has left the scene to its cast."""


@dataclass(frozen=True)
class Volunteered(Happening, kind="volunteered"):
    """This role's player offers to be the game master, and another of the cast has to agree."""

    role: int


@dataclass(frozen=True)
class TookOver(Happening, kind="took-over"):
    # This role's player is the game master now. None stands for a moderator from outside the cast.
    role: int | None


@dataclass(frozen=True, kw_only=True)
class SceneSummary:
    """The story so far, as someone has pinned it above a scene's recap."""

    scene_id: int
    user_id: int
    text: str
    pinned_at: datetime
