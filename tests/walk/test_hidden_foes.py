"""Searches everything that a player or a moderator can see for a boss's numbers."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from bot.ui.control_ids import Controls
from bot.ui.fights.foe_ids import FoeIds
from tests.support import sparks
from tests.support.world import DAY
from tests.walk.server import REFEREE
from tests.walk.snooping import Snoop
from tests.walk.tally import Tally
from tests.walk.visit import Visit
from tests.walk.watch import Watch


@dataclass(frozen=True)
class Game:
    system: str
    mode: str
    hero: dict
    boss: str
    # A ruling puts the boss on this much HP, which is more than half of its own.
    hp: int
    # Each pattern matches one of the boss's numbers or traits, and nothing else in the server.
    secrets: tuple[str, ...]
    # These two differ in all but what they add to an attack, which a wounded player can work out.
    twins: tuple[str, str]


GAMES = (
    Game(
        "3dt",
        "3dt",
        {"strength": 9, "skill": 3, "constitution": 20, "traits": "Magia Negra, Sono"},
        "Oni: F3 H1 R613 A2 PdF0, PV 7919, PM 6133. Vantagens: Ataque Especial (F), Xamã",
        7057,
        ("613", "7,?919", "6,?133", "7,?057", "Xamã", r"Oni \+1 Skill"),
        (
            "Oni: F3 H1 R40 A3 PdF0",
            "Oni: F2 H2 R47 A2 PdF1. Vantagens: Armadura Extra (fogo), Arena, Magia Branca",
        ),
    ),
    Game(
        "tgt",
        "aspects",
        {"speed": 0, "strength": 3, "stamina": 2},
        "Oni: Speed -3, Strength 3, Stamina 3, Weapon 3, Armor 3",
        49,
        (
            r"(HP\W+|/)51",
            r"HP (to )?49",
            r"-3 Speed",
            r"Stamina\W+3\W+Weapon",
            r"-3 Opponent's Armor",
        ),
        (
            "Oni: Speed 0, Strength 2, Stamina 1, Weapon 1, Armor 1",
            "Oni: Speed 0, Strength 1, Stamina 2, Weapon 2, Armor 2",
        ),
    ),
    Game(
        "sparks",
        "sparks",
        {"strength": 0, "spirit": 1, "skill": 1, "constitution": 1},
        "Oni: Might 2, Spirit 5, Knack 5, Vigour 5",
        11,
        (
            r"Oni \+2 Might",
            r"Spirit\W+5",
            r"Grit (\d+/)?14",
            r"Sparks (\d+/)?10",
            "HP (to 11|11/12)",
        ),
        ("Oni: Might 1, Spirit 2, Knack 0, Vigour 1", "Oni: Might 1, Spirit 5, Knack 3, Vigour 4"),
    ),
)
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.system)


class ThreesOnly:
    def roll(self, sides):
        return min(3, sides)


@pytest.fixture
async def new_table(world, caplog, monkeypatch):
    """Yields a function that makes a server, in which Dave's boss faces Alice's hero."""
    monkeypatch.setattr("bot.delivery.replies._HOLD_AFTER", DAY)

    async def set_up(game, boss):
        visit = Visit(world, Random(1), watch, tally, [])
        visit.here = visit.server.new_place(thread=False)
        await world.env.settle()
        snoop = Snoop(visit, tally, "dave")
        for who, command, options in (
            ("alice", f"/sheet create {game.system}", {"name": "Kai", **game.hero}),
            ("dave", "/campaign open", {"name": "Road"}),
            ("dave", "/scene open", {"title": "Crypt", "campaign": "Road", "thread": False}),
            ("alice", "/scene join", {}),
            ("dave", "/scene fight", {"mode": game.mode}),
            ("dave", "/mod npc", {"character": boss, "auto": False}),
        ):
            assert await visit.command(who, command, **options), watch.refusal
            await snoop.look()
        assert await visit.press("dave", Controls.START)
        await snoop.look()
        return visit, snoop

    with sparks.registered():
        await world.restart()
        world.bot.engine.dice = lambda secret, step, cause: ThreesOnly()
        watch, tally = Watch(world, caplog, monkeypatch), Tally(world.bot)
        yield set_up


def found(game, snoop):
    """Returns a piece of text around each secret that has been seen."""
    # Ids, times and hashes are long runs of digits, in which any number can turn up.
    seen = re.sub(r"[0-9a-f]{9,}|base64,[^\"]+|\d\d:\d\d:[\d.]+", "", "\n".join(snoop.seen))
    hits = ((each, re.search(rf"(?<!\d)(?:{each})(?!\d)", seen)) for each in game.secrets)
    return {each: seen[max(0, hit.start() - 150) : hit.end() + 50] for each, hit in hits if hit}


@every_game
async def test_nothing_that_a_player_can_do_shows_the_bosss_numbers(new_table, game):
    visit, snoop = await new_table(game, game.boss)
    await snoop.play_until(2)
    assert await visit.command("dave", "/mod hp", fighter="Oni", value=game.hp)
    assert await visit.command("admin", "/mod audit")
    await snoop.look()
    await snoop.try_everything("admin", "/mod")
    await snoop.try_everything("alice")
    assert await visit.command(REFEREE, "/mod end", outcome="Kai")
    await snoop.try_everything("alice", ("/scene log", "/privacy export"))
    await visit.command("alice", "/duel log", match="1")
    await snoop.look()

    assert found(game, snoop) == {}
    assert {"riposte-data.json", "scene-1.html", "match-1.md", "match-1.json"} <= snoop.files.keys()

    assert await visit.press("dave", FoeIds.SHOW)
    assert await visit.press("dave", FoeIds.REVEAL)
    await visit.command("alice", "/duel log", match="1")
    await snoop.look()
    assert list(found(game, snoop)) == list(game.secrets)


@every_game
async def test_bosses_that_differ_only_in_hidden_numbers_look_the_same(new_table, game):
    both = []
    for boss in game.twins:
        visit, snoop = await new_table(game, boss)
        await snoop.play_until(2)
        await snoop.try_everything("alice", ("/attack", "/use", "/odds", "/duel status"))
        assert await visit.command(REFEREE, "/mod end", outcome="Kai")
        await visit.command("alice", "/duel log")
        await snoop.look()
        ids = r"[0-9a-f]{9,}|r1:[^\"]+|\"value\": \"\d+\"|(?i:match|scene|campaign|room)[ -]\d+"
        both.append([re.sub(ids, "", each) for each in snoop.seen])
    for first, second in zip(*both, strict=True):
        assert first == second
