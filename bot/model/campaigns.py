"""A campaign, which keeps a party and its game masters from one scene to the next."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.model.activity import Destination
from bot.model.owed_posts import Payload


@dataclass(kw_only=True)
class CampaignMember:
    """A character in a campaign. One who leaves or is deleted is kept, with all that they hold."""

    id: int = 0
    campaign_id: int
    name: str
    user_id: int | None
    # The person's own name is shown in places where a mention cannot stand.
    player: str
    character_id: int | None
    left: bool = False
    # A game master has put their player out, who cannot join again until they are let back.
    removed: bool = False


@dataclass(kw_only=True)
class Campaign(Destination):
    """A campaign's channel is the one that has its card. Each chapter has a channel of its own."""

    id: int = 0
    name: str
    created_at: datetime
    # A sheet may cost this many points, before any that XP buys. None means that there is no limit.
    points: int | None = None
    closed: bool = False
    approves_advances: bool = False
    hides_foes: bool = True
    card_id: int | None = None
    # The longest-serving game master comes first.
    game_masters: list[int] = field(default_factory=list)
    # Their names are kept for places where a mention cannot be shown.
    names_of_game_masters: dict[int, str] = field(default_factory=dict)
    members: list[CampaignMember] = field(default_factory=list)

    @property
    def party(self) -> list[CampaignMember]:
        return [each for each in self.members if not each.left]

    def member(self, member_id: int | None) -> CampaignMember | None:
        return next((each for each in self.members if each.id == member_id), None)

    def played_by(self, user_id: int) -> list[CampaignMember]:
        return [each for each in self.party if each.user_id == user_id]

    def includes(self, user_id: int) -> bool:
        return user_id in self.game_masters or bool(self.played_by(user_id))


@dataclass(kw_only=True)
class Chapter(Destination):
    """One of a campaign's scenes, as a list shows it. Its id is the scene's."""

    id: int
    title: str
    status: str
    card_id: int | None


@dataclass(frozen=True)
class CampaignCard(Payload, kind="campaign-card"):
    """Edits a campaign's card, or posts it again if `anew` is set."""

    campaign_id: int
    anew: bool = False
