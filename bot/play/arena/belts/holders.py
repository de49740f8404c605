"""Derives a belt's line of holders from its title matches and vacancies.

Each event stores who held the belt after it. When one changes, those that follow are worked out
again, for as long as that makes a difference.
"""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.model.applications import ReviewStatus
from bot.model.belts import Belt, BeltCause, BeltEffect, BeltEvent, BeltNews
from bot.play.arena.ladder import rewards
from bot.play.context import Context
from bot.play.signals import CharacterChanged, CharacterLeaving
from bot.storage.arena import belts
from bot.storage.characters import characters

# A holder is warned this long before an idle belt is vacated.
WARNING = timedelta(days=2)
_BATCH = 50
_VACANCIES = (BeltCause.STAFF, BeltCause.IDLE, BeltCause.GONE)


def record(ctx: Context, belt: Belt, event: BeltEvent) -> None:
    """Saves a new or changed event, and brings the line, the holder and the roles up to date."""
    belts.save_event(ctx.conn, event)
    _derive(event, belts.latest_event(ctx.conn, belt.id, before=event.id))
    belts.save_event(ctx.conn, event)
    _derive_following(ctx, event)
    before, belt.holder_id = (
        belt.holder_id,
        (belts.latest_event(ctx.conn, belt.id) or event).holder_id,
    )
    if belt.holder_id != before:
        restart_clock(ctx, belt)
        review_roles(ctx, belt, before, belt.holder_id)
    belts.save(ctx.conn, belt)


def vacate(ctx: Context, belt: Belt, cause: BeltCause, ruling_id: int | None = None) -> None:
    announce(ctx, belt, BeltNews(belt.id, cause, belt.holder_id, ruling_id))
    vacancy = BeltEvent(belt_id=belt.id, cause=cause, happened_at=ctx.now, first_id=belt.holder_id)
    record(ctx, belt, vacancy)


def vacate_if_gone(ctx: Context, belt: Belt) -> None:
    if belt.holder_id and not can_hold(ctx, belt, belt.holder_id):
        vacate(ctx, belt, BeltCause.GONE)


def can_hold(ctx: Context, belt: Belt, character_id: int) -> bool:
    character = characters.get(ctx.conn, belt.guild_id, character_id)
    return character is not None and character.standing != ReviewStatus.RETIRED


def follow_character(ctx: Context, signal: CharacterChanged | CharacterLeaving) -> None:
    for belt in belts.of_server(ctx.conn, signal.character.guild_id):
        if belt.holder_id != signal.character.id:
            continue
        if isinstance(signal, CharacterLeaving):
            vacate(ctx, belt, BeltCause.GONE)
        else:
            vacate_if_gone(ctx, belt)


def follow_erasure(ctx: Context) -> None:
    for belt in belts.without_character(ctx.conn):
        vacate(ctx, belt, BeltCause.GONE)


def restart_clock(ctx: Context, belt: Belt) -> None:
    belt.warned, belt.wake_at = False, None
    if belt.holder_id and belt.idle_days:
        belt.wake_at = ctx.wake(ctx.now + timedelta(days=belt.idle_days) - WARNING)


def review_roles(ctx: Context, belt: Belt, *character_ids: int | None) -> None:
    found = characters.several(ctx.conn, belt.guild_id, list(filter(None, character_ids)))
    ctx.later.append(partial(rewards.review, ctx, belt.guild_id, [e.user_id for e in found]))


def announce(ctx: Context, belt: Belt, news: BeltNews) -> None:
    usual = ctx.arena(belt.guild_id).results_channel_id or news.fought_in or belt.channel_id
    for channel_id in sorted({usual, news.fought_in or usual}):
        # This is owed later, so that it follows the post that tells the result or the ruling.
        ctx.later.append(partial(ctx.owe, belt, news, channel_id=channel_id))


def _derive_following(ctx: Context, previous: BeltEvent) -> None:
    while following := belts.events_after(ctx.conn, previous, _BATCH):
        for event in following:
            stored = replace(event)
            _derive(event, previous)
            if event == stored:
                return
            belts.save_event(ctx.conn, event)
            previous = event


def _derive(event: BeltEvent, previous: BeltEvent | None) -> None:
    holder_id, reign_id = (previous.holder_id, previous.reign_id) if previous else (None, None)
    event.effect = _effect(event, holder_id)
    if event.effect == BeltEffect.WON:
        holder_id, reign_id = event.winner_id, event.id
    elif event.effect == BeltEffect.VACATED:
        holder_id = reign_id = None
    event.holder_id, event.reign_id = holder_id, reign_id


def _effect(event: BeltEvent, holder_id: int | None) -> BeltEffect:
    if event.cause in _VACANCIES:
        # Whoever a ruling gives the belt back to does not lose it for what another holder did.
        return BeltEffect.VACATED if holder_id == event.first_id else BeltEffect.NONE
    if event.cause != BeltCause.DECIDED:
        return BeltEffect.NONE
    if holder_id is None:
        return BeltEffect.WON if event.winner_id else BeltEffect.NONE
    if holder_id not in (event.first_id, event.second_id):
        return BeltEffect.UNCOUNTED
    return BeltEffect.DEFENDED if event.winner_id in (None, holder_id) else BeltEffect.WON
