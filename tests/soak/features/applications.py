"""A server where only approved characters post, and two moderators decide at the same moment."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import count

from bot.model.arena import Arena
from bot.storage.arena import settings
from tests.soak import reading, stored
from tests.soak.ambushes import Moment
from tests.soak.features.base import Feature
from tests.soak.scripts import NEWCOMERS, Scripted
from tests.soak.tables import TGT
from tests.support.standin.board import CREATE
from tests.support.standin.payloads import User, user

# Each standing that a decision leads to, with the kind of its ruling and of its letter.
_DECISIONS = {"approved": "character-approved", "refused": "character-refused"}
_PLEA = re.compile(r"\bplea(\d+)\b")
_LETTER = re.compile(r"The staff have (approved|refused)[^*]*\*\*Hopeful(\d+)")
_WAITING = "Waiting for the staff's review"
# After a kill, only this many of the latest applications are checked. At the end, all are.
_RECENT = 10


@dataclass
class Application:
    user_id: int
    # What the moderators sent, by the standing that it would lead to.
    presses: dict = field(default_factory=lambda: defaultdict(list))

    @property
    def confirmed(self):
        """Lists the standing for each press whose answer says that it decided."""
        every = ((key, each) for key, sent in self.presses.items() for each in sent)
        return [key for key, each in every if "⚖️" in reading.told([each])]

    @property
    def told(self):
        """Gives the standing that the moderators have been told of, if any."""
        answers = reading.told(each for sent in self.presses.values() for each in sent)
        shown = [each for each in _DECISIONS if f"{each.title()} by the staff" in answers]
        return next(iter(self.confirmed + shown), None)


class Hopefuls(Scripted):
    """`host` and the one of `people` are moderators."""

    plays_in_outage = False

    def __init__(self, site, review_channel_id):
        super().__init__(site, TGT, 1)
        self.review_channel_id, self.applications = review_channel_id, []
        self._discord.managers |= {self.host, *self.people}

    async def set_up(self):
        pass

    def _choose(self, stalls, unruly):
        return self._begin(stalls) if unruly else None

    def _script(self):
        for number in count():
            user_id = next(NEWCOMERS)
            self.applications.append(application := Application(user_id))
            buttons = yield from self._apply(user_id)
            posting = partial(self._post, user_id)
            yield from self._until(_was_heard, posting)
            yield from self._decide(application, *buttons[::2], approves_first=number % 2 == 0)
            self._counts[f"applications: {application.told}"] += 1
            if application.told == "approved":
                yield from self._until(partial(self._has_posted, user_id), posting)
                self._counts["applications: posts once approved"] += 1
            else:
                yield from self._until(_was_heard, posting)

    def _apply(self, user_id):
        """Returns the buttons that approve, ask for changes and refuse."""
        name, run = f"Hopeful{user_id}", partial(partial, self._command)
        making = run(user_id, "sheet create story", name=name, tag="h:text")
        yield from self._until(lambda sent: name in reading.told(sent), making)
        opening = run(user_id, "sheet apply")
        (send,) = yield from self._until(partial(reading.offered, "apply-send"), opening)
        sending = partial(self._control, user_id, send["custom_id"])
        yield from self._until(lambda sent: _WAITING in reading.told(sent), sending)

        def buttons(sent):
            post = self._latest(reading.embed, self.review_channel_id)
            posted = post and name in str(post) and reading.controls(post, "review-decide")
            return posted or reading.offered("review-decide", sent)

        # The queue has the application even if its post was refused.
        return (
            yield from self._until(buttons, run(self.host, "mod approve", member=User(user_id)))
        )

    def _decide(self, application, approve, refuse, *, approves_first):
        presses = {
            "approved": partial(self._control, self.host, approve["custom_id"]),
            "refused": (yield from self._form(self.people[0], refuse["custom_id"], reason="No.")),
        }

        async def at_once():
            # An approval takes two transactions, so it is given a start that lets it win at times.
            for key in sorted(presses, reverse=not approves_first):
                application.presses[key].append(sent := await presses[key]())
                if approves_first:
                    await self._bot.hears(sent)
            return sent

        yield from self._until(lambda _: application.told, at_once)

    async def _post(self, user_id):
        """Tries both ways of posting."""
        text = f"plea{user_id}"
        self._discord.board.post(self.channel_id, {"content": f"h:{text}"}, user(user_id))
        return await self._command(user_id, "say", post=text)

    def _has_posted(self, user_id, _sent):
        last = self._latest(_speaker)
        return last and _speaker(last) == user_id


def _was_heard(sent):
    return any(each.heard for each in sent)


def _speaker(message):
    """Gives the applicant whose words the bot has posted in this message."""
    found = message["author"]["bot"] and _PLEA.search(message["content"])
    return found and int(found[1])


def _awaits_review(message):
    return _WAITING in message["content"] and not message["flags"]


class Applications(Feature):
    # The rule on who may post holds for a whole server, so they have one to themselves.
    servers = (2,)
    goals = tuple(f"applications: {each}" for each in (*_DECISIONS, "posts once approved"))
    moments = (
        Moment("kills aimed: an application posted", CREATE, lambda _, m: _awaits_review(m)),
    )

    def lay_tables(self, site, server):
        yield Hopefuls(site(), site().channel_id)

    async def prepare(self):
        (table,) = self.tables
        arena = Arena(
            guild_id=table.guild_id, review_channel_id=table.review_channel_id, approved_only=True
        )
        await stored.change(self._url, lambda conn: settings.save(conn, arena))

    async def after_a_kill(self, bot):
        (table,) = self.tables

        def read(conn):
            return stored.standings(conn), stored.rulings(conn, *_DECISIONS.values())

        if not table.is_served_by(bot):
            return []
        standings, rulings = await stored.ask(self._url, read)
        return list(_decided_once(table.applications[-_RECENT:], standings, rulings))

    def check(self, evidence):
        (table,), books = self.tables, evidence.books
        yield from _decided_once(table.applications, books.standings, books.rulings)
        yield from _only_the_approved_post(evidence)
        letters = _letters(evidence, table)
        posts = Counter(reading.awaited(each) for each in evidence.shown if _awaits_review(each))
        for each in table.applications:
            if each.told and (each.told, each.user_id) not in letters:
                yield f"letter: {each.user_id} was {each.told}, and has no letter that says so"
            if posts[each.user_id] > 1:
                yield f"duplicate: the application of {each.user_id}"


def _decided_once(applications, standings, rulings):
    """Holds at every moment, also straight after a kill."""
    audited = defaultdict(list)
    for each in (each for each in rulings if each.what in _DECISIONS.values()):
        audited[each.user_id].append(each.what)
    for each in applications:
        user_id, told, ruled = each.user_id, each.told, audited[each.user_id]
        if each.confirmed[1:] or ruled[1:]:
            yield f"decided twice: the application of {user_id}"
        elif told and (standings[user_id], ruled) != (told, [_DECISIONS[told]]):
            yield f"application: {user_id} was {told}, is {standings[user_id]}, audited as {ruled}"


def _only_the_approved_post(evidence):
    approvals = (each for each in evidence.books.rulings if each.what == _DECISIONS["approved"])
    approved_at = {each.user_id: each.created_at for each in approvals}
    for message in filter(_speaker, evidence.shown):
        user_id, when = _speaker(message), datetime.fromisoformat(message["timestamp"])
        if user_id not in approved_at or when < approved_at[user_id]:
            yield f"unapproved: {user_id} has posted"


def _letters(evidence, table):
    """A letter has come by direct message or beside an answer, or else is still stored."""
    discord = evidence.discord
    private = [*discord.messages[table.channel_id].values()]
    private += (message for each in discord.whispers.values() for message in each)
    found = filter(None, (_LETTER.search(each["content"]) for each in private))
    waiting = {(kind.removeprefix("character-"), key) for kind, key in evidence.books.letters}
    return waiting | {(each[1], int(each[2])) for each in found}
