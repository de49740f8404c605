"""What people write in character."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True, kw_only=True)
class Quote:
    """The message that a post replies to.

    When that message shows a post of Riposte's, its name and words are stored only with that post,
    and are filled in as the reply is read. Of any other message, the beginning is stored here.
    """

    message_id: int
    name: str = ""
    # These words are in Discord's markup, and only their beginning is shown.
    text: str = ""
    deleted: bool = False
    # The reply's first message sets this many characters aside for the quotation. So a long reply
    # is always split at the same places, whatever becomes of the message that it quotes.
    room: int = 0
    # The message changed before the reply was known to be in its channel.
    outdated: bool = False


@dataclass(frozen=True, kw_only=True)
class PostOptions:
    """How a post goes out. A typed one takes all this from the writer's own message."""

    pings: tuple[int, ...] = ()
    previews: bool = False
    silent: bool = False
    # Whether the original's attachments, or a stored picture, go with this post.
    attachments: bool = False
    # Discord shows one name's posts as one speaker's, so a namesake's name is made to differ.
    apart: bool = False


@dataclass(frozen=True)
class EarlierVersion:
    """What a post said until it was edited."""

    text: str
    until: datetime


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
    character_id: int | None = None
    avatar_url: str | None = None
    # The message that it was typed in.
    original_id: int | None = None
    quote: Quote | None = None
    # Whose words are quoted, so that they go when that person's data does.
    quoted_id: int | None = None
    manner: PostOptions = PostOptions()
    # Another bot posted it, and only the name on it says whose it is.
    borrowed: bool = False
    # It went out under the name of someone else's fighter in that channel.
    flagged: bool = False
    scene_id: int | None = None
    earlier: tuple[EarlierVersion, ...] = ()
    # The channel still shows these words, because an edit is saved and has not reached Discord.
    shown_text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Picture:
    """One that came with a command or a form. It is stored until it has been posted."""

    name: str
    data: bytes


@dataclass(kw_only=True)
class PostMessage:
    """One of the Discord messages that show a piece of prose."""

    message_id: int
    prose_id: int
    part: int
    webhook_id: int | None = None
    # The writer's own message, which Riposte did not post.
    adopted: bool = False


@dataclass(frozen=True, kw_only=True)
class MoveProse:
    """Prose on its way to becoming a move's post."""

    text: str
    # Set when it already stands in the channel as the writer's own message.
    message_id: int | None = None
    # Other messages of theirs that come before it, as (id, text).
    earlier: tuple[tuple[int, str], ...] = ()
    target: str | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    # Those of all these messages that another bot posted.
    borrowed: tuple[int, ...] = ()
    # Prose that is in the channel already, by its id.
    posted: tuple[int, ...] = ()

    @property
    def unposted(self) -> str:
        """The words that do not stand in the channel yet."""
        return "" if self.message_id else self.text


@dataclass(kw_only=True)
class MoveDraft:
    match_id: int
    user_id: int
    # The decision whose move it will go out with; None when it only refills the form.
    decision: int | None
    writing: MoveProse


@dataclass(frozen=True)
class DraftStatus:
    """What the prose of the turn that is under way means for its move."""

    # Whether it has met a minimum that stood between the fighter and their move.
    long_enough: bool = False
    # How many words it has, once some are posted, while a word limit still bears on it.
    words: int | None = None
    # The parts of the only foe that it names, the likeliest first. None while there is no aim to
    # offer: nothing is posted, there are several foes, or the game has no aiming.
    aims: tuple[str, ...] | None = None


UNWRITTEN = DraftStatus()
