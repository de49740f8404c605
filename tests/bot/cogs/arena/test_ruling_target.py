"""A ruling lands on the match that was meant, and a result is only overruled on purpose."""

import pytest

from tests.support.world import HOUR, private, text


async def old_match_then_one_in_a_thread(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await world.wait(HOUR)
    await world.duel(thread=True)


@pytest.mark.parametrize("command", ["skip", "pause", "extend", "act"])
async def test_a_ruling_that_needs_a_live_match_is_for_the_one_in_the_thread(world, command):
    await old_match_then_one_in_a_thread(world)
    old = await world.stored(1)
    await world.do(world.admin, f"mod {command}")
    assert await world.stored(1) == old
    assert "⚖️ Admin" in world.last(world.channel.threads[0]).content


@pytest.mark.parametrize(
    ("command", "options"),
    [("mod undo", {}), ("mod end", {"outcome": "void"}), ("mod panel", {}), ("duel log", {})],
)
async def test_under_a_finished_match_with_another_in_a_thread_it_asks(world, command, options):
    await old_match_then_one_in_a_thread(world)
    (thread,) = world.channel.threads
    await world.miss(1, thread)
    before = [await world.stored(number) for number in (1, 2)]
    said = private(await world.do(world.admin, command, **options))
    assert f"Match 1 (Lil'Beasty, Speedy McGee) ended in {world.channel.mention}" in said
    assert f"Match 2 (Lil'Beasty, Speedy McGee) is under way in <#{thread.id}>" in said
    assert [await world.stored(number) for number in (1, 2)] == before


async def test_a_finished_match_is_offered_only_where_it_can_be_ruled_on(world):
    await old_match_then_one_in_a_thread(world)
    await world.duel(thread=True)
    said = private(await world.do(world.admin, "mod pause"))
    assert ("Match 1" in said, "Match 2" in said, "Match 3" in said) == (False, True, True)
    for command, offered in (("pause", "23"), ("hp", "23"), ("undo", "123"), ("end", "123")):
        choices = await world.admin.autocomplete(world.channel, f"mod {command}", "match", "")
        assert sorted(each["value"] for each in choices) == list(offered)


async def test_a_match_that_has_just_ended_does_not_stand_in_the_way_of_a_pause(world):
    await world.tgt_duel(thread=True)
    await world.wait(HOUR)
    await world.duel()
    await world.wait(HOUR)
    await world.knock_out(world.alice)
    await world.do(world.admin, "mod pause")
    assert (await world.stored(1)).paused


async def test_it_asks_between_one_that_ended_here_and_a_later_one_in_a_thread(world):
    await old_match_then_one_in_a_thread(world)
    await world.knock_out(world.bob, world.channel.threads[0])
    assert "Which match" in private(await world.do(world.admin, "mod undo"))
    await world.do(world.admin, "mod undo", match="2")
    assert [(await world.stored(number)).status for number in (1, 2)] == ["over", "live"]


@pytest.mark.parametrize("side_by_side", [True, False])
async def test_of_finished_threads_those_fought_beside_the_last_may_be_meant(world, side_by_side):
    await world.tgt_duel(thread=True)
    if side_by_side:
        await world.duel(thread=True)
    await world.knock_out(world.alice, world.channel.threads[0])
    await world.wait(HOUR)
    if not side_by_side:
        await world.duel(thread=True)
    await world.knock_out(world.alice, world.channel.threads[1])
    assert ("Which match" in private(await world.do(world.admin, "mod undo"))) == side_by_side
    assert (await world.stored(2)).status == ("over" if side_by_side else "live")


async def test_gear_is_not_changed_on_just_any_card(world):
    await world.tgt_pair()
    for foe in (world.bob, world.carol):
        await world.do(world.alice, "duel challenge", opponent=foe)
    assert "Press **Gear**" in private(await world.do(world.alice, "duel gear", weapon=0, armor=0))
    assert [(await world.stored(number)).card.revision for number in (1, 2)] == [0, 0]


async def test_a_match_that_has_just_ended_here_may_be_meant_as_well(world):
    await world.tgt_duel(thread=True)
    await world.wait(HOUR)
    await world.duel()
    await world.knock_out(world.alice)
    assert "Which match" in private(await world.do(world.admin, "mod undo"))


async def test_a_monster_is_not_sent_to_just_any_lobby(world):
    for host in (world.alice, world.bob):
        await world.do(host, "duel open")
    said = private(await world.do(world.admin, "mod npc", character="MinotaurGuy"))
    assert "several matches" in said


@pytest.mark.parametrize(
    ("outcome", "deed"),
    [("Speedy", "awards the match to Speedy"), ("draw", "declares a draw"), ("void", "void")],
)
async def test_overruling_asks_first_and_its_post_says_so(world, outcome, deed):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    before = await world.stored()
    asked = await world.do(world.admin, "mod end", outcome=outcome, reason="A *loaded* die")
    assert "Lil'Beasty wins!" in private(asked)
    assert await world.stored() == before
    await world.restart()
    await world.admin.click(asked.response, label="Overrule")
    said = world.last().content
    assert "Admin overrules the result" in said
    assert deed in said
    assert r"A \*loaded\* die" in said


async def test_a_question_about_a_result_that_has_changed_since_is_void(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    asked = await world.do(world.admin, "mod end", outcome="void")
    await world.do(world.admin, "mod undo")
    assert "has changed" in private(await world.admin.click(asked.response, label="Overrule"))
    assert (await world.stored()).game.outcome is None


async def test_tournament_commands_mean_this_channels_even_once_it_is_over(world):
    other = world.guild.create_text_channel("other")
    await world.do(world.admin, "tournament create", name="Old Cup")
    asked = await world.do(world.admin, "tournament cancel")
    await world.admin.click(asked.response, label="Call it off")
    await world.do(world.admin, "tournament create", name="New Cup", channel=other)
    assert "Old Cup" in text(await world.do(world.alice, "tournament show"))
    for command in ("join", "start", "cancel"):
        assert other.mention in private(await world.do(world.admin, f"tournament {command}"))


@pytest.mark.parametrize(
    ("command", "options", "deed"),
    [
        ("pause", {}, "pauses"),
        ("skip", {}, "skips"),
        ("extend", {"by": "3h"}, "3 hours"),
        ("undo", {"steps": 2}, "2 moves"),
        ("end", {"outcome": "Speedy"}, "awards the match to Speedy"),
    ],
)
async def test_choosing_the_match_from_the_menu_makes_the_ruling(world, command, options, deed):
    await world.tgt_duel(thread=True)
    await world.duel(thread=True)
    second = world.channel.threads[1]
    await world.miss(2, second)
    first = await world.stored(1)
    asked = await world.do(world.admin, f"mod {command}", reason="A *loaded* die", **options)
    await world.restart()
    done = await world.admin.select(asked.response, ["2"])
    assert deed in world.story(second)
    assert r"A \*loaded\* die" in world.story(second)
    assert (await world.stored(1)).log.step == first.log.step
    assert not done.response.components


async def test_choosing_a_finished_match_to_end_still_asks_before_overruling(world):
    await old_match_then_one_in_a_thread(world)
    asked = await world.do(world.admin, "mod end", outcome="void", reason="Loaded dice")
    question = await world.admin.select(asked.response, ["1"])
    await world.admin.click(question.response, label="Overrule")
    assert "Loaded dice" in world.last().content
    assert (await world.stored(2)).status == "live"


async def test_an_outcome_too_long_for_a_menu_still_lists_the_matches(world):
    await old_match_then_one_in_a_thread(world)
    assert "Match 2" in private(await world.do(world.admin, "mod end", outcome=":" * 80))
