"""One try at one owed post, and what follows from how it went."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.delivery import permissions
from bot.delivery.carriers import CARRIERS, base
from bot.delivery.failures import FAILURES, Failure, Undelivered, classify, is_outage
from bot.delivery.letterbox import Letterbox
from bot.delivery.proxy import Proxy
from bot.delivery.sender import Sender
from bot.model.posts import News, Post
from bot.play import outbox
from bot.play.account import servers
from bot.play.context import Dispatch, Owed
from bot.play.engine import Engine
from bot.storage.database import Unavailable
from bot.text.fights.lines import Narrator
from bot.text.language import speaking
from rules.errors import Refusal

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Attempted:
    # This is False when the post is still owed.
    settled: bool = True
    # The post has replaced these messages' controls.
    replaced: Sequence[int] = ()
    # This is what kept a post that is still owed from going out.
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
        self.letterbox = Letterbox(client, engine)

    async def make(
        self, owed: Owed, interaction: discord.Interaction | None, *, maybe_sent: bool
    ) -> Attempted:
        with speaking(owed.post.language):
            try:
                return await self._make(owed, interaction, maybe_sent=maybe_sent)
            except discord.RateLimited as limit:
                return Attempted(settled=False, retry_after=limit.retry_after)
            except Unavailable:
                # The move is saved, and its post may well be out, but that could not be noted.
                return Attempted(settled=False, outage=True)

    async def report(self, outcome: Attempted, interaction: discord.Interaction) -> None:
        """Refuses the interaction if the post that it waited for did not go out."""
        if outcome.refusal:
            raise outcome.refusal
        if outcome.error:
            raise await self._delay(outcome.error, interaction)

    async def _make(
        self, owed: Owed, interaction: discord.Interaction | None, *, maybe_sent: bool
    ) -> Attempted:
        post, engine, made = owed.post, self._engine, None
        carrier = CARRIERS[type(post.news)]
        if found := owed.material or await engine.ask(base.gather, carrier, post):
            sender = Sender(
                self._client,
                engine,
                self.proxy,
                self.letterbox,
                self._dispatch,
                post,
                interaction,
                maybe_sent,
            )
            try:
                made = await carrier.send(sender, post.news, found)
            except FAILURES as error:
                log.warning("Could not post in channel %s: %s", post.channel_id, error)
                return await self._cope(post, error, interaction)
        done = await engine.run(base.confirm, carrier, post, found, made)
        self._dispatch(done.owed)
        return Attempted(replaced=done.value)

    async def _cope(
        self, post: Post[News], error: BaseException, interaction: discord.Interaction | None
    ) -> Attempted:
        failure, present = classify(error), interaction.user.id if interaction else None
        if failure is Failure.PASSING:
            return Attempted(settled=False, error=error, outage=is_outage(error))
        if failure is Failure.GONE:
            gone = await self._engine.run(servers.channel_gone, post.guild_id, post.channel_id)
            self._dispatch(gone.owed)
            return Attempted(refusal=Undelivered("post-rejected"))
        carrier = CARRIERS[type(post.news)]
        given_up = await self._engine.run(carrier.give_up, post, present)
        self._dispatch(given_up.owed)
        if not carrier.is_missed:
            return Attempted()
        if failure is Failure.REJECTED:
            self._dispatch((await self._engine.run(outbox.drop, post, present)).owed)
            return Attempted(refusal=Undelivered("post-rejected"))
        if given_up.value:
            return Attempted(refusal=_barred(error, interaction))
        return Attempted(settled=False, error=error)

    async def _delay(self, error: BaseException, interaction: discord.Interaction) -> Undelivered:
        if is_outage(error):
            trouble = Undelivered("post-outage")
        elif permissions.is_left_out(interaction, error):
            trouble = Undelivered("post-left-out")
        else:
            trouble = Undelivered("post-delayed", permissions=permissions.suspects(interaction))
        # Whoever ends a match must not be left wondering whether it has ended.
        bout = await self._engine.ask(outbox.ended_by, interaction.id)
        if bout and bout.match.outcome:
            verdict = Narrator(bout.match, bout.names).verdict(bout.match.outcome)
            trouble.also.append(Refusal("ended-unposted", verdict=verdict))
        return trouble


def _barred(error: BaseException, interaction: discord.Interaction | None) -> Undelivered | None:
    if interaction is None:
        return None
    if permissions.is_left_out(interaction, error):
        return Undelivered("left-out-of-thread")
    return Undelivered("missing-permissions", permissions=permissions.suspects(interaction))
