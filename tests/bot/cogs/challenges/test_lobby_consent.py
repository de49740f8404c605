"""Players who face each other in a lobby fight only the match that they agreed to."""

import pytest

from tests.support.world import labels, private, text


async def gather(world, *players, host=None, **options):
    for player in (world.alice, world.bob, world.carol):
        await world.do(player, "sheet create tgt", name=f"Sir {player.name}", weapon=1)
    await world.do(host or world.alice, "duel open", mode="aspects", **options)
    for player in players:
        await world.press(player, "Join")


async def choose(world, member, label, value):
    menu = await world.press(member, label)
    return await member.select(menu.response, [value])


async def another_fighter(world):
    await choose(world, world.alice, "Fighter", "MinotaurGuy")


async def better_gear(world):
    await world.do(world.alice, "duel gear", weapon=3)


async def an_edited_sheet(world):
    await world.edit_sheet(world.alice, "Sir Alice", "strength 3")


async def another_side(world):
    await world.alice.select(world.prompt(), ["2"])


async def a_monster(world):
    await choose(world, world.alice, "Add fighter", "MinotaurGuy")


async def moving_the_foe(world):
    form = await choose(world, world.alice, "Set up", "1")
    await world.alice.submit_modal(form, {"side": ["3"]})


async def leaving_and_coming_back(world):
    await world.press(world.alice, "Leave")
    await an_edited_sheet(world)
    await world.press(world.alice, "Join")


CHANGES = [
    another_fighter,
    better_gear,
    an_edited_sheet,
    another_side,
    a_monster,
    moving_the_foe,
    leaving_and_coming_back,
]


@pytest.mark.parametrize("change", CHANGES)
async def test_after_a_change_those_who_joined_agree_again(world, change):
    await gather(world, world.alice, world.bob)
    await change(world)
    assert world.pinged(world.prompt()) == [world.bob.id]
    assert "has changed since Sir Bob" in private(await world.press(world.alice, "Start"))
    await world.restart()
    await world.press(world.bob, "Accept")
    assert "Accept" not in labels(world.prompt())
    await world.press(world.alice, "Start")
    assert (await world.stored()).status == "live"


async def test_nobody_accepts_a_card_that_they_have_not_seen(world):
    await gather(world, world.alice, world.bob)
    await better_gear(world)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await an_edited_sheet(world)
    assert "changed since then" in text(await world.press(world.bob, "Accept"))
    assert not (await world.stored()).seats[1].ready


async def test_a_players_own_change_asks_the_others_but_not_the_host(world):
    await gather(world, world.alice, world.bob, world.carol)
    await world.do(world.bob, "duel gear", weapon=3)
    assert world.pinged(world.prompt()) == [world.carol.id]


async def test_a_game_masters_terms_need_the_consent_of_rivals(world):
    await world.defenders_pair()
    await world.do(world.dave, "duel open", mode="3dt")
    for player in (world.alice, world.bob):
        await world.press(player, "Join")
    await world.press(world.dave, "Turn on the death test")
    await world.press(world.alice, "Accept")
    assert "has changed since Rex" in private(await world.press(world.dave, "Start"))


async def test_arrivals_and_new_names_ask_nobody(world):
    await gather(world, world.alice, world.bob, world.carol)
    picker = await world.press(world.dave, "Join")
    await world.dave.select(picker.followups[0], ["MinotaurGuy"])
    await world.edit_sheet(world.alice, "Dame Alice", "weapon 1")
    await world.press(world.alice, "Start")
    assert (await world.stored()).status == "live"


async def test_a_party_is_not_asked_about_its_game_masters_monsters(world):
    await gather(world, world.alice, world.bob, host=world.dave, teams=True)
    await world.do(world.dave, "mod npc", character="MinotaurGuy", copies=2)
    await world.press(world.dave, "Start")
    assert (await world.stored()).status == "live"


@pytest.mark.parametrize("player_first", [True, False])
async def test_a_game_masters_monsters_are_a_side_in_a_plain_lobby(world, player_first):
    await gather(world, *[world.alice] * player_first, host=world.dave)
    await world.do(world.dave, "mod npc", character="MinotaurGuy", copies=2)
    await choose(world, world.dave, "Add fighter", "Speedy McGee")
    if not player_first:
        await world.press(world.alice, "Join")
    await world.press(world.dave, "Start")
    stored_match = await world.stored()
    monsters = {seat.side for seat in stored_match.seats if seat.npc}
    assert len(monsters) == 1
    assert stored_match.player(world.alice.id).side not in monsters


async def test_monsters_who_are_told_to_fight_alone_do(world):
    await gather(world, world.alice, host=world.dave)
    await world.do(world.dave, "mod npc", character="MinotaurGuy", copies=2, side="alone")
    await world.press(world.dave, "Start")
    assert len({seat.side for seat in (await world.stored()).seats}) == 3


@pytest.mark.parametrize("host_fights", [True, False])
async def test_the_host_is_called_when_the_last_player_accepts(world, host_fights):
    await gather(world, *[world.alice] * host_fights, world.bob, world.carol)
    await a_monster(world)
    await world.press(world.bob, "Accept")
    assert "Everyone has accepted" not in world.story()
    await world.press(world.carol, "Accept")
    assert "Everyone has accepted" in world.prompt().content
    assert world.pinged(world.prompt()) == [world.alice.id]
    assert sum(bool(each.components) for each in world.posts()) == 1
