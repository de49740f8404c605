"""Times a bystander's turns while another server makes a heavy request."""

import asyncio
import shutil
import time
from importlib import import_module
from math import inf
from pkgutil import iter_modules
from statistics import median

from tests.bench.heavy.case import Server, says
from tests.bench.seeding import CHANNELS, FIRST, seed
from tests.bench.subjects import Subject
from tests.support.process import running
from tests.support.standin import StandIn

# Each turn takes a fresh match, so these last for four minutes.
LIVE = 6_000
_PER_SECOND = 25
_QUIET_SECONDS, _LEAST_SECONDS = 2, 1
LONGEST_WAIT_MS, MEGABYTES = 250, 150


def cases():
    modules = (import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))
    return [case for module in modules for case in getattr(module, "CASES", ())]


async def measure(folder, named=""):
    """Each size gets a new process, so that no memory is left over from the one before."""
    template = folder / "template.db"
    await seed(template, StandIn().add_guild()[0], history=10_000, live=LIVE)
    print(f"\nHeavy requests (targets: worst wait {LONGEST_WAIT_MS} ms, {MEGABYTES} MB, 3 s):")
    print(f"{'':44}  quiet    p99  worst  /odds answer    took  memory")
    for number, case in enumerate(each for each in cases() if named in each.name):
        for size in (case.size, 10 * case.size):
            own = folder / f"heavy-{number}-{size}"
            own.mkdir()
            shutil.copy(template, own / "riposte.db")
            print(f"{size:>11,} {case.name:32}", await _run(own, case, size), flush=True)
            shutil.rmtree(own)


async def _run(folder, case, size):
    async with StandIn() as discord:
        for _ in range(LIVE // CHANNELS):
            discord.add_guild(CHANNELS)
        server = Server(discord, folder / "riposte.db", *discord.add_guild(20))
        if case.prepare:
            await server.engine.database.open()
            await case.prepare(server, size)
            await server.engine.database.close()
        async with running(discord, folder, MESSAGE_CONTENT="true") as process:
            figures = await _observe(Subject(discord, process, folder, LIVE), server, case, size)
    log = (folder / "bot.log").read_text()
    assert "ERROR" not in log, log
    return figures


async def _observe(subject, server, case, size):
    # discord.py is ready after two seconds, and a first chart loads its fonts.
    await bystanders(subject, asyncio.sleep(2.5))
    await _odds(subject)
    quiet = median(await bystanders(subject, asyncio.sleep(_QUIET_SECONDS)))
    before = subject.forget_peak()
    request = asyncio.create_task(_timed(case.ask(server, size)))
    odds = asyncio.create_task(_odds(subject, after=0.3))
    times = await bystanders(subject, asyncio.gather(request, odds, asyncio.sleep(_LEAST_SECONDS)))
    ending, took = request.result()
    memory = subject.peak_megabytes() - before
    own = (each for each in server.discord.interactions.values() if each.channel_id > server.id)
    answer = max((inf if each.took is None else each.took for each in own), default=0)
    p99 = times[len(times) * 99 // 100]
    met = times[-1] <= LONGEST_WAIT_MS and memory <= MEGABYTES and answer < 3
    return (
        f"{quiet:4.1f} ms{p99:4.0f} ms{times[-1]:4.0f} ms{odds.result():5.2f} s"
        f"{answer:5.2f} s{took:6.1f} s{memory:5.0f} MB  {ending}{'' if met else '  MISSED'}"
    )


async def _timed(work):
    began = time.perf_counter()
    return await work, time.perf_counter() - began


async def _odds(subject, after=0):
    """Seconds until a bystander has exact odds, which need a worker as well as the loop."""
    await asyncio.sleep(after)
    channel_id = next(iter(subject.discord.guild_of))
    names = {"first": "Lil'Beasty", "second": "MinotaurGuy"}
    asked = await subject.discord.command(channel_id, FIRST, "odds", **names)
    return (await _timed(says(asked, "%")))[1]


async def bystanders(subject, meanwhile):
    """The sorted ms of turns sent at a steady rate, whether or not the bot keeps up."""
    meanwhile, began, sent = asyncio.ensure_future(meanwhile), time.perf_counter(), []
    while not meanwhile.done():
        sent.append(await subject.turn())
        await asyncio.sleep(began + len(sent) / _PER_SECOND - time.perf_counter())
    await meanwhile
    await asyncio.gather(*(each.answered() for each in sent))
    return sorted(each.took * 1e3 if "attacking" in str(each.answer) else inf for each in sent)
