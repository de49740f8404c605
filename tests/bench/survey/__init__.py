"""Times every command, menu, control and autocomplete, with no history, a year's and ten years'.

Each opening is played at every size, from the same stored past and with the same choices. So a
move with ten years behind it is compared with the very same move with one.
"""

import gc
import shutil
from collections import Counter, defaultdict
from copy import deepcopy
from random import Random

from tests.bench.survey import history, report, veterans
from tests.bench.survey.stage import changes_discarded, staged
from tests.bench.survey.timing import TimedVisit, meters
from tests.walk.openings import OPENINGS
from tests.walk.steering import Steering
from tests.walk.tally import Tally, family

YEARS = (0, 1, 10)
# After its opening, a visit takes this many steps towards whatever has yet to be accepted.
_STEPS = 14
# Once every opening has been played, those that lead to a wanted control are played again.
_MOST_RETURNS = 60


class _Steering(Steering):
    """Takes only the steps that are timed, and gives commands their share of them."""

    def __init__(self, visit):
        super().__init__(visit, visit.rng, visit.tally)
        self._chances = []

    async def command(self):
        tally = self._tally
        if wanted := [each for each in (*tally.commands, *tally.menus) if not tally.accepted[each]]:
            weights = [self._luck(each, self._visit.table) ** 0.5 for each in wanted]
            (move,) = self._rng.choices(wanted, weights)
            await (self._command if move in tally.commands else self._menu)(move)


async def measure(folder, named=""):
    survey = Survey(*await _seed(folder))
    await survey.run([each for each in (*veterans.OPENINGS, *OPENINGS) if named in each.__name__])
    report.show(survey.visits, survey.tally)


async def _seed(folder):
    """Returns a database for each size, and an empty tally."""
    paths = [folder / f"survey-{years}.db" for years in YEARS]
    async with staged(paths[0], "history") as (world, watch):
        with meters() as reading:
            visit = TimedVisit(world, Random(0), watch, Tally(world.bot), reading)
            await world.env.settle()
            began = world.env.now()
            await history.play(visit)
        assert all(each.accepted for each in visit.samples), "\n".join(visit.trail)
    people = {name: each.id for name, each in visit.server.members.items()}
    for years, path in zip(YEARS[1:], paths[1:], strict=True):
        shutil.copy(paths[0], path)
        history.fill(path, years, people, began)
        async with staged(path, "history") as (later, _watch):
            await later.bot.engine.run(history.look_at_party)
    return paths, Tally(world.bot)


class Survey:
    def __init__(self, paths, tally):
        self._paths, self.tally = paths, tally
        # Each visit has a list of samples for each size.
        self.visits = []
        # These are the kinds of control that each opening has shown or looked for.
        self._seen_after = defaultdict(set)
        self._played = Counter()

    async def run(self, openings):
        for opening in openings:
            await self.visit(opening)
        for _ in range(min(_MOST_RETURNS, len(openings) - 1)):
            opening = max(openings, key=self._promise)
            if not self._promise(opening):
                return
            await self.visit(opening)

    def _promise(self, opening):
        accepted = set(map(family, +self.tally.accepted))
        return len(self._seen_after[opening] - accepted) / self._played[opening] ** 2

    async def visit(self, opening):
        """Plays the opening at every size. The tally goes on as the visit with one year left it."""
        self._played[opening] += 1
        shared = {id(self.tally.commands): self.tally.commands}
        small, year, decade = [
            await self._visit_at(years, path, opening, deepcopy(self.tally, shared.copy()))
            for years, path in zip(YEARS, self._paths, strict=True)
        ]
        self.visits.append([each.samples for each in (small, year, decade)])
        self._seen_after[opening] |= {each.kind for each in year.sightings.all} | year.sought
        self.tally = year.tally

    async def _visit_at(self, years, path, opening, tally):
        gc.collect()
        seed = f"{opening.__name__} {self._played[opening]}"
        with changes_discarded(path):
            # The small server has the walk's short pages, or it would never show a second one.
            async with staged(path, seed, small_pages=not years) as (world, watch):
                with meters() as reading:
                    visit = TimedVisit(world, Random(seed), watch, tally, reading)
                    await _play(visit, opening, seed, is_return=self._played[opening] > 1)
        return visit


async def _play(visit, opening, seed, *, is_return):
    visit.table, steering = opening, _Steering(visit)
    await visit.world.env.settle()
    stored = await visit.world.sql("SELECT guild_id, channel_id FROM campaigns LIMIT 1")
    assert stored == [(visit.server.guild.id, visit.here.id)], "the history is another server's"
    # What is played now must come after all that is stored, and have ids of its own.
    visit.world.env.backend.advance_clock(60)
    try:
        await opening(visit)
        for step in range(_STEPS):
            # A choice among more suggestions must not change the choices that follow it.
            visit.rng.seed(f"{seed} {step}")
            await (steering.step() if is_return or step % 2 == 0 else steering.command())
    except Exception as error:
        error.add_note("\n".join([f"In {seed}:", *visit.trail[-20:]]))
        raise
