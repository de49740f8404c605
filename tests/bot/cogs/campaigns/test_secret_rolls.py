"""Secret rolls and checks reach the game masters, and never a channel or a story."""

from bot.play.dice import secret_rolls
from tests.support.adventures import crypt
from tests.support.campaigns import sunken_road
from tests.support.habits import close_direct_messages, direct_messages
from tests.support.scene_checks import from_panel, told
from tests.support.screen import add_game_master, on_screen
from tests.support.world import private, text


async def test_a_players_secret_roll_goes_to_the_game_master_of_any_scene(world):
    await crypt(world)
    before = world.story()
    world.dice.load(17, 2)
    said = private(await world.do(world.alice, "roll", dice="1d20 to *steal*", secret=True))
    assert "gets **17**" in said
    assert f"Your game master, <@{world.dave.id}>, sees this roll too." in said
    said = private(await world.do(world.alice, "check", characteristic="skill", secret=True))
    assert "Success!" in said
    assert "sees this roll too" in said
    # Neither an onlooker's roll nor the game master's own is passed on.
    for member in (world.carol, world.dave):
        said = private(await world.do(member, "roll", dice="1d8", secret=True))
        assert "Nobody else sees this roll." in said
    roll, check = direct_messages(world.dave)
    assert r"Kai rolls 1d20 “to \*steal\*” & gets 17." in roll
    assert "Kai rolls 1d6 checking Skill 2 & gets 2." in check
    assert (world.story(), await told(world)) == (before, [])


async def test_with_closed_dms_the_waiting_rolls_come_in_one_message_after_a_restart(world):
    await crypt(world)
    close_direct_messages(world)
    for face in range(1, 6):
        world.dice.load(face)
        await world.do(world.alice, "roll", dice="1d20", secret=True)
    await world.restart()
    (letter,) = (await world.do(world.dave, "scene status")).followups
    assert letter.ephemeral
    assert [f"gets {face}." in text(letter) for face in range(1, 6)] == [True] * 5
    assert not (await world.do(world.dave, "scene status")).followups


async def test_a_secret_check_of_the_party_is_rolled_at_once_and_leaves_no_trace(world):
    await crypt(world)
    before = world.story()
    world.dice.load(2, 5)
    said = private(await world.do(world.dave, "scene check", characteristic="skill", secret=True))
    assert "✅ Kai rolls 1d6 checking Skill 2 & gets 2." in said
    assert "❌ Mira rolls 1d6 checking Skill 1 & gets 5." in said
    asked = await from_panel(world, world.dave, "Ask for a check")
    form = await world.dave.select(asked.response, ["skill"], custom_id="r1:secret-check:1")
    assert "Mira rolls" in private(await world.dave.submit_modal(form, {}))
    refused = await world.do(world.alice, "scene check", characteristic="skill", secret=True)
    assert "rolls" not in private(refused)
    assert (world.story(), await told(world)) == (before, [])


async def test_a_chapters_check_is_made_with_the_campaigns_sheet(world):
    await sunken_road(world)
    await world.edit_sheet(world.alice, "Kai", "F0 H5 R1 A0 PdF0")
    said = private(await world.do(world.dave, "scene check", characteristic="skill", secret=True))
    assert "Kai rolls 1d6 checking Skill 2" in said


async def test_every_game_master_reads_the_players_rolls_and_only_their_own(world):
    await sunken_road(world)
    await add_game_master(world, world.carol)
    said = private(await world.do(world.alice, "roll", dice="1d20 pickpocket", secret=True))
    assert f"<@{world.dave.id}> and <@{world.carol.id}>, see this roll too" in said
    assert "pickpocket" in direct_messages(world.carol)[-1]
    tour = await on_screen(world, "Secret rolls", "Roll dice")
    await tour.submit(dice="1d6 ambush")
    await tour.pick("Roll a secret check for the party", "Skill")
    await tour.submit(reason="The pit")
    own = (await on_screen(world, "Secret rolls")).words
    assert all(each in own for each in ("pickpocket", "ambush", "The pit", "Mira rolls"))
    others = (await on_screen(world, "Secret rolls", member=world.carol)).words
    assert "pickpocket" in others
    assert not any(each in others for each in ("ambush", "The pit", "Mira rolls"))


async def test_the_screen_pages_through_the_rolls_that_are_kept(world, monkeypatch):
    monkeypatch.setattr(secret_rolls, "KEPT", 11)
    await sunken_road(world)
    for number in range(12):
        await world.do(world.dave, "roll", dice=f"1d6 try{number}", secret=True)
    tour = await on_screen(world, "Secret rolls")
    assert "try11”" in tour.words
    await tour.tap("Older")
    assert [f"try{number}”" in tour.words for number in range(3)] == [False, True, False]
    assert "Older" not in tour.buttons
