"""The API goes down while the gateway stays up, and deadlines fall in that time."""

from datetime import UTC, datetime, timedelta
from functools import partial

from tests.soak import stored
from tests.soak.features import clocks
from tests.soak.waiting import require, until, until_none

GOALS = ("outage: requests turned away", "outage: deadlines that fell in it")

_TIME_LEFT = timedelta(seconds=2)
_PROBE = "/oauth2/applications/@me"


class Outage:
    """It begins as the bots connect: only a dead bot's deadlines can be brought near."""

    def __init__(self, discord, bots, deadlines, url, counts):
        self._discord, self._bots, self._deadlines = discord, bots, deadlines
        self._url, self._counts = url, counts
        self._channels = [each for bot in bots for each in deadlines.channels(bot)]
        self._before, self._near = {}, set()
        self._began = self._length = None

    async def begin(self):
        """The bots must be dead, and are running afterwards."""
        gateway = self._discord.gateway
        for bot in self._bots:
            self._near |= await stored.change(self._url, partial(self._bring_near, bot=bot))
        gateway.door.clear()
        knocks = gateway.knocks + len(self._bots)
        for bot in self._bots:
            bot.launch()
        await require(lambda: gateway.knocks >= knocks, "the bots to identify")
        self._before = await self._running()
        self._began, self._discord.outage = datetime.now(UTC), True
        gateway.door.set()

    async def end(self, probes):
        """Once the near deadlines have passed, and each bot has asked so often if the API is up."""
        turned_away = self._discord.turned_away
        last = max((self._before[turn] for turn in self._near), default=self._began)
        await until(
            lambda: (
                datetime.now(UTC) > last + timedelta(seconds=0.5)
                and all(turned_away[bot.token, _PROBE] >= probes for bot in self._bots)
            )
        )
        self._discord.outage, self._length = False, datetime.now(UTC) - self._began
        self._counts.update(dict(zip(GOALS, (turned_away.total(), len(self._near)), strict=True)))

    async def aftermath(self):
        """Those near their deadline run out of time now, by the real clock. Returns complaints."""
        self._deadlines.late |= self._near
        found = await self._deadlines.served(*self._bots)
        await until_none(lambda: stored.ask(self._url, stored.owed))
        moved_to = await self._running() | await stored.ask(self._url, self._timed_out_at)
        for turn, before in self._before.items():
            if (
                moved := moved_to.get(turn, datetime.max.replace(tzinfo=UTC)) - before
            ) < self._length:
                found.append(f"outage: it lasted {self._length}, and {turn} was given {moved}")
        return found

    def _bring_near(self, conn, bot):
        """Matches only. The scenes' turns are left far off, to show by how much they move."""
        turns = clocks.running(conn, self._deadlines.channels(bot))
        near = {turn for turn in turns if turn.kind == "match"}
        clocks.leave(conn, bot.shards, near, _TIME_LEFT)
        return near

    def _timed_out_at(self, conn):
        times = {turn: stored.first_move_since(conn, turn.id, self._began) for turn in self._near}
        return {turn: when for turn, when in times.items() if when}

    async def _running(self):
        return await stored.ask(self._url, lambda conn: clocks.running(conn, self._channels))
