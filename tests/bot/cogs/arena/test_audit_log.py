"""The audit says who changed what, from what to what."""

from tests.support.world import attached, private


async def audit(world):
    return private(await world.do(world.admin, "mod audit"))


async def test_house_rules(world):
    await world.do(world.admin, "arena rules", setting="double_strikes", value="0")
    assert "Admin changes the house rules.\ndouble\\_strikes: 1 → 0" in await audit(world)


async def test_set_up_and_only_when_it_changes(world):
    role = world.guild.create_role("Judges")
    await world.do(world.admin, "arena setup")
    assert "none" in await audit(world)
    await world.do(world.admin, "arena setup", moderator_role=role, deadline="1h", approval=True)
    said = await audit(world)
    assert all(each in said for each in (f"— → {role.mention}", "2d → 1h", "no → yes"))


async def test_rewards_and_their_removal_whatever_else_is_given(world):
    await world.do(world.admin, "arena rewards", level=2, title="the Bold")
    removed = await world.do(world.admin, "arena rewards", level=2, title="the Bold", remove=True)
    assert "None yet" in private(removed)
    said = await audit(world)
    assert "reward for level 2.\nTitle: — → the Bold" in said
    assert "Title: the Bold → —" in said


async def test_more_changes_than_fit_come_as_a_file(world):
    table = "\n".join(f"Tentacle number {number}: d20 d12 d8" for number in range(20))
    await world.do(world.admin, "arena rules", setting="body", value=table)
    whole = await attached((await world.do(world.admin, "mod audit")).response, ".txt")
    assert "Tentacle number 19: — → d20 d12 d8" in whole.decode()
