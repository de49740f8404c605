"""Nobody fights a regulated match with more than a moderator approved."""

import pytest

from tests.support.world import private, text


async def approve(world, member):
    card = await world.do(world.admin, "mod approve", member=member)
    await world.admin.click(card.response, label="Approve")


async def host(world, *, approval=True):
    await world.do(world.admin, "arena setup", approval=approval)
    for member in (world.alice, world.bob):
        await world.do(member, "sheet create tgt", name=f"Sir {member.name}", weapon=1)
        await approve(world, member)
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)


async def gear(world):
    stats = (await world.stored()).seats[0].stats
    return stats and (stats["weapon"], stats["armor"])


@pytest.mark.parametrize("by_form", [True, False])
async def test_gear_stays_within_the_approved_sheet(world, by_form):
    await host(world)
    if by_form:
        form = await world.press(world.alice, "Gear")
        answer = await world.alice.submit_modal(form, {"weapon": ["3"], "armor": ["1"]})
    else:
        answer = await world.do(world.alice, "duel gear", weapon=3, armor=1)
    assert "approved with Weapon 1" in private(answer)
    assert await gear(world) == (1, 0)
    for level in (0, 1):
        await world.do(world.alice, "duel gear", weapon=level)
        assert await gear(world) == (level, 0)


async def test_a_stock_fighter_is_not_rebuilt_with_gear(world):
    await host(world)
    picker = await world.press(world.alice, "Fighter")
    await world.alice.select(picker.response, ["MinotaurGuy"])
    weapon, armor = await gear(world)
    answer = await world.do(world.alice, "duel gear", weapon=weapon - 1, armor=armor + 1)
    assert "approved with" in private(answer)
    assert await gear(world) == (weapon, armor)


async def test_a_card_from_before_approval_was_asked_for_is_held_to_it(world):
    await host(world, approval=False)
    await world.do(world.alice, "duel gear", weapon=3, armor=1)
    assert await gear(world) == (3, 1)
    await world.edit_sheet(world.bob, "Sir Bob", "strength 3")
    await world.do(world.admin, "arena setup", approval=True)
    assert await gear(world) == (1, 0)
    assert "Sir Bob is not approved" in text(world.prompt())


async def test_so_is_a_tournaments_sign_up(world):
    await world.do(world.admin, "tournament create", name="Winter Cup")
    for member in (world.alice, world.bob, world.carol):
        await world.do(member, "sheet create tgt", name=f"Sir {member.name}", strength=3)
        await world.do(member, "tournament join")
    await world.do(world.dave, "tournament join", character="MinotaurGuy")
    # What is approved of Carol's is not what she entered.
    await world.edit_sheet(world.carol, "Sir Carol", "strength 1")
    for member in (world.alice, world.carol):
        await approve(world, member)
    await world.do(world.admin, "arena setup", approval=True)
    listed = text(await world.do(world.alice, "tournament show"))
    names = ("Sir Alice", "Sir Bob", "Sir Carol", "MinotaurGuy")
    assert [name for name in names if name in listed] == ["Sir Alice", "MinotaurGuy"]
    assert "Sheets now need approval" in world.story()
