"""Deadlines, reminders and absences, on the simulated clock."""

import re

import pytest

from tests.support.world import DAY, HOUR, labels, private, text


def reminders(world, channel=None):
    return [each for each in world.posts(channel) if "is due" in each.content]


def hours_left(world, message):
    due = int(re.findall(r"<t:(\d+):R>", text(message))[-1])
    return (due - world.env.now().timestamp()) / HOUR


async def test_a_three_week_match(world):
    began = world.env.now()
    await world.tgt_duel()
    assert hours_left(world, world.last()) == 48

    await world.wait(25 * HOUR)
    await world.restart()
    assert [world.pinged(each) for each in reminders(world)] == [[world.alice.id]]
    await world.wait(22 * HOUR)
    assert len(reminders(world)) == 2
    await world.do(world.alice, "attack", aim="Head", post="At last.")

    await world.do(world.bob, "away", until="10 days")
    assert world.pinged(world.last()) == [world.alice.id]
    assert hours_left(world, world.last()) == 12 * 24
    await world.wait(10 * DAY)
    assert len(reminders(world)) == 2

    await world.be_down_for(6 * DAY)
    assert len(reminders(world)) == 2
    assert hours_left(world, (await world.do(world.bob, "duel status")).response) == 48

    await world.wait(3 * DAY + HOUR)
    assert set(world.pinged(world.last())) == {world.alice.id, world.bob.id}
    assert "other side" in private(await world.press(world.bob, "Claim the win"))
    await world.press(world.alice, "Claim the win")
    assert "Lil'Beasty wins!" in world.last().content
    assert len(reminders(world)) == 4
    assert (world.env.now() - began).days == 21


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("autopilot", "Lil'Beasty rolls"),
        ("skip", "turn is skipped"),
        ("forfeit", "Speedy McGee wins!"),
        ("wait", "call in the autopilot"),
    ],
)
async def test_at_the_deadline_the_match_does_what_it_was_set_to(world, rule, said):
    await world.tgt_duel(deadline="10m", timeout=rule)
    await world.wait(590)
    assert "Time is up" not in world.story()
    await world.wait(11)
    assert "Time is up" in text(world.last())
    assert said in text(world.last())
    assert not reminders(world)


async def test_the_waiting_side_can_have_the_autopilot_take_one_turn(world):
    await world.tgt_duel(deadline="1m")
    await world.wait(61)
    await world.press(world.bob, "Call in the autopilot")
    await world.press(world.bob, "Pass")
    assert world.awaited() is world.alice
    assert "Claim the win" not in labels(world.last())


async def test_a_skipped_defence_is_a_block(world):
    await world.defenders_duel(deadline="1m", timeout="skip")
    await world.do(world.alice, "attack")
    await world.wait(61)
    assert "Rex rolls 1d6 defending" in text(world.last())


async def test_nothing_a_player_does_restarts_the_clock(world):
    await world.tgt_duel(deadline="2h", timeout="forfeit")
    await world.wait(HOUR)
    await world.do(world.alice, "duel gear", weapon=0)
    world.env.backend.delete_message(world.channel.id, world.last().id)
    await world.do(world.alice, "duel status")
    await world.do(world.alice, "away")
    await world.do(world.alice, "away")
    assert hours_left(world, world.last()) == 1
    await world.wait(HOUR + 1)
    assert "forfeits" in text(world.last())


async def test_an_absence_holds_the_clock_for_thirty_days_a_match_at_most(world):
    await world.do(world.alice, "away", until="2026-06-01")
    await world.tgt_duel(deadline="1 day", timeout="forfeit")
    assert hours_left(world, world.last()) == 31 * 24
    await world.wait(31 * DAY + 1)
    assert "forfeits" in text(world.last())


async def test_reminders_can_be_turned_off_or_taken_by_dm(world):
    await world.do(world.alice, "reminders", where="off")
    await world.do(world.bob, "reminders", where="dm")
    await world.tgt_duel(timeout="skip")
    await world.wait(95 * HOUR)
    assert not reminders(world)
    assert len(reminders(world, world.bob.user.dm_channel)) == 2


async def test_a_closed_dm_falls_back_to_the_channel(world):
    await world.do(world.alice, "reminders", where="dm")
    await world.tgt_duel()
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await world.wait(25 * HOUR)
    assert len(reminders(world)) == 1


@pytest.mark.parametrize("terms", [{"deadline": "none"}, {}, {"timeout": "skip"}])
async def test_a_match_that_everyone_has_left_is_closed_after_thirty_days(world, terms):
    await world.tgt_duel(**terms)
    await world.wait(30 * DAY - 60)
    assert (await world.stored()).game.outcome is None
    await world.wait(61)
    assert "Nobody loses" in world.last().content
    await world.do(world.carol, "duel practice")
    assert world.awaited() is world.carol


async def test_a_prompt_that_could_not_be_posted_never_leads_to_a_forfeit(world):
    await world.tgt_duel(deadline="10m", timeout="forfeit")
    world.env.inject_error("POST", "/interactions/*/callback", status=403)
    world.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await world.do(world.alice, "duel pass")
    await world.wait(5 * DAY)
    world.env.backend.faults.clear()
    await world.do(world.bob, "duel status")
    assert hours_left(world, world.last()) == pytest.approx(1 / 6)


@pytest.mark.parametrize("noticed", [True, False])
async def test_a_locked_thread_keeps_its_match_and_other_reminders_go_on(world, noticed):
    thread = await world.thread()
    await world.tgt_duel(channel=thread, timeout="forfeit")
    await world.duel()
    if noticed:
        await world.bot.get_channel(thread.id).edit(locked=True, archived=True)
    world.env.inject_error(
        "POST", f"/channels/{thread.id}/messages", status=403, code=160005, times=None
    )
    await world.wait(5 * DAY)
    assert len(reminders(world)) == 2
    assert (await world.stored(1)).game.outcome is None


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("duel open", {"deadline": "soon"}, "Try `10m`"),
        ("duel open", {"deadline": "15 days"}, "1 minute to 14 days"),
        ("duel open", {"deadline": "30s"}, "1 minute to 14 days"),
        ("away", {"until": "01/02/2026"}, "year-month-day"),
        ("away", {"until": "2025-01-01"}, "coming year"),
        ("away", {"until": "999999 weeks"}, "year-month-day"),
    ],
)
async def test_a_bad_time_is_refused(world, command, options, said):
    assert said in private(await world.do(world.alice, command, **options))
