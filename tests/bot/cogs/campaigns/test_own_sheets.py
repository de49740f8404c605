"""A campaign plays with its own copy of each sheet, within its own limit on points."""

from tests.support import adventures, sparks
from tests.support.adventures import enlist, fight, lobby, party
from tests.support.building import NUMBERS, Builder
from tests.support.campaign_sheets import card_of, pressing, spend
from tests.support.campaigns import NAME, chapter, section, sunken_road
from tests.support.world import controls, labels, private, text

WEAK = "F0 H0 R1 A0 PdF0"


async def test_an_edit_of_the_servers_sheet_reaches_nothing_in_a_chapter(world):
    await sunken_road(world)
    await world.edit_sheet(world.alice, "Kai", WEAK)
    assert "has changed" not in world.story()
    assert (await party(world))["Kai"].startswith("HP 15/15")
    world.dice.load(1, 1, 1)
    await world.do(world.alice, "roll", dice="1d6+F", save="Sword")
    assert "4" in text(world.last())
    await world.do(world.alice, "say", post="He swings. [[Sword*10]]")
    assert "40" in world.in_character()[-1].content
    await world.do(world.alice, "check", characteristic="skill")
    assert "Skill 2" in text(world.last())
    await world.do(world.dave, "scene check", characteristic="skill", who="Kai")
    world.dice.load(2)
    await world.press(world.alice, "Roll")
    assert "Skill 2" in text(world.last())
    await world.do(world.bob, "sheet show", member=world.alice)
    assert "Strength 3" in text(world.last())
    assert "Strength 0" in private(await world.do(world.alice, "sheet show", private=True))
    await fight(world)
    assert (await world.stored()).seats[0].stats["strength"] == 3


async def test_odds_are_those_of_the_campaigns_sheets(world):
    await sunken_road(world)

    async def odds():
        return text(await world.do(world.alice, "odds", first="Kai", second="Mira"))

    before = await odds()
    await world.edit_sheet(world.alice, "Kai", WEAK)
    await world.edit_sheet(world.bob, "Mira", "F5 H0 R0 A0 PdF0")
    assert await odds() == before
    await world.do(world.dave, "scene close")
    assert await odds() != before


async def test_a_member_fights_on_after_their_sheet_or_their_character_is_deleted(world):
    await sunken_road(world)
    asked = await world.do(world.alice, "sheet delete", character="Kai", system="3dt")
    await world.alice.click(asked.response, label="Remove")
    asked = await world.do(world.bob, "sheet delete", character="Mira")
    await world.bob.click(asked.response, label="Delete")
    await world.do(world.dave, "scene fight")
    picker = await pressing(world, world.alice, "Fighter", lobby(world))
    await picker.choose("Choose a fighter", "Tatu")
    picker = await pressing(world, world.alice, "Fighter", lobby(world))
    await picker.choose("Choose a fighter", "Kai")
    await adventures.start(world)
    assert [each.hp for each in (await world.stored()).game.fighters[:2]] == [15, 10]


async def test_the_servers_limit_and_approval_do_not_bind_a_campaign(world):
    await sunken_road(world)
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="1")
    await world.do(world.admin, "arena setup", approval=True)
    await world.do(world.dave, "scene xp", amount=10)
    await spend(world, "Armor")
    await fight(world)
    kai = (await world.stored()).seats[0]
    assert (kai.name, kai.stats["armor"]) == ("Kai", 1)


async def test_a_first_sheet_that_is_made_later_is_copied_and_has_the_xp_so_far(world):
    await sunken_road(world)
    await world.do(world.carol, "sheet create story", name="Wren")
    await world.do(world.carol, "scene join")
    await world.do(world.dave, "scene xp", amount=10)
    assert "no sheet to spend XP on" in private(await world.press(world.carol, "Spend XP"))
    await world.do(world.carol, "sheet create 3dt", name="Wren", constitution=5)
    assert "Wren's sheet has changed" in text(world.last())
    assert "1 point to spend" in (await card_of(world, "Wren")).text


async def test_a_first_sheet_that_is_made_while_the_campaign_is_closed_is_copied_later(world):
    await sunken_road(world, points=7)
    await world.do(world.carol, "sheet create story", name="Wren")
    await world.do(world.carol, "scene join")
    manage = await section(world, "Manage")
    closed = await world.dave.click(manage.response, label="Close the campaign")
    told = world.story()
    await world.do(world.carol, "sheet create 3dt", name="Wren", constitution=5, skill=4)
    assert world.story() == told
    await world.dave.click(closed.response, label="Reopen")
    assert "It has 9 points, and may have 7" in world.story()
    await chapter(world, "The Ford")
    assert (await party(world))["Wren"].startswith("HP 25/25")


async def test_a_sheet_over_the_limit_sits_out_until_it_is_mended_in_the_builder(world):
    await sunken_road(world, points=7)
    assert "It has 8 points, and may have 7" in world.story()
    await world.do(world.dave, "scene fight")
    assert "Kai" not in text(lobby(world))
    assert world.pinged(world.last()) == [world.alice.id]
    mending = await pressing(world, world.alice, "Mend the sheet", world.last())
    assert "1 point too many" in mending.text
    await mending.choose(NUMBERS, "⬇️ Skill")
    await mending.press("Save")
    await world.press(world.alice, "Join", lobby(world))
    assert "Kai" in text(lobby(world))
    assert (await mending.saved("Kai")).stats["skill"] == 2


async def test_a_game_master_allows_a_sheet_over_the_limit_and_later_xp_is_not_lost(world):
    await sunken_road(world, points=5)
    post = next(each for each in world.posts() if "Mend the sheet" in labels(each))
    assert "Only a game master" in private(
        await world.press(world.alice, "Allow it as it is", post)
    )
    await world.press(world.dave, "Allow it as it is", post)
    await world.do(world.dave, "scene xp", amount=10, who="Kai")
    assert "Kai · 10 XP · ⭐ 1 point to spend" in text(world.last()).replace("\u2068", "")


async def test_a_game_master_corrects_a_sheet_by_menus_or_as_text_beyond_its_points(world):
    await sunken_road(world)
    shown = await card_of(world, "Kai")
    await shown.press("Change by menus")
    await shown.raise_("Armor")
    await shown.press("Save")
    assert "corrects Kai's sheet" in text(world.last())
    form = (await shown.press("Edit as text")).result
    refused = await world.dave.submit_modal(form, {"numbers": "F3 H2 R-4 A1 PdF0"})
    assert "Constitution" in private(refused)
    form = (await (await card_of(world, "Kai")).press("Edit as text")).result
    assert "R-4" in str(form.modal)
    await world.dave.submit_modal(form, {"numbers": "F3 H2 R5 A1 PdF0\nVantagens: Voo"})
    assert all(each in text(world.last()) for each in ("Constitution 3 → 5", "HP 15 → 25", "Voo"))
    await fight(world)
    assert (await world.stored()).game.fighters[0].hp == 25
    assert (await card_of(world, "Kai", world.bob)).labels == ["Go back"]


async def test_taking_the_servers_sheet_afresh_needs_consent_to_what_was_shown(world):
    await sunken_road(world)
    assert "Take the server's sheet" not in (await card_of(world, "Kai", world.alice)).labels
    await world.edit_sheet(world.alice, "Kai", WEAK)
    await (await card_of(world, "Kai", world.alice)).press("Take the server's sheet")
    asked = world.last()
    await world.edit_sheet(world.alice, "Kai", "F5 H5 R5 A5 PdF5")
    assert (await party(world))["Kai"].startswith("HP 15/15")
    await world.press(world.dave, "Approve", asked)
    assert (await party(world))["Kai"].startswith("HP 5/5")


async def test_a_tgt_member_gains_a_point_with_each_level_and_can_bring_it_as_gear(world):
    await world.do(world.dave, "campaign open", name=NAME)
    await chapter(world, "The Pit")
    await enlist(world, world.alice, "Kai", "tgt", speed=2, strength=2, weapon=1)
    await world.do(world.dave, "scene xp", amount=20)
    assert "6 of 6 points" in (await spend(world, "Stamina")).text
    await world.do(world.dave, "scene fight")
    await world.do(world.alice, "duel gear", weapon=0, armor=1)
    assert "may have 6" in private(await world.do(world.alice, "duel gear", weapon=1))
    assert (await world.stored()).seats[0].stats == {
        "speed": 2,
        "strength": 2,
        "stamina": 1,
        "weapon": 0,
        "armor": 1,
    }


async def test_sheet_build_in_a_chapter_opens_the_campaigns_sheet_and_says_so(world):
    await sunken_road(world)
    builder = await Builder(world).open()
    assert f"This is the sheet in **{NAME}**" in builder.text
    await builder.choose(NUMBERS, "⬇️ Skill")
    await builder.press("Other sheets")
    await builder.press("New 3D&T character")
    assert "5 points left" in builder.text
    assert "where you left off" in (await builder.open(character="Kai")).text
    await world.do(world.dave, "scene close")
    assert NAME not in (await builder.open(character="Kai")).text


async def test_healing_and_a_late_arrival_use_the_campaigns_sheet_after_an_import(world):
    await sunken_road(world)
    asked = await world.do(world.bob, "sheet import", text=f"Mira: {WEAK}")
    await world.bob.click(asked.response, custom_id=controls(asked.response)[0]["custom_id"])
    assert (await Builder(world).saved("Mira")).stats["constitution"] == 1
    await world.do(world.dave, "scene set", character="Mira", hp=1)
    world.dice.load(6)
    await world.do(world.bob, "use", ability="Cura Mágica", target="Mira")
    await world.do(world.dave, "scene fight")
    await world.press(world.bob, "Leave", lobby(world))
    await adventures.start(world)
    await world.do(world.dave, "mod npc", character="Mira")
    assert (await world.stored()).game.fighters[-1].hp == 7


async def test_a_third_games_sheet_spends_a_campaigns_higher_limit(world):
    with sparks.registered():
        await world.restart()
        await world.do(world.dave, "campaign open", name=NAME, points=7)
        await chapter(world, "The Forge")
        await enlist(world, world.alice, "Ember", "sparks", spirit=2, skill=2, constitution=2)
        builder = await (await Builder(world).open()).raise_("Spirit")
        assert "7 of 7 points" in builder.text
        await world.do(world.dave, "scene fight")
        assert (await world.stored()).seats[0].stats["spirit"] == 3
