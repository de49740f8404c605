"""Belts and honours, from the controls to the roles."""

from bot.ui.home.home_ids import HomeControls, HomePage
from tests.bot.cogs.arena.test_tournament_corrections import award, reach_the_final
from tests.bot.cogs.arena.test_xp_and_ladder import new_season, roles, won_by
from tests.bot.cogs.characters.test_applications import choose, settings_page
from tests.support.home import start
from tests.support.world import DAY, labels, private, text


async def arena_page(world, member, label):
    home = await world.do(member, "start")
    if "Arena" not in labels(home.response):
        home = await member.click(home.response, custom_id=HomeControls.PAGE.id(HomePage.DUEL))
    arena = await member.click(home.response, label="Arena")
    return await member.click(arena.response, label=label)


async def belt_page(world, member):
    return await member.select((await arena_page(world, member, "Belts")).response, ["1"])


async def title_match(world, challenger, accepter, winner):
    await challenger.click((await belt_page(world, challenger)).response, label="Title match")
    assert "**Iron Belt** is at stake" in text(world.prompt())
    await world.press(accepter, "Accept")
    if winner:
        await world.do(accepter if winner is challenger else challenger, "duel yield")


async def crown_alice(world):
    role = world.guild.create_role("Champion")
    await world.rank(role, world.guild.roles["Admins"], None)
    await world.do(world.admin, "arena rewards", belt="Iron Belt", role=role)
    await world.tgt_pair()
    await title_match(world, world.alice, world.bob, world.alice)
    return role


def wearers(world, role):
    return [e for e in (world.alice, world.bob, world.carol) if role.id in roles(world, e)]


async def test_a_belt_passes_through_three_holders_a_restart_and_an_overruled_match(world):
    role = await crown_alice(world)
    assert "**Lil'Beasty** wins **Iron Belt**" in world.story()
    await world.do(world.carol, "sheet create tgt", name="Cato", template="Speedy McGee")
    await title_match(world, world.bob, world.alice, world.bob)
    await world.restart()
    await title_match(world, world.carol, world.bob, world.carol)
    assert wearers(world, role) == [world.carol]
    assert "Once held Iron Belt" in text(await world.do(world.bob, "stats"))
    assert "Holds Iron Belt" in text(await world.do(world.carol, "sheet show"))

    await world.overrule(world.admin, outcome="Lil'Beasty", match="2")
    assert "**Lil'Beasty** now holds **Iron Belt**" in world.story()
    assert wearers(world, role) == [world.alice]
    page = text(await belt_page(world, world.bob))
    assert "**Lil'Beasty** · 1 defence" in page
    assert "does not count" in page
    assert "Iron Belt" not in text(await world.do(world.bob, "stats"))

    await world.overrule(world.admin, outcome="void", match="1")
    await world.overrule(world.admin, outcome="Speedy McGee", match="2")
    assert wearers(world, role) == [world.carol]
    await world.do(world.admin, "mod undo", match="3")
    assert wearers(world, role) == [world.bob]


async def test_staking_a_belt_asks_again_and_an_unrated_match_cannot_be_for_it(world):
    await crown_alice(world)
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await world.bob.select((await world.press(world.bob, "Belt")).response, ["1"])
    await world.press(world.bob, "Accept")
    assert "A belt is at stake" in world.prompt().content
    await world.press(world.alice, "Accept")
    await world.do(world.bob, "duel yield")
    assert "defends **Iron Belt**" in world.story()
    for _ in range(3):
        await won_by(world, world.alice)
    page = await belt_page(world, world.bob)
    assert "must be rated" in private(await world.bob.click(page.response, label="Title match"))


async def test_an_idle_belt_is_vacated_after_a_warning_but_not_during_a_title_match(world):
    role = await crown_alice(world)
    form = await world.admin.click((await belt_page(world, world.admin)).response, label="Edit")
    await world.admin.submit_modal(form, {"name": "Iron Belt", "days": "3"})
    await world.wait(DAY + 60)
    assert "unless a title match begins" in world.last().content
    await title_match(world, world.bob, world.alice, None)
    await world.wait(3 * DAY)
    assert wearers(world, role) == [world.alice]
    await world.do(world.admin, "mod end", outcome="void")
    await world.wait(DAY + 60)
    assert "has lain idle" in world.last().content
    assert not wearers(world, role)


async def test_staff_vacate_a_belt_and_a_deleted_holder_leaves_no_name(world):
    role = await crown_alice(world)
    form = await world.admin.click((await belt_page(world, world.admin)).response, label="Vacate")
    await world.admin.submit_modal(form, {"reason": "Absent"})
    assert "Reason: Absent" in world.last().content
    assert "vacates the belt Iron Belt" in text(await world.do(world.admin, "mod audit"))
    await title_match(world, world.bob, world.alice, world.bob)
    asked = await world.do(world.bob, "sheet delete", character="Speedy McGee")
    await world.bob.click(asked.response, label="Delete")
    page = text(await belt_page(world, world.carol))
    assert "It is vacant" in page
    assert "Speedy" not in page
    assert not wearers(world, role)


async def test_a_holder_who_erases_their_data_leaves_the_belt_vacant(world):
    role = await crown_alice(world)
    asked = await world.do(world.alice, "privacy delete")
    await world.alice.click(asked.response, label="Delete everything")
    page = text(await belt_page(world, world.carol))
    assert "It is vacant" in page
    assert "Beasty" not in page
    assert not wearers(world, role)


async def test_a_belt_has_one_title_match_at_a_time_and_needs_its_holder(world):
    await crown_alice(world)
    await world.do(world.carol, "sheet create tgt", name="Cato", template="Speedy McGee")
    await world.do(world.bob, "duel challenge", opponent=world.carol)
    menu = await world.press(world.bob, "Belt")
    assert "Only its holder" in private(await world.bob.select(menu.response, ["1"]))

    await world.carol.click((await belt_page(world, world.carol)).response, label="Title match")
    waiting = world.prompt()
    await title_match(world, world.bob, world.alice, None)
    assert "under way" in text(await belt_page(world, world.carol))
    assert "👑 [" in (await start(world, world.carol, "Arena")).words
    await world.do(world.alice, "duel yield")
    assert "Only its holder" in private(await world.press(world.alice, "Accept", waiting))


async def test_an_outage_does_not_count_as_lying_idle(world):
    await crown_alice(world)
    form = await world.admin.click((await belt_page(world, world.admin)).response, label="Edit")
    await world.admin.submit_modal(form, {"name": "Iron Belt", "days": "3"})
    await world.wait(DAY + 60)
    await world.be_down_for(5 * DAY)
    assert "Holder: **Lil'Beasty**" in text(await belt_page(world, world.bob))
    await world.wait(2 * DAY)
    assert "has lain idle" in world.last().content


async def test_a_retired_holder_leaves_the_belt_vacant(world):
    role = await crown_alice(world)
    await choose(world, await settings_page(world), "review_channel_id", world.channel)
    card = await world.do(world.admin, "mod approve", character="Lil'Beasty")
    form = await world.admin.click(card.response, label="Retire")
    await world.admin.submit_modal(form, {"reason": "Her story is over."})
    assert "**Iron Belt** is vacant" in world.story()
    assert not wearers(world, role)


async def test_a_season_names_its_winner(world):
    await world.tgt_pair()
    await won_by(world, world.alice)
    await new_season(world)
    assert "Season 1 (TGT): **Lil'Beasty**" in world.last().content
    assert "Season 1" in text(await world.do(world.alice, "stats"))
    assert "Season 1" not in text(await world.do(world.bob, "stats"))


async def test_a_cup_follows_its_final_and_an_older_one_is_worked_out(world):
    await reach_the_final(world)
    await award(world, 1, 1, 2)
    assert "**No01**" in text(await arena_page(world, world.carol, "Honours"))
    await world.overrule(world.admin, outcome="No02", match="3")
    assert "**No02**" in text(await arena_page(world, world.carol, "Honours"))
    await world.sql("UPDATE tournaments SET champion_seed = NULL")
    await world.restart()
    assert "**No02**" in text(await arena_page(world, world.carol, "Honours"))
