"""Typing in character: its writers, the kills that are aimed at them, and their checks."""

from functools import partial

from tests.soak import reading, stored
from tests.soak.ambushes import Moment
from tests.soak.features import typed_checks, writers
from tests.soak.features.base import Feature
from tests.soak.features.typed_checks import Copies
from tests.soak.waiting import until
from tests.support.standin.board import CREATE, DELETE

# After a kill, only this many of each desk's latest messages are checked. At the end, all are.
_RECENT = 50


def _is_copy(discord, message):
    return "webhook_id" in message and reading.spoken(message)


def _is_original(discord, message):
    return "webhook_id" not in message and reading.spoken(message)


class Typing(Feature):
    goals = (*writers.COUNTS, "typed posts copied")
    moments = (
        Moment("kills aimed: a typed post stored, not posted", CREATE, _is_copy, False),
        Moment("kills aimed: a typed post posted, not noted", CREATE, _is_copy),
        Moment("kills aimed: a typed post noted, not deleted", DELETE, _is_original, False),
        Moment("kills aimed: a typed post deleted, not settled", DELETE, _is_original),
    )

    def __init__(self, discord, url, counts):
        super().__init__(discord, url, counts)
        self.desks = []

    def lay_desks(self, *sites):
        self.desks += map(writers.Desk, sites)

    def characters(self):
        return [each for desk in self.desks for each in desk.cast()]

    async def after_a_kill(self, bot):
        for desk in (each for each in self.desks if each.bot is bot):
            await desk.write_one()
        typed = [each for desk in self.desks if desk.bot is bot for each in desk.typed[-_RECENT:]]
        since = min((each.id for each in typed), default=0)
        kept = await stored.ask(self._url, partial(stored.typed, since=since))
        copies = Copies(self._discord, self.desks, since)
        return list(typed_checks.nothing_is_lost(self._discord, typed, copies, kept))

    async def in_the_calm(self):
        """With no fault to excuse it, no tagged message may be left as it was typed."""
        typed = [each for desk in self.desks for each in await desk.write_one_of_each()]
        await until(lambda: not self._left_alone(typed))
        return [f"never copied: typed {each.number}" for each in self._left_alone(typed)]

    def tally(self, books, shown):
        heard = [each.heard for each in self._left_alone(self._typed())]
        return {
            "typed posts copied": sum(not each.owed for each in books.typed.values()),
            "typed posts left: the bot was down": heard.count(False),
            "typed posts left: refused, or killed unstored": heard.count(True),
        }

    def check(self, evidence):
        discord, typed, copies = self._discord, self._typed(), Copies(self._discord, self.desks)
        records = {"the database": evidence.books.dump, "the log": evidence.log}
        yield from typed_checks.nothing_is_lost(discord, typed, copies, evidence.books.typed)
        yield from typed_checks.nothing_is_doubled(discord, typed, copies, evidence.books.typed)
        yield from (f"ghost: {each['id']} was deleted at once" for each in discord.board.ghosts)
        yield from typed_checks.copies_keep_order(copies)
        yield from typed_checks.chat_is_left_alone(discord, typed, evidence.shown, records)

    def _typed(self):
        return [each for desk in self.desks for each in desk.typed]

    def _left_alone(self, typed):
        return [each for each in typed if each.speakers and self._discord.stands(each.message)]
