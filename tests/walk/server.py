"""The server that one visit of the walk takes place in."""

import discord
from simcord import ChannelHandle

PLAYERS = ("alice", "bob", "carol", "dave")
# The referee takes no part in the walk, and so may rule on whatever it leaves behind.
PEOPLE, REFEREE = (*PLAYERS, "admin"), "referee"


class Server:
    def __init__(self, world):
        """The same people meet in every one."""
        self._env = world.env
        self.guild = world.env.create_guild()
        managers = self.guild.create_role(
            "Admins", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        self.roles = [managers, self.guild.create_role("Veterans"), self.guild.default_role]
        users = {name: getattr(world, name).user for name in PEOPLE}
        users[REFEREE] = world.env.create_user("Referee")
        self.members = {
            name: self.guild.add_member(user, roles=[] if name in PLAYERS else [managers])
            for name, user in users.items()
        }
        self.people = [self.members[name] for name in PEOPLE]
        self.guild.create_text_channel("general")
        world.show_arena_to_everyone(self.guild)

    def name_of(self, user_id):
        return next((name for name, each in self.members.items() if each.id == user_id), None)

    def new_place(self, *, thread):
        channel = self.guild.create_text_channel(f"room-{len(self.guild.channels)}")
        if not thread:
            return channel
        return self.place(self._env.backend.create_thread(channel.id, "tale", self.people[0].id).id)

    def place(self, channel_id):
        return ChannelHandle(self._env, self.guild, self._env.backend.channels[channel_id])

    def places(self):
        """With the threads that the bot has made."""
        channels = list(self.guild.channels.values())
        every = {place.id: place for each in channels for place in (each, *each.threads)}
        return list(every.values())

    def messages(self, place):
        """As they are stored, private ones too, by id."""
        return self._env.backend.messages.get(place.id, {})
