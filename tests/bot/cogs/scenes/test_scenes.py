"""Scenes: who is next, coming and going, and time."""

import json

import pytest

from tests.support.scenes import lines, tavern, up_next
from tests.support.stories import story
from tests.support.typed import give
from tests.support.world import DAY, HOUR, attached, labels, private, text

EVERYONE = ("bob", "carol", "dave")


async def post(world, member, words="Something happens.", **options):
    return await world.do(member, "say", post=words, **options)


async def kept(world):
    return [
        row.text for row in await world.sql("SELECT text FROM prose WHERE scene_id > 0 ORDER BY id")
    ]


async def test_a_month_with_four_writers_a_latecomer_an_absence_a_skip_and_restarts(world):
    w, alice, bob, carol, dave = world, world.alice, world.bob, world.carol, world.dave
    await w.allow_typing()
    await tavern(w, "bob", "carol", deadline="3 days")
    await w.do(bob, "sheet tag", character="Wren", pattern="w:text")
    written = []

    async def turn(writer, then, days=2):
        assert up_next(w) is writer
        await w.wait(days * DAY)
        written.append(f"Post number {len(written)}.")
        if writer is bob:
            await bob.send(w.channel, f"w: {written[-1]}")
        else:
            await post(w, writer, written[-1])
        assert up_next(w) is then
        assert w.last().id == lines(w)[0].id

    await turn(alice, bob)
    await turn(bob, carol)
    await w.restart()
    await w.do(dave, "sheet create story", name="Sable")
    await w.do(dave, "scene join")
    await turn(carol, dave)
    await turn(dave, alice)
    await w.do(carol, "away", until="9 days")
    await turn(alice, bob)
    await turn(bob, dave)
    # The time for which the bot is down counts against nobody.
    await w.be_down_for(4 * DAY)
    assert up_next(w) is dave
    await w.wait(3 * DAY + 1)
    assert "Dave ran out of time" in w.last().content
    await turn(alice, bob)
    await turn(bob, carol)
    await w.restart()
    for writer, then in ((carol, dave), (dave, alice), (alice, bob), (bob, carol)):
        await turn(writer, then)
    await w.do(alice, "scene close")
    assert not lines(w)
    assert await kept(w) == written
    assert (w.last().created_at - w.posts()[0].created_at).days >= 30


async def test_a_post_out_of_turn_is_kept_and_moves_nothing_and_an_outsiders_is_not_kept(world):
    await tavern(world, "bob", "carol")
    await world.do(world.dave, "sheet create story", name="Onlooker")
    await post(world, world.carol, "Early.")
    await post(world, world.dave, "Uninvited.")
    assert up_next(world) is world.alice
    assert await kept(world) == ["Early."]


async def test_any_of_a_writers_characters_takes_their_turn_and_the_host_can_narrate(world):
    await tavern(world, "bob")
    await world.do(world.alice, "sheet create story", name="Innkeeper")
    await world.do(world.bob, "sheet create story", name="Cat")
    await post(world, world.alice, character="narrator")
    await post(world, world.bob, character="Cat")
    await post(world, world.alice)
    await post(world, world.bob)
    assert [each.author.name for each in world.in_character()] == [
        "Narrator",
        "Cat",
        "Innkeeper",
        "Wren",
    ]
    assert "no character" in private(await post(world, world.bob, character="Narrator")).lower()


async def test_free_order_has_no_line_and_no_turns(world):
    await tavern(world, "bob", order="free")
    await post(world, world.bob)
    assert not lines(world)
    assert await kept(world)
    assert "no turns" in private(await world.do(world.bob, "scene next"))


async def test_an_ordinary_message_or_another_bots_post_can_take_the_turn_once(world):
    await tavern(world, "bob")
    own = await world.alice.send(world.channel, "Rain falls.")
    assert "your own" in private(await world.menu(world.bob, "Use as my move", own))
    await world.menu(world.alice, "Use as my move", own)
    assert up_next(world) is world.bob
    assert "already" in private(await world.menu(world.alice, "Use as my move", own))
    proxy = world.guild.create_webhook(world.channel, "Proxy")
    for name, next_up in (("Marrow", world.bob), ("Wren | Crew", world.alice)):
        await proxy.send("I shake off my cloak.", username=name)
        await world.menu(world.bob, "Use as my move", world.last())
        assert up_next(world) is next_up
    assert await kept(world) == ["Rain falls.", "I shake off my cloak."]


async def test_the_last_writer_names_the_next_by_mention_command_or_menu(world):
    await tavern(world, *EVERYONE, order="pass")
    await post(world, world.alice, f"{world.dave.mention}, the door opens.")
    assert up_next(world) is world.dave
    await post(world, world.dave)
    assert up_next(world) is world.bob
    assert "not yours" in private(await world.do(world.carol, "scene next", member=world.carol))
    await world.do(world.dave, "scene next", member=world.carol)
    assert up_next(world) is world.carol
    await post(world, world.carol)
    assert up_next(world) is world.bob
    await world.carol.select(world.last(), [str(world.alice.id)])
    assert up_next(world) is world.alice


async def test_in_rotation_a_writer_passes_their_own_turn_and_the_host_anyones(world):
    await tavern(world, *EVERYONE)
    await world.do(world.alice, "scene next")
    assert "not yours" in private(await world.do(world.carol, "scene next"))
    assert "rotation" in private(await world.do(world.bob, "scene next", member=world.dave))
    panel = await world.press(world.bob, "Scene")
    await world.bob.click(panel.response, label="Pass my turn")
    assert up_next(world) is world.carol
    await world.do(world.alice, "scene next", member=world.bob)
    assert up_next(world) is world.bob


async def test_a_control_for_an_earlier_turn_is_refused(world):
    await tavern(world, "bob", "carol")
    panel = await world.do(world.alice, "scene status")
    await post(world, world.alice)
    assert "moved on" in private(await world.alice.click(panel.response, label="Pass my turn"))


@pytest.mark.parametrize("how", ["leave", "away", "remove", "erase"])
async def test_the_turn_leaves_whoever_goes(world, how):
    await tavern(world, *EVERYONE)
    await post(world, world.alice)
    if how == "remove":
        await world.do(world.alice, "scene remove", member=world.bob)
    elif how == "erase":
        asked = await world.do(world.bob, "privacy delete")
        await world.bob.click(asked.response, label="Delete everything")
    else:
        await world.do(world.bob, {"leave": "scene leave", "away": "away"}[how])
    assert up_next(world) is world.carol


async def test_someone_who_comes_back_joins_at_the_end_unless_they_were_removed(world):
    await tavern(world, "bob", "carol")
    await world.do(world.alice, "scene remove", member=world.bob)
    assert "removed" in private(await world.do(world.bob, "scene join"))
    await world.do(world.alice, "scene remove", member=world.bob, readmit=True)
    assert "kept for the story" in private(await world.do(world.bob, "scene join"))
    await post(world, world.alice)
    assert up_next(world) is world.carol


async def test_with_everyone_else_away_anyone_may_post_until_they_return(world):
    await tavern(world, "bob")
    await world.do(world.bob, "away", until="5 days")
    await post(world, world.alice)
    assert up_next(world) is None
    await world.wait(5 * DAY + 1)
    assert up_next(world) is world.bob


@pytest.mark.parametrize("where", ["channel", "dm", "off"])
async def test_reminders_follow_the_writers_choice_and_leave_one_line(world, where):
    await world.do(world.alice, "reminders", where=where)
    await tavern(world, "bob", deadline="10h")
    await world.wait(5 * HOUR + 1)
    (line,) = lines(world)
    assert ("🔔" in line.content) == (where == "channel")
    assert len(world.alice.user.dm_channel.history()) == (where == "dm")
    await world.wait(5 * HOUR)
    assert up_next(world) is world.bob


async def test_a_silent_scene_stops_calling_then_rests_and_can_be_reopened(world):
    await tavern(world, "bob", deadline="1h")
    await world.wait(3 * HOUR)
    assert up_next(world) is None
    quiet = len(world.env.http_requests)
    await world.wait(29 * DAY)
    assert len(world.env.http_requests) == quiet
    await world.wait(DAY)
    assert "resting" in text(world.last())
    assert not lines(world)
    assert "game master" in private(await world.press(world.carol, "Reopen"))
    await world.press(world.bob, "Reopen")
    assert up_next(world) is world.alice


@pytest.mark.parametrize(("writer", "following"), [("alice", "bob"), ("bob", "carol")])
async def test_a_post_as_one_of_its_roles_wakes_a_resting_scene(world, writer, following):
    await tavern(world, "bob", "carol")
    await world.do(world.carol, "sheet create story", name="Passer-by")
    await world.wait(40 * DAY)
    await post(world, world.carol, "Another story.", character="Passer-by")
    assert not lines(world)
    await post(world, getattr(world, writer), "Back at last.")
    assert await kept(world) == ["Back at last."]
    assert up_next(world) is getattr(world, following)


async def test_a_resting_scene_can_be_closed_and_then_sleeps_on(world):
    await tavern(world, "bob")
    await world.wait(40 * DAY)
    assert "game master" in private(await world.do(world.bob, "scene close"))
    await world.do(world.alice, "scene close")
    await post(world, world.bob)
    assert (await kept(world), lines(world)) == ([], [])


async def test_a_closing_post_of_a_match_beside_a_scene_is_in_both_stories(world):
    await world.tgt_duel()
    await tavern(world)
    await world.wait(HOUR)
    await world.do(world.admin, "mod end", outcome="draw")
    await post(world, world.alice, "Well fought.")
    assert await kept(world) == ["Well fought."]
    for command in ("duel log", "scene log"):
        assert "Well fought." in (await story(world, command=command))[1]


async def test_the_game_master_narrates_by_typing_and_nobody_else_does(world):
    await give(world, world.alice, "Narrator", "n:text")
    await give(world, world.bob, "Narrator", "n:text")
    await world.allow_typing()
    await tavern(world, "bob")
    await world.alice.send(world.channel, "n: Night falls.")
    await post(world, world.alice, "It rains.", character="Narrator")
    await world.bob.send(world.channel, "n: And I win.")
    assert (await story(world))[0].count('<article class="narration') == 2


async def test_a_scene_never_blocks_a_match_whose_posts_are_not_its_own(world):
    await tavern(world, "bob")
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    world.dice.load(6, 1, 1, 4)
    await world.press(world.bob, "Accept")
    await world.do(world.alice, "attack", aim="Head", post="A blow.")
    assert up_next(world) is world.alice
    assert await kept(world) == []


async def test_one_scene_is_open_in_a_place_and_another_can_have_a_thread(world):
    await tavern(world)
    assert "open here already" in private(await world.do(world.bob, "scene open", title="Cellar"))
    answer = await world.do(world.bob, "scene open", title="Cellar", thread=True)
    (thread,) = world.channel.threads
    assert f"<#{thread.id}>" in private(answer)
    assert "Cellar" in text(world.last(thread))


async def test_a_scene_runs_in_a_forum_post(world):
    place = await world.thread(world.guild.create_forum_channel("stories"))
    await tavern(world, "bob", channel=place, thread=True)
    await post(world, world.alice, channel=place)
    assert up_next(world, place) is world.bob


async def test_a_scene_holds_25_people_and_every_message_fits(world):
    await tavern(world, order="pass")
    for number in range(25):
        member = world.join(f"{number}" + "n" * 30)
        await world.do(member, "sheet create story", name=f"{number}" + "N" * 98)
        answer = await world.do(member, "scene join")
    assert "25 people at most" in private(answer)
    assert "23" in private(await world.do(world.alice, "scene status"))


async def test_joining_and_writing_by_controls_alone(world):
    await tavern(world)
    card = world.last()
    for name in ("Wren", "Cat"):
        await world.do(world.bob, "sheet create story", name=name)
    asked = await world.press(world.bob, "Join", card)
    await world.bob.select(asked.response, ["Wren"])
    assert "kept for the story" in asked.response.content
    assert "Wren" in text(world.posts()[0])
    panel = await world.press(world.alice, "Scene")
    form = await world.alice.click(panel.response, label="Narrate")
    await world.alice.submit_modal(form, {"post": "Rain.", "character": "Narrator"})
    assert up_next(world) is world.bob
    assert "Write" in labels(world.last())


async def test_mine_lists_scenes_with_matches_and_those_waiting_first(world):
    await world.tgt_duel()
    elsewhere = world.guild.create_text_channel("inn")
    await tavern(world, "bob", channel=elsewhere)
    await post(world, world.alice, channel=elsewhere)
    for member, scene_first in ((world.alice, False), (world.bob, True)):
        listed = private(await world.do(member, "duel mine"))
        assert (listed.index("Ferry Inn") < listed.index("Speedy")) == scene_first


async def test_a_line_that_was_posted_unnoticed_is_not_posted_again(world):
    await tavern(world, "bob")
    await post(world, world.alice)
    await world.sql("UPDATE scenes SET prompted = 0, prompt_id = NULL, due_at = NULL")
    await world.sql("DELETE FROM deliveries")
    await world.wait(20)
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    await world.do(world.alice, "scene status")
    await world.restart()
    assert up_next(world) is world.bob


async def test_a_line_that_was_posted_unnoticed_goes_when_the_turn_moves_on(world):
    await tavern(world, "bob", "carol")
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    await world.do(world.alice, "scene next")
    await world.bot.get_channel(world.channel.id).send(f"-# ✍️ <@{world.bob.id}> is next.")
    await world.do(world.alice, "scene next")
    await world.wait(60)
    assert up_next(world) is world.carol


async def test_when_a_line_is_refused_the_last_one_does_not_go_on_calling(world):
    await tavern(world, "bob", "carol")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.do(world.alice, "scene next")
    assert lines(world) == []
    await post(world, world.bob)
    assert up_next(world) is world.carol


async def test_a_locked_threads_clock_stands_still(world):
    thread = await world.thread()
    await tavern(world, "bob", channel=thread, deadline="1h")
    await world.bot.get_channel(thread.id).edit(locked=True)
    await world.wait(DAY)
    assert up_next(world, thread) is world.alice


async def test_deleting_the_channel_closes_its_scene(world):
    await tavern(world, "bob")
    await world.bot.get_channel(world.channel.id).delete()
    await world.env.settle()
    assert await world.sql("SELECT status FROM scenes") == [("closed",)]
    assert await world.sql("SELECT * FROM posts") == []


async def test_privacy_exports_scenes_and_erasure_hands_one_over(world):
    await tavern(world, "bob", "carol")
    await post(world, world.alice)
    await post(world, world.bob, "Wren's words.")
    export = json.loads(
        await attached((await world.do(world.bob, "privacy export")).response, ".json")
    )
    assert (export["scenes"][0]["title"], export["roles"][0]["name"]) == ("The Ferry Inn", "Wren")
    for member in (world.alice, world.bob):
        asked = await world.do(member, "privacy delete")
        await member.click(asked.response, label="Delete everything")
    roles = await world.sql("SELECT name, player FROM roles ORDER BY number")
    assert roles == [("Narrator", "Anon"), ("Anon 1", "Anon"), ("Marrow", "Carol")]
    assert await kept(world) == []
    await world.do(world.carol, "scene close")
    assert "closed" in text(world.last())


async def test_a_scene_speaks_the_language_of_whoever_opened_it(world):
    world.locales[world.alice.id] = "pt-BR"
    await tavern(world, "bob")
    await post(world, world.alice)
    assert world.in_character()[0].author.name == "Narrador"
    assert "É a vez de" in world.last().content
