"""Tries everything that a person can do at one moment of a fight, and keeps all that they see."""

import json
from collections import Counter

from discord import AppCommandOptionType as Option

from bot.play.fights import history
from bot.ui.control_ids import Controls
from bot.ui.fights.foe_ids import FoeIds
from rules import legal_moves
from rules.actions import Undo
from tests.walk.onlooker import files_of
from tests.walk.server import REFEREE

# A control of one kind is tried under this many different labels.
_OF_A_KIND = 3
_MOST_UNDONE = 8
# After this one, there would be nobody left to look.
_ERASE = Controls.ERASE.name


class Snoop:
    """`seen` holds, in order, everything that was public or was shown to anyone but `master`."""

    def __init__(self, visit, tally, master):
        self._visit, self._tally, self._master = visit, tally, master
        self.seen, self.files = [], {}
        self._shown, self._moment = {}, None

    async def look(self):
        """Reads each message that is new or has changed, with its controls and its files."""
        visit = self._visit
        for place in visit.server.places():
            for stored in list(visit.server.messages(place).values()):
                if stored.is_ephemeral and self._owner(stored) == self._master:
                    continue
                parts = [stored.content, stored.embeds, stored.components]
                written = json.dumps(parts, ensure_ascii=False)
                if self._shown.get(stored.id) != written:
                    self._shown[stored.id] = written
                    self.seen.append(written)
                    files = await files_of(visit.world.env, stored)
                    self.files |= files
                    self.seen += files.values()
        forms = (each for each in visit.shown if each.opened and each.owner != self._master)
        self.seen += [json.dumps(each.component, ensure_ascii=False) for each in forms]

    async def play_until(self, round_number):
        """Both fighters attack and defend, until the first has a turn in that round or later."""
        visit = self._visit
        while True:
            fight = await self._fight()
            who, game = visit.server.name_of(fight.awaited.user_id), fight.game
            if game.round >= round_number and game.current == 0 and not game.incoming:
                return
            if game.incoming:
                # A hidden foe's defences are on a private panel.
                await visit.tap(who, FoeIds.MOVES.id(fight.id, game.decision))
                how = legal_moves.defences(game)[0].how
                assert await visit.tap(who, Controls.DEFEND.id(fight.id, game.decision, how))
            else:
                assert await visit.command(who, "/attack")
            await self.look()

    async def try_everything(self, who, beginning="/"):
        """Uses each command that begins so, each of its suggestions, and each control that shows.

        Whatever changes the fight is taken back, so that all of them meet the same turn.
        """
        self._moment = await self._fight()
        tried, kinds = set(), Counter()

        async def use_controls():
            while sighting := self._untried(who, tried, kinds):
                await self._visit.use(who, sighting)
                await self._go_back()

        await use_controls()
        for command, options in self._tally.commands.items():
            if command.startswith(beginning):
                filled = await self._fill(who, command, options)
                await self._visit.command(who, command, **filled)
                await self._go_back()
                await use_controls()

    async def _fight(self):
        first = f"SELECT MIN(id) FROM matches WHERE guild_id = {self._visit.server.guild.id}"
        ((match_id,),) = await self._visit.world.sql(first)
        return await self._visit.world.stored(match_id)

    def _untried(self, who, tried, kinds):
        """Returns the newest control that is unlike all those that have been tried."""
        for each in reversed(self._visit.sightings.all):
            key = each.move, each.component.get("label") or each.component.get("placeholder")
            on_offer = each.owner in (None, who) and not each.gone
            is_new = key not in tried and kinds[each.move] < _OF_A_KIND
            if on_offer and is_new and each.kind != _ERASE:
                tried.add(key)
                kinds[each.move] += 1
                return each
        return None

    async def _fill(self, who, command, options):
        visit, filled = self._visit, {}
        for option in options:
            name, offered = option.display_name, []
            if option.autocomplete:
                offered = await visit.server.members[who].autocomplete(
                    visit.here, command.removeprefix("/"), name, "", **filled
                )
                self.seen.append(json.dumps(offered, ensure_ascii=False))
            if option.required:
                # The foe has the last seat, and no fighter has anything like this much HP.
                absurd = option.type is Option.integer and name == "value"
                usual = min(99_999, option.max_value or 99_999) if absurd else None
                filled[name] = offered[-1]["value"] if offered else usual
                if filled[name] is None:
                    filled[name] = visit.values.option(option)
        return filled

    async def _go_back(self):
        visit, moment = self._visit, self._moment
        visit.here = visit.server.place(moment.channel_id)
        seats = len(moment.seats)
        for undone in range(_MOST_UNDONE):
            await self.look()
            now = await self._fight()
            if now.under_way and now.seats[0].autopilot:
                await visit.command(visit.server.name_of(now.seats[0].user_id), "/duel auto")
            elif now.paused:
                await visit.command(REFEREE, "/mod resume")
            elif _position(now, seats) == _position(moment, seats):
                return
            elif not undone and await self._ends_with_an_undo(now):
                await self.play_until(moment.game.round)
                self._moment = await self._fight()
                return
            else:
                await visit.command(REFEREE, "/mod undo", match=str(now.id))
        raise AssertionError("the fight could not be put back as it was")

    async def _ends_with_an_undo(self, fight):
        last = fight.log.step
        (step,) = await history.read(self._visit.world.bot.engine, fight.id, last, last)
        return isinstance(step.action, Undo)

    def _owner(self, message):
        return self._visit.server.name_of(int(message.interaction_metadata["user"]["id"]))


def _position(stored_match, seats):
    game = stored_match.game
    return game.order, game.round, game.turn, game.incoming, game.outcome, game.fighters[:seats]
