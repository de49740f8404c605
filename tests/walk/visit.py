"""The things that people can do in one server. Each is noted, and what follows it is checked."""

import re
from contextlib import suppress
from reprlib import Repr

from discord import ComponentType
from simcord import BackendError, ResponseMessage

from tests.support.discord_limits import walk
from tests.walk.reaction_books import ReactionCheck
from tests.walk.server import Server
from tests.walk.sightings import Sightings
from tests.walk.tally import Luck, family
from tests.walk.values import Values

# Seconds between two steps, so that no two matches end at the same instant.
_TICK = 0.01
_BRIEFLY = Repr()
_BRIEFLY.maxdict, _BRIEFLY.maxstring, _BRIEFLY.maxother = 12, 40, 60


class Visit:
    """Whatever a person does returns whether it was accepted. People go by name."""

    def __init__(self, world, rng, watch, tally, trail):
        self.world, self._watch, self._tally, self._trail = world, watch, tally, trail
        self.server = Server(world)
        self.sightings = Sightings(self.server)
        self.values = Values(rng, self.server)
        # Where the action is, and the controls that the last step brought up.
        self.here, self.shown = None, []
        # The opening that was last played, and how people have fared since.
        self.table, self.luck = None, Luck()
        # The kinds of control that a script has looked for, whether or not they were there.
        self.sought = set()

    def require(self, faults):
        if faults := list(faults):
            raise AssertionError("\n".join(faults))

    async def command(self, who, command, place=None, /, **options):
        place = place or self.here
        doing = self.server.members[who].slash(place, command.removeprefix("/"), **options)
        given = _BRIEFLY.repr({key: getattr(each, "name", each) for key, each in options.items()})
        return await self._move(command, who, f"{who} in {place.name}: {command} {given}", doing)

    async def suggestions(self, who, command, place, option, typed, filled):
        member, name = self.server.members[who], command.removeprefix("/")
        offered = []

        async def ask():
            offered.extend(await member.autocomplete(place, name, option, typed, **filled))

        await self._step(f"{who} in {place.name}: {command} {option}:{typed[:20]!r}…", ask())
        return [each["value"] for each in offered]

    async def menu(self, who, name, place, message):
        target = ResponseMessage(self.world.env, message)
        doing = self.server.members[who].context_menu(place, name, target)
        what = f"{who} in {place.name}: {name} on {message.content[:30]!r}"
        return await self._move(name, who, what, doing)

    async def use(self, who, sighting, **filled):
        member, component = self.server.members[who], sighting.component
        custom_id, given = component["custom_id"], ""
        message = sighting.message and ResponseMessage(self.world.env, sighting.message)
        if sighting.opened:
            fields = [each for each in walk(component["components"]) if "custom_id" in each]
            # A script's words go into whichever form came up, so chance fills what it still needs.
            lacking = [e for e in fields if e.get("required") and e["custom_id"] not in filled]
            given = self.values.form(lacking if filled else fields) | filled
            doing = member.submit_modal(sighting.opened, given)
        elif component["type"] == ComponentType.button.value:
            doing = member.click(message, custom_id=custom_id)
        else:
            given = filled.get("chosen") or self.values.chosen(component)
            doing = member.select(message, given, custom_id=custom_id)

        async def as_it_was():
            with self.sightings.as_it_was(sighting):
                return await doing

        age = "stale" if sighting.stale else "live"
        what = f"{who} in {sighting.place.name}: {age} {custom_id} {given and _BRIEFLY.repr(given)}"
        if sighting.stale:
            self._tally.stale[sighting.move] += 1
            return await self._step(what, as_it_was())
        sighting.spent = await self._move(sighting.move, who, what, as_it_was())
        return sighting.spent

    async def press(self, who, act, **filled):
        """The latest live control of that kind, if there is one. A form takes `filled`."""
        self.sought.add(act.name)
        own = (each for each in reversed(self.sightings.all) if each.owner in (None, who))
        found = next((each for each in own if each.kind == act.name and not each.gone), None)
        return found is not None and await self.use(who, found, **filled)

    async def tap(self, who, custom_id, **filled):
        """Uses the latest live control with exactly that id, if there is one."""
        own = (each for each in reversed(self.sightings.all) if each.owner in (None, who))
        live = (each for each in own if not each.gone)
        found = next((each for each in live if each.component["custom_id"] == custom_id), None)
        return found is not None and await self.use(who, found, **filled)

    async def say(self, who, place, text, **options):
        async def send():
            # simcord looks for the message afterwards, and it may have been replaced by then.
            with suppress(BackendError):
                await self.server.members[who].send(place, text, **options)

        await self._step(f"{who} in {place.name}: types {_BRIEFLY.repr(text)}", send())

    async def edit(self, message, text):
        who = self.server.name_of(message.author_id)
        doing = self.server.members[who].edit(ResponseMessage(self.world.env, message), text)
        await self._step(f"{who} edits {message.content[:30]!r}", doing)

    async def react(self, who, message, emoji):
        check = ReactionCheck(self, who, message, emoji)
        await check.begin()
        doing = self.server.members[who].react(ResponseMessage(self.world.env, message), emoji)
        await self._step(f"{who} reacts with {emoji} to {message.content[:30]!r}", doing)
        self.require(await check.faults())
        self._tally.note_shown("reaction", self.shown)

    async def delete(self, message):
        doing = self.server.members["admin"].delete(ResponseMessage(self.world.env, message))
        await self._step(f"admin deletes {message.content[:30]!r}", doing)

    async def delete_channel(self, place):
        async def delete():
            self.world.env.backend.delete_channel(place.id)
            await self.world.env.settle()

        await self._step(f"{place.name} is deleted", delete())
        self.sightings.all = [each for each in self.sightings.all if each.place.id != place.id]

    async def wait(self, seconds):
        await self._step(f"{seconds} s pass", self.world.wait(seconds))
        self._tally.note_shown("time", self.shown)

    async def restart(self):
        await self._step("the bot restarts", self.world.restart())

    def public(self, place):
        return [each for each in self.server.messages(place).values() if not each.is_ephemeral]

    def called_on(self, message):
        """The people whom it mentions."""
        return [self.server.name_of(int(each)) for each in re.findall(r"<@(\d+)>", message.content)]

    async def _move(self, move, who, what, doing):
        accepted = await self._step(what, doing)
        self._tally.accepted[move] += accepted
        self._tally.note_shown(move, self.shown)
        for each in {move, family(move)}:
            self._tally.luck.note(each, who, accepted=accepted)
            self._tally.luck.note(each, self.table, accepted=accepted)
        self.luck.note(who, accepted=accepted)
        return accepted

    async def _step(self, what, doing):
        interactions = self.world.env.backend.interactions
        before, self._watch.refusal = len(interactions), None
        self._trail.append(what)
        result = await doing
        self.world.env.backend.advance_clock(_TICK)
        record = next(reversed(interactions.values())) if len(interactions) > before else None
        if self._watch.refusal:
            self._trail[-1] += f" -> {self._watch.refusal}"
        self.require(self._watch.faults(self.server, record))
        self.shown = self.sightings.look()
        if record and record.modal:
            self.shown.append(self.sightings.add_form(result, record))
        self.here = next((each.place for each in self.shown[::-1] if not each.owner), self.here)
        return not self._watch.refusal
