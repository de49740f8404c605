"""The base classes of handlers, which deliver an owed post in three steps.

`gather` reads what the post needs, `send` talks to Discord, and `confirm` stores the outcome.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Generic, TypeVar

from bot.delivery.failures import FAILURES, Failure, classify
from bot.delivery.outbox.sender import Sender, Superseded
from bot.model.match_view import seen_by
from bot.model.matches import StoredMatch
from bot.model.owed_posts import OwedPost, Payload
from bot.play import outbox, turn_clock
from bot.play.challenges import threads
from bot.play.context import Context, PostData
from bot.play.fights import history
from bot.storage import deliveries, owed_posts
from bot.storage.arena import audit
from bot.storage.fights import matches, steps
from bot.text.language import _
from bot.ui.fights import turns
from bot.ui.message import Message

N = TypeVar("N", bound=Payload)
Found = TypeVar("Found")
M = TypeVar("M", bound=PostData)


class QueueKind(Enum):
    """A channel has a queue for each of these, and no queue waits for another.

    A post that queues under a number that is no channel's (see `OwedPost.channel_id`) is apart
    already, so it needs no member here and takes `PLAY`.
    """

    # This queue holds the bot's own rolls, prompts and cards, and the prose of the moves.
    PLAY = auto()
    # This queue holds all other prose, which the webhook's rate limit may delay for minutes.
    PROSE = auto()
    # This queue deletes typed messages, each a moment after it was sent.
    ORIGINALS = auto()
    # This queue deletes Riposte's own messages.
    RETRACTIONS = auto()
    # This queue saves copies of posts' pictures for a story.
    PICTURES = auto()


class PostHandler(ABC, Generic[N, Found]):
    """Delivers one kind of owed post. Each method with a `Context` runs in its own transaction."""

    # When this is true, somebody who is waiting for the post is told that Discord refused it.
    reports_refusal = True

    def queue_kind(self, payload: N) -> QueueKind:
        return QueueKind.PLAY

    @abstractmethod
    def gather(self, ctx: Context, post: OwedPost[N]) -> Found | None:
        """Returns the data that the post is made from, or None if there is nothing left to say."""

    @abstractmethod
    async def send(self, sender: Sender, payload: N, found: Found) -> int | None:
        """Sends the post. Returns the id of what it made, or None if `confirm` is not needed."""

    def confirm(self, ctx: Context, post: OwedPost[N], found: Found, made: int) -> list[int]:
        """Notes that the post arrived, and returns the messages whose controls it replaces."""
        return []

    def remains_of(self, ctx: Context, found: Found, message_id: int) -> Message | None:
        """Returns what a message says once its controls are replaced, if its words change too."""
        return None

    def give_up(self, ctx: Context, post: OwedPost[N], present: int | None) -> bool:
        """Deals with a post that Discord refused, and tells whether it is no longer owed."""
        outbox.drop(ctx, post, present)
        return True


class MatchHandler(PostHandler[N, M]):
    """Delivers a post about a match, and records on the match which messages now show it."""

    def gather(self, ctx: Context, post: OwedPost[N]) -> M | None:
        stored_match = matches.get(ctx.conn, post.match_id or 0)
        return self.post_data(ctx, post.payload, stored_match) if stored_match else None

    @abstractmethod
    def post_data(self, ctx: Context, payload: N, stored_match: StoredMatch) -> M | None: ...

    @abstractmethod
    async def draw(self, payload: N, found: M) -> Message: ...

    def edit_of(self, payload: N, stored_match: StoredMatch) -> int | None:
        return None

    def mark(self, payload: N, found: M, stored_match: StoredMatch, made: int) -> None:
        """Records on the match whatever it has to know of the post, such as the message's id."""

    async def send(self, sender: Sender, payload: N, found: M) -> int | None:
        found = seen_by(found, None)
        try:
            return await self.put(sender, payload, found)
        except FAILURES as error:
            if classify(error) is not Failure.REJECTED:
                raise
        return await self.put(sender, payload, self.without_names(found))

    async def put(self, sender: Sender, payload: N, found: M) -> int | None:
        return await self.show(sender, payload, found.stored_match, await self.draw(payload, found))

    async def show(
        self, sender: Sender, payload: N, stored_match: StoredMatch, message: Message
    ) -> int:
        known = max(stored_match.prompt.message_id or 0, stored_match.vote.message_id or 0)
        return await sender.put(message, self.edit_of(payload, stored_match), known)

    def without_names(self, found: M) -> M:
        """Removes names and reasons, the only parts that a server's AutoMod could object to."""
        seats = [
            replace(
                seat, name=_("Fighter {number}", number=seat.number + 1), player=None, traits=()
            )
            for seat in found.stored_match.seats
        ]
        ruling = found.ruling and replace(found.ruling, reason="")
        return replace(found, stored_match=replace(found.stored_match, seats=seats), ruling=ruling)

    def confirm(self, ctx: Context, post: OwedPost[N], found: M, made: int) -> list[int]:
        stored_match = matches.get(ctx.conn, post.match_id or 0)
        if stored_match is None:
            return []
        before = (
            stored_match.card.message_id,
            stored_match.prompt.message_id,
            stored_match.vote.message_id,
        )
        if not stored_match.vote.proposal:
            stored_match.vote.message_id = None
        self.mark(post.payload, found, stored_match, made)
        if stored_match.state:
            turn_clock.schedule_wake(ctx, stored_match)
        matches.save(ctx.conn, stored_match)
        kept = (
            stored_match.card.message_id,
            stored_match.prompt.message_id,
            stored_match.vote.message_id,
        )
        return [each for each in before if each and each not in kept]

    def remains_of(self, ctx: Context, found: M, message_id: int) -> Message | None:
        """Draws the previous turn again, since only the latest carries the board and the prompt."""
        stored_match, post = found.stored_match, found.stored_match.prompt_post
        if post is None or message_id != stored_match.prompt.message_id:
            return None
        # A post of more steps than this shows only how they ended, and has the rest in its file.
        first = max(post.first_step, post.last_step - history.BATCH)
        told = steps.read(ctx.conn, stored_match.id, first, post.last_step)
        ruling = audit.get(ctx.conn, post.ruling_id)
        return turns.past_turn(PostData(stored_match, ctx.now, told, ruling), post)

    def give_up(self, ctx: Context, post: OwedPost[N], present: int | None) -> bool:
        """A match that was refused its very first post is closed, so that it holds nothing up."""
        stored_match = matches.get(ctx.conn, post.match_id or 0)
        if stored_match is None:
            return super().give_up(ctx, post, present)
        if stored_match.prompt.message_id if stored_match.state else stored_match.card.message_id:
            return False
        threads.close_quietly(ctx, stored_match)
        return True


def gather(ctx: Context, handler: PostHandler[N, Found], post: OwedPost[N]) -> Found | None:
    return handler.gather(ctx, post) if owed_posts.is_owed(ctx.conn, post) else None


def confirm(
    ctx: Context,
    handler: PostHandler[N, Found],
    post: OwedPost[N],
    found: Found | None,
    made: int | None,
    repeatable: Sequence[int] = (),
) -> list[Superseded]:
    owed_posts.settle(ctx.conn, post)
    for message_id in repeatable:
        deliveries.add(ctx.conn, post, message_id, ctx.now)
    if not (found and made):
        return []
    replaced = handler.confirm(ctx, post, found, made)
    return [Superseded(each, handler.remains_of(ctx, found, each)) for each in replaced]
