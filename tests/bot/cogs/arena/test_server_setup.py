import discord

from tests.support.world import attached, private, text


async def test_matches_are_held_where_allowed_on_the_servers_terms_and_announced(world):
    tavern, results = map(world.guild.create_text_channel, ("tavern", "results"))
    await world.admin.slash(
        tavern, "arena setup", channel=world.channel, results=results, deadline="3h"
    )
    assert world.channel.mention in private(
        await world.do(world.bob, "duel practice", channel=tavern)
    )
    thread = await world.thread()
    await world.tgt_duel(channel=thread)
    assert "3 hours" in world.story(thread)
    await world.do(world.bob, "duel yield", channel=thread)
    assert "Lil'Beasty wins!" in text(world.last(results))


async def test_approval_is_worked_through_and_new_numbers_send_a_sheet_back(world):
    await world.do(world.admin, "arena setup", approval=True)
    await world.tgt_pair()
    queue = await world.do(world.admin, "mod approve")
    assert "2 sheets" in private(queue)
    await world.admin.click(queue.response, label="Approve")
    form = await world.admin.click(queue.response, label="Reject")
    await world.admin.submit_modal(form, {"reason": "Too fast"})
    assert "Too fast" in text(await world.do(world.bob, "sheet show"))

    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    picker = await world.press(world.bob, "Accept")
    assert "not approved" in private(await world.bob.select(picker.response, ["Speedy McGee"]))

    same = "Speed 1, Stamina 2, Weapon 1, Armor 1"
    for numbers, state in [(same, "Approved for"), ("Speed 3", "Waiting for approval")]:
        form = await world.do(world.alice, "sheet edit")
        assert state in private(
            await world.alice.submit_modal(form, {"name": "New", "numbers": numbers})
        )


async def test_numbers_that_changed_under_the_moderators_eyes_are_not_approved(world):
    await world.do(world.alice, "sheet create 3dt", name="Ana")
    queue = await world.do(world.admin, "mod approve")
    await world.alice.submit_modal(
        await world.do(world.alice, "sheet edit"), {"name": "Ana", "numbers": "F900"}
    )
    assert "has changed" in private(await world.admin.click(queue.response, label="Approve"))


async def test_check_names_each_missing_permission_and_its_cost(world):
    channel = await world.channel_denying(manage_webhooks=False, attach_files=False)
    said = private(await world.admin.slash(world.channel, "arena check", channel=channel))
    assert said.count("❌") == 2
    assert "**Manage Webhooks**: prose is quoted" in said
    assert "every permission" in private(await world.do(world.admin, "arena check"))


async def test_a_new_body_table_is_for_new_matches_and_a_bad_one_changes_nothing(world):
    later = world.guild.create_text_channel("later")
    await world.tgt_duel()
    panel = await world.do(world.admin, "arena rules")
    form = await world.admin.click(panel.response, label="Edit body parts")
    await world.admin.submit_modal(form, {"table": "Horn, Snout: 1d8 1d10 1d6"})
    refused = await world.do(
        world.admin, "arena rules", file=("t.txt", b"Head d8 d8 d8\nTail d8 2d8 d8")
    )
    assert "ine 2" in private(refused)

    await world.duel(channel=later)
    await world.do(world.alice, "attack", aim="horn", channel=later)
    await world.do(world.alice, "attack", aim="Head")
    assert "1d8 attacking Horn" in text(world.last(later))
    assert "1d16 attacking Head" in text(world.last())


async def test_rules_are_changed_exported_reset_and_imported(world):
    panel = await world.do(world.admin, "arena rules", setting="standard_hp", value="12")
    exported = await attached(
        (await world.admin.click(panel.response, label="Export")).followups[0], ".txt"
    )
    asked = await world.admin.click(panel.response, label="Reset")
    await world.admin.click(asked.response, label="Reset")
    await world.do(world.alice, "duel practice", auto=True)
    assert "/30" in text(world.last())
    await world.do(world.admin, "arena rules", file=("rules.txt", exported))
    await world.do(world.alice, "duel practice", auto=True)
    assert "/12" in text(world.last())


async def test_a_point_limit_grows_with_xp(world):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="5")
    assert "1 over" in private(
        await world.do(world.bob, "sheet create 3dt", name="B", skill=3, armor=3)
    )
    await world.do(world.bob, "sheet create 3dt", name="B", skill=3, armor=2)
    await world.do(world.admin, "mod xp", member=world.bob, amount=10)
    form = await world.do(world.bob, "sheet edit")
    assert "Saved" in private(await world.bob.submit_modal(form, {"name": "B", "numbers": "H3 A3"}))


async def test_a_dangerous_or_unreachable_role_is_no_reward(world):
    kicker = world.guild.create_role("Kicker", permissions=discord.Permissions(kick_members=True))
    high, top = world.guild.create_role("High"), world.guild.create_role("Top")
    await world.rank(world.guild.roles["Admins"], high, None, top)
    for role, said in [(kicker, "moderation powers"), (high, "your own"), (top, "not below mine")]:
        assert said in private(await world.do(world.admin, "arena rewards", level=2, role=role))
