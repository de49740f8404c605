"""One try at one owed post, and what follows from how it went."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.delivery import permissions, replies, roles
from bot.delivery.failures import FAILURES, Failure, Undelivered, classify
from bot.delivery.proxy import Proxy
from bot.delivery.sender import Sender
from bot.play import outbox, places
from bot.play.context import Entitlement, Material, Owed, Script
from bot.play.engine import Engine
from bot.storage.arena.records import Tournament
from bot.storage.database import Unavailable
from bot.storage.records import Post
from bot.text.language import speaking
from bot.ui import errors

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Outcome:
    # False when the post is still owed.
    settled: bool = True
    # Messages whose controls it replaced.
    replaced: Sequence[int] = ()
    # Posts that became owed because of it.
    owed: Sequence[Owed] = ()
    # What to tell the person who is waiting for it.
    trouble: Undelivered | None = None


class Attempts:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self.sender = Sender(client)
        self.proxy = Proxy(client, engine)

    async def make(
        self, owed: Owed, interaction: discord.Interaction | None, *, maybe_sent: bool
    ) -> Outcome:
        with speaking(owed.post.language):
            try:
                return await self._make(owed, interaction, maybe_sent=maybe_sent)
            except Unavailable:
                # The move itself is saved, and its post may well be out. Only the books are behind.
                return Outcome(settled=False)

    async def _make(
        self, owed: Owed, interaction: discord.Interaction | None, *, maybe_sent: bool
    ) -> Outcome:
        post = owed.post
        material: Material | Script | Entitlement | Tournament | None = owed.material
        if material is None:
            material = await self._engine.ask(outbox.gather, post)
        try:
            if isinstance(material, Material):
                sent = await self.sender.send(post, material, interaction, maybe_sent=maybe_sent)
                done = await self._engine.run(outbox.confirm, post, sent, material.now)
                return Outcome(replaced=done.value, owed=done.owed)
            if isinstance(material, Tournament):
                sent = await self.sender.send_bulletin(
                    post, material, interaction, maybe_sent=maybe_sent
                )
                await self._engine.ask(outbox.confirm_bulletin, post, sent)
            elif isinstance(material, Entitlement):
                await roles.put_right(self._client, self._engine, material)
            elif material:
                await replies.hold(interaction)
                await self.proxy.publish(material, maybe_sent=maybe_sent)
        except FAILURES as error:
            log.warning("Could not post in channel %s: %s", post.channel_id, error)
            outcome = await self._cope(post, classify(error), interaction)
            if isinstance(material, Script) and outcome.settled and not interaction:
                await self._hand_back(material)
            return outcome
        await self._engine.ask(outbox.drop, post)
        return Outcome()

    async def _cope(
        self, post: Post, failure: Failure, interaction: discord.Interaction | None
    ) -> Outcome:
        suspects = permissions.suspects(interaction) if interaction else []
        delayed = Outcome(settled=False, trouble=Undelivered("post-delayed", permissions=suspects))
        if failure is Failure.PASSING:
            return delayed
        if failure is Failure.GONE:
            gone = await self._engine.run(places.channel_gone, post.guild_id, post.channel_id)
            return Outcome(owed=gone.owed, trouble=Undelivered("post-rejected"))
        given_up = await self._engine.run(outbox.give_up, post)
        if post.kind == "thread":
            return Outcome(owed=given_up.owed)
        if failure is Failure.REJECTED:
            await self._engine.ask(outbox.drop, post)
            return Outcome(owed=given_up.owed, trouble=Undelivered("post-rejected"))
        if given_up.value:
            barred = Undelivered("missing-permissions", permissions=suspects)
            return Outcome(owed=given_up.owed, trouble=barred)
        return delayed

    async def _hand_back(self, script: Script) -> None:
        message = errors.handing_back(
            errors.refused(Undelivered("post-rejected")), script.prose.text
        )
        await self.sender.whisper(script.prose.user_id, message)
