"""Sends one owed post to its channel, without repeating what an earlier attempt sent."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord
from discord.http import MultipartParameters

from bot.delivery import channel_history, permissions, replies
from bot.delivery.failures import FAILURES, Failure, classify
from bot.delivery.outbox.letter_delivery import LetterDelivery
from bot.delivery.proxy.poster import Proxy
from bot.model.owed_posts import OwedPost, Payload
from bot.play import outbox
from bot.play.context import Dispatch
from bot.play.engine import Engine
from bot.ui.message import Message

# A deadline moves each time that its post is drawn, so messages are compared without timestamps.
_TIME = re.compile(r"<t:\d+:\w>")


@dataclass(frozen=True)
class Sender:
    """Everything that a post's handler needs for one attempt to send it."""

    client: discord.Client
    engine: Engine
    proxy: Proxy
    letter_delivery: LetterDelivery
    dispatch: Dispatch
    post: OwedPost[Payload]
    # This interaction is waiting for the post, and may be answered with it.
    interaction: discord.Interaction | None
    # An earlier attempt may have got through without Riposte hearing of it.
    maybe_sent: bool
    # This receives the id of the post's message if a later post could read the same.
    repeatable: list[int] = field(default_factory=list)

    async def put(self, message: Message, edit_of: int | None = None, known: int = 0) -> int:
        """Sends or edits a message, as the interaction's answer where it can, and returns its id.

        `known` is the latest message that is certainly not this one.
        """
        made = await self._put(message, edit_of, known)
        # A match's footers name its steps, so they tell its posts apart without any record.
        if made != edit_of and not (self.post.match_id and _footer(message.embed)):
            self.repeatable.append(made)
        return made

    async def _put(self, message: Message, edit_of: int | None, known: int) -> int:
        post, interaction, maybe_sent = self.post, self.interaction, self.maybe_sent
        if message.uploads and not permissions.may_attach(self.client, post.channel_id):
            message.drop_uploads()
        if interaction and not maybe_sent and _can_be_answer(interaction, post.channel_id, edit_of):
            try:
                if answered := await replies.answer_with(interaction, message, edit_of):
                    return answered
            except FAILURES:
                maybe_sent = True
        replies.defer(interaction)
        channel = self.client.get_partial_messageable(post.channel_id)
        if edit_of and await _edit(channel, edit_of, message):
            return edit_of
        if maybe_sent and (found := await self._look_for(message, known)):
            return found
        sent = await channel.send(nonce=f"riposte-{post.id}", **message.to_send())
        return sent.id

    def unasked(self) -> "Sender":
        """Returns a sender that never makes the post an interaction's answer."""
        return replace(self, interaction=None)

    async def _look_for(self, message: Message, known: int) -> int | None:
        wanted = _signature(message.content, message.embed)
        recent = await channel_history.since(
            self.client, self.post.channel_id, self.post.created_at
        )
        ours = (seen for seen in recent if seen.id > known and seen.author == self.client.user)
        alike = {
            seen.id
            for seen in ours
            if _signature(seen.content, next(iter(seen.embeds), None)) == wanted
        }
        if alike:
            alike -= await self.engine.ask(outbox.other_posts, self.post, alike)
        return max(alike, default=None)


@dataclass(frozen=True)
class Superseded:
    """A message whose controls a newer post has taken over."""

    message_id: int
    # This is what the message says from now on. With None it only loses its controls, and with
    # nothing to say it is deleted.
    remains: Message | None = None


async def retire(client: discord.Client, channel_id: int, old: Superseded) -> None:
    """Removes a message's controls and board. A failure is ignored: a stale control is refused."""
    if old.remains and not (old.remains.content or old.remains.embed):
        with suppress(*FAILURES):
            await client.http.delete_message(channel_id, old.message_id)
        return
    changes: dict[str, object] = {"components": [], "allowed_mentions": {"parse": []}}
    if old.remains:
        embeds = [old.remains.embed.to_dict()] if old.remains.embed else []
        changes |= {"content": old.remains.content, "embeds": embeds}
    # Message.edit would parse the whole post that Discord sends back, on every turn.
    params = MultipartParameters(changes, None, None)
    try:
        await client.http.edit_message(channel_id, old.message_id, params=params)
    except FAILURES as error:
        # A post whose names AutoMod refused went out without them, and has to stay that way.
        if old.remains and classify(error) is Failure.REJECTED:
            await retire(client, channel_id, Superseded(old.message_id))


def _signature(content: str, embed: discord.Embed | None) -> str:
    """Returns the text by which a post is recognised in the channel's history.

    A footer stays the same however often a post is drawn.
    """
    return _footer(embed) or _TIME.sub("", content)


def _footer(embed: discord.Embed | None) -> str | None:
    return embed.footer.text if embed else None


def _can_be_answer(interaction: discord.Interaction, channel_id: int, edit_of: int | None) -> bool:
    if not replies.is_unanswered(interaction) or interaction.channel_id != channel_id:
        return False
    if edit_of:
        return bool(interaction.message and interaction.message.id == edit_of)
    # A public answer to a private panel would show as a reply to a message that nobody can see.
    return not replies.on_panel(interaction)


async def _edit(channel: discord.PartialMessageable, message_id: int, message: Message) -> bool:
    """Edits a message, and returns False if a new message has to be sent instead.

    Discord can refuse an edit for good, so a failed edit must not hold up the channel's queue.
    """
    try:
        await channel.get_partial_message(message_id).edit(**message.to_edit())
    except FAILURES:
        # Controls have to be shown somehow. Without any, the edit was only tidying up.
        return message.view is None
    return True
