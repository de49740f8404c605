"""From the challenge to the first roll."""

from tests.support.world import DAY, labels, private, text


async def challenge(world, **options):
    await world.do(world.alice, "duel challenge", opponent=world.bob, **options)
    return world.last()


async def test_the_card_shows_both_sheets_and_pings_only_the_opponent(world):
    await world.tgt_pair()
    card = await challenge(world)
    assert world.pinged(card) == [world.bob.id]
    assert all(part in text(card) for part in ("Lil'Beasty", "HP 44", "Speedy McGee", "HP 37"))


async def test_with_no_characters_it_is_standard_dice_under_any_name(world):
    await world.duel(character="The Stranger")
    assert "The Stranger vs Bob" in text(world.last())
    assert "Standard Dice" in text(world.last())


async def test_a_new_player_takes_a_stock_fighter_and_the_challenger_consents(world):
    await world.do(world.alice, "sheet create 3dt", name="Ana", skill=2)
    await challenge(world)
    picker = await world.press(world.bob, "Accept")
    await world.bob.select(picker.response, ["Zefira"])
    assert world.pinged(world.prompt()) == [world.alice.id]
    assert [post for post in world.posts() if post.components] == [world.last()]
    await world.press(world.alice, "Accept")
    assert "Ana vs Zefira" in text(world.last())


async def test_a_new_player_makes_a_character_from_the_card(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await challenge(world)
    picker = await world.press(world.bob, "Accept")
    form = await world.bob.click(picker.response, label="Make a new character")
    result = await world.bob.submit_modal(form, {"name": "Wren", "numbers": "Speed 3\nArmor 3"})
    assert "1 over" in private(result)
    form = await world.bob.click(picker.response, label="Make a new character")
    await world.bob.submit_modal(form, {"name": "Wren", "numbers": "Speed 2\nArmor 1"})
    await world.press(world.alice, "Accept")
    assert "Ana vs Wren" in text(world.last())
    assert "Wren" in private(await world.do(world.bob, "sheet list"))


async def test_a_change_of_gear_needs_fresh_consent_and_is_for_this_fight_only(world):
    await world.tgt_pair()
    await challenge(world)
    form = await world.press(world.bob, "Gear")
    await world.bob.submit_modal(form, {"weapon": ["2"], "armor": ["0"]})
    await world.press(world.bob, "Accept")
    assert (await world.stored()).state is None
    await world.press(world.alice, "Accept")
    assert (await world.stored()).game.fighters[1].stats["weapon"] == 2
    assert "Weapon +1" in text(await world.do(world.bob, "sheet show"))


async def test_an_accept_for_sheets_that_have_since_changed_is_refused(world):
    await world.tgt_pair()
    seen = await challenge(world)
    world.env.inject_error("PATCH", "/channels/*/messages/*", times=None)
    await world.do(world.alice, "duel gear", weapon=2, armor=0)
    assert "have changed" in private(await world.press(world.bob, "Accept", seen))


async def test_gear_must_fit_in_the_five_points(world):
    await world.tgt_pair()
    await challenge(world)
    assert "2 over" in private(await world.do(world.alice, "duel gear", weapon=3))


async def test_only_the_right_people_can_answer(world):
    await challenge(world)
    assert "isn't for you" in private(await world.press(world.carol, "Accept"))
    assert "isn't for you" in private(await world.press(world.carol, "Decline"))
    assert "already accepted" in private(await world.press(world.alice, "Accept"))
    assert "Only" in private(await world.press(world.bob, "Withdraw"))
    assert "Accept" in labels(world.last())


async def test_a_challenge_can_be_declined_withdrawn_or_left_to_lapse(world):
    await challenge(world)
    await world.press(world.bob, "Decline")
    await challenge(world)
    await world.press(world.alice, "Withdraw")
    await challenge(world)
    await world.restart()
    await world.env.advance_time(3 * DAY + 1)
    endings = [post.content.split()[-1] for post in world.posts()]
    assert endings == ["declined.", "withdrawn.", "lapsed."]
    assert not any(post.components for post in world.posts())


async def test_one_match_runs_in_a_channel_at_a_time(world):
    await world.do(world.carol, "duel challenge", opponent=world.dave)
    waiting = world.last()
    await world.duel()
    assert "already running" in private(await world.press(world.dave, "Accept", waiting))
    assert "already running" in private(await world.do(world.carol, "duel practice"))
    await world.do(world.alice, "duel yield")
    await world.press(world.dave, "Accept", waiting)
    assert "Carol vs Dave" in text(world.last())


async def test_impossible_challenges_are_refused(world):
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    await world.tgt_pair()
    for options, said in [
        ({"opponent": world.alice}, "yourself"),
        ({"opponent": robot}, "Bots can't"),
        ({"opponent": world.bob, "mode": "3dt"}, "no character who can fight in 3D&T"),
        ({"opponent": world.bob, "character": "Nobody"}, "no character called “Nobody”"),
        ({"opponent": world.bob, "character": "Lil'Beasty", "mode": "3dt"}, "has a TGT sheet"),
    ]:
        assert said in private(await world.do(world.alice, "duel challenge", **options))
    assert not world.posts()


async def test_choosing_a_fighter_is_not_accepting(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await world.do(world.bob, "sheet create 3dt", name="Speedy McGee")
    await challenge(world)
    picker = await world.press(world.bob, "Fighter")
    await world.bob.select(picker.response, ["Speedy McGee"])
    await world.press(world.alice, "Accept")
    assert (await world.stored()).state is None
    await world.press(world.bob, "Accept")
    assert "Ana vs Speedy McGee" in text(world.last())


async def test_status_brings_back_a_deleted_card(world):
    card = await challenge(world)
    world.env.backend.delete_message(world.channel.id, card.id)
    await world.do(world.bob, "duel status")
    assert "Accept" in labels(world.last())
