"""Reposts typed messages in character, and has `/speak`, which does so for untagged ones."""

from collections import Counter
from contextlib import suppress
from typing import cast

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.cogs import autocomplete, options
from bot.cogs.base import Cog, caller_from_message
from bot.delivery import permissions, replies
from bot.delivery.failures import FAILURES
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy import typed_replacement
from bot.model.prose import AutoproxyMode, PostOptions
from bot.play.engine import Engine
from bot.play.prose.typed import autoproxy_settings, tag_matching, typed_posts
from bot.play.prose.typed.tag_matching import TagMatch
from bot.play.prose.writer_calls import MOST_PINGS
from bot.storage.characters.tags_and_autoproxy import Member
from bot.storage.database import Unavailable
from bot.text.language import N_
from bot.ui.prose import post_views as drawn
from bot.ui.prose import quotations
from rules.errors import Refusal

_MODES = {
    AutoproxyMode.OFF.value: N_("Off: only tagged messages"),
    AutoproxyMode.CHARACTER.value: N_("Character: always the same one"),
    AutoproxyMode.STICKY.value: N_("Sticky: the last one used here"),
}
_PROSE_TYPES = (discord.MessageType.default, discord.MessageType.reply)
# These begin the commands of Tupperbox and PluralKit, which `/speak` must leave to them.
_OTHER_BOTS = ("tul!", "pk;", "pk!")
# The latest message is remembered for this many pairs of a writer and a channel.
_REMEMBERED = 20_000


class TypedMessages(Cog):
    def __init__(self, engine: Engine, dispatcher: Dispatcher, *, reads_messages: bool) -> None:
        super().__init__(engine, dispatcher)
        self._reads_messages = engine.tag_cache.reads_messages = reads_messages
        self._under_way: Counter[Member] = Counter()
        self._latest: LRUCache[tuple[int, int], int] = LRUCache(_REMEMBERED)
        self._waiting = dispatcher.proxy.waiting_messages

    @app_commands.command(description="Have your untagged messages posted in character")
    @app_commands.describe(
        mode="As whom",
        character="Which one; by default the active one",
        here="Only in this channel",
    )
    @app_commands.choices(mode=options.choices(_MODES))
    @app_commands.autocomplete(character=autocomplete.character)
    async def speak(
        self,
        interaction: discord.Interaction,
        mode: str,
        character: str | None = None,
        here: bool = False,
    ) -> None:
        now = await self.play(
            interaction, autoproxy_settings.choose, AutoproxyMode(mode), character, here
        )
        typing = interaction.client.intents.message_content
        await replies.reply(interaction, drawn.speaking(now, typing=typing))

    def may_be_in_character(self, message: discord.Message) -> bool:
        """Rules out nearly all chat cheaply. `handle_message` decides about the rest."""
        if message.guild is None:
            return False
        tag_cache, member = self.engine.tag_cache, (message.guild.id, message.author.id)
        if not tag_cache.knows(member):
            return False
        self._latest[message.author.id, message.channel.id] = message.id
        return tag_cache.tags(member).may_fit(message.content) or (
            tag_cache.has_autoproxies(member)
            and bool(tag_cache.autoproxy_in_force(member, _places(member, message)))
        )

    async def handle_message(self, message: discord.Message, *, edited: bool = False) -> bool:
        """Stores a typed message that is in character, has its copy posted, and tells if it is.

        Nothing is awaited before the transaction, which is what keeps posts in order.
        """
        guild = message.guild
        assert guild
        member = (guild.id, message.author.id)
        # The gateway may deliver a message twice.
        if self._waiting.get(message.id):
            return True
        if not _is_prose(message):
            return False
        tags = self.engine.tag_cache.tags(member)
        tag_match = tag_matching.read(message.content, tags, attached=bool(message.attachments))
        # An edit posts a message only by giving it a tag, whatever `/speak` says.
        is_wanted = (
            tag_match.is_in_character(None)
            if edited
            else self._needs_handling(member, message, tag_match)
        )
        if not is_wanted or typed_replacement.is_anchored(message):
            return False
        self._under_way[member] += 1
        try:
            # If the database is unavailable, the original stays in the channel and nothing is lost.
            with suppress(Unavailable):
                await self._store(message, guild, tag_match, edited=edited)
        finally:
            self._under_way -= Counter([member])
        return True

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._waiting.note_deletions([event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._waiting.note_deletions(event.message_ids)

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """The copy follows an edit when its turn comes, unless the edit comes too late for that."""
        if waiting := self._waiting.get(event.message_id):
            waiting.see(event.message)
            self.dispatcher.dispatch(
                await typed_replacement.hand_back_late_edit(self.engine, waiting)
            )
        elif self._reads_messages and event.message.edited_at and self._is_latest(event.message):
            await self._post_if_tagged(event.message)

    async def _post_if_tagged(self, message: discord.Message) -> None:
        guild, author = message.guild, message.author
        if not (
            guild and self.engine.tag_cache.tags((guild.id, author.id)).may_fit(message.content)
        ):
            return
        if not isinstance(author, discord.Member):
            # An edit may come without the author's roles, which decide what they may do here.
            try:
                message.author = await guild.fetch_member(author.id)
            except FAILURES:
                return
        await self.handle_message(message, edited=True)

    def _is_latest(self, message: discord.Message) -> bool:
        """Tells whether this is the last message that a writer with tags typed in its channel."""
        # After a restart, only the channel's very last message is known to be its writer's last.
        last_of_all = getattr(message.channel, "last_message_id", None)
        latest = self._latest.get((message.author.id, message.channel.id), last_of_all)
        return message.id == latest

    def _needs_handling(
        self, member: Member, message: discord.Message, tag_match: TagMatch
    ) -> bool:
        tag_cache, text, places = self.engine.tag_cache, message.content, _places(member, message)
        if text[:4].lower().startswith(_OTHER_BOTS) and not tag_match.is_in_character(None):
            return False
        if tag_match.is_in_character(autoproxy_settings.untagged(tag_cache, member, places)):
            return True
        # The message before this one may be about to change who is sticky.
        changes = text.startswith(tag_matching.FORGET_STICKY) or member in self._under_way
        return changes and autoproxy_settings.is_sticky(tag_cache, member, places)

    async def _store(
        self, message: discord.Message, guild: discord.Guild, tag_match: TagMatch, *, edited: bool
    ) -> None:
        allowed = message.channel.permissions_for(cast(discord.Member, message.author))
        who = caller_from_message(message, guild, allowed)
        original = _original(message, guild, allowed, tag_match)
        self._waiting.add(message, who, original)
        take = typed_posts.take_edited if edited else typed_posts.take
        try:
            done = await self.engine.run(take, who, original)
        except Unavailable:
            raise
        except Refusal as refusal:
            # No copy will come, so an edit that mends the message is read like a forgotten tag.
            self._waiting.forget(message.id)
            done = await self.engine.run(
                typed_posts.tell, who, refusal, typed_replacement.refusal_text
            )
        self.dispatcher.dispatch(done.owed)


def _places(member: Member, message: discord.Message) -> list[int]:
    """Lists the ids of the channel, its parent and the server, from narrowest to widest."""
    channel = message.channel
    return [channel.id, getattr(channel, "parent_id", channel.id), member[0]]


def _is_prose(message: discord.Message) -> bool:
    """Tells whether a message is of a kind that a copy could replace.

    A webhook could not reproduce the other kinds, and a forum post would be lost with its first
    message.
    """
    special = message.stickers or message.poll or message.flags.voice or message.message_snapshots
    placed = isinstance(message.channel, discord.abc.GuildChannel | discord.Thread)
    return (
        message.type in _PROSE_TYPES and placed and not special and message.id != message.channel.id
    )


def _original(
    message: discord.Message,
    guild: discord.Guild,
    allowed: discord.Permissions,
    tag_match: TagMatch,
) -> typed_posts.Original:
    answered = message.reference and message.reference.resolved
    return typed_posts.Original(
        id=message.id,
        text=message.content,
        reading=tag_match,
        manner=PostOptions(
            pings=tuple(each.id for each in message.mentions[:MOST_PINGS]),
            previews=allowed.embed_links and not message.flags.suppress_embeds,
            silent=message.flags.silent,
            attachments=bool(message.attachments),
        ),
        reply=quotations.to(answered) if isinstance(answered, discord.Message) else None,
        obstacle=permissions.obstacle_to_copying(message, guild),
    )
