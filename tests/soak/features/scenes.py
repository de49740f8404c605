"""Scenes: posts in rotation, the game master's checks, and fights with the party."""

from functools import partial
from itertools import count, pairwise

from bot.model.scene_checks import CheckAnswered
from tests.soak import reading
from tests.soak.ambushes import DICE_POSTED, Moment
from tests.soak.features import scene_checks
from tests.soak.features.base import Feature
from tests.soak.features.lobbies import Party
from tests.soak.tables import CASTER, is_restless
from tests.soak.waiting import Stuck, insist
from tests.support.standin.board import CREATE
from tests.support.standin.payloads import User

_NUMBERS = count(1)


class Cast(Party):
    """`host` is the game master, and comes first in the order."""

    def __init__(self, site):
        super().__init__(site, CASTER, 2)
        self._order = [self.host, *self.people]
        self._beats = count()

    async def set_up(self):
        await super().set_up()
        opening = partial(self._command, self.host, "scene open", title="The Ferry Inn")
        if not await insist(opening, lambda: self._card("join-scene")):
            raise Stuck("no scene could be opened")
        for user_id in self.people:
            await self._get_done(f"Fighter{user_id}", user_id, "scene join")

    async def in_the_calm(self):
        """Once round the order. The game master begins it, since a refused line is not made up."""
        before = self._line()
        taking = partial(self._command, self.host, "scene next", member=User(self.host))
        if not await insist(taking, lambda: self._line() != before and self._called() == self.host):
            return [f"cannot go on: the scene in {self.channel_id}"]
        for writer, after in pairwise([*self._order, self.host]):
            if not await insist(
                partial(self._say, writer), lambda was=writer: self._called() != was
            ):
                return [f"scene: a post by {writer} did not move the turn"]
            if self._called() != after:
                return [f"scene: {self._called()} was called after {writer}, and not {after}"]
        return []

    def _begin(self, stalls):
        if not is_restless(stalls) and (card := self._card("start")):
            if any(name.startswith("Fighter") for name in reading.fields(card)):
                return self._start(card)
            return self._press(card, self.host, "withdraw")
        if not is_restless(stalls) and (check := self._card("roll-check")):
            if self._random.random() < 0.2:
                return self._press(check, self.host, "roll-rest")
            return self._press(check, reading.awaited(check), "roll-check")
        say = partial(self._say, self._called() or self.host)
        run = partial(partial, self._command, self.host)
        beats = [
            say,
            run("scene check", characteristic="skill"),
            say,
            run("scene next"),
            say,
            run("scene rest", kind="shelter"),
            partial(self._say, self._random.choice(self._order)),
            run("scene fight"),
            # A rest does nothing for those at 0 HP.
            *(run("scene set", character=f"Fighter{each}", hp=10) for each in self.people),
        ]
        return beats[next(self._beats) % len(beats)]

    async def _say(self, user_id):
        narrating = {"character": "Narrator"} if user_id == self.host else {}
        return await self._command(user_id, "say", post=reading.said(next(_NUMBERS)), **narrating)

    def _line(self):
        return self._latest(reading.is_next_line)

    def _called(self):
        return (line := self._line()) and reading.awaited(line)


class Scenes(Feature):
    goals = (
        "scenes: posts",
        "scenes: lines",
        "scenes: checks rolled",
        "scenes: fights fought out",
        "scenes: posts with dice",
    )
    moments = (
        Moment("kills aimed: a scene's line posted", CREATE, lambda _, m: reading.is_next_line(m)),
        DICE_POSTED,
    )

    def lay_tables(self, site, server):
        yield Cast(site())

    def tally(self, books, shown):
        rolled = (isinstance(each.happening, CheckAnswered) for each in books.happenings)
        fights = (each.fought_out for each in books.stories if each.stored_match.terms.scene_id)
        done = (len(books.said), sum(map(reading.is_next_line, shown)), sum(rolled), sum(fights))
        return dict(
            zip(self.goals, (*done, sum(bool(each.rolls) for each in books.said)), strict=True)
        )

    def check(self, evidence):
        discord, books = evidence.discord, evidence.books
        for scene in (each for each in books.scenes if each.under_way):
            found = [
                *scene_checks.one_line_stands(discord, scene),
                *scene_checks.waits_for_its_fight(scene, books.stories),
                *scene_checks.posts_are_kept(discord, scene, books.said),
                *scene_checks.checks_are_rolled_once(discord, scene, books.happenings),
            ]
            yield from (f"scene: {scene.id} {each}" for each in found)
            rolled_again = scene_checks.inline_dice_are_rolled_once(evidence, scene)
            yield from (f"dice: scene {scene.id} {each}" for each in rolled_again)
