import re

import pytest

from bot.play.arena.ladder import rerating, rewards
from tests.support.ledgers import ladder_of, lines_of, recount
from tests.support.world import DAY, private, text


async def xp(world, member):
    return int(re.search(r"(\d+) XP", text(await world.do(world.carol, "stats", member=member)))[1])


async def won_by(world, winner):
    await world.duel()
    await world.knock_out(winner)


async def withdraw(world, ruling):
    if ruling == "void":
        await world.overrule(world.admin, outcome="void")
    else:
        await world.do(world.admin, "mod undo")


async def new_season(world):
    asked = await world.do(world.admin, "arena season")
    await world.admin.click(asked.response, label="Start a new season")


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
    ("turns", "ending", "earned"),
    [(3, "yield", (0, 0)), (4, "yield", (10, 0)), (3, "draw", (0, 0)), (4, "draw", (5, 5))],
)
async def test_a_yield_or_draw_counts_from_round_three(world, turns, ending, earned):
    await world.tgt_duel()
    await world.miss(turns)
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
    await world.overrule(world.admin, outcome="void", match="1")
    assert await xp(world, world.alice) == 30
    await world.wait(7 * DAY)
    await won_by(world, world.alice)
    assert await xp(world, world.alice) == 40


@pytest.mark.parametrize("ruling", ["void", "undo"])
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

    await withdraw(world, ruling)
    assert await xp(world, world.alice) == 10
    assert await world.sql("SELECT * FROM standings ORDER BY 1") == before
    assert role.id not in roles(world, world.alice)


@pytest.mark.parametrize("keeps_level", [True, False])
@pytest.mark.parametrize("took_effect", [True, False])
async def test_a_role_follows_its_level_whatever_became_of_a_failed_request(
    world, took_effect, keeps_level
):
    role = world.guild.create_role("Veteran")
    await world.rank(role, world.guild.roles["Admins"], None)
    await world.do(world.admin, "arena rewards", level=2, role=role)
    await world.tgt_pair()
    world.env.inject_error("PUT", "/guilds/*/roles/*", status=503)
    await world.do(world.admin, "mod xp", member=world.alice, amount=20)
    assert role.id not in roles(world, world.alice)
    if took_effect:
        roles(world, world.alice).append(role.id)
    if not keeps_level:
        await world.do(world.admin, "mod xp", member=world.alice, amount=-20)
    await world.wait(60)
    assert (role.id in roles(world, world.alice)) == keeps_level


async def test_a_new_season_archives_the_ladder_and_keeps_xp(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await new_season(world)
    assert "Admin begins season 2" in world.last().content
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
    await world.miss(4)
    await world.do(world.bob, "duel yield")
    await world.overrule(world.admin, outcome=outcome)
    assert (await xp(world, world.alice), await xp(world, world.bob)) == earned


@pytest.mark.parametrize("ruling", ["void", "undo"])
async def test_an_archived_ladder_stands_and_a_result_keeps_its_season(world, ruling):
    await world.tgt_pair()
    await won_by(world, world.alice)
    archived = text(await world.do(world.carol, "ladder"))
    await new_season(world)
    await withdraw(world, ruling)
    assert "0 wins" in text(await world.do(world.alice, "stats"))
    if ruling == "void":
        await world.do(world.admin, "mod undo")
    else:
        await world.knock_out(world.alice)
    assert await xp(world, world.alice) == 10
    assert "Nobody is rated" in text(await world.do(world.carol, "ladder"))
    asked = await world.do(world.alice, "sheet delete", character="Lil'Beasty")
    await world.alice.click(asked.response, label="Delete")
    assert text(await world.do(world.carol, "ladder", season=1)) == archived


async def test_an_archived_ladder_keeps_the_place_and_not_the_name_of_someone_erased(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await new_season(world)
    asked = await world.do(world.alice, "privacy delete")
    await world.alice.click(asked.response, custom_id="r1:erase")
    assert "🥇 **Anon**" in text(await world.do(world.carol, "ladder", season=1))


async def test_xp_that_was_taken_away_and_then_voided_leaves_no_debt(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await world.do(world.admin, "mod xp", member=world.alice, amount=-10)
    await withdraw(world, "void")
    await won_by(world, world.alice)
    assert "+10 XP, 10 in all" in text(world.last())


async def test_undoing_the_void_brings_the_penalty_back_with_the_match(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await world.do(world.admin, "mod xp", member=world.alice, amount=-10)
    await withdraw(world, "void")
    await withdraw(world, "undo")
    assert await xp(world, world.alice) == 0


@pytest.mark.parametrize("ending", ["yield", "draw"])
async def test_a_match_of_passes_earns_nothing_and_says_why(world, ending):
    await world.tgt_duel()
    for _ in range(4):
        await world.do(world.awaited(), "duel pass")
    await world.do(world.bob, f"duel {ending}")
    await world.do(world.alice, "duel draw")
    assert "no player ever attacked" in text(world.last())
    assert await xp(world, world.alice) == 0


async def test_standard_dice_is_fought_as_ones_character_and_counts(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await world.do(world.alice, "sheet create 3dt", name="Newer")
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, mode="standard")
    for member in (world.alice, world.bob):
        await world.press(member, "Accept")
    await world.knock_out(world.alice)
    assert "Ana: +10 XP" in text(world.last())
    assert "Bob: no XP" in text(world.last())


async def test_stats_and_the_ladder_each_say_what_they_count(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await world.duel()
    await world.do(world.bob, "duel yield")
    stats = text(await world.do(world.alice, "stats"))
    assert "2 wins, 0 draws, 0 losses\n*All finished matches, rated or not" in stats
    assert "Rated this season: 1 win" in stats
    ladder = (await world.do(world.alice, "ladder")).response
    assert "rated matches" in ladder.embeds[0].footer.text


async def test_deleting_a_character_with_xp_says_what_goes(world):
    await world.tgt_pair()
    await world.do(world.admin, "mod xp", member=world.alice, amount=25)
    said = private(await world.do(world.alice, "sheet delete", character="Lil'Beasty"))
    assert "25 XP" in said
    assert "will not bring it back" in said
    assert "XP" not in private(await world.do(world.bob, "sheet delete", character="Speedy McGee"))


async def test_a_level_gained_by_a_correction_is_announced(world):
    await world.tgt_pair()
    await world.do(world.admin, "arena rewards", level=2, title="the Bold")
    await world.do(world.admin, "mod xp", member=world.bob, amount=20)
    assert "20 XP. Level 2! New title: the Bold" in world.last().content


async def test_ratings_that_lag_behind_a_ruling_say_so_and_catch_up_after_a_restart(
    world, monkeypatch
):
    monkeypatch.setattr(rerating, "BATCH", 3)

    async def says_so():
        shown = [(await world.do(world.alice, each)).response for each in ("ladder", "stats")]
        return ["being worked out" in (each.embeds[0].footer.text or "") for each in shown]

    await world.tgt_pair()
    for winner in ("Lil'Beasty", "Speedy McGee", "Speedy McGee"):
        await world.duel()
        await world.do(world.admin, "mod end", outcome=winner)
    await world.bot.scheduler.stop()
    await world.overrule(world.admin, outcome="void", match="1")
    assert await xp(world, world.alice) == 0
    assert await says_so() == [True, True]
    asked = await world.do(world.admin, "arena season")
    refused = await world.admin.click(asked.response, label="Start a new season")
    assert "Try again in a minute" in private(refused)

    await world.restart()
    assert await says_so() == [False, False]
    read = world.bot.database.transact
    whole = recount(await read(lambda conn: lines_of(conn, world.guild.id)), 1)
    assert await read(lambda conn: ladder_of(conn, world.guild.id, 1)) == whole


async def test_a_new_reward_reaches_everyone_a_few_at_a_time(world, monkeypatch):
    monkeypatch.setattr(rewards, "AT_A_TIME", 2)
    role = world.guild.create_role("Veteran")
    await world.rank(role, world.guild.roles["Admins"], None)
    people = {world.alice: 20, world.bob: 19, world.carol: 60, world.dave: 20}
    for member, amount in people.items():
        await world.do(member, "sheet create tgt", name=f"Hero {member.id}")
        await world.do(world.admin, "mod xp", member=member, amount=amount)
    await world.do(world.admin, "arena rewards", level=2, role=role)
    assert [role.id in roles(world, each) for each in people] == [True, False, True, True]
    await world.do(world.admin, "arena rewards", level=2, remove=True)
    assert not any(role.id in roles(world, each) for each in people)
