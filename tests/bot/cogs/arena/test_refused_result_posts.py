"""What Discord refuses to post in the results channel is posted once it is allowed."""

from tests.support.world import HOUR


async def refusing_results(world):
    results = world.guild.create_text_channel("results")
    await world.do(world.admin, "arena setup", results=results)
    path = f"/channels/{results.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=1)
    return results


async def test_a_refused_result_comes_back_once_and_holds_up_no_match(world):
    results = await refusing_results(world)
    await world.tgt_duel()
    await world.knock_out(world.alice)
    assert not world.posts(results)
    await world.wait(HOUR)
    assert world.story(results).count("Lil'Beasty wins") == 1


async def test_a_refused_notice_of_a_new_season_comes_back_once(world):
    results = await refusing_results(world)
    asked = await world.do(world.admin, "arena season")
    await world.admin.click(asked.response, custom_id="r1:new-season:1")
    assert not world.posts(results)
    await world.wait(HOUR)
    assert world.story(results).count("Every rating starts anew") == 1
