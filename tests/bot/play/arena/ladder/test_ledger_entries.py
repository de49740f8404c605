import random
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event

from bot.model.arena import LedgerLine
from bot.model.matches import MatchKind, StoredMatch
from bot.play.arena.ladder import ledger_entries, rerating
from bot.play.arena.settings import server_setup
from bot.play.characters import creation
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.storage.account import erasure
from bot.storage.arena import ledger
from bot.storage.arena.tables import results
from bot.storage.database import Database
from bot.storage.fights import matches
from rules.errors import Refusal
from rules.state import MOST_FIGHTERS
from tests.support.ledgers import ladder_of, lines_of, recount

GUILD, START = 1, datetime(2030, 1, 1, tzinfo=UTC)
WORTH = {"win": 10, "draw": 5, "loss": 3}


@pytest.fixture
async def engine(database_url):
    database = Database(database_url)
    await database.open()
    yield Engine(database, lambda: START)
    await database.close()


def member(user_id):
    return Caller(user_id=user_id, name="Someone", guild_id=GUILD, channel_id=2, manages=True)


class Books:
    """The kept books, and beside them a ledger that is gone through whole after each change."""

    def __init__(self, engine):
        self.engine, self.now, self.season = engine, START, 1
        self.sheets, self.matches, self.archived = {}, {}, {}
        # By sheet: what moderators gave, and the debts forgiven by match.
        self.given, self.forgiven = Counter(), defaultdict(dict)

    async def do(self, step, *arguments, **named):
        """Runs one of its methods, in a transaction."""

        def run(ctx):
            self.ctx = ctx
            return step(*arguments, **named)

        return await self.engine.ask(run)

    def sheet(self, user_id):
        if user_id not in self.sheets:
            made = creation.create(self.ctx, member(user_id), "tgt", "Hero", {}, "Lil'Beasty")
            self.sheets[user_id] = made.character.sheets[0].id
        return self.sheets[user_id]

    def lines(self, sides, outcomes, *, repeats=None, days=7, flaw=None, stock=()):
        """For a new match. `sides` are lists of people."""
        stored_match = StoredMatch(
            guild_id=GUILD,
            channel_id=2,
            host_id=None,
            kind=MatchKind.LOBBY,
            mode="tgt",
            created_at=START,
        )
        matches.add(self.ctx.conn, stored_match)
        seated = [(side, user_id) for side, people in enumerate(sides) for user_id in people]
        return [
            LedgerLine(
                guild_id=GUILD,
                match_id=stored_match.id,
                seat=seat,
                system="tgt",
                season=self.season,
                ended_at=self.now,
                user_id=user_id,
                sheet_id=None if user_id in stock else self.sheet(user_id),
                side=side,
                outcome=outcomes[side],
                attacks=1,
                hits=1,
                worth=WORTH[outcomes[side]],
                flaw=flaw,
                repeat_matches=repeats,
                repeat_days=days,
            )
            for seat, (side, user_id) in enumerate(seated)
        ]

    def duel(self, winner, loser, **terms):
        self.now += timedelta(minutes=1)
        lines = self.lines([[winner], [loser]], ["win", "loss"], **terms)
        ledger_entries.post(self.ctx, [], lines)
        return lines

    def void(self, lines):
        """Returns how many statements that took, and how many rows they changed."""
        changed = []

        def note(conn, cursor, statement, *_):
            changed.append(0 if statement.startswith("SELECT") else max(cursor.rowcount, 0))

        old = ledger.of_match(self.ctx.conn, lines[0].match_id)
        event.listen(self.ctx.conn, "after_cursor_execute", note)
        ledger_entries.post(self.ctx, old, [replace(line, flaw=ledger.VOID) for line in old])
        event.remove(self.ctx.conn, "after_cursor_execute", note)
        return len(changed), sum(changed)

    def restore(self, lines):
        ledger_entries.post(self.ctx, ledger.of_match(self.ctx.conn, lines[0].match_id), lines)
        self.settle()

    def post(self, new):
        match_id = new[0].match_id
        ledger_entries.post(self.ctx, ledger.of_match(self.ctx.conn, match_id), new)
        old = self.matches.get(match_id, [])
        stands = new[0].flaw is None and any(line.counted for line in old)
        self.matches[match_id] = [replace(line, counted=stands) for line in new]
        before = [(line, line.counted) for line in self.whole()]
        recount(self.whole(), season=None)
        turned = [line for line, was in before if line.counted != was]
        for sheet_id in {line.sheet_id for line in (*old, *new, *turned)} if old else ():
            self.forgiven[sheet_id].pop(match_id, None)
            self.forgiven[sheet_id][match_id] = max(0, -self.xp(sheet_id))

    def whole(self):
        lines = [line for match in self.matches.values() for line in match]
        return sorted(lines, key=lambda line: (line.ended_at, line.match_id, line.seat))

    def xp(self, sheet_id):
        own = [line for line in self.whole() if line.sheet_id == sheet_id and line.counted]
        extra = self.given[sheet_id] + sum(self.forgiven[sheet_id].values())
        return sum(line.worth for line in own) + extra

    def ladder(self, lines):
        whole = recount(lines, self.season)
        return {key: whole[key] for key in self.sheets.values() if key in whole}

    def settle(self):
        slices = 0
        while rerating.go_on(self.ctx, 0):
            slices += 1
            assert slices < 1_000
        return slices


class Walk(Books):
    def __init__(self, engine, seed):
        super().__init__(engine)
        self.random, self.people, self.reopened = random.Random(seed), [*range(1, 6)], set()

    def outcomes(self, sides):
        winner = self.random.randrange(sides + 1)
        return [
            "draw" if winner == sides else "win" if n == winner else "loss" for n in range(sides)
        ]

    def finish(self):
        pick = self.random.choice
        self.now += timedelta(hours=pick([0, 0, 1, 12, 24]))
        a, b, c, d = self.random.sample(self.people, 4)
        sides = pick([[[a], [b]]] * 4 + [[[a, b], [c, d]], [[a], [b], [c]]])
        terms = {"repeats": pick([None, 1, 2, 2, 3]), "days": pick([1, 2, 7])}
        terms |= {"flaw": pick([None] * 9 + ["early"]), "stock": pick([()] * 5 + [(a,)])}
        self.post(self.lines(sides, self.outcomes(len(sides)), **terms))

    def overrule(self):
        lines = self.random.choice([*self.matches.values()])
        outcomes = self.outcomes(lines[-1].side + 1)
        # A match that was reopened ends anew, and keeps its season.
        ended_at = self.now if lines[0].match_id in self.reopened else lines[0].ended_at
        self.reopened.discard(lines[0].match_id)
        self.post(
            [
                replace(
                    line,
                    flaw=None,
                    ended_at=ended_at,
                    outcome=outcomes[line.side],
                    worth=WORTH[outcomes[line.side]],
                    sheet_id=line.sheet_id if line.user_id else None,
                )
                for line in lines
            ]
        )

    def void_or_undo(self):
        lines = self.random.choice([*self.matches.values()])
        self.post([replace(line, flaw=ledger.VOID) for line in lines])
        if self.random.random() < 0.5:
            self.reopened.add(lines[0].match_id)

    def fine(self):
        sheet_id = self.sheet(self.random.choice(self.people))
        amount = -self.xp(sheet_id)
        ledger.correct(self.ctx.conn, sheet_id, amount)
        self.given[sheet_id] += amount

    def erase(self):
        user_id = self.people.pop(self.random.randrange(len(self.people)))
        self.people.append(max(user_id, *self.people) + 1)
        erasure.erase_person(self.ctx.conn, user_id)
        self.sheets.pop(user_id, None)
        for line in self.whole():
            line.user_id = None if line.user_id == user_id else line.user_id

    def new_season(self):
        try:
            server_setup.new_season(self.ctx, member(99), self.season)
        except Refusal:
            assert self.settle()
            return
        self.archived[self.season] = self.ladder(self.whole())
        self.season += 1

    def upgrade(self):
        """Leaves the lines as the migration does."""
        stale = results.c.counted & (results.c.season == self.season)
        self.ctx.conn.execute(results.update().values(rating=None, stale=stale))

    def one_slice(self):
        rerating.go_on(self.ctx, 0)

    def compare(self):
        conn = self.ctx.conn
        stored = [(line.match_id, line.counted) for line in lines_of(conn, GUILD)]
        assert stored == [(line.match_id, line.counted) for line in self.whole()]
        for sheet_id in self.sheets.values():
            assert ledger.xp(conn, sheet_id) == self.xp(sheet_id)
        self.settle()
        for season, ladder in (self.archived | {self.season: self.ladder(self.whole())}).items():
            kept = {key: each for key, each in ladder.items() if key in self.sheets.values()}
            assert ladder_of(conn, GUILD, season) == kept


@pytest.mark.parametrize("seed", range(3))
async def test_any_history_comes_to_the_same_as_a_whole_recount(engine, monkeypatch, seed):
    # So small that nearly every change is made while the last is still being worked through.
    monkeypatch.setattr(rerating, "BATCH", 6)

    books = Walk(engine, seed)
    weights = {
        books.finish: 40,
        books.overrule: 16,
        books.void_or_undo: 14,
        books.one_slice: 12,
        books.compare: 6,
        books.fine: 4,
        books.erase: 2,
        books.new_season: 2,
        books.upgrade: 1,
    }
    steps = books.random.choices([*weights], [*weights.values()], k=130)
    for step in (books.finish, *steps, books.compare):
        await books.do(step)


def test_a_batch_has_room_for_the_largest_match():
    assert rerating.BATCH > MOST_FIGHTERS


async def test_a_change_costs_the_same_however_long_the_ledger(engine, monkeypatch):
    monkeypatch.setattr(rerating, "BATCH", 20)

    books, costs = Books(engine), []
    oldest = await books.do(books.duel, 1, 2, repeats=3)
    for _ in range(2):
        for number in range(rerating.BATCH):
            newest = await books.do(books.duel, 1 + number % 2, 3 + number % 5)
        for lines, is_left_to_do in ((newest, False), (oldest, True)):
            costs.append(await books.do(books.void, lines))
            assert bool(await books.do(books.settle)) == is_left_to_do
            await books.do(books.restore, lines)
    assert costs[:2] == costs[2:]


async def test_a_change_goes_no_further_than_those_whom_it_touches(engine, monkeypatch):
    monkeypatch.setattr(rerating, "BATCH", 6)
    books = Books(engine)
    oldest = await books.do(books.duel, 1, 2)
    for pair in [(3, 4)] * 12 + [(2, 5)]:
        await books.do(books.duel, *pair)
    await books.do(books.void, oldest)
    assert await books.do(books.settle) == 1
    lines = await engine.database.transact(lambda conn: lines_of(conn, GUILD))
    ladder = await engine.database.transact(lambda conn: ladder_of(conn, GUILD, 1))
    assert ladder == books.ladder(lines)
