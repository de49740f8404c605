"""The audit can fail: each test plays an opening, finds its books right, and tampers with them."""

import re
from dataclasses import replace

import pytest

from bot.play.prose import post_editing
from bot.ui.arena.setup_ids import SetupControls
from bot.ui.arena.setup_menus import YES
from bot.ui.challenges.stakes import StakeIds
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.prose import reactions
from bot.ui.prose.reactions import BELL, DELETE, EDIT, WHO
from tests.walk import books
from tests.walk.openings import dice, items
from tests.walk.walk import Walk


class _Tampered(Exception):
    """This carries the complaints out of the transaction, which it also rolls back."""


@pytest.fixture
def check(world, caplog, monkeypatch):
    async def check(opening, *tamperings):
        """Each tampering is a statement, and then the complaint that it must bring."""
        visit = await Walk(world, 1, caplog, monkeypatch).begin(opening)
        ask, guild_id = world.bot.engine.ask, visit.server.guild.id
        assert await ask(books.audit, guild_id) == []

        def tamper(ctx, statement):
            assert ctx.conn.exec_driver_sql(statement).rowcount, statement
            raise _Tampered("\n".join(books.audit(ctx, guild_id)))

        for statement, complaint in tamperings:
            with pytest.raises(_Tampered) as complaints:
                await ask(tamper, statement)
            assert re.search(complaint, str(complaints.value)), (statement, complaints.value)

    return check


async def _the_holder_is_erased(visit):
    await items.inventories(visit)
    await visit.command("alice", "/privacy delete")
    assert await visit.press("alice", Controls.ERASE)


async def test_an_item_that_is_made_or_lost_is_noticed(check):
    await check(
        _the_holder_is_erased,
        ("UPDATE campaign_holdings SET amount = amount + 1", "has 9 of item 1, and is due 8"),
        ("DELETE FROM campaign_holdings", "has 0 of item 1, and is due 8"),
        ("UPDATE campaign_holdings SET holder = 0", "holder 0 has 8 of item 1, and is due 0"),
        ("DELETE FROM campaign_transfers WHERE reason = 'given'", "takes more than holder 1 had"),
        ("UPDATE campaign_transfers SET reason = 'handed' WHERE reason = 'given'", "as 'handed'"),
        ("UPDATE campaign_transfers SET undone = false WHERE undone", "is not undone exactly"),
        ("DELETE FROM campaign_transfers WHERE undone", "undoes nothing"),
    )


async def test_a_coin_that_a_fight_makes_or_loses_is_noticed(check):
    money = "item_id IN (SELECT id FROM campaign_items WHERE name = '')"
    await check(
        items.loot,
        (f"UPDATE campaign_holdings SET amount = 34 WHERE {money}", "has 34 of .*, and is due 35"),
        ("UPDATE campaign_fight_items SET paid = used", "match 1 has not paid and used"),
    )


async def _belt_changes_hands(visit):
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(who, "/sheet create tgt", name=name, speed=2)
    await visit.command("admin", "/arena rewards", belt="Iron Belt")
    for loser in ("bob", "alice"):
        await visit.command("alice", "/duel challenge", opponent=visit.server.members["bob"])
        await visit.press("alice", StakeIds.ASK_STAKE)
        await visit.press("alice", StakeIds.STAKE)
        await visit.press("bob", Controls.ACCEPT)
        await visit.command(loser, "/duel yield")


async def test_a_belt_that_is_not_where_its_matches_put_it_is_noticed(check):
    await check(
        _belt_changes_hands,
        ("UPDATE belts SET holder_id = 1", "belt 1 is held by 1, and is due to 2"),
        ("UPDATE belt_events SET winner_id = 2, holder_id = 2", "2 holds what is due to 1"),
        ("DELETE FROM belt_events WHERE match_id = 1", "match 1 is not in the line of belt 1"),
        ("UPDATE belt_events SET match_id = 1", "is no title match for belt 1"),
        ("UPDATE characters SET standing = 'retired'", "held by someone who is retired or gone"),
    )


async def _one_kept_and_one_retired(visit):
    for name in ("Kai", "Mira"):
        await visit.command("alice", "/sheet create story", name=name)
    await visit.command("admin", "/arena setup")
    await visit.tap("admin", SetupControls.SETUP_PAGE.id(4))
    await visit.press("admin", ApplicationControls.SETTINGS)
    await visit.tap("admin", ApplicationControls.CHANGE_SETTING.id("approved_only"), chosen=[YES])
    await visit.press("admin", ApplicationControls.KEEP_EXISTING)
    await visit.command("admin", "/mod approve", character="Mira")
    await visit.use("admin", next(e for e in visit.shown if e.component["label"] == "Retire"))
    await visit.press("admin", ApplicationControls.SAVE_REASON, reason="Too old.")


async def test_a_standing_that_no_ruling_gave_is_noticed(check):
    await check(
        _one_kept_and_one_retired,
        ("DELETE FROM rulings WHERE what = 'characters-kept'", "1 is approved by no ruling"),
        ("UPDATE characters SET standing = 'refused' WHERE id = 2", "2 is refused by no ruling"),
        ("UPDATE rulings SET reason = 'Too young.'", "2 is retired by no ruling"),
        ("UPDATE characters SET standing = 'waiting'", "2 is waiting, but has a reason"),
    )


async def test_a_result_that_was_not_rolled_is_noticed(check):
    await check(
        dice.post_with_dice,
        ("UPDATE prose SET text = replace(text, '→ **', '→ **1')", "which was not rolled"),
        ("UPDATE prose SET text = text || text", "which was not rolled"),
        (
            "UPDATE prose SET rolls = replace(rolls, 'd20: ', 'd20: 1')",
            "has .* for 1d20 ?. ?3 with",
        ),
    )


async def test_a_reaction_that_does_more_or_less_than_it_should_is_noticed(
    world, caplog, monkeypatch
):
    visit = await Walk(world, 1, caplog, monkeypatch).begin(dice.post_with_dice)
    post = visit.public(visit.here)[-1]
    authorship, of_message = post_editing.authorship, post_editing.post_of_message

    def daves_authorship(*arguments):
        found = authorship(*arguments)
        return replace(found, prose=replace(found.prose, user_id=world.dave.id))

    def call_to_dave(call, written, writer_call=reactions.writer_call):
        return writer_call(call, replace(written, user_id=world.dave.id))

    def anyones(ctx, caller, message_id):
        return post_editing.full_post(ctx, of_message(ctx, caller, message_id))

    for guard, instead, who, emoji, complaint in (
        ("authorship", daves_authorship, "bob", WHO, "bob is not told that carol wrote"),
        ("writer_call", call_to_dave, "bob", BELL, "dave is pinged"),
        ("to_edit", anyones, "bob", EDIT, "bob is offered an edit of carol's post"),
        ("delete", lambda *_arguments: None, "carol", DELETE, "neither deleted nor refused"),
        ("own", anyones, "bob", DELETE, "has changed the stored posts"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(reactions if emoji == BELL else post_editing, guard, instead)
            with pytest.raises(AssertionError, match=complaint):
                await visit.react(who, post, emoji)
