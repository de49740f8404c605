"""Uses the bot as someone who knows only `/start`, and counts their steps."""

from dataclasses import replace

from bot.storage.arena import settings
from tests.support.discord_limits import walk
from tests.support.world import answers, controls, text


def buttons(message):
    """Returns a message's buttons by label, with those that are links."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return {each["label"]: each for each in walk(rows) if each.get("type") == 2}


class Tour:
    """One member's way from `/start`. A step is one command, tap or submitted form."""

    def __init__(self, world, member, channel=None):
        self._world, self._member, self._channel = world, member, channel or world.channel
        self.steps = 0

    async def start(self, *labels):
        await self._step(self._world.do(self._member, "start", channel=self._channel))
        return await self.tap(*labels)

    async def tap(self, *labels):
        for label in labels:
            await self._step(self._member.click(self.panel, label=label))
        return self

    async def choose(self, act, value, *arguments):
        custom_id = act.id(*arguments)
        return await self._step(self._member.select(self.panel, [value], custom_id=custom_id))

    async def pick(self, placeholder, words):
        """Chooses the first option that has these words in its label."""
        menu = next(each for each in controls(self.panel) if each.get("placeholder") == placeholder)
        value = next(each["value"] for each in menu["options"] if words in each["label"])
        return await self._step(
            self._member.select(self.panel, [value], custom_id=menu["custom_id"])
        )

    async def submit(self, **fields):
        """Submits the open form, leaving what it was filled with in the other fields."""
        given = {
            each["custom_id"]: each["value"]
            for each in walk(self.result.modal["components"])
            if "custom_id" in each and each.get("value")
        }
        return await self._step(self._member.submit_modal(self.result, given | fields))

    @property
    def panel(self):
        """Returns the latest answer, or else the panel that the last step has redrawn."""
        return (answers(self.result) or [self.result.response])[-1]

    @property
    def words(self):
        assert self.panel.ephemeral
        return text(self.panel)

    @property
    def buttons(self):
        return buttons(self.panel)

    @property
    def leading(self):
        """Returns the labels of the buttons that stand out."""
        return [label for label, each in self.buttons.items() if each["style"] == 1]

    async def _step(self, doing):
        self.result = await doing
        self.steps += 1
        return self


async def start(world, member, *labels, channel=None):
    return await Tour(world, member, channel).start(*labels)


async def set_arena(world, **changes):
    def change(conn):
        settings.save(conn, replace(settings.get(conn, world.guild.id), **changes))

    await world.bot.database.transact(change)
