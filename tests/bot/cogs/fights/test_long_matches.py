"""However long a match is, each transaction does a bounded share of it."""

import random

import pytest
from sqlalchemy import event

from bot.model.owed_posts import TurnPost
from bot.play.arena.moderation import rulings
from bot.play.fights import automatic_moves, history, referee
from bot.storage.fights import steps
from rules.actions import Pause, Undo
from rules.records import log
from tests.support.world import attached, private, text

# They outlast the round limit.
GOLEM = "Golem: F1 H1 R3 A1 PdF0, PV 900"


async def golems(world, copies=2, **options):
    await world.do(world.dave, "duel open", mode="3dt", **options)
    await world.do(world.dave, "mod npc", character=GOLEM, copies=copies)
    await world.press(world.dave, "Start")


async def held_golems(world, **options):
    """Their run is left where its first transaction ended, as a crash would leave it."""
    world.bot.engine.on_run = lambda match_id: None
    await golems(world, **options)
    stored_match = await world.stored()
    assert stored_match.log.run
    return stored_match


def undoable(whole):
    own = (step for step in log.effective_steps(whole) if step.number and not step.place)
    return [step for step in own if not isinstance(step.action, Pause)]


async def whole_log(world):
    stored_match = await world.stored()
    found = await world.bot.database.transact(
        lambda conn: steps.read(conn, 1, 0, stored_match.log.step)
    )
    assert log.replay(found)[-1] == stored_match.state
    return found


def told_up_to(world, channel=None):
    footers = (each.embeds[0].footer.text or "" for each in world.posts(channel) if each.embeds)
    return [int(each.split()[-1]) for each in footers if " step " in each]


@pytest.fixture
async def batches(world):
    """How many steps each statement stored."""
    sizes = []

    def note(conn, statement, many, one, options):
        if getattr(statement, "is_insert", False) and statement.table.name == "steps":
            sizes.append(len(many) or 1)

    await world.bot.database.transact(lambda conn: event.listen(conn, "before_execute", note))
    return sizes


async def test_many_autopilot_moves_are_stored_in_batches_and_told_in_one_post(world, batches):
    await golems(world)
    whole = await whole_log(world)
    assert sum(batches) == len(whole) > 2 * history.BATCH
    assert max(batches) <= history.BATCH
    assert [each.place for each in whole] == list(range(len(whole)))
    assert len({each.cause for each in whole}) == 1
    assert told_up_to(world) == [whole[-1].number]
    story = (await attached(world.last(), ".txt")).decode()
    assert story.count("for initiative") == 2
    assert "Round 100" in story
    assert await attached(world.last(), ".png")


@pytest.mark.parametrize("thread", [False, True])
async def test_autopilot_moves_that_a_restart_cuts_short_go_on(world, thread):
    await held_golems(world, thread=thread)
    await world.restart()
    await world.wait(20)
    channel = world.channel.threads[0] if thread else None
    assert told_up_to(world, channel) == [(await whole_log(world))[-1].number]
    assert "Final scores" in text(world.last(channel))


async def test_a_ruling_in_mid_run_is_told_after_the_steps_before_it(world):
    stored_match = await held_golems(world)
    ahead = referee.look_ahead(world.dice, stored_match)
    await world.do(world.dave, "mod pause")
    assert told_up_to(world) == [stored_match.log.step, stored_match.log.step + 1]
    assert "still playing" in private(await world.do(world.dave, "mod resume"))
    resumed = await world.stored()
    await world.bot.engine.run(referee.play_on, ahead)
    assert (await world.stored()).state == resumed.state
    await world.do(world.dave, "mod end", outcome="draw")
    assert told_up_to(world)[2:] == [resumed.log.step, (await whole_log(world))[-1].number]


async def test_the_status_in_mid_run_calls_on_nobody_and_the_run_still_ends(world):
    await held_golems(world)
    assert "still playing" in text(await world.do(world.dave, "duel status"))
    assert "<@" not in world.last().content
    assert "playing that move already" in private(await world.do(world.dave, "mod act"))
    await world.restart()
    await world.wait(20)
    assert "Final scores" in text(world.last())


@pytest.mark.parametrize("command", ["attack", "duel pass"])
async def test_a_move_in_mid_run_is_refused_and_its_prose_handed_back(world, command):
    stored_match = await held_golems(world)
    said = private(await world.do(world.dave, command, post="I swing."))
    assert "`/duel auto`" in said
    assert "I swing." in said
    assert ((await world.stored()).log.step, world.in_character()) == (stored_match.log.step, [])


async def test_a_fighter_taken_back_in_mid_run_is_not_played_for(world):
    stored_match = await held_golems(world)
    ahead = referee.look_ahead(world.dice, stored_match)
    await world.do(world.dave, "duel auto", character="Golem 2")
    await world.bot.engine.run(referee.play_on, ahead)
    assert (await world.stored()).log.step == stored_match.log.step
    ahead = referee.look_ahead(world.dice, await world.stored())
    (owed,) = (await world.bot.engine.run(referee.play_on, ahead)).owed
    after = await world.stored()
    assert (after.log.run, after.awaited.name) == (None, "Golem 2")
    assert owed.post.payload == TurnPost(0, after.log.step)


async def test_undo_among_autopilots_adds_no_run_until_it_is_resumed(world):
    await held_golems(world)
    await world.do(world.dave, "mod hp", fighter="Golem 1", value=0)
    ended = await world.stored()
    await world.do(world.dave, "mod undo")
    added = (await whole_log(world))[ended.log.step + 1 :]
    assert [each.action for each in added] == [Undo(ended.log.step), Pause(True)]
    assert "`/mod resume` plays it to the end" in text(world.last())
    await world.restart()
    await world.do(world.dave, "mod resume")
    assert "Final scores" in text(world.last())


async def test_a_match_is_a_draw_at_its_limit_and_can_still_be_overruled(world, monkeypatch):
    monkeypatch.setattr(automatic_moves, "MOST_STEPS", 120)
    monkeypatch.setattr(history, "UNDO_UNTIL", 60)
    await golems(world)
    assert len(await whole_log(world)) == 121
    assert "as many steps as a match may have" in text(world.last())
    await world.overrule(world.admin, outcome="Golem 1")
    assert "wins" in text(world.last())
    assert "once a match has 60 steps" in private(await world.do(world.admin, "mod undo"))


@pytest.mark.parametrize("checkpoints", [True, False])
async def test_every_undo_gives_what_the_whole_log_would(world, monkeypatch, checkpoints):
    """A match of an earlier version has no checkpoints."""
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 4)
    monkeypatch.setattr(history, "BATCH", 3)
    await world.tgt_duel()
    chance = random.Random(5)
    for _ in range(5):
        await world.miss(chance.randint(3, 6))
        if not checkpoints:
            await world.sql("DELETE FROM checkpoints")
        moves = undoable(await whole_log(world))
        count = chance.randint(1, min(5, len(moves)))
        await world.do(world.admin, "mod undo", steps=count)
        assert (await whole_log(world))[-1].action == Undo(moves[-count].number)


async def test_a_decision_that_is_too_slow_for_a_transaction_is_still_made(world, monkeypatch):
    monkeypatch.setattr(automatic_moves, "AT_ONCE", 0)
    await world.tgt_duel()
    await world.do(world.admin, "mod act")
    assert world.awaited() is world.bob
    assert await world.sql("SELECT step FROM rulings WHERE step IS NOT NULL") == [(1,)]
    await world.do(world.bob, "duel auto")
    assert world.awaited() is world.alice
    assert told_up_to(world) == [0, 1, 2]


async def test_an_undo_needs_none_of_the_early_log(world):
    await world.tgt_duel()
    await world.miss(history.CHECKPOINT_EVERY + 3)
    before = await world.stored()
    await world.miss(1)
    assert await world.sql("SELECT step FROM checkpoints") == [(history.CHECKPOINT_EVERY,)]
    await world.sql(f"DELETE FROM steps WHERE number <= {history.CHECKPOINT_EVERY}")
    await world.do(world.admin, "mod undo")
    after = (await world.stored()).game
    assert (after.fighters, after.turn) == (before.game.fighters, before.game.turn)


async def test_one_undo_goes_back_only_so_far(world, monkeypatch):
    monkeypatch.setattr(rulings, "MOST_UNDONE", 2)
    await world.tgt_duel()
    await world.miss(3)
    assert "from 1 to 2 moves" in private(await world.do(world.admin, "mod undo", steps=3))
    await world.do(world.admin, "mod undo", steps=2)
    assert "from 1 to 1" in private(await world.do(world.admin, "mod undo", steps=3))
