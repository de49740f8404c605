"""The Rematch button on a match's last post."""

from tests.support.world import labels, private, text


async def finished(world, **terms):
    await world.tgt_duel(**terms)
    await world.do(world.bob, "duel yield")
    return world.prompt()


async def test_two_taps_begin_it_on_the_same_terms_with_todays_sheets(world):
    last = await finished(world, deadline="3h", aspects="speed, weapon")
    await world.edit_sheet(world.alice, "Lil'Beasty", "Speed 1")
    await world.do(world.alice, "sheet create tgt", name="Newcomer", speed=2)
    assert "Only those who fought" in private(await world.press(world.carol, "Rematch", last))
    await world.press(world.bob, "Rematch", last)
    card = world.prompt()
    assert world.pinged(card) == [world.alice.id]
    # Alice's sheet has changed, so her own tap on Rematch does not stand for accepting the card.
    for member in (world.bob, world.alice):
        assert "on offer already" in private(await world.press(member, "Rematch", last))
    await world.press(world.alice, "Accept", card)
    old, new = await world.stored(1), await world.stored(2)
    assert (new.status, new.names) == ("live", ["Speedy McGee", "Lil'Beasty"])
    assert (new.terms.deadline, new.terms.counted) == (3 * 3_600, old.terms.counted)
    assert sum(new.seats[1].stats.values()) == 1


async def test_both_players_asking_make_one_match(world):
    last = await finished(world)
    await world.press(world.alice, "Rematch", last)
    await world.press(world.bob, "Decline")
    for member in (world.alice, world.bob):
        await world.press(member, "Rematch", last)
    assert "has had its rematch" in private(await world.press(world.bob, "Rematch", last))
    statuses = await world.sql("SELECT status FROM matches ORDER BY id")
    assert [each for (each,) in statuses] == ["over", "declined", "live"]


async def test_it_stays_in_the_matchs_thread(world):
    await world.tgt_duel(thread=True)
    (thread,) = world.channel.threads
    await world.do(world.bob, "duel yield", channel=thread)
    await world.press(world.bob, "Rematch", world.prompt(thread))
    await world.press(world.alice, "Accept", world.prompt(thread))
    new = await world.stored(2)
    assert (new.under_way, new.channel_id) == (True, thread.id)


async def test_practice_begins_again_at_once_against_the_same_foe(world):
    await world.do(world.alice, "duel practice", foe="Speedy McGee", character="Speedy McGee")
    await world.do(world.alice, "duel yield")
    await world.press(world.alice, "Rematch")
    old, new = await world.stored(1), await world.stored(2)
    assert (new.under_way, new.names) == (True, old.names)


async def test_a_lobby_of_players_opens_again_for_each_to_accept(world):
    await world.do(world.alice, "duel open")
    for member in (world.alice, world.bob, world.carol):
        await world.press(member, "Join")
    await world.press(world.alice, "Start")
    for member in (world.alice, world.bob):
        await world.do(member, "duel yield")
    await world.press(world.bob, "Rematch")
    await world.press(world.bob, "Start")
    assert not (await world.stored(2)).under_way
    for member in (world.alice, world.carol):
        await world.press(member, "Accept")
    await world.press(world.bob, "Start")
    assert len((await world.stored(2)).game.standing) == 3


async def test_a_regulated_match_has_no_rematch(world):
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, thread=False)
    for member in (world.alice, world.bob):
        await world.press(member, "Accept")
    await world.do(world.bob, "duel yield")
    assert "Final scores" in text(world.last())
    assert labels(world.last()) == []
