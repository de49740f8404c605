"""The people of one channel who type: in character by their tags, and plain chat."""

from dataclasses import dataclass

from tests.soak import reading
from tests.soak.waiting import until
from tests.support.standin.payloads import user
from tests.support.tagging import tagged

_CAST = {"w:": "Wren", "k:": "Kaede", "o:": "Odo"}
# The words of each speaker's line. The long ones need two messages.
_SHAPES = {"single": (5,), "several speakers": (3, 4, 3), "long": (330,), "chat": ()}
_WEIGHTS = (4, 2, 1, 3)

COUNTS = [f"typed: {shape}" for shape in _SHAPES]


@dataclass
class Typed:
    number: int
    message: dict
    # Each word's speaker, in order. Chat has none.
    speakers: list
    # Whether the bot was up when it was typed.
    heard: bool

    @property
    def id(self):
        return int(self.message["id"])

    @property
    def whole(self):
        """As `reading.spoken` gives a faithful copy."""
        return [(self.number, place, name) for place, name in enumerate(self.speakers)]


class Desk:
    def __init__(self, site):
        self.typed = []
        self._discord, self.bot, self.channel_id = site.discord, site.bot, site.channel_id
        self._people, self._random, self._counts = site.users[-2:], site.random, site.counts

    def cast(self):
        guild_id = self._discord.guild_of[self.channel_id]
        for user_id in self._people:
            yield from (tagged(guild_id, user_id, f"{n}{user_id}", t) for t, n in _CAST.items())

    async def write(self):
        """Goes on until it is cancelled."""
        while True:
            # Some come at the same moment, to try their order.
            shapes = self._random.choices(list(_SHAPES), _WEIGHTS, k=self._random.randint(1, 2))
            for shape in shapes:
                await self._type(shape)
            # Their pace is the players', which is the bot's.
            pause = len(self._discord.interactions) + self._random.randint(10, 100)
            await until(lambda pause=pause: len(self._discord.interactions) > pause)

    async def write_one(self):
        await self._type("single")

    async def write_one_of_each(self):
        return [await self._type(shape) for shape in _SHAPES]

    async def _type(self, shape):
        self._counts[f"typed: {shape}"] += 1
        number = sum(self._counts[name] for name in COUNTS)
        user_id, lines, speakers = self._random.choice(self._people), [], []
        for tag, length in zip(self._random.sample(list(_CAST), 3), _SHAPES[shape], strict=False):
            lines.append(f"{tag} {reading.typed(number, len(speakers), length)}")
            speakers += [f"{_CAST[tag]}{user_id}"] * length
        text = "\n".join(lines) or reading.chat(number)
        message = self._discord.board.post(self.channel_id, {"content": text}, user(user_id))
        # Noted before anything is awaited, so that being cancelled cannot leave it unchecked.
        self.typed.append(typed := Typed(number, message, speakers, self.bot.up))
        await self._discord.gateway.flush()
        return typed
