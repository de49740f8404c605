"""The server of the privacy walk, with a campaign in which the outsider plays."""

import discord

from tests.walk.marks import PREFIX, Marks
from tests.walk.onlooker import Onlooker
from tests.walk.visit import Visit

OUTSIDER = "carol"
CAMPAIGN = "The Road"


class TownVisit(Visit):
    @property
    def steps(self):
        return len(self._trail)

    @property
    def last_step(self):
        return self._trail[-1]

    def note(self, what):
        self._trail.append(what)

    async def step(self, what, doing):
        """Does something that a visit has no method for, and returns whether it was accepted."""
        return await self._step(what, doing)


class Town:
    """Its scripts fail at the first thing that is refused, so nothing is left unplanted."""

    def __init__(self, new_visit, marks=None):
        self.new_visit, self.visit, self.marks = new_visit, new_visit(), marks or Marks()
        self.world, self.server = self.visit.world, self.visit.server
        self.outsider = Onlooker(self.visit, OUTSIDER)
        self._readers = {}
        # The campaign is held in the hall, and the porch will have nothing but a private thread.
        self.hall, self.porch, self.yard, self.board, self.attic = map(
            self.server.guild.create_text_channel, ("hall", "porch", "yard", "board", "attic")
        )
        # A command is used where the one before it was, unless it names a place.
        self.place = self.hall

    async def open(self):
        await self.world.env.settle()
        self.office = await self.closed_channel("office", "admin")
        await self.do("dave", "/campaign open", name=CAMPAIGN)
        await self.do("dave", "/scene open", title="The Inn", campaign=CAMPAIGN, thread=False)
        for who, name in (("alice", "Kai"), (OUTSIDER, "Wren")):
            await self.do(who, "/sheet create 3dt", name=name, skill=3, constitution=4)
            await self.do(who, "/scene join")

    async def closed_channel(self, name, *let_in):
        guild, seeing = self.server.guild, discord.PermissionOverwrite(view_channel=True)
        overwrites = dict.fromkeys([guild.me, *map(self.server.members.get, let_in)], seeing)
        overwrites[guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        channel = guild.create_text_channel(name, overwrites=overwrites)
        await self.world.env.settle()
        return channel

    async def do(self, who, command, place=None, /, **options):
        self.place = place or self.place
        assert await self.visit.command(who, command, self.place, **options), self.visit.last_step

    async def press(self, who, *acts, **filled):
        """Uses each control in turn, and gives `filled` to the last."""
        for act in acts:
            given = filled if act is acts[-1] else {}
            assert await self.visit.press(who, act, **given), (act.name, self.visit.last_step)

    async def post(self, who, text, place=None, **options):
        await self.do(who, "/say", place, post=text, **options)
        return [each for each in self.visit.public(self.place) if each.author_name][-1]

    async def lead_to_newest(self, table, option):
        """Gives the outsider the id of the newest row, to type into the options of that name."""
        ((key,),) = await self.world.sql(f"SELECT MAX(id) FROM {table}")
        self.marks.leads[option].append(str(key))

    async def read_back(self, who, command="/privacy export", place=None):
        """Notes the marked words that a fresh answer shows to their rightful reader."""
        reader = self._readers.setdefault(who, Onlooker(self.visit, who))
        await reader.news()
        await self.do(who, command, place)
        shown = self.marks.found_in("\n".join(await reader.news()))
        self.marks.confirmed |= {each for each in shown if self.marks.readers[each] == who}

    async def leave_in_discord(self, what, *places):
        """Passes over the marks that begin so in these places' messages, until those change.

        The manual says that hiding a character or erasing a person takes no message down.
        """
        shown = self.marks.found_in("\n".join(await self.outsider.news(places)))
        leaked = {word: text for word, text in shown.items() if not word.startswith(PREFIX + what)}
        assert not leaked, leaked
