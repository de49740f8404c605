"""Keeps a campaign's lobbies and live fights in step with its chapters and its game masters."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.campaigns import Campaign
from bot.model.matches import Seat, Status, StoredMatch
from bot.model.owed_posts import PromptAgain
from bot.model.scenes import Scene
from bot.play import match_lookup
from bot.play.campaigns import campaign_lookup
from bot.play.challenges import challenge_flow, lobbies
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.match_lookup import MatchRef
from bot.play.scenes.adventures import party_seats
from bot.storage.fights import matches


def adopt(ctx: Context, campaign: Campaign, scene: Scene) -> None:
    """Makes the lobby or live fight of a scene that has just become a chapter the campaign's."""
    for fight in matches.unfinished_under(ctx.conn, scene.guild_id, scene.channel_id):
        if fight.terms.scene_id != scene.id:
            continue
        # The table has seen the numbers of the foes who are fighting already.
        seen = tuple(seat.number for seat in fight.foes) if fight.state else ()
        fight.terms = replace(
            fight.terms, campaign_id=campaign.id, hides_foes=campaign.hides_foes, revealed=seen
        )
        fight.campaign_masters = scene.campaign_masters
        if fight.state:
            matches.save(ctx.conn, fight)
        else:
            lobbies.changed(ctx, fight)


def close_lobby(ctx: Context, chapter: Scene) -> None:
    if lobby := party_seats.lobby_of(ctx, chapter):
        challenge_flow.close(ctx, lobby, Status.WITHDRAWN)


def hand_over(ctx: Context, campaign: Campaign) -> None:
    """Gives the first game master each fight and each foe that is no longer a game master's."""
    if not campaign.game_masters:
        return
    heir = campaign.game_masters[0]
    for fight in matches.unfinished_in_chapters(ctx.conn, campaign.guild_id, campaign.id):
        foes = [seat for seat in fight.foes if seat.user_id not in campaign.game_masters]
        if fight.host_id not in campaign.game_masters:
            fight.host_id = heir
        elif not foes:
            continue
        _give(ctx, campaign, fight, foes, heir)


def take_foes(ctx: Context, caller: Caller, match_id: int) -> StoredMatch:
    """Lets a game master play all of a live fight's foes, whoever brought them in."""
    fight = match_lookup.live(ctx, caller, MatchRef(match_id))
    campaign = campaign_lookup.to_run(ctx, caller, fight.terms.campaign_id or 0)
    foes = [seat for seat in fight.foes if seat.user_id != caller.user_id]
    _give(ctx, campaign, fight, foes, caller.user_id)
    return fight


def _give(
    ctx: Context, campaign: Campaign, fight: StoredMatch, foes: Sequence[Seat], user_id: int
) -> None:
    for seat in foes:
        seat.user_id, seat.player = user_id, campaign.names_of_game_masters[user_id]
    if fight.status == Status.OFFERED:
        lobbies.changed(ctx, fight)
        return
    matches.save_seats(ctx.conn, fight)
    referee.save(ctx, fight)
    if fight.awaited in foes:
        ctx.owe(fight, PromptAgain(fight.log.step))
