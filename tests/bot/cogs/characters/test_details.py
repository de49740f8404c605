"""A name for posts, pronouns, a colour, a picture's address, and what is private."""

import pytest

from bot.model.characters import Secret, Tag
from tests.bot.cogs.characters.test_sheets import picture
from tests.support.rosters import cast_of, choose, give, own_card, suggested
from tests.support.world import controls, private, text

URL = "https://pictures.example/wren.png"
PARTS = tuple(each for each in Secret if each != Secret.CHARACTER)


async def set_details(world, **values):
    form = await world.alice.click(await own_card(world, world.alice), label="Details")
    return await world.alice.submit_modal(form, values)


async def test_details_are_set_from_the_card_and_shown(world):
    await world.do(world.alice, "sheet create story", name="Wren")
    values = {"post_name": "The *Bard*", "pronouns": "she/her", "colour": "3a7bd5"}
    await set_details(world, **values, flags=["keeps_tags"])
    card = (await world.do(world.bob, "sheet show", member=world.alice)).response
    assert "The \\*Bard\\*" in text(card)
    assert "she/her" in text(card)
    assert card.embeds[0].colour.value == 0x3A7BD5
    assert not card.components
    wren = (await cast_of(world, world.alice))["Wren"]
    assert (wren.keeps_tags, wren.sticks) == (True, False)
    await world.do(world.alice, "say", post="Hello.", character="the *bard*")
    assert world.last().author.name == "The *Bard*"


@pytest.mark.parametrize(
    ("typed", "saved"), [("#F00", 0xFF0000), ("Teal", 0x008080), ("000000", 0), ("", None)]
)
async def test_colours(world, typed, saved):
    await give(world, world.alice, "Wren", colour=1)
    assert "can't read “12”" in private(await set_details(world, colour="12"))
    await set_details(world, colour=typed)
    assert (await cast_of(world, world.alice))["Wren"].colour == saved


@pytest.mark.parametrize("change", [{"remove_portrait": True}, {"portrait": ("a.jpg", picture())}])
async def test_an_imported_picture_shows_until_it_is_removed_or_replaced(world, change):
    await give(world, world.alice, "Wren", avatar_url=URL)
    card = await own_card(world, world.alice)
    assert card.embeds[0].thumbnail.url == URL
    form = await world.alice.click(card, label="Edit")
    await world.alice.submit_modal(form, {"name": "Wren", **change})
    wren = (await cast_of(world, world.alice))["Wren"]
    assert (wren.avatar_url, bool(wren.portrait_id)) == (None, "portrait" in change)


@pytest.fixture
async def masked(world):
    """All that is private about them has the word "secret" in it."""
    await give(
        world,
        world.alice,
        "Secret Name",
        post_name="Mask",
        description="A secret past.",
        pronouns="secret/secrets",
        tags=(Tag("secret:"),),
        avatar_url=URL,
        portrait=picture(),
        secrets=PARTS,
    )
    await world.do(world.alice, "sheet create tgt", name="Secret Name", speed=2)


@pytest.mark.usefixtures("masked")
async def test_others_get_nothing_private(world):
    await world.do(world.admin, "arena setup", approval=True)
    of_alice = {"member": world.alice}
    for member, command, options in [
        (world.alice, "sheet show", {}),
        (world.alice, "stats", {}),
        (world.alice, "roll", {"dice": "1d6+speed"}),
        (world.alice, "odds", {"first": "Speedy McGee"}),
        (world.bob, "sheet show", of_alice),
        (world.bob, "sheet show", {**of_alice, "private": True}),
        (world.bob, "sheet show", {**of_alice, "character": "nobody"}),
        (world.bob, "sheet list", of_alice),
        (world.bob, "odds", {"first": "Mask", "second": "Speedy McGee"}),
        (world.admin, "mod approve", {}),
        (world.admin, "mod approve", {"character": "Mask"}),
        (world.admin, "mod xp", {**of_alice, "amount": 1}),
    ]:
        answer = await world.do(member, command, **options)
        said = f"{text(answer)} {controls(answer.response)}"
        assert "Mask" in said, command
        assert "secret" not in said.lower(), command
        if command in ("sheet show", "mod approve"):
            assert not answer.response.attachments
            assert not any(each.thumbnail.url for each in answer.response.embeds)
    assert "0 characters" in (
        (await world.do(world.bob, "sheet list", **of_alice, search="secret"))
        .response.embeds[0]
        .footer.text
    )
    assert await suggested(world, world.bob, "sheet show", "character", **of_alice) == ["Mask"]
    assert await suggested(world, world.admin, "mod approve", "character") == ["Mask"]
    assert await suggested(world, world.bob, "odds", "first", "secret") == []

    card = await world.do(world.admin, "mod approve")
    assert "secret" not in private(await world.admin.click(card.response, label="Approve")).lower()
    kept = (await cast_of(world, world.alice))["Secret Name"]
    assert (kept.description, kept.sheets[0].approval) == ("A secret past.", "approved")


@pytest.mark.usefixtures("masked")
async def test_they_fight_and_rank_under_their_public_name(world):
    await world.do(world.bob, "sheet create tgt", name="Rex")
    await world.duel(character="Secret Name")
    await world.do(world.alice, "say", post="En garde.", character="Secret Name")
    await world.knock_out(world.alice)
    assert "Mask" in text(await world.do(world.bob, "ladder"))
    assert "Secret Name" not in world.story()


@pytest.mark.usefixtures("masked")
async def test_the_owner_sees_it_all_and_chooses(world):
    card = await own_card(world, world.alice)
    assert card.ephemeral
    for part in ("Secret Name", "A secret past.", "secret/secrets", "secret:text"):
        assert part in text(card)
    assert "would show" in private(await set_details(world, post_name=""))
    await choose(world.alice, card, "pronouns")
    public = text(await world.do(world.alice, "sheet show"))
    assert "Secret Name" in public
    assert "secret/secrets" not in public
    await choose(world.alice, await own_card(world, world.alice))
    assert (await cast_of(world, world.alice))["Secret Name"].secrets == ()


@pytest.fixture
async def hidden(world):
    await give(world, world.alice, "Ghost", secrets=(Secret.CHARACTER,))
    await world.do(world.alice, "sheet create tgt", name="Ghost")
    await world.do(world.alice, "sheet use", character="Ghost")


@pytest.mark.usefixtures("hidden")
async def test_a_hidden_character_exists_for_their_owner_alone(world):
    for command in ("sheet show", "sheet list", "stats"):
        assert "Ghost" in private(await world.do(world.alice, command))
        assert "has no character" in private(await world.do(world.bob, command, member=world.alice))
    assert await suggested(world, world.alice, "odds", "first", "gho") == ["Ghost"]
    assert await suggested(world, world.bob, "odds", "first", "gho") == []
    assert await suggested(world, world.admin, "mod approve", "character") == []
    assert "Nobody else's" in private(await world.do(world.admin, "mod approve"))
    await give(world, world.alice, "Wren")
    assert "Wren" in text(await world.do(world.bob, "sheet show", member=world.alice))
    refused = await world.do(world.bob, "sheet show", member=world.alice, character="gho")
    assert private(refused).endswith("Choose from: Wren.")


@pytest.mark.usefixtures("hidden")
async def test_only_their_owner_brings_a_hidden_character_into_a_match(world):
    await world.do(world.admin, "arena setup", approval=True)
    await world.do(world.admin, "mod host", first=world.alice, second=world.bob, mode="aspects")
    await world.edit_sheet(world.alice, "Ghost", "speed 1")
    assert "Ghost" not in world.story()
    picker = await world.press(world.alice, "Fighter")
    assert "Stop hiding them" in private(await choose(world.alice, picker.response, "Ghost"))

    yard = world.guild.create_text_channel("yard")
    await world.do(world.alice, "duel challenge", opponent=world.carol, channel=yard)
    assert "Ghost" in world.story(yard)
