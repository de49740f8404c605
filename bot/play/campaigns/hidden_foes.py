"""Switches whether a campaign's fights hide their foes, and lists the fights for a reveal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.campaigns import Campaign
from bot.model.matches import Status, StoredMatch
from bot.play.campaigns import campaign_lookup
from bot.play.challenges import lobbies
from bot.play.context import Caller, Context
from bot.play.signals import LineupChanged
from bot.storage.campaigns import campaigns, fights
from bot.storage.fights import matches

PAGE = 8


@dataclass(frozen=True)
class FightsPage:
    campaign: Campaign
    number: int
    # Each fight comes with its chapter's title.
    fights: Sequence[tuple[StoredMatch, str]]
    has_more: bool


def page(ctx: Context, caller: Caller, campaign_id: int, number: int) -> FightsPage:
    campaign = campaign_lookup.to_run(ctx, caller, campaign_id)
    found = fights.newest(ctx.conn, campaign_id, number * PAGE, PAGE + 1)
    loaded = ((matches.get(ctx.conn, match_id), title) for match_id, title in found[:PAGE])
    listed = [(stored_match, title) for stored_match, title in loaded if stored_match]
    return FightsPage(campaign, number, listed, len(found) > PAGE)


def switch(ctx: Context, caller: Caller, campaign_id: int, on: bool) -> None:
    """Sets the switch, and redraws the open lobbies. A fight that has begun stays as it is."""
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    campaign.hides_foes = on
    campaigns.save(ctx.conn, campaign)
    for each in matches.unfinished_in_chapters(ctx.conn, campaign.guild_id, campaign.id):
        if each.status == Status.OFFERED and each.terms.hides_foes != on:
            lobbies.changed(ctx, each)


def follow_switch(ctx: Context, changed: LineupChanged) -> None:
    """Gives a lobby its campaign's setting, before each card is drawn and before it starts."""
    lobby = changed.stored_match
    if lobby.terms.campaign_id and (campaign := campaigns.get(ctx.conn, lobby.terms.campaign_id)):
        lobby.terms = replace(lobby.terms, hides_foes=campaign.hides_foes)
