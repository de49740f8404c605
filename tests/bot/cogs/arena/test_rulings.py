import hashlib
import re

import pytest

from tests.support.world import DAY, HOUR, attached, labels, private, text


async def regulated(world, **terms):
    await world.tgt_pair()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, **terms)
    card = world.last()
    await world.press(world.alice, "Accept")
    world.dice.load(20, 1)
    await world.press(world.bob, "Accept")
    return card


async def test_the_card_shows_the_terms_and_both_sheets_and_a_no_show_forfeits(world):
    card = await regulated(world, deadline="2h", min_words=5, max_words=50)
    for part in ("Lil'Beasty", "Speedy McGee", "2 hours", "forfeits", "at least 5", "at most 50"):
        assert part in text(card)
    assert "not allowed" in private(await world.do(world.alice, "duel auto"))
    await world.do(world.alice, "away")
    await world.wait(2 * HOUR + 1)
    assert "Speedy McGee wins!" in world.last().content


@pytest.mark.parametrize("post", ["Too short.", "word " * 9, "- - - - - - one"])
async def test_length_is_enforced_before_any_die_and_the_post_comes_back(world, post):
    await regulated(world, min_words=5, max_words=8)
    assert "Attack" not in labels(world.last())
    world.dice.load(1)
    result = await world.do(world.alice, "attack", aim="Head", post=post)
    assert "Nothing was rolled" in private(result)
    assert (await attached(result.response, ".txt")).decode() == post
    assert "at least 5" in private(await world.do(world.alice, "attack"))
    assert len(world.dice.faces) == 1

    await world.do(world.alice, "attack", aim="Head", post="One two three four five.")
    form = await world.menu(world.alice, "Edit post", world.in_character()[0])
    assert "words" in private(await world.alice.submit_modal(form, {"post": post}))


async def test_a_pause_stops_moves_and_the_clock_and_spoils_no_form(world):
    await regulated(world, deadline="2h")
    form = await world.press(world.alice, "Write and attack")
    await world.wait(HOUR)
    await world.do(world.admin, "mod pause", reason="Dinner @everyone")
    assert "Reason: Dinner" in world.last().content
    assert "paused" in private(await world.do(world.alice, "attack"))
    await world.wait(40 * DAY)
    await world.do(world.admin, "mod resume")
    assert f"<t:{int(world.env.now().timestamp()) + HOUR}:R>" in text(world.last())
    await world.alice.submit_modal(form, {"post": "Now.", "aim": ["Head"]})
    assert world.awaited() is world.bob


async def test_an_extension_rescues_an_overdue_turn(world):
    await world.tgt_duel(deadline="10m")
    await world.wait(HOUR)
    assert "Overdue: 1" in private(await world.do(world.admin, "mod matches"))
    await world.do(world.admin, "mod extend", by="3h")
    assert "Claim the win" not in labels(world.last())
    await world.wait(3 * HOUR + 1)
    assert "Claim the win" in labels(world.last())


@pytest.mark.parametrize(
    ("command", "options", "shown"),
    [
        ("skip", {}, "turn is skipped"),
        ("act", {"aim": "Knee"}, "attacking Knee"),
        ("hp", {"fighter": "speedy mcgee", "value": 3}, "HP 3/37"),
        ("hp", {"fighter": "speedy mcgee", "value": 0}, "Lil'Beasty wins!"),
        ("gear", {"fighter": "Lil'Beasty", "item": "armor", "action": "take"}, "armor lost"),
        ("end", {"outcome": "Speedy McGee"}, "Speedy McGee wins!"),
        ("end", {"outcome": "draw"}, "a draw"),
        ("end", {"outcome": "void"}, "is void"),
    ],
)
async def test_a_ruling_from_another_channel_is_announced_and_audited(
    world, command, options, shown
):
    await world.tgt_duel()
    office = world.guild.create_text_channel("office")
    await world.do(
        world.admin, f"mod {command}", match="1", reason="Because", channel=office, **options
    )
    assert shown in text(world.last())
    assert "Reason: Because" in world.last().content
    assert re.search("Admin .*Reason: Because", private(await world.do(world.admin, "mod audit")))
    assert not world.posts(office)


async def test_a_helpless_fighter_is_passed_over_until_that_is_lifted(world):
    await world.defenders_duel()
    await world.do(world.admin, "mod condition", fighter="Rex", condition="helpless")
    assert "a ruling" in private(await world.do(world.bob, "duel undo"))
    await world.do(world.alice, "duel pass")
    assert world.awaited() is world.alice
    await world.do(world.admin, "mod condition", fighter="Rex", condition="helpless", lift=True)
    await world.do(world.alice, "duel pass")
    assert world.awaited() is world.bob


async def test_undoing_a_finishing_blow_reopens_the_match_under_a_new_seal(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    shown = re.search(r"Dice secret: `(\w+)`", text(world.last()))[1]
    assert "1 to 3" in private(await world.do(world.admin, "mod undo", steps=4))
    await world.do(world.admin, "mod undo", steps=3)
    seal = re.search(r"Dice seal: `(\w+)`", text(world.last()))[1]
    assert seal != hashlib.sha256(bytes.fromhex(shown)).hexdigest()
    assert "HP 37/37" in text(world.last())
    await world.knock_out(world.bob)
    assert "Speedy McGee wins!" in world.last().content


async def test_a_refused_ruling_leaves_no_trace_in_the_audit(world):
    await world.tgt_duel()
    assert "from 0 to 37" in private(
        await world.do(world.admin, "mod hp", fighter="Speedy McGee", value=99)
    )
    assert "none" in private(await world.do(world.admin, "mod audit"))
