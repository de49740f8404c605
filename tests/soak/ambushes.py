"""Kills that are aimed at the middle of a request. Chance alone seldom finds those moments."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.soak import reading
from tests.soak.waiting import until
from tests.support.standin import Refused
from tests.support.standin.board import CREATE

_SECONDS = 60


@dataclass(frozen=True)
class Moment:
    # What its kills are counted as.
    name: str
    event: str
    # Given the stand-in and the event's payload.
    fits: Callable = lambda discord, payload: True
    takes_effect: bool = True


# Scenes and reactions both have posts with dice.
DICE_POSTED = Moment(
    "kills aimed: dice posted", CREATE, lambda _, m: any(reading.inline_results(m))
)


class Ambushes:
    def __init__(self, discord, moments, counts):
        self._discord, self._moments, self._counts = discord, moments, counts
        self._hunted = {}
        discord.before_change = self._spring

    async def lay(self, bot):
        """Returns once the bot has been shot, at one of the moments that have had fewest kills."""
        self._hunted[bot.shard] = bot
        await until(lambda: bot.shard not in self._hunted, _SECONDS)
        self._hunted.pop(bot.shard, None)

    def _spring(self, event, payload):
        discord = self._discord
        guild_id = int(payload.get("guild_id") or discord.guild_of[int(payload["channel_id"])])
        if (shard := discord.shard_of(guild_id)) not in self._hunted:
            return
        fewest = min(self._counts[each.name] for each in self._moments)
        for moment in (each for each in self._moments if self._counts[each.name] == fewest):
            if moment.event == event and moment.fits(discord, payload):
                self._hunted.pop(shard).shoot()
                self._counts[moment.name] += 1
                if not moment.takes_effect:
                    raise Refused(503, 0)
                return
