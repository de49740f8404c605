"""What one feature announces, for others that it knows nothing of. `engine` lists who listens."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.campaign_sheets import SheetReport
from bot.model.campaigns import Campaign, CampaignMember
from bot.model.characters import Character
from bot.model.dice import Check, RollSummary
from bot.model.matches import Seat, StoredMatch
from bot.model.prose import Prose
from bot.model.scenes import Role, Scene
from rules.actions import Use
from rules.records.log import Step


@dataclass(frozen=True)
class FighterChosen:
    """A seat has its fighter, but is not yet saved. A listener may change the seat, or refuse."""

    stored_match: StoredMatch
    seat: Seat


@dataclass(frozen=True)
class LineupChanged:
    """A challenge or lobby is about to be saved, or to begin. A listener may change its seats."""

    stored_match: StoredMatch


@dataclass(frozen=True)
class MatchBegan:
    """A match has its seats, and is about to take its first step."""

    stored_match: StoredMatch


@dataclass(frozen=True)
class StepsTaken:
    """A match has been saved with these new steps. A listener may still refuse them."""

    stored_match: StoredMatch
    taken: Sequence[Step]


@dataclass(frozen=True)
class MatchEnded:
    stored_match: StoredMatch


@dataclass(frozen=True)
class ResultChanged:
    """A match that was over has been reopened or overruled."""

    stored_match: StoredMatch


@dataclass(frozen=True)
class CharacterChanged:
    character: Character
    # This is True if what they fight with has changed, and not only a name, picture or verdict.
    new_sheet: bool = False
    # The new sheet belongs to this system. None means that any may have changed.
    system: str | None = None


@dataclass(frozen=True)
class SheetRemoved:
    character: Character


@dataclass(frozen=True)
class CharacterLeaving:
    """A character is about to be deleted."""

    character: Character


@dataclass(frozen=True)
class RoleJoining:
    """A character is joining a scene, and is not saved yet. A listener may change it, or refuse."""

    scene: Scene
    role: Role


@dataclass(frozen=True)
class SceneReopening:
    """A scene is about to be open again. A listener may change its roles."""

    scene: Scene
    # A listener may refuse only if someone asked for this, and not if a post is waking the scene.
    on_request: bool


@dataclass(frozen=True)
class GameMasterLeft:
    """One of a campaign's game masters has left the server."""

    campaign_id: int
    user_id: int


@dataclass(frozen=True)
class MemberJoined:
    """A character has joined a campaign's party, for the first time or again."""

    campaign: Campaign
    member: CampaignMember


@dataclass(frozen=True)
class CampaignSheetChanged:
    """A campaign's own sheet has changed, or something has been asked or ruled about it."""

    campaign: Campaign
    member: CampaignMember
    report: SheetReport


@dataclass(frozen=True)
class FightCalled:
    """A scene has opened a lobby, and has seated those of its party who can fight."""

    scene: Scene
    stored_match: StoredMatch


@dataclass(frozen=True)
class UsedBetweenFights:
    """A role has used an ability, as that entry of the story tells. A listener may refuse."""

    scene: Scene
    role: Role
    action: Use
    entry_id: int


@dataclass(frozen=True)
class ChapterOpened:
    """A new chapter has been saved, with its party in it."""

    campaign: Campaign
    scene: Scene


@dataclass(frozen=True)
class SceneBecameChapter:
    """A scene that was under way is now a campaign's first chapter, and its party has joined."""

    campaign: Campaign
    scene: Scene


@dataclass(frozen=True)
class Posted:
    """Prose now stands in its channel."""

    prose: Prose


@dataclass(frozen=True)
class RollsDeleted:
    """A post that has rolls has been deleted."""

    prose: Prose
    # Only the copy of a typed message was given up, and the message itself stands.
    left_as_typed: bool = False


@dataclass(frozen=True)
class RolledOpenly:
    """A `/roll` or `/check` that its whole channel can see."""

    user_id: int
    channel_id: int
    made: Check | RollSummary


@dataclass(frozen=True)
class AbsenceChanged:
    user_id: int


@dataclass(frozen=True)
class BarChanged:
    """A member has been barred from posting in character, or their bar has been lifted."""

    guild_id: int
    user_id: int
