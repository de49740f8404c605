import re

import pytest

from tests.support.world import DAY, private, text


async def xp(world, member):
    return int(re.search(r"(\d+) XP", text(await world.do(world.carol, "stats", member=member)))[1])


async def won_by(world, winner):
    await world.duel()
    await world.knock_out(winner)


def roles(world, member):
    return world.env.backend.guilds[world.guild.id].members[member.id].role_ids


async def test_a_win_is_announced_and_shows_in_stats_and_on_the_ladder(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    assert "Lil'Beasty: +10 XP" in text(world.last())
    assert "Speedy McGee: +3 XP" in text(world.last())
    stats = text(await world.do(world.alice, "stats"))
    assert all(
        part in stats for part in ("Level 1", "1 win, 0 draws, 0 losses", "100% (2 of 2)", "Won")
    )
    ladder = text(await world.do(world.alice, "ladder"))
    assert ladder.index("Lil'Beasty") < ladder.index("Speedy McGee")


@pytest.mark.parametrize(
    ("passes", "ending", "earned"),
    [(3, "yield", (0, 0)), (4, "yield", (10, 0)), (3, "draw", (0, 0)), (4, "draw", (5, 5))],
)
async def test_a_yield_or_draw_counts_from_round_three(world, passes, ending, earned):
    await world.tgt_duel()
    for _ in range(passes):
        await world.do(world.awaited(), "duel pass")
    await world.do(world.bob, f"duel {ending}")
    await world.do(world.alice, "duel draw")
    assert (await xp(world, world.alice), await xp(world, world.bob)) == earned


async def test_practice_and_automatic_fights_earn_nothing(world):
    await world.tgt_duel(auto=True)
    await world.do(world.alice, "duel practice", auto=True)
    assert await xp(world, world.alice) == 0


async def test_the_fourth_match_in_a_week_counts_only_once_an_earlier_one_is_void(world):
    await world.tgt_pair()
    for winner in (world.bob, world.alice, world.alice, world.alice):
        await won_by(world, winner)
    assert "met too often" in text(world.last())
    assert await xp(world, world.alice) == 23
    await world.do(world.admin, "mod end", outcome="void", match="1")
    assert await xp(world, world.alice) == 30
    await world.wait(7 * DAY)
    await won_by(world, world.alice)
    assert await xp(world, world.alice) == 40


@pytest.mark.parametrize("ruling", [("end", {"outcome": "void"}), ("undo", {})])
async def test_a_withdrawn_result_leaves_xp_ratings_and_rewards_as_they_were(world, ruling):
    role = world.guild.create_role("Veteran")
    await world.rank(role, world.guild.roles["Admins"], None)
    await world.do(world.admin, "arena rewards", level=2, title="the Bold", role=role)
    await world.tgt_pair()
    await won_by(world, world.alice)
    before = await world.sql("SELECT * FROM standings ORDER BY 1")
    await won_by(world, world.alice)
    assert "Level 2! New title: the Bold" in text(world.last())
    assert role.id in roles(world, world.alice)

    await world.do(world.admin, f"mod {ruling[0]}", **ruling[1])
    assert await xp(world, world.alice) == 10
    assert await world.sql("SELECT * FROM standings ORDER BY 1") == before
    assert role.id not in roles(world, world.alice)


async def test_a_new_season_archives_the_ladder_and_keeps_xp(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    asked = await world.do(world.admin, "arena season")
    await world.admin.click(asked.response, label="Start a new season")
    assert "Nobody is rated" in text(await world.do(world.alice, "ladder"))
    assert "Lil'Beasty" in text(await world.do(world.alice, "ladder", season=1))
    assert await xp(world, world.alice) == 10


async def test_a_correction_cannot_go_below_nothing(world):
    await world.tgt_pair()
    await world.do(world.admin, "mod xp", member=world.bob, amount=60, reason="Story")
    assert "Level 3" in text(await world.do(world.bob, "stats"))
    assert "from -60" in private(
        await world.do(world.admin, "mod xp", member=world.bob, amount=-61)
    )


@pytest.mark.parametrize(("outcome", "earned"), [("Speedy McGee", (0, 10)), ("draw", (5, 5))])
async def test_a_ruling_overrides_a_yield(world, outcome, earned):
    await world.tgt_duel()
    for _ in range(4):
        await world.do(world.awaited(), "duel pass")
    await world.do(world.bob, "duel yield")
    await world.do(world.admin, "mod end", outcome=outcome)
    assert (await xp(world, world.alice), await xp(world, world.bob)) == earned


async def test_undoing_a_void_puts_the_match_back_in_its_own_season(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await world.admin.click(
        (await world.do(world.admin, "arena season")).response, label="Start a new season"
    )
    await world.do(world.admin, "mod end", outcome="void")
    assert "0 wins" in text(await world.do(world.alice, "stats"))
    await world.do(world.admin, "mod undo")
    assert "Lil'Beasty" in text(await world.do(world.alice, "ladder", season=1))
