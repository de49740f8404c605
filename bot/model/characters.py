"""Characters, their sheets and portraits."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from rules.sheet import Pools, Sheet, Stats, Traits

# This is shown for a character whose name is private and who has no name for posts.
ANONYMOUS = "Anon"


class Approval(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"


class Secret(StrEnum):
    """What a character's owner may keep from everyone else."""

    # That the character exists: it is in nobody else's lists or suggestions.
    CHARACTER = "character"
    NAME = "name"
    DESCRIPTION = "description"
    PRONOUNS = "pronouns"
    PORTRAIT = "portrait"
    TAGS = "tags"


@dataclass(frozen=True, slots=True)
class Tag:
    """What a message starts and ends with, to be posted as a character. One side may be empty."""

    prefix: str = ""
    suffix: str = ""


@dataclass(kw_only=True)
class SavedSheet:
    """A character's sheet in one system. XP, results and ratings belong to it."""

    id: int = 0
    character_id: int = 0
    system: str
    stats: Stats = field(default_factory=dict)
    traits: Traits = ()
    pools: Pools = field(default_factory=dict)
    approval: str = Approval.PENDING
    # Why it was rejected.
    remark: str = ""

    def named(self, name: str) -> Sheet:
        return Sheet(name, self.system, self.stats, self.traits, self.pools)


@dataclass(kw_only=True)
class Character:
    id: int = 0
    guild_id: int
    user_id: int
    name: str
    description: str = ""
    portrait_id: int | None = None
    # At most one for each system, the oldest first.
    sheets: list[SavedSheet] = field(default_factory=list)
    # What their posts go under, if not their name.
    post_name: str = ""
    pronouns: str = ""
    colour: int | None = None
    # The address of a picture that came with an import. It is shown until there is a portrait.
    avatar_url: str | None = None
    tags: tuple[Tag, ...] = ()
    # Whether a tag stays in the post.
    keeps_tags: bool = False
    # Whether `/speak sticky` stays with them.
    sticks: bool = True
    secrets: tuple[Secret, ...] = ()
    # Their id in each bot that they came from, with spaces between. A later import goes by it.
    origin: str | None = None

    @property
    def posts_as(self) -> str:
        return self.post_name or (ANONYMOUS if Secret.NAME in self.secrets else self.name)

    @property
    def public_name(self) -> str:
        return self.posts_as if Secret.NAME in self.secrets else self.name

    @property
    def main_sheet(self) -> SavedSheet | None:
        """The one that is meant where no system is."""
        return next(iter(self.sheets), None)

    def sheet_for(self, system: str) -> SavedSheet | None:
        return next((each for each in self.sheets if each.system == system), None)


@dataclass(kw_only=True)
class Portrait:
    id: int
    image: bytes
    # The bot's message that hosts it, and the attachment's address without its signature.
    channel_id: int | None = None
    message_id: int | None = None
    url: str | None = None


@dataclass(frozen=True, kw_only=True)
class PortraitDownload:
    """An imported picture that has yet to become its character's portrait."""

    character_id: int
    guild_id: int
    user_id: int
    address: str
    due_at: datetime
    # This counts the tries that have failed in a way that may pass.
    tries: int = 0
