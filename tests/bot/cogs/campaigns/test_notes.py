"""The notes and random tables that a campaign's game masters share."""

from bot.play.campaigns.screen.notes import MOST_NOTES
from tests.support.campaigns import sunken_road
from tests.support.scene_checks import told
from tests.support.screen import add_game_master, add_note, add_table, on_screen, remove_game_master
from tests.support.world import attached, controls, private


async def open_note(world, member, *labels):
    tour = await on_screen(world, "Notes", member=member)
    return await (await tour.pick("Choose a note", "Plot")).tap(*labels)


async def stored(world):
    return [text for (text,) in await world.sql("SELECT text FROM campaign_notes ORDER BY id")]


async def test_two_game_masters_who_edit_at_once_both_keep_their_words(world):
    await sunken_road(world)
    await add_game_master(world, world.carol)
    await add_note(world, "Plot", "The abbot did it.")
    first = await open_note(world, world.dave, "Edit")
    second = await open_note(world, world.carol, "Edit")
    deleting = await open_note(world, world.carol, "Delete")
    await world.restart()
    assert "The cook" in (await first.submit(text="The cook did it.")).words
    assert "your version beside it" in (await second.submit(text="Nobody did it.")).words
    assert "has been edited since you asked" in (await deleting.tap("Delete")).words
    assert await stored(world) == ["The cook did it.", "Nobody did it."]
    menu = controls((await second.tap("Go back")).panel)[0]
    assert [each["label"] for each in menu["options"]] == ["Plot 1", "Plot 2"]


async def test_an_edit_of_a_deleted_note_saves_it_again(world):
    await sunken_road(world)
    await add_note(world, "Plot", "The abbot did it.")
    editing = await open_note(world, world.dave, "Edit")
    await open_note(world, world.dave, "Delete", "Delete")
    assert await stored(world) == []
    assert "so I saved it again" in (await editing.submit(text="The cook did it.")).words
    assert await stored(world) == ["The cook did it."]


async def test_someone_who_is_no_longer_a_game_master_reads_nothing_from_an_old_panel(world):
    await sunken_road(world)
    await add_game_master(world, world.carol)
    await add_note(world, "Plot", "The abbot did it.")
    tour = await on_screen(world, "Notes", member=world.carol)
    await remove_game_master(world, world.carol)
    assert "Only a game master" in (await tour.pick("Choose a note", "Plot")).words


async def test_a_full_list_shows_every_note_and_hands_back_one_more(world):
    await sunken_road(world)
    adding = await on_screen(world, "Notes", "Add a note")
    rows = (f"(1, false, 'Note {n}', 'x', 1, '2026-01-01 00:00:00')" for n in range(MOST_NOTES))
    columns = "campaign_id, is_table, title, text, revision, saved_at"
    await world.sql(f"INSERT INTO campaign_notes ({columns}) VALUES {', '.join(rows)}")
    listed = controls((await on_screen(world, "Notes")).panel)
    assert sum(len(each.get("options", ())) for each in listed) == MOST_NOTES
    assert "Delete one first" in (await adding.submit(title="More", text="My words")).words
    assert await attached(adding.panel, ".txt") == b"My words"


async def test_a_table_is_rolled_in_secret_and_its_result_told_once(world):
    await sunken_road(world)
    tour = await add_table(world, "Doom", "1-3 2d6 *goblins*\n4-6 Nothing")
    assert "1d6" in tour.words
    before = world.story()
    world.dice.load(3, 4, 5)
    assert r"9 \*goblins\*" in (await tour.tap("Roll")).words
    assert world.story() == before
    assert "Doom" in (await on_screen(world, "Secret rolls")).words
    await world.restart()
    panel, tell = tour.panel, tour.buttons["Tell the chapter"]["custom_id"]
    stale = [dict(row) for row in panel.components]
    assert "has been told" in (await tour.tap("Tell the chapter")).words
    world.env.backend.get_message(world.channel.id, panel.id).components = stale
    assert "already" in private(await world.dave.click(panel, custom_id=tell))
    assert await told(world) == ["The game master rolls on a table: 9 *goblins*"]
    assert world.story().count("goblins") == 1
    assert "Doom" not in world.story()


async def test_a_table_with_a_mistake_is_refused_and_its_form_reopens_as_it_was(world):
    await sunken_road(world)
    tour = await add_table(world, "Doom", "1-2 Goblins\n4-6 Wolves")
    assert "No line has 3, which should come before line 2." in tour.words
    reopened = await on_screen(world, "Tables", "Add a table")
    assert "4-6 Wolves" in str(reopened.result.modal)
