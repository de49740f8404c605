"""`/scene log`, and what it shares with `/duel log`."""

import json
import re
from datetime import timedelta

import discord
import pytest

from bot.delivery import replies
from bot.delivery.stories import story_loader, story_sender
from bot.storage.scenes import scenes
from bot.ui import controls
from bot.ui.prose.transcript import story_files
from bot.ui.scenes.story import button
from tests.support.game_master import GOBLIN
from tests.support.scenes import tavern
from tests.support.stories import assert_in_order_and_once, files, picture, story
from tests.support.typed import give
from tests.support.world import DAY, answers, labels, private, text

OMAR = "\u0639\u0645\u0631"


async def say(world, member, post, **options):
    await world.do(member, "say", post=post, **options)


async def test_a_scene_is_told_in_order_with_only_the_posts_of_its_roles(world, monkeypatch):
    monkeypatch.setattr(story_loader, "_LIGHT", 2)
    monkeypatch.setattr(story_sender, "_CUES", 2)
    await tavern(world, "bob")
    await say(world, world.alice, "Rain on the roof.")
    await say(world, world.bob, "Wren shakes off her cloak.")
    await world.do(world.carol, "sheet create story", name="Marrow")
    await world.do(world.dave, "sheet create story", name="Sable")
    await say(world, world.dave, "An onlooker speaks.")
    await world.do(world.carol, "scene join")
    await say(world, world.carol, "Marrow looks up.")
    await world.do(world.bob, "scene leave")
    await world.do(world.alice, "scene close")
    answer = await world.do(world.dave, "scene log")
    assert "The story of **The Ferry Inn**" in private(answer)
    assert list(await files(answer)) == ["scene-1.html", "scene-1.md"]
    page, markdown = await story(world)
    for told in (page, markdown):
        assert_in_order_and_once(
            told,
            *("Game master: Alice", "Played by Bob", "Wren joins", "Rain on", "her cloak"),
            *("Marrow joins", "looks up", "Wren leaves", "The end"),
        )
        assert "onlooker" not in told
        assert "Contents" not in told
    assert page.count('<article class="narration"') == 1


async def test_a_story_is_for_its_channel_its_writers_and_moderators(world):
    await tavern(world, "bob", "carol")
    await world.do(world.carol, "scene leave")
    elsewhere = {"channel": world.guild.create_text_channel("lobby")}
    for outsider in (world.carol, world.dave):
        refused = await world.do(outsider, "scene log", scene="1", **elsewhere)
        assert "Ask for its story there" in private(refused)
        assert not await outsider.autocomplete(elsewhere["channel"], "scene log", "scene", "")
    assert "no scene here" in private(await world.do(world.dave, "scene log", **elsewhere))
    assert await story(world, world.admin, scene="#1", **elsewhere)
    assert await story(world, world.bob, scene="ferry", **elsewhere)
    assert await story(world, world.bob, **elsewhere)
    (offered,) = await world.bob.autocomplete(elsewhere["channel"], "scene log", "scene", "fer")
    assert (offered["name"], offered["value"]) == ("1: The Ferry Inn", "1")
    other = world.env.create_guild("Other")
    there, bob = other.create_text_channel("c"), other.add_member(world.bob.user)
    assert "don't know that scene" in private(await bob.slash(there, "scene log", scene="1"))


async def test_a_threads_story_is_not_given_to_its_parent_channel(world):
    await tavern(world, channel=await world.thread())
    assert "its story there" in private(await world.do(world.dave, "scene log", scene="1"))


async def test_a_reply_an_edit_and_a_colour_show_but_no_earlier_text_or_address(world):
    await tavern(world, "bob")
    await give(world, world.bob, "Wren", colour=0xFFFF00, avatar_url="https://example.com/w.png")
    await say(world, world.alice, "Who goes there?")
    form = await world.menu(world.bob, "Reply in character", world.in_character()[-1])
    await world.bob.submit_modal(form, {"post": "A friend.", "character": "Wren"})
    earlier = json.dumps({"v": 1, "data": [{"text": "A foe.", "until": "2026-01-01T00:00:00Z"}]})
    await world.sql(f"UPDATE prose SET earlier = '{earlier}' WHERE id = 2")
    page, markdown = await story(world)
    for told in (page, markdown):
        assert_in_order_and_once(told, "Edited", "Reply to Narrator", "A friend.")
        assert told.count("Who goes there?") == 2
        assert "A foe" not in told
        assert "example.com" not in told
    assert f'class="passage ink-{0xFFFF00}"' in page
    assert "default-src 'none'" in page


async def test_a_long_story_has_contents_that_keep_its_spoilers(world):
    await tavern(world, order="free")
    await say(world, world.alice, "# The *crossing*\n```\n# Not this\n```\n## ||The butler||")
    for day in range(15):
        await world.wait(DAY)
        await say(world, world.alice, f"Morning {day}")
        await say(world, world.alice, f"Evening {day}")
    page, markdown = await story(world)
    listed = re.findall(r'<li class="to-(\w+)"><a href="#([\w-]+)">(.*?)</a>', page)
    assert [words for rank, _, words in listed if rank == "section"] == ["The crossing", "…"]
    assert [rank for rank, *_ in listed].count("day") == 3
    assert all(page.count(f'id="{anchor}"') == 1 for _, anchor, _ in listed)
    assert "- The crossing" in markdown


MORE = "Send the next parts"
POSTS = [f"Post {number}. " for number in range(8)]


@pytest.fixture
def short_parts(monkeypatch):
    """Each holds two long posts, and two come at once."""
    monkeypatch.setattr(story_files, "ROOM", 20_000)
    monkeypatch.setattr(story_sender, "PARTS_AT_ONCE", 2)


async def write_at_length(world):
    for each in POSTS:
        await say(world, world.alice, each + "word " * 790)
        await world.wait(2)


async def with_the_rest(world, answer):
    got = await files(answer)
    while MORE in labels(last := answers(answer)[-1]):
        answer = await world.alice.click(last, label=MORE)
        more = await files(answer)
        assert len(more) <= 4
        assert not got.keys() & more.keys()
        got |= more
    return got


def joined(got, ending):
    return "".join(data.decode() for name, data in got.items() if name.endswith(ending))


@pytest.mark.parametrize(("kind", "stem"), [("scene", "scene-1"), ("duel", "match-1")])
async def test_a_story_past_the_limit_comes_in_whole_parts(world, short_parts, kind, stem):
    await (tavern(world, order="free") if kind == "scene" else world.tgt_duel())
    await write_at_length(world)
    answer = await world.do(world.alice, f"{kind} log")
    assert "Part 2. More follows." in private(answer)
    await world.restart()
    got = await with_the_rest(world, answer)
    assert ("match-1.json" in got) == (kind == "duel")
    count = len(got) // 2
    assert count > 2
    for number in range(1, count + 1):
        page = got[f"{stem}-part-{number}.html"].decode()
        assert page.startswith("<!doctype html>")
        assert page.endswith("</html>")
        assert f"Part {number}<" in page
        assert ("goes on in part" in page) == (number < count)
        assert len(page.encode()) < 21_500
    ends = ("Game master", "scene goes on") if kind == "scene" else ("Played by Bob", "still being")
    for ending in (".html", ".md"):
        assert_in_order_and_once(joined(got, ending), ends[0], *POSTS, ends[1])


async def test_posts_that_are_deleted_between_parts_cost_no_other(world, short_parts):
    await tavern(world, order="free")
    await write_at_length(world)
    answer = await world.do(world.alice, "scene log")
    told = joined(await files(answer), ".md").count("Post ")
    await world.sql(f"DELETE FROM prose WHERE id IN (1, 2, {told + 1})")
    whole = joined(await with_the_rest(world, answer), ".md")
    assert_in_order_and_once(whole, *POSTS[:told], *POSTS[told + 1 :])


async def test_the_next_parts_are_only_for_those_who_may_still_read_them(world, short_parts):
    no_history, history = (
        discord.PermissionOverwrite(read_message_history=e) for e in (False, True)
    )
    overwrites = {world.guild.default_role: no_history, world.guild.me: history}
    world.channel = world.guild.create_text_channel("inn", overwrites=overwrites)
    await world.env.settle()
    await tavern(world, "bob", order="free")
    await write_at_length(world)
    lobby = world.guild.create_text_channel("lobby")
    answer = await world.do(world.bob, "scene log", channel=lobby)
    await world.do(world.bob, "scene leave")
    refused = await world.bob.click(answers(answer)[-1], label=MORE)
    assert "Ask for its story there" in text(refused)
    assert not await files(refused)


async def test_a_request_that_waited_long_ends_with_the_button_before_discord_ends_it(
    world, short_parts, monkeypatch
):
    monkeypatch.setattr(replies, "_SPARE", timedelta(minutes=15, seconds=1))
    await tavern(world, order="free")
    await write_at_length(world)
    answer = await world.do(world.alice, "scene log")
    assert list(await files(answer)) == ["scene-1-part-1.html", "scene-1-part-1.md"]
    assert MORE in labels(answers(answer)[-1])


async def test_a_reader_gets_one_story_at_a_time(world):
    await tavern(world)
    async with world.bot.engine.heavy.turn(world.alice.id, None):
        assert "still working" in private(await world.do(world.alice, "scene log"))
        assert await story(world, world.bob)
    assert await story(world)


async def test_a_matchs_record_arrives_when_discord_refuses_its_story(world, monkeypatch):
    await world.tgt_duel()
    refuse_pages(monkeypatch)
    answer = await world.do(world.alice, "duel log")
    assert "Here is its record" in private(answer)
    assert list(await files(answer)) == ["match-1.json"]


async def test_a_scenes_reader_is_told_what_discord_refused(world, monkeypatch):
    await tavern(world)
    refuse_pages(monkeypatch)
    assert "scene-1.html" in private(await world.do(world.alice, "scene log"))


def refuse_pages(monkeypatch):
    async def fail(*args, **options):
        raise ConnectionResetError

    monkeypatch.setattr(discord.Interaction, "edit_original_response", fail)


async def test_an_ordinary_match_is_three_files_in_one_message(world):
    await world.tgt_duel()
    (answer,) = answers(await world.do(world.alice, "duel log"))
    names = [each.filename for each in answer.attachments]
    assert names == ["match-1.html", "match-1.md", "match-1.json"]


async def test_a_right_to_left_name_is_isolated_in_discord_and_in_the_story(world):
    await world.do(world.alice, "sheet create 3dt", name=OMAR, skill=2, strength=1)
    await world.do(world.bob, "sheet create 3dt", name="Rex", skill=1)
    await world.duel()
    await world.do(world.alice, "attack", post="He lunges.")
    assert f"\u2068{OMAR}\u2069 +" in world.story()
    for told in await story(world, command="duel log"):
        assert told.count(OMAR) == told.count(f"\u2068{OMAR}\u2069") > 4


@pytest.mark.parametrize("name", [OMAR, "<img src=a> [a](b)"])
async def test_names_and_titles_in_a_scene_are_isolated_text(world, name):
    await world.do(world.alice, "scene open", title=name, narrator=name)
    await world.do(world.bob, "sheet create story", name=name)
    await world.do(world.bob, "scene join")
    await say(world, world.bob, "Hello")
    page, markdown = await story(world)
    for told in (page, markdown):
        assert told.count(OMAR) == told.count(f"\u2068{OMAR}\u2069")
        assert "<img" not in told
    assert "[a](b)" not in markdown


async def test_someone_who_is_erased_leaves_the_story(world):
    await tavern(world, "bob")
    await say(world, world.bob, "My secret.")
    asked = await world.do(world.bob, "privacy delete")
    await world.bob.click(asked.response, label="Delete everything")
    for told in await story(world):
        assert "Anon 1 joins" in told
        assert not any(each in told for each in ("Wren", "Bob", "My secret"))


async def test_the_story_is_in_its_readers_language(world):
    await tavern(world, "bob")
    world.locales[world.bob.id] = "pt-BR"
    page, _ = await story(world, world.bob)
    assert '<html lang="pt-BR">' in page
    assert "A cena continua." in page


async def begin_fight(world):
    """Ana, who goes first, against a Goblin whom Alice plays."""
    await world.do(world.alice, "scene fight")
    await world.do(world.alice, "mod npc", character=GOBLIN, auto=False)
    world.dice.load(6, 1)
    await world.press(world.alice, "Start")


@pytest.fixture
async def party(world):
    """Alice narrates, Bob's Ana fights, and Carol's Marrow has no sheet."""
    await tavern(world, "carol", order="free")
    await world.do(world.bob, "sheet create 3dt", name="Ana", skill=2, strength=2, constitution=3)
    await world.do(world.bob, "scene join")
    return world


async def test_fights_stand_among_the_posts_in_order_and_nothing_is_told_twice(party, monkeypatch):
    monkeypatch.setattr(story_sender, "_CUES", 3)
    w = party
    await say(w, w.alice, "A door bursts open.")
    await begin_fight(w)
    await say(w, w.carol, "Marrow hides.")
    await say(w, w.bob, "Ana waits.")
    await w.do(w.bob, "duel pass")
    await say(w, w.carol, "Marrow peeks.")
    await say(w, w.alice, "The goblin thinks again.", character="Narrator")
    for told in await story(w):
        assert_in_order_and_once(told, "thinks again", "still being played", "scene goes on")
    await w.do(w.alice, "duel yield")
    await say(w, w.bob, "Ana breathes out.")
    await w.do(w.alice, "scene rest", kind="shelter")
    await begin_fight(w)
    await w.do(w.admin, "mod end", outcome="void")
    await say(w, w.carol, "Marrow sleeps.")
    for told in await story(w):
        assert_in_order_and_once(
            told,
            *("bursts open", "Match 1", "Marrow hides", "Ana waits", "Ana passes", "Marrow peeks"),
            *("thinks again", "Goblin yields", "Ana wins!", "breathes out", "hours in shelter"),
            *("Match 2", "is void", "Marrow sleeps"),
        )


async def test_a_matchs_closing_post_comes_before_its_verdict_with_its_picture(world):
    await world.tgt_duel()
    await world.do(world.bob, "duel yield")
    await say(world, world.bob, "He lies still.", picture=("dust.png", picture()))
    for told in await story(world, command="duel log"):
        assert_in_order_and_once(told, "yields", "lies still", "dust.png", "wins!")


async def test_an_undone_ending_is_struck_out_and_its_fight_goes_on_later(party):
    await begin_fight(party)
    await party.do(party.bob, "duel yield")
    await say(party, party.carol, "Marrow objects.")
    await party.wait(60)
    await party.do(party.admin, "mod undo", match="1")
    await party.do(party.bob, "duel pass")
    for told in await story(party):
        assert_in_order_and_once(
            told, "Taken back", "Ana yields", "objects", "is taken back", "Ana passes", "so far"
        )


async def test_the_story_control_answers_whoever_presses_it(world):
    await tavern(world)
    scene = await world.bot.database.transact(lambda conn: scenes.get(conn, 1))
    channel = world.bot.get_partial_messageable(world.channel.id)
    await channel.send("The end", view=controls.rows([button(scene)]))
    answer = await world.press(world.dave, "Story")
    assert "The Ferry Inn" in private(answer)
    assert list(await files(answer)) == ["scene-1.html", "scene-1.md"]
