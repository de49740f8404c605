"""Measures the real bot beside a bare one. docs/performance.md has the method."""

import argparse
import asyncio
import gc
import platform
import time
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.play import privacy, timers
from bot.play.engine import Engine
from bot.storage.database import Database
from tests.bench import subjects

HISTORIES = (100_000, 1_000_000)
SAMPLES = 300
RATES = (75, 100, 125, 150, 200, 300)
LOOKUPS = {
    "autocomplete (character)": ("sheet use", {"focused": "character", "character": "l"}),
    "autocomplete (match)": ("duel log", {"focused": "match", "match": ""}),
    "/duel mine": ("duel mine", {}),
    "/ladder": ("ladder", {}),
}


async def side_by_side(actions, expected):
    """For each (subject, action): median ms to the answer, and CPU ms for each. They take turns."""
    times = [[] for _ in actions]
    began = [subject.cpu_seconds() for subject, _ in actions]
    for number in range(SAMPLES):
        for (_, action), taken, words in zip(actions, times, expected, strict=True):
            interaction = await action(number)
            assert await interaction.answered()
            assert words in str(interaction.answer), interaction.answer
            taken.append(interaction.took * 1e3)
            # Lets the work that follows an answer finish, and keeps under Discord's rate limit.
            await asyncio.sleep(0.008)
    return [
        (median(taken), (subject.cpu_seconds() - cpu) / SAMPLES * 1e3)
        for (subject, _), taken, cpu in zip(actions, times, began, strict=True)
    ]


async def under_load(subject, rate, seconds):
    """The p99 and worst ms to a turn's answer. Turns are sent whether or not it keeps up."""
    began, sent = time.perf_counter(), []
    for number in range(rate * seconds):
        await asyncio.sleep(began + number / rate - time.perf_counter())
        sent.append(await subject.turn())
    await asyncio.gather(*(each.answered() for each in sent))
    times = sorted(each.took * 1e3 if "attacking" in str(each.answer) else inf for each in sent)
    return times[len(times) * 99 // 100], times[-1]


async def deadline_loop(folders):
    """The median ms of one pass with nothing due, for each database."""
    engines = [
        Engine(Database(f"sqlite:///{each}/riposte.db"), lambda: datetime.now(UTC))
        for each in folders
    ]
    times = [[] for _ in engines]
    for engine in engines:
        await engine.database.open()
    for _ in range(SAMPLES):
        for engine, taken in zip(engines, times, strict=True):
            began = time.perf_counter()
            await engine.ask(timers.due)
            await engine.ask(privacy.purge, set())
            await engine.ask(timers.next_due)
            taken.append((time.perf_counter() - began) * 1e3)
    for engine in engines:
        await engine.database.close()
    return map(median, times)


def compare(name, before, after, target):
    verdict = "met" if after / before <= target else "MISSED"
    figures = f"{before:7.2f} ms {after:7.2f} ms {after / before:5.2f}x"
    print(f"{name:28}{figures}  (target {target}x: {verdict})")


async def measure_turns(floor, small, large):
    before = small.discord.requests.total()
    bare, turn, later = await side_by_side(
        [
            (floor, lambda n: floor.command(n, "ping")),
            (small, lambda n: small.turn()),
            (large, lambda n: large.turn()),
        ],
        ["Pong", "attacking", "attacking"],
    )
    print("The floor, then a turn:")
    compare("time to the answer", bare[0], turn[0], 2)
    compare("CPU", bare[1], turn[1], 3)
    print(f"requests for each turn: {(small.discord.requests.total() - before) / SAMPLES:.2f}")
    print(f"\nWith {HISTORIES[0]:,} stored steps, then {HISTORIES[1]:,}:")
    compare("a turn", turn[0], later[0], 1.2)


async def measure_history(small, large):
    for title, (name, options) in LOOKUPS.items():
        actions = [
            (
                each,
                lambda n, each=each, name=name, options=options: each.command(n, name, **options),
            )
            for each in (small, large)
        ]
        few, many = await side_by_side(actions, ["Beasty"] * 2)
        compare(title, few[0], many[0], 1.2)
    compare("the deadline loop", *await deadline_loop([small.folder, large.folder]), 1.2)


async def measure_load(subject):
    p99, worst = await under_load(subject, 50, 20)
    print("\nWith 10,000 live matches (targets at 50 a second: p99 100 ms, worst 3 s, 150 MB):")
    memory = subject.peak_megabytes()
    print(f"50 turns a second: p99 {p99:.0f} ms, worst {worst:.0f} ms, {memory:.0f} MB")
    for rate in RATES:
        p99, worst = await under_load(subject, rate, 4)
        print(f"{rate} turns a second: p99 {p99:.0f} ms, worst {worst:.0f} ms")
        if p99 > 100:
            return


async def main(folder):
    print(f"Python {platform.python_version()}, {platform.machine()}")
    async with (
        subjects.floor(folder / "floor") as floor,
        subjects.riposte(folder / "small", HISTORIES[0]) as small,
        subjects.riposte(folder / "large", HISTORIES[1]) as large,
    ):
        # The stand-in's own pauses would be counted against the bot.
        gc.disable()
        await measure_turns(floor, small, large)
        await measure_history(small, large)
        await measure_load(large)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
