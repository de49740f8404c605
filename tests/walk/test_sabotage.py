"""The walk can fail: each test breaks the bot in one way, and sees the walk say so."""

import discord
import pytest

from bot.ui import control_ids
from bot.ui.control_ids import Controls
from tests.walk import openings
from tests.walk.tally import Tally
from tests.walk.walk import Walk


@pytest.fixture
def walk(world, caplog, monkeypatch):
    return Walk(world, 1, caplog, monkeypatch)


async def test_a_handler_that_raises_is_reported_with_the_seed_and_the_steps(world, walk, caplog):
    async def raises(*_arguments):
        raise KeyError("sabotage")

    world.bot.router.handlers.update(dict.fromkeys(Controls, raises))
    with pytest.raises(AssertionError, match=r"(?s)logged as unexpected.*sabotage") as failure:
        await walk.cover()
    (note,) = failure.value.__notes__
    assert note.startswith("WALK_SEEDS=1 ")
    assert " live r1:" in note.splitlines()[-1]
    caplog.clear()


async def test_a_handler_that_says_nothing_is_noticed(world, walk):
    async def silent(*_arguments):
        pass

    visit = await walk.begin(openings.challenge)
    world.bot.router.handlers[Controls.ACCEPT] = silent
    with pytest.raises(AssertionError, match="not answered"):
        await visit.press("bob", Controls.ACCEPT)


async def test_a_view_that_stays_in_memory_is_noticed(walk, monkeypatch):
    monkeypatch.setattr("bot.ui.controls._SentView", discord.ui.View)
    with pytest.raises(AssertionError, match="keeps a view in memory"):
        await walk.begin(openings.challenge)


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        ("UPDATE results SET worth = worth + 1", "ledger: match . gives seat 0 11 XP for a win"),
        ("UPDATE results SET counted = false", "ledger: match . should count"),
        ("DELETE FROM results WHERE seat = 1", r"ledger: match . has lines for seats \[0\]"),
        ("UPDATE standings SET score = score + 0.01", "standings: sheet"),
        ("UPDATE standings SET wins = wins + 1", "standings: sheet"),
        ("UPDATE steps SET cause = cause + 1 WHERE number = 0", "record: match . is refused"),
    ],
)
async def test_tampering_with_the_books_is_noticed(world, walk, sabotage, complaint):
    visit = await won_match(walk)
    await world.sql(sabotage)
    with pytest.raises(AssertionError, match=complaint):
        await walk.check(visit)


async def test_xp_that_does_not_follow_from_the_ledger_is_noticed(walk, monkeypatch):
    visit = await won_match(walk)
    monkeypatch.setattr("bot.storage.arena.ledger.xp", lambda conn, sheet_id: 7)
    with pytest.raises(AssertionError, match="XP: sheet 1 has 7, and is due 10"):
        await walk.check(visit)


@pytest.mark.parametrize(
    ("opening", "sabotage", "complaint"),
    [
        (openings.dodge, "UPDATE seats SET user_id = NULL", "match 1 waits on nobody"),
        (openings.dodge, "UPDATE matches SET step = step - 1", "match 1 cannot be played on"),
        (openings.adventure, "UPDATE scenes SET fighting = true", "scene 1 waits on a fight"),
    ],
)
async def test_what_is_wedged_is_noticed(world, walk, opening, sabotage, complaint):
    visit = await walk.begin(opening)
    await world.sql(sabotage)
    with pytest.raises(AssertionError, match=f"wedged: {complaint}"):
        await walk.check(visit)


async def test_a_new_command_or_control_is_due_without_being_listed(world, monkeypatch):
    @world.bot.tree.command(description="Anything")
    async def novel(interaction: discord.Interaction): ...

    monkeypatch.setattr(control_ids, "_BY_NAME", dict(control_ids._BY_NAME))
    control_ids.Control("novelty", lambda: None)
    assert {"/novel: never run", "novelty: never shown"} <= set(Tally(world.bot).missing())


async def won_match(walk):
    visit = await walk.begin(openings.challenge)
    await visit.press("bob", Controls.ACCEPT)
    await visit.command("admin", "/mod end", outcome="Kai")
    return visit
