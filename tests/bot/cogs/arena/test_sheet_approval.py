"""The way of a sheet through approval, as its owner and a moderator see it."""

import pytest

from tests.support.world import private, text


@pytest.fixture
async def vetting(world):
    await world.do(world.admin, "arena setup", approval=True)
    await world.do(world.alice, "sheet create tgt", name="Rude Name", speed=1)


async def judge(world, label, **options):
    card = await world.do(world.admin, "mod approve", **options)
    answer = await world.admin.click(card.response, label=label)
    return await world.admin.submit_modal(answer, {"reason": "Rename."}) if answer.modal else answer


def letters(world):
    return [each.content for each in world.alice.user.dm_channel.history()]


@pytest.mark.usefixtures("vetting")
@pytest.mark.parametrize("how", ["edit", "import"])
async def test_any_edit_resubmits_a_rejected_sheet(world, how):
    await judge(world, "Reject")
    if how == "edit":
        await world.edit_sheet(world.alice, "Ana", "speed 1")
    else:
        text_ = "Name: Rude Name\nDescription: Reformed.\nSpeed 1"
        preview = await world.do(world.alice, "sheet import", text=text_)
        await world.alice.click(preview.response, label="Save and overwrite")
    assert "1 sheet is waiting" in private(await world.do(world.admin, "mod approve"))


@pytest.mark.usefixtures("vetting")
@pytest.mark.parametrize("by", ["character", "member"])
async def test_a_verdict_can_be_changed_by_name_and_the_owner_hears_of_each(world, by):
    await judge(world, "Reject")
    await judge(world, "Approve", **{by: {"character": "rude", "member": world.alice}[by]})
    rejected, approved = letters(world)
    assert "not approved **Rude Name**" in rejected
    assert "Rename." in rejected
    assert "has approved **Rude Name**" in approved


@pytest.mark.usefixtures("vetting")
async def test_a_name_that_was_changed_meanwhile_is_not_approved_unseen(world):
    card = await world.do(world.admin, "mod approve")
    await world.edit_sheet(world.alice, "Ruder Name", "speed 1")
    assert "has changed" in private(await world.admin.click(card.response, label="Approve"))


@pytest.mark.usefixtures("vetting")
async def test_a_card_says_that_approval_is_missing_and_follows_the_verdict(world):
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    assert "Rude Name is not approved" in text(world.prompt())
    await judge(world, "Approve")
    assert "Rude Name\nHP 30" in text(world.prompt())
    await world.edit_sheet(world.alice, "Rude Name", "speed 3")
    assert "Rude Name is not approved" in text(world.prompt())


@pytest.mark.usefixtures("vetting")
async def test_a_rejected_sheet_leaves_a_sign_up_and_is_not_seated_without_numbers_either(world):
    await judge(world, "Approve")
    await world.do(world.admin, "tournament create", name="Cup")
    await world.do(world.alice, "tournament join")
    await judge(world, "Reject", member=world.alice)
    assert "Nobody has joined" in text(world.prompt())
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, mode="standard")
    assert "Rude" not in text(world.prompt())
