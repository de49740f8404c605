"""Campaigns, in which no coin or item may be made or lost."""

from functools import partial

from rules.actions import Use
from tests.soak import reading, stored
from tests.soak.ambushes import Moment
from tests.soak.features.base import Feature
from tests.soak.features.campaigners import CHANGES, CHAPTERS, REPEATED, Raiders, Traders, drinkers
from tests.support.standin.board import CREATE

_IN_FIGHTS = ("items used in fights", "uses undone in fights", "loot won", "loot taken back")


class Campaigns(Feature):
    goals = (*(f"campaigns: {each}" for each in (*CHANGES, *_IN_FIGHTS)), CHAPTERS, REPEATED)
    moments = (
        Moment("kills aimed: a change of items posted", CREATE, lambda _, m: reading.is_change(m)),
    )

    def lay_tables(self, site, server):
        yield (Traders, Raiders)[server](site(), self._url)

    async def after_a_kill(self, bot):
        def read(conn, table):
            return stored.holdings(conn, table.campaign_id), table.fights.read(conn)

        found = []
        for table in (each for each in self.tables if each.is_served_by(bot)):
            found += _nothing_is_made_or_lost(
                table, *await stored.ask(self._url, partial(read, table=table))
            )
        return found

    def tally(self, books, shown):
        fights = books.stories_in(self.tables[1].channel_id)
        uses = sum(isinstance(step.action, Use) for each in fights for step in each.steps)
        kept = sum(len(drinkers(each)) for each in fights)
        wins = [_wins(each) for each in fights]
        done = (kept, uses - kept, sum(e[-1] for e in wins), sum(any(e[:-1]) for e in wins))
        return {f"campaigns: {name}": n for name, n in zip(_IN_FIGHTS, done, strict=True)}

    def check(self, evidence):
        (traders, _raiders), books = self.tables, evidence.books
        for table in self.tables:
            held = books.holdings[table.campaign_id]
            yield from _nothing_is_made_or_lost(table, held, books.stories_in(table.channel_id))
        yield from _each_change_is_told_once(evidence, traders)
        yield from _chapters_follow(books, traders, self._counts[CHAPTERS] + 1)


def _wins(story):
    """Tells for each of a fight's states whether the party has won in it."""
    side = next(each.side for each in story.stored_match.seats if not each.npc)
    return [bool(each.outcome and each.outcome.winner == side) for each in story.states]


def _nothing_is_made_or_lost(table, held, fights):
    """Holds at every moment, also straight after a kill."""
    if held not in (allowed := table.allowed(fights)):
        due = allowed[0]
        for name, item in sorted(key for key in held | due if held[key] != due[key]):
            yield f"{table.checked}: {name} has {held[name, item]} {item}, not {due[name, item]}"


def _each_change_is_told_once(evidence, traders):
    """A line that Discord refuses is given up, and the log says when one may have been."""
    changes = traders.changes + (evidence.books.holdings[traders.campaign_id] != traders.account)
    lines = sum(map(reading.is_change, evidence.discord.posts(traders.channel_id)))
    refused = evidence.refusals_in(traders.channel_id)
    if not changes - refused <= lines <= changes:
        yield f"changes: {changes} were made, {lines} told, and at most {refused} refused"


def _chapters_follow(books, traders, opened):
    """One more may have been opened than the people have seen."""
    chapters = [each for each in books.scenes if each.campaign_id == traders.campaign_id]
    titles = [each.title for each in chapters]
    if titles not in ([f"Chapter {n + 1}" for n in range(opened + more)] for more in (0, 1)):
        yield f"chapters: {opened} were opened, and the last that are stored are {titles[-5:]}"
    parties = [[role.name for role in each.party] for each in chapters if each.under_way]
    if parties != [traders.names]:
        yield f"chapters: those that are open have the parties {parties}"
