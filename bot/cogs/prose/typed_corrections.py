"""`r;edit` and `r;as`, the typed forms of `/edit`."""

import re
from contextlib import suppress
from typing import cast

import discord

from bot.cogs.base import Cog, MemberChannel, caller_from_member
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy import correcting, typed_replacement
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.prose import corrections
from bot.play.prose.corrections import Correction
from bot.play.prose.typed import tag_matching, typed_posts
from bot.storage.database import Unavailable
from rules.errors import Refusal

_COMMAND = re.compile(r"r;(?:edit|e|(?P<speaker>as))(?:\s+|\Z)", re.IGNORECASE)


class TypedCorrections(Cog):
    def __init__(self, client: discord.Client, engine: Engine, dispatcher: Dispatcher) -> None:
        super().__init__(engine, dispatcher)
        self._client = client

    def is_correction(self, message: discord.Message) -> bool:
        """Tells whether a message is one of the two commands. The writer's own tag comes first."""
        if not (_COMMAND.match(message.content) and message.guild) or message.author.bot:
            return False
        tags = self.engine.tag_cache.tags((message.guild.id, message.author.id))
        return not tag_matching.read(message.content, tags, attached=False).is_in_character(None)

    async def handle_message(self, message: discord.Message) -> None:
        channel = cast(MemberChannel, message.channel)
        who = caller_from_member(cast(discord.Member, message.author), channel)
        # If the database is unavailable, the message stays in the channel and nothing is lost.
        with suppress(Unavailable):
            try:
                correction = await self._read(message, who, channel)
                await correcting.correct(
                    self._client, self.engine, self.dispatcher, who, correction
                )
            except Unavailable:
                raise
            except Refusal as refusal:
                word = typed_replacement.refusal_text
                done = await self.engine.run(typed_posts.tell, who, refusal, word)
                self.dispatcher.dispatch(done.owed)

    async def _read(
        self, message: discord.Message, who: Caller, channel: MemberChannel
    ) -> Correction:
        command = _COMMAND.match(message.content)
        assert command
        if not (rest := message.content[command.end() :].strip()):
            raise Refusal("correction-empty")
        answered = message.reference and message.reference.message_id
        may_delete = channel.permissions_for(channel.guild.me).manage_messages
        return Correction(
            message_id=answered or await self.engine.ask(corrections.last_message, who),
            text=None if command["speaker"] else rest,
            character=rest if command["speaker"] else None,
            # An edit takes no files, so a message that has some is left where it is.
            typed_in=message.id if may_delete and not message.attachments else None,
            typed=True,
        )
