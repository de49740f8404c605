"""Chooses each step of a visit: by chance, but leaning towards what has yet to be accepted."""

from collections import Counter
from functools import partial
from math import prod

from tests.support.world import DAY, HOUR
from tests.walk.reaction_books import EMOJI
from tests.walk.server import PEOPLE
from tests.walk.tally import family
from tests.walk.values import PICTURE

# Weights. A move's own falls each time that it is tried in a visit.
_WANTED, _LEAD, _UNRUN, _UNACCEPTED = 600, 400, 8, 8
_JUST_SHOWN, _CONTROL, _COMMAND = 25, 2, 0.2


class Steering:
    def __init__(self, visit, rng, tally):
        self._visit, self._rng, self._tally = visit, rng, tally
        self._tried = Counter()
        self._chances = [
            (self._use_stale, 4),
            (self._type, 2),
            (self._edit, 0.3),
            (self._react, 4),
            (self._delete, 0.7),
            (self._wait, 0.7),
            (visit.restart, 0.15),
        ]

    async def step(self):
        moves, weights = zip(*self._controls_and_commands(), *self._chances, strict=True)
        await self._rng.choices(moves, weights)[0]()

    async def sweep(self):
        """Uses a stale control of each sort that has not been so used."""
        for sighting in self._stale()[::-1]:
            if not self._tally.stale[sighting.move]:
                await self._use(sighting)

    def _controls_and_commands(self):
        tally, live = self._tally, {}
        for each in self._visit.sightings.all:
            worn = self._tried[each] >= 3
            if not (each.gone or worn or (each.spent and each.opened)):
                live.setdefault(each.move, []).append(each)
        leads = tally.leads(live)
        for move, sightings in live.items():
            latest = sightings[-1]
            opened = latest.owner and latest in self._visit.shown
            weight = (_JUST_SHOWN if opened else _CONTROL) / (1 + tally.accepted[move]) ** 0.5
            weight += _WANTED * (not tally.accepted[move]) + _LEAD * leads.get(move, 0)
            yield partial(self._use_live, sightings), weight / (1 + self._tried[move])
        for move in (*tally.commands, *tally.menus):
            weight = (
                _COMMAND + _UNACCEPTED * (not tally.accepted[move]) + _LEAD * leads.get(move, 0)
            )
            weight = weight * self._luck(move, self._visit.table) + _UNRUN * (
                not tally.chosen[move]
            )
            take = self._command if move in tally.commands else self._menu
            yield partial(take, move), weight / (1 + self._tried[move])

    def _luck(self, move, circumstance):
        return prod(self._tally.luck.of(each, circumstance) for each in (move, family(move)))

    def _who(self, move, message):
        called = self._visit.called_on(message) if message else ()
        weights = [
            self._luck(move, who) ** 0.5
            * self._visit.luck.of(who)
            * (4 if who in called else 1)
            / (1 + 5 * self._tried[move, who])
            for who in PEOPLE
        ]
        return self._rng.choices(PEOPLE, weights)[0]

    def _place(self):
        elsewhere = self._rng.random() < 0.08
        return self._rng.choice(self._visit.server.places()) if elsewhere else self._visit.here

    def _lately(self, among):
        """One of them, and most often the last."""
        return among[-1 - min(int(self._rng.expovariate(0.7)), len(among) - 1)]

    def _note(self, move, who, accepted):
        self._tally.chosen[move] += 1
        self._tried[move] += 1
        self._tried[move, who] += not accepted

    async def _command(self, move):
        place, parameters = self._place(), self._tally.commands[move]
        prompts = [each for each in self._visit.public(place) if each.components]
        who = self._who(move, prompts[-1] if prompts else None)
        share, filled = self._visit.values.share(), {}
        for option in parameters:
            if option.required or self._rng.random() < share:
                value = await self._value(who, move, place, option, filled)
                filled[option.display_name] = value
        self._note(move, who, await self._visit.command(who, move, place, **filled))

    async def _value(self, who, move, place, option, filled):
        own = self._visit.values.option(option)
        if not option.autocomplete:
            return own
        typed = str(own)[:100] if self._rng.random() < 0.15 else ""
        offered = await self._visit.suggestions(
            who, move, place, option.display_name, typed, filled
        )
        return self._rng.choice(offered) if offered and not typed else own

    async def _menu(self, move):
        place = self._place()
        posts = self._visit.public(place)
        # People's own words, typed or in character, rather than the bot's.
        written = [each for each in posts if each.author_name or self._author(each)]
        if among := (written if self._rng.random() < 0.85 else None) or posts:
            who = self._who(move, None)
            self._note(move, who, await self._visit.menu(who, move, place, self._lately(among)))

    async def _use_live(self, sightings):
        sighting = self._lately(sightings)
        self._tried[sighting] += 1
        await self._use(sighting)
        # A refusal changes nothing, so what is wanted may as well be offered to everyone.
        for who in () if sighting.owner else self._rng.sample(PEOPLE, len(PEOPLE)):
            if not (self._tally.accepted[sighting.move] or sighting.stale):
                await self._use(sighting, who)

    async def _use_stale(self):
        if stale := self._stale():
            await self._use(self._rng.choice(stale))

    def _stale(self):
        return [each for each in self._visit.sightings.all if each.stale]

    async def _use(self, sighting, who=None):
        if self._visit.sightings.is_usable(sighting):
            who = who or sighting.owner or self._who(sighting.move, sighting.message)
            self._note(sighting.move, who, await self._visit.use(who, sighting))

    def _author(self, message):
        return self._visit.server.name_of(message.author_id)

    async def _type(self):
        rng = self._rng
        text = rng.choice(("{}", "k:{}", "i:{}", "[{}]")).format(self._visit.values.words())
        files = [PICTURE] * (rng.random() < 0.15 or not text.strip())
        await self._visit.say(rng.choice(PEOPLE), self._place(), text[:2_000], attachments=files)

    async def _edit(self):
        if typed := [each for each in self._visit.public(self._place()) if self._author(each)]:
            await self._visit.edit(self._lately(typed), f"k:{self._visit.values.words('', 1_900)}")

    async def _react(self):
        if posts := [each for each in self._visit.public(self._place()) if each.author_name]:
            who, emoji = self._rng.choice(PEOPLE), self._rng.choice(EMOJI)
            await self._visit.react(who, self._lately(posts), emoji)

    async def _delete(self):
        if posts := self._visit.public(self._place()):
            await self._visit.delete(self._lately(posts))

    async def _wait(self):
        await self._visit.wait(self._rng.choice((HOUR, HOUR, 13 * HOUR, DAY, 3 * DAY, 31 * DAY)))
