"""Makes one attempt to send an owed post, and decides what to do if it fails."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.delivery import permissions
from bot.delivery.failures import FAILURES, Failure, Undelivered, classify, is_outage
from bot.delivery.outbox.handlers import HANDLERS, base
from bot.delivery.outbox.letter_delivery import LetterDelivery
from bot.delivery.outbox.sender import Sender, Superseded
from bot.delivery.proxy.poster import Proxy
from bot.model.owed_posts import OwedPost, Payload
from bot.play import outbox
from bot.play.account import servers
from bot.play.context import Dispatch, OutboxItem
from bot.play.engine import Engine
from bot.storage.database import Unavailable
from bot.text.fights.narration import Narrator
from bot.text.language import using_language
from rules.errors import Refusal

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class AttemptResult:
    # A post is settled once it has been sent or given up, and is no longer owed.
    settled: bool = True
    # The post has taken over these messages' controls.
    superseded: Sequence[Superseded] = ()
    # This error kept the post from going out, so it is still owed.
    error: BaseException | None = None
    # This tells the person who is waiting why their post was given up.
    refusal: Undelivered | None = None
    # The post is still owed only because Discord or the database is down.
    outage: bool = False
    # The post met a rate limit, and can be tried again after this many seconds.
    retry_after: float = 0


class Attempts:
    def __init__(self, client: discord.Client, engine: Engine, dispatch: Dispatch) -> None:
        self._client = client
        self._engine = engine
        self._dispatch = dispatch

        self.proxy = Proxy(client, engine, dispatch)
        self.letter_delivery = LetterDelivery(client, engine)

    async def make(
        self, owed: OutboxItem, interaction: discord.Interaction | None, *, maybe_sent: bool
    ) -> AttemptResult:
        with using_language(owed.post.language):
            try:
                return await self._make(owed, interaction, maybe_sent=maybe_sent)
            except discord.RateLimited as limit:
                return AttemptResult(settled=False, retry_after=limit.retry_after)
            except Unavailable:
                # The move is saved, and its post may well be out, but that could not be noted.
                return AttemptResult(settled=False, outage=True)

    async def report(self, outcome: AttemptResult, interaction: discord.Interaction) -> None:
        """Refuses the interaction if the post that it waited for did not go out."""
        if outcome.refusal:
            raise outcome.refusal
        if outcome.error:
            raise await self._explain_delay(outcome.error, interaction)

    async def _make(
        self, owed: OutboxItem, interaction: discord.Interaction | None, *, maybe_sent: bool
    ) -> AttemptResult:
        post, engine, made = owed.post, self._engine, None
        handler = HANDLERS[type(post.payload)]
        repeatable: list[int] = []
        if found := owed.post_data or await engine.ask(base.gather, handler, post):
            sender = Sender(
                self._client,
                engine,
                self.proxy,
                self.letter_delivery,
                self._dispatch,
                post,
                interaction,
                maybe_sent,
                repeatable,
            )
            try:
                made = await handler.send(sender, post.payload, found)
            except FAILURES as error:
                log.warning("Could not post in channel %s: %s", post.channel_id, error)
                return await self._handle_failure(post, error, interaction)
        done = await engine.run(base.confirm, handler, post, found, made, repeatable)
        self._dispatch(done.owed)
        return AttemptResult(superseded=done.value)

    async def _handle_failure(
        self, post: OwedPost[Payload], error: BaseException, interaction: discord.Interaction | None
    ) -> AttemptResult:
        failure, present = classify(error), interaction.user.id if interaction else None
        if failure is Failure.PASSING:
            return AttemptResult(settled=False, error=error, outage=is_outage(error))
        if failure is Failure.GONE:
            gone = await self._engine.run(servers.channel_gone, post.guild_id, post.channel_id)
            self._dispatch(gone.owed)
            return AttemptResult(refusal=Undelivered("post-rejected"))
        handler = HANDLERS[type(post.payload)]
        given_up = await self._engine.run(handler.give_up, post, present)
        self._dispatch(given_up.owed)
        if not handler.reports_refusal:
            return AttemptResult()
        if failure is Failure.REJECTED:
            self._dispatch((await self._engine.run(outbox.drop, post, present)).owed)
            return AttemptResult(refusal=Undelivered("post-rejected"))
        if given_up.value:
            return AttemptResult(refusal=_barred(error, interaction))
        return AttemptResult(settled=False, error=error)

    async def _explain_delay(
        self, error: BaseException, interaction: discord.Interaction
    ) -> Undelivered:
        if is_outage(error):
            trouble = Undelivered("post-outage")
        elif permissions.is_left_out(interaction, error):
            trouble = Undelivered("post-left-out")
        else:
            trouble = Undelivered("post-delayed", permissions=permissions.suspects(interaction))
        # Whoever ends a match must not be left wondering whether it has ended.
        stored_match = await self._engine.ask(outbox.ended_by, interaction.id)
        if stored_match and stored_match.game.outcome:
            verdict = Narrator(stored_match.game, stored_match.names).verdict(
                stored_match.game.outcome
            )
            trouble.also.append(Refusal("ended-unposted", verdict=verdict))
        return trouble


def _barred(error: BaseException, interaction: discord.Interaction | None) -> Undelivered | None:
    if interaction is None:
        return None
    if permissions.is_left_out(interaction, error):
        return Undelivered("left-out-of-thread")
    return Undelivered("missing-permissions", permissions=permissions.suspects(interaction))
