import json
import random
from collections import defaultdict
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.model.characters import Character, Tag
from bot.model.prose import Autoproxy, AutoproxyMode
from bot.play.account import privacy, servers
from bot.storage.account import personal_data
from bot.storage.characters import characters, portraits, tags_and_autoproxy
from bot.storage.prose.tables import pictures
from bot.storage.schema import METADATA
from bot.ui import controls
from bot.ui.account import export
from tests.support.stories import files, picture
from tests.support.world import DAY, answers, attached, private, text


async def everything(world):
    return str([await world.sql(f"SELECT * FROM {name}") for name in METADATA.tables])


async def erase(world, member):
    asked = await world.do(member, "privacy delete")
    await member.click(asked.response, label="Delete everything")
    return text(asked.response)


async def exported(world, member):
    return json.loads(await attached((await world.do(member, "privacy export")).response, ".json"))


async def give_tag_and_autoproxy(world):
    """Gives Alice a tag in this server, and Bob only an autoproxy setting."""

    def store(conn):
        where = {"guild_id": world.guild.id}
        wren = Character(**where, user_id=world.alice.id, name="Wren", tags=(Tag("w:"),))
        characters.save(conn, wren)
        autoproxy = Autoproxy(
            **where, user_id=world.bob.id, place_id=world.guild.id, mode=AutoproxyMode.STICKY
        )
        tags_and_autoproxy.save(conn, autoproxy)

    await world.bot.database.transact(store)
    await world.allow_typing()


def known(world):
    tag_cache = world.bot.engine.tag_cache
    return [tag_cache.knows((world.guild.id, each.id)) for each in (world.alice, world.bob)]


async def give_portraits(world, count, size):
    noise = random.Random(1).randbytes(size)

    def store(conn):
        for _ in range(count):
            portraits.add(conn, world.guild.id, world.alice.id, noise)

    await world.bot.database.transact(store)


async def portraits_in(messages):
    """Their names. Each message is held to Discord's limits."""
    names = []
    for message in messages:
        sizes = [each.size for each in message.attachments]
        assert message.ephemeral
        assert max(sizes, default=0) <= 10 * 2**20
        assert sum(sizes) < 25 * 2**20
        for each in message.attachments:
            if each.filename.endswith(".zip"):
                names += ZipFile(BytesIO(await each.read())).namelist()
    return names


async def test_the_export_has_their_data_and_nobody_elses_and_no_secret(world):
    await world.tgt_duel()
    await world.do(world.alice, "attack", aim="Head", post="Mine.")
    await world.do(world.bob, "say", post="His.")
    await world.do(world.alice, "reminders", where="dm")
    raw = await attached((await world.alice.user.slash("privacy export")).response, ".json")
    data = json.loads(raw)
    assert [each["name"] for each in data["characters"]] == ["Lil'Beasty"]
    assert (data["characters"][0]["system"], data["characters"][0]["stats"]["stamina"]) == (
        "tgt",
        2,
    )
    assert [each["text"] for each in data["prose"]] == ["Mine."]
    assert data["people"][0] == {
        "user_id": str(world.alice.id),
        "reminders": "dm",
        "away_until": None,
        "language": None,
        "told_of_emoji": False,
        "reply_notices": True,
    }
    assert str(world.bob.id).encode() not in raw
    assert (await world.stored()).log.seals[0].secret.encode() not in raw


async def test_deleting_yields_and_leaves_no_trace_but_others_records_whole(world):
    await world.tgt_duel()
    await world.knock_out(world.bob)
    await world.do(world.admin, "mod xp", member=world.alice, amount=1)
    await world.do(world.admin, "tournament create", name="Cup", mode="standard")
    for member in (world.carol, world.alice, world.dave):
        await world.press(member, "Join")
    await world.do(world.admin, "tournament start")
    await world.duel()
    await world.do(world.alice, "attack", aim="Head", post="A secret wish.")
    rating = text(await world.do(world.bob, "ladder")).splitlines()[1]

    assert "deleted" in await erase(world, world.alice)
    stored = await everything(world)
    for trace in (str(world.alice.id), "Alice", "Beasty", "secret wish"):
        assert trace not in stored
    assert "Speedy McGee wins!" in world.story()
    assert "Carol vs Dave" in world.channel.threads[-1].name
    story = await attached((await world.do(world.bob, "duel log", match="1")).response, ".md")
    assert b"Anon 1 rolls" in story

    assert "deleted their data" in private(await world.do(world.admin, "mod undo", match="3"))
    await world.overrule(world.admin, outcome="void", match="3")
    assert text(await world.do(world.bob, "ladder")).splitlines()[1] == rating


async def test_a_game_masters_monsters_fight_on_without_them(world):
    await world.do(world.dave, "sheet create tgt", name="Ogre")
    await world.do(world.dave, "duel open", mode="standard")
    await world.press(world.bob, "Join")
    await world.dave.select((await world.press(world.dave, "Add fighter")).response, ["Ogre"])
    world.dice.load(1, 20)
    await world.press(world.dave, "Start")
    await erase(world, world.dave)
    assert world.awaited() is world.bob


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world):
    other = world.env.create_guild("Other")
    await other.add_member(world.bob.user).slash(
        other.create_text_channel("c"), "sheet create tgt", name="Kept"
    )
    await world.tgt_duel(timeout="forfeit")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(30 * DAY - 60)
    assert (await world.stored()).game.outcome is None
    await world.wait(120)
    stored = await everything(world)
    assert "Kept" in stored
    assert "Beasty" not in stored
    assert await world.sql("SELECT * FROM steps") == []


async def test_neither_an_outage_nor_a_short_removal_costs_anything(world):
    await world.tgt_pair()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.wait(60 * DAY)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(20 * DAY)
    await world.restart()
    await world.wait(60 * DAY)
    assert "Beasty" in await everything(world)


async def test_a_removal_while_the_bot_was_down_is_noticed(world):
    await world.tgt_pair()
    del world.env.backend.guilds[world.guild.id]
    await world.restart()
    await world.wait(30 * DAY + 1)
    assert "Beasty" not in await everything(world)


async def test_a_ruling_after_a_deletion_still_counts_for_the_other_player(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await erase(world, world.alice)
    await world.overrule(world.admin, outcome="Speedy McGee")
    assert "Speedy McGee: +10 XP" in text(world.last())


async def test_tags_and_autoproxy_are_exported_and_then_forgotten_in_memory_too(world):
    await give_tag_and_autoproxy(world)
    (wren,) = (await exported(world, world.alice))["characters"]
    assert wren["tags"] == [{"prefix": "w:", "suffix": ""}]
    assert [each["mode"] for each in (await exported(world, world.bob))["habits"]] == ["sticky"]
    await erase(world, world.alice)
    assert known(world) == [False, True]
    await erase(world, world.bob)
    assert known(world) == [False, False]


async def test_a_removed_servers_tags_and_autoproxy_leave_memory(world):
    await give_tag_and_autoproxy(world)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(30 * DAY + 1)
    assert known(world) == [False, False]


async def test_a_quotation_belongs_to_whoever_was_quoted(world):
    await world.tgt_pair()
    original = await world.alice.send(world.channel, "Her words.")
    form = await world.menu(world.bob, "Reply in character", original)
    await world.bob.submit_modal(form, {"post": "His reply.", "character": "Speedy McGee"})

    hers = await exported(world, world.alice)
    assert [each["quote"] for each in hers["quotes"]] == [
        {"message_id": str(original.id), "name": "Alice", "text": "Her words."}
    ]
    assert "His reply." not in str(hers)
    assert "Her words." not in str(await exported(world, world.bob))

    await erase(world, world.alice)
    assert "Her words." not in await everything(world)
    assert await world.sql("SELECT text, quoted_id FROM prose") == [("His reply.", None)]


async def test_so_does_one_whose_reply_is_still_being_written(world):
    await world.tgt_pair()
    await world.do(world.alice, "say", post="Her post.")
    for message in (world.last(), await world.alice.send(world.channel, "Her words.")):
        await world.menu(world.bob, "Reply in character", message)
    await world.menu(world.bob, "Reply in character", await world.carol.send(world.channel, "Hi."))

    held = (await exported(world, world.alice))["held_quotes"]
    assert {each["quote"]["text"] for each in held} == {"Her post.", "Her words."}
    assert "Her " not in str(await exported(world, world.bob))
    await erase(world, world.alice)
    assert "Her " not in await everything(world)
    assert "Hi." in await everything(world)


async def test_a_picture_that_awaits_posting_is_exported_and_erased(world):
    await world.tgt_pair()
    await world.do(world.alice, "say", post="Look.")
    waiting = pictures.insert().values(prose_id=1, name="map.png", data=b"\x89PNG")
    await world.bot.database.transact(lambda conn: conn.execute(waiting).rowcount)
    answer = (await world.do(world.alice, "privacy export")).response
    assert await attached(answer, "map.png") == b"\x89PNG"
    await erase(world, world.alice)
    assert await world.sql("SELECT * FROM pictures") == []


async def test_unsent_log_entries_are_exported_and_erased(world):
    await world.tgt_pair()
    log = world.guild.create_text_channel("log")
    await world.env.settle()
    await world.do(world.admin, "arena posting", log=log)
    world.env.inject_error("POST", f"/channels/{log.id}/messages", status=403, code=50013)
    await world.do(world.alice, "say", post="Hers.")
    await world.do(world.bob, "say", post="His.")
    asked = await world.menu(world.admin, "Delete post", world.last())
    await world.admin.click(asked.response, label="Delete")
    assert [each["text"] for each in (await exported(world, world.alice))["log_entries"]] == [
        "Hers."
    ]
    assert str(world.admin.id) not in str(await exported(world, world.bob))

    for member in (world.alice, world.admin):
        await erase(world, member)
        assert str(member.id) not in await everything(world)
    await world.wait(60)
    assert [each.embeds[0].description for each in world.posts(log)] == ["His.", "His."]


async def test_a_bar_is_exported_and_outlasts_deletion_while_it_is_in_force(world):
    await world.do(world.admin, "mod bar", member=world.alice, **{"for": "1d"})
    assert len((await exported(world, world.alice))["bars"]) == 1
    await erase(world, world.alice)
    assert world.alice.mention in private(await world.do(world.admin, "mod bar"))
    assert "bars Anon" in private(await world.do(world.admin, "mod audit"))
    await world.wait(DAY + 1)
    await erase(world, world.alice)
    assert str(world.alice.id) not in await everything(world)


async def test_a_server_with_nothing_but_a_bar_is_erased_too(world):
    await world.do(world.admin, "mod bar", member=world.alice)
    del world.env.backend.guilds[world.guild.id]
    await world.restart()
    await world.wait(30 * DAY + 1)
    assert str(world.alice.id) not in await everything(world)


async def test_an_export_with_a_thousand_portraits_arrives_whole(world):
    await give_portraits(world, 1_000, 130_000)
    parts = answers(await world.do(world.alice, "privacy export"))
    assert f"Part {len(parts)}, the last." in parts[-1].content
    assert len(set(await portraits_in(parts))) == 1_000


async def test_where_follow_ups_are_few_a_button_sends_the_rest(world, monkeypatch):
    monkeypatch.setattr(export, "ROOM", 20_000)
    await give_portraits(world, 70, 1_500)
    *parts, question = answers(await world.alice.user.slash("privacy export"))
    assert len(parts) == 5
    await world.sql("DELETE FROM portraits WHERE id <= 15")
    await world.restart()
    rest = await world.alice.user.click(question, label="Send the rest")
    names = await portraits_in([*parts, question, *rest.followups])
    assert names == [f"portrait-{number}.png" for number in range(1, 71)]


async def test_an_export_has_rulings_both_made_and_received(world):
    await world.do(world.admin, "mod bar", member=world.alice, reason="Carol complained")
    hers, his = await exported(world, world.alice), await exported(world, world.admin)
    assert [each["what"] for each in hers["rulings_received"]] == [his["rulings"][0]["what"]]
    assert not any(trace in str(hers) for trace in ("Carol", "Admin", str(world.admin.id)))


async def test_a_button_that_only_counts_messages_sends_all_of_it(world):
    await world.tgt_pair()
    view = controls.rows([controls.button("Send the rest", "r1:export-rest:5")])
    await world.bot.get_partial_messageable(world.channel.id).send("More", view=view)
    (answer,) = answers(await world.press(world.alice, "Send the rest"))
    assert b"Beasty" in await attached(answer, "riposte-data.json")


@pytest.fixture
async def history(world, monkeypatch):
    """Gives Alice more of everything than one batch holds, and a match and a scene under way."""
    await world.tgt_pair()
    for _ in range(3):
        await world.duel()
        await world.do(world.alice, "say", post="Hers.", picture=("map.png", picture()))
        await world.do(world.bob, "say", post="His.")
        await world.do(world.alice, "duel yield")
    for number in range(5):
        await world.do(world.alice, "scene open", title="Inn")
        await world.do(world.alice, "roll", dice="d6")
        if number < 4:
            await world.do(world.alice, "scene close")
    await world.duel()
    await give_portraits(world, 3, 10)
    for name in ("Ash", "Birch", "Cedar"):
        await world.do(world.alice, "sheet create story", name=name)
    monkeypatch.setattr(personal_data, "_LARGE_ROWS", {})
    monkeypatch.setattr(personal_data, "ROWS", 2)
    monkeypatch.setattr(personal_data, "_SEARCHED", 2)
    return world


async def test_an_export_in_many_parts_holds_what_one_would(history, monkeypatch):
    async def tables_in_parts():
        got = await files(await history.do(history.alice, "privacy export"))
        merged = defaultdict(list)
        for part in (json.loads(data) for name, data in got.items() if name.endswith(".json")):
            assert (part.pop("format"), part.pop("version")) == ("riposte-person", 1)
            for name, rows in part.items():
                merged[name] += rows
        zipped = (ZipFile(BytesIO(data)) for name, data in got.items() if name.endswith(".zip"))
        return len(got), merged, [name for each in zipped for name in each.namelist()]

    monkeypatch.setattr(export, "ROOM", 3_000)
    monkeypatch.setattr("bot.cogs.account.privacy.PARTS_AT_ONCE", 100)
    many, *in_slices = await tables_in_parts()
    monkeypatch.undo()
    few, *whole = await tables_in_parts()
    assert many > few == 2
    assert in_slices == whole
    assert [len(whole[0][name]) for name in ("prose", "seats", "scenes")] == [3, 4, 5]
    assert len(whole[1]) == 6


async def test_a_deletion_that_was_cut_short_wedges_nothing_and_is_finished_by_another(history):
    world = history
    for _ in range(3):
        assert await world.bot.engine.ask(privacy.erase_batch, world.alice.id)
    assert await world.sql("SELECT count(*) FROM prose WHERE text = 'Hers.'") == [(1,)]
    await world.restart()
    await world.miss(2)
    assert "deleted" in await erase(world, world.alice)
    assert "Speedy McGee wins!" in text(world.posts()[-1]) + text(world.posts()[-2])
    stored = await everything(world)
    assert not any(trace in stored for trace in (str(world.alice.id), "Alice", "Beasty", "Hers."))
    assert stored.count("His.") == 3


async def test_batches_leave_little_for_the_last_transaction(history):
    while await history.bot.engine.ask(privacy.erase_batch, history.alice.id):
        pass
    for table in ("prose", "happenings", "seats", "results", "portraits", "roles", "characters"):
        query = f"SELECT count(*) FROM {table} WHERE user_id = {history.alice.id}"
        ((left,),) = await history.sql(query)
        assert 0 < left <= 2, table


async def test_a_purge_that_has_begun_is_finished_even_if_the_bot_is_added_again(history):
    world, engine = history, history.bot.engine
    await world.sql(f"INSERT INTO departures VALUES ({world.guild.id}, '2000-01-01 00:00:00')")
    before = await count_rows(world)
    for _ in range(3):
        await engine.ask(servers.purge, set())
    assert before - 10 < await count_rows(world) < before
    await world.restart()
    assert str(world.guild.id) not in await everything(world)
    assert await world.sql("SELECT * FROM steps") == []


async def count_rows(world):
    return sum([len(await world.sql(f"SELECT 1 FROM {name}")) for name in METADATA.tables])
