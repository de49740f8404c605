"""People whose business takes several steps, each of which they repeat until it shows."""

from functools import partial
from itertools import count

from tests.soak import reading
from tests.soak.tables import Table
from tests.soak.waiting import Stuck
from tests.support.standin import payloads

# Ids for people who come once, and whom no table has.
NEWCOMERS = count(1_000_000)
# A step that has come to nothing in so many of the bot's lives never will.
_MOST_LIVES = 30


class Scripted(Table):
    """`_script` is a generator of actions, so it keeps its place through kills and pauses."""

    def __init__(self, site, sheet, size):
        super().__init__(site, sheet, size)
        self._actions = self._script()
        self._steps, self._sign = 0, lambda: None

    def _script(self):
        raise NotImplementedError

    def _begin(self, stalls):
        return next(self._actions)

    def _view(self):
        return [*super()._view(), self._steps + bool(self._sign())]

    def _until(self, sign, action):
        """Yields the action until `sign` finds something in what was sent, and returns that."""
        sent, lives = [], set()

        async def send():
            lives.add(self._bot.lives)
            sent.append(await action())
            return sent[-1]

        self._sign = partial(sign, sent)
        while not (found := sign(sent)):
            if len(lives) > _MOST_LIVES:
                last = [(each.payload["data"], reading.told([each])) for each in sent[-2:]]
                raise Stuck(f"{type(self).__name__} got no further than {last}")
            yield send
        self._steps, self._sign = self._steps + 1, lambda: None
        return found

    def _form(self, user_id, custom_id, **fields):
        """Opens a form, and returns the action that sends it."""
        form = yield from self._until(reading.form, partial(self._control, user_id, custom_id))
        return self._filled(user_id, form, **fields)

    def _filled(self, user_id, form, **fields):
        """Menus that `fields` leaves out have their first choice."""
        chosen = {each["custom_id"]: [each["options"][0]["value"]] for each in reading.menus(form)}
        return partial(self._submit, user_id, form["custom_id"], **chosen | fields)

    async def _control(self, user_id, custom_id, values=None):
        """Uses a panel's control from a blank message, so that the answer is a new message."""
        blank = payloads.message(self._discord.snowflake(), self.channel_id, {})
        return await self._discord.click(blank, user_id, custom_id, values)
