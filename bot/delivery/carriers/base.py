"""The three steps of getting a post out: gather, send, confirm."""

from abc import ABC, abstractmethod
from dataclasses import replace
from enum import Enum, auto
from typing import Generic, TypeVar

from bot.delivery.failures import FAILURES, Failure, classify
from bot.delivery.sender import Sender
from bot.model.matches import Bout
from bot.model.posts import News, Post
from bot.play import outbox, turn_clock
from bot.play.challenges import threads
from bot.play.context import Context, Material
from bot.storage import matches, posts
from bot.text.language import _
from bot.ui.message import Message

N = TypeVar("N", bound=News)
Found = TypeVar("Found")
M = TypeVar("M", bound=Material)


class Traffic(Enum):
    """A channel has a queue for each of these, and no queue waits for another."""

    # This is the bot's own voice: rolls, prompts and cards, with the prose of the moves.
    PLAY = auto()
    # This is all other prose, which the webhook's rate limit may keep waiting for minutes.
    PROSE = auto()
    # These delete typed messages, each a moment after it was sent.
    ORIGINALS = auto()
    # These delete Riposte's own messages.
    RETRACTIONS = auto()
    # These keep posts' pictures for a story.
    PICTURES = auto()


class Carrier(ABC, Generic[N, Found]):
    """Whatever takes a `Context` runs in a transaction of its own."""

    # Whether somebody who is waiting for the post is told that Discord refused it.
    is_missed = True

    def traffic(self, news: N) -> Traffic:
        return Traffic.PLAY

    @abstractmethod
    def gather(self, ctx: Context, post: Post[N]) -> Found | None:
        """What to word it from, or None when there is no longer anything to say."""

    @abstractmethod
    async def send(self, sender: Sender, news: N, found: Found) -> int | None:
        """Returns the id of what it made, if that is needed afterwards."""

    def confirm(self, ctx: Context, post: Post[N], found: Found, made: int) -> list[int]:
        """Notes that it arrived. Returns the earlier messages whose controls it replaces."""
        return []

    def give_up(self, ctx: Context, post: Post[N], present: int | None) -> bool:
        """For a post that Discord refused. Whether things are better off without it."""
        outbox.drop(ctx, post, present)
        return True


class MatchCarrier(Carrier[N, M]):
    """For a post in a match's own channel."""

    def gather(self, ctx: Context, post: Post[N]) -> M | None:
        bout = matches.get(ctx.conn, post.match_id or 0)
        return self.material(ctx, post.news, bout) if bout else None

    @abstractmethod
    def material(self, ctx: Context, news: N, bout: Bout) -> M | None: ...

    @abstractmethod
    async def draw(self, news: N, found: M) -> Message: ...

    def edit_of(self, news: N, bout: Bout) -> int | None:
        return None

    def mark(self, news: N, found: M, bout: Bout, made: int) -> None:
        """Keeps whatever the match has to know of the post."""

    async def send(self, sender: Sender, news: N, found: M) -> int | None:
        try:
            return await self.put(sender, news, found)
        except FAILURES as error:
            if classify(error) is not Failure.REJECTED:
                raise
        return await self.put(sender, news, self.without_names(found))

    async def put(self, sender: Sender, news: N, found: M) -> int | None:
        return await self.show(sender, news, found.bout, await self.draw(news, found))

    async def show(self, sender: Sender, news: N, bout: Bout, message: Message) -> int:
        known = max(bout.prompt_id or 0, bout.proposal_id or 0)
        return await sender.put(message, self.edit_of(news, bout), known)

    def without_names(self, found: M) -> M:
        """Names and reasons are the only part of a post that a server's AutoMod could object to."""
        seats = [
            replace(
                seat, name=_("Fighter {number}", number=seat.number + 1), player=None, traits=()
            )
            for seat in found.bout.seats
        ]
        ruling = found.ruling and replace(found.ruling, reason="")
        return replace(found, bout=replace(found.bout, seats=seats), ruling=ruling)

    def confirm(self, ctx: Context, post: Post[N], found: M, made: int) -> list[int]:
        bout = matches.get(ctx.conn, post.match_id or 0)
        if bout is None:
            return []
        before = (bout.card_id, bout.prompt_id, bout.proposal_id)
        if not bout.proposal:
            bout.proposal_id = None
        self.mark(post.news, found, bout, made)
        if bout.state:
            turn_clock.wind(ctx, bout)
        matches.save(ctx.conn, bout)
        kept = (bout.card_id, bout.prompt_id, bout.proposal_id)
        return [each for each in before if each and each not in kept]

    def give_up(self, ctx: Context, post: Post[N], present: int | None) -> bool:
        """A match that was refused its very first post is closed, so that it holds nothing up."""
        bout = matches.get(ctx.conn, post.match_id or 0)
        if bout is None:
            return super().give_up(ctx, post, present)
        if bout.prompt_id if bout.state else bout.card_id:
            return False
        threads.close_quietly(ctx, bout)
        return True


def gather(ctx: Context, carrier: Carrier[N, Found], post: Post[N]) -> Found | None:
    return carrier.gather(ctx, post) if posts.is_owed(ctx.conn, post) else None


def confirm(
    ctx: Context, carrier: Carrier[N, Found], post: Post[N], found: Found | None, made: int | None
) -> list[int]:
    posts.settle(ctx.conn, post)
    return carrier.confirm(ctx, post, found, made) if found and made else []
