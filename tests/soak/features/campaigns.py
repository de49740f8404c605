"""Campaigns, in which no coin or item may be made or lost."""

from functools import partial

from rules.actions import Use
from tests.soak import reading, stored
from tests.soak.ambushes import Moment
from tests.soak.features.base import Feature
from tests.soak.features.campaigners import CHANGES, CHAPTERS, Raiders, Traders, drinkers
from tests.support.standin.board import CREATE

_IN_FIGHTS = ("items used in fights", "uses undone in fights", "loot won", "loot taken back")


class Campaigns(Feature):
    goals = (*(f"campaigns: {each}" for each in (*CHANGES, *_IN_FIGHTS)), CHAPTERS)
    moments = (
        Moment("kills aimed: a change of items posted", CREATE, lambda _, m: reading.is_change(m)),
    )

    def lay_tables(self, site, server):
        yield (Traders, Raiders)[server](site(), self._url)

    async def after_a_kill(self, bot):
        traders = self.tables[0]
        # An answer that came just before the kill may move their account while this reads.
        allowed = traders.allowed()
        question = partial(stored.holdings, campaign_id=traders.campaign_id)
        held = await stored.ask(self._url, question)
        allowed += traders.allowed()
        return [] if held in allowed else [_differences("holdings", held, traders.account)]

    def tally(self, books, shown):
        fights = self._fights(books)
        uses = sum(isinstance(step.action, Use) for each in fights for step in each.steps)
        kept = sum(len(drinkers(each)) for each in fights)
        wins = [_wins(each) for each in fights]
        done = (kept, uses - kept, sum(e[-1] for e in wins), sum(any(e[:-1]) for e in wins))
        return {f"campaigns: {name}": n for name, n in zip(_IN_FIGHTS, done, strict=True)}

    def check(self, evidence):
        (traders, raiders), books = self.tables, evidence.books
        if (held := books.holdings[traders.campaign_id]) not in traders.allowed():
            yield _differences("holdings", held, traders.account)
        else:
            yield from _each_change_is_told_once(evidence, traders, held)
        due = raiders.holdings_after(self._fights(books))
        if (held := books.holdings[raiders.campaign_id]) != due:
            yield _differences("loot", held, due)
        yield from _chapters_follow(books, traders, self._counts[CHAPTERS] + 1)

    def _fights(self, books):
        channel_id = self.tables[1].channel_id
        return [each for each in books.stories if each.stored_match.channel_id == channel_id]


def _wins(story):
    """Tells for each of a fight's states whether the party has won in it."""
    side = next(each.side for each in story.stored_match.seats if not each.npc)
    return [bool(each.outcome and each.outcome.winner == side) for each in story.states]


def _differences(kind, held, due):
    wrong = sorted(key for key in held.keys() | due.keys() if held[key] != due[key])
    return f"{kind}: " + "; ".join(
        f"{name} has {held[name, item]} {item}, and not {due[name, item]}" for name, item in wrong
    )


def _each_change_is_told_once(evidence, traders, held):
    """A line that Discord refuses is given up, and the log says when one may have been."""
    changes = traders.changes + (held != traders.account)
    lines = sum(map(reading.is_change, evidence.discord.posts(traders.channel_id)))
    refused = evidence.log.count(f"Could not post in channel {traders.channel_id}: 403")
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
