"""The command line of scripts/soak."""

import argparse
import asyncio
import os
import secrets
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import nullcontext
from itertools import groupby
from pathlib import Path

from tests import soak
from tests.soak.run import Run
from tests.soak.sabotage import KINDS
from tests.soak.town import FEATURES
from tests.support.postgres import scratch_database
from tests.support.standin import StandIn

# Of each kind.
_LISTED = 5


def read_options():
    parser = argparse.ArgumentParser(prog="scripts/soak", description=soak.__doc__)
    add = parser.add_argument
    add("--quick", action="store_true", help="fewer kills and a shorter outage, in a minute or two")
    add("--kills", type=int, metavar="N", help="at least; by default 200, or 8 with --quick")
    add("--keep-going", action="store_true", help="go on after a failure, to find any others")
    add("--seed", type=int, default=secrets.randbelow(10**6), help="fixes choices, not timing")
    add("--processes", type=int, choices=(1, 2), default=1, help="2 runs shards on PostgreSQL")
    add(
        "--only",
        choices=FEATURES,
        nargs="+",
        default=list(FEATURES),
        metavar="FEATURE",
        help="play only these, beside duels: " + ", ".join(FEATURES),
    )
    add(
        "--sabotage",
        choices=KINDS,
        nargs="+",
        default=[],
        metavar="KIND",
        help="break the bot on purpose, so that the run must fail: " + ", ".join(KINDS),
    )
    options = parser.parse_args()
    if options.kills is None:
        options.kills = 8 if options.quick else 200
    if options.kills < 1:
        parser.error("--kills must be at least 1")
    if options.processes > 1 and not os.environ.get("TEST_DATABASE_URL"):
        parser.error("--processes 2 needs TEST_DATABASE_URL: run it under scripts/with-postgres")
    return options


def database(options, folder):
    if options.processes > 1:
        return scratch_database(os.environ["TEST_DATABASE_URL"])
    return nullcontext(f"sqlite:///{folder}/riposte.db")


async def carry_out(options, folder, counts):
    # Being cancelled is what gets the bots stopped.
    for number in (signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, asyncio.current_task().cancel)
    async with database(options, folder) as url, StandIn(options.processes) as discord:
        discord.limits_webhooks = False
        return await Run(options, discord, folder, url, counts).problems()


def report(counts, problems):
    for name, count in sorted(counts.items()):
        print(f"{count:>8}  {name}")
    for _kind, group in groupby(sorted(problems), lambda each: each.partition(":")[0]):
        found = list(group)
        for problem in found[:_LISTED]:
            print(f"FAIL {problem}")
        if len(found) > _LISTED:
            print(f"... and {len(found) - _LISTED} more")


def main():
    options, counts, began = read_options(), Counter(), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="riposte-soak-"))
    print(f"Seed {options.seed}, {options.kills} kills, working in {folder}", flush=True)
    try:
        problems = asyncio.run(carry_out(options, folder, counts))
    except (KeyboardInterrupt, asyncio.CancelledError):
        problems = ["interrupted"]
    report(counts, problems)
    took = f"{time.monotonic() - began:.0f} s"
    if problems:
        sys.exit(f"Failed in {took}. The logs are kept in {folder}")
    shutil.rmtree(folder)
    print(f"Passed in {took}.")


main()
