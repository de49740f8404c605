"""Uses all that an ordinary member can, and stops at the first marked word that they are shown."""

import re
from collections import Counter, deque
from dataclasses import replace

from discord import AppCommandOptionType as Option
from discord import ComponentType
from simcord import ResponseMessage

from tests.support.discord_limits import walk
from tests.support.world import controls
from tests.walk.marks import BESIDE, PREFIX
from tests.walk.onlooker import parts_of, written
from tests.walk.reaction_books import EMOJI
from tests.walk.server import REFEREE
from tests.walk.sightings import Sighting, kind_of
from tests.walk.town import OUTSIDER

# A kind of control is used this many times at most, and one that differs only in its numbers twice.
_OF_A_KIND, _ALIKE = 3, 2
_CHOICES_IN_A_MENU = 4
# Whatever is named so is put off until the end, since less can be seen after it.
_PARTING = re.compile("leave|delete|erase|close|hand-over")
_STAFF = ("dave", "admin")
_FOR_STAFF_ONLY = ("not-a-moderator", "not-a-manager")


class Outsider:
    def __init__(self, town, tally, watch):
        self._town, self._visit, self._marks = town, town.visit, town.marks
        self._tally, self._watch = tally, watch
        self._member = town.server.members[OUTSIDER]
        # This has each command, suggesting option, message menu and kind of control that was used.
        self.used = set()
        # If this is set, only these kinds of control are used.
        self.steered_to = None
        self._for_staff = set()
        self._tried, self._counts, self._put_off = set(), Counter(), []

    async def try_all_but_parting(self):
        staying = [each for each in self._tally.commands if not _PARTING.search(each)]
        self._dismiss_answers()
        # A command looks in other places only for someone who has nothing going on yet.
        await self._run_plain_commands(self._town.porch)
        await self.visit_attic()
        await self.use_public_controls()
        await self.use_staffs_panels()
        await self.use_message_menus()
        await self.react()
        for command in staying:
            await self.try_command(command)
        await self.use_direct_messages()

    async def part(self):
        """Leaves, deletes and erases in every way that has come up."""
        for command in filter(_PARTING.search, self._tally.commands):
            await self.try_command(command)
        while self._put_off:
            # Once she is erased there is nobody left to look.
            self._put_off.sort(key=lambda each: "erase" in each.kind)
            await self._explore(await self._use(self._put_off.pop(0), self._counts))

    async def look(self, *also):
        """Reads what is new, and whatever else the last step has shown."""
        forms = [e.component for e in self._visit.shown if e.opened and e.owner == OUTSIDER]
        seen = "\n".join([*await self._town.outsider.news(), written([forms, also])])
        if found := self._marks.found_in(seen):
            heading = f"{', '.join(found)} leaked at this step: {self._visit.last_step}"
            raise AssertionError("\n".join([heading, *found.values()]))

    def is_offered(self, sighting):
        if sighting.owner:
            return sighting.owner == OUTSIDER
        return self._town.outsider.can_read(sighting.place)

    async def visit_attic(self):
        """Asks for whatever was here, in the channel whose history she cannot read."""
        attic = self._town.attic
        for command, option in (("/scene log", "scene"), ("/duel log", "match")):
            await self._ask_for_suggestions(command, attic, option, {})
        await self._run_plain_commands(attic)

    async def _run_plain_commands(self, place):
        for command, options in self._tally.commands.items():
            is_plain = not any(each.required for each in options)
            if is_plain and not (_PARTING.search(command) or command in self._for_staff):
                await self._run(command, place, {})

    async def use_staffs_panels(self):
        """Uses the staff's private buttons and menus, as one does who has lost the role since."""
        # A panel in a private place is lost together with the place.
        places = (self._town.hall.id, self._town.office.id)
        theirs = [e for e in self._visit.sightings.all if e.owner in _STAFF and not e.opened]
        theirs = [each for each in theirs if each.place.id in places]
        await self._explore(await self._use_each(list(map(self._left_open, theirs))))
        self._dismiss_answers()

    def _left_open(self, sighting):
        """Returns the control on a panel of her own, with none of the words that the panel had."""
        control = {k: v for k, v in sighting.component.items() if k not in ("label", "placeholder")}
        if options := control.get("options"):
            control["options"] = [{"label": "-", "value": each["value"]} for each in options]
        hall = self._town.hall
        message = replace(
            sighting.message,
            id=self._town.world.env.backend.snowflake(),
            channel_id=hall.id,
            content="",
            embeds=[],
            attachments=[],
            components=[{"type": ComponentType.action_row.value, "components": [control]}],
            interaction_metadata={
                **sighting.message.interaction_metadata,
                "user": {**sighting.message.interaction_metadata["user"], "id": self._member.id},
            },
        )
        return Sighting(sighting.kind, control, hall, message, OUTSIDER, gone=True)

    async def try_command(self, command):
        """Runs it plainly, about each of the insiders, and with each lead in each option."""
        options, hall = self._tally.commands[command], self._town.hall
        plain = {each.display_name: self._usual(each) for each in options if each.required}
        people = [each.display_name for each in options if each.type is Option.user]
        alice, dave = map(self._town.server.members.get, ("alice", "dave"))
        about_alice = dict.fromkeys(people[:1], alice)
        await self._run(command, hall, plain)
        obstacle = self._watch.refusal
        await self._explore(self._visit.shown)
        for option in (each.display_name for each in options if each.autocomplete):
            await self._ask_for_suggestions(command, hall, option, about_alice)
        tries = [about_alice, dict(zip(people, (dave, alice), strict=False))] if people else []
        for filled in tries:
            await self._run(command, hall, plain | filled)
            await self._explore(self._visit.shown)
        for option in options:
            leads = self._leads(option)
            # These commands look among her own characters, so the near-names are enough for them.
            is_own = option.display_name == "character" and not people and command != "/library"
            for lead in leads[-2:] if is_own else leads:
                await self._run(command, hall, plain | about_alice | {option.display_name: lead})
                # The same refusal as before shows that the command stops short of this option.
                if obstacle and obstacle == self._watch.refusal and "unknown" not in obstacle:
                    break
                await self._explore(self._visit.shown)
        self._dismiss_answers()

    async def use_public_controls(self):
        standing = [each for each in self._visit.sightings.all if not (each.gone or each.owner)]
        await self._explore([*await self._use_each(standing), *self._visit.sightings.all])
        self._dismiss_answers()

    async def _use_each(self, sightings):
        """Uses all of them, however alike they are, and returns those that they bring up."""
        brought_up = []
        for each in self._due_now(sightings):
            brought_up += await self._use(each, Counter())
        return brought_up

    async def use_message_menus(self):
        for message in self._targets():
            for menu in self._tally.menus:
                await self._visit.menu(OUTSIDER, menu, self._town.hall, message)
                self.used.add(menu)
                await self.look()
                await self._explore(self._visit.shown)
        self._dismiss_answers()

    async def react(self):
        for message in self._targets():
            for emoji in EMOJI:
                await self._visit.react(OUTSIDER, message, emoji)
                await self.look()
            # Riposte answers only so many of a person's reactions in a minute.
            await self._visit.wait(20)

    async def use_direct_messages(self):
        """Runs each command that works there, and presses one button of each kind."""
        user, env = self._member.user, self._town.world.env
        for name in user.available_commands():
            options = self._tally.commands[f"/{name}"]
            filled = {each.display_name: self._usual(each) for each in options if each.required}
            await self._privately(f"/{name}", user.slash(name, **filled))
        buttons = {
            kind_of(each["custom_id"]): (ResponseMessage(env, message), each["custom_id"])
            for message in self._town.server.messages(user.dm_channel).values()
            for each in controls(message)
            if each["type"] == ComponentType.button.value and not each.get("disabled")
        }
        for kind, (message, custom_id) in buttons.items():
            if not _PARTING.search(kind):
                await self._privately(custom_id, user.click(message, custom_id=custom_id))

    async def _privately(self, what, doing):
        await self._ask(f"in a direct message: {what}", doing, lambda result: result.modal)

    async def _ask_for_suggestions(self, command, place, option, filled):
        may_find = option == "search" or self._marks.leads[option]
        is_worth_a_search = may_find and command not in self._for_staff
        for typed in ("", BESIDE) if is_worth_a_search else ("",):
            asking = self._member.autocomplete(place, command[1:], option, typed, **filled)
            await self._ask(f"types {typed!r} into {command} {option}", asking, list)
        self.used.add(f"{command} {option}")

    async def _ask(self, what, doing, shown_by):
        """Takes a step whose answer may be no message, and so is read from its result."""
        self._visit.note(f"{OUTSIDER} {what}")
        await self.look(shown_by(await doing))

    async def _run(self, command, place, filled):
        await self._visit.command(OUTSIDER, command, place, **filled)
        self.used.add(command)
        if self._watch.refusal in _FOR_STAFF_ONLY:
            self._for_staff.add(command)
        await self.look()
        # A match that she began earlier would keep her from beginning any other.
        if self._watch.refusal == "channel-busy":
            assert await self._visit.command(REFEREE, "/mod end", place, outcome="void")
            await self._run(command, place, filled)

    def _targets(self):
        """Returns one of the bot's own messages, and one post under each name and of each kind."""
        public = self._visit.public(self._town.hall)
        # A reply would only echo the marked words of a message that was left in Discord.
        plain = [each for each in public if not self._marks.found_in(written(parts_of(each)))]
        posts = (each for each in plain if each.author_name)
        return [plain[0], *{(each.author_name, each.content): each for each in posts}.values()]

    def _usual(self, option):
        takes_words = option.type is Option.string and not option.choices
        if takes_words and option.display_name != "dice":
            return BESIDE
        return self._visit.values.option(option)

    def _leads(self, option):
        """Returns what may find a private thing if it is typed into that option."""
        if option.display_name == "search":
            return [BESIDE, PREFIX.upper()]
        if not (option.autocomplete and (leads := self._marks.leads[option.display_name])):
            return []
        misspelt = [each[:3] + each[4:] for each in leads if each.endswith(BESIDE.upper())]
        return [*leads, *misspelt[-1:], PREFIX.upper()]

    async def _explore(self, sightings):
        """Goes breadth first, so that what she has made herself does not crowd out the rest."""
        waiting = deque(self._due_now(sightings))
        while waiting:
            waiting += self._due_now(await self._use(waiting.popleft(), self._counts))

    def _due_now(self, sightings):
        """Returns those that she is offered, apart from the ones that it puts off until the end."""
        offered = [each for each in sightings if self.is_offered(each)]
        if self.steered_to is not None:
            offered = [each for each in offered if each.kind in self.steered_to]
        self._put_off += [each for each in offered if _PARTING.search(each.kind)]
        return [each for each in offered if not _PARTING.search(each.kind)]

    async def _use(self, sighting, counts):
        """Uses a control in each way that is still wanted, and returns those that it brings up."""
        brought_up = []
        for name, filled in self._ways_to_use(sighting):
            if self._visit.sightings.is_usable(sighting) and self._is_new(sighting, name, counts):
                accepted = await self._visit.use(OUTSIDER, sighting, **filled)
                self.used.add(sighting.kind)
                await self.look()
                brought_up += self._visit.shown
                if accepted and sighting.opened:
                    break
        return brought_up

    def _ways_to_use(self, sighting):
        component = sighting.component
        custom_id = component["custom_id"]
        if sighting.opened:
            fields = walk(component["components"])
            boxes = (each for each in fields if each.get("type") == ComponentType.text_input.value)
            typed = {e["custom_id"]: e.get("value") or BESIDE[: e.get("max_length")] for e in boxes}
            # A form that is no search may refuse that word, and is then filled in by chance.
            return [(custom_id, typed), (f"{custom_id} again", {})]
        if options := component.get("options"):
            values = (each["value"] for each in options[:_CHOICES_IN_A_MENU])
            return [(f"{custom_id} {each}", {"chosen": [each]}) for each in values]
        if component["type"] == ComponentType.user_select.value:
            return [(custom_id, {"chosen": [self._town.server.members["alice"]]})]
        if component["type"] == ComponentType.channel_select.value:
            return [(custom_id, {"chosen": [self._town.hall]})]
        return [(custom_id, {})]

    def _is_new(self, sighting, name, counts):
        move = sighting.move
        alike = move, re.sub(r"\d+", "", name)
        is_worn = counts[alike] >= _ALIKE or counts[move] >= _OF_A_KIND
        if is_worn or (move, name) in self._tried:
            return False
        self._tried.add((move, name))
        counts.update([alike, move])
        return True

    def _dismiss_answers(self):
        """Takes away the private answers, which would otherwise be looked through at each step."""
        server = self._town.server
        for stored in map(server.messages, server.places()):
            for key in [key for key, each in stored.items() if each.is_ephemeral]:
                del stored[key]
