"""Moves, orders, and everything that is refused in a match."""

import pytest

from tests.support.world import labels, private, text


@pytest.mark.parametrize(
    ("who", "command", "options", "said"),
    [
        ("bob", "attack", {}, "not your turn: Lil'Beasty is next"),
        ("bob", "duel pass", {}, "not your turn"),
        ("carol", "attack", {}, "aren't fighting"),
        ("carol", "duel yield", {}, "aren't fighting"),
        (
            "alice",
            "attack",
            {"aim": "Spleen"},
            "“Spleen” is not a body part here. Aim at one of: Torso",
        ),
        ("alice", "attack", {"aim": "Head", "second_aim": "Spleen"}, "“Spleen” is not"),
        ("alice", "attack", {"target": "Nobody"}, "Choose from: Speedy McGee"),
        ("alice", "attack", {"style": "melee"}, "Style is not used in TGT Aspects"),
        ("alice", "attack", {"move": "disarm-armor"}, "no Armor to lose"),
        ("alice", "defend", {"how": "dodge"}, "No attack is waiting"),
        ("alice", "duel stance", {"dodge": "always"}, "has no stances"),
        ("alice", "duel gear", {"weapon": 3}, "You brought Weapon 1"),
        ("alice", "duel gear", {"weapon": 0, "armor": 0}, "one piece of gear a turn"),
        ("alice", "duel gear", {}, "Say what to change"),
    ],
)
async def test_a_bad_move_is_refused_privately_and_changes_nothing(
    world, who, command, options, said
):
    await world.tgt_duel()
    before, posts = await world.stored(), len(world.posts())
    world.dice.load(1)
    assert said in private(await world.do(getattr(world, who), command, **options))
    assert (await world.stored(), len(world.posts()), len(world.dice.faces)) == (before, posts, 1)


async def test_an_old_or_someone_elses_button_changes_nothing(world):
    world.env.inject_error("PATCH", "/channels/*/messages/*", times=None)
    await world.tgt_duel()
    first = world.last()
    await world.do(world.alice, "duel pass")
    await world.do(world.bob, "duel pass")
    before = await world.stored()
    assert "earlier turn" in private(await world.press(world.alice, "Attack", first))
    assert "aren't fighting" in private(await world.press(world.carol, "Attack"))
    assert await world.stored() == before


async def test_a_command_with_no_match_says_how_to_start_one(world):
    assert "/duel challenge" in private(await world.do(world.alice, "attack"))


async def test_a_special_move_is_made_from_a_form_that_a_change_of_gear_does_not_spoil(world):
    await world.tgt_duel()
    form = await world.press(world.alice, "Special move")
    await world.more(world.alice, "Put away Weapon")
    assert "weapon put away" in text(world.last())
    assert world.pinged(world.last()) == []
    await world.alice.submit_modal(
        form, {"aim": ["Head"], "move": ["double"], "second_aim": ["Tail"]}
    )
    assert "attacking Head" in text(world.last())
    assert "attacking Tail" in text(world.last())
    assert "Weapon" not in world.last().embeds[0].description


async def test_a_disarm_takes_the_weapon(world):
    await world.tgt_duel()
    world.dice.load(20, 1, 15)
    await world.do(world.alice, "attack", aim="Torso", move="disarm-weapon")
    assert "weapon lost" in text(world.last())
    assert "no Weapon" in private(await world.do(world.bob, "duel gear", weapon=1))


async def test_gear_that_was_never_brought_cannot_be_taken_up(world):
    await world.tgt_pair()
    await world.edit_sheet(world.alice, "Lil'Beasty", "Speed 2, Weapon 0")
    await world.duel()
    assert "no Weapon" in private(await world.do(world.alice, "duel gear", weapon=2))


@pytest.mark.parametrize(("order", "dodges"), [("always", True), ("never", False), ("best", False)])
async def test_a_standing_order_answers_for_the_defender(world, order, dodges):
    await world.defenders_duel()
    await world.do(world.bob, "duel stance", dodge=order)
    world.dice.load(1, 6, 6)
    await world.do(world.alice, "attack", style="melee")
    assert ("dodging" in text(world.last())) is dodges
    assert "Attack in melee" in labels(world.last())


async def test_a_standing_order_also_answers_the_attack_that_is_waiting(world):
    await world.defenders_duel()
    await world.do(world.alice, "attack")
    assert "Answer it with `/defend`" in private(await world.do(world.bob, "attack"))
    panel = await world.press(world.bob, "More")
    await world.bob.select(panel.response, ["never"])
    assert "Rex rolls 1d6 defending" in text(world.last())


async def test_a_surprised_fighter_is_not_asked_to_dodge_and_has_armor_alone(world):
    await world.defenders_duel()
    await world.more(world.bob, "I am surprised")
    world.dice.load(1)
    await world.do(world.alice, "attack")
    assert "Rex +1 Armor = DF 1" in text(world.last())


async def test_the_autopilot_takes_over_and_hands_back(world):
    await world.tgt_duel()
    await world.do(world.alice, "duel auto")
    assert "Lil'Beasty rolls" in text(world.last())
    await world.more(world.alice, "Take back control")
    await world.do(world.bob, "duel pass")
    assert world.awaited() is world.alice


async def test_yielding_from_the_panel_asks_first(world):
    await world.tgt_duel()
    asked = await world.more(world.bob, "Yield")
    assert (await world.stored()).game.outcome is None
    await world.bob.click(asked.response, label="Yield")
    assert "Lil'Beasty wins!" in world.last().content


async def test_a_draw_needs_both_players(world):
    await world.tgt_duel()
    await world.do(world.alice, "duel draw")
    assert world.pinged(world.last()) == [world.bob.id]
    assert "already agreed" in private(await world.press(world.alice, "Agree"))
    await world.press(world.bob, "Refuse")
    await world.more(world.bob, "Offer a draw")
    await world.press(world.alice, "Agree")
    assert "draw, by agreement" in world.last().content
    assert [each for post in world.posts() for each in labels(post)] == ["Rematch"]


async def test_a_move_ends_an_offer_of_a_draw(world):
    await world.tgt_duel()
    world.env.inject_error("PATCH", "/channels/*/messages/*", times=None)
    await world.do(world.bob, "duel draw")
    offer = world.last()
    await world.do(world.alice, "duel pass")
    assert "no longer stands" in private(await world.press(world.alice, "Agree", offer))


async def test_names_stay_text_and_ping_nobody(world):
    name = "# **@everyone** <@&123> [x](https://e.test)"
    await world.duel(character=name)
    await world.do(world.alice, "attack")
    assert "@everyone" not in world.story()
    assert r"\# \*\*@" in text(world.last())
    assert r"\<@&123> \[x\](https\://e.test) rolls" in text(world.last())
    assert world.pinged(world.last()) == [world.bob.id]


async def test_aims_and_targets_are_suggested(world):
    await world.tgt_duel()
    aims = await world.alice.autocomplete(world.channel, "attack", "aim", "an")
    targets = await world.alice.autocomplete(world.channel, "attack", "target", "")
    assert [each["value"] for each in aims + targets] == ["Ankle", "Hand", "Speedy McGee"]


async def test_an_old_panel_cannot_do_the_opposite_of_its_label(world):
    await world.tgt_duel()
    old = await world.press(world.bob, "More")
    await world.more(world.bob, "Hand over to the autopilot")
    result = await world.bob.click(old.response, label="Hand over to the autopilot")
    assert "nothing to change" in private(result)
