"""What the home shows someone who already plays, and the jobs that they can begin from it."""

import discord
import pytest

from bot.ui.control_ids import Controls
from bot.ui.home.home_ids import HomeControls, HomePage
from bot.ui.library.library_ids import LibraryControls
from tests.support import exports
from tests.support.home import set_arena, start
from tests.support.statements import statements
from tests.support.world import DAY, attached, private, text


@pytest.fixture
async def pair(world):
    await world.tgt_pair()


async def test_a_turn_waits_on_one_player_with_a_link_to_its_prompt(world):
    await world.tgt_duel()
    alice, bob = await start(world, world.alice), await start(world, world.bob)
    assert "Waiting on you" in alice.words
    assert alice.buttons["Go to your turn"]["url"].endswith(str(world.prompt().id))
    assert "Nothing waits on you" in bob.words
    assert "Waiting for Lil'Beasty" in bob.words


async def test_a_check_waits_until_it_is_rolled(world):
    await world.defenders_pair()
    await world.do(world.carol, "scene open", title="The Ferry")
    for member in (world.alice, world.bob):
        await start(world, member, "Join this scene")
    await world.do(world.carol, "scene check", characteristic="skill", who="Ana")
    call = world.prompt()
    await world.do(world.carol, "scene check", characteristic="skill", who="Rex")
    assert f"/{call.id}) · A check to roll" in (await start(world, world.alice)).words
    await world.press(world.alice, "Roll", call)
    assert "A check to roll" not in (await start(world, world.alice)).words


async def test_points_that_xp_has_bought_wait_to_be_spent(world):
    await world.defenders_pair()
    await world.do(world.admin, "mod xp", member=world.alice, amount=9)
    assert "to spend" not in (await start(world, world.alice)).words
    await world.do(world.admin, "mod xp", member=world.alice, amount=1)
    tour = await start(world, world.alice)
    assert "Ana · " in tour.words
    assert "to spend" in tour.words
    assert tour.buttons["Spend points"]["custom_id"] == Controls.BUILD.id(1, "3dt")


async def test_a_full_home_stays_short(world):
    await world.defenders_pair()
    await world.do(world.admin, "mod xp", member=world.alice, amount=10)
    for challenger, opponent in [(world.bob, world.alice), (world.alice, world.bob)] * 4:
        await world.do(challenger, "duel challenge", opponent=opponent)
    words = (await start(world, world.alice)).words
    assert (words.count("🔔"), words.count("⏳")) == (4, 1)
    assert "…and 3 more." in words


async def test_a_private_thread_is_shown_only_to_those_with_a_part_in_it(world):
    thread = await world.thread()
    await world.do(world.alice, "scene open", title="The Plot", channel=thread)
    assert "The Plot" in (await start(world, world.bob, "Run a game")).words
    world.env.backend.channels[thread.id].type = discord.ChannelType.private_thread.value
    await world.restart()
    assert "The Plot" in (await start(world, world.alice, "Scenes")).words
    assert "The Plot" not in (await start(world, world.bob, "Run a game")).words


async def test_nothing_is_shown_from_a_place_that_the_member_cannot_see(world, pair):
    out = discord.PermissionOverwrite(view_channel=False)
    vault = world.guild.create_text_channel("vault", overwrites={world.bob: out, world.admin: out})
    await world.env.settle()
    await world.do(world.alice, "scene open", title="The Plot", channel=vault)
    await world.do(world.alice, "duel challenge", opponent=world.bob, channel=vault)
    assert str(vault.id) in (await start(world, world.alice)).words
    assert "The Plot" in (await start(world, world.carol, "Run a game")).words
    assert str(vault.id) not in (await start(world, world.bob)).words
    assert "The Plot" not in (await start(world, world.bob, "Scenes")).words


async def test_a_direct_message_links_to_what_waits_without_naming_it(world):
    await world.tgt_duel()
    user = world.alice.user
    words = text(await user.slash("start"))
    assert str(world.prompt().id) in words
    assert "Speedy" not in words
    assert "`/start` in a channel" in words


async def test_a_post_is_written_as_the_character_who_was_just_chosen(world, pair):
    await world.do(world.alice, "sheet create story", name="Wren")
    tour = await start(world, world.alice, "Switch or edit")
    await tour.choose(HomeControls.PLAY_AS, "1")
    assert "▶️ **Lil'Beasty** · Wren" in tour.words
    await (await tour.tap("Write a post")).submit(post="Grr.")
    assert world.in_character()[-1].author.name == "Lil'Beasty"


async def test_a_deleted_character_cannot_be_chosen(world, pair):
    tour = await start(world, world.alice, "Switch or edit")
    asked = await world.do(world.alice, "sheet delete", character="Lil'Beasty")
    await world.alice.click(asked.response, custom_id=Controls.DELETE_SHEET.id(1))
    await tour.choose(HomeControls.PLAY_AS, "1")
    assert "now play" not in tour.words


async def test_a_large_import_can_be_searched_and_edited_and_keeps_the_home_short(world):
    members = (exports.member(f"a{n:04}", f"Hero {n:04}") for n in range(1_000))
    file = ("system.json", exports.encoded(exports.pluralkit(*members)))
    tour = await start(world, world.alice, "Write", "Import")
    await tour.submit(file=file)
    await tour.tap(next(iter(tour.buttons)))

    with statements() as seen:
        tour = await start(world, world.alice)
    # PostgreSQL adds a statement to each transaction, and no database needs one per character.
    assert len(seen) < 25
    assert "+997" in tour.words
    assert len(tour.words) < 200
    await tour.tap("Switch or edit", "Previous")
    assert "Page 67 of 67" in tour.words
    await (await tour.tap("Search")).submit(search="0500")
    await tour.choose(Controls.OPEN_CARD, "501")
    assert "Hero 0500" in tour.words
    assert "Edit" in tour.buttons


async def test_an_empty_import_says_what_to_give(world, pair):
    tour = await start(world, world.alice, "Import")
    assert "Attach a file" in (await tour.submit()).words


async def test_a_member_is_challenged_from_a_menu_after_a_restart(world, pair):
    tour = await start(world, world.alice, "Challenge")
    await world.restart()
    await tour.choose(HomeControls.CHALLENGE, world.bob, "aspects")
    await world.press(world.bob, "Accept")
    assert (await world.stored()).names == ["Lil'Beasty", "Speedy McGee"]


async def test_a_challenge_takes_other_rules_and_a_thread_if_the_channel_is_busy(world, pair):
    await world.do(world.carol, "duel practice")
    tour = await start(world, world.alice, "Challenge")
    await tour.choose(HomeControls.PAGE, "standard", HomePage.CHALLENGE)
    await tour.choose(HomeControls.CHALLENGE, world.bob, "standard")
    offered = await world.stored(2)
    assert (offered.mode, offered.terms.thread, offered.seats[1].player) == (
        "standard",
        True,
        "Bob",
    )


async def test_nobody_challenges_themself(world, pair):
    tour = await start(world, world.alice, "Challenge")
    assert "yourself" in (await tour.choose(HomeControls.CHALLENGE, world.alice, "aspects")).words


async def test_a_lobbys_game_master_finds_their_panel(world, pair):
    await start(world, world.carol, "Run a game", "Open a lobby", "TGT Aspects")
    for member in (world.alice, world.bob):
        await world.press(member, "Join")
    await world.press(world.carol, "Start")
    assert "Game master" not in (await start(world, world.alice)).buttons
    assert "Pause" in (await start(world, world.carol, "Game master")).buttons


async def test_dice_are_rolled_for_all_or_in_secret(world):
    world.dice.load(17, 3)
    await (await start(world, world.alice, "Roll dice")).submit(dice="1d20+5")
    assert "22" in text(world.last())
    tour = await (await start(world, world.alice, "Roll dice")).submit(dice="1d20+5", secret=True)
    assert "8" in tour.words
    assert len(world.posts()) == 1


async def test_an_old_scene_and_a_match_are_read_from_another_channel(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await world.do(world.alice, "scene open", title="The Ferry")
    await world.do(world.alice, "say", post="Fog rises.", character="Narrator")
    await world.do(world.alice, "scene close")
    yard = world.guild.create_text_channel("yard")
    await world.env.settle()
    for story, words in (("scene 1", b"Fog rises."), ("match 1", b"Speedy McGee")):
        tour = await start(world, world.alice, "Library", channel=yard)
        await tour.choose(LibraryControls.READ, story)
        assert words in await attached(tour.panel, ".html")


async def test_an_absence_is_begun_and_ended_and_a_second_press_does_not_begin_another(world, pair):
    await (await start(world, world.alice, "Be away")).submit(until="5 days")
    first, second = await start(world, world.alice), await start(world, world.alice)
    assert "You are away until" in first.words
    for tour in (first, second):
        assert "Welcome back" in (await tour.tap("I'm back")).words
    assert "Be away" in (await second.tap("Home")).buttons


async def test_a_moderator_sees_what_waits_on_the_staff(world):
    await world.tgt_duel(deadline="1d")
    await set_arena(world, approval=True)
    await world.wait(DAY + 60)
    assert not {"Moderate", "Set up the server"} & set((await start(world, world.alice)).buttons)
    tour = await start(world, world.admin)
    assert "2 sheets to approve · 1 overdue match" in tour.words
    assert tour.buttons["Set up the server"]["custom_id"] == Controls.SETUP.id()
    await tour.tap("Moderate", "Approve sheets")
    assert "Approve" in tour.buttons


async def test_a_former_moderators_home_no_longer_opens_the_staffs_page(world):
    role = world.guild.create_role("Referees")
    referee = world.join("Referee", roles=[role])
    await set_arena(world, moderator_role_id=role.id)
    tour = await start(world, referee)
    await set_arena(world, moderator_role_id=None)
    assert "Live matches" not in (await tour.tap("Moderate")).buttons


async def test_a_tournament_is_opened_and_started_once(world, pair):
    tour = await start(world, world.admin, "Moderate", "New tournament")
    await tour.submit(name="The Cup", format=["elimination"], mode=["aspects"])
    assert "[The Cup]" in (await start(world, world.alice)).words
    for member in (world.alice, world.bob, world.carol, world.dave):
        await world.press(member, "Join")
    first, second = [await start(world, world.admin, "Moderate") for _ in range(2)]
    await first.tap("Start the tournament")
    assert (await world.stored()).under_way
    assert "moved on" in (await second.tap("Start the tournament")).words


async def test_the_help_opens_on_the_three_wishes_and_leads_home(world):
    page = await world.do(world.alice, "help")
    assert "`/start`" in private(page)
    assert "`/sheet build`" in private(page)
    for wish, words in (("Write", "tag"), ("Duel", "/duel practice"), ("Run a game", "/scene")):
        assert words in (await start(world, world.alice, "Help", wish)).words
    assert "Welcome" in private(await world.press(world.alice, "Home", page.response))
