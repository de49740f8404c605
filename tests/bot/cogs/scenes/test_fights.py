"""Who is in a scene's fight, and what they carry into it and out of it."""

import pytest

from bot.play.scenes.adventures import party_wounds
from tests.support.adventures import crypt, end, enlist, fight, lobby, party, start
from tests.support.game_master import choose
from tests.support.scenes import tavern
from tests.support.world import labels, private, text


async def seated(world, match_id=1):
    return [(each.name, each.side, each.wounds) for each in (await world.stored(match_id)).seats]


async def pick(world, member, name):
    picker = await world.press(member, "Fighter", lobby(world))
    return await member.select(picker.response, [name])


async def test_only_the_game_master_calls_one_and_only_one_at_a_time(world):
    await crypt(world, deadline="2h")
    assert "Only the scene's game master" in private(await world.do(world.bob, "scene fight"))
    await world.do(world.admin, "scene fight")
    stored_match = await world.stored()
    assert (stored_match.game_master, stored_match.mode, stored_match.terms.deadline) == (
        world.dave.id,
        "3dt",
        7200,
    )
    assert "already has a lobby" in private(await world.do(world.dave, "scene fight"))
    assert "for the scene's party" in private(await world.press(world.carol, "Join", lobby(world)))
    await start(world)
    assert "under way" in private(await world.do(world.dave, "scene fight"))
    for command, options in (("rest", {"kind": "camp"}), ("set", {"character": "Kai", "hp": 1})):
        assert "/mod" in private(await world.do(world.dave, f"scene {command}", **options))


async def test_a_closed_scenes_lobby_does_not_start(world):
    await crypt(world)
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "scene close")
    assert "scene is closed" in private(await start(world))


async def test_those_who_cannot_fight_are_left_out_and_named(world):
    await crypt(world)
    await enlist(world, world.carol, "Pip", "story")
    await enlist(world, world.alice, "Fang", constitution=1)
    await enlist(world, world.dave, "Guide", constitution=1)
    await world.do(world.dave, "scene set", character="Kai", hp=0)
    await world.do(world.bob, "away", until="3 days")
    told = text(await world.do(world.dave, "scene fight"))
    assert all(each in told for each in ("0 HP: Kai.", "away: Mira.", "in 3D&T: Pip."))
    assert "Kai is at 0 HP" in private(await world.press(world.alice, "Join", lobby(world)))
    assert "Kai is at 0 HP" in private(await pick(world, world.alice, "Kai"))
    await world.press(world.bob, "Join", lobby(world))
    await start(world)
    assert await seated(world) == [
        ("Guide", 0, 0),
        ("Fang", 0, 0),
        ("Mira", 0, 0),
        ("Goblin", 1, 0),
    ]
    await end(world, Guide=2)
    assert (await party(world))["Guide"] == "HP 2/5 · MP 5/5"


async def test_a_player_brings_all_their_characters_or_those_they_choose(world):
    await crypt(world)
    await enlist(world, world.alice, "Fang", constitution=1)
    await world.do(world.dave, "scene fight")
    assert "Fang is in this fight already" in private(await pick(world, world.alice, "Fang"))
    await world.press(world.alice, "Leave", lobby(world))
    asked = await world.press(world.alice, "Join", lobby(world))
    await choose(world.alice, asked.response, "Choose a character", "Fang")
    assert await seated(world) == [("Mira", 0, 0), ("Fang", 0, 0)]


async def test_neither_rejoining_nor_another_fighter_sheds_wounds(world):
    await crypt(world)
    await world.do(world.dave, "scene set", character="Kai", hp=3, pm=1, condition="blind")
    await world.do(world.alice, "sheet create 3dt", name="Twin", constitution=1)
    await world.do(world.dave, "scene fight")
    await world.press(world.alice, "Leave", lobby(world))
    await world.do(world.alice, "scene leave")
    await world.do(world.alice, "scene join", character="Kai")
    await world.press(world.alice, "Join", lobby(world))
    assert "HP 3/15 · blind · MP 1/15" in text(lobby(world))
    await pick(world, world.alice, "Twin")
    assert "HP 1/5 · blind · MP 0/5" in text(lobby(world))
    await start(world)
    await end(world)
    assert (await party(world))["Kai"] == "HP 3/15 · MP 1/15 · blind"


async def test_one_with_no_sheet_keeps_their_stand_in_and_its_wounds(world):
    await crypt(world)
    await enlist(world, world.carol, "Pip", "story")
    await world.do(world.dave, "scene fight")
    picker = await world.press(world.carol, "Join", lobby(world))
    await world.carol.select(picker.followups[0], ["Kaede"])
    await start(world)
    await end(world, Kaede=1)
    assert (await party(world))["Pip"].startswith("HP 1/")
    await fight(world)
    assert "Kaede · HP 1/" in text(world.prompt())


async def test_a_party_with_no_sheets_fights_on_standard_dice(world):
    await tavern(world, "bob")
    assert "nobody has HP" in private(await world.do(world.alice, "scene rest", kind="camp"))
    await world.do(world.alice, "scene fight")
    await world.do(world.alice, "mod npc", character="Ogre", auto=False)
    await world.press(world.alice, "Start", lobby(world))
    await world.do(world.alice, "mod hp", fighter="Wren", value=5)
    await world.do(world.alice, "mod end", outcome="draw")
    assert (await party(world))["Wren"].startswith("HP 5/")


async def test_the_lobby_follows_the_party_until_it_starts(world):
    await crypt(world)
    await enlist(world, world.carol, "Pip", constitution=1)
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "scene set", character="Kai", hp=5)
    assert "HP 5/15" in text(lobby(world))
    await world.do(world.dave, "scene set", character="Pip", hp=0)
    await world.do(world.dave, "mod npc", character="Kaede", auto=False)
    await world.edit_sheet(world.alice, "Kai", "F3 H2 R4 A0 PdF0")
    await world.do(world.bob, "scene leave")
    await world.press(world.dave, "Start", lobby(world))
    assert await seated(world) == [("Kai", 0, 10), ("Kaede", 1, 0)]


async def test_one_of_the_party_arrives_late_as_they_are(world):
    await crypt(world)
    await enlist(world, world.carol, "Pip", constitution=2)
    await world.do(world.dave, "scene set", character="Kai", hp=0)
    await world.do(world.dave, "scene fight")
    await world.press(world.bob, "Leave", lobby(world))
    await world.do(world.dave, "scene set", character="Pip", hp=9)
    await start(world)
    assert "Kai is at 0 HP" in private(await world.do(world.dave, "mod npc", character="Kai"))
    assert "Choose from: Kai" in private(
        await world.do(world.bob, "use", ability="Cura", target="Pip")
    )
    world.dice.load(5)
    await world.do(world.bob, "use", ability="Cura", target="Kai")
    assert "be copied" in private(await world.do(world.dave, "mod npc", character="Kai", copies=2))
    await world.do(world.dave, "mod npc", character="Kai")
    kai = (await world.stored()).seats[-1]
    assert (kai.user_id, kai.npc, kai.side, kai.wounds) == (world.alice.id, False, 0, 10)
    assert "fight already" in private(await world.do(world.dave, "mod npc", character="Kai"))
    await world.do(world.dave, "mod undo")
    await world.do(world.dave, "mod npc", character="Kai")
    await end(world, Kai=2)
    assert (await party(world))["Kai"] == "HP 2/15 · MP 15/15"


@pytest.fixture(params=[1, party_wounds.STRIDE])
def any_stride(request, monkeypatch):
    """Runs a test with a checkpoint of the party's wounds after every change, and with none."""
    monkeypatch.setattr(party_wounds, "STRIDE", request.param)


async def test_voiding_and_overruling_an_earlier_fight_put_things_back(world, any_stride):
    await crypt(world)
    await fight(world)
    await end(world, Kai=5)
    await world.do(world.dave, "scene rest", kind="short")
    await fight(world, death_test=True)
    world.dice.load(6)
    await end(world, Kai=0)
    assert (await party(world))["Kai"] == "HP 0/15 · MP 15/15 · dead"
    await world.overrule(world.dave, outcome="void", match="1")
    assert (await party(world))["Kai"] == "HP 7/15 · MP 15/15"
    await world.overrule(world.dave, outcome="draw", match="1")
    assert (await party(world))["Kai"] == "HP 0/15 · MP 15/15 · dead"
    await world.overrule(world.dave, outcome="void", match="2")
    assert (await party(world))["Kai"] == "HP 8/15 · MP 15/15"


async def test_a_long_scene_reads_only_its_last_changes(world, monkeypatch):
    monkeypatch.setattr(party_wounds, "STRIDE", 2)
    await crypt(world)
    await fight(world)
    await end(world, Kai=5)
    for hp in (1, 2, 3, 4, 5):
        await world.do(world.dave, "scene set", character="Mira", hp=hp)
    before = await party(world)
    assert before == {"Kai": "HP 5/15 · MP 15/15", "Mira": "HP 5/10 · MP 10/10"}
    # Reading any of them now would fail.
    await world.sql("UPDATE happenings SET detail = 'unreadable' WHERE kind = 'adjusted'")
    assert await party(world) == before


async def test_an_earlier_fight_can_be_reopened(world, any_stride):
    await crypt(world)
    for hp in (5, 3):
        await fight(world)
        await end(world, Kai=hp)
    await world.do(world.dave, "mod undo", match="1", steps=2)
    assert (await party(world))["Kai"] == "HP 15/15 · MP 15/15 · ⚔️"
    await end(world)
    assert (await party(world))["Kai"] == "HP 13/15 · MP 15/15"


@pytest.mark.parametrize(("spell", "lasts"), [("Cegueira", " · blind"), ("Sono", "")])
async def test_a_blinding_spell_outlasts_the_fight_and_sleep_does_not(world, spell, lasts):
    await crypt(world)
    await world.do(
        world.dave, "sheet create 3dt", name="Hag", constitution=2, traits=f"Arcano, {spell}"
    )
    await fight(world, 1, 1, 6, foe="Hag")
    world.dice.load(6)
    await world.do(world.dave, "use", ability=spell, target="Kai")
    await end(world)
    assert (await party(world))["Kai"] == f"HP 15/15 · MP 15/15{lasts}"


async def test_players_who_fight_each_other_in_a_scene_gain_no_rating(world):
    await crypt(world)
    await world.do(world.dave, "scene fight")
    await choose(world.bob, lobby(world), "Pick a side", "Team 2")
    world.dice.load(6, 1)
    await world.press(world.dave, "Start", lobby(world))
    await world.do(world.bob, "duel stance", dodge="never")
    world.dice.load(6, 1)
    await world.do(world.alice, "attack", style="melee")
    assert "Kai wins!" in world.story()
    assert await world.sql("select count(*) from results") == [(0,)]


async def test_the_largest_party_fits_the_panel_and_leaves_room_for_foes(world):
    await world.do(world.dave, "scene open", title="The Host", order="free")
    await world.do(world.dave, "scene leave")
    names = []
    for person in range(25):
        member = world.join(f"{'_' * 28}{person}")
        for each in range(5):
            names.append(f"P{person}c{each}")
            await enlist(world, member, f"{names[-1]} {'x*' * 12}", constitution=1)
    panel, said = (await world.do(world.dave, "scene status")).response, ""
    turn = next(each for each in labels(panel) if each.startswith("Next page"))
    for page in range(pages := int(turn[-2])):
        said += text(panel)
        panel = (await world.press(world.dave, f"Next page ({page + 1}/{pages})", panel)).response
    assert [name for name in names if f"🟩 {name} x" not in said] == []
    assert "keep room for foes" in text(await world.do(world.dave, "scene fight"))
    assert [name.split()[0] for name, *_ in await seated(world)] == [f"P{n}c0" for n in range(12)]
    await world.do(world.dave, "scene rest", kind="camp")
    assert "A night in the wild" in text(world.last())


async def test_a_deleted_character_leaves_a_seat_that_is_still_hurt(world):
    await crypt(world)
    await world.do(world.dave, "scene set", character="Kai", hp=13)
    await world.do(world.dave, "scene fight")
    asked = await world.do(world.alice, "sheet delete", character="Kai")
    await world.press(world.alice, labels(asked.response)[0], asked.response)
    await pick(world, world.alice, "Kaede")
    assert (await seated(world))[0] == ("Kaede", 0, 2)


async def test_all_the_fighters_of_someone_who_is_erased_yield(world):
    await crypt(world)
    await enlist(world, world.alice, "Fang", constitution=1)
    await fight(world)
    asked = await world.do(world.alice, "privacy delete")
    await world.alice.click(asked.response, label="Delete everything")
    stored_match = await world.stored()
    assert [stored_match.names[each] for each in stored_match.game.standing] == ["Mira", "Goblin"]
    await end(world, Mira=4)
    assert await party(world) == {"Mira": "HP 4/10 · MP 10/10"}


async def test_the_party_is_suggested_as_reinforcements(world):
    await crypt(world)
    found = await world.dave.autocomplete(world.channel, "mod npc", "character", "Mir")
    assert [each["value"] for each in found] == ["Mira"]


async def test_the_lobby_shows_what_becomes_of_an_earlier_fight(world):
    await crypt(world)
    await fight(world)
    await end(world, Kai=5)
    await world.do(world.dave, "scene fight")
    await world.overrule(world.dave, outcome="void", match="1")
    assert "HP 15 · MP 15" in text(lobby(world))
    await world.overrule(world.dave, outcome="draw", match="1")
    assert "HP 5/15" in text(lobby(world))
    await world.do(world.dave, "mod undo", match="1", steps=3)
    await world.do(world.dave, "mod hp", fighter="Kai", value=0, match="1")
    await world.do(world.dave, "mod end", outcome="draw", match="1")
    assert await seated(world, 2) == [("Mira", 0, 0)]


async def test_a_fight_closes_the_lobby_of_an_earlier_scene_there_and_no_other(world):
    thread = await world.thread()
    await world.do(world.carol, "scene open", title="Aside", channel=thread)
    await world.do(world.carol, "scene fight", channel=thread)
    await crypt(world)
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "scene close")
    await world.do(world.dave, "scene open", title="The Tower")
    await world.do(world.alice, "scene join")
    await fight(world)
    assert [(await world.stored(each)).status for each in (1, 2)] == ["offered", "withdrawn"]
    assert (await party(world))["Kai"].endswith("⚔️")


async def test_a_fight_plays_on_when_its_scene_closes(world):
    await crypt(world)
    await fight(world)
    await world.do(world.dave, "scene close")
    await end(world, Kai=4)
    await world.do(world.dave, "scene reopen")
    await world.do(world.dave, "scene rest", kind="camp")
    assert (await party(world))["Kai"] == "HP 7/15 · MP 15/15"


async def test_healing_on_a_smaller_sheet_or_stand_in_sheds_no_wounds(world):
    await crypt(world)
    await world.do(world.dave, "scene set", character="Kai", hp=1)
    await world.edit_sheet(world.alice, "Kai", "F3 H2 R1 A0 PdF0")
    world.dice.load(3)
    await world.do(world.bob, "use", ability="Cura", target="Kai")
    assert (await party(world))["Kai"] == "HP 4/5 · MP 5/5"
    await world.edit_sheet(world.alice, "Kai", "F3 H2 R3 A0 PdF0")
    assert (await party(world))["Kai"] == "HP 4/15 · MP 15/15"

    await world.do(world.alice, "sheet create 3dt", name="Twin", constitution=1)
    await world.do(world.dave, "scene fight")
    await pick(world, world.alice, "Twin")
    await start(world)
    await end(world, Twin=5)
    assert (await party(world))["Kai"] == "HP 5/15 · MP 15/15"
