"""Characters, their sheets and portraits."""

from dataclasses import dataclass, field, fields
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, TypeVar

from bot.model.applications import Review, ReviewStatus
from rules.belongings import Belongings
from rules.sheet import Pools, Sheet, Stats, Traits

T = TypeVar("T")

LONGEST_NAME = 100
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
    BIRTHDAY = "birthday"


@dataclass(frozen=True, slots=True)
class Tag:
    """What a message starts and ends with, to be posted as a character. One side may be empty."""

    prefix: str = ""
    suffix: str = ""


@dataclass(frozen=True, slots=True)
class Group:
    """Some of one person's characters in a server. It lasts for as long as it has a member."""

    name: str
    # This follows each member's name on posts, unless the group is private.
    tag: str = ""
    private: bool = False
    # A group from a file or another server has no id here yet, so ids are not compared.
    id: int = field(default=0, compare=False)

    @property
    def shown_tag(self) -> str:
        return "" if self.private else self.tag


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
    # A moderator gave this reason for rejecting the sheet.
    remark: str = ""
    # The sheet was built to this many points, before any that its XP has bought.
    base_points: int | None = None

    def named(self, name: str) -> Sheet:
        return Sheet(name, self.system, self.stats, self.traits, self.pools)


@dataclass(frozen=True, kw_only=True)
class Detail:
    """Marks a field of `Character` that exports and imports carry as it is.

    `ImportedCharacter`, which says what a file may hold, needs a field of the same name.
    """

    # The Details form has a text box for it, or a choice in its menu if it is a flag.
    in_form: bool = False
    # If this is set, the field is one line of text, and an import cuts it to this length.
    longest: int | None = None
    # This is the code of the refusal that the form gives for a longer line.
    too_long: str = ""


@dataclass(frozen=True)
class HiddenBy:
    """Marks a field of `Character` that others see as its default while this secret is kept."""

    secret: Secret


@dataclass(kw_only=True)
class Character:
    """Someone's character in one server.

    Export, import, the Details form and the public view follow the marks on these fields. A copy
    from another server takes every field, unless `copy_from_server` treats it specially.
    """

    id: int = 0
    guild_id: int
    user_id: int
    name: str
    description: Annotated[str, Detail(), HiddenBy(Secret.DESCRIPTION)] = ""
    portrait_id: Annotated[int | None, HiddenBy(Secret.PORTRAIT)] = None
    # A character has at most one sheet for each system, and the oldest comes first.
    sheets: list[SavedSheet] = field(default_factory=list)
    # If this is set, their posts go under it instead of their name.
    post_name: Annotated[str, Detail(in_form=True, longest=LONGEST_NAME)] = ""
    pronouns: Annotated[
        str,
        Detail(in_form=True, longest=100, too_long="pronouns-too-long"),
        HiddenBy(Secret.PRONOUNS),
    ] = ""
    colour: Annotated[int | None, Detail(in_form=True)] = None
    # The picture at this address came with an import. It is shown until there is a portrait.
    avatar_url: Annotated[str | None, Detail(), HiddenBy(Secret.PORTRAIT)] = None
    tags: Annotated[tuple[Tag, ...], HiddenBy(Secret.TAGS)] = ()
    # This says whether a tag stays in the post.
    keeps_tags: Annotated[bool, Detail(in_form=True)] = False
    # This says whether `/speak sticky` stays with them.
    sticks: Annotated[bool, Detail(in_form=True)] = True
    secrets: tuple[Secret, ...] = ()
    # This holds their id in each bot that they came from, with spaces between. A later import
    # recognises them by it.
    origin: str | None = None
    # This holds the dice that each name stands for, in `/roll` and in a post.
    saved_rolls: dict[str, str] = field(default_factory=dict)
    group: Group | None = None
    # They begin each campaign with these items and this money.
    belongings: Annotated[Belongings, Detail()] = field(default_factory=Belongings)
    # This is written as `1987-06-05`, or as `--06-05` if the year is hidden.
    birthday: Annotated[str, Detail(), HiddenBy(Secret.BIRTHDAY)] = ""
    # This holds their answer to each of the server's profile fields, by its label.
    profile: Annotated[dict[str, str], Detail()] = field(default_factory=dict)
    # These two belong to this server's staff, so no file or copy carries them.
    standing: str = ReviewStatus.UNREVIEWED
    review: Review = field(default_factory=Review)

    @property
    def untagged_name(self) -> str:
        """Returns the name on their posts, without their group's tag."""
        return self.post_name or (ANONYMOUS if Secret.NAME in self.secrets else self.name)

    @property
    def posts_as(self) -> str:
        return self.tagged(self.untagged_name)

    def tagged(self, name: str) -> str:
        """Returns the name with their group's tag after it, unless it already ends with that."""
        tag = self.group.shown_tag if self.group else ""
        return f"{name.removesuffix(f' {tag}')} {tag}" if tag else name

    @property
    def public_name(self) -> str:
        return self.untagged_name if Secret.NAME in self.secrets else self.name

    @property
    def main_sheet(self) -> SavedSheet | None:
        """Returns the oldest sheet, which is used when no system is named."""
        return next(iter(self.sheets), None)

    def sheet_for(self, system: str) -> SavedSheet | None:
        return next((each for each in self.sheets if each.system == system), None)


def _marked(kind: type[T]) -> dict[str, T]:
    """Returns the marks of one kind on the fields of `Character`, by the field's name."""
    return {
        each.name: mark
        for each in fields(Character)
        for mark in getattr(each.type, "__metadata__", ())
        if isinstance(mark, kind)
    }


DETAILS = _marked(Detail)
FORM_DETAILS = {key: detail for key, detail in DETAILS.items() if detail.in_form}
HIDDEN_BY = _marked(HiddenBy)


def default_of(key: str) -> Any:
    """Returns what a new character has in the field of this name."""
    return getattr(Character(guild_id=0, user_id=0, name=""), key)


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
