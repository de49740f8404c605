"""Long matches, fights of many autopilots, and the slowest odds."""

import asyncio
import re
from dataclasses import replace

from bot.play.arena.moderation import reinforcements, rulings
from bot.play.arena.moderation.ruling_target import RulingTarget as Ruled
from bot.play.arena.settings import server_setup
from bot.play.challenges import lobbies
from bot.play.challenges.terms import RequestedTerms
from bot.play.characters import creation
from bot.play.fights import referee
from bot.storage import owed_posts
from bot.storage.fights import matches
from bot.storage.fights.tables import checkpoints
from rules.actions import Pass
from tests.bench.heavy.case import ASKER, Case, says

_TEN_TRAITS = (
    "Magia Elemental, Magia Branca, Bola de Fogo, Cura Mágica, Ataque Especial, Ataque Múltiplo, "
    "Deflexão, Aceleração, Paralisia, Teleporte"
)
_GOLEM = "Golem: F1 H1 R3 A1 PdF0, PV 900"
_LONGEST = 300


async def _rounds(server, limit):
    await server.play(
        server_setup.change_rules, server.caller(), lambda house: replace(house, round_limit=limit)
    )


def _start(ctx, caller, sheet, copies, *, autopilot):
    """A paused fight of that many copies."""
    lobbies.open_lobby(ctx, caller, "3dt", RequestedTerms())
    wanted = reinforcements.ReinforcementRequest(who=sheet, copies=copies, autopilot=False)
    lobby = reinforcements.bring(ctx, caller, Ruled(), wanted).stored_match
    lobbies.start(ctx, caller, lobby.id)
    stored_match = rulings.pause(ctx, caller, Ruled(), on=True)
    for seat in stored_match.seats:
        seat.autopilot = autopilot
    matches.save_seats(ctx.conn, stored_match)


async def _posted(server, words, after=0):
    """Returns the text of the latest post with those words, among those after that message."""
    async with asyncio.timeout(_LONGEST):
        while True:
            posts = server.discord.posts(server.channels[0])
            shown = (str(each) for each in posts if int(each["id"]) > after)
            if found := [each for each in shown if words in each]:
                return found[-1]
            await asyncio.sleep(0.05)


def _steps(post):
    return re.search(r"· step (\d+)", post)[1] + " steps"


async def eight_autopilots(server, size):
    await server.play(_start, server.caller(), _GOLEM, 8, autopilot=True)
    for hp in range(1, size + 1):
        await server.play(rulings.set_hp, server.caller(), Ruled(), 0, 900 - hp)


async def undo_again(server, size):
    """The first undo reopens a fight that the autopilots have played to its last round."""
    await server.command("mod resume")
    await _posted(server, "Final scores")
    for _ in range(size):
        asked = await server.command("mod undo")
        post = await _posted(server, "plays it to the end", after=asked.id)
    return _steps(post)


def _pass(ctx, caller, times):
    stored_match = matches.live_in(ctx.conn, caller.channel_id)
    for _ in range(times):
        referee.advance(ctx, stored_match, None, Pass(stored_match.game.current))
    for owed in ctx.owed:
        owed_posts.settle(ctx.conn, owed.post)
    ctx.owed.clear()


async def long_match(server, size):
    await _rounds(server, 200)
    await server.play(_start, server.caller(), _GOLEM, 16, autopilot=False)
    await server.play(rulings.pause, server.caller(), Ruled(), on=False)
    await server.play(_pass, server.caller(), size)


async def long_old_match(server, size):
    await long_match(server, size)
    await server.engine.database.transact(lambda conn: conn.execute(checkpoints.delete()))


async def undo_and_end(server, size):
    await server.command("mod undo")
    await _posted(server, "taken back")
    await server.command("mod end", outcome="draw")
    return _steps(await _posted(server, "Final scores"))


async def brawl(server, size):
    sheet = f"Mago: F2 H3 R4 A2 PdF2, PV {size}, PM {size}; {_TEN_TRAITS}"
    await server.play(_start, server.caller(), sheet, 16, autopilot=True)


async def flurries(server, size):
    """In 200 rounds they reach the limit on steps."""
    await _rounds(server, size)
    sheet = "Lâmina: F2 H3 R3 A1 PdF0, PV 9000, PM 9000; Ataque Múltiplo, Aceleração"
    await server.play(_start, server.caller(), sheet, 16, autopilot=True)


async def fight_it_out(server, size):
    await server.command("mod resume")
    await server.command("duel status")
    return _steps(await _posted(server, "Final scores"))


async def mages(server, size):
    for number in range(size):
        stats = {"skill": 1 + number % 5, "constitution": 2 + number // 5}
        await server.play(
            creation.create, server.caller(), "3dt", f"Mage {number}", stats, "Fagulha"
        )


async def estimates(server, size):
    asked = [
        await server.discord.command(
            server.channels[0], ASKER + 1 + each, "odds", first=f"Mage {each}", second="Navalha"
        )
        for each in range(size)
    ]
    endings = [await says(each, "Estimated from", "Too many big") for each in asked]
    return f"{endings.count('Estimated from')} answered"


async def trolls(server, size):
    await _rounds(server, 200)
    sheet = f"Troll: F30 H5 R5 A0 PdF0, PV {size}; Regeneração"
    await server.play(_start, server.caller(), sheet, 2, autopilot=False)


async def exact_odds(server, size):
    await says(await server.command("odds"), "The odds from here")
    return "answered"


CASES = [
    Case("undos among eight autopilots", 5, undo_again, eight_autopilots),
    Case("steps, undone and ended", 300, undo_and_end, long_match),
    Case("steps with no checkpoint, undone", 300, undo_and_end, long_old_match),
    Case("HP each for 16 laden autopilots", 20, fight_it_out, brawl),
    Case("rounds of 16 autopilots", 20, fight_it_out, flurries),
    Case("estimates at once", 1, estimates, mages),
    Case("HP each in exact odds", 10_000, exact_odds, trolls),
]
