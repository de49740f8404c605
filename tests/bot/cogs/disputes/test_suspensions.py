from bot.ui.dispute_ids import DisputeControls
from tests.support.home import Tour
from tests.support.world import DAY, labels, private, text


async def page_of(world, member):
    tour = await Tour(world, world.admin).start("Moderate", "Suspensions")
    return await tour.choose(DisputeControls.SUSPENSION_OF, member)


async def suspend(world, member, length=""):
    tour = await (await page_of(world, member)).tap("Suspend from rated play")
    return await tour.submit(reason="Loaded dice.", length=length)


async def test_whether_a_match_is_rated_is_decided_when_it_begins(world):
    await world.tgt_duel()
    await suspend(world, world.bob, "1 day")
    await world.knock_out(world.alice)

    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert "this match is unrated" in text(world.last())
    assert "suspend" not in world.story()
    await world.press(world.bob, "Accept")
    await world.wait(DAY + 1)
    await world.knock_out(world.alice)
    await world.overrule(world.admin, outcome="Speedy McGee", match="2")
    await world.overrule(world.admin, outcome="Speedy McGee", match="1")
    assert await world.sql("SELECT DISTINCT match_id FROM results WHERE counted") == [(1,)]

    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert "unrated" not in text(world.last())
    await suspend(world, world.bob)
    assert "this match is unrated" in text(world.last())


async def test_a_suspension_bars_tournaments_and_outlasts_erasure_until_it_is_lifted(world):
    await world.tgt_pair()
    await world.do(world.admin, "tournament create", name="The Cup")
    await world.do(world.bob, "tournament join")
    await suspend(world, world.bob)
    assert await world.sql("SELECT * FROM entrants") == []
    assert "Loaded dice." in text(world.bob.user.dm_channel.history()[-1])
    assert "suspends Bob" in private(await world.do(world.admin, "mod audit"))

    asked = await world.do(world.bob, "privacy delete")
    await world.bob.click(asked.response, label=labels(asked.response)[0])
    assert "is suspended" in private(await world.do(world.bob, "tournament join"))

    await (await page_of(world, world.bob)).tap("Lift the suspension")
    await world.do(world.bob, "tournament join")
    assert len(await world.sql("SELECT * FROM entrants")) == 1
    assert "Ask another moderator" in text((await page_of(world, world.admin)).result)
