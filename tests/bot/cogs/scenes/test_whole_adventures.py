"""Whole adventures, in each system."""

from rules.dice import CheckableDice
from rules.records.verify import verify
from tests.support.adventures import crypt, end, enlist, fight, lobby, party, start
from tests.support.scenes import up_next
from tests.support.world import attached, private, text


async def test_a_3dt_adventure_of_a_check_two_fights_a_heal_a_rest_and_xp(world):
    await crypt(world)
    await world.do(world.dave, "say", post="Something stirs.", character="Narrator")
    assert up_next(world) is world.alice

    await world.do(world.dave, "scene check", characteristic="skill", reason="To hear it coming")
    asked = world.last()
    world.dice.load(2, 5)
    await world.press(world.alice, "Roll", asked)
    await world.press(world.dave, "Roll for the rest", asked)

    # The goblin goes first, and hurts Kai, who fells it.
    await fight(world, 3, 1, 6)
    await world.do(world.alice, "duel stance", dodge="never")
    world.dice.load(6, 1)
    await world.do(world.dave, "attack", style="melee", target="Kai")
    assert (await party(world))["Kai"] == "HP 10/15 · MP 15/15 · ⚔️"
    world.dice.load(5, 1)
    await world.do(world.alice, "attack", power="Ataque Especial", style="melee")
    assert "Kai and Mira win!" in world.story()
    assert await party(world) == {"Kai": "HP 10/15 · MP 14/15", "Mira": "HP 10/10 · MP 10/10"}
    assert up_next(world) is world.alice

    await world.restart()
    world.dice.load(2)
    await world.do(world.bob, "use", ability="Cura Mágica", target="Kai", post="Hold still.")
    assert world.in_character()[-1].content == "Hold still."
    assert "Kai recovers 2 HP. HP 12/15" in text(world.last())

    # They begin the second as the first and the spell left them.
    await world.do(world.dave, "scene fight")
    assert "HP 12/15 · MP 14/15" in text(lobby(world))
    await start(world, 3, 1, 6)
    assert "Mira · HP 10/10 · MP 8/10" in text(world.prompt())
    await world.do(world.alice, "duel stance", dodge="never")
    world.dice.load(6, 1)
    await world.do(world.dave, "attack", style="melee", target="Kai")
    world.dice.load(5, 1)
    await world.do(world.alice, "attack", style="melee")
    assert await party(world) == {"Kai": "HP 7/15 · MP 14/15", "Mira": "HP 10/10 · MP 8/10"}

    await world.do(world.dave, "scene rest", kind="camp")
    assert "Kai is now at HP 10/15 · MP 15/15" in text(world.last())
    await world.do(world.dave, "scene xp", amount=3)
    assert await party(world) == {
        "Kai": "HP 10/15 · MP 15/15 · 3 XP",
        "Mira": "HP 10/10 · MP 10/10 · 3 XP",
    }

    story = (await attached((await world.do(world.bob, "scene log")).response, ".md")).decode()
    beats = [
        "Something stirs",
        "To hear it coming",
        "Ataque Especial",
        "Hold still",
        "is now at",
        "3 XP",
    ]
    assert sorted(beats, key=story.index) == beats

    # None of it reaches a career, or a duel in the same channel.
    assert await world.sql("select count(*) from results") == [(0,)]
    assert await world.sql("select count(*) from corrections") == [(0,)]
    await world.duel()
    assert "Kai · HP 15/15 · MP 15/15" in text(world.prompt())
    await world.do(world.alice, "duel yield")
    assert (await party(world))["Kai"] == "HP 10/15 · MP 15/15 · 3 XP"


async def test_a_tgt_adventure_with_a_lost_weapon(world):
    await world.do(world.dave, "scene open", title="The Pass")
    await enlist(world, world.alice, "Ash", "tgt", weapon=2, speed=1)
    await fight(world, 1, 20, foe="Speedy McGee")
    world.dice.load(20, 1, 16)
    await world.do(world.dave, "attack", aim="Torso", move="disarm-weapon")
    await end(world, Ash=9)
    assert await party(world) == {"Ash": "HP 9/30 · weapon lost"}
    assert "only spells and healing work" in private(
        await world.do(world.alice, "use", ability="Heal")
    )

    await world.do(world.dave, "scene rest", kind="short")
    await world.do(world.dave, "scene fight")
    assert "HP 17/30 · weapon lost" in text(lobby(world))
    await start(world, 20, 1, foe="Speedy McGee")
    assert "no Weapon" in private(await world.do(world.alice, "duel gear", weapon=2))
    await world.do(world.dave, "mod hp", fighter="Ash", value=0)
    assert await party(world) == {"Ash": "HP 0/30 · weapon lost"}

    await world.do(world.dave, "scene rest", kind="camp")
    assert await party(world) == {"Ash": "HP 15/30 · weapon lost"}
    await world.do(world.dave, "scene rest", kind="shelter")
    assert await party(world) == {"Ash": "HP 30/30"}


async def test_whoever_leaves_the_scene_leaves_its_lobbys_card_at_once(world):
    await crypt(world)
    await world.do(world.dave, "scene fight")
    assert "Mira" in text(lobby(world))
    await world.do(world.bob, "scene leave")
    assert "Mira" not in text(lobby(world))


async def test_the_record_of_a_fight_begun_hurt_can_be_verified(world):
    await crypt(world)
    world.bot.engine.dice = CheckableDice
    await world.do(world.dave, "scene set", character="Kai", hp=4, pm=3, condition="blind")
    await fight(world)
    await end(world)
    record = (await attached((await world.do(world.alice, "duel log")).response, ".json")).decode()
    assert record.count('"spent"') == 1
    assert verify(record)
