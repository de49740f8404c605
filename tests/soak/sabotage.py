"""Launches a bot that is broken on purpose: `python -m tests.soak.sabotage KIND...`."""

import sys
from datetime import timedelta

from bot.cli import main
from bot.delivery import channel_history, retries, reward_roles
from bot.delivery.outages import OutageProbe
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy.poster import Proxy
from bot.delivery.proxy.typed_replacement import Replacement, ReplacementResult
from bot.model.owed_posts import TurnPost
from bot.play import outbox
from bot.play.arena.ladder import rewards
from bot.play.arena.tournaments import rounds
from bot.play.challenges import lobbies
from bot.play.deadlines import timeouts
from bot.play.prose import inline_rolls
from bot.play.scenes import turns
from bot.play.scenes.adventures import checks
from bot.storage.arena import ledger
from bot.storage.fights import matches
from rules.pad import Pad


def skip_history():
    async def nothing(*_):
        return []

    channel_history.since = nothing


def drop_owed():
    load = Dispatcher.load

    async def forget_turns(dispatcher):
        # Only turns: without its cards and threads, play would stall before any comparison.
        for post in await dispatcher._engine.ask(outbox.all_owed):
            if isinstance(post.payload, TurnPost):
                await dispatcher._engine.ask(outbox.drop, post, None)
        await load(dispatcher)

    Dispatcher.load = forget_turns


def wrong_xp():
    add = ledger.add

    def add_too_much(conn, lines):
        lines[0].worth += 1
        add(conn, lines)

    ledger.add = add_too_much


def delete_first():
    post = Replacement._post

    async def delete_then_post(replacement, copy):
        await replacement._delete(copy[0].prose)
        await post(replacement, copy)

    Replacement._post = delete_then_post


def keep_original():
    delete = Replacement._delete

    async def only_at_the_first_try(replacement, first_post):
        return (
            ReplacementResult.REPLACED
            if replacement._sender.maybe_sent
            else await delete(replacement, first_post)
        )

    Replacement._delete = only_at_the_first_try


def ignore_edits():
    async def only_now_and_then(replacement):
        return replacement._original_id % 2 and await follow(replacement)

    follow, Replacement._follow_edit = Replacement._follow_edit, only_now_and_then


def withdraw_on_a_guess():
    post_copy = Replacement.post_copy

    async def take_a_missing_original_for_proof(replacement, copy):
        fate = await post_copy(replacement, copy)
        return fate if await replacement._stands() else ReplacementResult.TAKEN

    Replacement.post_copy = take_a_missing_original_for_proof


def second_thread():
    watching = retries.watching
    retries.watching = lambda may_repeat=True: watching()


def one_against_three():
    lobbies._usual_side = lambda stored_match, npc: int(npc or len(stored_match.seats) == 1)


def wrong_winner():
    record = rounds._record

    def record_the_loser(tournament, pairing, stored_match):
        record(tournament, pairing, stored_match)
        if pairing.winner is not None:
            pairing.winner = pairing.first + pairing.second - pairing.winner

    rounds._record = record_the_loser


def charge_downtime():
    matches.postpone_live = lambda *_: None


def ignore_outage():
    answers = OutageProbe.answers

    async def always(probe):
        return await answers(probe) or True

    OutageProbe.answers = always


def never_late():
    timeouts._time_out = lambda ctx, stored_match: timeouts.postpone(
        ctx, stored_match.id, timedelta(days=30)
    )


def keep_lines():
    turns.take_down = lambda *_: None


def roll_again():
    roll = checks._roll
    checks._roll = lambda ctx, caller, call, roles, dice: roll(ctx, caller, call, roles * 2, dice)


def roll_when_sending():
    publish = Proxy.publish

    async def with_new_dice(proxy, full_post, *args, **options):
        def roll(ctx):
            written.text = written.text.replace(written.rolls[0].mark, "[[1d1000000]]")
            inline_rolls.roll(ctx, written)

        if (written := full_post.prose).rolls:
            await proxy._engine.ask(roll)
        await publish(proxy, full_post, *args, **options)

    Proxy.publish = with_new_dice


def pay_twice():
    pay = Pad.pay

    def twice(pad, seat, cost):
        pay(pad, seat, cost)
        if cost.get("mp"):
            pad.add_to(seat, "mp", -cost["mp"])

    Pad.pay = twice


def note_roles_last():
    async def give(engine, due, member, role):
        await member.add_roles(role)
        await engine.ask(rewards.note_role, due, role.id, True)

    reward_roles._give = give


KINDS = {
    "skip-history": skip_history,
    "drop-owed": drop_owed,
    "wrong-xp": wrong_xp,
    "delete-first": delete_first,
    "keep-original": keep_original,
    "ignore-edits": ignore_edits,
    "withdraw-on-a-guess": withdraw_on_a_guess,
    "second-thread": second_thread,
    "one-against-three": one_against_three,
    "wrong-winner": wrong_winner,
    "charge-downtime": charge_downtime,
    "ignore-outage": ignore_outage,
    "never-late": never_late,
    "keep-lines": keep_lines,
    "roll-again": roll_again,
    "roll-when-sending": roll_when_sending,
    "pay-twice": pay_twice,
    "note-roles-last": note_roles_last,
}

if __name__ == "__main__":
    for kind in sys.argv[1:]:
        KINDS[kind]()
    sys.argv[1:] = ["run"]
    main()
