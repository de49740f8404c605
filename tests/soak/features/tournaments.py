"""Tournaments, from sign-up to a champion: single elimination, and a round robin."""

from collections import Counter
from functools import partial
from itertools import combinations, count

from bot.model.matches import MatchKind
from rules.brackets import ELIMINATION, ROUND_ROBIN
from tests.soak import faults, reading
from tests.soak.ambushes import Moment
from tests.soak.features.base import Feature
from tests.soak.features.threads import has_card
from tests.soak.tables import BRAWLER, Table, is_restless
from tests.support.standin.threads import THREAD_CREATE

_NUMBERS = count(1)
_NAMES = {form: f"champions: {form}" for form in (ELIMINATION, ROUND_ROBIN)}


class Entrants(Table):
    """`host` is a moderator."""

    def __init__(self, site, size, form):
        super().__init__(site, BRAWLER, size)
        self._terms = {"format": form, "mode": "3dt"}
        self._discord.managers.add(self.host)

    def _choose(self, stalls, unruly):
        # A match whose thread or first post was refused has to be fought again.
        if stalls % 6 == 2:
            return partial(self._command, self.host, "tournament next")
        return super()._choose(stalls, unruly)

    def _begin(self, stalls):
        card = self._card("enter")
        if card and not is_restless(stalls):
            absent = [each for each in self.people if f"Fighter{each}" not in reading.rolls(card)]
            return (
                self._press(card, self._random.choice(absent), "enter") if absent else self._start()
            )
        # Any of its posts may have been refused, so they try whatever could be wanting.
        joining = partial(self._command, self._random.choice(self.people), "tournament join")
        return (
            self._random.choice((joining, self._start(), self._create)) if stalls else self._create
        )

    def _start(self):
        return partial(self._command, self.host, "tournament start")

    async def _create(self):
        name = f"Cup {next(_NUMBERS)}"
        return await self._command(self.host, "tournament create", name=name, **self._terms)


class Tournaments(Feature):
    goals = (*_NAMES.values(), faults.AFTER_A_THREAD)
    moments = (
        Moment("kills aimed: a thread started alone", THREAD_CREATE, lambda *a: not has_card(*a)),
    )

    def lay_tables(self, site, server):
        yield Entrants(site(), 3, ROUND_ROBIN) if server else Entrants(site(), 4, ELIMINATION)

    def tally(self, books, shown):
        finished = [each.format for each in books.tournaments if each.status == "finished"]
        return {name: finished.count(form) for form, name in _NAMES.items()}

    def check(self, evidence):
        books = evidence.books
        stories = {story.stored_match.id: story for story in books.stories}
        paired = Counter(each.match_id for cup in books.tournaments for each in cup.pairings)
        for key, story in stories.items():
            counts = story.stored_match.kind == MatchKind.TOURNAMENT and not story.is_closed
            if counts and paired[key] != 1:
                yield f"bracket: match {key} is in {paired[key]} pairings"
        for cup in books.tournaments:
            found = [
                *_follows_results(cup, stories),
                *_is_whole(cup),
                *_crowns(cup, evidence.discord),
            ]
            yield from (f"bracket: tournament {cup.id} {each}" for each in found)


def _follows_results(cup, stories):
    for pairing in (each for each in cup.pairings if each.match_id):
        story, seeds = stories[pairing.match_id], (pairing.first, pairing.second)
        stored_match, outcome = story.stored_match, story.stored_match.game.outcome
        if [seat.user_id for seat in stored_match.seats] != [
            cup.entrants[each].user_id for each in seeds
        ]:
            yield f"has other people in match {stored_match.id}"
        if pairing.decided != bool(outcome and not story.is_closed):
            yield f"disagrees on whether match {stored_match.id} is decided"
        elif outcome and outcome.winner is not None and pairing.winner != seeds[outcome.winner]:
            yield f"has the wrong winner of match {stored_match.id}"


def _is_whole(cup):
    if cup.format == ELIMINATION:
        winners = {(each.round, each.slot): each.winner for each in cup.pairings}
        for each in (each for each in cup.pairings if each.round > 1):
            feeding = [winners.get((each.round - 1, 2 * each.slot + side)) for side in (0, 1)]
            if [each.first, each.second] != feeding:
                yield f"has others in round {each.round} than those who won"
    if cup.status == "finished":
        size = len(cup.entrants)
        met = sorted(tuple(sorted((p.first, p.second))) for p in cup.pairings if p.match_id)
        whole = (
            len(met) == size - 1
            if cup.format == ELIMINATION
            else met == [*combinations(range(size), 2)]
        )
        if not (whole and all(each.decided for each in cup.pairings)):
            yield f"finished after the meetings {met}"


def _crowns(cup, discord):
    """An announcement that Discord refuses is given up, so there may be none."""
    posts = (each for each in discord.posts(cup.channel_id) if each["content"].startswith("🏆"))
    named = [
        reading.awaited(m) for m in posts if reading.embed(m)["title"].endswith(f" {cup.name}")
    ]
    if named[1:] or not set(named) <= {cup.entrants[seed].user_id for seed in _best(cup)}:
        yield f"announced {named} as its champion"


def _best(cup):
    if cup.status != "finished":
        return []
    if cup.format == ELIMINATION:
        return [cup.pairings[-1].winner]
    points = Counter()
    for each in (each for each in cup.pairings if each.match_id):
        points.update({each.first: 1, each.second: 1} if each.drawn else {each.winner: 3})
    return [seed for seed in points if points[seed] == max(points.values())]
