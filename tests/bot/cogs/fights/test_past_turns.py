"""Only a match's latest post carries the board and the prompt."""

from tests.support import turns
from tests.support.world import DAY, text

HIT = (11, 5, 20)


async def test_a_past_turn_keeps_its_rolls_and_result_at_no_further_request(world):
    await turns.tgt(world, HIT)
    latest = world.last().embeds[0]
    await world.restart()
    before = len(world.env.http_requests)
    await world.miss(1)
    assert [each.method for each in world.env.http_requests[before:]] == ["POST", "PATCH"]
    past = world.posts()[-2]
    assert past.embeds[0].description.endswith("🩸 **Speedy McGee takes 20 damage. HP 17/37**")
    assert latest.description.startswith(past.embeds[0].description)
    assert (past.content, past.components) == ("", [])
    assert past.embeds[0].footer.text == latest.footer.text


async def test_the_opening_keeps_its_seal_and_a_ruling_keeps_its_reason(world):
    await turns.tgt(world, HIT)
    await world.do(world.admin, "mod extend", by="1d", reason="A storm")
    await world.do(world.admin, "mod hp", fighter="Speedy McGee", value=30, reason="A salve")
    await world.miss(1)
    _card, opening, _hit, extension, ruling, latest = world.posts()
    assert "-# Dice seal: `" in text(opening)
    assert "A storm" in extension.content
    assert "A salve" in ruling.content
    assert [latest] == [each for each in world.posts() if "🟩" in text(each)]


async def test_an_undo_and_a_timeout_leave_one_board(world):
    await turns.tgt(world, HIT)
    await world.do(world.admin, "mod undo")
    await world.wait(3 * DAY)
    await world.miss(1)
    assert [each for each in world.posts() if "🟩" in text(each)] == [world.last()]
    assert "takes 20 damage" in world.story()


async def test_final_scores_stand_when_a_ruling_reopens_the_match(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    finale = text(world.last())
    assert finale.startswith("🏆 **Lil'Beasty wins!**")
    assert finale.splitlines()[-1].startswith("-# Dice secret")
    await world.do(world.admin, "mod undo")
    assert finale in world.story()


async def test_a_post_that_automod_will_not_let_change_still_loses_its_controls(world):
    await turns.tgt(world, HIT)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=200000)
    await world.miss(1)
    assert [each for each in world.posts() if each.components] == [world.last()]


async def test_a_crowd_is_listed_by_team_and_the_prompt_names_the_fighter(world):
    await turns.seven(world)
    lines = world.last().embeds[0].description.splitlines()
    assert [each for each in lines if "Team" in each] == ["-# **Team 1**", "-# **Team 2**"]
    assert sum("· HP" in each for each in lines) == 7
    assert any(each.startswith(f"▶️ {world.awaited().name}, ") for each in lines)


async def test_a_prompt_that_was_posted_again_leaves_no_empty_post(world):
    await turns.tgt(world, HIT)
    await world.wait(3 * DAY)
    assert "Time is up" in text(world.prompt())
    await world.miss(1)
    assert all(each.content or each.embeds[0].description for each in world.posts())


async def test_the_latest_six_speakers_with_no_portrait_have_different_avatars(world):
    names = [f"Extra {number}" for number in range(20)]
    for name in names:
        await world.do(world.alice, "sheet create story", name=name)
    # Most of these would get the same avatar by their numbers alone.
    for number in (0, 6, 12, 18, 1, 7, 0, 13):
        await world.do(world.alice, "say", character=names[number], post="Here.")
    stored = world.env.backend.messages[world.channel.id]
    *first, again, seventh = (stored[each.id].author_avatar for each in world.in_character())
    assert len(set(first)) == 6
    assert (again, seventh) == (first[0], first[1])
