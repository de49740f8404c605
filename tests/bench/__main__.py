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

from bot.play.account import servers
from bot.play.deadlines import timeouts
from bot.play.engine import Engine
from bot.storage.database import Database
from tests.bench import (
    backlog,
    community,
    heavy,
    messages,
    round_trips,
    shapes,
    start,
    subjects,
    survey,
)

HISTORIES = (100_000, 1_000_000)
SAMPLES = 300
RATES = (75, 100, 125, 150, 200, 300)
LOOKUPS = {
    "autocomplete (character)": ("sheet use", {"focused": "character", "character": "l"}),
    # The larger history gives a person more matches to be offered, so this asks for one.
    "autocomplete (match)": ("duel log", {"focused": "match", "match": "{match}:"}),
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
            await engine.ask(timeouts.due)
            await engine.ask(servers.purge, set())
            await engine.ask(timeouts.next_due)
            taken.append((time.perf_counter() - began) * 1e3)
    for engine in engines:
        await engine.database.close()
    return map(median, times)


def compare(name, before, after, target=None, unit="ms"):
    line = f"{name:28}{before:7.2f} {unit} {after:7.2f} {unit} {after / before:5.2f}x"
    if target:
        line += f"  (target {target}x: {'met' if after / before <= target else 'MISSED'})"
    print(line)


async def measure_turns(floor, small, large, defenders):
    before = small.discord.requests.total()
    bare, turn, later, with_traits = await side_by_side(
        [
            (floor, lambda n: floor.command(n, "ping")),
            (small, lambda n: small.turn()),
            (large, lambda n: large.turn()),
            (defenders, lambda n: defenders.turn()),
        ],
        ["Pong", "attacking", "attacking", "Use an ability"],
    )
    for title, figures in (("a TGT turn", turn), ("a 3D&T turn with traits", with_traits)):
        print(f"The floor, then {title}:")
        compare("time to the answer", bare[0], figures[0])
        compare("CPU", bare[1], figures[1], 3)
    requests = (small.discord.requests.total() - before) / SAMPLES
    print(f"requests for each turn, with the check of open stories after a start: {requests:.2f}")
    print(f"\nWith {HISTORIES[0]:,} stored steps, then {HISTORIES[1]:,}:")
    compare("a turn", turn[0], later[0], 1.2)


def _suggestions(subject):
    """How many each of the latest samples was offered."""
    latest = list(subject.discord.interactions.values())[-SAMPLES:]
    return [str(each.answer).count("'value'") for each in latest]


async def measure_history(small, large):
    for title, (name, options) in LOOKUPS.items():
        actions = [
            (
                each,
                lambda n, each=each, name=name, options=options: each.command(n, name, **options),
            )
            for each in (small, large)
        ]
        # The first pass may read from the disk, and the second finds the same pages in memory.
        for shown in (title, "  the same again"):
            few, many = await side_by_side(actions, ["Beasty"] * 2)
            compare(shown, few[0], many[0], 1.2)
        if "focused" in options:
            assert _suggestions(small) == _suggestions(large), title
    compare("the deadline loop", *await deadline_loop([small.folder, large.folder]), 1.2)


async def measure_load(subject):
    p99, worst = await under_load(subject, 50, 20)
    print("\nWith 10,000 live matches (targets at 50 a second: p99 100 ms, worst 3 s):")
    memory = subject.peak_megabytes()
    print(f"50 turns a second: p99 {p99:.0f} ms, worst {worst:.0f} ms, {memory:.0f} MB")
    for rate in RATES:
        p99, worst = await under_load(subject, rate, 4)
        print(f"{rate} turns a second: p99 {p99:.0f} ms, worst {worst:.0f} ms")
        if p99 > 100:
            return


async def measure_typing(folder):
    on = {"MESSAGE_CONTENT": "true"}
    async with (
        subjects.floor(folder / "bare", **on) as floor,
        subjects.riposte(folder / "typing", HISTORIES[0], messages.cast, **on) as subject,
    ):
        print("\nThe floor, then a typed post:")
        compare("time to the webhook", *await messages.typed_post(floor, subject), 2)
        print("\nCPU for a message that matches no tag, in a bare bot and then in Riposte:")
        for title, chatter in messages.CHATTERS.items():
            compare(title, *await messages.unmatched([floor, subject], *chatter), 1.2, "µs")


async def measure_play(folder):
    async with (
        subjects.floor(folder / "floor") as floor,
        subjects.riposte(folder / "small", HISTORIES[0]) as small,
        subjects.riposte(folder / "large", HISTORIES[1]) as large,
    ):
        async with subjects.riposte(folder / "3dt", HISTORIES[0], system="3dt") as defenders:
            await measure_turns(floor, small, large, defenders)
        await measure_history(small, large)
        await measure_load(large)


PARTS = {
    "round-trips": round_trips.measure,
    "play": measure_play,
    "typing": measure_typing,
    "backlog": backlog.measure,
    "shapes": shapes.measure,
    "heavy": heavy.measure,
    "community": community.measure,
    "start": start.measure,
    "survey": survey.measure,
}


async def main(folder, only, case):
    print(f"Python {platform.python_version()}, {platform.machine()}")
    # The stand-in's own pauses would be counted against the bot.
    gc.disable()
    if case:
        await heavy.measure(folder, case)
        return
    for part in [only] if only else PARTS:
        await PARTS[part](folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="measure just this part")
    parser.add_argument("--case", help="measure just the heavy requests with this in their name")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), options.only, options.case))
