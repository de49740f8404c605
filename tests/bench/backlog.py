"""Times what other people do while a channel's webhook is 100 posts behind."""

import asyncio
import time
from itertools import count, cycle
from statistics import median

from bot.play.prose.queued_posts import MOST_IN_A_CHANNEL
from tests.soak import reading
from tests.soak.waiting import require
from tests.support import tagging
from tests.support.typing_channel import ALICE, BOB, typing_room

SAMPLES = 20
_WRITERS = range(100, 110)
_TARGET_MS = 1_000


async def measure(folder):
    (folder := folder / "backlog").mkdir()
    async with typing_room(folder) as room:
        # The samples take turns among these, so as not to meet a rate limit of their own.
        guild_id, elsewhere = room.discord.add_guild(4)
        cast = [tagging.tagged(room.guild_id, each, f"Writer {each}", "w:") for each in _WRITERS]
        cast.append(tagging.tagged(guild_id, ALICE, "Far", "w:"))
        await tagging.store(f"sqlite:///{folder}/riposte.db", cast)
        async with room.running():
            await asyncio.sleep(4)
            await _Backlog(room, elsewhere).measure()


class _Backlog:
    def __init__(self, room, elsewhere):
        self._room, self._discord, self._elsewhere = room, room.discord, cycle(elsewhere)
        self._numbers = count()

    async def measure(self):
        jobs = {
            "a roll": self._attack,
            "a roll with its prose": lambda: self._attack(post="I lunge."),
            "/duel status": self._status,
            "a picture in another server": self._picture,
        }
        print(f"\nMedian and worst ms until it shows (target {_TARGET_MS:,}): when quiet, and")
        print(f"then while {MOST_IN_A_CHANNEL} posts wait, four of them with pictures of 9 MiB")
        quiet = {title: await self._sample(job, behind=False) for title, job in jobs.items()}
        for title, job in jobs.items():
            behind = await self._sample(job, behind=True)
            verdict = "met" if max(behind) <= _TARGET_MS else "MISSED"
            both = (quiet[title], behind)
            figures = "".join(f"{median(each):8.0f}{max(each):6.0f}" for each in both)
            print(f"{title:30}{figures}  ({verdict})")

    async def _sample(self, job, *, behind):
        times = []
        for _ in range(SAMPLES):
            if behind:
                await self._top_up()
            times.append(await job() * 1e3)
            # This keeps the measured requests themselves within Discord's rate limits.
            await asyncio.sleep(0.5)
        return times

    async def _top_up(self):
        while self._room.count("posts WHERE kind = 'typed'") < MOST_IN_A_CHANNEL:
            number = next(self._numbers)
            has_picture = number % MOST_IN_A_CHANNEL in range(40, 44)
            files = [self._discord.upload("map.png", bytes(9 * 2**20))] if has_picture else []
            writer = _WRITERS[number % len(_WRITERS)]
            await self._discord.type(self._room.channel_id, writer, f"w: Post {number}.", files)
            await asyncio.sleep(0.02)

    async def _until_shown(self, action, fits):
        shown, began = [], time.perf_counter()
        self._discord.on_message = lambda each: fits(each) and shown.append(time.perf_counter())
        await action
        await require(lambda: shown, "the result")
        return shown[0] - began

    async def _attack(self, **options):
        await self._have_a_match()
        attack = self._command("attack", aim="Torso", **options)
        return await self._until_shown(attack, reading.turn)

    async def _have_a_match(self):
        if not self._room.count("matches WHERE live_in"):
            await self._command("duel practice")
            await asyncio.sleep(0.5)

    async def _status(self):
        await self._have_a_match()
        asked = await self._command("duel status")
        await require(lambda: "HP" in str(asked.messages), "the status")
        return time.perf_counter() - asked.sent_at

    async def _picture(self):
        files = [self._discord.upload("small.png", bytes(50_000))]
        typing = self._discord.type(next(self._elsewhere), ALICE, "w: Look.", files)
        return await self._until_shown(typing, lambda each: each["author"]["username"] == "Far")

    async def _command(self, name, **options):
        asked = await self._discord.command(self._room.channel_id, BOB, name, **options)
        assert await asked.answered()
        return asked
