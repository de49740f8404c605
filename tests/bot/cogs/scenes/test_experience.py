"""`/scene xp`: the scene's own, and how it reaches the server."""

from bot.play.scenes.adventures import xp_awards
from bot.storage.scenes import scenes
from tests.support.adventures import crypt, end, enlist, fight
from tests.support.scene_checks import erase, from_panel, told
from tests.support.world import attached, labels, private, text


async def earned(world):
    return await world.bot.engine.ask(lambda ctx: xp_awards.earned(ctx, scenes.get(ctx.conn, 1)))


async def on_sheets(world):
    rows = await world.sql(
        "SELECT name, system, sum(amount) FROM corrections JOIN sheets ON sheets.id = sheet_id "
        "JOIN characters ON characters.id = character_id GROUP BY name, system"
    )
    return {f"{name} {system}": xp for name, system, xp in rows}


async def award(world, amount, **options):
    return await world.do(world.dave, "scene xp", amount=amount, **options)


async def grant(world, **options):
    return private(await world.do(world.admin, "scene xp", grant=True, **options))


async def review(world, member=None):
    post = [each for each in world.posts() if "Grant XP" in labels(each)][-1]
    return await world.press(member or world.admin, "Grant XP", post)


async def test_xp_is_the_scenes_own_until_a_moderator_grants_it_once(world):
    await crypt(world)
    await award(world, 10, reason="The *crypt*")
    assert "Kai and Mira earn 10 XP each.\n“The \\*crypt\\*”" in text(world.last())
    await award(world, -3, who="mira")
    assert (await earned(world), await on_sheets(world)) == ({1: 10, 2: 7}, {})
    assert "Only a Battle Moderator" in private(await review(world, world.dave))
    assert "Only a Battle Moderator" in private(await award(world, 5, grant=True))
    await world.do(world.dave, "scene close")
    first, second = await review(world), await review(world)
    assert "Kai: +10 XP. (3D&T)" in private(first)
    await world.restart()
    await world.admin.click(first.response, label="Grant")
    assert "no XP left" in private(await world.admin.click(second.response, label="Grant"))
    assert "no XP left" in await grant(world)
    assert await on_sheets(world) == {"Kai 3dt": 10, "Mira 3dt": 7}
    assert private(await world.do(world.admin, "mod audit")).count("The Crypt") == 2
    assert await told(world) == [
        "Kai and Mira earn 10 XP each.",
        "“The *crypt*”",
        "Mira loses 3 XP.",
        "A moderator puts this scene's XP on the sheets.",
        "Kai: +10 XP. That makes 10 XP. ⭐ 3 points to spend, with `/sheet build`.",
        "Mira: +7 XP. That makes 7 XP.",
    ]


async def test_a_moderator_grants_no_more_than_they_were_shown(world):
    await crypt(world)
    await award(world, 1)
    shown = await review(world)
    await award(world, 5_000)
    assert "has changed" in private(await world.admin.click(shown.response, label="Grant"))
    assert await on_sheets(world) == {}


async def test_a_moderator_who_runs_it_must_grant_too_and_never_to_their_own(world):
    await world.do(world.admin, "arena rewards", level=2, title="the Bold")
    await world.do(world.admin, "scene open", title="The Pit")
    for member in (world.admin, world.bob):
        await enlist(world, member, f"Beast of {member.name}", "tgt", template="Lil'Beasty")
    await world.do(world.admin, "scene xp", amount=15)
    assert await on_sheets(world) == {}
    assert "Beast of Admin: +20 XP. Nobody rules on their own" in await grant(world, amount=5)
    assert "20 XP. Level 2! New title: the Bold" in text(world.last())
    assert "Nothing was granted" in await grant(world)
    assert await on_sheets(world) == {"Beast of Bob tgt": 20}


async def test_xp_waits_for_a_sheet_or_a_choice_and_a_correction_follows_it(world):
    await crypt(world)
    await enlist(world, world.carol, "Sable", "story")
    await world.do(world.alice, "sheet create tgt", name="Kai", template="Lil'Beasty")
    await award(world, 10)
    assert "Sable has no sheet" in (said := await grant(world))
    assert "Kai has several sheets" in said
    await world.admin.click((await review(world)).response, label="Grant, choosing TGT")
    await world.do(world.carol, "sheet create 3dt", name="Sable")
    await world.do(world.alice, "scene leave")
    await award(world, -4, who="Kai")
    await grant(world, system="3dt")
    assert await on_sheets(world) == {"Kai tgt": 6, "Mira 3dt": 10, "Sable 3dt": 10}


async def test_of_several_sheets_it_goes_to_that_of_the_scenes_fights(world):
    await crypt(world)
    await world.do(world.alice, "sheet create tgt", name="Kai", template="Lil'Beasty")
    await fight(world, 3, 1, 6)
    await end(world)
    await award(world, 2, who="Kai")
    await grant(world)
    assert await on_sheets(world) == {"Kai 3dt": 2}


async def test_a_correction_takes_no_more_than_the_sheet_has(world):
    await crypt(world)
    await grant(world, amount=10, who="Kai")
    await world.do(world.admin, "mod xp", member=world.alice, amount=-8)
    await grant(world, amount=-10, who="Kai")
    assert await on_sheets(world) == {"Kai 3dt": 0}
    assert "no XP left" in await grant(world)


async def test_a_bad_award_is_refused_whole(world):
    await crypt(world)
    await award(world, 5, who="Kai")
    assert "game master" in private(await world.do(world.alice, "scene xp", amount=5))
    assert "Mira has 0 XP" in private(await award(world, -1))
    assert "Kai has 5 XP" in private(await award(world, 100_000))
    for amount in (0, 2**53 - 1):
        assert "from 1 to 100000" in private(await award(world, amount))
    assert "whole scene's XP" in await grant(world, who="Kai")
    assert (await earned(world), await told(world)) == ({1: 5}, ["Kai earns 5 XP."])


async def test_an_award_that_cannot_be_posted_says_that_it_stands(world):
    await crypt(world)
    world.env.inject_error("POST", "/interactions/*/callback", status=403)
    world.env.inject_error("POST", "/channels/*/messages", status=403)
    assert "That is saved" in private(await award(world, 5))
    await world.wait(60)
    assert world.story().count("earn 5 XP") == 1


async def test_the_form_awards_it_unless_someone_chosen_has_left(world):
    await crypt(world)
    form, stale = [await from_panel(world, world.dave, "Award XP") for _ in range(2)]
    await world.do(world.bob, "scene leave")
    assert "has left" in private(
        await world.dave.submit_modal(stale, {"amount": "3", "roles": ["2"]})
    )
    await world.dave.submit_modal(form, {"amount": "3", "reason": "Nerve"})
    assert await told(world) == ["Mira leaves the scene.", "Kai earns 3 XP.", "“Nerve”"]


async def test_a_reason_goes_with_its_giver_and_xp_with_its_player(world):
    await crypt(world)
    await award(world, 7, reason="Nerve")
    for member, words in ((world.dave, b"Nerve"), (world.bob, b"xp-tally")):
        assert words in await attached((await world.do(member, "privacy export")).response, ".json")
        await erase(world, member)
    assert (await earned(world), await told(world)) == ({1: 7}, [])
    await grant(world)
    assert await on_sheets(world) == {"Kai 3dt": 7}
