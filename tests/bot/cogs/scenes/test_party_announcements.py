"""The table is told whenever the party's numbers change outside a fight."""

from tests.support.adventures import crypt, end, enlist, fight, party
from tests.support.stories import story
from tests.support.world import text


async def wounded_kai(world):
    await world.do(world.dave, "scene open", title="The Crypt")
    await enlist(world, world.alice, "Kai", constitution=2)
    await world.do(world.dave, "scene set", character="Kai", hp=3)


def told(world):
    return [each.content for each in world.posts() if "sheet has changed" in each.content]


async def test_an_edited_sheet_is_announced_wherever_it_was_edited(world):
    await wounded_kai(world)
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.env.settle()
    await world.edit_sheet(world.alice, "Kai", "F0 H0 R9 A0 PdF0", channel=elsewhere)
    assert told(world) == ["-# Kai's sheet has changed. Kai is now at HP 38/45 · MP 45/45"]
    assert "HP 38/45" in (await story(world))[1]


async def test_a_new_trait_is_announced_and_a_new_name_is_not(world):
    await wounded_kai(world)
    await world.edit_sheet(world.alice, "Kaito", "F0 H0 R2 A0 PdF0")
    assert told(world) == []
    await world.do(world.alice, "sheet trait add", name="Pontos de Vida Extras")
    assert "HP 13/20" in told(world)[0]


async def test_a_character_who_is_made_again_with_other_numbers_is_announced(world):
    await wounded_kai(world)
    asked = await world.do(world.alice, "sheet delete", character="Kai")
    await world.alice.click(asked.response, label="Delete")
    await enlist(world, world.alice, "Kai", constitution=9)
    assert "HP 38/45" in told(world)[0]


async def test_a_sheet_that_is_added_is_announced_only_if_the_scene_uses_it(world):
    await wounded_kai(world)
    await enlist(world, world.bob, "Mira", "story")
    await world.do(world.alice, "sheet create tgt", name="Kai")
    assert told(world) == []
    await world.do(world.bob, "sheet create 3dt", name="Mira", constitution=9)
    assert "Mira is now at HP 45/45" in told(world)[0]


async def test_an_edit_in_mid_fight_is_said_to_count_afterwards(world):
    await crypt(world)
    await fight(world)
    await world.edit_sheet(world.alice, "Kai", "F3 H2 R9 A0 PdF0")
    assert "after the fight" in told(world)[0]


async def test_reopening_a_fight_says_what_becomes_of_the_healing_since(world):
    await crypt(world)
    await fight(world)
    await end(world, Kai=5)
    world.dice.load(4)
    await world.do(world.bob, "use", ability="Cura", spend=2)
    await world.do(world.dave, "mod undo", match="1")
    assert "counts again when it ends" in text(world.last())
    assert (await party(world))["Kai"] == "HP 5/15 · MP 15/15 · ⚔️"
    await end(world, Kai=2)
    assert "Kai is now at HP 6/15" in world.story()
    assert (await party(world))["Kai"] == "HP 6/15 · MP 15/15"
    assert "counts again when it ends" in (await story(world))[1]


async def test_a_fight_with_nothing_after_it_is_reopened_and_ended_without_remark(world):
    await crypt(world)
    await fight(world)
    await end(world, Kai=5)
    await world.do(world.dave, "mod undo", match="1")
    await end(world)
    assert "counts again" not in world.story()


async def test_a_fight_can_be_voided_or_reopened_however_much_has_happened_since(world):
    await crypt(world)
    await fight(world)
    await end(world, Kai=5)
    await world.do(world.dave, "scene set", character="Mira", hp=4)
    columns = "scene_id, kind, detail, created_at, after_prose"
    for _ in range(7):
        await world.sql(
            f"INSERT INTO happenings ({columns}) "
            f"SELECT {columns} FROM happenings WHERE kind = 'adjusted'"
        )
    assert (await party(world))["Kai"] == "HP 5/15 · MP 15/15"
    await world.overrule(world.dave, outcome="void", match="1")
    assert "Kai is now at HP 15/15" in world.story()
    assert await party(world) == {"Kai": "HP 15/15 · MP 15/15", "Mira": "HP 4/10 · MP 10/10"}
    await world.do(world.dave, "mod undo", match="1", steps=2)
    assert (await world.stored()).under_way
