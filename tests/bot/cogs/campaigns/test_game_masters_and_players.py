"""Who runs a campaign, who is in it, and who may know of it."""

import discord

from tests.support.adventures import fight, lobby, start
from tests.support.campaigns import NAME, card, chapter, panel, section, sunken_road
from tests.support.scenes import up_next
from tests.support.world import controls, labels, private, text


async def choose(member, shown, placeholder, value):
    menu = next(e for e in controls(shown.response) if e.get("placeholder") == placeholder)
    return await member.select(shown.response, [value], custom_id=menu["custom_id"])


async def game_masters(world, member=None):
    member = member or world.dave
    manage = await section(world, "Manage", member)
    return await member.click(manage.response, label="Game masters")


async def test_a_second_game_master_narrates_and_rules_in_the_first_ones_fight(world):
    await sunken_road(world)
    await world.do(world.dave, "scene fight")
    assert "Manage" not in labels(await panel(world, world.carol))
    await choose(world.dave, await game_masters(world), "Add a game master", world.carol)
    assert f"<@{world.carol.id}>" in card(world).content
    await world.do(world.carol, "mod npc", character="Goblin: F1 H0 R1 A0 PdF0", auto=False)
    await world.press(world.carol, "Start", lobby(world))
    await world.do(world.carol, "mod hp", fighter="Kai", value=4)
    assert (await world.stored()).game.fighters[0].hp == 4
    await world.do(world.carol, "say", character="Narrator", post="The torch dies.")
    assert world.in_character()[-1].content == "The torch dies."


async def test_handing_over_gives_away_the_screen_the_narrator_and_the_foes(world):
    await sunken_road(world)
    await world.do(world.dave, "scene fight")
    await start(world, 1, 1, 6)
    old_screen = await world.do(world.dave, "campaign show")
    await choose(world.dave, await game_masters(world), "Hand the campaign over to", world.carol)
    await world.restart()
    assert world.awaited() is world.carol
    assert "Only a game master" in private(
        await world.dave.click(old_screen.response, label="Manage")
    )
    assert "game master" in private(await world.do(world.dave, "mod hp", fighter="Kai", value=1))
    await world.do(world.carol, "mod end", outcome="draw")
    assert up_next(world) is world.carol
    assert "Only a game master" in private(await chapter(world, "Not his"))


async def test_a_player_who_is_handed_the_campaign_runs_the_fight_that_they_are_in(world):
    await sunken_road(world)
    await world.do(world.dave, "scene fight")
    await choose(world.dave, await game_masters(world), "Hand the campaign over to", world.alice)
    await world.do(world.alice, "mod npc", character="Goblin: F1 H0 R1 A0 PdF0")
    await world.press(world.alice, "Start", lobby(world))
    await world.do(world.alice, "mod end", outcome="draw")
    assert (await world.stored()).game.outcome


async def test_a_second_game_master_takes_the_foes_and_loses_them_with_the_screen(world):
    await sunken_road(world)
    await choose(world.dave, await game_masters(world), "Add a game master", world.carol)
    await fight(world, 1, 1, 6)
    assert "Play the foes" in private(await world.press(world.carol, "Attack"))
    assert "Play the foes" not in labels((await section(world, "Fight")).response)
    first, second = [await section(world, "Fight", world.carol) for _ in range(2)]
    await world.carol.click(first.response, label="Play the foes")
    assert world.awaited() is world.carol
    assert "Goblin · HP 5/5" in private(await world.press(world.carol, "Other moves"))

    await choose(world.dave, await game_masters(world), "Remove a game master", str(world.carol.id))
    await world.carol.click(second.response, label="Play the foes")
    assert world.awaited() is world.dave
    assert "Goblin · unhurt" in text(await world.do(world.carol, "duel status"))


async def test_no_fight_opens_while_a_campaign_has_no_game_master(world):
    await sunken_road(world)
    asked = await world.do(world.dave, "privacy delete")
    await world.dave.click(asked.response, label=labels(asked.response)[0])
    assert "Take over" in private(await world.do(world.admin, "scene fight"))


async def test_a_moderator_can_appoint_a_game_master_but_cannot_read_the_screen(world):
    await sunken_road(world)
    assert "Manage" not in labels(await panel(world, world.admin))
    shown = await section(world, "Game masters", world.admin)
    shown = await choose(world.admin, shown, "Add a game master", world.carol)
    await choose(world.admin, shown, "Remove a game master", str(world.dave.id))
    assert card(world).content == f"Game master: <@{world.carol.id}>"


async def test_no_player_gets_the_screen_unasked_when_the_game_master_is_erased(world):
    await sunken_road(world)
    await fight(world)
    asked = await world.do(world.dave, "privacy delete")
    await world.dave.click(asked.response, label=labels(asked.response)[0])
    assert "has no game master" in card(world).content
    assert "Manage" not in labels(await panel(world, world.alice))
    assert "Take over" not in labels(await panel(world, world.carol))
    await section(world, "Take over", world.alice)
    assert "Manage" in labels(await panel(world, world.alice))


async def test_a_removed_player_stays_out_of_every_chapter_until_let_back(world):
    await sunken_road(world)
    await world.do(world.dave, "scene set", character="Mira", hp=2)
    manage = await section(world, "Manage")
    manage = await choose(world.dave, manage, "Remove a player", str(world.bob.id))
    assert "Mira" not in text(card(world))
    await chapter(world, "The Ford")
    assert "removed from this campaign" in private(await world.do(world.bob, "scene join"))
    await choose(world.dave, manage, "Let a player back", str(world.bob.id))
    await world.press(world.bob, "Join", card(world))
    assert "HP 2/10" in private(await world.do(world.dave, "scene status"))


async def test_a_player_leaves_by_their_panel_and_a_new_name_reaches_the_card(world):
    await sunken_road(world)
    await choose(world.bob, await section(world, "Leave", world.bob), "Choose a character", "2")
    assert "Mira" not in private(await world.do(world.dave, "scene status"))
    form = await world.do(world.alice, "sheet edit", character="Kai")
    await world.alice.submit_modal(form, {"name": "Kaito", "numbers": "F3 H2 R3 A0 PdF0"})
    assert "Kaito" in text(card(world))


async def test_an_outsider_learns_nothing_of_a_campaign_or_a_chapter_in_a_private_place(world):
    await sunken_road(world)
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.env.settle()
    refused = await world.do(world.carol, "campaign show", campaign=NAME, channel=elsewhere)
    assert "don't know that campaign" in private(refused)
    assert NAME not in text(await panel(world, world.carol, channel=elsewhere))
    secret = await private_channel(world, world.dave)
    await chapter(world, "The Traitor", channel=secret)
    assert "The Traitor" in text(await panel(world))
    assert "The Traitor" not in text(await panel(world, world.alice))


async def private_channel(world, *members):
    shut, open_ = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    allowed = dict.fromkeys([world.guild.me, *members], open_)
    channel = world.guild.create_text_channel(
        "secret", overwrites={world.guild.default_role: shut, **allowed}
    )
    await world.env.settle()
    return channel


async def test_a_campaign_is_opened_from_start_by_controls_alone(world):
    shown = await world.do(world.dave, "start")
    for label in ("Run a game", "Campaigns", "Open a campaign"):
        shown = await world.dave.click(shown.response, label=label)
    screen = await world.dave.submit_modal(shown, {"name": NAME, "points": "7"})
    assert "up to 7 points" in text(card(world))
    form = await world.dave.click(screen.response, label="First chapter")
    opened = await world.dave.submit_modal(form, {"title": "The Crypt"})
    assert "The Crypt" in private(opened)
    assert "already run a campaign" in private(
        await world.do(world.dave, "campaign open", name=NAME)
    )
