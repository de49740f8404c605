"""A system that only the tests know is played through the real cogs."""

from dataclasses import replace
from pathlib import Path

import pytest

import bot
from bot.text.systems import WORDINGS
from bot.text.systems.command_option import CommandOption, Descriptions
from rules import registry
from rules.dice import CheckableDice
from rules.records.verify import verify
from tests.support import sparks
from tests.support.adventures import enlist, party
from tests.support.game_master import choose
from tests.support.scene_checks import told
from tests.support.world import attached, controls, labels, private, text
from tools.commands import unstarted_bot


@pytest.fixture
async def world(world):
    with sparks.registered():
        await world.restart()
        await world.do(
            world.alice,
            "sheet create sparks",
            name="Ana",
            strength=3,
            spirit=2,
            traits="Fierce, Tall",
        )
        await world.do(world.bob, "sheet create sparks", name="Rex", template="Ember")
        yield world


async def use(world, member, ability):
    return await member.select(
        world.prompt(), [ability], custom_id=ability_menu(world)["custom_id"]
    )


def ability_menu(world):
    return next(each for each in controls(world.prompt()) if ":use:" in each["custom_id"])


async def test_its_sheet_is_made_shown_edited_and_refused_in_its_own_words(world):
    card = text(await world.do(world.alice, "sheet show"))
    assert all(each in card for each in ("Might 3", "HP 12", "Sparks 4", "Fierce, Tall"))
    assert "Might 2" in private(await world.edit_sheet(world.alice, "Ana", "Might 2, Spirit 2"))
    refused = await world.do(world.alice, "sheet create sparks", name="Big", strength=6)
    assert "Might 6 is out of range" in private(refused)
    assert "Ana has Might 2" in text(await world.do(world.alice, "roll", dice="1d4+might"))
    assert "Jab, mend" in private(await world.do(world.alice, "help", topic="sparks"))
    assert "Strength" in text(await world.do(world.bob, "sheet create tgt", name="Other"))


async def test_a_whole_match_with_a_pool_a_heal_and_a_setting(world):
    rules = await world.do(world.admin, "arena rules", setting="sparks_mend", value="5")
    assert "HP that mending gives: **5**" in private(rules)
    await world.duel(mode="sparks")
    world.dice.load(2)
    await world.press(world.alice, "Jab")
    assert "Ana +3 Might +2 Fierce = 7" in text(world.last())

    await use(world, world.bob, "mend")
    assert "Rex spends 2 Sparks. Sparks 0/2" in text(world.last())
    assert "Rex · HP 10/12 · Sparks 0/2" in text(world.last())
    await world.do(world.admin, "mod undo")
    assert "Rex · HP 5/12 · Sparks 2/2" in text(world.last())
    await use(world, world.bob, "mend")

    # With nothing left to ward with, Rex is not asked.
    await use(world, world.alice, "flare")
    assert "Rex takes 3 damage" in text(world.last())
    assert "Use an ability" not in labels(world.prompt())
    await world.press(world.bob, "Pass")
    world.dice.load(4)
    await world.do(world.alice, "attack")
    assert "Ana: +7 XP" in text(world.last())
    assert "Sparks ladder" in text(await world.do(world.alice, "ladder", system="sparks"))


async def test_one_move_asks_each_of_several_targets_in_turn_and_its_record_holds(world):
    await world.do(world.carol, "sheet create sparks", name="Cat", spirit=1)
    await world.do(world.dave, "duel open", mode="sparks")
    for member in (world.alice, world.bob, world.carol):
        await world.press(member, "Join")
    world.bot.engine.dice = CheckableDice
    await world.press(world.dave, "Start")
    while world.awaited() is not world.alice:
        await world.press(world.awaited(), "Pass")
    form = await use(world, world.alice, "flare")
    await world.alice.submit_modal(form, {"targets": ["1", "2"], "post": "She burns."})
    assert "a flare of 3 comes at **Rex**" in text(world.last())
    await world.press(world.bob, "Ward")
    await world.restart()
    world.bot.engine.dice = CheckableDice
    await world.press(world.carol, "Endure")
    assert "Rex · HP 12/12 · Sparks 1/2" in text(world.last())
    assert "Cat · HP 9/12" in text(world.last())
    while "Final scores" not in text(world.last()):
        await world.do(world.dave, "mod act")
    record, _ = verify(await exported(world))
    assert (record.system, record.rules_version) == ("sparks", 2)


async def test_a_match_replays_undoes_and_verifies_under_the_rules_that_it_began_with(world):
    registry.register(sparks.first_release())
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    world.bot.engine.dice = CheckableDice
    await world.press(world.bob, "Accept")
    await world.press(world.awaited(), "Jab")

    registry.register(sparks.Sparks())
    await world.do(world.admin, "mod undo")
    assert text(world.last()).count("HP 10/10") == 2
    while "Final scores" not in text(world.last()):
        await world.do(world.admin, "mod act")
    assert verify(await exported(world))[0].rules_version == 1
    await world.duel()
    assert text(world.last()).count("HP 12/12") == 2


async def test_its_own_attack_option_reaches_its_rules_and_no_other_systems(world):
    await world.duel(mode="sparks")
    world.dice.load(1)
    await world.do(world.alice, "attack", heat="blazing")
    assert "Ana +3 Might +2 Fierce +3 Blazing = 9" in text(world.last())
    assert "Ana · HP 12/12 · Sparks 4/4 · Grit 2/4 · Luck 1/1" in text(world.last())
    assert "Style" in private(await world.do(world.bob, "attack", style="melee"))

    await world.do(world.admin, "mod end", outcome="void")
    await world.defenders_duel(mode="3dt")
    assert "Heat" in private(await world.do(world.awaited(), "attack", heat="blazing"))
    assert (await world.stored(2)).log.step == 0


async def test_its_own_term_is_shown_stored_played_and_verified(world):
    await world.do(world.alice, "duel challenge", opponent=world.bob, wind=2)
    assert "Wind: **2**." in text(world.last())
    world.bot.engine.dice = CheckableDice
    await world.press(world.bob, "Accept")
    await world.restart()
    world.bot.engine.dice = CheckableDice
    await world.press(world.awaited(), "Jab")
    assert "+2 Wind" in text(world.last())
    assert (await world.stored()).terms.agreed == {"wind": 2}
    while "Final scores" not in text(world.last()):
        await world.do(world.admin, "mod act")
    assert "+7 XP" in text(world.last())
    assert verify(await exported(world))[0].system == "sparks"


async def test_its_term_implies_its_mode_and_is_refused_in_any_other(world):
    async def refused(**terms):
        return private(await world.do(world.alice, "duel challenge", opponent=world.bob, **terms))

    assert "Wind is not used in 3D&T" in await refused(mode="3dt", wind=1)
    assert "0–3" in await refused(wind=4)
    assert "aspects is not used in Sparks" in await refused(mode="sparks", aspects="speed")
    assert r"standard\_dice is not used" in await refused(mode="sparks", standard_dice=True)
    assert "Sparks has no death test" in await refused(mode="sparks", improvise=True)
    await world.do(world.dave, "duel open", wind=1, wildfire=False, improvise=False)
    lobby = await world.stored()
    assert (lobby.mode, lobby.terms.agreed) == ("sparks", {"wind": 1})


@pytest.mark.parametrize("command", ["mod host", "tournament create", "scene fight"])
async def test_each_command_that_starts_a_fight_takes_its_term(world, command):
    needed = {
        "mod host": {"first": world.alice, "second": world.bob},
        "tournament create": {"name": "Cup"},
        "scene fight": {},
    }
    if command == "scene fight":
        await world.do(world.admin, "scene open", title="The Forge")
        await world.do(world.bob, "scene join", character="Rex")
    await world.do(world.admin, command, mode="sparks", wind=3, **needed[command])
    assert "Wind: **3**." in text(world.last())


async def test_a_game_master_turns_on_its_switch_which_makes_the_match_unrated(world):
    await world.do(world.dave, "duel open", mode="sparks")
    await world.press(world.dave, "Start a wildfire")
    assert "Wildfire: **in play**.\nNobody earns anything in a wildfire." in text(world.last())
    assert "Put out the wildfire" in labels(world.last())
    assert "Wildfire needs a game master" in private(await world.press(world.dave, "Join"))
    for member in (world.alice, world.bob):
        await world.press(member, "Join")
    world.dice.load(6, 1)
    await world.press(world.dave, "Start")
    world.dice.load(1)
    await world.press(world.alice, "Jab")
    assert "Rex takes 12 damage" in text(world.last())
    assert "Final scores" in text(world.last())
    assert "XP" not in text(world.last())


async def test_its_switch_is_refused_in_a_match_that_can_have_no_game_master(world):
    fighters = {"first": world.alice, "second": world.bob}
    asked = await world.do(world.admin, "mod host", **fighters, wildfire=True)
    assert "Wildfire needs a game master" in private(asked)


async def test_rulings_set_each_of_its_pools_by_command_and_from_the_panel(world):
    await world.duel(mode="sparks")
    await world.do(world.admin, "mod pm", fighter="Rex", value=1)
    assert "sets Rex's Sparks to 1" in world.last().content
    await world.do(world.admin, "mod pm", fighter="Rex", value=5, pool="grit")
    assert "sets Rex's Grit to 5" in world.last().content
    refused = await world.do(world.admin, "mod pm", fighter="Rex", value=3, pool="luck")
    assert "Luck must be from 0 to 2" in private(refused)

    panel = (await world.do(world.admin, "mod panel")).response
    panel = (await choose(world.admin, panel, "Choose a fighter", "Rex")).response
    form = await world.press(world.admin, "Set Luck", panel)
    await world.admin.submit_modal(form, {"value": "0"})
    assert (await world.stored()).game.fighters[1].pools == {"sparks": 1, "grit": 5, "luck": 0}
    await world.do(world.admin, "mod undo", steps=2)
    assert "Rex · HP 12/12 · Sparks 1/2 · Grit 8/8 · Luck 2/2" in text(world.last())


async def test_a_ruling_on_another_systems_fighter_knows_only_that_systems_pools(world):
    await world.defenders_duel(mode="3dt")
    refused = await world.do(world.admin, "mod pm", fighter="Ana", value=1, pool="grit")
    assert "Ana has no Grit" in private(refused)
    await world.do(world.admin, "mod pm", fighter="Ana", value=1)
    assert "sets Ana's MP to 1" in world.last().content


async def mixed_party(world):
    """Dave runs a scene for Bob's Rex, of Sparks, and Carol's Kai, of 3D&T."""
    await world.do(world.dave, "scene open", title="The Forge")
    await world.do(world.bob, "scene join", character="Rex")
    await enlist(world, world.carol, "Kai", skill=5, constitution=2)


async def test_its_pools_are_set_in_a_scene_and_come_back_with_rest(world):
    await mixed_party(world)
    await world.do(world.dave, "scene set", character="Rex", sparks=0, grit=1, luck=0)
    await world.do(world.dave, "scene set", character="Kai", pm=0)
    assert (await party(world))["Rex"] == "HP 12/12 · Sparks 0/2 · Grit 1/8 · Luck 0/2"
    assert "has no MP" in private(await world.do(world.dave, "scene set", character="Rex", pm=1))
    refused = await world.do(world.dave, "scene set", character="Kai", grit=1)
    assert "has no Grit" in private(refused)

    await world.do(world.dave, "scene rest", kind="camp")
    await world.restart()
    assert await party(world) == {
        "Rex": "HP 12/12 · Sparks 1/2 · Grit 5/8 · Luck 1/2",
        "Kai": "HP 10/10 · MP 2/10",
    }


@pytest.mark.parametrize(
    ("faces", "modifier", "result"),
    [
        ((6, 6, 6), 0, "gets 18. Needed 11 or more.\n✅"),
        ((6, 4, 1), 0, "gets 11. Needed 11 or more.\n✅"),
        ((5, 4, 1), 0, "gets 10. Needed 11 or more.\n❌"),
        ((1, 2, 3), 5, "gets 6. Needed 6 or more.\n✅"),
    ],
)
async def test_its_check_adds_three_dice_and_no_six_fails_it(world, faces, modifier, result):
    world.dice.load(*faces)
    said = text(await world.do(world.bob, "check", characteristic="skill", modifier=modifier))
    assert "Rex rolls 3d6 checking Knack 1" in said
    assert result in said


async def test_a_check_is_the_active_characters_whichever_system_that_is_of(world):
    await world.do(world.bob, "sheet create 3dt", name="Kai", skill=2)
    for name, rolled in (("Rex", "3d6 checking Knack"), ("Kai", "1d6 checking Skill")):
        await world.do(world.bob, "sheet use", character=name)
        said = text(await world.do(world.bob, "check", characteristic="skill"))
        assert f"{name} rolls {rolled}" in said


async def test_a_scenes_check_is_rolled_and_stored_under_each_characters_own_rules(world):
    await mixed_party(world)
    await world.do(world.dave, "scene check", characteristic="skill", modifier=1)
    world.dice.load(6, 6, 6, 6)
    await world.press(world.dave, "Roll for the rest", world.last())
    await world.restart()
    _asked, rex, kai = await told(world)
    assert "Rex rolls 3d6 checking Knack 1 +1 & gets 18. Needed 10 or more. Success!" in rex
    assert "Kai rolls 1d6 checking Skill 5 +1 & gets 6. A 6 always fails. Failure." in kai


async def test_its_options_come_after_the_released_ones_and_leave_with_it(world):
    def names(client):
        return [each.name for each in client.tree.get_command("attack").parameters]

    registry.unregister("sparks")
    try:
        released = names(await unstarted_bot())
    finally:
        registry.register(sparks.Sparks())
    assert " ".join(released) == "aim style target move second_aim post power spend bonus damage"
    assert names(world.bot) == [*released, "heat"]


@pytest.mark.parametrize(
    ("command", "name", "complaint"),
    [
        ("attack", "aim", "/attack already has a different option named aim"),
        ("attack", "target", "duplicate parameter name: 'target'"),
        ("roll", "heat", "sparks cannot add options to /roll"),
    ],
)
async def test_the_bot_does_not_start_with_an_option_that_cannot_be_added(
    world, command, name, complaint
):
    added = {command: [CommandOption(name, "Sparks: anything")]}
    WORDINGS["sparks"] = replace(sparks.WORDING, command_options=added)
    with pytest.raises((ValueError, LookupError), match=complaint):
        await unstarted_bot()


def descriptions(client, name):
    command = next(each for each in client.tree.walk_commands() if each.qualified_name == name)
    return " / ".join([command.description, *(each.description for each in command.parameters)])


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("check", "3D&T: roll a check"),
        ("check", "perícia"),
        ("scene check", "perícia"),
        ("scene set", "HP, MP or"),
        ("mod pm", "3D&T"),
        ("use", "3D&T: cast"),
    ],
)
async def test_a_command_that_it_shares_is_described_in_no_games_words(world, command, words):
    registry.unregister("sparks")
    try:
        assert words in descriptions(await unstarted_bot(), command)
    finally:
        registry.register(sparks.Sparks())
    assert words not in descriptions(await unstarted_bot(), command)


async def test_a_command_that_it_has_no_use_for_keeps_the_other_games_words(world):
    assert descriptions(world.bot, "mod gear").startswith("TGT: ")
    assert descriptions(world.bot, "duel stance").startswith("3D&T: ")


async def test_the_bot_does_not_start_if_it_describes_a_command_that_is_everyones(world):
    described = {"roll": Descriptions("Sparks: anything")}
    WORDINGS["sparks"] = replace(sparks.WORDING, command_descriptions=described)
    with pytest.raises(LookupError, match="sparks cannot describe /roll"):
        await unstarted_bot()


async def test_its_checks_are_refused_in_no_other_games_words(world):
    assert "a stat in `characteristic`" in private(await world.do(world.bob, "check"))
    assert "Sparks has no skills" in private(await world.do(world.bob, "check", skill="Crime"))
    assert "goes with a skill" in private(await world.do(world.bob, "check", difficulty="hard"))
    await world.do(world.carol, "sheet create 3dt", name="Kai", skill=2)
    assert "a perícia in `skill`" in private(await world.do(world.carol, "check"))
    assert "with a perícia" in private(await world.do(world.carol, "check", difficulty="hard"))


def test_no_line_of_the_bot_names_it():
    sources = list(Path(bot.__file__).parent.rglob("*.py"))
    assert sources
    assert not [each for each in sources if "sparks" in each.read_text(encoding="utf-8").lower()]


async def exported(world):
    return (await attached((await world.do(world.admin, "duel log")).response, ".json")).decode()
