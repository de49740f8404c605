"""What one member can see and do in the simulated server, with one of its channels open."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

import discord
from simcord import ChannelHandle, MemberActor, ResponseMessage, RoleHandle, UserHandle
from simcord.backend.access import channel_accessible
from simcord.backend.models import Message
from simcord.enums import ChannelType, MessageType

from bot.demo.simulation import Simulation


@dataclass(frozen=True)
class ChannelEntry:
    """A channel as the list of channels shows it. The kind is text, forum, thread or direct."""

    id: int
    name: str
    kind: str
    is_unread: bool
    pings: int


class Visit:
    def __init__(self, simulation: Simulation, member: str, channel_id: str) -> None:
        """Falls back on the first suggestion's member and channel, if these cannot be had."""
        self.simulation, self.backend, self.server = (
            simulation,
            simulation.backend,
            simulation.server,
        )
        first = self.server.suggestions[0]
        self.member = self.server.members.get(member, first.member)
        visible = {str(each.id): each for each in self.channels}
        self.channel = visible.get(channel_id, first.channel)

    @cached_property
    def channels(self) -> list[ChannelHandle]:
        """Lists the channels that the member may see, each followed by its threads."""
        parents = self.server.guild.channels.values()
        listed = [each for parent in parents for each in (parent, *parent.threads)]
        visible = [
            each for each in listed if channel_accessible(self.backend, each.id, self.member.id)
        ]
        return [*visible, self.member.user.dm_channel]

    def entry(self, channel: ChannelHandle) -> ChannelEntry:
        kind = self.kind_of(channel)
        last_read = self.simulation.last_read.get((self.member.id, channel.id), 0)
        unread = [
            each
            for each in self.messages_in(channel)
            if each.id > last_read and each.author_id != self.member.id and kind != "forum"
        ]
        pings = sum(kind == "direct" or self.member.id in each.ping_user_ids for each in unread)
        name = channel.name or self.backend.bot_user.name
        return ChannelEntry(channel.id, name, kind, bool(unread), pings)

    def kind_of(self, channel: ChannelHandle) -> str:
        if channel.is_thread:
            return "thread"
        kinds: dict[int, str] = {ChannelType.DM: "direct", ChannelType.FORUM: "forum"}
        return kinds.get(self.backend.channels[channel.id].type, "text")

    def messages_in(self, channel: ChannelHandle) -> list[Message]:
        return [
            each
            for each in self.backend.messages.get(channel.id, {}).values()
            if each.visible_to(self.member.id) and each.id not in self.simulation.dismissed
        ]

    @cached_property
    def messages(self) -> Sequence[Message]:
        return self.messages_in(self.channel)

    def mark_read(self) -> None:
        if self.messages:
            self.simulation.last_read[self.member.id, self.channel.id] = self.messages[-1].id

    def message(self, message_id: int) -> Message | None:
        return next((each for each in self.messages if each.id == message_id), None)

    def handle(self, message: Message) -> ResponseMessage:
        """Wraps a message as simcord's actors want it."""
        return ResponseMessage(self.simulation.env, message)

    @property
    def is_direct(self) -> bool:
        return self.kind_of(self.channel) == "direct"

    @property
    def actor(self) -> MemberActor | UserHandle:
        """Returns who acts here. simcord has a person act as a member only inside the server."""
        return self.member.user if self.is_direct else self.member

    @cached_property
    def permissions(self) -> discord.Permissions:
        if self.is_direct:
            return discord.Permissions.none()
        ids = self.server.guild.id, self.member.id, self.channel.id
        return discord.Permissions(self.backend.compute_permissions(*ids))

    @property
    def others_called(self) -> list[MemberActor]:
        """Lists the other members whom the latest public message mentions."""
        public = (
            each
            for each in reversed(self.messages)
            if not each.is_ephemeral and each.type != MessageType.THREAD_CREATED
        )
        latest = next(public, None)
        called = latest.mention_user_ids if latest else []
        members = self.server.members.values()
        return [each for each in members if each.id in called and each is not self.member]

    def with_mentions(self, typed: str) -> str:
        """Turns `@Alice` and `#arena` into mentions, as Discord's composer does."""
        called: list[MemberActor | RoleHandle] = [
            *self.server.guild.roles.values(),
            *self.server.members.values(),
        ]
        mentions = {f"@{each.name.casefold()}": each.mention for each in called}
        mentions |= {f"#{each.name}": each.mention for each in self.channels if each.name}
        word = r"(?<![\w<])[@#][\w-]+"
        return re.sub(word, lambda found: mentions.get(found[0].casefold(), found[0]), typed)

    def link(self, channel_id: int | None = None, member: MemberActor | None = None) -> str:
        """Returns the page's address for another channel or member."""
        place = {"member": (member or self.member).name, "channel": channel_id or self.channel.id}
        return f"/?{urlencode(place)}"
