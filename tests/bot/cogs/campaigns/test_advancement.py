"""A campaign's XP is awarded by its game master, and spent by its players in the builder."""

from bot.play.characters.in_campaigns import member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberProgress
from bot.storage.campaigns import campaigns
from tests.support import adventures
from tests.support.adventures import end, fight, party
from tests.support.building import NUMBERS, Builder
from tests.support.campaign_sheets import card_of, sheets_section, spend
from tests.support.campaigns import NAME, chapter, sunken_road
from tests.support.world import attached, labels, private, text


async def progress(world, campaign_id=1):
    def read(ctx):
        return list(member_sheets.progress(ctx, campaigns.get(ctx.conn, campaign_id)).values())

    return await world.bot.engine.ask(read)


async def story(world):
    shown = await world.do(world.dave, "scene log")
    return (
        await attached(shown.followups[-1] if shown.followups else shown.response, ".md")
    ).decode()


async def approving(world, xp=10):
    await sunken_road(world)
    await (await sheets_section(world)).press("Approve changes first")
    await world.do(world.dave, "scene xp", amount=xp)


async def test_xp_lasts_across_chapters_and_is_spent_in_two_steps(world):
    await sunken_road(world)
    await world.do(world.dave, "scene xp", amount=6)
    await world.do(world.dave, "scene set", character="Kai", hp=3)
    await chapter(world, "The Ford")
    await world.do(world.dave, "scene xp", amount=6, who="Kai")
    await world.restart()
    builder = await spend(world, "Constitution")
    assert builder.steps == 2
    assert "Saved in the campaign" in builder.text
    assert "Constitution 3 → 4" in text(world.last())
    assert "Constitution 3 → 4" in await story(world)
    assert (await party(world))["Kai"].startswith("HP 8/20")
    assert (await progress(world))[0] == MemberProgress(xp=12, points=9, unspent=0)


async def test_the_players_panel_spends_xp_in_two_steps_too(world):
    await sunken_road(world)
    await world.do(world.dave, "scene xp", amount=10)
    builder = Builder(world)
    builder.panel = (await world.do(world.alice, "campaign show")).response
    await (await builder.press("Spend XP")).raise_("Skill")
    assert (builder.steps, (await progress(world))[0].points) == (2, 9)


async def test_advancing_changes_neither_the_servers_sheet_nor_another_campaigns(world):
    await sunken_road(world)
    await world.do(world.dave, "scene xp", amount=10)
    builder = await spend(world, "Skill")
    assert "nothing to grant" in private(await world.do(world.admin, "scene xp", grant=True))
    await world.do(world.dave, "scene close")
    await world.do(world.carol, "campaign open", name="Elsewhere")
    await world.do(world.carol, "scene open", title="The Moor", campaign="Elsewhere")
    await world.do(world.alice, "scene join", character="Kai")
    assert await progress(world, 2) == [MemberProgress(xp=0, points=8, unspent=0)]
    assert (await builder.saved("Kai")).stats["skill"] == 2
    assert "0 XP" in private(await world.do(world.alice, "sheet show", private=True))


async def test_a_scene_that_becomes_a_first_chapter_brings_its_xp(world):
    await adventures.crypt(world)
    await world.do(world.dave, "scene xp", amount=12, who="Kai")
    old_post = world.last()
    await world.do(world.dave, "campaign open", name=NAME)
    assert [each.xp for each in await progress(world)] == [12, 0]
    assert "nothing to grant" in private(await world.press(world.admin, "Grant XP", old_post))


async def test_the_screen_awards_and_corrects_xp_between_chapters(world):
    await sunken_road(world)
    await world.do(world.dave, "scene close")

    async def award(**filled):
        form = (await (await sheets_section(world)).press("Award XP")).result
        return await world.dave.submit_modal(form, filled)

    await award(amount="10", reason="The crypt is cleared")
    assert "The crypt is cleared" in await story(world)
    await award(amount="-4", members=["2"])
    assert "has 6 XP" in private(await award(amount="-7"))
    await spend(world, "Skill")
    assert "Skill 2 → 3" in await story(world)
    assert [each.xp for each in await progress(world)] == [10, 6]
    assert "Award XP" not in (await sheets_section(world, world.alice)).labels


async def test_a_lobby_follows_an_advance_and_a_fight_under_way_does_not(world):
    await sunken_road(world)
    await world.do(world.dave, "scene xp", amount=10)
    await world.do(world.dave, "scene fight")
    await spend(world, "Constitution")
    await adventures.start(world)
    await world.do(world.dave, "scene xp", amount=10)
    await spend(world, "Constitution")
    assert "keeps the sheet that it began with" in text(world.last())
    assert (await world.stored()).game.fighters[0].hp == 20
    await end(world, Kai=12)
    await fight(world)
    assert (await world.stored(2)).game.fighters[0].hp == 17


async def test_a_change_waits_for_approval_and_a_stale_approval_applies_nothing(world):
    await approving(world)
    builder = await spend(world, "Skill")
    first = world.last()
    assert "This change waits" in builder.text
    assert world.pinged(first) == [world.dave.id]
    assert "Only a game master" in private(await world.press(world.alice, "Approve", first))
    await builder.press("Change by menus")
    await builder.choose(NUMBERS, "⬇️ Skill")
    await builder.raise_("Armor")
    second = world.last()
    assert "or replaced" in private(await world.press(world.dave, "Approve", first))
    assert (await progress(world))[0].points == 8
    await world.restart()
    await world.press(world.dave, "Approve", second)
    assert "Armor 0 → 1" in text(world.last())
    assert "Skill" not in text(world.last())
    assert not any("Approve" in labels(each) for each in world.posts())
    assert await world.sql("SELECT id FROM sheet_drafts") == []


async def test_a_refused_player_keeps_their_points_and_their_draft(world):
    await approving(world)
    await spend(world, "Skill")
    assert "another player's" in private(await world.press(world.bob, "Refuse"))
    await (await card_of(world, "Kai")).press("Refuse")
    assert world.pinged(world.last()) == [world.alice.id]
    assert (await progress(world))[0].unspent == 1
    assert "Skill 3" in (await Builder(world).open()).text


async def test_an_approval_needs_the_xp_to_be_there_still(world):
    await approving(world)
    await spend(world, "Skill")
    asked = world.last()
    await world.do(world.dave, "scene xp", amount=-5)
    assert "may now have only 8" in private(await world.press(world.dave, "Approve", asked))


async def test_an_open_builder_saves_nothing_once_its_member_has_left(world):
    await sunken_road(world)
    await world.do(world.dave, "scene xp", amount=10)
    builder = await Builder(world).open()
    panel = (await world.do(world.alice, "campaign show")).response
    asked = await world.alice.click(panel, label="Leave")
    await world.alice.select(asked.response, ["1"])
    assert "has left this campaign" in (await builder.raise_("Skill")).text
    await world.do(world.alice, "scene join", character="Kai")
    assert (await progress(world))[0] == MemberProgress(xp=10, points=8, unspent=1)


async def test_an_award_to_a_split_party_tells_each_chapter_of_its_own(world):
    await sunken_road(world)
    away = await world.thread()
    await chapter(world, "The Well", channel=away)
    await world.do(world.alice, "scene join", character="Kai")
    form = (await (await sheets_section(world)).press("Award XP")).result
    await world.dave.submit_modal(form, {"amount": "10"})
    here, there = text(world.last()), text(world.last(away))
    assert ("Kai" in here, "Mira" in here) == (True, False)
    assert ("Kai" in there, "Mira" in there) == (False, True)
    assert [each.xp for each in await progress(world)] == [10, 10]


async def test_a_player_with_two_sheets_to_advance_chooses_one(world):
    await sunken_road(world)
    await adventures.enlist(world, world.alice, "Ana", skill=1)
    await world.do(world.dave, "scene xp", amount=10)
    builder = await (await Builder(world).open()).choose("Choose a sheet", "Ana")
    await builder.raise_("Armor")
    assert "Kai · 3D&T" in (await builder.open()).text


async def test_the_home_leads_a_player_to_their_points_and_a_game_master_to_the_change(world):
    await approving(world)
    assert "10 XP · ⭐ 1 point to spend" in private(await world.do(world.bob, "campaign show"))
    builder = await Builder(world).take(world.do(world.alice, "start"))
    assert f"Kai · {NAME} · 1 point to spend" in builder.text
    await (await builder.press("Spend XP")).raise_("Skill")
    asked = world.last()
    assert "point to spend" not in private(await world.do(world.alice, "start"))
    home = await Builder(world, world.dave).take(world.do(world.dave, "start"))
    assert "1 change to approve" in home.text
    assert "Kai" in (await home.press("Sheets and XP")).text
    await world.press(world.dave, "Approve", asked)
    assert not any("Approve" in labels(each) for each in world.posts())
    assert "to approve" not in private(await world.do(world.dave, "start"))
