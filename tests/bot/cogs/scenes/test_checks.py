"""`/scene check`, and how the writers' own rolls appear in the story."""

import asyncio

import pytest

from bot.play.context import Caller
from bot.play.scenes.adventures import checks
from bot.storage.database import Unavailable
from bot.ui.control_ids import Controls
from rules.errors import Refusal
from tests.support.adventures import crypt, enlist, fight
from tests.support.scene_checks import erase, from_panel, throng, told
from tests.support.scenes import tavern
from tests.support.world import attached, labels, private, text

KAI_PASSES = "Kai rolls 1d6 checking Skill 2 & gets 2. Needed 2 or less. Success!"
MIRA_FAILS = "Mira rolls 1d6 checking Skill 1 & gets 5. Needed 1 or less. Failure."


def calls(world):
    return [each for each in world.posts() if "Check: " in text(each)]


async def ask(world, **options):
    return await world.do(world.dave, "scene check", **(options or {"characteristic": "skill"}))


async def roll(world, member, *faces, label="Roll"):
    world.dice.load(*faces)
    return await world.press(member, label, calls(world)[-1])


async def test_one_post_asks_and_shows_each_result_through_a_restart(world):
    await crypt(world)
    await ask(world, characteristic="skill", reason="The floor *gives* way @everyone")
    (post,) = calls(world)
    assert world.pinged(post) == [world.alice.id, world.bob.id]
    assert r"The floor \*gives\* way" in post.content
    await roll(world, world.alice, 2)
    assert f"✅ {KAI_PASSES}\n⏳ Mira" in text(calls(world)[0])
    await world.restart()
    assert "It stands" in private(await roll(world, world.alice))
    assert "no character of yours" in private(await roll(world, world.carol))
    await world.do(world.alice, "roll", dice="2d1")
    await roll(world, world.bob, 5)
    (post,) = calls(world)
    assert f"✅ {KAI_PASSES}\n❌ {MIRA_FAILS}" in text(post)
    assert labels(post) == ["Scene"]
    assert await told(world) == [
        "Kai and Mira are asked for a check: Skill.",
        "“The floor *gives* way @everyone”",
        KAI_PASSES,
        "Kai rolls 2d1 & gets 2. (d1: 1, 1)",
        MIRA_FAILS,
    ]


async def test_the_game_master_rolls_for_the_rest_but_not_for_one_who_left(world):
    await crypt(world)
    await enlist(world, world.carol, "Odo")
    await ask(world)
    await roll(world, world.alice, 2)
    await world.do(world.carol, "scene leave")
    assert "has left the scene" in private(await roll(world, world.carol))
    assert "game master" in private(await roll(world, world.alice, label="Roll for the rest"))
    await roll(world, world.dave, 5, label="Roll for the rest")
    shown = text(calls(world)[0])
    assert f"{KAI_PASSES}\n❌ {MIRA_FAILS} Rolled by the game master.\n▫️ Odo has left" in shown


async def test_taps_at_the_same_moment_roll_once(world):
    await crypt(world)
    await ask(world, characteristic="skill", who="Kai")
    ((entry,),) = await world.sql("SELECT id FROM happenings WHERE kind = 'check-called'")
    place = {"name": "", "guild_id": world.guild.id, "channel_id": world.channel.id}
    taps = [(checks.roll_own, world.alice)] * 2 + [(checks.roll_rest, world.dave)]
    done = await asyncio.gather(
        *(
            world.bot.engine.run(use_case, Caller(user_id=who.id, **place), 1, entry, world.dice)
            for use_case, who in taps
        ),
        return_exceptions=True,
    )
    assert [each.code for each in done if isinstance(each, Refusal)] == [
        "check-rolled",
        "check-done",
    ]
    # Its post was never sent, as after a crash.
    await world.restart()
    (post,) = calls(world)
    assert text(post).count("Kai rolls") == 1


@pytest.mark.parametrize("recovery", ["time", "restart"])
async def test_a_last_result_that_discord_refuses_is_shown_later(world, recovery):
    await crypt(world)
    await ask(world, characteristic="skill", who="Kai")
    world.env.inject_error("POST", "/interactions/*/callback", status=403)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403)
    world.env.inject_error("POST", "/channels/*/messages", status=403)
    await roll(world, world.alice, 2)
    assert KAI_PASSES not in world.story()
    await (world.wait(60) if recovery == "time" else world.restart())
    assert world.story().count(KAI_PASSES) == 1


async def test_a_pericia_is_tested_as_by_check_with_one_press_for_all_of_ones_own(world):
    await crypt(world)
    await enlist(world, world.bob, "Odo", skill=2, traits="Esporte (Corrida), Genialidade")
    offered = await world.dave.autocomplete(world.channel, "scene check", "skill", "corr")
    assert [each["value"] for each in offered] == ["Esporte (Corrida)"]
    await ask(world, skill="corrida", modifier=-1, who=f"<@{world.bob.id}>")
    await roll(world, world.bob, 1, 4)
    world.dice.load(4)
    own = text(await world.do(world.bob, "check", skill="corrida", modifier=-1))
    question, mira, odo, again = await told(world)
    assert question == "Mira and Odo are asked for a check: Esporte (Corrida) · Medium -1."
    assert "Skill 1 -3 Medium -1 & gets 1. No roll could pass. Failure." in mira
    assert "Skill 2 +1 Medium +2 Genialidade -1 & gets 4. Needed 4 or less." in own
    assert odo == again
    await ask(world, skill="Esporte (Corrida)", difficulty="easy", who="odo")
    await roll(world, world.bob)
    assert "Odo needs no roll. Success!" in text(calls(world)[-1])


async def test_in_a_fight_the_fighters_numbers_count(world):
    await crypt(world)
    await fight(world, 3, 1, 6)
    await world.do(world.dave, "mod effect", fighter="Kai", name="Blessed", stat="skill", amount=2)
    await ask(world)
    await roll(world, world.alice, 4)
    assert "Kai rolls 1d6 checking Skill 4 & gets 4" in text(calls(world)[0])


async def test_the_numbers_of_another_match_in_the_channel_do_not_count(world):
    await crypt(world)
    await world.duel()
    await world.do(world.admin, "mod effect", fighter="Kai", name="Blessed", stat="skill", amount=2)
    assert "Blessed" in world.story()
    await ask(world)
    await roll(world, world.alice, 2)
    assert KAI_PASSES in text(calls(world)[0])


async def test_those_who_cannot_check_are_named_and_not_waited_for(world):
    await crypt(world)
    await enlist(world, world.carol, "Beast", "tgt", template="Lil'Beasty")
    await enlist(world, world.carol, "Sable", "story")
    assert "None of them has a sheet" in private(
        await ask(world, characteristic="skill", who="Beast, Sable")
    )
    await ask(world)
    assert world.carol.id not in world.pinged(calls(world)[0])
    asked = await world.do(world.bob, "sheet delete", character="Mira")
    await world.bob.click(asked.response, label="Delete")
    await roll(world, world.dave, 2, label="Roll for the rest")
    assert text(calls(world)[0]).count("has no sheet that can make this check") == 3
    assert labels(calls(world)[0]) == ["Scene"]


async def test_a_bad_request_is_refused_and_asks_nothing(world):
    await tavern(world)
    assert "Nobody has a character" in private(
        await world.do(world.alice, "scene check", characteristic="skill")
    )
    await world.do(world.alice, "scene close")
    await crypt(world)
    assert "game master" in private(
        await world.do(world.bob, "scene check", characteristic="skill")
    )
    for options, said in (
        ({"reason": "Why"}, "Say what to check"),
        ({"characteristic": "skill", "who": "Kai, Zed"}, "“Zed”"),
        ({"characteristic": "skill", "who": ", ,"}, "Kai, Mira"),
        ({"characteristic": "skill", "who": f"<@{world.carol.id}>"}, "no character in the party"),
        ({"characteristic": "skill", "modifier": 1001}, "1000"),
        ({"characteristic": "skill", "difficulty": "hard"}, "goes with a perícia"),
        ({"characteristic": "skill", "reason": "x" * 401}, "400"),
        ({"skill": "Juggling"}, "neither a perícia"),
    ):
        assert said in private(await ask(world, **options))
    assert not calls(world)


async def test_who_is_a_list_with_namesakes_and_commas(world):
    await crypt(world)
    await enlist(world, world.carol, "Kai")
    await enlist(world, world.carol, "Odo, the Bold")
    offered = await world.dave.autocomplete(world.channel, "scene check", "who", "Kai 2, k")
    assert [each["value"] for each in offered] == ["Kai 2, Kai 1"]
    assert "Kai 1, Kai 2" in private(await ask(world, characteristic="skill", who="Kai"))
    await ask(world, characteristic="skill", who="Kai 2, odo, the bold, mir")
    assert world.pinged(calls(world)[0]) == [world.bob.id, world.carol.id]
    assert await told(world) == ["Mira, Kai and Odo, the Bold are asked for a check: Skill."]


async def test_a_check_can_be_asked_for_with_controls(world):
    await crypt(world)
    menu = await from_panel(world, world.dave, "Ask for a check")
    form = await world.dave.select(menu.response, ["strength"], custom_id=Controls.ASK_CHECK.id(1))
    fields = {"roles": ["1"], "reason": "A door", "skill": "Crime", "difficulty": ["hard"]}
    assert "whole number" in private(
        await world.dave.submit_modal(form, {**fields, "modifier": "x"})
    )
    menu = await from_panel(world, world.dave, "Ask for a check")
    form = await world.dave.select(menu.response, ["strength"], custom_id=Controls.ASK_CHECK.id(1))
    await world.dave.submit_modal(form, {**fields, "modifier": "+2"})
    assert await told(world) == [
        "Kai is asked for a check: Crime · Hard · Strength +2.",
        "“A door”",
    ]
    assert world.pinged(calls(world)[0]) == [world.alice.id]


async def test_a_closed_scenes_check_waits_for_it_to_reopen(world):
    await crypt(world)
    await ask(world)
    await world.do(world.dave, "scene close")
    assert "closed" in private(await roll(world, world.alice))
    await world.do(world.dave, "scene reopen")
    await roll(world, world.alice, 2)
    assert KAI_PASSES in text(calls(world)[0])


async def test_each_persons_words_and_rolls_are_exported_and_deleted_with_them(world):
    await crypt(world)
    await enlist(world, world.carol, "Odo")
    await ask(world, characteristic="skill", reason="Thin ice")
    await roll(world, world.alice, 2)
    await world.do(world.alice, "roll", dice="1d1 # luck")
    for member, words in ((world.dave, [b"Thin ice"]), (world.alice, [b"luck", b"check-answered"])):
        export = await attached((await world.do(member, "privacy export")).response, ".json")
        assert all(each in export for each in words)
    await erase(world, world.alice)
    assert "no character of yours" in private(await roll(world, world.alice))
    await roll(world, world.bob, 5)
    assert "Kai" not in text(calls(world)[0])
    await erase(world, world.dave)
    assert "deleted their data" in private(await roll(world, world.carol))
    assert await told(world) == [MIRA_FAILS]


async def test_125_characters_with_the_longest_names_fit(world):
    people = await throng(world, lambda number: f"{number:03}" + "*🐉" * 48)
    await ask(world, characteristic="skill", reason="*" * 400)
    assert len(world.pinged(calls(world)[0])) == 25
    await roll(world, people[3], 1, 2, 3, 4, 5)
    await roll(world, world.dave, label="Roll for the rest")
    shown = calls(world)[0].embeds[0].description.splitlines()
    assert [each.split()[2][:3] for each in shown] == [f"{n:03}" for n in range(125)]
    assert [each[:5] for each in shown[17:19]] == ["✅ `3`", "❌ `4`"]
    form = await from_panel(world, world.dave, "Award XP")
    await world.dave.submit_modal(form, {"amount": "100000", "reason": "*" * 400, "who": "all"})
    review = await world.press(world.admin, "Grant XP", world.last())
    await world.admin.click(review.response, label="Grant")
    assert await world.sql("SELECT count(*) FROM corrections") == [(125,)]


async def test_only_the_writers_public_rolls_in_an_open_scene_are_kept(world):
    await crypt(world)
    await world.do(world.alice, "roll", dice="1d20", secret=True)
    await world.do(world.carol, "roll", dice="1d20")
    await world.do(world.alice, "roll", dice="1d20", channel=await world.thread())
    world.dice.load(3, 5, 4)
    await world.do(world.dave, "roll", dice="2d6kh1 # wandering *monsters*")
    await world.do(world.alice, "roll", dice="1d+F")
    await world.do(world.bob, "roll", dice="1000d1")
    await world.do(world.dave, "scene close")
    await world.do(world.alice, "roll", dice="1d20")
    master, kai, many = await told(world)
    assert master == "Dave rolls 2d6kh1 “wandering *monsters*” & gets 5. (d6: [3], 5)"
    assert kai == "Kai rolls 1d+F & gets 7. (d6: 4)"
    assert many.endswith("1, …)")
    assert len(many) < 400


async def test_a_roll_needs_no_database(world, monkeypatch):
    await crypt(world)

    async def down(work):
        raise Unavailable("database-busy")

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.database, "transact", down)
        said = await world.do(world.alice, "roll", dice="1d1")
    assert text(said) == "🎲 Alice rolls 1d1 & gets **1**.\n-# d1: 1"


async def test_the_story_tells_each_result_where_it_happened(world):
    await crypt(world)
    await ask(world, characteristic="skill", reason="Thin <b>ice</b>")
    await roll(world, world.alice, 2)
    await world.do(world.alice, "say", post="I make it across.")
    await roll(world, world.bob, 5)
    await world.do(world.dave, "scene xp", amount=2)
    page = (await attached((await world.do(world.bob, "scene log")).response, ".html")).decode()
    parts = [
        "are asked",
        "Thin &lt;b&gt;",
        "Kai rolls",
        "make it across",
        "Mira rolls",
        "earn 2 XP",
    ]
    assert sorted(parts, key=page.index) == parts


async def test_in_portuguese(world):
    world.locales[world.dave.id] = "pt-BR"
    await crypt(world)
    await ask(world)
    world.dice.load(2)
    await world.press(world.alice, "Rolar", world.last())
    assert "Teste: Habilidade" in text(world.last())
    assert "Sucesso!" in text(world.last())
