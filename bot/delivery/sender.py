"""Puts one owed post about a match in its channel, once."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord
from discord.http import MultipartParameters

from bot.delivery import history, permissions, replies, threads
from bot.delivery.failures import FAILURES, Failure, classify
from bot.play import odds
from bot.play.context import Material
from bot.storage.arena.records import Tournament
from bot.storage.records import Post
from bot.ui import posts
from bot.ui.arena import tournaments
from bot.ui.message import Message


class Sender:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(
        self,
        post: Post,
        material: Material,
        interaction: discord.Interaction | None,
        *,
        maybe_sent: bool,
    ) -> int:
        """Returns the id of what it made. Where it can, the post is the interaction's answer."""
        if post.kind == "thread":
            await replies.hold(interaction)
            return await threads.open_thread(self._client, material.bout)
        if post.kind == "card" and (solve := odds.on_card(material.bout)):
            material = replace(material, odds=await asyncio.to_thread(solve))
        try:
            return await self._send(post, material, interaction, maybe_sent)
        except FAILURES as error:
            if classify(error) is not Failure.REJECTED:
                raise
        return await self._send(post, posts.without_names(material), interaction, maybe_sent)

    async def whisper(self, user_id: int, message: Message) -> int | None:
        """Sends a DM, if the person takes them."""
        with suppress(*FAILURES):
            channel = await self._client.create_dm(discord.Object(user_id))
            return (await channel.send(**message.to_send())).id
        return None

    async def clear_controls(self, channel_id: int, message_id: int) -> None:
        """Best effort: a control that stays is politely refused anyway."""
        # Message.edit would parse the whole post that Discord sends back, on every turn.
        params = MultipartParameters(
            {"components": [], "allowed_mentions": {"parse": []}}, None, None
        )
        with suppress(*FAILURES):
            await self._client.http.edit_message(channel_id, message_id, params=params)

    async def _send(
        self,
        post: Post,
        material: Material,
        interaction: discord.Interaction | None,
        maybe_sent: bool,
    ) -> int:
        if material.log:  # a picture takes long enough to hold up other people's turns
            message = await asyncio.to_thread(posts.draw, post, material)
        else:
            message = posts.draw(post, material)
        if post.detail.what == "dm" and (whispered := await self.whisper(message.ping[0], message)):
            return whispered
        bout = material.bout
        known = max(bout.prompt_id or 0, bout.proposal_id or 0) if post.kind != "result" else 0
        return await self._put(
            post, message, interaction, posts.replaces(post, material), maybe_sent, known
        )

    async def send_bulletin(
        self,
        post: Post,
        tournament: Tournament,
        interaction: discord.Interaction | None,
        *,
        maybe_sent: bool,
    ) -> int:
        if post.detail.what == "card":
            message, edit_of = tournaments.card(tournament), tournament.card_id
        else:
            message, edit_of = (
                await asyncio.to_thread(tournaments.post, tournament, post.detail),
                None,
            )
        return await self._put(post, message, interaction, edit_of, maybe_sent)

    async def _put(
        self,
        post: Post,
        message: Message,
        interaction: discord.Interaction | None,
        edit_of: int | None,
        maybe_sent: bool,
        known: int = 0,
    ) -> int:
        """`known` is the latest message that is certainly not this one."""
        if message.uploads and not permissions.may_attach(self._client, post.channel_id):
            message.drop_uploads()
        if interaction and not maybe_sent and _can_carry(interaction, post, edit_of):
            try:
                return await _answer(interaction, message, edit_of)
            except FAILURES:
                maybe_sent = True
        await replies.hold(interaction)
        channel = self._client.get_partial_messageable(post.channel_id)
        if edit_of and await _edit(channel, edit_of, message):
            return edit_of
        if maybe_sent and (found := await self._look_for(post, message, known)):
            return found
        sent = await channel.send(nonce=f"riposte-{post.id}", **message.to_send())
        return sent.id

    async def _look_for(self, post: Post, message: Message, known: int) -> int | None:
        wanted = _signature(message.content, message.embed)
        for seen in await history.since(self._client, post.channel_id, post.created_at):
            ours = seen.id > known and seen.author == self._client.user
            if ours and _signature(seen.content, next(iter(seen.embeds), None)) == wanted:
                return seen.id
        return None


def _signature(content: str, embed: discord.Embed | None) -> str:
    """A footer names the match and step, and stays the same however often a post is drawn."""
    return (embed and embed.footer.text) or content


def _can_carry(interaction: discord.Interaction, post: Post, edit_of: int | None) -> bool:
    if interaction.response.is_done() or interaction.channel_id != post.channel_id:
        return False
    if edit_of:
        return bool(interaction.message and interaction.message.id == edit_of)
    # A public answer to a private panel would show as a reply to a message that nobody can see.
    return not replies.on_panel(interaction)


async def _answer(interaction: discord.Interaction, message: Message, edit_of: int | None) -> int:
    if edit_of:
        await interaction.response.edit_message(**message.to_edit())
        return edit_of
    answer = await interaction.response.send_message(**message.to_send())
    return answer.message_id or (await interaction.original_response()).id


async def _edit(channel: discord.PartialMessageable, message_id: int, message: Message) -> bool:
    """Whether that settles it. Edits can be refused for good, so none holds up a channel."""
    try:
        await channel.get_partial_message(message_id).edit(**message.to_edit())
    except FAILURES:
        # Controls have to be shown somehow. Without any, the edit was only tidying up.
        return message.view is None
    return True
