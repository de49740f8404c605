"""Times each move of a visit."""

import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from simcord.http import router

from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.control_ids import Controls
from tests.support.sqlite_steps import sqlite_steps
from tests.support.statements import statements
from tests.walk.visit import Visit
from tests.walk.watch import _says_something


@dataclass
class Sample:
    move: str
    accepted: bool
    # These three are counted until the request that shows the person something.
    ms: float
    cpu_ms: float
    waited_for: int
    # These are counted until the bot is at rest again, since others wait for its database.
    requests: int
    statements: int
    steps: Counter


@contextmanager
def meters():
    """Yields lists of the requests and the statements, and the count of SQLite's steps."""
    requests, dispatch = [], router.dispatch

    def noting(backend, *route, **rest):
        clocks = time.perf_counter(), time.process_time()
        try:
            return dispatch(backend, *route, **rest)
        finally:
            requests.append((backend.http_requests[-1], *clocks))

    with (
        patch.object(router, "dispatch", noting),
        statements() as sent,
        sqlite_steps(every=100) as steps,
    ):
        yield requests, sent, steps


def suggesting(command, option):
    return f"{command} {option}:…"


class TimedVisit(Visit):
    def __init__(self, world, rng, watch, tally, meters):
        self.trail, self.samples = [], []
        super().__init__(world, rng, watch, tally, self.trail)
        self.rng, self.tally, self._meters, self._timed = rng, tally, meters, None
        self.here = self.server.guild.channels["general"]
        self._newest = {}

    async def command(self, who, command, place=None, /, **options):
        if command.startswith("/sheet create"):
            self._newest[who] = options["name"]
        return await super().command(who, command, place, **options)

    async def press(self, who, act, **filled):
        """Someone with a past is asked which character joins, which the openings do not expect."""
        accepted = await super().press(who, act, **filled)
        if accepted and act in (CampaignIds.JOIN, Controls.JOIN_SCENE, Controls.JOIN):
            for menu in [each for each in self.shown if each.kind == act.name]:
                for option in menu.component.get("options", ()):
                    if option["label"] == self._newest.get(who):
                        return await self.use(who, menu, chosen=[option["value"]])
        return accepted

    async def suggestions(self, who, command, place, option, typed, filled):
        self._timed = suggesting(command, option)
        return await super().suggestions(who, command, place, option, typed, filled)

    async def _move(self, move, who, what, doing):
        self._timed = move
        return await super()._move(move, who, what, doing)

    async def _step(self, what, doing):
        move, self._timed = self._timed, None
        return await super()._step(what, self._time(move, doing) if move else doing)

    async def _time(self, move, doing):
        requests, sent, steps = self._meters
        for meter in self._meters:
            meter.clear()
        began, cpu = time.perf_counter(), time.process_time()
        result = await doing
        for number, (request, now, cpu_now) in enumerate(requests, 1):
            if _says_something(request):
                times = (now - began) * 1e3, (cpu_now - cpu) * 1e3
                counts = number, len(requests), len(sent), steps.copy()
                self.samples.append(Sample(move, not self._watch.refusal, *times, *counts))
                break
        return result
