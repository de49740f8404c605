"""The records of prose, which is written in character: its messages, drafts and autoproxy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from fractions import Fraction

from bot.model.dice import Check, RollSummary
from bot.model.dice_brackets import CLOSE, OPEN

# A post shows at most this many characters of a roll's totals.
LONGEST_RESULT = 40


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
    """The options with which a post is sent. A typed post takes them from its original."""

    pings: tuple[int, ...] = ()
    previews: bool = False
    silent: bool = False
    # If this is set, the original's attachments, or a stored picture, go with the post.
    attachments: bool = False
    # Discord shows one name's posts as one speaker's, so a namesake's name is made to differ.
    apart: bool = False


@dataclass(frozen=True)
class EarlierVersion:
    """What a post said until it was edited."""

    text: str
    until: datetime


@dataclass(frozen=True, kw_only=True)
class InlineRoll:
    """A roll that was made inside a post."""

    # These words stood between the brackets.
    typed: str
    made: RollSummary | Check
    # If the words named a saved roll, they stood for these dice. A name alone could claim any dice.
    saved_dice: str = ""

    @property
    def result(self) -> str:
        """Gives the result in no language, and as one word whatever the dice showed."""
        if isinstance(self.made, Check):
            face = "" if self.made.face is None else self.made.face
            return f"{face}{'✓' if self.made.passed else '✗'}"
        totals = "·".join(map(_decimal, self.made.totals))
        if len(totals) > LONGEST_RESULT:
            return totals[:LONGEST_RESULT].rpartition("·")[0] + "…"
        return totals

    @property
    def mark(self) -> str:
        """Gives what stands in the post's text in place of the dice."""
        return f"{OPEN}`{self.typed}`{self.dice_note} → **{self.result}**{CLOSE}"

    @property
    def dice_note(self) -> str:
        """Gives what follows a saved roll's name in the post's text."""
        return self.saved_dice and f" (`{self.saved_dice}`)"


def _decimal(total: str) -> str:
    value = Fraction(total)
    return total if value.denominator == 1 else f"{float(value):.10g}"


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
    # The post comes before this step, and `of_move` says whether it describes that step's move.
    step: int | None = None
    of_move: bool = False
    character_id: int | None = None
    avatar_url: str | None = None
    # A typed post is the copy of this message.
    original_id: int | None = None
    quote: Quote | None = None
    # The quoted words are this person's, so they are erased with that person's data.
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
    rolls: tuple[InlineRoll, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Picture:
    """A picture that came with a command or a form. It is stored until it has been posted."""

    name: str
    data: bytes


@dataclass(kw_only=True)
class PostMessage:
    """One of the Discord messages that show a post."""

    message_id: int
    prose_id: int
    part: int
    webhook_id: int | None = None
    # An adopted message is the writer's own, which Riposte did not post.
    adopted: bool = False


@dataclass(frozen=True, kw_only=True)
class MoveProse:
    """Prose on its way to becoming a move's post."""

    text: str
    # This is set if the prose is already in the channel as the writer's own message.
    message_id: int | None = None
    # The writer's other messages that come before it are listed here, as (id, text).
    earlier: tuple[tuple[int, str], ...] = ()
    target: str | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    # Of all these messages, another bot posted the ones with these ids.
    borrowed: tuple[int, ...] = ()
    # These are the ids of stored prose that is in the channel already.
    posted: tuple[int, ...] = ()
    # The posts were written for a move that has been undone, so any new prose takes their place.
    from_undone_move: bool = False

    @property
    def chosen(self) -> list[tuple[int, str]]:
        """Returns the id and the text of each message that was chosen as the move."""
        return [*self.earlier, (self.message_id, self.text)] if self.message_id else []

    @property
    def unposted(self) -> str:
        """Returns the words that are not in the channel yet."""
        return "" if self.message_id else self.text


@dataclass(kw_only=True)
class MoveDraft:
    """Prose that a player has written for a move and that is saved until the move is made."""

    match_id: int
    user_id: int
    # The draft goes out with the move for this decision. With None, it only refills the form.
    decision: int | None
    writing: MoveProse


@dataclass(frozen=True)
class DraftStatus:
    """What the prose of the turn that is under way means for its move."""

    # The prose has reached a minimum length that was keeping the fighter from their move.
    long_enough: bool = False
    # Once some prose is posted, this counts its words for as long as a word limit applies.
    words: int | None = None
    # These are the only foe's body parts that the prose names, the likeliest first. None means that
    # no aim is offered: nothing is posted, there are several foes, or the game has no aiming.
    aims: tuple[str, ...] | None = None


UNWRITTEN = DraftStatus()


class AutoproxyMode(StrEnum):
    OFF = "off"
    CHARACTER = "character"
    STICKY = "sticky"


@dataclass(kw_only=True)
class Autoproxy:
    """One person's `/speak` setting for a thread, a channel or a whole server."""

    guild_id: int
    user_id: int
    place_id: int
    # None leaves the mode to the setting of the channel or server around this place.
    mode: str | None = None
    # The person chose this character, or else used it last in this place.
    character_id: int | None = None
