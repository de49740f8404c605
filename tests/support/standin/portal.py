"""Serves what can be read of the application and its servers without a gateway session."""

from collections import defaultdict

from discord import ApplicationFlags

from tests.support.discord_limits import as_hidden
from tests.support.standin import payloads
from tests.support.standin.gateway import IDENTIFIES_A_DAY
from tests.support.standin.refusals import Refused

_PAGE = 200
GUILD_INSTALL, USER_INSTALL = 0, 1


class Portal:
    def __init__(self, discord):
        self._discord = discord
        # A test puts fields here to override those of the bot's user and its application, and, by
        # id, those of servers, members and channels.
        self.user, self.application = {}, {}
        self.guilds, self.members, self.channels = (defaultdict(dict) for _ in range(3))
        # The bot cannot view these channels.
        self.hidden = set()
        # These installation contexts are ticked in the portal. A new application has both.
        self.installs = {GUILD_INSTALL, USER_INSTALL}

    def routes(self):
        return [
            ("GET", "/users/@me", lambda *_: payloads.BOT | self.user),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway),
            ("GET", "/users/@me/guilds", self._page),
            ("GET", "/guilds/{guild}", self._guild),
            ("GET", "/guilds/{guild}/channels", self._channels),
            ("GET", f"/guilds/{{guild}}/members/{payloads.BOT_ID}", self._me),
            ("GET", "/applications/{application}/guilds/{guild}/commands", self._commands),
        ]

    def check_commands(self, commands):
        """Refuses a sync that names an installation context which the application lacks."""
        if any(set(each["integration_types"]) - self.installs for each in commands):
            raise Refused(400, 50035)

    def on_the_gateway(self, channel_id):
        """Returns a channel as the gateway lists it, even a hidden one that the API leaves out."""
        channel = self._discord.channel(channel_id) | self.channels[channel_id]
        return channel | as_hidden(channel["guild_id"]) if channel_id in self.hidden else channel

    def _gateway(self, request, body):
        limit = {
            "total": IDENTIFIES_A_DAY,
            "remaining": self._discord.gateway.identifies_left,
            "reset_after": 5 * 3_600_000,
            "max_concurrency": 1,
        }
        url = f"ws://{self._discord.address}"
        return {"url": url, "shards": self._discord.shard_count, "session_start_limit": limit}

    def _application(self, request, body):
        flags = ApplicationFlags(gateway_message_content_limited=self._discord.grants_content)
        installs = {str(each): {} for each in self.installs}
        chosen = {"flags": flags.value, "integration_types_config": installs}
        return payloads.APPLICATION | chosen | self.application

    def _page(self, request, body):
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", _PAGE))
        if limit > _PAGE:
            raise Refused(400, 50035)
        ids = [each for each in sorted(self._discord.guilds) if each > after][:limit]
        return [{"id": str(each), "name": self._described(each)["name"]} for each in ids]

    def _guild(self, request, body):
        return self._described(self._joined(request))

    def _channels(self, request, body):
        ids = self._discord.guilds[self._joined(request)]
        shown = (each for each in ids if each not in self.hidden)
        return [self._discord.channel(each) | self.channels[each] for each in shown]

    def _me(self, request, body):
        return payloads.member(payloads.BOT) | self.members[self._joined(request)]

    def _commands(self, request, body):
        self._joined(request)
        return []

    def _described(self, guild_id):
        """Returns a server without its members and channels, which only the gateway sends along."""
        whole = payloads.guild(guild_id, []) | self.guilds[guild_id]
        return {key: value for key, value in whole.items() if key not in ("members", "channels")}

    def _joined(self, request):
        guild_id = int(request.match_info["guild"])
        if guild_id not in self._discord.guilds:
            raise Refused(403, 50001)
        return guild_id
