"""A server's roles, who holds them, and which of them the bot may hand out."""

from collections import defaultdict

from tests.support.standin import payloads
from tests.support.standin.refusals import Refused

ROLE_GIVEN, ROLE_TAKEN = "ROLE_GIVEN", "ROLE_TAKEN"


class Roles:
    """The roles of every server and member.

    The bot lacks the members intent, so it is sent no event when somebody's roles change.
    """

    def __init__(self, discord):
        self._discord = discord
        # This maps a server to its roles by id, apart from @everyone and the bot's own.
        self.of_guild = defaultdict(dict)
        # This maps (server, person) to the ids of that person's roles.
        self.held = defaultdict(set)

    def add(self, guild_id, name, position=1):
        """Adds a role, and returns it in a form that can be passed as a command's option."""
        role = payloads.Role(payloads.role(self._discord.snowflake(), name, "0", position))
        self.of_guild[guild_id][int(role["id"])] = role
        self._announce("GUILD_ROLE_CREATE", guild_id, role)
        return role

    def move(self, guild_id, role, position):
        role["position"] = position
        self._announce("GUILD_ROLE_UPDATE", guild_id, role)

    def member(self, guild_id, user_id):
        member = payloads.member(payloads.user(user_id), manages=user_id in self._discord.managers)
        return member | {"roles": [str(each) for each in self.held.get((guild_id, user_id), ())]}

    def give(self, guild_id, user_id, role_id):
        """Gives a role at the bot's request.

        Giving a role twice is no error, and nor is taking one that is not held.
        """
        self._allow(ROLE_GIVEN, guild_id, role_id)
        self.held[guild_id, user_id].add(role_id)

    def take(self, guild_id, user_id, role_id):
        self._allow(ROLE_TAKEN, guild_id, role_id)
        self.held[guild_id, user_id].discard(role_id)

    def _allow(self, event, guild_id, role_id):
        role = self.of_guild[guild_id].get(role_id)
        if role is None:
            raise Refused(404, 10011)
        if role["position"] >= payloads.BOT_POSITION:
            raise Refused(403, 50013)
        self._discord.before_change(event, role | {"guild_id": str(guild_id)})

    def _announce(self, event, guild_id, role):
        data = {"guild_id": str(guild_id), "role": role}
        self._discord.gateway.queue(self._discord.shard_of(guild_id), event, data)
