"""A character's way from a pasted form to a first post, and the rules on who may post."""

import json

import pytest

from bot.model.applications import ReviewStatus
from bot.model.characters import Group
from bot.play.arena.settings import application_settings
from bot.play.characters import directory
from bot.ui.characters.application_ids import ApplicationControls
from tests.support.bestiary import entry, send, stocked, submit
from tests.support.campaigns import card as campaign_card
from tests.support.campaigns import sunken_road
from tests.support.exports import tupper, tupperbox
from tests.support.home import set_arena, start
from tests.support.rosters import cast_of, give, own_card
from tests.support.world import attached, labels, private, text

FORM = "**Name:** Wren | **Age:** 24\nSpecies: Otter\nBackstory: She runs the ferry."


async def settings_page(world):
    panel = (await world.do(world.admin, "arena setup")).response
    await world.admin.click(panel, label="Summary")
    await world.admin.click(panel, label="Applications")
    return panel


async def choose(world, panel, setting, value):
    custom_id = ApplicationControls.CHANGE_SETTING.id(setting)
    return await world.admin.select(panel, [value], custom_id=custom_id)


async def fill(member, message, label, **typed):
    return await member.submit_modal(await member.click(message, label=label), typed)


@pytest.fixture
async def review(world):
    """Returns the review channel of a server in which only approved characters post."""
    await world.allow_typing()
    channel, panel = world.guild.create_text_channel("review"), await settings_page(world)
    await fill(world.admin, panel, "Profile fields", fields="Age*\nSpecies")
    await choose(world, panel, "review_channel_id", channel)
    await choose(world, panel, "approved_only", "yes")
    return channel


async def apply(world, form=FORM):
    panel = (await world.do(world.alice, "sheet apply")).response
    await fill(world.alice, panel, "Paste a form", form=form)
    await world.alice.click(panel, label="Send to the staff")
    return panel


def letters(world):
    return [each.content for each in world.alice.user.dm_channel.history()]


async def test_a_character_is_found_by_the_answers_that_their_card_shows(
    world, review, monkeypatch
):
    async def finds(search):
        return "**Wren**" in private(await world.do(world.carol, "sheet find", search=search))

    monkeypatch.setattr(directory, "_PROFILES_AT_ONCE", 1)
    await apply(world)
    await world.do(world.bob, "sheet create story", name="Newer")
    assert [await finds(each) for each in ("OTTER 24", "ott", "species")] == [True, False, False]
    await fill(world.admin, await settings_page(world), "Profile fields", fields="AGE")
    assert [await finds(each) for each in ("otter", "24")] == [False, True]
    await world.sql("""UPDATE characters SET secrets = '{"v":1,"data":["character"]}'""")
    assert not await finds("24")


async def test_an_application_goes_from_a_paste_to_a_first_post(world, review):
    await apply(world)
    await world.do(world.alice, "sheet tag", character="Wren", pattern="w:text")
    post = world.last(review)
    assert all(each in text(post) for each in ("Wren", "24", "Otter", "She runs the ferry."))

    await world.alice.send(world.channel, "w: Too soon.")
    assert world.last().content == "w: Too soon."
    assert "waiting for the staff's review" in letters(world)[-1]
    refused = private(await world.do(world.alice, "say", post="Still too soon."))
    assert "waiting for the staff's review" in refused
    assert "Still too soon." in refused
    assert "oderator" in private(await world.bob.click(post, label="Approve"))

    await fill(world.admin, post, "Ask for changes", reason="Older, please.")
    assert "Older, please." in letters(world)[-1]
    await apply(world, "Age: 42")
    await world.admin.click(world.last(review), label="Approve")
    assert "approved **Wren**" in letters(world)[-1]
    assert labels(world.last(review)) == ["Review again"]
    await world.alice.send(world.channel, "w: All aboard.")
    assert world.last().content == "All aboard."


async def test_a_stale_approval_decides_nothing_and_shows_what_is_there_now(world, review):
    panel = await apply(world)
    await fill(world.alice, panel, "Fill in the profile", **{"0": "999"})
    shown = private(await world.admin.click(world.last(review), label="Approve"))
    assert "Nothing was decided" in shown
    assert "999" in shown
    assert "waiting" in private(await world.do(world.alice, "say", post="Hello."))


@pytest.mark.parametrize("how", ["form", "import"])
async def test_a_material_change_goes_back_for_review(world, review, how):
    panel = await apply(world)
    await world.admin.click(world.last(review), label="Approve")
    if how == "form":
        await fill(world.alice, panel, "Paste a form", form="Species: Dragon")
    else:
        changed = json.dumps(tupperbox(tupper(1, "Wren", description="Dragon")))
        preview = await world.do(world.alice, "sheet import", text=changed)
        await world.alice.click(preview.response, label="Save and overwrite")
    assert "Dragon" in text(world.last(review))
    assert "waiting" in private(await world.do(world.alice, "say", post="Hello."))


async def standings(world):
    return {name: each.standing for name, each in (await cast_of(world, world.alice)).items()}


@pytest.mark.parametrize("how", ["retag", "publish", "import", "copy"])
async def test_a_groups_new_tag_sends_all_its_members_back_for_review(world, review, how):
    group = Group("Mill", "| Old", private=how == "publish")
    await give(world, world.alice, "Loner", standing=ReviewStatus.APPROVED)
    await give(world, world.alice, "Draft", group=group)
    await give(world, world.alice, "Ash", "Wren", group=group, standing=ReviewStatus.APPROVED)
    if how == "import":
        export = json.dumps(tupperbox(tupper(1, "Wren", group_id=7)))
        preview = (await world.do(world.alice, "sheet import", text=export)).response
        await world.alice.click(preview, label="Save and overwrite")
    elif how == "copy":
        await give(world, world.alice, "Draft", guild_id=12345 << 22, group=Group("Mill", "| Mill"))
        preview = (await world.do(world.alice, "sheet bring")).response
        await world.alice.click(preview, label=labels(preview)[0])
    else:
        typed = {"name": "Mill", "tag": "| Old" if how == "publish" else "| New", "private": False}
        await fill(world.alice, await own_card(world, world.alice), "Group", **typed)
    waiting = {"Ash": "waiting", "Wren": "waiting"}
    assert await standings(world) == {"Loner": "approved", "Draft": "unreviewed"} | waiting
    assert len(world.posts(review)) == 2
    assert "waiting" in private(await world.do(world.alice, "say", character="Ash", post="Hi."))


@pytest.mark.parametrize(("tag", "standing"), [("| Staff", "waiting"), ("", "approved")])
async def test_joining_a_group_needs_review_only_if_it_has_a_tag(world, review, tag, standing):
    await give(world, world.alice, "Ash", group=Group("Mill", tag))
    await give(world, world.alice, "Wren", standing=ReviewStatus.APPROVED)
    await fill(world.alice, await own_card(world, world.alice), "Details", group="Mill")
    assert (await standings(world))["Wren"] == standing
    assert ["| Staff" in text(each) for each in world.posts(review)] == [True] * bool(tag)


@pytest.mark.parametrize(
    ("form", "typed"),
    [("Group", {"name": "Crew", "tag": "| FC"}), ("Group", {"name": "Mill"}), ("Details", {})],
)
@pytest.mark.usefixtures("review")
async def test_renaming_a_group_or_dropping_its_tag_needs_no_review(world, form, typed):
    group = Group("Mill", "| FC")
    await give(world, world.alice, "Wren", group=group, standing=ReviewStatus.APPROVED)
    await fill(world.alice, await own_card(world, world.alice), form, **typed)
    wren = (await cast_of(world, world.alice))["Wren"]
    assert (wren.group != group, wren.standing) == (True, "approved")


async def test_a_tag_that_changes_under_a_waiting_application_is_not_approved_unseen(world, review):
    await give(world, world.alice, "Wren", group=Group("Mill"))
    await apply(world)
    await fill(world.alice, await own_card(world, world.alice), "Group", name="Mill", tag="| Staff")
    shown = private(await world.admin.click(world.last(review), label="Approve"))
    assert "Nothing was decided" in shown
    assert "| Staff" in shown


@pytest.mark.usefixtures("review")
async def test_one_queue_holds_applications_and_sheets(world):
    await world.do(world.admin, "arena setup", approval=True)
    await world.do(world.bob, "sheet create tgt", name="Brute", speed=1)
    await apply(world)
    card = (await world.do(world.admin, "mod approve")).response
    assert "2 are waiting" in text(card)
    await world.admin.click(card, label="Approve")
    assert "Brute" in text(card)


async def test_those_already_here_are_kept_in_batches_but_not_later_ones(world, monkeypatch):
    monkeypatch.setattr(application_settings, "BATCH", 2)
    for name in ("Ash", "Birch", "Cedar"):
        await world.do(world.alice, "sheet create story", name=name)
    panel = await settings_page(world)
    assert "Nobody can apply" in text(panel)
    await choose(world, panel, "approved_only", "yes")
    assert "Nobody can apply" not in text(panel)
    await world.do(world.bob, "sheet create story", name="Late")
    await world.admin.click(panel, label="Keep those already here")
    await world.do(world.alice, "say", post="Still here.")
    assert world.last().content == "Still here."
    assert "/sheet apply" in private(await world.do(world.bob, "say", post="Me too."))


@pytest.mark.usefixtures("review")
async def test_a_copy_brings_no_approval_and_reopens_a_changed_character(world):
    approved = {"standing": ReviewStatus.APPROVED}
    await give(world, world.alice, "Wren", **approved)
    for name in ("Wren", "Ash"):
        await give(world, world.alice, name, guild_id=12345 << 22, description="New", **approved)
    preview = (await world.do(world.alice, "sheet bring")).response
    await world.alice.click(preview, label=labels(preview)[0])
    cast = await cast_of(world, world.alice)
    assert (cast["Wren"].standing, cast["Ash"].standing) == ("waiting", "unreviewed")


async def test_no_route_posts_as_an_unapproved_character(world, review):
    await apply(world)
    await world.admin.click(world.last(review), label="Approve")
    await world.do(world.alice, "sheet tag", character="Wren", pattern="w:text")
    await world.do(world.alice, "sheet create story", name="Ash", tag="a:text")
    await world.alice.send(world.channel, "w: One.")
    assert "/sheet apply" in private(await world.do(world.alice, "edit", character="Ash"))
    await world.alice.send(world.channel, "w: Two.\na: Three.")
    assert world.last().content == "w: Two.\na: Three."
    await world.tgt_duel()
    refused = private(await world.do(world.awaited(), "attack", post="A swing."))
    assert "/sheet apply" in refused
    assert "A swing." in refused


async def test_a_story_takes_nobody_who_could_not_post_in_it(world):
    await sunken_road(world)
    await set_arena(world, approved_only=True)
    await world.do(world.carol, "sheet create story", name="Ash")
    assert "/sheet apply" in private(await world.do(world.carol, "scene join"))
    assert "/sheet apply" in private(await world.carol.click(campaign_card(world), label="Join"))
    await give(world, world.carol, "Birch", standing=ReviewStatus.APPROVED)
    await world.do(world.carol, "scene join", character="Birch")
    cast = await world.sql(f"SELECT name FROM roles WHERE user_id = {world.carol.id}")
    assert cast == [("Birch",)]


async def test_a_game_masters_voices_need_an_approved_character(world):
    await stocked(world)
    lobby = await send(world, "Ogre", "monster")
    world.dice.load(6, 1, 1)
    await world.dave.click(lobby.response, label="Start")
    await set_arena(world, approved_only=True)
    for speaker in ({"character": "Narrator"}, {"npc": "Stranger"}, {"character": "Ogre"}):
        refused = await world.do(world.dave, "say", post="Grr.", **speaker)
        assert "takes an approved character" in private(refused)
    refused = await submit(world, await entry(world, "Old Bento"), "Speak", post="Two coins.")
    assert "takes an approved character" in private(refused)
    assert not world.in_character()
    await give(world, world.dave, "Sable", standing=ReviewStatus.APPROVED)
    await world.do(world.dave, "say", character="Ogre", post="Grr.")
    assert world.in_character()[-1].content == "Grr."


@pytest.mark.usefixtures("review")
async def test_the_summary_has_the_rules_and_a_newcomer_is_led_to_apply(world):
    panel = (await world.do(world.admin, "arena setup")).response
    await world.admin.click(panel, label="Summary")
    assert "**Only approved characters post:** yes" in text(panel)
    assert "Species" in text(panel)
    home = await start(world, world.alice)
    assert "Only approved characters post here" in home.words
    await home.tap("Apply", "Paste a form")
    await home.submit(form=FORM)
    await home.tap("Send to the staff")
    assert "Waiting for the staff's review" in home.words


async def test_staff_are_suggested_anyone_and_can_retire_a_fighter_in_any_server(world):
    await world.do(world.alice, "sheet create story", name="Bramble")
    await world.do(world.bob, "sheet create tgt", name="Brute", speed=1)
    offered = await world.admin.autocomplete(world.channel, "mod approve", "character", "br")
    assert [each["value"] for each in offered] == ["Bramble", "Brute"]
    assert "Bramble" in private(await world.do(world.admin, "mod approve", character="bram"))
    card = (await world.do(world.admin, "mod approve", character="Brute")).response
    await world.admin.click(card, label="Whole character")
    await fill(world.admin, card, "Retire")
    assert "is retired" in private(await world.do(world.bob, "say", post="Hello."))


async def test_an_export_has_the_profile_and_the_decision_but_not_who_made_it(world, review):
    await apply(world)
    await fill(world.admin, world.last(review), "Refuse", reason="No otters.")
    raw = await attached((await world.do(world.alice, "privacy export")).response, ".json")
    (wren,) = json.loads(raw)["characters"]
    assert wren["profile"] == {"Age": "24", "Species": "Otter"}
    assert (wren["standing"], wren["review"]["reason"]) == ("refused", "No otters.")
    assert wren["birthday"] == ""
    assert str(world.admin.id).encode() not in raw


async def test_typed_only_hands_back_a_moves_prose_and_takes_the_bare_move(world):
    await world.allow_typing()
    await set_arena(world, typed_only=True)
    await world.tgt_duel()
    mover, before = world.awaited(), (await world.stored()).log.step
    refused = private(await world.do(mover, "attack", aim="Head", post="A swing."))
    assert "only typed posts" in refused
    assert "A swing." in refused
    assert (await world.stored()).log.step == before
    await world.do(mover, "attack", aim="Head")
    assert (await world.stored()).log.step > before


async def test_a_retired_character_posts_again_once_brought_back(world):
    await world.do(world.alice, "sheet create story", name="Wren")
    card = (await world.do(world.admin, "mod approve", character="Wren")).response
    await fill(world.admin, card, "Retire", reason="Her story is over.")
    assert "is retired" in private(await world.do(world.alice, "say", post="Hello."))
    card = (await world.do(world.admin, "mod approve", character="Wren")).response
    await world.admin.click(card, label="Bring back")
    await world.do(world.alice, "say", post="Back.")
    assert world.last().content == "Back."


async def test_typed_only_hands_back_commands_and_takes_typed_words(world):
    refused = await choose(world, await settings_page(world), "typed_only", "yes")
    assert "MESSAGE_CONTENT" in private(refused)
    await world.allow_typing()
    await choose(world, await settings_page(world), "typed_only", "yes")
    await world.do(world.alice, "sheet create story", name="Wren", tag="w:text")
    await world.alice.send(world.channel, "w: Typed.")
    for command, option in (("say", "post"), ("edit", "text")):
        answer = private(await world.do(world.alice, command, **{option: "Unchecked."}))
        assert "only typed posts" in answer
        assert "Unchecked." in answer
    await world.alice.send(world.channel, "r;edit Mended.")
    assert "Mended." in [each.content for each in world.posts()]


@pytest.mark.parametrize(("privacy", "is_shown"), [("public", True), ("private", False)])
async def test_a_birthday_keeps_its_privacy_and_its_hidden_year(world, privacy, is_shown):
    member = {"name": "Wren", "birthday": "0004-02-29", "privacy": {"birthday_privacy": privacy}}
    export = json.dumps({"members": [member], "switches": []})
    preview = await world.do(world.alice, "sheet import", text=export)
    await world.alice.click(preview.response, label=labels(preview.response)[0])
    own = private(await world.do(world.alice, "sheet show", private=True))
    assert "02/29" in own
    assert "0004" not in own
    assert ("02/29" in text((await world.do(world.alice, "sheet show")).response)) == is_shown
