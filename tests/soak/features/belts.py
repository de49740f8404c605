"""A belt that newcomers fight for, while a moderator overrules its matches and vacates it."""

import re
from functools import partial
from itertools import count

from bot.ui.arena.belt_ids import BeltIds
from tests.soak import reading, stored
from tests.soak.features.base import Feature
from tests.soak.scripts import NEWCOMERS, Scripted
from tests.soak.tables import BRAWLER
from tests.support.standin.payloads import OWNER_ID

_VACANCY = re.compile(r"Taken from character (\d+)")


class Contenders(Scripted):
    """`host` is a moderator. Every challenger is new, since the same two may meet only thrice."""

    def __init__(self, site):
        super().__init__(site, BRAWLER, 1)
        self.role = self._discord.roles.add(self.guild_id, "Champion")
        self._discord.managers |= {self.host, OWNER_ID}
        self._belt_id = None
        self.matches = stored.ChannelStories(self.channel_id)

    async def set_up(self):
        making = partial(self._command, OWNER_ID, "arena rewards", belt="Iron", role=self.role)
        sent = await self._insist("belt-challenge", making)
        (button,) = reading.offered("belt-challenge", sent)
        self._belt_id = int(button["custom_id"].split(":")[2])

    def _script(self):
        finales = []
        for number in count():
            finales.append((yield from self._title_match()))
            if number % 3 == 0:
                yield from self._overrule(finales.pop(self._random.randrange(len(finales))))
            elif number % 3 == 1:
                yield from self._vacate()
            del finales[:-4]

    def _newcomer(self):
        user_id = next(NEWCOMERS)
        name = f"Fighter{user_id}"
        making = partial(self._command, user_id, "sheet create 3dt", name=name, **self._stats)
        yield from self._until(lambda sent: name in reading.told(sent), making)
        return user_id

    def _title_match(self):
        """Returns its last post."""
        challenger, rival = (yield from self._newcomer()), None
        earlier, _step = self._last_turn()
        asking = partial(self._control, challenger, BeltIds.CHALLENGE.id(self._belt_id))
        tries = count()

        def go_on():
            # The latest card may be an old one, which can no longer be accepted.
            if next(tries) % 6 == 0 or not (card := self._card("accept")):
                return asking()
            named = int(re.findall(r"<@(\d+)>", card["content"])[-1])
            return self._press(card, rival or named if is_open() else named, "accept")()

        def is_open():
            return "anyone who dares" in (self._card("accept") or {}).get("content", "")

        def has_begun(_sent):
            return self._last_turn()[0] != earlier

        yield from self._until(lambda sent: has_begun(sent) or is_open(), go_on)
        if not has_begun(()):
            rival = yield from self._newcomer()
            yield from self._until(has_begun, go_on)
        status = partial(self._command, self.host, "duel status")
        return (yield from self._until(lambda _: self._finale(), status))

    def _overrule(self, finale):
        match_id, step = reading.turn(finale)
        loser = next((each for each in reading.board(finale) if " HP 0/" in each), "void")
        outcome = "void" if self._random.random() < 0.3 else loser.partition(" · ")[0]
        asking = partial(self._command, self.host, "mod end", outcome=outcome, match=str(match_id))
        (button,) = yield from self._until(partial(reading.offered, "overrule"), asking)
        tries = count()

        def go_on():
            if next(tries) % 2:
                return self._command(self.host, "duel status")
            return self._control(self.host, button["custom_id"])

        yield from self._until(lambda _: self._last_turn() == (match_id, step + 1), go_on)

    def _vacate(self):
        opening = partial(self._control, self.host, BeltIds.PAGE.id(self._belt_id, 0))
        page = partial(reading.offered, ("belt-page", "belt-ask-vacate"))
        for button in (yield from self._until(page, opening)):
            if ":belt-ask-vacate:" in (custom_id := button["custom_id"]):
                reason = f"Taken from character {custom_id.split(':')[3]}"
                send = yield from self._form(self.host, custom_id, reason=reason)
                yield from self._until(reading.told, send)

    def _last_turn(self):
        return ((last := self._latest(reading.turn)) and reading.turn(last)) or (0, 0)

    def _finale(self):
        last = self._latest(reading.turn)
        return last and reading.is_finale(last) and dict(last)


class Belts(Feature):
    servers = (1,)
    goals = ("belts: title matches", "belts: results overruled", "belts: vacancies")

    def lay_tables(self, site, server):
        yield Contenders(site())

    async def after_a_kill(self, bot):
        (table,) = self.tables

        def read(conn):
            rulings = stored.rulings(conn, "belt-vacated")
            return stored.belt_lines(conn), *_line(table.matches.read(conn), rulings)

        if not table.is_served_by(bot):
            return []
        return list(_follows_the_results(*await stored.ask(self._url, read)))

    def tally(self, books, shown):
        stories = books.stories_in(self.tables[0].channel_id)
        reasons = [end.reason for each in stories if (end := each.stored_match.game.outcome)]
        ruled = reasons.count("ruling") + reasons.count("void")
        done = (len(reasons), ruled, len(_vacancies(books.rulings)))
        return dict(zip(self.goals, done, strict=True))

    def check(self, evidence):
        (table,), books = self.tables, evidence.books
        holder, line = _line(books.stories_in(table.channel_id), books.rulings)
        yield from _follows_the_results(books.belts, holder, line)
        held = evidence.discord.roles.held.items()
        wearers = [user_id for (_guild, user_id), ids in held if int(table.role["id"]) in ids]
        if wearers != ([holder.user_id] if holder else []):
            yield f"belt's role: {wearers} have it, and its holder is {holder and holder.name}"


def _follows_the_results(belts, holder, line):
    """Holds at every moment, also straight after a kill."""
    ((belt, stored_line),) = belts
    if belt.holder_id != (holder and holder.character_id):
        yield f"belt: character {belt.holder_id} holds it, and {holder and holder.name} should"
    if (found := [[e.effect, e.name, e.defences] for e in reversed(stored_line)]) != line:
        yield f"belt's line: it ends in {found[-4:]}, and should end in {line[-4:]}"


def _vacancies(rulings):
    """Gives the time of each, and the character whom the moderator meant."""
    meant = ((each.created_at, _VACANCY.fullmatch(each.reason)) for each in rulings)
    return [(when, int(found[1])) for when, found in meant if found]


def _line(stories, rulings):
    """Follows docs/reference/belts.md, to the holder's seat and the line of holders."""
    results = [(e.taken_at[0], e.stored_match) for e in stories if e.stored_match.game.outcome]
    holder, line, reign = None, [], None
    for _when, event in sorted(results + _vacancies(rulings), key=lambda each: each[0]):
        if isinstance(event, int):
            if holder and holder.character_id == event:
                holder = None
                line.append(["vacated", None, 0])
            continue
        outcome = event.game.outcome
        winner = next((each for each in event.seats if each.side == outcome.winner), None)
        if outcome.reason in ("void", "closed") or not (holder or winner):
            continue
        if holder and holder.name not in event.names:
            line.append(["uncounted", winner and winner.name, 0])
        elif holder and (winner is None or winner.name == holder.name):
            reign[2] += 1
        else:
            holder, reign = winner, ["won", winner.name, 0]
            line.append(reign)
    return holder, line
