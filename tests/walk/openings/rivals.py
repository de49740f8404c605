"""Openings that lead to open challenges, rematches and the Arena page."""

from bot.play.home.spectating import PAGE
from bot.ui.arena.rivalries import RivalryIds
from bot.ui.control_ids import Controls
from bot.ui.fights.rematch_ids import RematchIds
from bot.ui.home.home_ids import HomeControls, HomePage


async def open_challenge_and_rematch(visit):
    await visit.command("alice", "/sheet create tgt", name="Kai", speed=2)
    await visit.command("bob", "/sheet create tgt", name="Mira", strength=2)
    await visit.command("alice", "/start")
    await visit.tap("alice", HomeControls.PAGE.id(HomePage.CHALLENGE))
    await visit.press("alice", HomeControls.OPEN_CHALLENGE)
    await visit.press("bob", Controls.ACCEPT)
    await visit.command("bob", "/duel yield")
    await visit.press("bob", RematchIds.ASK)
    await visit.command("alice", "/stats", versus=visit.server.members["bob"])


async def crowded_arena(visit):
    await visit.command("alice", "/sheet create tgt", name="Kai", speed=2)
    for number in range(PAGE + 1):
        await visit.command(("alice", "carol")[number % 2], "/duel challenge")
    await visit.command("alice", "/start")
    await visit.tap("alice", HomeControls.PAGE.id(HomePage.ARENA))
    await visit.press("alice", HomeControls.ARENA)
    await visit.press("alice", RivalryIds.CHOOSE)


OPENINGS = (open_challenge_and_rematch, crowded_arena)
