"""`/duel mine`, `/duel undo` and `/duel log`."""

from dataclasses import replace

from bot.storage.fights import steps
from rules.records.log import replay
from tests.support.world import DAY, attached, private, text


async def test_mine_lists_what_waits_on_you_first_with_links(world):
    await world.tgt_duel(thread=True)
    await world.do(world.carol, "duel challenge", opponent=world.bob)
    listed = private(await world.do(world.bob, "duel mine"))
    assert listed.index("Waiting for your answer") < listed.index("Waiting for Lil'Beasty")
    assert world.last(world.channel.threads[0]).jump_url in listed
    assert "no match" in private(await world.do(world.dave, "duel mine"))


async def test_an_undo_needs_the_other_players_own_consent_and_shows_in_the_log(world):
    await world.tgt_duel(timeout="wait")
    assert "no move" in private(await world.do(world.alice, "duel undo"))
    before = (await world.stored()).game
    world.dice.load(20, 1, 20, 1, 20)
    await world.do(world.bob, "duel auto")
    await world.do(world.alice, "attack", aim="Torso")
    await world.do(world.alice, "duel undo")
    offer = world.last()
    await world.wait(DAY)
    assert (await world.stored()).game.fighters[1].hp == 17

    await world.press(world.bob, "Agree", offer)
    stored_match = await world.stored()
    assert replace(stored_match.game, decision=1) == before
    assert (
        replay(await world.bot.database.transact(lambda c: steps.read(c, 1, 0, 9)))[-1]
        == stored_match.game
    )
    assert b"taken back" in await attached(
        (await world.do(world.bob, "duel log")).response, ".html"
    )


async def test_a_refused_undo_changes_nothing(world):
    await world.tgt_duel()
    await world.do(world.alice, "duel pass")
    await world.do(world.alice, "duel undo")
    await world.press(world.bob, "Refuse")
    assert "It stands" in text(world.last())
    assert world.awaited() is world.bob


async def test_the_log_tells_the_story_and_keeps_a_live_secret(world):
    await world.tgt_duel()
    await world.do(world.alice, "attack", aim="Head", post="<script>alert(1)</script> She lunges.")
    files = (await world.do(world.carol, "duel log")).response
    page = (await attached(files, ".html")).decode()
    assert page.index("She lunges.") < page.index("attacking Head")
    assert "<script" not in page
    for file in files.attachments:
        assert (await world.stored()).log.seals[0].secret.encode() not in await file.read()


async def test_a_log_is_not_for_outsiders_elsewhere(world):
    await world.tgt_duel()
    elsewhere = world.guild.create_text_channel("tavern")
    assert "Ask for its log there" in private(
        await world.do(world.carol, "duel log", match="1", channel=elsewhere)
    )
    assert (
        await world.do(world.bob, "duel log", match="#1", channel=elsewhere)
    ).response.attachments
    other = world.env.create_guild("Other")
    there, bob = other.create_text_channel("c"), other.add_member(world.bob.user)
    assert "don't know that match" in private(await bob.slash(there, "duel log", match="1"))
