"""The four reactions on a post, and ordinary replies to one."""

from contextlib import suppress
from datetime import timedelta
from typing import cast

import discord

from bot.cogs.base import Cog, MemberChannel, caller_from_member
from bot.delivery.failures import FAILURES
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.letter_delivery import send_dm
from bot.delivery.proxy.post_editor import PostEditor
from bot.model.rations import Ration
from bot.play import letters
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.prose import post_editing, writer_calls
from bot.storage.database import Unavailable
from bot.text import refusals
from bot.text.language import using_language
from bot.text.markup import escape
from bot.ui.message import Message
from bot.ui.prose import post_views, reactions
from rules.errors import Refusal

_MINUTE = timedelta(minutes=1)
# Phones add this selector to some emoji.
_SELECTOR = "\N{VARIATION SELECTOR-16}"
# With these refusals, the emoji is an ordinary reaction, and it stays.
_NOT_FOR_RIPOSTE = ("not-a-post", "not-your-post")


class PostReactions(Cog):
    def __init__(self, client: discord.Client, engine: Engine, dispatcher: Dispatcher) -> None:
        super().__init__(engine, dispatcher)
        self._client = client
        self._answers = Ration(10, _MINUTE)
        self._public_answers = Ration(3, _MINUTE)
        self._actions = {
            reactions.DELETE: self._delete,
            reactions.EDIT: self._offer_to_edit,
            reactions.WHO: self._tell_who,
            reactions.BELL: self._ring,
        }

    @Cog.listener()
    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        emoji, member = str(event.emoji).rstrip(_SELECTOR), event.member
        if emoji not in self._actions or event.message_id not in self.engine.tag_cache.posts:
            return
        channel = member and member.guild.get_channel_or_thread(event.channel_id)
        if not (member and channel) or member.bot:
            return
        # Each answer costs requests, so one person gets only so many. A deletion needs no answer.
        if emoji == reactions.DELETE or self._answers.take(member.id, self.engine.now()):
            with suppress(Unavailable):
                await self._answer(event, emoji, member, channel)

    def is_reply_to_post(self, message: discord.Message) -> bool:
        answered = message.reference and message.reference.message_id
        if not answered or answered not in self.engine.tag_cache.posts:
            return False
        is_reply = message.type is discord.MessageType.reply
        return is_reply and not (message.author.bot or message.flags.silent)

    async def tell_of_reply(self, message: discord.Message) -> None:
        assert message.reference
        answered = message.reference.message_id or 0
        channel = cast(MemberChannel, message.channel)
        who = caller_from_member(cast(discord.Member, message.author), channel)
        mentioned = frozenset(each.id for each in message.mentions)
        # The replier asked Riposte for nothing, so they are not told when no notice goes out.
        with suppress(Refusal):
            done = await self.engine.run(
                writer_calls.tell_of_reply, who, answered, message.id, mentioned
            )
            self.dispatcher.dispatch(done.owed)

    async def _answer(
        self,
        event: discord.RawReactionActionEvent,
        emoji: str,
        member: discord.Member,
        channel: MemberChannel,
    ) -> None:
        who, message_id = caller_from_member(member, channel), event.message_id
        with using_language(await self.engine.ask(letters.language_of, who)):
            try:
                answer = await self._actions[emoji](who, message_id)
            except Unavailable:
                raise
            except Refusal as refusal:
                if refusal.code in _NOT_FOR_RIPOSTE:
                    return
                answer = Message(refusals.message(refusal, escape))
            if answer and not await send_dm(self._client, who.user_id, answer):
                await self._offer_button(who, emoji, message_id)
        is_deleted = emoji == reactions.DELETE and not answer
        if channel.permissions_for(member.guild.me).manage_messages and not is_deleted:
            place = self._client.get_partial_messageable(channel.id)
            with suppress(*FAILURES):
                await place.get_partial_message(message_id).remove_reaction(event.emoji, member)

    async def _offer_button(self, who: Caller, emoji: str, message_id: int) -> None:
        """Answers in the channel, for someone who could have written there themselves."""
        if emoji == reactions.BELL or not who.may_speak:
            return
        if self._public_answers.take(who.user_id, self.engine.now()):
            offer = reactions.instead_of_direct_message(who.user_id, emoji, message_id)
            channel = self._client.get_partial_messageable(who.channel_id)
            with suppress(*FAILURES):
                await channel.send(delete_after=_MINUTE.total_seconds(), **offer.to_send())

    async def _delete(self, who: Caller, message_id: int) -> Message | None:
        # A moderator's ❌ may be only an opinion, so it deletes nobody else's post.
        full_post = await self.engine.ask(post_editing.own, who, message_id)
        await PostEditor(self._client, self.dispatcher.proxy).require_deletable(full_post)
        self.dispatcher.dispatch((await self.engine.run(post_editing.delete, who, message_id)).owed)
        return None

    async def _offer_to_edit(self, who: Caller, message_id: int) -> Message | None:
        full_post = await self.engine.ask(post_editing.to_edit, who, message_id)
        return reactions.offer_to_edit(full_post.prose, message_id)

    async def _tell_who(self, who: Caller, message_id: int) -> Message | None:
        found = await self.engine.ask(post_editing.authorship, who, message_id)
        answer = post_views.authorship(found)
        answer.content = f"{reactions.link(found.prose, message_id)}\n{answer.content}"
        return answer

    async def _ring(self, who: Caller, message_id: int) -> Message | None:
        self.dispatcher.dispatch((await self.engine.run(writer_calls.ring, who, message_id)).owed)
        return None
