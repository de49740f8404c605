"""Matches in threads of their own, which a moderator archives and locks as they go."""

import asyncio

from tests.soak import faults, reading
from tests.soak.ambushes import Moment
from tests.soak.features.base import Feature
from tests.soak.features.duels import Duellists
from tests.soak.tables import BRAWLER, TGT
from tests.support.standin.threads import THREAD_CREATE


def has_card(discord, thread):
    return int(thread["id"]) in discord.messages[int(thread["parent_id"])]


class InThreads(Duellists):
    async def _act(self, action, unruly):
        place = self._some_place()
        if not (unruly and place != self.channel_id and self._random.random() < 0.25):
            await super()._act(action, unruly)
            return
        # Just as a move is made, so that its post meets the change.
        sent = await action()
        how = min(("archived", "locked"), key=lambda each: self._counts[f"threads {each}"])
        threads = self._discord.threads
        self._counts[f"threads {how}"] += 1
        threads.change(place, **{how: True})
        try:
            await self._discord.gateway.flush()
            await self._bot.hears(sent)
            await asyncio.sleep(0.1)
        finally:
            if how == "locked":
                threads.change(place, locked=False)


class Threads(Feature):
    goals = (
        "threads archived",
        "threads locked",
        "matches finished in threads",
        "prose in threads",
    )
    moments = (Moment("kills aimed: a thread started from a card", THREAD_CREATE, has_card),)

    def lay_tables(self, site, server):
        yield InThreads(site(), (BRAWLER, TGT)[server], thread=True)

    def tally(self, books, shown):
        inside = [story for story in books.stories if story.stored_match.parent_id]
        return {
            "threads": len(self._discord.threads.by_id),
            "matches finished in threads": sum(story.fought_out for story in inside),
            "prose in threads": sum(len(story.prose) for story in inside),
        }

    def check(self, evidence):
        threads, without = evidence.discord.threads, []
        for stored_match in (
            story.stored_match
            for story in evidence.books.stories
            if story.stored_match.terms.thread
        ):
            own = [
                key
                for key in threads.under(stored_match.parent_id or stored_match.channel_id)
                if key == stored_match.card.message_id
                or threads.by_id[key]["name"].endswith(f" #{stored_match.id}")
                or _tells_of(evidence.discord, key, stored_match)
            ]
            if own[1:]:
                yield f"threads: match {stored_match.id} has {len(own)}"
            if not stored_match.parent_id:
                without.append(stored_match.id)
        if len(without) > self._counts[faults.THREADS_REFUSED]:
            yield f"threads: matches {without} have none, and fewer were refused"


def _tells_of(discord, thread_id, stored_match):
    turns = filter(None, map(reading.turn, discord.messages[thread_id].values()))
    return next(turns, (None,))[0] == stored_match.id
