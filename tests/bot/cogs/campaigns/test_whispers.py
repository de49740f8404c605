"""A game master's whisper reaches one player, who can read it again."""

from tests.support.campaigns import sunken_road
from tests.support.habits import close_direct_messages, direct_messages
from tests.support.screen import on_screen, whisper
from tests.support.world import attached, private

WORDS = "The ferryman is *lying*."


async def test_a_whisper_reaches_one_player_who_can_read_it_again(world):
    await sunken_road(world)
    tour = await whisper(world, "Kai", WORDS)
    assert "· Delivered" in tour.words
    (letter,) = direct_messages(world.alice)
    assert WORDS in letter
    assert "The Sunken Road" in letter
    assert WORDS in (await on_screen(world, "Whispers", member=world.alice)).words
    assert WORDS not in (await on_screen(world, "Whispers", member=world.bob)).words
    assert WORDS not in world.story()


async def test_with_closed_dms_the_game_master_sees_it_wait_for_the_players_next_command(world):
    await sunken_road(world)
    close_direct_messages(world)
    assert "Not delivered yet" in (await whisper(world, "Kai", WORDS)).words
    await world.restart()
    assert WORDS in private(await world.do(world.alice, "scene status"))
    assert "· Delivered" in (await on_screen(world, "Whispers")).words


async def test_a_whisper_is_sent_again_after_an_outage(world):
    await sunken_road(world)
    world.env.inject_error("POST", "/users/@me/channels", status=500)
    assert "Not delivered yet" in (await whisper(world, "Kai", WORDS)).words
    await world.wait(120)
    (letter,) = direct_messages(world.alice)
    assert WORDS in letter


async def test_a_whisper_to_someone_who_left_meanwhile_is_handed_back(world):
    await sunken_road(world)
    tour = await on_screen(world, "Whispers")
    await tour.pick("Whisper to a player", "Kai")
    await world.sql("""UPDATE campaign_members SET "left" = true WHERE name = 'Kai'""")
    await tour.submit(text=WORDS)
    assert "is not a player in this campaign" in tour.words
    assert await attached(tour.panel, ".txt") == WORDS.encode()


async def test_long_whispers_are_shown_whole_on_pages_of_their_own(world):
    await sunken_road(world)
    for letter in "ab":
        await whisper(world, "Kai", letter * 2_000)
    tour = await on_screen(world, "Whispers", member=world.alice)
    assert "b" * 2_000 in tour.words
    assert "a" * 2_000 in (await tour.tap("Older")).words
