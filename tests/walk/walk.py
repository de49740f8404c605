"""The walk is a series of visits. Each sets a table in a new server, wanders, and checks it all."""

import secrets
from contextlib import contextmanager
from random import Random
from statistics import fmean

from rules.dice import CheckableDice
from tests.support.world import DAY, LoadedDice
from tests.walk import books
from tests.walk.closing import close_all
from tests.walk.openings import OPENINGS
from tests.walk.steering import Steering
from tests.walk.tally import Luck, Tally
from tests.walk.visit import Visit
from tests.walk.watch import Watch

STEPS = 30
MOST_VISITS = 400
# So that a list, a story and an export have a second page without a crowd.
_PAGES = {
    "bot.play.characters.listing.PAGE": 2,
    "bot.play.arena.moderation.moderator_lists.PAGE": 1,
    "bot.ui.arena.moderator_lists.PAGE": 1,
    "bot.play.arena.ladder.standings.PAGE": 1,
    "bot.ui.scenes.status._PAGE": 100,
    "bot.play.scenes.recaps.MOST_ON_A_PAGE": 1,
    "bot.ui.prose.transcript.story_files.ROOM": 1,
    "bot.delivery.stories.story_sender.PARTS_AT_ONCE": 1,
    "bot.ui.account.export.ROOM": 3_000,
    "bot.cogs.account.privacy.PARTS_AT_ONCE": 1,
}
_SHOWN_ON_FAILURE = 40


class _FairDice(LoadedDice):
    """A match's dice come from its secret, as they must for its record to verify."""

    def __call__(self, secret, step, cause):
        return CheckableDice(secret, step, cause)


class Walk:
    def __init__(self, world, seed, caplog, monkeypatch):
        self._world, self._seed, self._rng = world, seed, Random(seed)
        self._watch = Watch(world, caplog, monkeypatch)
        self.tally, self.trail = Tally(world.bot), []
        # For each opening that has been played, the controls seen or sought on each visit.
        self._seen_after = {}
        world.dice = world.bot.engine.dice = world.bot.engine.unrecorded_dice = _FairDice()
        world.locales[world.bob.id] = "pt-BR"
        chance = Random(f"secrets {seed}")
        monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(secrets, "choice", chance.choice)
        # This timer runs on the wall clock, so a busy machine would change the walk's path.
        monkeypatch.setattr("bot.delivery.replies._HOLD_AFTER", DAY)
        for name, size in _PAGES.items():
            monkeypatch.setattr(name, size)

    async def cover(self, steps=STEPS):
        """Walks until everything has been used."""
        with self._explained():
            for _ in range(MOST_VISITS):
                opening = self._next_opening()
                # On a return, what is still wanted comes first, so a shorter stay will do.
                stay = steps // 2 if opening in self._seen_after else steps
                await self.check(await self.wander(opening, stay))
                if not self.tally.missing():
                    return
            raise AssertionError("\n".join(["not covered:", *self.tally.missing()]))

    async def begin(self, opening):
        visit = Visit(self._world, self._rng, self._watch, self.tally, self.trail)
        await self._set_table(visit, opening)
        return visit

    async def wander(self, opening, steps):
        visit = await self.begin(opening)
        steering = Steering(visit, self._rng, self.tally)
        for taken in range(steps):
            # A long visit sets more tables in the same server.
            if taken and taken % STEPS == 0:
                await self._set_table(visit, self._rng.choice(OPENINGS))
            await steering.step()
        seen = {each.kind for each in visit.sightings.all}
        self._seen_after.setdefault(opening, []).append(seen | visit.sought)
        return visit

    async def check(self, visit):
        """Ends what is live, presses what is then stale, and goes through the books."""
        visit.require(await close_all(visit))
        await Steering(visit, self._rng, self.tally).sweep()
        visit.require(await close_all(visit))
        visit.require(await self._world.bot.engine.ask(books.audit, visit.server.guild.id))
        # An absence holds in every server, and would keep its owner out of the next visit's fights.
        await self._world.sql("UPDATE people SET away_until = NULL")

    async def _set_table(self, visit, opening):
        self.trail.append(f"== {opening.__name__}")
        visit.table, visit.luck = opening, Luck()
        visit.here = visit.server.new_place(thread=self._rng.random() < 0.3)
        await self._world.env.settle()
        await opening(visit)

    def _next_opening(self):
        """Each once, and then mostly those after which a wanted control has been seen."""
        if fresh := [each for each in OPENINGS if each not in self._seen_after]:
            return fresh[0]
        wanted = self.tally.lacking().keys()
        visits = (self._seen_after[each] for each in OPENINGS)
        weights = [1 + 200 * fmean(len(wanted & seen) for seen in each) ** 2 for each in visits]
        return self._rng.choices(OPENINGS, weights)[0]

    @contextmanager
    def _explained(self):
        try:
            yield
        except Exception as error:
            heading = f"WALK_SEEDS={self._seed} failed at step {len(self.trail)}. The last steps:"
            error.add_note("\n".join([heading, *self.trail[-_SHOWN_ON_FAILURE:]]))
            raise
