"""Ways to break the bot on purpose. Each is called in the bot's process, before it starts."""

from dataclasses import replace
from datetime import timedelta
from itertools import cycle

from bot.delivery import channel_history, retries, reward_roles
from bot.delivery.outages import OutageProbe
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy.poster import Proxy
from bot.delivery.proxy.typed_replacement import Replacement, ReplacementResult
from bot.model.applications import Decision, ReviewStatus
from bot.model.belts import BeltCause
from bot.model.owed_posts import TurnPost
from bot.model.rations import Ration
from bot.play import letters, outbox
from bot.play.arena.belts import title_matches
from bot.play.arena.ladder import rewards
from bot.play.arena.moderation import character_review
from bot.play.arena.tournaments import rounds
from bot.play.campaigns import chapters
from bot.play.campaigns.items import fight_results, telling, transfers
from bot.play.challenges import lobbies
from bot.play.characters.applications import material_changes
from bot.play.deadlines import timeouts
from bot.play.prose import inline_rolls, post_editing, posting_rules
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
    retries.watching = lambda may_repeat=True, **options: watching(**options)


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


def give_again():
    make = transfers.make_asked
    transfers.make_asked = lambda ctx, campaign, transfer: make(
        ctx, campaign, replace(transfer, token=None)
    )


def loot_again():
    settle = fight_results.settle_loot

    def forget_what_was_paid(ctx, campaign, stored_match, scene, fight):
        fight.paid = ()
        settle(ctx, campaign, stored_match, scene, fight)

    fight_results.settle_loot = forget_what_was_paid


def free_items():
    fight_results._settle_uses = lambda *_: None


def tell_twice():
    telling.tell = _twice(telling.tell)


def leave_behind():
    who_goes = chapters._who_goes

    def all_but_the_last(*args, follows):
        return who_goes(*args, follows=follows)[: -1 if follows else None]

    chapters._who_goes = all_but_the_last


def decide_again():
    character_review.fingerprint = lambda character: 0


def soften_refusals():
    character_review._OUTCOMES[Decision.REFUSE] = ReviewStatus.CHANGES_ASKED


def let_anyone_post():
    posting_rules.obstacle = lambda *_: None


def lose_letters():
    letters.send = lambda *_: None


def apply_twice():
    material_changes.post_for_review = _twice(material_changes.post_for_review)


def ignore_overruling():
    read = title_matches._read_result
    title_matches._read_result = lambda stored_match, event: (
        event.cause == BeltCause.LIVE and read(stored_match, event)
    )


def keep_roles():
    entitlement = rewards.entitlement

    def with_all_ever_given(*args):
        due = entitlement(*args)
        return replace(due, earned=due.earned | due.granted)

    rewards.entitlement = with_all_ever_given


def delete_for_anyone():
    post_editing.own = lambda ctx, caller, message_id: post_editing.full_post(
        ctx, post_editing.post_of_message(ctx, caller, message_id)
    )


def keep_deleted():
    retract, skips = post_editing.retract, cycle((True, False))
    post_editing.retract = lambda *args: next(skips) or retract(*args)


def ring_twice():
    Ration.free_at = lambda *_: None


def name_the_asker():
    def as_the_askers(ctx, caller, message_id):
        found = authorship(ctx, caller, message_id)
        found.prose.user_id = caller.user_id
        return found

    authorship, post_editing.authorship = post_editing.authorship, as_the_askers


def hide_deleted_dice():
    post_editing.record_deletion = lambda *_: None


def roll_when_editing():
    def with_new_dice(ctx, written, text):
        rolled = replace(written, text=text.replace(written.rolls[0].mark, "[[1d1000000]]"))
        inline_rolls.roll(ctx, rolled)
        rewrite(ctx, written, rolled.text)

    rewrite, post_editing._replace = post_editing._replace, with_new_dice


def _twice(action):
    return lambda *args: [action(*args) for _ in range(2)]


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
    "give-again": give_again,
    "loot-again": loot_again,
    "free-items": free_items,
    "tell-twice": tell_twice,
    "leave-behind": leave_behind,
    "decide-again": decide_again,
    "soften-refusals": soften_refusals,
    "let-anyone-post": let_anyone_post,
    "lose-letters": lose_letters,
    "apply-twice": apply_twice,
    "ignore-overruling": ignore_overruling,
    "keep-roles": keep_roles,
    "delete-for-anyone": delete_for_anyone,
    "keep-deleted": keep_deleted,
    "ring-twice": ring_twice,
    "name-the-asker": name_the_asker,
    "hide-deleted-dice": hide_deleted_dice,
    "roll-when-editing": roll_when_editing,
}
