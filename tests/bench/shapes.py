"""Measures what the most awkward messages and replies cost everybody else."""

import asyncio
import sys
from itertools import count
from pathlib import Path
from statistics import median

from bot.model.characters import Character, Tag
from tests.bench.subjects import ROOT
from tests.soak.waiting import require
from tests.support import tagging
from tests.support.process import running
from tests.support.standin import StandIn, payloads

SAMPLES = 3
_TARGET_MS = 10
_LONGEST = 4_000
WRITER, STRANGER, NUMBERED, SUFFIXED, STARRED = range(11, 16)
_TAGS = {
    WRITER: [Tag("w:", ""), Tag("k:", "")],
    NUMBERED: [Tag(f"a{number}:", "") for number in range(1_000)],
    SUFFIXED: [Tag("", f"{number}a") for number in range(1_000)],
    STARRED: [Tag("*" * left, "*" * right) for left in range(1, 33) for right in range(1, 32)],
}
# Each of these is repeated until it fills a message, and that is typed and also replied to.
_UNITS = [
    *("She ran far. ", "a\n", "at his arm ", "漢", "[", "](", "[a](http://", "<@1>[a](http://"),
    *("*", "_", "_*", "*||", "**\\", "*a* ", "||a\n", "> a\n", "```a\n", "- - - - - - - a\n"),
    *("🇧", "🇧🇷", "👩\u200d", "\u0301\u0316", "\n"),
]
_CRAFTED = {
    "1,000 tags and 970 lines": (
        NUMBERED,
        "\n".join(["a0: hi", *["a"] * 970, *(f"a{number}: x" for number in range(1, 7))]),
    ),
    "1,000 suffixes and 2,000 lines": (SUFFIXED, "a\n" * 1_990 + "x 7a"),
    "992 tags of asterisks": (STARRED, "\n".join(["*a* " * 19 + "*a*"] * 49)),
    "seven speakers": (WRITER, "\n".join(f"{'wk'[n % 2]}: {'word ' * 110}" for n in range(7))),
}


async def measure(folder):
    (folder := folder / "shapes").mkdir()
    async with StandIn() as discord:
        guild_id, (plain, arena) = discord.add_guild(2)
        await tagging.store(f"sqlite:///{folder}/riposte.db", _cast(guild_id))
        discord.limits_webhooks = False
        command = (sys.executable, "-m", "tests.bench.timed")
        settings = {"MESSAGE_CONTENT": "true", "PYTHONPATH": str(ROOT)}
        async with running(discord, folder, command, **settings):
            # The check of open stories comes soon after the start, and must not be counted.
            await asyncio.sleep(15)
            await _Shapes(discord, folder, plain, arena).measure()


def _cast(guild_id):
    for user_id, tags in _TAGS.items():
        for number, tag in enumerate(tags):
            yield Character(guild_id=guild_id, user_id=user_id, name=f"Wren {number}", tags=(tag,))


class _Shapes:
    def __init__(self, discord, folder, plain, arena):
        self._discord, self._log = discord, Path(folder, "stretches.log")
        self._plain, self._arena = plain, arena
        self._numbers = count()

    async def measure(self):
        await self._command("sheet create tgt", name="Wren 0", template="Speedy McGee")
        await self._command("duel practice")
        await self._typed(self._arena, WRITER, "w: A first post makes the webhook.")
        rows = {"a plain post": await self._sample(self._typed, self._plain, WRITER, "w: Hi.")}
        for title, (user_id, text) in _CRAFTED.items():
            rows[title] = await self._sample(self._typed, self._plain, user_id, text)
        brackets = "[" * 1_333 + "](" * 1_333
        rows["a reply to 1,333 [ and ]("] = await self._sample(self._reply, brackets)
        for unit in _UNITS:
            filled = (unit * _LONGEST)[: _LONGEST - 20]
            rows[f"{unit!r} on one's turn"] = await self._sample(self._on_turn, f"w: x{filled}x")
            rows[f"a reply to {unit!r}"] = await self._sample(self._reply, filled)
        _report(rows)

    async def _sample(self, job, *facts):
        """Gives the median ms of the longest stretch, and of all of them together."""
        samples = []
        for _ in range(SAMPLES):
            before = len(self._log.read_text().split())
            await job(*facts)
            stretches = [float(each) * 1e3 for each in self._log.read_text().split()[before:]]
            samples.append((max(stretches, default=0), sum(stretches)))
        return tuple(map(median, zip(*samples, strict=True)))

    async def _typed(self, channel_id, user_id, text, **extra):
        """Riposte remembers what it made of a text, so no two are quite the same."""
        text = text.replace("x", f"x{next(self._numbers)}", 1)
        author = payloads.user(user_id)
        self._discord.board.post(channel_id, {"content": text}, author, **extra)
        await self._discord.gateway.flush()
        # The original is removed after a second, and that is part of its cost.
        await asyncio.sleep(1.3)

    async def _on_turn(self, text):
        """In a TGT match, the post is also counted and searched for the part that it aims at."""
        await self._typed(self._arena, WRITER, text)
        assert "webhook_id" in str(self._discord.posts(self._arena)[-3:])

    async def _reply(self, text):
        text = f"{text[:9]}{next(self._numbers)}{text[9:]}"[:_LONGEST]
        asked = await self._discord.type(self._plain, STRANGER, text)
        reference = {"message_id": asked["id"], "channel_id": asked["channel_id"]}
        reply = {"type": 19, "message_reference": reference, "referenced_message": asked}
        await self._typed(self._plain, WRITER, "w: Indeed.", **reply)
        assert "Reply to" in self._discord.posts(self._plain)[-1]["content"]

    async def _command(self, name, /, **options):
        asked = await self._discord.command(self._arena, WRITER, name, **options)
        await require(lambda: asked.answer, name)
        await asyncio.sleep(1)


def _report(rows):
    print(f"\nCPU ms for one message: its longest stretch (target {_TARGET_MS}), and all of them")
    for title, (longest, total) in sorted(rows.items(), key=lambda row: -row[1][0]):
        verdict = "met" if longest <= _TARGET_MS else "MISSED"
        print(f"{title:44}{longest:6.1f}{total:6.1f}  ({verdict})")
