"""Non-player fighters, ready or pasted, in a lobby and in mid-fight."""

from dataclasses import replace

import pytest

from bot.storage.arena import settings
from rules.dice import CheckableDice
from rules.records.verify import verify
from rules.sheet import Trait
from tests.support.game_master import GOBLIN, choose, fight, give_traits, lobby, log
from tests.support.world import controls, labels, private, text

OGRE = "Ogre: F3 H1 R3 A1 PdF0"


async def bring(world, who, **options):
    return await world.do(world.dave, "mod npc", character=who, **options)


async def suggested(world, command, option, **others):
    choices = await world.dave.autocomplete(world.channel, command, option, "", **others)
    return {each["name"]: each["value"] for each in choices}


async def test_a_pasted_line_becomes_several_monsters_and_no_character(world):
    await lobby(world)
    picker = await world.press(world.dave, "Add fighter")
    form = await world.press(world.dave, "Paste a monster", picker.response)
    pasted = "Name: Rat\nStrength 1\nConstitution 1"
    told = await world.dave.submit_modal(form, {"sheet": pasted, "copies": "3", "autopilot": True})
    assert told.response.ephemeral
    assert "so I used 0" in text(told.response)
    assert "Rat 3\nnon-player, on autopilot · Team 2" in text(world.prompt())
    assert "no character" in private(await world.do(world.dave, "sheet list"))
    assert "3 copies of Rat" in private(await world.do(world.admin, "mod audit"))
    assert "scene that you set" in private(await world.press(world.dave, "Join"))


@pytest.mark.parametrize("formed", [True, False])
async def test_monsters_stand_together_in_a_lobby_without_teams(world, formed):
    await lobby(world, teams=False)
    if formed:
        await choose(world.alice, world.prompt(), "Pick a side", "Team 1")
    await bring(world, GOBLIN)
    await bring(world, OGRE)
    await world.press(world.dave, "Start")
    ana, goblin, ogre = (await world.stored()).game.fighters
    assert goblin.side == ogre.side != ana.side


async def test_reinforcements_are_numbered_apart_and_take_the_monsters_side(world):
    await fight(world)
    told = await bring(world, GOBLIN, copies=2, reason="A horn sounds")
    assert "Strength 1" in text(told.followups[0])
    assert told.followups[0].ephemeral
    assert "Dave brings Goblin 2 and 1 more into the fight. Reason: A horn" in text(world.last())
    await bring(world, GOBLIN)
    await bring(world, OGRE)
    await world.restart()
    stored_match = await world.stored()
    assert stored_match.names == ["Ana", "Goblin", "Goblin 2", "Goblin 3", "Goblin 4", "Ogre"]
    assert [each.side for each in stored_match.game.fighters] == [0, 1, 1, 1, 1, 1]
    assert stored_match.game.order == (0, 1, 2, 3, 4, 5)
    assert world.awaited() is world.alice
    await world.do(world.alice, "duel pass")
    await world.do(world.dave, "duel pass")
    assert "Goblin 2 rolls" in text(world.last())


@pytest.mark.parametrize(
    ("typed", "side"), [("ana", 0), ("3", 2), ("Equipe 2: Goblin", 1), ("alone", 6)]
)
async def test_a_side_is_a_team_an_ally_or_nobodys(world, typed, side):
    await fight(world)
    await bring(world, "Kaede", side=typed)
    assert (await world.stored()).game.fighters[2].side == side


async def test_whoever_fights_on_their_own_can_be_given_an_ally(world):
    await fight(world, teams=False)
    await bring(world, "Kaede", side=(await suggested(world, "mod npc", "side"))["Ana"])
    ana, goblin, kaede = (await world.stored()).game.fighters
    assert kaede.side == ana.side != goblin.side


async def test_the_panel_brings_in_one_of_the_game_masters_own(world):
    await fight(world)
    await world.do(world.dave, "sheet create 3dt", name="R2-D2", armor=3, constitution=1)
    panel = await world.do(world.dave, "mod panel")
    form = await world.press(world.dave, "Add fighter", panel.response)
    assert "leave the other empty" in private(await world.dave.submit_modal(form, {}))
    form = await world.press(world.dave, "Add fighter", panel.response)
    ally = {"character": ["R2-D2"], "side": ["0"], "autopilot": False}
    told = await world.dave.submit_modal(form, ally)
    assert "Add fighter" in labels(told.response)
    await bring(world, "R2-D2")
    seats = (await world.stored()).seats[2:]
    assert [(s.name, s.side, s.autopilot) for s in seats] == [
        ("R2-D2", 0, False),
        ("R2-D2 2", 1, False),
    ]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize(
    ("who", "options", "cause"),
    [
        ("Titan: F1001 H1 R1 A0 PdF0", {}, "from 0 to 1000"),
        ("x" * 101 + ": F1 H1", {}, "Shorten it to 100"),
        ("Rat: F1 H1" + " " * 4_000 + ".", {}, "Shorten it to 4000"),
        ("Nobody 2", {}, "Kaede"),
        (OGRE, {"copies": 0}, "copies"),
        (OGRE, {"copies": 16}, "copies"),
        (OGRE, {"side": "9"}, "not a side"),
    ],
    ids=range(7),
)
async def test_a_bad_monster_is_refused_and_changes_nothing(world, begun, who, options, cause):
    await (fight if begun else lobby)(world)
    before = await world.stored()
    assert cause in private(await bring(world, who, **options))
    assert await world.stored() == before
    assert len(await world.sql("SELECT * FROM rulings")) == begun


async def test_only_those_in_charge_bring_anyone_in_and_never_past_sixteen(world):
    await fight(world)
    assert "game master" in private(await world.do(world.alice, "mod npc", character="Kaede"))
    await bring(world, GOBLIN, copies=14)
    assert "at most 16" in private(await bring(world, "Kaede"))
    assert "Add fighter" not in labels((await world.do(world.dave, "mod panel")).response)


async def test_nobody_joins_a_regulated_match(world):
    await world.defenders_pair()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    for player in (world.alice, world.bob):
        await world.press(player, "Accept")
    assert "Nobody joins" in private(await world.do(world.admin, "mod npc", character="Kaede"))


async def test_a_moderator_can_send_a_monster_into_a_casual_duel(world):
    await world.tgt_duel()
    await world.do(world.admin, "mod npc", character="Wolf: speed 3, strength 3, stamina 3")
    await world.do(world.admin, "mod end", outcome="Wolf")
    assert "Wolf wins" in world.last().content
    assert await world.sql("SELECT outcome FROM results") == [("loss",), ("loss",)]


async def test_an_undone_arrival_leaves_no_trace_but_in_the_log(world):
    world.bot.engine.dice = CheckableDice
    await lobby(world)
    await world.press(world.bob, "Join")
    await world.press(world.dave, "Start")
    await world.do(world.awaited(), "duel pass")
    await world.do(world.admin, "mod npc", character=OGRE, copies=2)
    await world.do(world.admin, "mod undo")
    assert list(await suggested(world, "mod hp", "fighter")) == ["Ana", "Rex"]
    assert "Ogre 1 wins" not in await suggested(world, "mod end", "outcome")
    assert "Ana, Rex." in private(await world.do(world.admin, "mod end", outcome="Ogre 1"))
    assert "Ana, Rex." in private(await world.do(world.admin, "mod hp", fighter="Ogre 1", value=1))

    # Whoever ran them has no say in an undo any more.
    for player in (world.alice, world.bob):
        await world.do(player, "duel undo")
    assert (await world.stored()).game.turn == 0

    await world.do(world.awaited(), "duel pass")
    await bring(world, GOBLIN, auto=False)
    await world.do(world.awaited(), "duel pass")
    await world.do(world.admin, "mod end", outcome="draw")
    alt = world.last().attachments[0].description
    assert "Goblin started on 10 HP" in alt
    assert "Ogre" not in alt
    assert await world.sql("SELECT seat, outcome FROM results") == [(0, "draw"), (1, "draw")]
    cast, story = (await log(world, ".md")).split("---", 1)
    assert "Goblin" in cast
    assert "Ogre" not in cast
    assert "~~Ogre 2 joins the fight.~~" in story
    record, _ = verify(await log(world, ".json"))
    assert record.fighters == ("Ana", "Rex", "Ogre 1", "Ogre 2", "Goblin")


async def test_a_reinforcement_plays_the_servers_own_abilities_as_they_are_now(world):
    await fight(world)
    await world.do(world.dave, "sheet create 3dt", name="Crab", constitution=1)
    await give_traits(world, world.dave, Trait("Carapaça"))
    own = '[carapaca]\nname = "Carapaça"\nbonuses = [{ to = "hp", add = 7 }]\n'

    def add_ability(conn):
        arena = settings.get(conn, world.guild.id)
        settings.save(conn, replace(arena, house=replace(arena.house, abilities=own)))

    await world.bot.database.transact(add_ability)
    await bring(world, "Crab")
    match = (await world.stored()).game
    assert (match.fighters[2].max_hp, match.house.abilities) == (12, "")


async def test_a_game_master_is_offered_only_their_own_matches(world):
    await world.duel(channel=world.guild.create_text_channel("other"))
    await fight(world)
    for command in ("mod npc", "mod pm"):
        assert await suggested(world, command, "match") == {"2: Ana vs Goblin": "2"}
    (menu, *_) = controls((await world.do(world.dave, "mod panel")).response)
    assert [each["label"] for each in menu["options"]] == ["Ana", "Goblin"]
