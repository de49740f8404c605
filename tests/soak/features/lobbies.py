"""Lobbies: two teams of players, and a party against a game master's monsters."""

from collections import Counter
from functools import partial

from bot.model.matches import MatchKind
from rules.actions import Attack, SetHp
from tests.soak import reading
from tests.soak.features.base import Feature
from tests.soak.tables import BRAWLER, Table, is_restless

_MONSTER = "Goblin: F1 H1 R1 A0 PdF0"


class Party(Table):
    """`host` is a game master, who sets monsters on the others."""

    def _begin(self, stalls):
        if is_restless(stalls) or not (card := self._card("start")):
            return partial(self._command, self.host, "duel open", mode="3dt", teams=True)
        if absent := [each for each in self.people if f"Fighter{each}" not in reading.fields(card)]:
            return self._press(card, self._random.choice(absent), "join")
        return self._start(card)

    def _start(self, card):
        if "Goblin" in str(reading.fields(card)):
            return self._press(card, self.host, "start")
        match = reading.controls(card, "start")[0]["custom_id"].split(":")[2]
        return partial(
            self._command, self.host, "mod npc", character=_MONSTER, copies=2, match=match
        )

    def _move(self, prompt):
        unhurt = [each for each in reading.board(prompt) if "Goblin" in each and "HP 5/5" in each]
        if unhurt and self._random.random() < 0.3:
            goblin = unhurt[0].partition(" · ")[0]
            return partial(self._command, self.host, "mod hp", fighter=goblin, value=2)
        return super()._move(prompt)


class Teams(Party):
    """The host is one of the players."""

    def __init__(self, site, sheet, size):
        super().__init__(site, sheet, size)
        self.host = self.people[0]

    def _start(self, card):
        # Those who joined before the host must accept the line-up again.
        if reading.controls(card, "accept"):
            return self._press(card, self._random.choice(self.people[1:]), "accept")
        return self._press(card, self.host, "start")


class Lobbies(Feature):
    goals = ("lobbies fought out: teams", "lobbies fought out: monsters", "game masters' rulings")

    def lay_tables(self, site, server):
        yield Party(site(), BRAWLER, 2) if server else Teams(site(), BRAWLER, 4)

    def tally(self, books, shown):
        channels = {table.channel_id for table in self.tables}
        lobbies = [each for each in _lobbies(books) if each.stored_match.channel_id in channels]
        mastered = [bool(each.stored_match.game_master) for each in lobbies if each.fought_out]
        actions = (step.action for story in _lobbies(books) for step in story.steps)
        return {
            "lobbies fought out: teams": mastered.count(False),
            "lobbies fought out: monsters": mastered.count(True),
            "game masters' rulings": sum(isinstance(each, SetHp) for each in actions),
        }

    def check(self, evidence):
        tables = {table.channel_id: table for table in self.tables}
        for story in _lobbies(evidence.books):
            lobby = story.stored_match
            players = [seat for seat in lobby.seats if not seat.npc]
            seated = sorted(seat.user_id for seat in players)
            if (table := tables.get(lobby.channel_id)) and seated != list(table.people):
                yield f"lobby: match {lobby.id} seats {seated}, and {list(table.people)} joined"
            if not _sides_are_right(lobby, players):
                yield f"lobby: match {lobby.id} has sides {[seat.side for seat in lobby.seats]}"
            for step in (each for each in story.steps if isinstance(each.action, Attack)):
                if lobby.seats[step.action.seat].side == lobby.seats[step.action.target].side:
                    yield f"lobby: match {lobby.id}, step {step.number} attacks an ally"


def _lobbies(books):
    return [story for story in books.stories if story.stored_match.kind == MatchKind.LOBBY]


def _sides_are_right(stored_match, players):
    """The party stands together against the monsters. Without any, two teams are even."""
    sizes = Counter(seat.side for seat in players)
    if monsters := {seat.side for seat in stored_match.seats if seat.npc}:
        return len(sizes) == 1 and monsters.isdisjoint(sizes)
    return len(sizes) == 2 and len(set(sizes.values())) == 1
