"""People who let their time run out, and a bot that is down for longer than anybody's turn."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.model.matches import Timeout
from rules.actions import TURN_MOVES, End, Leave, Skip
from tests.soak import reading, stored
from tests.soak.features import clocks
from tests.soak.features.base import Feature
from tests.soak.features.clocks import Turn
from tests.soak.features.duels import Duellists
from tests.soak.features.scenes import Cast
from tests.soak.tables import TGT
from tests.soak.waiting import Stuck, insist, until_none

# Every turn has the default of 48 hours.
_DOWNTIME = timedelta(days=3)
_LATE_BY = timedelta(seconds=1)
_OUTCOMES = {Timeout.SKIP: Skip, Timeout.FORFEIT: Leave, Timeout.AUTOPILOT: TURN_MOVES}


class Latecomers(Duellists):
    """They begin a match and make no move in it, until the play-out."""

    plays_in_outage = False

    def __init__(self, site, rule):
        super().__init__(site, TGT, 2, timeout=rule.value)

    async def set_up(self):
        await super().set_up()
        for sign in (partial(self._card, "accept"), self._prompt):
            if not await insist(lambda: self._begin(0)(), sign):
                raise Stuck("no match could be begun")

    def _choose(self, stalls, unruly):
        if not (unruly and (prompt := self._prompt())):
            return super()._choose(stalls, unruly)
        if reading.controls(prompt, "claim") and stalls % 3 == 0:
            (foe,) = set(self.people) - {reading.awaited(prompt)}
            return self._press(prompt, foe, "claim")
        return None

    async def _misbehave(self, action, first):
        """Not by clicking twice or at the same moment, which could make a move."""
        await self._repeat(first)
        return []


class SilentCast(Cast):
    """Its game master gives out a turn whenever nobody has one, and nobody writes."""

    plays_in_outage = False

    def __init__(self, site):
        thread = site.discord.threads.start(site.channel_id, "A lull", owner_id=site.users[0])
        super().__init__(replace(site, channel_id=int(thread["id"])))

    def _choose(self, stalls, unruly):
        if unruly and stalls % 6 == 5 and not self._called():
            return partial(self._command, self.host, "scene next")
        return None


class Deadlines(Feature):
    goals = (
        *(f"timeouts: {rule}" for rule in Timeout),
        "timeouts: a scene's turn",
        "kills followed by three days' downtime",
    )

    def __init__(self, discord, url, counts):
        super().__init__(discord, url, counts)
        # The only turns that may time out, and each of them must.
        self.late = set()
        self._kills = Counter()

    def lay_tables(self, site, server):
        yield from (Latecomers(site(), rule) for rule in Timeout)
        yield SilentCast(site())

    def channels(self, bot):
        shard_of = self._discord.shard_of
        return [each.channel_id for each in self.tables if shard_of(each.guild_id) == bot.shard]

    async def after_a_kill(self, bot):
        def let_time_pass(conn):
            # This goes first, since its locks wait out any commit that the bot sent as it died.
            clocks.sleep(conn, bot.shards, _DOWNTIME)
            turns = clocks.running(conn, self.channels(bot))
            clocks.leave(conn, bot.shards, turns, -_LATE_BY)
            return turns

        # The next move clears the mark, so a turn that was wrongly called late is looked for now.
        early = await stored.ask(self._url, partial(clocks.overdue, shards=bot.shards)) - self.late
        if self._kills[bot.shard] % 3 == 0:
            self.late.update(await stored.change(self._url, let_time_pass))
            self._counts["kills followed by three days' downtime"] += 1
        self._kills[bot.shard] += 1
        return [f"deadline: {each} was timed out, and was not late" for each in early]

    async def served(self, *bots):
        """Waits until those bots have dealt with all who are late. Returns complaints."""
        channels = [each for bot in bots for each in self.channels(bot)]

        def waiting(conn):
            return clocks.unserved(conn, self.late & clocks.running(conn, channels).keys())

        left = await until_none(lambda: stored.ask(self._url, waiting))
        return [f"deadline: {each} is late, and was never timed out" for each in left]

    async def rouse(self):
        """Unlocking a scene's thread wakes the scheduler, which saves waiting 30 s for it."""
        for table in (each for each in self.tables if isinstance(each, SilentCast)):
            self._discord.threads.change(table.channel_id, locked=True)
            self._discord.threads.change(table.channel_id, locked=False)
        await self._discord.gateway.flush()

    def tally(self, books, shown):
        rules = [
            story.stored_match.terms.timeout
            for story in books.stories
            for _ in self._timeouts(story)
        ]
        skips = sum(map(_tells_of_a_skip, shown))
        return {f"timeouts: {rule}": rules.count(rule) for rule in Timeout} | {
            self.goals[-2]: skips
        }

    def check(self, evidence):
        for story in evidence.books.stories:
            stored_match, timed_out = story.stored_match, dict(self._timeouts(story))
            overdue = [
                Turn("match", stored_match.id, stored_match.decision)
            ] * stored_match.clock.overdue
            for turn in {*timed_out, *overdue} - self.late:
                yield f"deadline: {turn} was timed out, and was not late"
            for turn, action in timed_out.items():
                if not isinstance(action, _OUTCOMES.get(stored_match.terms.timeout, TURN_MOVES)):
                    yield f"deadline: {turn} ended in {action.kind}, and not by its rule"
        skips = Counter(int(m["channel_id"]) for m in evidence.shown if _tells_of_a_skip(m))
        for scene in evidence.books.scenes:
            late = sum((turn.kind, turn.id) == ("scene", scene.id) for turn in self.late)
            if (skipped := skips[scene.channel_id]) > late:
                yield f"deadline: scene {scene.id} skipped {skipped} turns, and {late} were late"

    def _timeouts(self, story):
        """Each turn that the clock decided or that a foe claimed, with what came of it."""
        for step, *_ in story.moves[1:]:
            if _is_claim(self._discord, step) if step.cause else not isinstance(step.action, End):
                decision = story.states[step.number - 1].decision
                yield Turn("match", story.stored_match.id, decision), step.action


def _is_claim(discord, step):
    return ":claim:" in discord.interactions[f"token-{step.cause}"].payload["data"].get(
        "custom_id", ""
    )


def _tells_of_a_skip(message):
    return reading.is_next_line(message) and "ran out of time" in message["content"]
