"""Erases a person's data from every server, for `/privacy delete`."""

from bot.model.matches import MatchKind, Status, StoredMatch
from bot.play.arena.belts import holders
from bot.play.arena.ladder import rewards
from bot.play.arena.tournaments import rounds
from bot.play.campaigns import game_masters, membership
from bot.play.challenges import challenge_flow, lobbies
from bot.play.context import Context, OutboxItem
from bot.play.fights import referee
from bot.play.prose import quotation_updates
from bot.play.scenes import joining
from bot.storage.account import erasure, mention_erasure
from bot.storage.arena import bars, suspensions, tournaments
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from rules.actions import Leave

_SCENES_PER_BATCH = 3


def anonymise_mentions(ctx: Context, user_id: int, after: int) -> int | None:
    """Anonymises mentions of the person in one batch of everyone's posts.

    Returns where the next batch begins, or None at the end.
    """
    return mention_erasure.anonymise(ctx.conn, user_id, after)


def erase_batch(ctx: Context, user_id: int) -> bool:
    """Erases one batch of a large history, and tells whether it did. `erase` takes what is left.

    Nothing that is under way depends on what this erases, so stopping half-way blocks nothing.
    """
    if quotation_updates.empty_batch_of(ctx, user_id) or erasure.erase_person_batch(
        ctx.conn, user_id
    ):
        return True
    past = scenes.ended_of(ctx.conn, user_id, _SCENES_PER_BATCH + 1)[1:]
    if len(past) < _SCENES_PER_BATCH:
        return False
    for scene in past:
        joining.erase_from(ctx, scene, user_id)
        erasure.anonymise_roles(ctx.conn, user_id, scene_id=scene.id)
    return True


def erase(ctx: Context, user_id: int, cause: int) -> None:
    """Takes the person out of all that is under way, and erases them from every server."""
    for tournament in tournaments.entered_by(ctx.conn, user_id):
        seed = tournament.seed_of(user_id)
        if seed is not None:
            rounds.withdraw(ctx, tournament, seed, cause, None)
    erasure.erase_from_campaigns(ctx.conn, user_id)
    # Another game master takes over their campaigns' fights, which would otherwise be given up.
    game_masters.erase(ctx, user_id)
    membership.erase(ctx, user_id)
    for stored_match in matches.unfinished_of(ctx.conn, user_id, hosted_too=True):
        if stored_match.status == Status.OFFERED:
            _call_off(ctx, stored_match, user_id)
        else:
            _give_up(ctx, stored_match, user_id, cause)
    # Tournaments move on now, or they would store the names again after they are erased.
    ctx.catch_up()
    joining.erase(ctx, user_id)
    quotation_updates.forget_person(ctx, user_id)
    _erase_stored_data(ctx, user_id)
    # The posts' prepared data is dropped, so that they are worded afresh without the names.
    ctx.owed[:] = [OutboxItem(each.post) for each in ctx.owed]
    holders.follow_erasure(ctx)
    for guild_id in erasure.granting_servers(ctx.conn, user_id):
        rewards.review(ctx, guild_id, [user_id])


def _erase_stored_data(ctx: Context, user_id: int) -> None:
    """Erases the person from the database, and from memory once that is committed."""
    erasure.erase_person(ctx.conn, user_id)
    bars.drop_expired(ctx.conn, user_id, ctx.now)
    suspensions.drop_expired(ctx.conn, user_id, ctx.now)

    def forget() -> None:
        ctx.tag_cache.forget(lambda member: member[1] == user_id)
        ctx.tag_cache.forget_reasons(user_id)

    ctx.once_committed.append(forget)


def _call_off(ctx: Context, stored_match: StoredMatch, user_id: int) -> None:
    if stored_match.kind == MatchKind.LOBBY and stored_match.host_id != user_id:
        lobbies.remove(ctx, stored_match, stored_match.seats_of(user_id))
    else:
        challenge_flow.close(ctx, stored_match, Status.WITHDRAWN)


def _give_up(ctx: Context, stored_match: StoredMatch, user_id: int, cause: int | None) -> None:
    """Makes the person's own fighters give up, and hands any that they ran to the autopilot."""
    for seat in stored_match.seats_of(user_id):
        seat.autopilot |= seat.npc
    matches.save_seats(ctx.conn, stored_match)
    for seat in stored_match.seats_of(user_id):
        if stored_match.under_way and not seat.npc and seat.number in stored_match.game.standing:
            referee.advance(ctx, stored_match, cause, Leave(seat.number))
            # An interaction can be the cause of one move only.
            cause = None
    referee.advance(ctx, stored_match, cause, None)
