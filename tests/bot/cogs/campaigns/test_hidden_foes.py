"""Foes' numbers in a campaign's fights. `tests/walk/test_hidden_foes.py` searches for leaks."""

import json

import pytest

from rules.dice import CheckableDice
from rules.records.verify import verify
from tests.support import adventures, campaigns
from tests.support.cli import complaint, riposte
from tests.support.game_master import choose, log
from tests.support.world import attached, labels, private, text

ONI = "Oni: F2 H0 R3 A1 PdF0, PV 17. Vantagens: Ataque Especial (F), Arena"


@pytest.fixture
async def world(world):
    await campaigns.sunken_road(world)
    return world


async def fight(world, foe=ONI):
    """Starts a fight in which Kai goes first, then the foe, and then Mira."""
    await adventures.fight(world, 6, 1, 5, foe=foe)


async def reveal_panel(world):
    post = [each for each in world.posts() if "Reveal" in labels(each)][-1]
    return (await world.press(world.dave, "Reveal", post)).response


async def test_players_see_the_dice_and_a_word_for_health(world):
    await fight(world)
    assert "Its numbers are hidden." in world.story()
    assert "Oni · unhurt" in text(world.last())

    world.dice.load(4, 1)
    await world.press(world.alice, "Attack in melee")
    assert "Kai +2 Skill +3 Strength = AF 9\n-# 🛡️ Oni rolls 1d6 defending & gets 1.\n" in text(
        world.last()
    )
    assert "Oni takes damage, and is hurt." in text(world.last())

    await world.do(world.dave, "mod hp", fighter="Oni", value=8)
    assert "Dave makes a ruling on Oni." in text(world.last())
    assert "Oni · badly hurt" in text(world.last())
    assert "HP to 8" not in private(await world.do(world.admin, "mod audit"))


async def test_a_foe_is_played_from_a_private_panel(world):
    await fight(world)
    await world.press(world.alice, "Pass")
    assert "Use an ability" not in labels(world.prompt())
    assert "Oni" in private(await world.press(world.alice, "Other moves"))

    opened = await world.press(world.dave, "Other moves")
    assert "Oni · HP 17/17 · MP 15/15" in private(opened)
    assert "Use an ability" in labels(opened.response)

    world.dice.load(3)
    await world.do(world.dave, "use", ability="Ataque Especial (F)", target="Kai")
    said = text(world.last())
    assert "Oni uses Ataque Especial (F) on Kai" in said
    assert "choose how **Kai** defends" in said
    assert not any(each in said for each in ("spends", "AF", "on average"))


async def test_an_abilitys_targets_are_not_ordered_by_hidden_hp(world):
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "mod npc", character=ONI, auto=False)
    await adventures.start(world, 1, 6, 1, 1, foe="Imp: F0 H0 R1 A0 PdF0")
    refused = await world.do(world.bob, "use", ability="Ataque Mágico", target="Nobody")
    assert "Oni, Imp" in private(refused)
    await world.do(world.bob, "use", ability="Ataque Mágico")
    assert "Ataque Mágico on Oni" in text(world.last())


async def test_a_foes_defences_and_effects_keep_their_numbers(world):
    await fight(world, "Oni: F2 H3 R3 A1 PdF0. Vantagens: Teleporte")
    await world.do(
        world.dave, "mod effect", fighter="Oni", name="Haze", stat="armor", amount=4, turns=7
    )
    assert text(world.last()).count("Haze") == 2
    assert "+4" not in text(world.last())
    await world.do(world.dave, "mod skip")

    await world.press(world.alice, "Attack in melee")
    assert labels(world.prompt()) == ["Defend", "More", "Game master", "Reveal"]
    panel = (await world.press(world.dave, "Defend")).response
    world.dice.load(1)
    await world.press(world.dave, "Dodge by teleporting", panel)
    assert "Oni rolls 1d6 dodging & gets 1.\n💨 Oni dodges" in text(world.last())


async def test_one_foe_is_revealed_and_an_old_panel_spares_a_later_one(world):
    await fight(world)
    await world.do(world.dave, "mod npc", character="Imp: F1 H0 R1 A0 PdF0, PV 6", auto=False)
    assert "game masters" in private(await world.press(world.admin, "Reveal"))
    first, second = await reveal_panel(world), await reveal_panel(world)

    await choose(world.dave, first, "Reveal one foe", "Imp")
    assert "Imp · HP 6/6" in text(world.last())
    assert "Oni · unhurt" in text(world.last())

    await world.do(world.dave, "mod npc", character="Lich: F1 H0 R9 A0 PdF0", auto=False)
    await world.restart()
    await world.press(world.dave, "Reveal all", second)
    assert "Lich · unhurt" in text(world.last())
    await world.do(world.dave, "mod undo")
    assert "Oni · HP 17/17" in text(world.last())


async def test_game_masters_alone_get_the_odds_and_the_whole_log(world):
    await fight(world)
    await world.do(world.bob, "duel yield")

    assert "hidden numbers" in private(await world.do(world.alice, "odds"))
    assert "%" in private(await world.do(world.dave, "odds"))
    asked = await world.do(world.dave, "duel log")
    assert "keep it to yourself" in private(asked)
    assert "HP 17/17" in (await attached(asked.response, ".md")).decode()
    told = await world.do(world.dave, "scene log")
    assert "Oni: unhurt" in (await attached(told.response, ".md")).decode()


async def test_a_moderator_cannot_probe_a_foe_by_rulings(world):
    await fight(world)
    refused = await world.do(world.admin, "mod hp", fighter="Oni", value=99)
    assert "Oni's numbers are hidden" in private(refused)
    for member, suggested in ((world.admin, []), (world.dave, ["Arena"])):
        offered = await member.autocomplete(world.channel, "mod switch", "trait", "", fighter="Oni")
        assert [each["name"] for each in offered] == suggested


async def test_the_screen_switches_lobbies_and_reveals_an_earlier_fight(world):
    await fight(world)
    await adventures.end(world, "Kai")
    assert not world.last().attachments
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "mod npc", character="Imp: F1 H0 R1 A0 PdF0, PV 6")

    section = (await campaigns.section(world, "Hidden foes")).response
    await world.press(world.dave, "Show numbers in new fights", section)
    assert "HP 6" in text(adventures.lobby(world))
    assert json.loads(await log(world, ".json"))["only"] == "dice"

    await choose(world.dave, section, "Choose a fight to reveal", "Kai, Mira vs Oni")
    await world.press(world.dave, "Reveal all", section)
    assert "Oni · HP 17/17" in text(world.last())
    assert "Oni: HP 17/17" in await log(world, ".md")


async def test_the_dice_verify_without_the_numbers_and_an_edited_one_does_not(world, tmp_path):
    world.bot.engine.dice = CheckableDice
    await adventures.fight(world, foe=ONI)
    await adventures.end(world)
    await world.do(world.dave, "mod undo")
    await world.do(world.dave, "mod act", style="melee")
    await adventures.end(world)
    record, file = json.loads(await log(world, ".json")), tmp_path / "match-1.json"
    assert record["steps"][0].keys() == {"number", "cause", "dice"}

    file.write_text(json.dumps(record))
    said = riposte(tmp_path, "verify", file).stdout
    assert said.startswith("The dice hold.")
    assert said.count("Dice seal") == 2

    die = record["steps"][3]["dice"][0]
    die["face"] = die["face"] % 6 + 1
    file.write_text(json.dumps(record))
    assert "Step 3: a die does not follow" in complaint(riposte(tmp_path, "verify", file))

    await world.press(world.dave, "Reveal all", await reveal_panel(world))
    whole, _end = verify(await log(world, ".json"))
    assert all(seal.hash in said for seal in whole.seals)


async def test_a_moderators_panel_has_a_word_for_health_and_nothing_that_is_refused(world):
    await fight(world)
    await world.press(world.alice, "Pass")
    own, moderators = [
        (await world.do(each, "mod panel")).response for each in (world.dave, world.admin)
    ]
    assert "Oni · HP 17/17" in text(own)
    assert "Oni · unhurt" in text(moderators)
    assert {"Reveal", "Move for Oni"} <= set(labels(own))
    assert not {"Reveal", "Move for Oni"} & set(labels(moderators))
    shown = (await choose(world.admin, moderators, "Choose a fighter", "Oni")).response
    assert text(shown).endswith("**Oni** · unhurt")
    assert "Set HP" not in labels(shown)


async def test_a_lobby_offers_story_traits_only_in_a_game_that_has_them(world):
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "mod npc", character=adventures.GOBLIN)
    assert "Story traits" in labels(adventures.lobby(world))
    await campaigns.chapter(world, "The Ford")
    await world.do(world.dave, "scene fight", mode="standard")
    await world.do(world.dave, "mod npc", character="MinotaurGuy")
    assert "Its numbers are hidden." in text(adventures.lobby(world))
    assert "Story traits" not in labels(adventures.lobby(world))


async def test_a_foes_spells_stand_on_the_board_by_name_alone(world):
    await fight(world, "Oni: F1 H0 R3 A0 PdF4. Vantagens: Forma Alternativa")
    await world.press(world.alice, "Pass")
    await world.do(world.dave, "use", ability="Forma Alternativa")
    assert "Oni · unhurt\n-# Forma Alternativa\n" in text(world.last()) + "\n"
    assert "+3" in text((await world.do(world.dave, "mod panel")).response)
