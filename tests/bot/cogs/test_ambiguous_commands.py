"""Where a command could mean two characters, two matches or two texts."""

import pytest

from tests.support.world import private, text

WREN = "Wren Ashdown"


def shown_in(form):
    return str(form.modal)


@pytest.mark.parametrize(
    ("command", "options"), [("check", {"characteristic": "skill"}), ("roll", {"dice": "1d+H"})]
)
async def test_rolls_and_checks_take_your_fighter_here_and_your_active_character_elsewhere(
    world, command, options
):
    await world.defenders_duel()
    await world.do(world.alice, "sheet create 3dt", name="Newer", skill=5)
    assert "Ana" in text(await world.do(world.alice, command, **options))
    elsewhere = await world.thread()
    assert "Newer" in text(await world.do(world.alice, command, channel=elsewhere, **options))


async def arrive(world, how):
    """Alice gets another character. Returns what she is told."""
    if how == "create":
        return text(await world.do(world.alice, "sheet create tgt", name="Newer"))
    if how == "import":
        panel = await world.do(world.alice, "sheet import", text="Newer: speed 1")
        await world.alice.click(panel.response, label="Save")
    else:
        await world.do(world.bob, "duel challenge", opponent=world.alice, character="Speedy McGee")
        panel = await world.press(world.alice, "Fighter")
        form = await world.alice.click(panel.response, label="Make a new character")
        await world.alice.submit_modal(form, {"name": "Newer", "numbers": "speed 1"})
    return text(panel.response)


@pytest.mark.parametrize("how", ["create", "import", "card"])
@pytest.mark.parametrize("chosen", [True, False])
async def test_a_choice_of_character_stands_and_any_change_is_told(world, how, chosen):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    if chosen:
        await world.do(world.alice, "sheet use", character="Ana")
    told = "**Ana** is still your active" if chosen else "**Newer** is now your active"
    assert told in await arrive(world, how)
    await world.do(world.alice, "say", post="Me.")
    assert world.last().author.name == ("Ana" if chosen else "Newer")


async def test_deleting_the_active_character_names_the_next(world):
    for name in ("Ana", "Bea"):
        await world.do(world.alice, "sheet create tgt", name=name)
    asked = await world.do(world.alice, "sheet delete", character="Bea")
    assert "**Ana** is now" in private(await world.alice.click(asked.response, label="Delete"))


@pytest.mark.parametrize("how", ["edit", "import"])
async def test_a_waiting_card_takes_an_edit_and_asks_for_fresh_consent(world, how):
    await world.tgt_pair()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob)
    await world.press(world.bob, "Accept")
    if how == "edit":
        await world.edit_sheet(world.alice, "Lil'Beasty", "stamina 3")
    else:
        preview = await world.do(world.alice, "sheet import", text="Lil'Beasty: stamina 3")
        await world.alice.click(preview.response, label="Save and overwrite")
    assert "HP 51" in text(world.prompt())
    assert world.pinged(world.prompt()) == [world.bob.id]
    await world.press(world.alice, "Accept")
    assert (await world.stored()).state is None
    await world.press(world.bob, "Accept")
    assert (await world.stored()).game.fighters[0].max_hp == 51


async def test_a_rename_reaches_a_waiting_challenge_and_keeps_the_gear_chosen_for_it(world):
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=1)
    await world.do(world.bob, "sheet create tgt", name="Rex")
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await world.do(world.alice, "duel gear", weapon=2)
    await world.edit_sheet(world.alice, "Anabel", "speed 1")
    await world.press(world.bob, "Accept")
    seat = (await world.stored()).seats[0]
    assert (seat.name, seat.stats["weapon"]) == ("Anabel", 2)


async def test_a_deleted_character_leaves_a_waiting_card(world):
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    asked = await world.do(world.alice, "sheet delete", character="Lil")
    await world.alice.click(asked.response, label="Delete")
    await world.press(world.bob, "Accept")
    assert "No fighter yet" in text(world.prompt())
    assert (await world.stored()).state is None


async def test_a_refusal_changes_nothing_that_was_kept(world):
    await world.tgt_duel()
    await world.do(world.alice, "attack", post="First thought.", move="double")
    await world.do(world.alice, "attack", post="Second thought.", aim="Face")
    await world.do(world.alice, "attack", aim="Head")
    assert [each.content for each in world.in_character()] == ["First thought."]
    assert "double strike" in text(world.last())


@pytest.mark.parametrize("typed", ["Wren", "ashdown", "ash", "WREN ASH"])
async def test_a_part_of_a_name_finds_the_one_character_that_it_fits(world, typed):
    for name in (WREN, "Rex"):
        await world.do(world.alice, "sheet create tgt", name=name)
    await world.do(world.alice, "say", post="Hm.", character=typed)
    assert world.last().author.name == WREN
    for command in ("sheet show", "stats", "duel practice"):
        assert WREN in text(await world.do(world.alice, command, character=typed)), command
    assert WREN in text(await world.do(world.bob, "odds", first=typed, second="Speedy"))
    await world.do(world.admin, "mod hp", fighter=typed, value=7)
    assert (await world.stored()).game.fighters[0].hp == 7


async def test_a_part_that_fits_several_asks_and_a_whole_name_wins(world):
    for name in (WREN, "Wren Blackwood"):
        await world.do(world.alice, "sheet create tgt", name=name)
    said = private(await world.do(world.alice, "say", post="Hm.", character="Wren"))
    assert "Wren Blackwood, Wren Ashdown" in said
    await world.do(world.alice, "sheet create tgt", name="Wren")
    await world.do(world.alice, "say", post="Hm.", character="Wren")
    assert world.last().author.name == "Wren"


async def test_where_any_name_will_do_the_start_of_one_is_not_completed(world):
    await world.do(world.alice, "sheet create tgt", name="Annabel")
    await world.do(
        world.alice, "duel challenge", opponent=world.bob, mode="standard", character="Ann"
    )
    assert (await world.stored()).names[0] == "Ann"


@pytest.mark.parametrize(
    ("saved", "typed"),
    [("Star ✨\ufe0f", "Star ✨"), ("Star ✨", "Star ✨\ufe0f"), ("St\u200bar", "Star")],
)
async def test_what_cannot_be_seen_in_a_name_need_not_be_typed(world, saved, typed):
    await world.do(world.alice, "sheet create tgt", name=saved)
    await world.do(world.alice, "sheet create tgt", name="Other")
    await world.do(world.alice, "say", post="Hm.", character=typed)
    assert world.last().author.name == saved
    assert "already have" in private(await world.do(world.alice, "sheet create tgt", name=typed))


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \uffa0", "\u115f\u1160"])
async def test_a_name_that_shows_nothing_is_refused(world, name):
    assert "nothing to show" in private(await world.do(world.alice, "sheet create tgt", name=name))


@pytest.mark.parametrize(
    ("typed", "shown"), [("Vix <:fox:123456789012345678>", "Vix"), ("<a:fox:1234567>", "fox")]
)
async def test_a_server_emoji_in_a_name_is_tidied(world, typed, shown):
    await world.do(world.alice, "sheet create tgt", name=typed)
    await world.do(world.alice, "say", post="Hm.")
    assert world.last().author.name == shown


@pytest.mark.parametrize("picked", [None, "3"])
async def test_players_who_came_before_the_monsters_share_a_side_unless_they_chose(world, picked):
    await world.do(world.dave, "duel open", teams=True)
    for member in (world.alice, world.bob):
        await world.press(member, "Join")
    if picked:
        await world.bob.select(world.prompt(), [picked])
    picker = await world.press(world.dave, "Add fighter")
    await world.dave.select(picker.response, ["MinotaurGuy"])
    await world.press(world.carol, "Join")
    assert [seat.side for seat in (await world.stored()).seats] == [0, int(picked or 0), 1, 0]


async def test_a_refused_sheet_form_opens_again_as_it_was_left_until_it_is_accepted(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    assert "out of range" in private(await world.edit_sheet(world.alice, "Anabel", "speed 9"))
    await world.restart()
    again = shown_in(await world.do(world.alice, "sheet edit"))
    assert "Anabel" in again
    assert "speed 9" in again
    await world.edit_sheet(world.alice, "Anabel", "speed 2")
    assert "Speed 2" in shown_in(await world.do(world.alice, "sheet edit"))


async def test_a_refused_body_table_opens_again_as_it_was_left(world):
    async def form():
        rules = await world.do(world.admin, "arena rules")
        return await world.admin.click(rules.response, label="Edit body parts")

    await world.admin.submit_modal(await form(), {"table": "Horn: d20 d20"})
    assert "Horn: d20 d20" in shown_in(await form())


async def regulated(world, **terms):
    await world.tgt_pair()
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, **terms)
    await world.press(world.bob, "Accept")
    world.dice.load(6, 1)
    await world.press(world.alice, "Accept")


async def test_a_post_of_the_wrong_length_is_not_said_to_be_kept(world):
    await regulated(world, min_words=4, max_words=6)
    assert "at least 4" in private(await world.do(world.alice, "attack", post="Too short."))
    assert "at most 6" in private(await world.do(world.alice, "attack", post="Word " * 7))
    message = await world.alice.send(world.channel, "Too short.")
    assert "2 more words" in private(await world.menu(world.alice, "Use as my move", message))


async def test_words_are_counted_in_scripts_without_spaces(world):
    await regulated(world, min_words=10)
    post = "彼女は剣を抜いて、静かに前へ踏み出した。敵の足首を狙って鋭く斬りつける。"
    await world.do(world.alice, "attack", aim="Ankle", post=post)
    assert [each.content for each in world.in_character()] == [post]


async def test_refused_text_does_not_hide_what_was_saved_since_in_another_way(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await world.edit_sheet(world.alice, "Ana", "speed 9")
    preview = await world.do(world.alice, "sheet import", text="Ana: speed 2")
    await world.alice.click(preview.response, label="Save and overwrite")
    assert "Speed 2" in shown_in(await world.do(world.alice, "sheet edit"))

    form = await world.do(world.alice, "say")
    await world.alice.submit_modal(form, {"post": "Lost?", "character": "Nobody"})
    assert "Lost?" in shown_in(await world.do(world.alice, "say"))
    await world.do(world.alice, "say", post="Lost?")
    assert "Lost?" not in shown_in(await world.do(world.alice, "say"))


async def test_a_check_in_a_tgt_match_is_not_rolled_for_another_character(world):
    await world.tgt_duel()
    await world.do(world.alice, "sheet create 3dt", name="Newer", skill=5)
    assert "Lil'Beasty" in private(await world.do(world.alice, "check", characteristic="skill"))
