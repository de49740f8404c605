"""Every button, menu and form that the bot has shown in a server, whether or not it still does."""

from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass

from discord import ComponentType

from bot.ui import control_ids
from tests.support.world import controls


def kind_of(custom_id):
    parsed = control_ids.parse(custom_id)
    assert parsed, f"the bot showed a control that it cannot read: {custom_id}"
    return parsed[0].name


@dataclass(eq=False)
class Sighting:
    kind: str
    component: dict
    place: object
    # The message that it was on or was opened from, as that was then.
    message: object
    # The only person who can use it, if it is private.
    owner: str | None
    # For a form, the interaction that it answered, and simcord's record of that.
    opened: object = None
    record: object = None
    spent: bool = False
    gone: bool = False

    @property
    def move(self):
        """One kind may be a button, and also the menu that the button brings up."""
        shape = "form" if self.opened else ComponentType(self.component["type"]).name
        return f"{self.kind} {shape}"

    @property
    def stale(self):
        return self.spent or self.gone


class Sightings:
    def __init__(self, server):
        self._server = server
        self.all = []
        # By message: the rows that it had when last looked at, and the sightings among them.
        self._showing = {}

    def look(self):
        """Returns what is new."""
        known, standing = len(self.all), set()
        for place in self._server.places():
            for message in self._server.messages(place).values():
                standing.add(message.id)
                if message.components != self._showing.get(message.id, ([],))[0]:
                    self._forget(message.id)
                    self._note(place, message)
        for message_id in self._showing.keys() - standing:
            self._forget(message_id)
        return self.all[known:]

    def add_form(self, opened, record):
        form, place = opened.modal, self._server.place(record.channel_id)
        source = copy(self._server.messages(place).get(record.source_message_id))
        owner = self._server.name_of(record.user_id)
        self.all.append(
            Sighting(kind_of(form["custom_id"]), form, place, source, owner, opened, record)
        )
        return self.all[-1]

    def is_usable(self, sighting):
        """Nobody can reach a public message that has been deleted."""
        message = sighting.message
        there = not message or message.id in self._server.messages(sighting.place)
        return there or message.is_ephemeral

    @contextmanager
    def as_it_was(self, sighting):
        """Puts a control back, as on a screen that is out of date or a panel that was left open."""
        if sighting.record:
            sighting.record.modal_consumed = False
        stored, then = self._server.messages(sighting.place), sighting.message
        if then is None:
            yield
            return
        message = stored.setdefault(then.id, copy(then))
        rows, message.components = message.components, then.components
        try:
            yield
        finally:
            if message.components is then.components:
                message.components = rows

    def _note(self, place, message):
        owner = None
        if message.is_ephemeral:
            owner = self._server.name_of(int(message.interaction_metadata["user"]["id"]))
        then = copy(message)
        then.components = list(message.components)
        found = [
            Sighting(kind_of(each["custom_id"]), each, place, then, owner)
            for each in controls(message)
            if not each.get("disabled")
        ]
        self._showing[message.id] = (then.components, found)
        self.all += found

    def _forget(self, message_id):
        for each in self._showing.pop(message_id, ((), ()))[1]:
            each.gone = True
